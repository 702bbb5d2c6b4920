# shellcheck shell=bash
# The quick check, and running a test by its name. ./run sources this, and lends it `build` and `set_up`.

# shellcheck source=tools/report.sh
source tools/report.sh

games=$(basename -a src/games/*/)

# What has not been committed, or else what the last commit changed.
changed_files() {
  local files
  files=$(git diff --name-only --diff-filter=d HEAD && git ls-files --others --exclude-standard)
  [[ -n $files ]] || files=$(git show --name-only --diff-filter=d --format=)
  echo "$files"
}

part_of() {
  local game
  for game in $games; do
    if [[ $1 =~ ^(src|tests|content)/(.*/)?$game ]]; then echo "$game" && return; fi
  done
  case $1 in
  src/cli/* | tests/cli/*) echo cli ;;
  src/learning/* | src/platform/python/* | python/* | tests/python/* | examples/training/*) echo python ;;
  src/platform/web/* | tests/*.js) ;;
  src/* | tests/* | content/*) echo frame ;;
  esac
}

run_tests() { ctest --test-dir build/debug --parallel "$(nproc)" --output-on-failure --no-tests=error -R "$1"; }

verify_pinned_replays() {
  local replay
  for replay in tests/replays/*.json; do build/debug/quarters verify "$replay" >/dev/null || return; done
}

lint() {
  local files=$1
  having() { grep -E "$1" <<<"$files"; }
  mapfile -t cpp < <(having '\.[ch]pp$')
  mapfile -t scripts < <(having '\.js$')
  if ((${#cpp[@]} > 0)); then check "clang-format" clang-format --dry-run --Werror "${cpp[@]}"; fi
  if having '(^|/)run$|\.sh$' >/dev/null; then check "shellcheck" shellcheck -x run .ci/run tools/*.sh; fi
  if ((${#scripts[@]} > 0)); then check "eslint" npx eslint "${scripts[@]}"; fi
  if having '^(src|tools|bench)/.*\.(js|ts)$' >/dev/null; then check "tsc" npx tsc; fi
  if having '^packaging/.*\.js$' >/dev/null; then check "tsc, for the service worker" npx tsc -p packaging; fi
  if having '\.pyi?$|^src/platform/python/' >/dev/null; then set_up make_python_tools && lint_python; fi
}

quick_check() {
  local files parts=("$@") part file targets=(quarters) programs=()
  files=$(changed_files)
  if ((${#parts[@]} == 0)); then
    mapfile -t parts < <(for file in $files; do part_of "$file"; done | sort -u)
  fi
  for part in "${parts[@]}"; do
    if [[ $part == cli || $part == python ]]; then continue; fi
    if [[ $part != frame && ! -d src/games/$part ]]; then
      echo "There is no part \"$part\". The parts are: ${games//$'\n'/, }, frame, cli, python" >&2
      return 2
    fi
    programs+=("${part}_sim_tests" "${part}_app_tests")
  done
  set_up build debug build/debug "${targets[@]}" "${programs[@]}"

  # A header is checked through the source beside it.
  mapfile -t sources < <(grep -E '\.[ch]pp$' <<<"$files" | sed 's/\.hpp$/.cpp/' | sort -u | xargs -r ls 2>/dev/null)
  if ((${#sources[@]} > 0)); then start_behind tidy tools/tidy.sh "${sources[@]}"; fi
  lint "$files"
  check "the pinned replays" verify_pinned_replays
  if ((${#programs[@]} > 0)); then check "${parts[*]}" run_tests "^($(IFS='|' && echo "${programs[*]}"))$"; fi
  if [[ " ${parts[*]} " == *" cli "* ]]; then
    QUARTERS_PROGRAM=build/debug/quarters check "cli" node --test --test-reporter=dot tests/cli/command.test.js
  fi
  if [[ " ${parts[*]} " == *" python "* ]]; then
    QUARTERS_PROGRAM=build/debug/quarters check "python" ./run python -m pytest --quiet tests/python
  fi
  if ((${#sources[@]} > 0)); then check "clang-tidy" finish_behind tidy; fi
  sum_up
}

# Builds only the programs whose sources hold every word of the name.
test_by_name() {
  local name=$1 file word part
  local -A found=()
  while read -r file; do
    for word in ${name//./ }; do grep -q -F "$word" "$file" || continue 2; done
    part=$(part_of "$file")
    if [[ $file == tests/network/* ]]; then
      found[network_tests]=1
    elif [[ $file =~ ^tests/(core|host|nav|runner|rooms|games/[^/]+/(sim|bot|tools))/ ]]; then
      found[${part}_sim_tests]=1
    else
      found[${part}_app_tests]=1
    fi
  done < <(find tests -name '*_test.cpp' -not -path 'tests/fuzz/*')
  ((${#found[@]} == 0)) || set_up build debug build/debug "${!found[@]}"
  for file in "${!found[@]}"; do
    if "build/debug/tests/$file" --gtest_list_tests --gtest_filter="*$name*" | grep '^ ' >/dev/null; then
      RC_PARAMS=seed=1 check "$file" "build/debug/tests/$file" --gtest_filter="*$name*"
    fi
  done
  if ((passed + ${#failed[@]} == 0)); then
    echo "No test's name holds \"$name\"." >&2
    return 2
  fi
  sum_up
}

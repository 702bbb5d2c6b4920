#!/usr/bin/env bash
# Every test and check, on what ./run has built. One that fails does not stop the others.
set -uo pipefail
cd "$(dirname "$0")/.." || exit

passed=0
failed=()

check() {
  local name=$1 began=$SECONDS
  echo "== $name"
  if "${@:2}"; then passed=$((passed + 1)); else failed+=("$name"); fi
  echo "   $((SECONDS - began)) s"
}

check_format() {
  find src tests bench -name '*.cpp' -print0 -o -name '*.hpp' -print0 | xargs -0 clang-format --dry-run --Werror
}

# The slowest check uses the processor time that the others leave.
tidy_log=$(mktemp)
trap 'rm -f "$tidy_log"' EXIT
nice -n 19 tools/tidy.sh >"$tidy_log" &
tidy_job=$!

finish_tidy() {
  wait "$tidy_job"
  local status=$?
  cat "$tidy_log"
  return "$status"
}

check "clang-format" check_format
check "shellcheck" shellcheck -x run .ci/run tools/*.sh
check "eslint" npx eslint .
check "tsc" npx tsc
check "tsc, for the service worker" npx tsc -p packaging
check "ruff" node tools/ruff.js examples
check "mypy" mypy --strict --cache-dir=build/mypy examples
check "C++ tests" ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error
check "sims, readers and random input under the sanitizers" ctest --test-dir build/sanitize --parallel "$(nproc)" -R "sim_tests|fuzz_tests" --output-on-failure --no-tests=error
check "the command, the window and the page" node --test --test-reporter=spec tests/cli/*.test.js tests/play/*.test.js
check "the packages" node --test --test-reporter=spec tests/packages/*.test.js
check "clang-tidy" finish_tidy

for name in "${failed[@]}"; do echo "FAILED: $name"; done
echo "$passed passed, ${#failed[@]} failed"
((${#failed[@]} == 0))

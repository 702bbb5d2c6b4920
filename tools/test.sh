# shellcheck shell=bash
# Every test and check. ./run sources this, and lends it `build`.

# shellcheck source=tools/report.sh
source tools/report.sh

check_format() {
  find src tests bench -name '*.cpp' -print0 -o -name '*.hpp' -print0 | xargs -0 clang-format --dry-run --Werror
}

run_all_in() { ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error; }
test_under_sanitizers() { build sanitize build/sanitize && run_all_in build/sanitize; }

whole_check() {
  # The tests of the window and the page spend much of their time waiting.
  start_behind sanitizers test_under_sanitizers
  start_behind tidy env QUARTERS_BUILD=build tools/tidy.sh
  start_behind python install_python_packages "$logs_behind/packages"
  check "clang-format" check_format
  check "shellcheck" shellcheck -x run .ci/run tools/*.sh
  check "eslint" npx eslint .
  check "tsc" npx tsc
  check "tsc, for the service worker" npx tsc -p packaging
  lint_python
  check "the command, the window and the page" node --test --test-reporter=spec tests/cli/*.test.js tests/play/*.test.js
  check "C++ tests" run_all_in build
  check "the packages" node --test --test-reporter=spec tests/packages/*.test.js
  check "building the Python package" finish_behind python
  # These are not run behind, since Ray gives up if it is kept waiting for the processor.
  check "the Python package" test_python_packages "$logs_behind/packages"
  check "C++ tests and random input under the sanitizers" finish_behind sanitizers
  check "clang-tidy" finish_behind tidy
  sum_up
}

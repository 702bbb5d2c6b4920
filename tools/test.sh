#!/usr/bin/env bash
# Every test and check, on what ./run has built.
set -uo pipefail
cd "$(dirname "$0")/.." || exit

# shellcheck source=tools/report.sh
source tools/report.sh

check_format() {
  find src tests bench -name '*.cpp' -print0 -o -name '*.hpp' -print0 | xargs -0 clang-format --dry-run --Werror
}

# shellcheck disable=SC2119  # With no names it takes every source.
QUARTERS_BUILD=build start_tidy
check "clang-format" check_format
check "shellcheck" shellcheck -x run .ci/run tools/*.sh
check "eslint" npx eslint .
check "tsc" npx tsc
check "tsc, for the service worker" npx tsc -p packaging
check "ruff" node tools/ruff.js examples
check "mypy" mypy --strict --cache-dir=build/mypy examples
check "C++ tests" ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error
check "C++ tests and random input under the sanitizers" ctest --test-dir build/sanitize --parallel "$(nproc)" --output-on-failure --no-tests=error
check "the command, the window and the page" node --test --test-reporter=spec tests/cli/*.test.js tests/play/*.test.js
check "the packages" node --test --test-reporter=spec tests/packages/*.test.js
check "clang-tidy" finish_tidy

sum_up

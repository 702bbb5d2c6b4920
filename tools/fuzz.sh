#!/usr/bin/env bash
# fuzz.sh [SECONDS [READER...]]: fuzzes the readers, a core each, after ./run has built build/fuzz/.
#
# An input that does harm is left in build/fuzz/found/. Once it is mended, keep it as a test of that reader.
set -euo pipefail
cd "$(dirname "$0")/../build/fuzz"

fuzz() {
  mkdir -p "corpus/$2" found
  QUARTERS_READER=$2 tests/fuzz/fuzzer "corpus/$2" -max_total_time="$1" -max_len=16384 -timeout=60 \
    -artifact_prefix="found/$2-" >"$2.log" 2>&1
  local status=$?
  echo "$2: $(tail -1 "$2.log")"
  return "$status"
}
export -f fuzz

if (($# > 1)); then printf '%s\n' "${@:2}"; else tests/fuzz/fuzzer; fi |
  xargs -P "${JOBS:-$(nproc)}" -n 1 bash -c 'fuzz "$@"' _ "${1:-600}"

# shellcheck shell=bash
# Runs named checks, and sums them up. One that fails does not stop the others.

passed=0
failed=()

check() {
  local name=$1 began=$SECONDS
  echo "== $name"
  if "${@:2}"; then passed=$((passed + 1)); else failed+=("$name"); fi
  echo "   $((SECONDS - began)) s"
}

sum_up() {
  for name in "${failed[@]}"; do echo "FAILED: $name"; done
  echo "$passed passed, ${#failed[@]} failed"
  ((${#failed[@]} == 0))
}

# The slowest check runs behind the others, in the processor time that they leave.
start_tidy() {
  tidy_log=$(mktemp)
  trap 'rm -f "$tidy_log"' EXIT
  nice -n 19 tools/tidy.sh "$@" >"$tidy_log" &
  tidy_job=$!
}

finish_tidy() {
  local status=0
  wait "$tidy_job" || status=$?
  cat "$tidy_log"
  return "$status"
}

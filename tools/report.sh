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

declare -A jobs_behind=()
logs_behind=$(mktemp -d)
trap 'rm -rf "$logs_behind"' EXIT

# start_behind NAME COMMAND...: a slow check runs in the processor time that the others leave.
start_behind() {
  (
    renice --priority 19 "$BASHPID" >/dev/null
    "${@:2}"
  ) >"$logs_behind/$1" 2>&1 </dev/null &
  jobs_behind[$1]=$!
}

finish_behind() {
  local status=0
  wait "${jobs_behind[$1]}" || status=$?
  cat "$logs_behind/$1"
  return "$status"
}

#!/usr/bin/env bash
# clang-tidy on the sources that are named, or else on all the C++, after ./run has configured a build.
# QUARTERS_BUILD names its folder, if that is not build/debug.
#
# The standard headers cost more than a module does, so sources are checked in a few large units.
set -euo pipefail
cd "$(dirname "$0")/.."

units=$(mktemp -d)
trap 'rm -rf "$units"' EXIT

# The same layer of every game makes a unit, since their namespaces differ.
unit_of() {
  case $1 in
  src/platform/web/*) echo web ;;
  src/learning/* | src/platform/python/*) echo python ;;
  src/platform/network/client.cpp | src/platform/network/server.cpp | bench/rooms/bare_relay.cpp) echo beast ;;
  src/cli/main.cpp) echo command ;;
  src/cli/* | src/platform/*) echo desktop ;;
  src/core/format.cpp) echo format ;;
  src/games/*) echo "games_$(cut -d / -f 4 <<<"$1")" ;;
  src/*) echo frame ;;
  *) echo "${1%%/*}" ;;
  esac
}

while read -r source; do
  echo "#include \"$PWD/$source\"" >>"$units/$(unit_of "$source").cpp"
done < <(if (($# > 0)); then printf '%s\n' "$@"; else find src tests bench -name '*.cpp' | sort; fi)

# The page's one source needs Emscripten's headers, which the quick check does not install.
if (($# > 0)) && [[ ! -f build/web/tidy_flags ]]; then rm -f "$units/web.cpp"; fi

native_flags="-std=c++20 -Isrc -Itests $(sdl2-config --cflags | sed 's/-I/-isystem /g')"
native_flags+=" -I${QUARTERS_BUILD:-build/debug}/modules/error_rows"
if [[ -f build/python/tidy_flags ]]; then
  native_flags+=" $(<build/python/tidy_flags)"
elif (($# > 0)) && [[ -f $units/python.cpp ]]; then
  # The bindings need Python's headers.
  sed -i '\|/src/platform/python/|d' "$units/python.cpp"
fi
native_flags+=' -DQUARTERS_VERSION=\"0\" -DQUARTERS_ADDRESS=\"\" -DQUARTERS_SOURCE_DIR=\".\"'
native_flags+=' -DQUARTERS_ICE_SERVERS=\"\" -DQUARTERS_ICE_USER=\"\" -DQUARTERS_ICE_PASSWORD=\"\"'

# The longest lists first, so that no core is left alone with one at the end.
find "$units" -name '*.cpp' -printf '%s %p\n' | sort -rn | while read -r _ unit; do
  if [[ $unit == */web.cpp ]]; then echo "$unit -- $(xargs <build/web/tidy_flags)"; else echo "$unit -- $native_flags"; fi
done | xargs -r -L 1 -P "$(nproc)" clang-tidy --quiet --config-file=.clang-tidy 2>&1 | sed '/warnings\? generated/d'

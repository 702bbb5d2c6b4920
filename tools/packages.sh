# shellcheck shell=bash disable=SC2034  # ./run uses the lists.
# The Debian 12 packages that each job needs, and how to get them.

header_packages=(nlohmann-json3-dev libfmt-dev libxxhash-dev libutfcpp-dev libstb-dev libboost-dev)
common_packages=(cmake ninja-build libharfbuzz-bin fonts-quicksand fonts-wqy-microhei "${header_packages[@]}")
desktop_packages=(g++ libsdl2-dev libfontconfig-dev libcli11-dev libncurses-dev
  libssl-dev prometheus-cpp-dev libqrcodegencpp-dev libsoci-dev libsodium-dev libicu-dev)
# For file dialogs, which no test opens.
play_packages=(zenity)
web_packages=(emscripten esbuild lzma-dev xz-utils nodejs)
deb_packages=(dpkg-dev file)
debug_packages=(clang mold libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev)
sanitizer_packages=(libclang-rt-14-dev)
lint_packages=(clang-format clang-tidy shellcheck python3 nodejs npm git)
browser_packages=(chromium firefox-esr webkit2gtk-driver libegl1 libgles2 libgl1-mesa-dri dbus-x11
  gstreamer1.0-plugins-base gstreamer1.0-plugins-good openbox)
test_packages=("${debug_packages[@]}" "${sanitizer_packages[@]}" "${lint_packages[@]}" "${browser_packages[@]}"
  "${deb_packages[@]}" xvfb xdotool tmux time xxhash desktop-file-utils nginx-light openssl
  postgresql sqlite3)

is_installed() {
  # Other builds of Node.js bring their own npm, which Debian's package would clash with.
  if [[ $1 == npm ]] && command -v npm >/dev/null; then return; fi
  [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    if [[ ! -f build/presets && ! -f build/web/presets ]]; then
      echo "There is no apt here. The build needs what Debian calls: $*"
    fi
    return
  fi

  local missing=() package
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing: ${missing[*]}"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if ((EUID != 0)); then
    command -v sudo >/dev/null || {
      echo "That needs root or sudo. As root, run: apt-get install ${missing[*]}"
      return 1
    }
    as_root=(sudo "${as_root[@]}")
  fi
  # A source that is down need not stop packages that come from another.
  "${as_root[@]}" apt-get update -qq || true
  local had_nginx=false
  if is_installed nginx-common; then had_nginx=true; fi
  # Debian would make a cluster of PostgreSQL, and start it now and at each boot. The tests make their own.
  local clusters=/etc/postgresql-common/createcluster.d status=0
  if [[ " ${missing[*]} " == *" postgresql "* ]]; then
    "${as_root[@]}" mkdir -p $clusters
    echo "create_main_cluster = false" | "${as_root[@]}" tee $clusters/quarters.conf >/dev/null
  fi
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" || status=$?
  "${as_root[@]}" rm -f $clusters/quarters.conf
  # Debian starts it on port 80, now and at each boot. The tests run a copy of their own.
  if ! $had_nginx && is_installed nginx-common; then
    "${as_root[@]}" sh -c 'export PATH=/usr/sbin:/usr/bin:/sbin:/bin; invoke-rc.d nginx stop; update-rc.d nginx disable' || true
  fi
  return $status
}

# shellcheck shell=bash disable=SC2154,SC2034  # ./run sets `root`, and uses the names.
# The Python package: its tools, a build of the checkout, and its tests. ./run sources this.

python_tools=$root/build/python/tools
python_with_package=$root/build/python/checkout/bin/python
python_libraries=(numpy "gymnasium>=1.1,<2" "nanobind>=2.5,<3" "scikit-build-core>=0.11" pytest mypy)
python_folders=(examples examples/training python/quarters tests/python bench/python)

make_python_tools() {
  local wanted="$python_tools ${python_libraries[*]}"
  if [[ $(cat "$python_tools/wanted" 2>/dev/null) == "$wanted" ]]; then return; fi
  echo "Installing for Python: ${python_libraries[*]} ray"
  rm -rf build/python
  mkdir -p build/python
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$python_tools" --override-channels --channel conda-forge \
      python=3.11 pip ray-core "${python_libraries[@]}"
  else
    install_packages python3-venv python3-dev
    python3 -m venv "$python_tools"
    "$python_tools/bin/python" -m pip install --quiet ray "${python_libraries[@]}"
  fi
  # tools/tidy.sh reads the bindings with these.
  "$python_tools/bin/python" -c 'import nanobind, sysconfig
print("-isystem", nanobind.include_dir(), "-isystem", sysconfig.get_path("include"))' >build/python/tidy_flags
  echo "$wanted" >"$python_tools/wanted"
}

# install_python_package FOLDER PIP_ARGUMENT...: into a new environment that sees the tools, which never hold it.
install_python_package() {
  local site='import sysconfig; print(sysconfig.get_path("purelib"))'
  "$python_tools/bin/python" -m venv --clear --without-pip "$1" &&
    "$python_tools/bin/python" -c "$site" >"$("$1/bin/python" -c "$site")/tools.pth" &&
    "$1/bin/python" -m pip install --quiet --no-index --no-build-isolation "${@:2}"
}

# Only what has changed is compiled again.
build_python_package() {
  install_packages g++ cmake ninja-build "${header_packages[@]}"
  make_python_tools
  install_python_package build/python/checkout .
}

lint_python() {
  check "ruff" node tools/ruff.js "${python_folders[@]}"
  # shellcheck disable=SC2046  # No name has a space.
  check "mypy" "$python_tools/bin/python" -m mypy $(find "${python_folders[@]}" -maxdepth 1 -name '*.py')
}

# install_python_packages FOLDER: pip builds a git URL of the files as they are now, and keeps the wheel, so one build
# serves both installs.
install_python_packages() (
  local scratch=$1 commit
  export PIP_CACHE_DIR=$scratch/cache
  unset PIP_NO_CACHE_DIR
  snapshot() { git --git-dir="$scratch/source/.git" --work-tree="$root" -c user.name=test -c user.email=test@localhost "$@"; }
  git init --quiet "$scratch/source" && snapshot add --all && snapshot commit --quiet --no-verify --no-gpg-sign -m Snapshot &&
    commit=$(snapshot rev-parse HEAD) && cd "$scratch" &&
    install_python_package from_git --config-settings=cmake.define.QUARTERS_STRICT=ON "git+file://$scratch/source@$commit" &&
    install_python_package from_wheel "$(find cache -name 'quarters-*.whl')" &&
    rm -rf source cache
)

# test_python_packages FOLDER
test_python_packages() (
  export PYTHONDONTWRITEBYTECODE=1
  cd "$1" &&
    from_git/bin/python -m pytest --quiet "$root/tests/python" -k learns_to_fly &&
    from_wheel/bin/python -m pytest --quiet "$root/tests/python"
)

# shellcheck shell=bash
# Shared by the scripts here. Everything that it prints goes to standard error.

checkout=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

# shellcheck disable=SC2034 # The scripts that source this file use it.
build_packages=(g++ make cmake pkg-config libboost-graph-dev libgraphviz-dev libfmt-dev libcli11-dev
  nlohmann-json3-dev libtomlplusplus-dev libxxhash-dev libmd-dev libgtest-dev libgmock-dev)

# Installs whichever of the given Debian packages are missing.
install_packages() {
  command -v dpkg-query >/dev/null || return 0 # Elsewhere, CMake names what is missing.
  local installed package missing=() as_root=()
  installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $'\n'$installed == *$'\n'"$package installed"* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing missing packages: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Puts the tools that Debian lacks in build-tools/, from conda-forge. Fails without micromamba.
install_conda_tools() {
  [[ -x $checkout/build-tools/bin/actionlint ]] ||
    micromamba create --yes --quiet --prefix "$checkout/build-tools" --channel conda-forge actionlint 'igraph>=1.0' >&2
}

# Makes the next build take in ripple-clang, the part that reads C and C++.
need_clang() {
  [[ -x $checkout/build/ripple-clang ]] && return
  install_packages libclang-dev libclang-cpp-dev llvm-dev
  configure_again=1
}

# Builds the given targets in build/, and shows the log only if that fails.
build() (
  mkdir -p "$checkout/build"
  exec 9>"$checkout/build/.lock" </dev/null
  flock 9 # Two runs in one pipeline must not build at once.
  log=$checkout/build/build.log
  [[ -x $checkout/build/ripple ]] || echo "Building Ripple; this takes a few minutes, once. Its progress is in $log" >&2
  {
    [[ ! ${configure_again-} && (-f $checkout/build/Makefile || -f $checkout/build/build.ninja) ]] ||
      cmake -S "$checkout" -B "$checkout/build" -DCMAKE_BUILD_TYPE=Release
  } >"$log" 2>&1 && cmake --build "$checkout/build" --parallel "$(nproc)" --target "$@" >>"$log" 2>&1 && return
  cat "$log" >&2
  return 2
)

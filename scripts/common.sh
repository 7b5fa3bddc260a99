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
  local log
  log=$({ "${as_root[@]}" apt-get update && "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y --no-install-recommends "${missing[@]}"; } 2>&1 </dev/null) && return
  echo "$log" >&2
  return 2
}

# Puts the tools that Debian lacks in build-tools/, from conda-forge. Fails without micromamba.
install_conda_tools() {
  [[ -x $checkout/build-tools/bin/actionlint ]] ||
    micromamba create --yes --quiet --prefix "$checkout/build-tools" --channel conda-forge actionlint 'igraph>=1.0' >&2
}

# Makes the next build take in ripple-clang, the part that reads C and C++. A build folder that came from a cache needs
# the packages again, unless it was made with a clang of the user's own.
clang_stamp=$checkout/build/.uses-clang-packages
need_clang() {
  [[ -x $checkout/build/ripple-clang && ! -f $clang_stamp ]] && return
  install_packages libclang-dev libclang-cpp-dev llvm-dev
  [[ -x $checkout/build/ripple-clang ]] || configure_again=1
  mkdir -p "$checkout/build" && touch "$clang_stamp"
}

# Turns the output of Make or Ninja into a count of steps: on one line of a terminal, else on a line each.
show_progress() {
  local line shown='' format='Building Ripple: %s\n'
  [[ ! -t 2 ]] || format='\rBuilding Ripple: %s '
  while IFS= read -r line; do
    [[ $line =~ ^\[\ *([0-9%/]+)\]\ Building && ${BASH_REMATCH[1]} != "$shown" ]] || continue
    shown=${BASH_REMATCH[1]}
    # shellcheck disable=SC2059 # The format is one of the two above.
    printf "$format" "$shown" >&2
  done
  [[ ! -t 2 || -z $shown ]] || printf '\r\033[K' >&2
}

# Builds the given targets in build/, and shows the log only if that fails.
build() (
  set -o pipefail
  mkdir -p "$checkout/build"
  exec 9>"$checkout/build/.lock" </dev/null
  flock 9 # Two runs in one pipeline must not build at once.
  log=$checkout/build/build.log
  {
    [[ ! ${configure_again-} && (-f $checkout/build/Makefile || -f $checkout/build/build.ninja) ]] ||
      cmake -S "$checkout" -B "$checkout/build" -DCMAKE_BUILD_TYPE=Release
  } >"$log" 2>&1 && cmake --build "$checkout/build" --parallel "$(nproc)" --target "$@" 2>&1 |
    tee -a "$log" | show_progress && return
  cat "$log" >&2
  return 2
)

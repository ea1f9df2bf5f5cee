# shellcheck shell=bash
# The Debian packages that the project needs, and the functions that install them and build.
# These write to standard error only and leave standard input alone: both belong to the command.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
declare -r ROOT
# Exit 1 means a violation, so a failure to set up must not end with it.
declare -ri SETUP_FAILED=2

# shellcheck disable=SC2034  # The scripts that source this file use the lists.
declare -ra PROGRAM_PACKAGES=(
  g++ cmake ninja-build mold pkgconf cvc5
  libbenchmark-dev libboost-graph-dev libcli11-dev libfmt-dev libgmock-dev libgtest-dev
  librapidcheck-dev libsqlite3-dev libz3-dev nlohmann-json3-dev zlib1g-dev
) CI_PACKAGES=(
  black ccache chromium clang-format-14 clang-tidy-22 flake8 git jq mypy python3 shellcheck
)

say() { printf 'truthsayer: %s\n' "$*" >&2; }

give_up() {
  say "$@"
  exit "$SETUP_FAILED"
}

is_debian() { grep -qsx 'ID=debian' /etc/os-release; }

is_configured() { [[ -f $ROOT/build/cmake_install.cmake ]]; }

# Prints those of the named packages that are not installed.
missing_packages() {
  comm -23 <(printf '%s\n' "$@" | sort) \
    <(dpkg-query -W -f='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null |
      sed -n 's/^installed //p' | sort)
}

require_packages() {
  if ! is_debian; then
    is_configured || say "this is not Debian; the build needs your system's equivalents of: $*"
    return 0
  fi
  local -a missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  say "installing missing Debian packages: ${missing[*]}"
  { "${apt[@]}" update && "${apt[@]}" install -y --no-install-recommends "${missing[@]}"; } \
    </dev/null >&2 || give_up "could not install them; as root, run: apt-get install ${missing[*]}"
}

# Installs the locked packages of one folder, unless they are there already.
install_node_packages() {
  local -r folder=$ROOT/$1
  [[ $folder/package-lock.json -nt $folder/node_modules/.package-lock.json ]] || return 0
  # Node.js often comes from outside Debian, in a package that conflicts with Debian's npm.
  command -v npm >/dev/null || require_packages nodejs npm
  say "installing the npm packages of $1"
  npm --prefix "$folder" ci --no-audit --no-fund </dev/null >&2 || give_up "npm failed in $1"
}

# build TARGET [CMAKE_OPTION...]. It is silent when there is nothing to do.
build() {
  local -r target=$1
  shift
  mkdir -p "$ROOT/build" || give_up "cannot write to $ROOT"
  (
    flock 9 # Two commands in one pipeline must not build at once.
    if (($# > 0)) || ! is_configured; then
      CMAKE_GENERATOR=Ninja cmake -S "$ROOT" -B "$ROOT/build" --log-level=WARNING "$@" || exit
    fi
    cmake --build "$ROOT/build" --target "$target" \
      --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" |
      sed -u -e '/Re-checking globbed directories/d' -e '/^ninja: no work to do/d'
  ) 9>"$ROOT/build/.lock" </dev/null >&2 || give_up "the build failed"
}

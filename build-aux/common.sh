# shellcheck shell=bash
# What the scripts in this directory share.

set -euo pipefail

top=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")

# list_packages NEED...
list_packages() {
  awk -v needs=" $* " 'NF && index(needs, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' \
    "$top/build-aux/debian-packages" | sort -u
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages NEED...
install_packages() {
  local package missing=()
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian. Clew needs what your system has in place of these packages:" >&2
    list_packages "$@" | fmt | sed 's/^/  /' >&2
    return
  fi

  for package in $(list_packages "$@"); do
    [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    echo "Packages are missing, and there is no sudo. Run this as root, then try again:" >&2
    echo "  apt-get update && apt-get install ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing the missing packages: ${missing[*]}"
  # One unreachable source fails the update, although Debian's own may have answered.
  as_root apt-get -q update || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 \
    install --yes --no-install-recommends "${missing[@]}" </dev/null
}

# configure DIRECTORY [MESON_OPTION...]
configure() {
  [[ -f $1/build.ninja ]] || meson setup "$1" "$top" "${@:2}"
}

# build DIRECTORY [MESON_OPTION...]
build() {
  configure "$@" && ninja -C "$1"
}

# The same, without the tests.
build_product() {
  configure "$@"
  ninja -C "$1" --quiet build.ninja
  ninja -C "$1" -t query all | sed -nE '/^  outputs:/,$d; /^    (tests\/|meson-)/d; s/^    //p' |
    xargs -d '\n' ninja -C "$1"
}

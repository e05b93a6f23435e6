#!/usr/bin/env bash
# ci/release.sh [deb] [clone]: builds the last commit in a clone, installs it, deletes the clone, and
# runs the quick start's recipe with what was installed. `deb` installs the package on this machine
# for the while. The packages are kept in build/packages.
set -euo pipefail
cd "$(dirname "$0")/.."
source ci/checks.sh
install_ltbuild_dependencies
apt_install dpkg-dev file

rm -rf "$scratch/release" build/packages
mkdir -p "$scratch/release"
git clone -q "file://$repository" "$scratch/release/checkout"
(
  cd "$scratch/release/checkout"
  cmake --preset default
  cmake --build build --target ltbuild
  cmake --install build --prefix "$scratch/release/installed"
  cpack --config build/CPackConfig.cmake -B "$repository/build/packages"
)
rm -rf "$scratch/release/checkout" build/packages/_CPack_Packages

# quick_start PREFIX HOME
quick_start() {
  cd /
  export LTBUILD_HOME=$scratch/release/$2
  "$1/share/ltbuild/ci/debian-pytorch.sh"
  "$1/bin/ltbuild" --recipe debian12-c10-v2.6.0
}

check_clone() {
  quick_start "$scratch/release/installed" home-of-clone
}

check_deb() {
  apt_get_install "$repository"/build/packages/ltbuild_*.deb
  trap 'as_root dpkg --purge ltbuild' EXIT
  quick_start /usr home-of-deb
}

(($# > 0)) || set -- deb clone
run_checks "$@"

#!/usr/bin/env bash
# Prepares what the debian12-* recipes build from: Debian's source package of PyTorch 2.6.0, as a
# git repository in $LTBUILD_HOME/debian/pytorch, and the system libraries that stand in for its
# submodules.
set -euo pipefail
# shellcheck source=ci/debian.sh
source "$(dirname "$0")/debian.sh"

apt_install dpkg-dev git xz-utils flatbuffers-compiler-dev libcpp-httplib-dev libeigen3-dev \
  libflatbuffers-dev libfmt-dev libfp16-dev libfxdiv-dev libonnx-dev libopenblas-openmp-dev \
  libprotobuf-dev libpsimd-dev libpthreadpool-dev libsleef-dev nlohmann-json3-dev \
  protobuf-compiler pybind11-dev python3-typing-extensions python3-yaml
# Debian 12's cpuinfo lacks cpuinfo_has_x86_amx_tile. Debian 13's needs only glibc 2.34.
apt_install_newer trixie 0.0~git20240701 libcpuinfo-dev

home=${LTBUILD_HOME:-${XDG_DATA_HOME:-$HOME/.local/share}/ltbuild}
mkdir -p "$home/debian"
cd "$home/debian"
[[ ! -d pytorch ]] || exit 0

rm -rf partial
mkdir partial
apt_from deb-src trixie "$PWD/partial" source pytorch
cd partial/pytorch-2.6.0*/
rm -rf .pc
# The header in the package was generated for another version of FlatBuffers.
(cd torch/csrc/jit/serialization && flatc --cpp --gen-mutable --scoped-enums mobile_bytecode.fbs)

# Fixed names and dates, and none of the user's settings: the same source gives the same commit.
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
export GIT_{AUTHOR,COMMITTER}_NAME=ltbuild GIT_{AUTHOR,COMMITTER}_EMAIL=ltbuild@localhost
export GIT_{AUTHOR,COMMITTER}_DATE='2025-01-29T00:00:00Z'
git init -q -b main
echo '* -text' >.git/info/attributes
git add --all --force
git -c gc.auto=0 commit -q -m "Debian's pytorch $(dpkg-parsechangelog -S Version)"
git tag v2.6.0
git config core.bare true
mv .git ../../pytorch
cd ../..
rm -rf partial

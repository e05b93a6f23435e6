#!/usr/bin/env bash
# Builds ltbuild on Debian 12, and runs its whole pipeline on real PyTorch source: c10 alone.
set -euo pipefail
cd "$(dirname "$0")/.."
source ci/debian.sh

install_ltbuild_dependencies
cmake --preset default
cmake --build --preset default --target ltbuild
ci/debian-pytorch.sh
build/ltbuild --recipe debian12-c10-v2.6.0

echo
echo "That SDK holds c10 alone. For the full one, which takes about an hour on 2 cores:"
echo "  build/ltbuild --recipe debian12-cpu-v2.6.0"

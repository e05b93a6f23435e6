#!/usr/bin/env bash
# ci/macos.sh [test|program]: builds ltbuild on macOS with Homebrew's packages. Then it checks this
# Mac, or runs the unit tests, or does no more.
set -euo pipefail
cd "$(dirname "$0")/.."

preset=default
[[ ${1:-} != test ]] || preset="test"
brew bundle --no-upgrade
# Homebrew keeps libarchive out of its main prefix.
cmake --preset "$preset" -DCMAKE_PREFIX_PATH="$(brew --prefix libarchive);$(brew --prefix openssl@3)"
cmake --build --preset "$preset"
if [[ $preset == test ]]; then
  ctest --preset test
elif [[ ${1:-} != program ]]; then
  build/ltbuild doctor m2-mps-v2.0.0
  echo "Now run: build/ltbuild --recipe m2-mps-v2.0.0"
fi

#!/usr/bin/env bash
# ci/macos.sh [test]: builds ltbuild on macOS with Homebrew's packages, and runs the unit tests if asked.
set -euo pipefail
cd "$(dirname "$0")/.."

preset=${1:-default}
brew bundle --no-upgrade
# Homebrew keeps libarchive out of its main prefix.
cmake --preset "$preset" -DCMAKE_PREFIX_PATH="$(brew --prefix libarchive);$(brew --prefix openssl@3)"
cmake --build --preset "$preset"
if [[ $preset == test ]]; then
  ctest --preset test
else
  build/ltbuild doctor m2-mps-v2.0.0
  echo "Now run: build/ltbuild --recipe m2-mps-v2.0.0"
fi

#!/usr/bin/env bash
# Installs what it needs on Debian 12, then runs the tests and the linters.
set -euo pipefail
cd "$(dirname "$0")/.."
source ci/debian.sh

install_ltbuild_dependencies
apt_install clang libgtest-dev lld llvm-14 openssl python3-pytest python3-venv python3-yaml \
  python3-typing-extensions
cmake --preset test
cmake --build --preset test
ci/lint.sh
ctest --preset test
PYTHONDONTWRITEBYTECODE=1 /usr/bin/python3 -m pytest tests/e2e

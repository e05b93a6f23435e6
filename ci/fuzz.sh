#!/usr/bin/env bash
# ci/fuzz.sh [TARGET...]: runs each libFuzzer target under ASan and UBSan, for ten minutes or for
# FUZZ_SECONDS. The corpus, and any input that finds a fault, stay in build-fuzz/.
set -euo pipefail
cd "$(dirname "$0")/.."
source ci/debian.sh

install_ltbuild_dependencies
apt_install clang g++-mingw-w64-x86-64-posix libclang-rt-dev lld llvm python3-pytest
out=$PWD/build-fuzz
cmake -B "$out" -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DLTBUILD_FUZZ=ON
cmake --build "$out" --target fuzz
/usr/bin/python3 -B tests/e2e/fuzz_seeds.py "$out/corpus"

scratch=$(mktemp -d -p /dev/shm)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
(($# > 0)) || set -- assembly binary log model patch recipe text
for target in "$@"; do
  if ! FUZZ_TARGET=$target "$out/fuzz" -max_total_time="${FUZZ_SECONDS:-600}" -timeout=10 \
    -artifact_prefix="$out/$target-" "$out/corpus/$target" 2>"$out/$target.log"; then
    tail -n 40 "$out/$target.log"
    exit 1
  fi
  echo "$target: $(tail -n 1 "$out/$target.log")"
done

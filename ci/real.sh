#!/usr/bin/env bash
# ci/real.sh [CHECK...]: checks against real PyTorch releases and a real nvcc, from conda-forge.
# They download several gigabytes, so CI leaves them out. Run ci/quickstart.sh first.
set -euo pipefail
cd "$(dirname "$0")/.."
source ci/prebuilt.sh
have_conda "every check against real releases" || exit 0
repository=$PWD
scratch=$cache/real
mkdir -p "$scratch"

# smoke SDK VERSION STANDARD DEVICE [CMAKE_ARGUMENT...]: builds the built-in smoke project against
# a prebuilt SDK, and runs the checks that need no GPU. The program holds every device's code.
smoke() {
  local sdk build=$scratch/smoke-$1
  sdk=$(prebuilt "$1")
  local libraries=${sdk%/lib/python*}/lib # conda's C++ library is newer than Debian's
  cmake -S recipes/smoke/tensors -B "$build" -G Ninja --log-level=ERROR -Wno-dev \
    -DCMAKE_PREFIX_PATH="$sdk;${libraries%/lib}" -DLTBUILD_VERSION="$2" -DLTBUILD_CXX_STANDARD="$3" \
    -DLTBUILD_DEVICE="$4" -DCMAKE_EXE_LINKER_FLAGS="-L$libraries -Wl,-rpath,$libraries" "${@:5}"
  cmake --build "$build"
  ctest --test-dir "$build" -LE device --output-on-failure
}

check_releases() {
  smoke 1.13 1.13.1 14 cpu
  smoke 2.0 2.0.0 17 cpu
  smoke 2.6 2.6.0 17 cpu
  smoke newest 2.14.1 20 cpu
}

# find_package(Torch) wants the toolkit of a CUDA SDK: CUDA_HOME names that of CUDA 13.
check_cuda_link() {
  smoke cuda 2.10.0 17 cuda -DCMAKE_CUDA_COMPILER="${CUDA_HOME:-/usr/local/cuda}/bin/nvcc" \
    -DTORCH_CUDA_ARCH_LIST=8.6
}

# patched PATCH FILE PLACE: applies a shipped patch to a real file, and prints the result's path.
patched() {
  local tree=$scratch/patch
  rm -rf "$tree"
  install -D "$2" "$tree/source/$3"
  touch "$tree/source/CMakeLists.txt"
  cat >"$tree/r.yaml" <<END
source: {path: source, tag: v2.0.0, patches: ["$repository/recipes/patches/$1.patch"]}
smoke: {project: source}
END
  LTBUILD_HOME=$tree/home build/ltbuild --recipe "$tree/r.yaml" --until fetch >&2 || return
  echo "$tree"/home/work/*/src/"$3"
}

check_patches() {
  local release header=c10/util/strong_type.h result
  for release in 1.13 2.0 2.6; do
    result=$(patched is-arithmetic "$(prebuilt $release)/include/$header" $header)
    [[ $(grep -c 'struct is_arithmetic' "$result") == 0 ]]
    g++ -std=c++17 -fsyntax-only -x c++ "$result"
  done
}

# linux-cuda's options on Debian's source, which takes its dependencies from the system.
check_nvcc() {
  local toolkit work
  toolkit=$(nvcc_12)
  cat >"$scratch/cuda.yaml" <<END
extends: linux-cuda
source: {git: "\${LTBUILD_HOME}/debian/pytorch", tag: v2.6.0}
build:
  targets:
    - c10_cuda
    - caffe2/CMakeFiles/torch_cuda.dir/__/aten/src/ATen/cuda/Sleep.cu.o
options:
  CMAKE_CUDA_COMPILER: $toolkit/bin/nvcc
  CUDA_TOOLKIT_ROOT_DIR: $toolkit/targets/x86_64-linux
  CUDNN_ROOT: $toolkit
  ONNX_NAMESPACE: onnx
  Python_EXECUTABLE: /usr/bin/python3
  USE_SYSTEM_LIBS: ON
  USE_FBGEMM: OFF
  USE_MKLDNN: OFF
  USE_PYTORCH_QNNPACK: OFF
  USE_XNNPACK: OFF
END
  work=$(build/ltbuild --recipe "$scratch/cuda.yaml" --until configure --json |
    python3 -c 'import json, sys; print(json.load(sys.stdin)["builds"][0]["work"])')
  echo "$work"
}

(($# > 0)) || set -- releases cuda_link patches nvcc
for check in "$@"; do
  "check_$check"
  echo "passed: $check"
done

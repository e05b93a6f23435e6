#!/usr/bin/env bash
# ci/real.sh [CHECK...]: checks against real PyTorch releases and a real nvcc, from conda-forge.
# They download several gigabytes, so CI leaves them out. Run ci/quickstart.sh first.
set -euo pipefail
cd "$(dirname "$0")/.."
source ci/checks.sh
have_conda "every check against real releases" || exit 0

# The smoke program holds every device's code, so this compiles that too.
check_releases() {
  "$ltbuild" test "$(prebuilt 1.13)" "$(prebuilt 2.0)" "$(prebuilt 2.6)" "$(prebuilt newest)"
}

# find_package(Torch) wants the toolkit of a CUDA SDK: CUDA_HOME names that of CUDA 13.
check_cuda_link() {
  "$ltbuild" test "$(prebuilt cuda)"
}

# A model of 1.9 is refused by 1.6, and computes the right values on 1.9 and on the newest release.
check_models() {
  local model=(--model "$scratch/network.pt" --input "$scratch/image.npy" --output "$scratch/right.npy")
  (cd "$scratch" && "$(python_with_torch 1.9)/bin/python" -B "$repository/tests/e2e/make_models.py")
  fails_with "network.pt needs LibTorch 1.9 or later; this SDK is 1.6.0" \
    "$ltbuild" test "$(prebuilt 1.6)" "$(prebuilt 1.9)" "$(prebuilt newest)" "${model[@]}"
  "$ltbuild" test "$(prebuilt 1.6)"
  "$ltbuild" test "$(prebuilt 1.9)" "$(prebuilt newest)" "${model[@]}"
}

check_package() {
  local python
  python=$(python_with_torch 2.6)
  mkdir -p "$scratch/package"
  cd "$scratch/package"
  CONDA_PREFIX=$python CXX=g++ LIBRARY_PATH=$python/lib CPATH=$python/include \
    TORCHINDUCTOR_CACHE_DIR=$PWD/cache "$python/bin/python" -B "$repository/tests/e2e/make_models.py" --package
  "$ltbuild" test "$(prebuilt 2.6)" --model network.pt2 --input image.npy --output right.npy
}

check_readers() {
  local cuda toolkit
  toolkit=$(conda_prefix cuobjdump cuda-version=13.0 cuda-cuobjdump)
  cuda=$(prebuilt cuda)
  compare_readers "$(prebuilt 2.6)/lib" "$cuda/lib"
  diff <(build/read_binary "$cuda/lib/libtorch_cuda.so" | sed -n 's/^gpu //p' | tr -d . | sort) \
    <({
      "$toolkit/bin/cuobjdump" --list-elf "$cuda/lib/libtorch_cuda.so" | sed -nE 's/.*sm_([0-9]+).*/\1/p'
      "$toolkit/bin/cuobjdump" --list-ptx "$cuda/lib/libtorch_cuda.so" | sed -nE 's/.*sm_([0-9]+).*/\1+PTX/p'
    } | sort -u)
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
  header=include/flatbuffers/stl_emulation.h
  result=$(patched flatbuffers-span "$(conda_prefix flatbuffers flatbuffers=2.0.0)/$header" \
    third_party/flatbuffers/$header)
  [[ $(grep -c 'const size_type count_' "$result") == 0 ]]
}

# linux-cuda's options on Debian's source, which takes its dependencies from the system.
check_nvcc() {
  local toolkit
  toolkit=$(nvcc_12)
  cat >"$scratch/cuda.yaml" <<END
extends: linux-cuda
source: {git: "\${LTBUILD_HOME}/debian/pytorch", tag: v2.6.0}
build:
  targets:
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
  "$ltbuild" --recipe "$scratch/cuda.yaml" --until compile
}

# Only when named. Install icecc yourself: its package starts a daemon that broadcasts.
check_icecream() {
  apt_install ccache iproute2
  as_root unshare --net --pid --fork --kill-child --mount-proc \
    sh -c 'ip link set lo up && /usr/bin/python3 -B tests/e2e/real_icecream.py'
}

(($# > 0)) || set -- releases cuda_link models package readers patches nvcc
run_checks "$@"

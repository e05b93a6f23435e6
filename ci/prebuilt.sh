# shellcheck shell=bash
# Sourced by the other scripts: real LibTorch builds and nvcc 12, from conda-forge.
source ci/conda.sh

# prebuilt 1.13|2.0|2.6|newest|cuda: prints the directory that has that SDK's include/ and share/.
prebuilt() {
  local prefix
  case $1 in
    1.13 | 2.0) # before 2.1 the SDK is part of the Python package
      prefix=$(conda_prefix "torch-$1" "pytorch=$1.*=cpu*" python=3.10) || return
      echo "$prefix/lib/python3.10/site-packages/torch"
      ;;
    2.6) conda_prefix torch-2.6 'libtorch=2.6.*=cpu_generic*' ;;
    newest) conda_prefix torch-newest 'libtorch=2.14.*=cpu*' ;;
    cuda) CONDA_OVERRIDE_CUDA=13.0 conda_prefix torch-cuda 'libtorch=2.10.0=cuda130*' ;;
  esac
}

nvcc_12() {
  conda_prefix nvcc-12 cuda-version=12.4 cuda-nvcc-impl cuda-libraries-dev cuda-nvtx-dev \
    cuda-nvml-dev cudnn
}

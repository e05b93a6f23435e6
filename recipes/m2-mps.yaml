extends: parts/upstream.yaml
description: Apple Silicon with MPS and Accelerate
target: {os: macos, arch: arm64, device: mps}
# CMAKE_OSX_ARCHITECTURES stays unset: PyTorch takes any value of it for cross-compiling.
options:
  USE_MPS: ON
  BLAS: vecLib
  USE_OPENMP: OFF   # it would tie the SDK to Homebrew's libomp; ATen has its own thread pool
  USE_FBGEMM: OFF
  USE_MKLDNN: OFF
  USE_PYTORCH_QNNPACK: OFF
  USE_QNNPACK: OFF
  USE_XNNPACK: OFF

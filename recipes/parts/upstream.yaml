# What every recipe for upstream's source shares: a C++-only build that downloads nothing during
# configure, and whose features do not depend on what happens to be installed.
source:
  git: https://github.com/pytorch/pytorch.git
  tag: v2.14.0
options:
  BUILD_SHARED_LIBS: ON
  BUILD_FUNCTORCH: OFF
  BUILD_PYTHON: OFF
  BUILD_TEST: OFF
  USE_CUDA: OFF
  USE_DISTRIBUTED: OFF
  USE_ITT: OFF
  USE_KINETO: OFF
  USE_NCCL: OFF
  USE_NNPACK: OFF
  USE_NUMA: OFF
  USE_NUMPY: OFF
  USE_ROCM: OFF
  USE_XPU: OFF
expect:
  USE_BLAS: ON
  USE_LAPACK: ON

# Run ci/debian-pytorch.sh first: it prepares the source and installs the system libraries.
description: Debian's PyTorch 2.6.0 on Debian 12, CPU only, with system libraries
source:
  git: ${LTBUILD_HOME}/debian/pytorch
  tag: v2.6.0
target: {os: linux, arch: x86_64, device: cpu}
build:
  merge_plan: merge-plans/debian-2.6.0.json
options:
  BLAS: OpenBLAS
  BUILD_SHARED_LIBS: ON
  ONNX_NAMESPACE: onnx
  Python_EXECUTABLE: /usr/bin/python3   # the one that python3-yaml serves
  USE_OPENMP: ON
  USE_SYSTEM_LIBS: ON

  BUILD_FUNCTORCH: OFF
  BUILD_PYTHON: OFF
  BUILD_TEST: OFF
  HAVE_SOVERSION: OFF
  USE_CUDA: OFF
  USE_DISTRIBUTED: OFF
  USE_FBGEMM: OFF
  USE_ITT: OFF
  USE_KINETO: OFF
  USE_MKLDNN: OFF
  USE_NNPACK: OFF
  USE_NUMA: OFF
  USE_NUMPY: OFF
  USE_PYTORCH_QNNPACK: OFF
  USE_ROCM: OFF
  USE_XNNPACK: OFF
  USE_XPU: OFF
expect:
  USE_BLAS: ON
  USE_LAPACK: ON

extends: parts/upstream.yaml
description: Linux x86-64 with OpenBLAS and oneDNN
target: {os: linux, arch: x86_64, device: cpu}
options:
  BLAS: OpenBLAS
  USE_FBGEMM: ON
  USE_MKLDNN: ON
  USE_OPENMP: ON

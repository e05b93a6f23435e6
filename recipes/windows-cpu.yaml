extends: parts/upstream.yaml
description: Windows x64 with MSVC, oneMKL and oneDNN
target: {os: windows, arch: x86_64, device: cpu}
options:
  BLAS: MKL
  USE_MKLDNN: ON
  USE_OPENMP: ON
  USE_FBGEMM: OFF   # its DLL needs an OpenMP library that only developers' machines have
  USE_PYTORCH_QNNPACK: OFF
  USE_QNNPACK: OFF

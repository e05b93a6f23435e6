extends: [linux-cpu.yaml, parts/cuda.yaml]
description: Linux x86-64 with CUDA and cuDNN

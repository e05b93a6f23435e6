extends: [windows-cpu.yaml, parts/cuda.yaml]
description: Windows x64 with MSVC, CUDA and cuDNN

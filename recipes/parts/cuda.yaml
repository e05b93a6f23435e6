target: {device: cuda}
options:
  USE_CUDA: ON
  USE_CUDNN: ON
  # Every release and toolkit from 11.1 takes these; PTX serves newer GPUs.
  TORCH_CUDA_ARCH_LIST: 7.5;8.0;8.6+PTX
  USE_CUDSS: OFF
  USE_CUFILE: OFF
  USE_CUSPARSELT: OFF
  USE_MAGMA: OFF

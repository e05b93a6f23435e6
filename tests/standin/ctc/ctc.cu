__global__ void halve(float* values) { values[threadIdx.x] /= 2; }

extern "C" void gpu_ctc(float* values) { halve<<<1, 32>>>(values); }

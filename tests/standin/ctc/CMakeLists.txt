# An extension with a CPU half and a GPU half. Like many, it leaves the second out without an error.
cmake_minimum_required(VERSION 3.21)
project(ctc CXX)
set(KERNELS ctc.cu CACHE STRING "The GPU half")

file(WRITE "${PROJECT_BINARY_DIR}/cpu.cpp" "extern \"C\" int cpu_ctc() { return 1; }\n")
add_library(ctc "${PROJECT_BINARY_DIR}/cpu.cpp")
if(CMAKE_CUDA_COMPILER AND EXISTS "${PROJECT_SOURCE_DIR}/${KERNELS}")
  enable_language(CUDA)
  target_sources(ctc PRIVATE ${KERNELS})
endif()
install(TARGETS ctc)

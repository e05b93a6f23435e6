description: nvcc, with the first GCC here that it accepts
compilers:
  - {c: gcc, cxx: g++}
  - {c: gcc-15, cxx: g++-15}
  - {c: gcc-14, cxx: g++-14}
  - {c: gcc-13, cxx: g++-13}
  - {c: gcc-12, cxx: g++-12}
  - {c: gcc-11, cxx: g++-11}
  - {c: gcc-10, cxx: g++-10}
  - {c: gcc-9, cxx: g++-9}

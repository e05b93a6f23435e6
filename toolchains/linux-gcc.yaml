description: The system's GCC
compilers:
  - {c: gcc, cxx: g++}

description: The system's Clang
compilers:
  - {c: clang, cxx: clang++}

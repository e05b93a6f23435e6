description: Apple's Clang from the selected Xcode; Homebrew's LLVM has no cc or c++ to hide it
compilers:
  - {c: cc, cxx: c++}

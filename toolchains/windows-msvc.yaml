description: The newest Visual Studio with the C++ tools, from an ordinary prompt
visual_studio: latest   # or a toolset, such as 14.39
compilers:
  - {c: cl, cxx: cl}

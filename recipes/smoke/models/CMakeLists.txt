# The program that loads a team's models and extensions. ltbuild runs it once for each.
cmake_minimum_required(VERSION 3.21)
project(ltbuild_models LANGUAGES C CXX)

set(LTBUILD_CXX_STANDARD 17 CACHE STRING "The C++ standard that the release needs")

find_package(Torch REQUIRED)
link_directories(${LTBUILD_LINK_DIRECTORY})  # of a conda prefix, for its C++ library

add_executable(runner runner.cpp)
target_link_libraries(runner PRIVATE ${TORCH_LIBRARIES})
set_target_properties(runner PROPERTIES CXX_STANDARD ${LTBUILD_CXX_STANDARD} CXX_STANDARD_REQUIRED ON)
target_compile_options(runner PRIVATE $<IF:$<BOOL:${MSVC}>,/bigobj,-O0>)

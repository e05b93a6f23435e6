# The stand-in's smoke project. The tests supply smoke.cpp.
cmake_minimum_required(VERSION 3.21)
project(smoke CXX)
find_package(Torch REQUIRED)
add_executable(smoke smoke.cpp)
target_link_libraries(smoke PRIVATE ${TORCH_LIBRARIES})

enable_testing()
add_test(NAME answer COMMAND smoke ${LTBUILD_VERSION})
if(NOT LTBUILD_DEVICE STREQUAL "cpu")
  add_test(NAME ${LTBUILD_DEVICE}.answer COMMAND smoke ${LTBUILD_VERSION})
  set_tests_properties(${LTBUILD_DEVICE}.answer PROPERTIES LABELS device)
endif()

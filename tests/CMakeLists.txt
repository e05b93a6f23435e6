find_package(GTest REQUIRED)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*_test.cpp)
add_executable(unit_tests unit/main.cpp ${unit_sources})
target_link_libraries(unit_tests PRIVATE ltbuild_lib GTest::gtest)
target_compile_definitions(unit_tests PRIVATE LTBUILD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
ltbuild_program(unit_tests)
add_test(NAME unit COMMAND unit_tests)

# ltbuild, told that it runs on another kind of machine. The end-to-end tests use it.
add_executable(ltbuild_described described.cpp)
target_link_libraries(ltbuild_described PRIVATE ltbuild_lib)
ltbuild_program(ltbuild_described)

add_executable(read_binary read_binary.cpp)
target_link_libraries(read_binary PRIVATE ltbuild_lib)
ltbuild_program(read_binary)

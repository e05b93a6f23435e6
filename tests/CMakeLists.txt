find_package(GTest REQUIRED)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*_test.cpp)
list(FILTER unit_sources EXCLUDE REGEX "property_test")
add_executable(unit_tests unit/main.cpp ${unit_sources})
target_link_libraries(unit_tests PRIVATE ltbuild_lib GTest::gtest)
target_compile_definitions(unit_tests PRIVATE LTBUILD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
ltbuild_program(unit_tests)
add_test(NAME unit COMMAND unit_tests)

# The Brewfile does not bring rapidcheck.
find_package(rapidcheck QUIET)
if(rapidcheck_FOUND OR NOT APPLE)
  find_package(rapidcheck REQUIRED)
  target_sources(unit_tests PRIVATE unit/property_test.cpp)
  target_link_libraries(unit_tests PRIVATE rapidcheck)
  set_property(TEST unit PROPERTY ENVIRONMENT "RC_PARAMS=seed=1 max_success=200")
else()
  message(STATUS "The property tests are skipped: they need rapidcheck")
endif()

# ltbuild, told that it runs on another kind of machine. The end-to-end tests use it.
add_executable(ltbuild_described described.cpp)
target_link_libraries(ltbuild_described PRIVATE ltbuild_lib)
ltbuild_program(ltbuild_described)

add_executable(read_binary read_binary.cpp)
target_link_libraries(read_binary PRIVATE ltbuild_lib)
ltbuild_program(read_binary)

find_package(GTest REQUIRED)
pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)

doclint_sources(test_sources tests)
list(FILTER test_sources EXCLUDE REGEX "/tests/fuzz/")
add_executable(doclint_tests ${test_sources})
set_target_properties(doclint_tests PROPERTIES UNITY_BUILD_MODE GROUP)
target_include_directories(doclint_tests PRIVATE .)
# The tests spend their time in the binary, so optimising them only slows the build.
target_compile_options(doclint_tests PRIVATE -O0)
set_source_files_properties(support/project.cpp PROPERTIES
  COMPILE_DEFINITIONS "REPOSITORY=\"${PROJECT_SOURCE_DIR}\";BINARY_DIRECTORY=\"${PROJECT_BINARY_DIR}\"")
target_link_libraries(doclint_tests PRIVATE doclint_core GTest::gmock GTest::gtest_main
                      nlohmann_json::nlohmann_json PkgConfig::gumbo ZLIB::ZLIB)
add_dependencies(doclint_tests doclint)

include(GoogleTest)
gtest_discover_tests(doclint_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     PROPERTIES TIMEOUT 900)

add_subdirectory(services)

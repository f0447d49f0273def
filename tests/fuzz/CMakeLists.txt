# Each file here is one target. The preset instruments doclint_core for coverage.
file(GLOB targets CONFIGURE_DEPENDS *.cpp)
foreach(file IN LISTS targets)
  cmake_path(GET file STEM name)
  add_executable(fuzz_${name} "${file}")
  set_target_properties(fuzz_${name} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(fuzz_${name} PRIVATE doclint_core)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()

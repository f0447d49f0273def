# Tests that need a web server, a browser or a CI service's parser. Each file is one test of CTest.

# Debian's Python sees Debian's modules; another on the PATH may not.
find_program(DOCLINT_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB files CONFIGURE_DEPENDS test_*.py)
foreach(file IN LISTS files)
  cmake_path(GET file STEM module)
  add_test(NAME services.${module} COMMAND "${DOCLINT_PYTHON}" -B -m unittest ${module}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(services.${module} PROPERTIES
                       TIMEOUT 900 ENVIRONMENT "DOCLINT=$<TARGET_FILE:doclint>")
endforeach()

cmake_minimum_required(VERSION 3.25)
project(doclint VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Linter for links in documentation and doc comments")

option(DOCLINT_TESTS "Build the tests" OFF)
option(DOCLINT_FUZZ "Build the libFuzzer targets (needs clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 raises these inside std::string and std::optional (its bugs 105329 and 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # clang raises this inside libstdc++ 12's std::stable_sort.
  add_compile_options(-Wno-deprecated-declarations)
endif()

find_package(CLI11 REQUIRED)
find_package(CURL 7.88 REQUIRED)
find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libraries REQUIRED IMPORTED_TARGET expat re2 md4c libutf8proc yaml-0.1)

# src/fs/toml.cpp compiles toml++, so its headers and options are used without its library.
add_library(toml_headers INTERFACE)
foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES)
  set_property(TARGET toml_headers PROPERTY INTERFACE_${property}
               "$<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_${property}>")
endforeach()

include(cmake/sources.cmake)

doclint_sources(core_sources src)
list(FILTER core_sources EXCLUDE REGEX "/src/cli/")
add_library(doclint_core STATIC ${core_sources})
target_include_directories(doclint_core PUBLIC include)
# libcurl is not linked: src/net/libcurl.h says why.
target_include_directories(doclint_core SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})
target_link_libraries(doclint_core
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE Iconv::Iconv nlohmann_json::nlohmann_json PkgConfig::libraries
          toml_headers ZLIB::ZLIB ${CMAKE_DL_LIBS})

doclint_sources(cli_sources src/cli)
add_executable(doclint ${cli_sources})
target_compile_definitions(doclint PRIVATE DOCLINT_VERSION="${PROJECT_VERSION}")
target_link_libraries(doclint PRIVATE doclint_core CLI11::CLI11)

set_target_properties(doclint_core doclint PROPERTIES UNITY_BUILD_MODE GROUP)

include(cmake/report_page.cmake)
include(cmake/install.cmake)
include(cmake/standalone.cmake)

if(DOCLINT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(DOCLINT_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

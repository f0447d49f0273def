# doclint_standalone: the objects of doclint, linked so that they need only the C library.
# scripts/package builds it on Linux, after putting the archives that Debian lacks in build/static.
# The C library stays shared, since dlopen and iconv need that.

add_executable(doclint_standalone EXCLUDE_FROM_ALL $<TARGET_OBJECTS:doclint>)
add_dependencies(doclint_standalone doclint)
# It is copied as it is, so it must not look for libraries in the build tree.
set_target_properties(doclint_standalone PROPERTIES LINKER_LANGUAGE CXX SKIP_BUILD_RPATH ON)
target_link_directories(doclint_standalone PRIVATE "${PROJECT_SOURCE_DIR}/build/static")
target_link_options(doclint_standalone PRIVATE
  -s -static-libgcc -static-libstdc++ LINKER:--gc-sections LINKER:--as-needed)
target_link_libraries(doclint_standalone PRIVATE
  $<TARGET_FILE:doclint_core> -l:libexpat.a -l:libfmt.a -l:libmd4c.a -l:libre2.a -l:libutf8proc.a
  -l:libyaml.a -l:libz.a Threads::Threads ${CMAKE_DL_LIBS})

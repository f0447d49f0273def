# Collects the C++ files under a folder, so that a new file needs no line here.
# In a unity build each folder is one translation unit, which makes a clean build several times
# as fast. Private names must therefore differ between the files of one folder.

function(doclint_sources result folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
  foreach(file IN LISTS files)
    file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}" "${file}")
    cmake_path(GET name PARENT_PATH group)
    string(MAKE_C_IDENTIFIER "${group}" group)
    set_source_files_properties("${file}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

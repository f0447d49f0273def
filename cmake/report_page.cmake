# Builds the HTML report's markup, style sheet and scripts into one string of the library.

block()
  set(folder "${PROJECT_SOURCE_DIR}/src/report/page")
  file(READ "${folder}/report.html" page)
  file(GLOB parts RELATIVE "${folder}" CONFIGURE_DEPENDS "${folder}/*.css" "${folder}/*.js")
  foreach(part IN LISTS parts ITEMS report.html)
    file(READ "${folder}/${part}" text)
    string(REPLACE "{{${part}}}" "${text}" page "${page}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${part}")
  endforeach()
  configure_file("${folder}/report_page.cpp.in" report_page.cpp @ONLY)
  target_sources(doclint_core PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/report_page.cpp")
endblock()

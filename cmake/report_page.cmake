# Builds the HTML report's markup, style sheet and script into one string of the library.

block()
  set(folder "${PROJECT_SOURCE_DIR}/src/report/page")
  foreach(part IN ITEMS html css js)
    file(READ "${folder}/report.${part}" ${part})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/report.${part}")
  endforeach()
  string(REPLACE "{{style}}" "${css}" page "${html}")
  string(REPLACE "{{script}}" "${js}" page "${page}")
  configure_file("${folder}/report_page.cpp.in" report_page.cpp @ONLY)
  target_sources(doclint_core PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/report_page.cpp")
endblock()

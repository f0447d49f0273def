# What `cmake --install` and the Debian package of `cpack` hold.

include(GNUInstallDirs)
install(TARGETS doclint)

# Installs what `doclint --generate KIND` prints as `path` under the data directory.
function(doclint_install_generated kind path)
  set(file "${PROJECT_BINARY_DIR}/share/${path}")
  cmake_path(GET path PARENT_PATH folder)
  add_custom_command(TARGET doclint POST_BUILD BYPRODUCTS "${file}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/share/${folder}"
    COMMAND doclint --generate ${kind} > "${file}")
  install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_DATADIR}/${folder}")
endfunction()

doclint_install_generated(man man/man1/doclint.1)
doclint_install_generated(bash bash-completion/completions/doclint)
doclint_install_generated(zsh zsh/site-functions/_doclint)
doclint_install_generated(fish fish/vendor_completions.d/doclint.fish)
doclint_install_generated(config-schema doclint/config.schema.json)
install(FILES schemas/report.schema.json DESTINATION "${CMAKE_INSTALL_DATADIR}/doclint")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The doclint maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "Finds dead links, dead anchors and unresolved references in Markdown, MDX,
reStructuredText, notebooks, the doc comments of Rust, C, C++ and Python,
built HTML and Doxygen XML.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only --online loads libcurl, so dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcurl4 (>= 7.88), ca-certificates")
include(CPack)

include(GNUInstallDirs)
install(TARGETS doclint)

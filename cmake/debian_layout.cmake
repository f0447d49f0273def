# Run by CPack on the staged files, where Debian wants them otherwise than /usr/local does.

set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
execute_process(COMMAND gzip -9n "${share}/man/man1/doclint.1" COMMAND_ERROR_IS_FATAL ANY)

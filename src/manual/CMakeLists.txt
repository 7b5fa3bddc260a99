add_executable(ripple_write_manual completions.cpp man_page.cpp write_manual.cpp)
ripple_configure(ripple_write_manual)
target_link_libraries(ripple_write_manual PRIVATE ripple_cli fmt::fmt)

add_custom_command(OUTPUT ripple.1 ripple.bash _ripple COMMAND ripple_write_manual DEPENDS ripple_write_manual)
add_custom_target(ripple_manual ALL DEPENDS ripple.1 ripple.bash _ripple)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ripple.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ripple.bash RENAME ripple
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_ripple DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
# Debian's zsh looks in site-functions only below /usr/local.
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_ripple DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)

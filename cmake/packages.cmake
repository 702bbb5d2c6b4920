# What `cmake --install` installs, and the Debian package that `cpack` makes of it.

include(GNUInstallDirs)

install(TARGETS quarters)
install(FILES packaging/quarters.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/quarters.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES packaging/quarters.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
# Only the page's own build makes it, and the program has rooms without it.
install(FILES ${CMAKE_BINARY_DIR}/web/index.html DESTINATION ${CMAKE_INSTALL_DATADIR}/quarters OPTIONAL)
install(FILES packaging/quarters.service DESTINATION lib/systemd/system)
install(FILES packaging/nginx.conf DESTINATION ${CMAKE_INSTALL_DOCDIR}/packaging)
install(FILES README.md README.zh.md CHANGELOG.md CONTRIBUTING.md NOTICES.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Quarters maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "four games whose every run can be replayed and sent as a link")
set(CPACK_PACKAGE_DESCRIPTION "Real-time strategy, a trailing string, falling blocks and a one-button bird,
with editors and bots, in English and Chinese.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SOCI loads these by name, so they cannot be read off the program.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsoci-sqlite3-4.0, libsoci-postgresql4.0")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS zenity)
include(CPack)

include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Ripple)
install(TARGETS ripple_analyzer ripple_loaders EXPORT RippleTargets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ripple)
install(DIRECTORY analyzer DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ripple FILES_MATCHING PATTERN "*.hpp")
install(EXPORT RippleTargets NAMESPACE Ripple:: DESTINATION ${package_folder})
write_basic_package_version_file(RippleConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/RippleConfig.cmake ${PROJECT_BINARY_DIR}/RippleConfigVersion.cmake DESTINATION ${package_folder})
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ripple)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ripple)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ripple)
set(CPACK_PACKAGE_CONTACT "Ripple maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Ripple reads the dependency graph of a compiler or build tool, and gives
reports, affected-file listings, advice and CI gates on fan-out.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, graphviz")
if(TARGET ripple_clang)  # It reads clang's own headers, such as stddef.h.
  get_target_property(clang_major ripple_clang CLANG_MAJOR)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libclang-common-${clang_major}-dev")
endif()
# For `ripple extract`, and for building against the library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "crystal, llvm-dev, libfmt-dev, libgraphviz-dev, libmd-dev, libxxhash-dev, pkg-config")
include(CPack)

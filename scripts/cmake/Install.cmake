# What the program needs at run time, `cmake --install`, and the Debian package.
#
# The program finds its data in share/ beside itself (formats/shipped.hpp). A build folder has links
# to the source there. An installation has copies under lib/truthsayer/, and a link in bin/.

set(home lib/truthsayer)
foreach(folder corpus bridge/node bridge/treachery/adapter)
  foreach(programs ${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR}/tests)
    file(MAKE_DIRECTORY ${programs}/share/bridge/treachery)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${programs}/share/${folder} SYMBOLIC)
  endforeach()
  install(DIRECTORY ${folder}/ DESTINATION ${home}/share/${folder} PATTERN node_modules EXCLUDE)
endforeach()

install(TARGETS truthsayer DESTINATION ${home})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
file(CREATE_LINK ../${home}/truthsayer ${PROJECT_BINARY_DIR}/links/truthsayer SYMBOLIC)
install(DIRECTORY ${PROJECT_BINARY_DIR}/links/ DESTINATION bin)
install(DIRECTORY docs/ DESTINATION share/doc/truthsayer)
install(FILES LICENSE DESTINATION share/doc/truthsayer RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The truthsayer contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Rules verifier for the Dune board game")
set(CPACK_PACKAGE_DESCRIPTION
    "An unofficial tool for a game published by Gale Force Nine. It referees random\n"
    "games, proves theorems about the rules and audits other engines.")
string(REPLACE ";" "" CPACK_PACKAGE_DESCRIPTION "${CPACK_PACKAGE_DESCRIPTION}")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS cvc5)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS nodejs)
include(CPack)

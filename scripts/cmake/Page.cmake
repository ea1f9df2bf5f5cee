# Joins the style and the scripts of reports/page/ into its HTML, and compiles that into the program.

function(embed_page target)
  set(folder ${PROJECT_SOURCE_DIR}/reports/page)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/scripts/*.js)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
               ${folder}/report.html ${folder}/report.css ${scripts})
  foreach(script IN LISTS scripts)
    file(READ ${script} text)
    string(APPEND SCRIPTS "${text}")
  endforeach()
  file(READ ${folder}/report.css STYLE)
  file(READ ${folder}/report.html html)
  string(CONFIGURE "${html}" PAGE @ONLY)
  file(CONFIGURE OUTPUT page.cpp @ONLY CONTENT [[
#include "reports/page.hpp"
std::string_view truthsayer::reports::page_template() { return R"page(@PAGE@)page"; }
]])
  target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/page.cpp)
endfunction()

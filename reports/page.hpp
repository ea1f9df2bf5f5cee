// The files of reports/page/ as one text, which cmake/Page.cmake compiles into the program.
#pragma once

#include <string_view>

namespace truthsayer::reports {

std::string_view page_template();

}  // namespace truthsayer::reports

// The files that come with the program: corpus/ and bridge/node/.
#pragma once

#include <filesystem>

namespace truthsayer {

// `path` is as in the source tree, such as "corpus/fixtures". These files lie in share/ beside the
// running program, in a build folder and in an installation alike.
std::filesystem::path shipped(const std::filesystem::path& path);

}  // namespace truthsayer

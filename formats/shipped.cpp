#include "formats/shipped.hpp"

namespace truthsayer {

std::filesystem::path shipped(const std::filesystem::path& path) {
  const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe");
  return std::filesystem::weakly_canonical(program.parent_path() / "share" / path);
}

}  // namespace truthsayer

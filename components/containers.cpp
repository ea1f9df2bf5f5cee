#include "components/containers.hpp"

#include <stdexcept>

namespace truthsayer {

void fail_internally(const char* what) { throw std::logic_error(what); }

}  // namespace truthsayer

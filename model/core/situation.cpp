#include "model/core/situation.hpp"

namespace truthsayer::model {

void VariableLister::given(std::string_view name, int& /*member*/, int least, int most) {
  variables_.push_back({.name = name, .least = least, .most = most});
}

void VariableLister::given(std::string_view name, bool& /*member*/) {
  variables_.push_back({.name = name, .boolean = true, .most = 1});
}

void VariableLister::reading(bool& /*member*/, Reading reading) {
  variables_.push_back({.name = id_of(reading),
                        .role = Role::Reading,
                        .boolean = true,
                        .most = 1,
                        .reading = reading});
}

void VariableLister::result(std::string_view name, int& /*member*/, Stake stake) {
  variables_.push_back({.name = name, .role = Role::Result, .stake = stake});
}

void VariableLister::result(std::string_view name, bool& /*member*/, Stake stake) {
  variables_.push_back(
      {.name = name, .role = Role::Result, .boolean = true, .most = 1, .stake = stake});
}

void VariableLister::add_id(std::string_view name, std::span<const std::string_view> ids) {
  variables_.push_back({.name = name, .most = static_cast<int>(ids.size()), .ids = ids});
}

}  // namespace truthsayer::model

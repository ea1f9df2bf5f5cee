// Runs the built program as a user would, in a folder of its own.
#pragma once

#include <gmock/gmock.h>

#include "formats/json.hpp"
#include "scratch_folder.hpp"

namespace truthsayer {

struct Ending {
  int exit_code = 0;
  std::string out;
  std::string errors;

  Field json() const { return Field::parse(out, "standard output"); }
};

class Program : public testing::Test {
 protected:
  // `arguments` is shell text.
  Ending run(const std::string& arguments) const;
  std::string read(const std::string& file) const;
  void write(const std::string& file, std::string_view text) const;

 private:
  ScratchFolder folder_;
};

}  // namespace truthsayer

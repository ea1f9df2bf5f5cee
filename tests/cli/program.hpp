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
  // A shell script, beside a copy of data/, with the program on the PATH and bridge/node in $NODE.
  // good/ holds one sound fixture, and room.json a sound saved game.
  Ending run_on_data(const std::string& script) const;
  std::string read(const std::string& file) const;
  void write(const std::string& file, std::string_view text) const;

 private:
  ScratchFolder folder_;
};

}  // namespace truthsayer

// The flags that say which games to play.
#pragma once

#include "cli/command_line.hpp"
#include "properties/generation/strategy.hpp"

namespace truthsayer::cli {

class GameFlags {
 public:
  void add_to(CLI::App& command);
  // Refuses a choice that leaves no game that the engine can play.
  properties::GameFilter filter() const;

 private:
  std::vector<std::string> seats_;
  std::vector<std::string> factions_;
  std::string mode_;
  std::vector<std::string> modules_;
  std::vector<std::string> with_;
  RulingFlags rulings_;
};

}  // namespace truthsayer::cli

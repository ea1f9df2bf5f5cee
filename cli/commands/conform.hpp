// `conform`: compares another engine's answers with the model's.
#pragma once

#include "bridge/queries/query.hpp"
#include "cli/commands/outcome.hpp"
#include "properties/follower/profile.hpp"

namespace truthsayer::commands {

struct ProfileFile {
  std::filesystem::path file;  // Empty for none.
  properties::Profile content;
};

struct ConformRequest {
  // Exactly one of these three.
  std::vector<std::filesystem::path> recorded;
  std::optional<std::filesystem::path> repo;
  std::vector<std::string> command;

  bridge::Questions questions = bridge::Questions::all();  // Those to put to a program.
  std::uint32_t seed = 1;
  bool shrink = true;
  double timeout = 15;                       // Seconds to wait for each answer.
  std::optional<std::filesystem::path> out;  // Where to save the report, for `export`.
  Rulings rulings;
  // What the engine has not built, and the causes that are accepted. Its readings are in `rulings`.
  ProfileFile profile;
};

Outcome conform(const ConformRequest& request);

}  // namespace truthsayer::commands

#include "cli/commands/referee.hpp"

#include <fmt/format.h>

#include "cli/commands/referee_report.hpp"
#include "formats/shipped.hpp"
#include "properties/follower/follower.hpp"
#include "properties/follower/log_file.hpp"

namespace truthsayer::commands {
namespace {

using properties::Follower;
using properties::Profile;

Profile profile_for(const RefereeRequest& request) {
  std::error_code error;
  // --accept makes the profile that it is given.
  if (request.profile && (!request.accept || std::filesystem::exists(*request.profile, error)))
    return properties::load_profile(*request.profile);
  if (request.treachery)
    return properties::load_profile(shipped("corpus/profiles/treachery-online.json"));
  return {};
}

void follow_file(const std::filesystem::path& file, Follower& follower) {
  LineReader lines(file, kLargestDocument);
  const std::optional<std::string> first = lines.next();
  if (!first) throw InputError(file.string() + ": the file is empty");
  read_game_log(Field::parse(*first, lines.origin()), lines, file.string(), follower, &interrupted);
}

// A reading goes into the profile as a ruling, and any other cause with the user's reason.
std::string accept(const properties::Findings& findings, Profile profile,
                   const RefereeRequest& request) {
  std::string text;
  for (const auto& [id, cause] : findings.causes) {
    if (cause.accepted) continue;
    const Reading reading = cause.example.reading;
    if (reading != Reading::None && !profile.readings.meets(readings_of(ruling_of(reading)))) {
      profile.readings.insert(reading);
    } else {
      profile.accepted.push_back({id, *request.accept});
    }
    text += fmt::format("Accepted {}\n", id);
  }
  save_profile(*request.profile, profile);
  return text;
}

}  // namespace

Outcome referee(const RefereeRequest& request) {
  if (request.accept && !request.profile)
    throw InputError("--accept needs --profile FILE, the profile to write");
  if (request.accept && folded(*request.accept).empty())
    throw InputError("--accept needs a reason");
  if (request.games > 0 && !request.treachery)
    throw InputError("--games needs an engine to play them: --treachery DIR");
  if (request.files.empty() && request.games == 0)
    throw InputError("nothing to judge: name a file, or give --treachery DIR --games N");

  const Profile profile = profile_for(request);
  Follower follower(profile, request.readings);
  std::vector<std::string> errors;
  for (const std::filesystem::path& file : request.files) {
    try {
      if (!interrupted) follow_file(file, follower);
    } catch (const InputError& error) {
      errors.emplace_back(error.what());
    }
  }
  Outcome outcome = referee_report(follower.findings(), errors, request.out);
  if (request.accept && errors.empty() && !interrupted) {
    outcome.text += accept(follower.findings(), profile, request);
    outcome.verdict = follower.findings().judged_enough() ? Verdict::Pass : Verdict::Inconclusive;
  }
  return outcome;
}

}  // namespace truthsayer::commands

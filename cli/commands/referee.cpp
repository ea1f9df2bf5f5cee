#include "cli/commands/referee.hpp"

#include <fmt/format.h>

#include "bridge/quintine/translator.hpp"
#include "cli/commands/referee_report.hpp"
#include "cli/commands/referee_treachery.hpp"
#include "formats/shipped.hpp"
#include "properties/follower/boards.hpp"
#include "properties/follower/follower.hpp"
#include "properties/follower/log_file.hpp"

namespace truthsayer::commands {
namespace {

using properties::Follower;
using properties::Profile;

// The one version of the main codebase that has a profile of its own.
std::string_view profile_of_version(const Field& header) {
  const std::optional<Field> source = header.find("source");
  const bool is_old = source && folded(source->text()).find("28ba161") != std::string::npos;
  return is_old ? "main-codebase-28ba161" : "main-codebase";
}

// One run judges one engine, under the profile that is given or else the one shipped for it.
class Bench {
 public:
  explicit Bench(const RefereeRequest& request) : request_(request) {
    std::error_code error;
    // --accept makes the profile that it is given.
    if (request.profile && (!request.accept || std::filesystem::exists(*request.profile, error))) {
      sit_with(properties::load_profile(*request.profile));
    } else if (request.treachery) {
      sit_with(shipped_profile("treachery-online"));
    }
  }

  const Profile& profile() const { return profile_; }
  Follower& follower() {
    if (!follower_) sit_with({});
    return *follower_;
  }

  void follow_file(const std::filesystem::path& file) {
    LineReader lines(file, kLargestDocument);
    const std::optional<std::string> first = lines.next();
    if (!first) throw InputError(file.string() + ": the file is empty");
    const auto their_follower = [&]() -> Follower& {
      if (!follower_) sit_with(shipped_profile("treachery-online"));
      return *follower_;
    };
    if (follow_treachery_file(request_, file, *first, lines, their_follower)) return;
    const Field header = Field::parse(*first, lines.origin());
    const bool is_recording = bridge::is_recording(header);
    if (is_recording && !follower_) sit_with(shipped_profile(profile_of_version(header)));
    properties::BoardJudge on_its_board(follower(), profile_, request_.readings);
    properties::LogSink* sink = &follower();
    if (!profile_.board.empty()) sink = &on_its_board;
    if (!is_recording) return read_game_log(header, lines, file.string(), *sink, &interrupted);
    bridge::RecordingReader recording(header, lines);
    bridge::quintine::translate(recording, file.string(), *sink, &interrupted);
  }

 private:
  static Profile shipped_profile(std::string_view engine) {
    return properties::load_profile(shipped(fmt::format("corpus/profiles/{}.json", engine)));
  }
  void sit_with(Profile profile) {
    profile_ = std::move(profile);
    follower_.emplace(profile_, request_.readings);
  }

  const RefereeRequest& request_;
  Profile profile_;
  std::optional<Follower> follower_;
};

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
  if (request.order.games > 0 && !request.treachery)
    throw InputError("--games needs an engine to play them: --treachery DIR");
  if (request.files.empty() && request.order.games == 0)
    throw InputError("nothing to judge: name a file, or give --treachery DIR --games N");

  Bench bench(request);
  std::vector<std::string> errors;
  for (const std::filesystem::path& file : request.files) {
    try {
      if (!interrupted) bench.follow_file(file);
    } catch (const InputError& error) {
      errors.emplace_back(error.what());
    }
  }
  std::string played;
  try {
    if (request.order.games > 0 && !interrupted)
      played = follow_treachery_bots(request, bench.follower());
  } catch (const InputError& error) {
    if (!interrupted) errors.emplace_back(error.what());
  }
  const Follower& follower = bench.follower();
  Outcome outcome = referee_report(follower.findings(), errors, request.out);
  outcome.text = played + outcome.text;
  if (request.accept && errors.empty() && !interrupted) {
    outcome.text += accept(follower.findings(), bench.profile(), request);
    outcome.verdict = follower.findings().judged_enough() ? Verdict::Pass : Verdict::Inconclusive;
  }
  return outcome;
}

}  // namespace truthsayer::commands

#include "bridge/recording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

namespace truthsayer::bridge {
namespace {

constexpr int kNewestVersion = 2;

int depth_of(const Json& value) {
  int deepest = 0;
  if (!value.is_structured()) return 0;
  for (const Json& part : value) deepest = std::max(deepest, depth_of(part));
  return deepest + 1;
}

// One operation of RFC 6902. The library would abort on a path through a number or a text, and
// would let a few lines build a state of any size or depth.
void apply(const Field& operation, Json& document, std::size_t& copied) {
  const std::string op = folded(operation["op"].text());
  const std::string& path = operation["path"].text();
  Json step{{"op", op}, {"path", path}};
  if (operation.json().contains("value")) step["value"] = operation.json()["value"];
  if (op == "move" || op == "copy") {
    const std::string& from = operation["from"].text();
    step["op"] = "add";
    step["value"] = Json(document.at(Json::json_pointer(from)));
    if (op == "move") document.patch_inplace(Json::array({{{"op", "remove"}, {"path", from}}}));
    if (op == "copy") copied += one_line(step["value"]).size();
    if (copied > kLargestDocument) operation.fail("the patches copy more than 64 MiB");
  }
  const Json::json_pointer pointer(path);
  if (!pointer.empty() && !document.at(pointer.parent_pointer()).is_structured())
    operation.fail("the path leads through a value that has no members");
  if (step.contains("value") &&
      std::ranges::count(path, '/') + depth_of(step["value"]) > kDeepestNesting)
    operation.fail(fmt::format("this nests the state more than {} levels deep", kDeepestNesting));
  document.patch_inplace(Json::array({std::move(step)}));
}

void apply_all(const Field& patch, Json& document, std::size_t& copied) {
  for (const Field& operation : patch.items()) {
    try {
      apply(operation, document, copied);
    } catch (const Json::exception& error) {
      const std::string_view what = error.what();
      operation.fail(fmt::format("the patch does not fit the state before it: {:.200}",
                                 what.substr(what.find("] ") + 2)));
    }
  }
}

int step_of(const Field& line) { return line["step"].integer(0, std::numeric_limits<int>::max()); }

// Version 1 gives the state after each accepted action, and the action as "SEAT: JSON".
void read_first_version(const Field& line, RecordedStep& step) {
  if (const auto continues = line.find("continues"); continues && continues->boolean())
    step.kind = Recorded::Accepted;
  if (const auto event = line.find("event")) step.event = event->text();
  const std::size_t colon = step.event.find(": {");
  if (colon == std::string::npos || !Json::accept(step.event.substr(colon + 2))) return;
  step.seat = step.event.substr(0, colon);
  step.action = Field::parse(step.event.substr(colon + 2), fmt::format("step {}", step.step));
}

}  // namespace

bool is_recording(const Field& header) {
  const auto format = header.find("format");
  return format && folded(format->text()).starts_with("truthsayer-recording");
}

RecordingReader::RecordingReader(const Field& header, LineReader& lines)
    : lines_(lines), version_(header.format_version("truthsayer-recording", kNewestVersion)) {}

std::optional<RecordedStep> RecordingReader::next() {
  while (!ended_) {
    ended_ = true;
    const std::optional<std::string> text = lines_.next();
    if (!text) break;
    ended_ = false;
    const bool was_lost = std::exchange(lost_, true);
    const Field line = Field::parse(*text, lines_.origin());
    const bool whole = version_ == 1 || line.find("game");
    if (was_lost && !whole) continue;
    RecordedStep step = whole ? whole_state(line) : change(line);
    if (was_lost) step.kind = Recorded::Staged;
    lost_ = false;
    return step;
  }
  return std::nullopt;
}

RecordedStep RecordingReader::whole_state(const Field& line) {
  RecordedStep step{.step = step_of(line), .game = line["game"], .views = line.find("views")};
  if (version_ == 1) {
    read_first_version(line, step);
  } else {
    line.allow_only({"step", "game", "views"});
  }
  game_ = step.game;
  views_ = step.views;
  copied_ = 0;
  return step;
}

RecordedStep RecordingReader::change(const Field& line) {
  // A misspelt member would leave its patch unapplied, and the views unread.
  line.allow_only({"step", "seat", "action", "automatic", "refused", "patch", "view_patches"});
  if (!game_) line.fail("no line with a whole 'game' comes before this one");
  RecordedStep step{.step = step_of(line), .kind = Recorded::Automatic, .game = *game_};
  if (const auto automatic = line.find("automatic"); automatic && automatic->boolean()) {
    step.event = "the engine goes on by itself";
  } else {
    step.kind = Recorded::Accepted;
    step.seat = line["seat"].text();
    step.action = line["action"];
    step.event = fmt::format("{}: {}", step.seat, one_line(step.action->json()));
  }
  if (const auto refused = line.find("refused")) {
    if (!step.action || line.find("patch") || line.find("view_patches"))
      line.fail("a refusal is of an action, and has no patch");
    step.kind = Recorded::Refused;
    step.refusal = refused->text();
    return step;
  }
  Json game = game_->json();
  apply_all(line["patch"], game, copied_);
  game_ = step.game = Field::of(std::move(game), lines_.origin() + ": the game after it");
  if (const auto patches = line.find("view_patches")) {
    Json views = views_ ? views_->json() : Json::object();
    for (const auto& [seat, patch] : patches->entries()) {
      if (!views.contains(seat)) patch.fail("the last whole state has no view of this seat");
      apply_all(patch, views[seat], copied_);
    }
    views_ = step.views = Field::of(std::move(views), lines_.origin() + ": the views after it");
  }
  return step;
}

}  // namespace truthsayer::bridge

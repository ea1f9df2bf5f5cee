#include "cli/commands/gate/playback.hpp"

#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/core/view.hpp"
#include "formats/narration.hpp"
#include "formats/records.hpp"

namespace truthsayer::commands {
namespace {

// The lists and plain values of a position, by their paths: "players/emperor/spice".
using Facts = std::map<std::string, Json>;

void flatten(const std::string& path, const Json& value, Facts& facts) {
  if (!value.is_object()) {
    facts[path] = value;
    return;
  }
  for (const auto& member : value.items())
    flatten(path.empty() ? member.key() : path + "/" + member.key(), member.value(), facts);
}

// What one viewer has been shown so far.
class Screen {
 public:
  // The facts that are new. Null stands for one that is back at its starting value.
  Json update(const Table& table) {
    Json changes = Json::object();
    if (table == table_) return changes;
    Facts facts;
    flatten("", to_json(table), facts);
    for (const auto& [path, value] : facts) {
      const auto old = facts_.find(path);
      if (old == facts_.end() || old->second != value) changes[path] = value;
    }
    for (const auto& fact : facts_) {
      if (!facts.contains(fact.first)) changes[fact.first] = nullptr;
    }
    table_ = table;
    facts_ = std::move(facts);
    return changes;
  }

 private:
  Table table_;
  Facts facts_;
};

class Recorder {
 public:
  Recorder(const engine::Game& opening, properties::Moment last) : before_(opening), last_(last) {
    add_frame(opening, "opening", narrate(opening.table.setup));
  }

  void see(const properties::Match& match, const Step& step, bool is_default) {
    const bool does_something =
        match.table() != before_.table || match.fired().begin() != match.fired().end();
    const bool in_last_phase = properties::Moment{before_.table.turn, before_.table.phase} >= last_;
    const bool stands_alone = !is_default || (in_last_phase && does_something);
    if (stands_alone) end_run_of_defaults();
    for (const model::Clause* clause : match.fired()) fired_.insert(clause->id());
    if (stands_alone) {
      add_frame(match.game(), is_default ? "default" : "move", narrate(step), &step);
    } else {
      ++defaults_;
    }
    before_ = match.game();
  }

  Json finish(const properties::Match& match) {
    end_run_of_defaults();
    if (match.violation()) add_frame(match.game(), "violation", explain(*match.violation()));
    return frames_;
  }

 private:
  void end_run_of_defaults() {
    if (before_.table != shown_ || !fired_.empty())
      add_frame(before_, "default", fmt::format("{} default step(s)", defaults_));
  }

  void add_frame(const engine::Game& game, std::string_view kind, const std::string& text,
                 const Step* step = nullptr) {
    Json views{{"referee", {{"changes", screens_[Faction::None].update(game.table)}}}};
    for (const Faction seat : game.table.setup.seats) {
      Json& view = views[std::string(id_of(seat))];
      view["changes"] = screens_[seat].update(engine::view_of(game, seat).table);
      if (step == nullptr) continue;
      const std::optional<Action> heard = engine::heard_by(before_, *step, seat);
      if (heard != step->action)
        view["text"] = heard ? narrate({step->window, *heard}, engine::hidden_from(seat, *heard))
                             : "Nothing that this seat sees";
    }
    const Table& clock = step != nullptr ? before_.table : game.table;
    frames_.push_back({{"kind", kind},
                       {"turn", clock.turn},
                       {"phase", id_of(clock.phase)},
                       {"text", text},
                       {"fired", fired_},
                       {"views", views}});
    shown_ = game.table;
    fired_.clear();
    defaults_ = 0;
  }

  engine::Game before_;
  properties::Moment last_;
  Table shown_;
  std::map<Faction, Screen> screens_;
  std::set<std::string_view> fired_;
  int defaults_ = 0;
  Json frames_ = Json::array();
};

}  // namespace

Json playback_of(const properties::Fixture& fixture) {
  properties::Run run(fixture.script.setup);
  Recorder recorder(run.match().game(), fixture.script.until);
  run.observe(std::bind_front(&Recorder::see, &recorder));
  replay(run, fixture.script);
  return {{"title", fixture.title},
          {"setup", to_json(fixture.script.setup)},
          {"frames", recorder.finish(run.match())}};
}

Json playback_of(const properties::WrittenCase& written) {
  properties::Match match = start_of(written);
  Recorder recorder(match.game(), {1, written.position ? Phase::Setup : Phase::Storm});
  replay(written, match, {properties::Detail::NoSteps, std::bind_front(&Recorder::see, &recorder)});
  return {{"title", written.title},
          {"setup", to_json(written.setup)},
          {"frames", recorder.finish(match)}};
}

}  // namespace truthsayer::commands

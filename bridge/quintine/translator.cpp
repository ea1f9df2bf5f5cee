#include "bridge/quintine/translator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "bridge/quintine/draws.hpp"
#include "bridge/quintine/moves.hpp"
#include "bridge/quintine/position.hpp"

namespace truthsayer::bridge::quintine {
namespace {

using properties::EntryKind;
using properties::LogEntry;
using properties::Stamp;

// In the other phases they take the same moves in an order of their own, so the phase is compared
// as a whole.
constexpr Set<Phase> kMoveByMove{Phase::Bidding, Phase::Shipment, Phase::Battle};

// Their engine asks these of every seat that has a choice, and records the answer.
constexpr Set<Site> kAlwaysAsked{
    Site::Accompany,    Site::Intrusion, Site::Terror,      Site::Ambassador, Site::Ride,
    Site::PlaceWorm,    Site::Voice,     Site::Prescience,  Site::Traitor,    Site::KeepCards,
    Site::FaceDancer,   Site::Captive,   Site::Reinforce,   Site::Salvage,    Site::Substitute,
    Site::PlaceRevived, Site::Unsold,    Site::PlaceTerror, Site::Technology, Site::AfterPurchase};

constexpr Verbs kPaidFor{Verb::Bid, Verb::SilentBid, Verb::Ship, Verb::Plan, Verb::Bribe};

// Without these factions only a Nexus card gives the choice, and its holder need not be asked.
Set<Site> always_asked(const Setup& setup) {
  Set<Site> sites = kAlwaysAsked;
  if (!setup.seats.contains(Faction::Atreides)) sites.erase(Site::Prescience);
  if (!setup.seats.contains(Faction::Ixians)) sites.erase(Site::AfterPurchase);
  return sites;
}

bool waits_for_an_answer(const Save& save) {
  return save["decision"] || save["response"] || save["truthtrance"];
}

// One game, from a whole state to the next.
class Game {
 public:
  Game(const RecordedStep& start, std::string file, properties::LogSink& sink)
      : glossary_(start.game), save_(glossary_, start.game), file_(std::move(file)), sink_(sink) {}
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  void start(int step);
  void take(const RecordedStep& step);
  void end();

 private:
  Stamp stamp(int step) const { return {step, save_.turn(), save_.phase()}; }
  void begin(const Memory& memory);
  void take_up(int step);
  LogEntry entry_for(const RecordedStep& step, const Save& after) const;
  void state_position(int step);
  void unreadable(int step, const Untranslatable& what);

  Glossary glossary_;
  Save save_;
  std::string file_;
  properties::LogSink& sink_;
  Draws draws_;
  bool begun_ = false;
  std::vector<LogEntry> before_the_start_;
  Stamp last_move_;
  Stamp last_position_;
  bool moved_since_ = false;
};

void Game::begin(const Memory& memory) {
  sink_.begin({.source = "Quintine/Dune",
               .file = file_,
               .setup = glossary_.setup,
               .memory = memory,
               .unchecked = glossary_.unknown_modules,
               .always_asked = always_asked(glossary_.setup),
               .deck = {glossary_.surplus_cards, glossary_.spare_ids, glossary_.missing_cards}});
  begun_ = true;
}

void Game::start(int step) {
  const bool untouched =
      save_["setupStage"] == "prediction" ||
      (save_["setupStage"] == "traitors" && !glossary_.setup.seats.contains(Faction::BeneGesserit));
  if (!untouched) return take_up(step);
  begin({});
  sink_.entry({EntryKind::Chance, stamp(step), Draws::dealt_in(save_)});
}

// A test may stage any state. The rules can take a game up only where a phase begins.
void Game::take_up(int step) {
  if (!begins_a_phase(save_) || !glossary_.unknown_modules.empty()) return;
  try {
    const properties::StatedPosition position = position_in(save_);
    begin(memory_in(save_));
    sink_.position(step, position);
    last_position_ = stamp(step);
  } catch (const Untranslatable&) {
    return;
  }
}

LogEntry Game::entry_for(const RecordedStep& step, const Save& after) const {
  const bool refused = step.kind == Recorded::Refused;
  LogEntry entry{.kind = refused ? EntryKind::Refused : EntryKind::Played,
                 .stamp = stamp(step.step),
                 .name = "an action that the recording does not spell out",
                 .note = step.refusal};
  if (!step.action)
    return {.kind = EntryKind::Untranslated, .stamp = entry.stamp, .name = entry.name};
  try {
    const Move move{save_, refused ? save_ : after, save_.seat(step.seat),
                    Value(step.action->json())};
    entry.name = name_of(move);
    Told told = tell(move);
    entry.deeds = std::move(told.deeds);
    // They may go on to the next phase while a response is still open.
    if (!refused && move["mode"] == "cancel") entry.stamp.phase = Phase::None;
    if (refused && save_["phaseOpening"])
      throw Untranslatable("refused before every seat was ready");
    if (refused && is_held_up(save_)) throw Untranslatable("refused while the game is held up");
    const bool pays = std::ranges::any_of(
        entry.deeds, [](const Deed& deed) { return kPaidFor.contains(deed.action.verb); });
    if (refused && pays && save_["aid"][step.seat]["amount"].number() > 0)
      throw Untranslatable("refused while its own pledge is held apart");
    entry.moves = refused ? std::min(1, told.moves) : told.moves;
  } catch (const Untranslatable& why) {
    entry.name = fmt::format("{} ({})", entry.name, why.what());
    entry.kind = refused ? EntryKind::Refused : EntryKind::Untranslated;
    entry.deeds.clear();
  }
  // It may have been refused for the question that waits, which the rules need not have.
  if (refused && waits_for_an_answer(save_)) {
    for (Deed& deed : entry.deeds) deed.at.site = Site::None;
  }
  return entry;
}

void Game::state_position(int step) {
  const Stamp now = stamp(step);
  const auto is_now = [&](const Stamp& then) {
    return then.turn == now.turn && then.phase == now.phase;
  };
  const bool over = save_["status"] == "finished";
  const bool due = kMoveByMove.contains(now.phase) ? moved_since_ || !is_now(last_position_)
                                                   : !is_now(last_position_) && !is_now(last_move_);
  if (!over && !(due && is_at_rest(save_))) return;
  sink_.position(step, position_in(save_));
  last_position_ = now;
  moved_since_ = false;
}

void Game::unreadable(int step, const Untranslatable& what) {
  sink_.entry(
      {.kind = EntryKind::Untranslated, .stamp = {.step = step}, .moves = 0, .name = what.what()});
}

void Game::take(const RecordedStep& step) {
  const Save after(glossary_, step.game);
  if (step.kind != Recorded::Automatic) {
    LogEntry entry = entry_for(step, after);
    if (entry.kind != EntryKind::Refused && entry.moves > 0) last_move_ = stamp(step.step);
    if (!begun_ && entry.moves > 0) before_the_start_.push_back(entry);
    if (begun_ && (entry.moves > 0 || (entry.kind == EntryKind::Played && !entry.deeds.empty())))
      sink_.entry(entry);
  }
  if (step.kind == Recorded::Refused) return;
  const Save before = std::exchange(save_, after);
  if (!begun_) return take_up(step.step);
  moved_since_ = true;
  try {
    if (std::vector<Deed> drawn = draws_.between(before, save_); !drawn.empty())
      sink_.entry({EntryKind::Chance, stamp(step.step), std::move(drawn)});
    state_position(step.step);
  } catch (const Untranslatable& what) {
    unreadable(step.step, what);
  }
}

void Game::end() {
  if (!begun_ && before_the_start_.empty()) return;
  if (!begun_) begin({});
  for (const LogEntry& entry : before_the_start_) {
    sink_.entry(
        {.kind = EntryKind::Untranslated,
         .stamp = entry.stamp,
         .moves = entry.moves,
         .name = "a move of a staged game, before a phase at whose start it can be taken up"});
  }
  sink_.end();
}

}  // namespace

void translate(RecordingReader& recording, const std::string& file, properties::LogSink& sink,
               const std::atomic<bool>* stop) {
  std::optional<Game> game;
  const auto end_game = [&] {
    if (game) game->end();
    game.reset();
  };
  try {
    for (std::optional<RecordedStep> step;
         (stop == nullptr || !*stop) && (step = recording.next());) {
      // A lobby has no game in it yet.
      const bool in_lobby = Value(step->game.json())["status"] == "lobby";
      if (step->kind == Recorded::Staged || in_lobby) end_game();
      if (in_lobby) continue;
      try {
        game ? game->take(*step) : game.emplace(*step, file, sink).start(step->step);
      } catch (const Untranslatable& what) {
        step->game.fail(fmt::format("the game has {}", what.what()));
      }
    }
  } catch (const InputError&) {
    end_game();
    throw;
  }
  end_game();
}

}  // namespace truthsayer::bridge::quintine

#include "properties/referee/privacy.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/core/save.hpp"
#include "formats/records.hpp"
#include "properties/referee/redeal.hpp"

namespace truthsayer::properties {
namespace {

std::string contrasted(const Json& left, const Json& right, std::string_view one,
                       std::string_view other) {
  std::string text;
  for (const Difference& d : differences(left, right))
    text += fmt::format("\n{}: {} {:.300}, {} {:.300}", d.path, one, d.left, other, d.right);
  return text;
}

std::string_view reply_to(const engine::Game& game, const Action& action) {
  const engine::Refusal refusal = engine::refusal(game, action);
  return refusal == engine::kAllowed ? "allowed" : refusal;
}

Json entry_to_json(const std::optional<Action>& heard) {
  return heard ? to_json(*heard) : Json("nothing");
}

// The engine's view with every part that the model rules on taken from the model.
engine::View as_the_rules_have_it(engine::View view, const model::State& referee,
                                  const model::Onlooker& viewer) {
  const model::RightfulView rightful = model::rightful_view(viewer);
  view.window = viewer.window;
  view.table = rightful.table;
  view.counts = {rightful.hand_sizes,    rightful.nexus_holders, rightful.nexus_deck,
                 rightful.nexus_discard, rightful.row,           rightful.cache};
  const Battle& battle = viewer.table.battle;
  const bool fighting = battle.place != Place::None;
  view.attacker = fighting ? model::public_profile(referee, battle.attacker) : ArmyProfile{};
  view.defender = fighting ? model::public_profile(referee, battle.defender) : ArmyProfile{};
  view.declared.clear();
  for (const Step& step : referee.declared) view.declared.push_back(*viewer.hears(step));
  // The outcomes of chance are offers too, and would give a deck away.
  if (viewer.seat == Faction::None || !waits_for_seats(viewer.window.site)) view.offers.clear();
  return view;
}

}  // namespace

Leak leak_between(const engine::View& one, const engine::View& other) {
  if (one == other) return std::nullopt;
  return "its view depends on what it may not know" +
         contrasted(engine::to_json(one), engine::to_json(other), "one game gives", "another");
}

Leak leak_in_reply(const engine::Game& one, const engine::Game& other, const Action& action) {
  const std::string_view first = reply_to(one, action);
  const std::string_view second = reply_to(other, action);
  if (first == second) return std::nullopt;
  return fmt::format(
      "the reply to it depends on what it may not know: '{}' in one game, '{}' in another", first,
      second);
}

Look::Look(const Match& match, Faction viewer, int shuffle)
    : match_(match), viewer_(viewer), redealt_(match.game()) {
  const model::Onlooker onlooker{match.referee().table(), match.window(), viewer};
  Dice dice(static_cast<std::uint64_t>(shuffle));
  redeal(redealt_, onlooker, {}, dice);
  scrambled_ = redealt_;
  scramble(scrambled_, onlooker, dice);
}

Leak Look::at_view() {
  const engine::View view = engine::view_of(match_.game(), viewer_);
  const engine::View rightful = as_the_rules_have_it(
      view, match_.referee(), {match_.referee().table(), match_.window(), viewer_, &clauses_});
  if (view != rightful) {
    return "its view is not what it may know" + contrasted(engine::to_json(view),
                                                           engine::to_json(rightful),
                                                           "the engine shows", "the rules");
  }
  const Leak leak = leak_between(view, engine::view_of(redealt_, viewer_));
  return leak ? leak : leak_between(view, engine::view_of(scrambled_, viewer_));
}

Leak Look::at_action(const Action& action) const {
  const Step step{match_.window(), action};
  const std::optional<Action> heard = engine::heard_by(match_.game(), step, viewer_);
  const std::optional<Action> rightful = model::may_hear(match_.referee(), step, viewer_);
  if (heard != rightful) {
    return fmt::format(
        "its log entry at {} is not what it may hear{}", id_of(step.window.site),
        contrasted(entry_to_json(heard), entry_to_json(rightful), "the engine gives", "the rules"));
  }
  if (viewer_ == Faction::None || action.seat != viewer_) return std::nullopt;
  const Leak leak = leak_in_reply(match_.game(), redealt_, action);
  return leak ? leak : leak_in_reply(match_.game(), scrambled_, action);
}

void report(Match& match, const Leak& leak, Faction viewer, const Step& step) {
  if (!leak) return;
  match.fail(Invariant::Privacy, "setup.secrets", viewer,
             viewer == Faction::None ? "for a spectator, " + *leak : *leak, step);
}

}  // namespace truthsayer::properties

// Commands by the Bene Gesserit, or by the holder of their Secret Ally.
#include "model/battle/voice.hpp"

#include "model/battle/preparation_rules.hpp"
#include "model/battle/sides.hpp"
#include "model/homeworlds/occupation.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {
namespace {

const Clause kVoiceNames{"battle.voice.names", Status::Provisional, Source::Faq,
                         "The Voice can name the Lasgun, a special weapon or defense, "
                         "Reinforcements, or Harass and Withdraw."};

constexpr Cards kNameable = kSpecialWeapons | kSpecialDefenses |
                            Cards{Card::Lasgun, Card::Reinforcements, Card::HarassAndWithdraw};

Objection well_spoken(const Action& command) {
  if (command.option == Option::NamedCard) {
    return kNameable.contains(command.card) ? Objection{}
                                            : Objection{kVoiceNames, "that card cannot be named"};
  }
  if (kVoicedKinds.contains(command.option) && command.card == Card::None) return {};
  return {kBattleVoice, "the Voice names one kind of card, or one special card"};
}

Faction listener_of(const Table& table, Faction speaker) {
  return side_against(table, planner_served_by(table, speaker)).faction;
}

VoiceReach<Plain> reach_of(const State& state, Faction speaker, Power power) {
  const Table& table = state.table();
  return {.power = power,
          .occupied = occupier_of(table, World::WallachIx) != Faction::None,
          .target_sides_with_occupier =
              sides_with_occupier(table, listener_of(table, speaker), World::WallachIx),
          .cancelled = cancelled_by_karama(state, power),
          .betrayed = betrayed(state, power)};
}

Objection may_command(const State& state, const Window& /*window*/, const Action& action) {
  if (action.seat != Faction::BeneGesserit) {
    if (const Objection objection = panel_eligible(state, action, Power::BeneGesseritSecretAlly)) {
      return objection;
    }
  } else if (action.power != Power::BeneGesseritVoice) {
    return {kVoicePower, "the Bene Gesserit speak by their own advantage"};
  }
  if (const Objection objection = well_spoken(action)) return objection;
  return unless_allowed(state, kVoiceReach, reach_of(state, action.seat, action.power),
                        "the Voice does not reach that seat");
}

void declare_command(State& state, const Window& /*window*/, const Action& action) {
  is_panel(action.power) ? play_panel(state, action.seat, action.power)
                         : owe_karama_and_betrayal(state, action.seat, action.power);
}

void give_command(State& state, const Window& /*window*/, const Action& action) {
  const VoiceReach<Plain> reach = reach_of(state, action.seat, action.power);
  if (!state.ask(kVoiceReach, reach).allowed) return;
  state.enact(kVoiceReach, reach);
  state.fire(action.option == Option::NamedCard ? kVoiceNames : kBattleVoice);
  mark_side(state, listener_of(state.table(), action.seat)).voice = {action.option, action.card,
                                                                     action.verb == Verb::Forbid};
}

void stay_silent(State& state, const Window& /*window*/, Faction speaker) {
  if (reach_of(state, speaker, Power::BeneGesseritVoice).target_sides_with_occupier) {
    state.fire(kWallachOccupied);
  }
}

VoicedCard<Plain> voiced(const Command& command, Card card, bool as_defense) {
  return {
      .kind = command.kind, .card = card, .named = card == command.card, .as_defense = as_defense};
}

Demand demand_by(const State& state, const Side& side, bool VoicedCard<Plain>::*counts) {
  if (side.voice.kind == Option::None) return {};
  const auto in_slot = [&](bool as_defense) {
    return state.table()[side.faction].hand.where([&](Card card) {
      return state.ask(kVoicedCard, voiced(side.voice, card, as_defense)).*counts;
    });
  };
  return {in_slot(false), in_slot(true), not side.voice.forbidden};
}

constexpr VerbContract kCommand{
    .eligible = may_command, .outcome = declare_command, .resolve = give_command};
const VerbEntry kVoiceVerb{Verb::Voice, kCommand};
const VerbEntry kForbidVerb{Verb::Forbid, kCommand};
const SiteEntry kVoiceSite{Site::Voice, {.passed = stay_silent}};

}  // namespace

Demand demand_of_voice(const State& state, const Side& side) {
  return demand_by(state, side, &VoicedCard<Plain>::meant);
}

Demand compulsion_of_voice(const State& state, const Side& side) {
  return demand_by(state, side,
                   side.voice.forbidden ? &VoicedCard<Plain>::meant : &VoicedCard<Plain>::compels);
}

void fire_voiced_cards(State& state, const Side& side) {
  if (side.voice.kind == Option::None) return;
  for (const Card card : state.table()[side.faction].hand) {
    for (const bool as_defense : {false, true}) {
      const Card played = as_defense ? side.plan.defense : side.plan.weapon;
      if ((card == played) != side.voice.forbidden)
        state.enact(kVoicedCard, voiced(side.voice, card, as_defense));
    }
  }
}

}  // namespace truthsayer::model

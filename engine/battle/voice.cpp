// The Voice, used by the Bene Gesserit or through their Secret Ally panel.
#include "engine/battle/fight.hpp"
#include "engine/homeworlds/occupation.hpp"
#include "engine/turn/attempts.hpp"

namespace truthsayer::engine {
namespace {

constexpr Options kKinds{Option::ProjectileWeapon, Option::PoisonWeapon, Option::Shield,
                         Option::Snooper,          Option::Worthless,    Option::CheapHero};
constexpr Cards kNameable = kSpecialWeapons | kSpecialDefenses |
                            Cards{Card::Lasgun, Card::Reinforcements, Card::HarassAndWithdraw};

Faction listener_of(const Table& table, Faction speaker) {
  return foe_of(table, planner_for(table, speaker));
}

Refusal refuse_speaker(const Table& table, const Action& action) {
  if (occupies_or_allied(table, listener_of(table, action.seat), World::WallachIx)) {
    return "the occupier of Wallach IX and its ally do not heed the Voice";
  }
  return refuse_own_or_borrowed(table, action, Faction::BeneGesserit, Power::BeneGesseritVoice);
}

Refusal refuse_command(const Game& game, const Window& /*window*/, const Action& action) {
  if (const Refusal why = refuse_speaker(game.table, action)) return why;
  const bool proper = action.option == Option::NamedCard
                          ? kNameable.contains(action.card)
                          : kKinds.contains(action.option) && action.card == Card::None;
  return proper ? kAllowed : "the Voice names a kind of card, or one special card";
}

void offer_commands(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.fixed.power =
      own_or_borrowed(offer.fixed.seat, Faction::BeneGesserit, Power::BeneGesseritVoice);
  if (refuse_speaker(game.table, offer.fixed) != kAllowed) return;
  offer.options = kKinds;
  offers.push_back(offer);
  offer.options = {Option::NamedCard};
  offer.cards = kNameable;
  offers.push_back(offer);
}

void give_command(Game& game, const Window& /*window*/, const Action& action) {
  if (cancelled(game, action.power)) return;
  side_of(game.table, listener_of(game.table, action.seat)).voice = {
      .kind = action.option, .card = action.card, .forbidden = action.verb == Verb::Forbid};
}

constexpr VerbRules kCommand{refuse_command, offer_commands, declare_own_or_borrowed, give_command};
const VerbEntry kVoice(Verb::Voice, kCommand);
const VerbEntry kForbid(Verb::Forbid, kCommand);

}  // namespace

void schedule_voice(Game& game) {
  open_for_owner_or_holders(game, Site::Voice, Faction::BeneGesserit);
}

}  // namespace truthsayer::engine

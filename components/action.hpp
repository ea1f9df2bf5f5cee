// One step of a game is a window and the action that answers it.
#pragma once

#include "components/cards.hpp"
#include "components/containers.hpp"
#include "components/leaders.hpp"
#include "components/options.hpp"
#include "components/powers.hpp"
#include "components/spice_cards.hpp"
#include "components/tokens.hpp"
#include "components/verbs.hpp"

namespace truthsayer {

struct Window {
  Site site = Site::None;
  Faction subject = Faction::None;  // Whom it is about; nobody for a window of the whole table.
  Power power = Power::None;
  Place place = Place::None;
  Territory territory = Territory::None;
  Factions waiting;  // Empty for chance and procedures.
  TS_RECORD(Window, site, subject, power, place, territory, waiting)
};

// Counters, and where they are before the action.
struct Detachment {
  Place from = Place::None;
  Forces forces;
  TS_RECORD(Detachment, from, forces)
};

// No territory has more than five sectors. Sources are distinct, and none is empty.
using Troops = List<Detachment, 5>;
using Route = List<Place, 12>;

constexpr Forces total_of(const Troops& troops) {
  Forces total;
  for (const Detachment& part : troops) total += part.forces;
  return total;
}

// A verb uses the fields that its phrase in verbs.hpp names; the others stay empty.
struct Action {
  Verb verb = Verb::Pass;
  Faction seat = Faction::None;  // Nobody for chance and procedures.
  Faction target = Faction::None;
  Power power = Power::None;
  Option option = Option::None;
  Territory territory = Territory::None;
  Place place = Place::None;
  Card card = Card::None;
  Card karama = Card::None;  // The card played as Karama.
  Card weapon = Card::None;
  Card defense = Card::None;
  Leader leader = Leader::None;
  Faction nexus = Faction::None;
  Faction ambassador = Faction::None;
  NoField token = NoField::None;
  NoField shown_token = NoField::None;
  Terror terror = Terror::None;
  Tech tech = Tech::None;
  SpiceCard spice_card = SpiceCard::None;
  Troops troops;
  Route route;
  Cards cards;
  Territories territories;
  int amount = 0;
  int dial = 0;  // In halves of a strength point.
  int support = 0;
  int aid = 0;  // What the payer asks of its ally's pledge, before its own spice.
  int turn = 0;
  TS_RECORD(Action, verb, seat, target, power, option, territory, place, card, karama, weapon,
            defense, leader, nexus, ambassador, token, shown_token, terror, tech, spice_card,
            troops, route, cards, territories, amount, dial, support, aid, turn)
};

struct Step {
  Window window;
  Action action;
  TS_RECORD(Step, window, action)
};

// Whom the window still waits for once this action has answered it.
inline Factions waiting_after(const Window& window, const Action& action) {
  const Sequel sequel = info_of(action.verb).sequel;
  if (sequel == Sequel::Closes) return {};
  return sequel == Sequel::Ends ? window.waiting.without(action.seat) : window.waiting;
}

// The members of Action, in their order.
enum class ActionField : std::uint8_t {
  Verb,
  Seat,
  Target,
  Power,
  Option,
  Territory,
  Place,
  Card,
  Karama,
  Weapon,
  Defense,
  Leader,
  Nexus,
  Ambassador,
  Token,
  ShownToken,
  Terror,
  Tech,
  SpiceCard,
  TroopList,
  RouteList,
  CardSet,
  TerritorySet,
  Amount,
  Dial,
  Support,
  Aid,
  Turn
};

// Those that a seat's verb takes, apart from the verb and the seat.
std::span<const ActionField> fields_of(Verb verb);

// Why an action cannot be a sentence at this window, whatever the game's state: the wrong kind of
// verb, a field that the verb does not have, a negative count. Null if it is well formed.
const char* malformed(const Window& window, const Action& action);

}  // namespace truthsayer

#include "properties/generation/near_miss.hpp"

#include "components/piles.hpp"
#include "properties/generation/sampling.hpp"

namespace truthsayer::properties {
namespace {

template <Id E>
E any_or_none(const Set<E>& likely, Dice& dice) {
  return dice.among(dice.percent(85) ? likely.with(E::None) : Set<E>::all());
}

Place any_place(const Table& table, Dice& dice) {
  const Place held = dice.among(places_held(table, dice.among(table.seated)));
  if (dice.percent(40)) return held;
  return dice.among(dice.percent(50) && is_printed_location(held) ? neighbours_of(held)
                                                                  : Places::all());
}

// Counters that the seat really has, in one territory or place.
Troops own_troops(const Table& table, Faction seat, Place hint, Dice& dice) {
  const Places held = places_held(table, seat);
  const Place source = held.contains(hint) && dice.percent(70) ? hint : dice.among(held);
  Troops available;
  for (const Place place : held& locations_of(territory_of(source)).with(source))
    available.push_back({place, table[seat].forces[place]});
  const int count = dice.between(1, dice.percent(60) ? 4 : kCountersPerFaction);
  return sample_troops(sometimes_one_kind(available, 1, dice), count, dice);
}

void nudge_troops(Action& action, const Table& table, Dice& dice) {
  if (action.troops.empty() || dice.percent(35)) {
    action.troops =
        own_troops(table, action.seat,
                   action.troops.empty() ? Place::Tanks : action.troops.front().from, dice);
    return;
  }
  const std::size_t index = dice.index(action.troops.size());
  Forces& forces = action.troops[index].forces;
  constexpr std::array<Forces, 6> kNudges{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}, {-1, 1}}};
  forces += kNudges.at(dice.index(kNudges.size()));
  if (forces.empty()) action.troops.take(index);
}

Power any_power(const Table& table, const Action& action, Dice& dice) {
  const Faction held = table[action.seat].nexus.first();
  if (held != Faction::None && dice.percent(60))
    return power_of(held, dice.among(Set<Panel>::all()));
  return dice.percent(50) ? Power::None : dice.among(Powers::all());
}

void nudge_route(Route& route, const Table& table, Dice& dice) {
  if (route.full() || (!route.empty() && dice.percent(40))) {
    route.pop_back();
  } else {
    route.push_back(dice.among(neighbours_of(route.empty() ? table.hms_pointer : route.back())));
  }
}

void change_field(ActionField field, Action& action, const Table& table, Dice& dice) {
  const Player& player = table[action.seat];
  const int nudge = dice.percent(50) ? 1 : -1;
  switch (field) {
    case ActionField::Target:
      action.target = any_or_none(table.seated, dice);
      break;
    case ActionField::Power:
      action.power = any_power(table, action, dice);
      break;
    case ActionField::Option:
      action.option = any_or_none(Options::all(), dice);
      break;
    case ActionField::Territory:
      action.territory = territory_of(any_place(table, dice));
      break;
    case ActionField::Place:
      action.place = any_place(table, dice);
      break;
    case ActionField::Card:
      action.card = any_or_none(player.hand, dice);
      break;
    case ActionField::Karama:
      action.karama = any_or_none(player.hand, dice);
      break;
    case ActionField::Weapon:
      action.weapon = any_or_none(player.hand, dice);
      break;
    case ActionField::Defense:
      action.defense = any_or_none(player.hand, dice);
      break;
    case ActionField::Leader:
      action.leader = any_or_none(
          dice.percent(50) ? player.leaders : player.traitors | table.leaders.tanks, dice);
      break;
    case ActionField::Nexus:
      action.nexus = any_or_none(player.nexus, dice);
      break;
    case ActionField::Ambassador:
      action.ambassador = dice.among(Factions::all());
      break;
    case ActionField::Token:
      action.token = any_or_none(NoFields::all(), dice);
      break;
    case ActionField::ShownToken:
      action.shown_token = any_or_none(NoFields::all(), dice);
      break;
    case ActionField::Terror:
      action.terror = dice.among(Terrors::all());
      break;
    case ActionField::Tech:
      action.tech = dice.among(Techs::all());
      break;
    case ActionField::TroopList:
      nudge_troops(action, table, dice);
      break;
    case ActionField::RouteList:
      nudge_route(action.route, table, dice);
      break;
    case ActionField::CardSet:
      action.cards = dice.part_of(player.hand);
      break;
    case ActionField::TerritorySet:
      action.territories = dice.part_of(table.advisors.with(dice.among(kPrintedStrongholds)));
      break;
    case ActionField::Amount:
      action.amount += nudge;
      break;
    case ActionField::Dial:
      action.dial += nudge * dice.between(1, 2);
      break;
    case ActionField::Aid:
      action.aid += nudge;
      break;
    case ActionField::Support:
      action.support += nudge;
      break;
    case ActionField::Turn:
      action.turn += nudge;
      break;
    default:
      action.seat = dice.among(table.seated);
  }
}

// From nothing, for a verb that the engine may never have offered.
Action invent(Verb verb, Faction seat, const Table& table, Dice& dice) {
  Action action{.verb = verb, .seat = seat};
  const std::span<const ActionField> fields = fields_of(verb);
  for (const ActionField field : fields) {
    if (dice.percent(fields.size() > 3 ? 50 : 90)) change_field(field, action, table, dice);
  }
  for (int* number : {&action.amount, &action.dial, &action.support, &action.aid})
    *number = *number == 0 ? 0 : dice.between(1, 3);
  return action;
}

// The seat that could most likely take this action: the one that holds its card.
Faction likely_seat(const Action& action, const Table& table, const Window& window, Dice& dice) {
  const Factions holders = table.seated.where([&](Faction seat) {
    return table[seat].hand.meets({action.card, action.karama}) ||
           (is_panel(action.power) && table[seat].nexus.contains(card_with(action.power)));
  });
  if (!holders.empty() && dice.percent(75)) return dice.among(holders);
  if (table.seats(action.seat) && dice.percent(60)) return action.seat;
  return dice.among(dice.percent(80) ? window.waiting : table.seated);
}

}  // namespace

Places places_held(const Table& table, Faction seat) { return places_with_counters(table[seat]); }

Action mutate(Action action, const Table& table, Dice& dice) {
  constexpr int kTries = 4;
  const std::span<const ActionField> fields = fields_of(action.verb);
  for (int tries = 0; tries < kTries; ++tries) {
    Action changed = action;
    const bool seat = fields.empty() || dice.one_in(10);
    change_field(seat ? ActionField::Seat : fields[dice.index(fields.size())], changed, table,
                 dice);
    if (changed != action) return changed;
  }
  return action;
}

Action mutate_chance(Action outcome, Dice& dice) {
  for_each_choice(engine::Offer{}, outcome, [&]<class T>(const auto& /*choices*/, T& field) {
    if constexpr (Id<T>) {
      if (field != T::None) field = dice.among(Set<T>::all());
    } else if (field != 0) {
      field = dice.below(2 * field + 2);
    }
  });
  return outcome;
}

Action Echoes::recall(const Table& table, const Window& window, Dice& dice) const {
  const Verbs& all = verbs_at(window.site);
  const Verbs own = all - verbs_at(Site::None);
  const Verb verb = dice.among(!own.empty() && dice.percent(50) ? own : all);
  return adapt(verb, likely_seat(latest_[verb], table, window, dice), table, dice);
}

Action Echoes::adapt(Verb verb, Faction seat, const Table& table, Dice& dice) const {
  Action action = latest_[verb];
  action.verb = verb == Verb::None ? Verb::Pass : verb;
  action.seat = seat;
  if (dice.percent(latest_[verb].verb == verb ? 20 : 80))
    return invent(action.verb, seat, table, dice);
  const Cards hand = table[seat].hand;
  if (action.karama != Card::None && hand.meets(kKaramas))
    action.karama = (hand & kKaramas).first();
  if (!action.troops.empty() && dice.percent(70))
    action.troops = own_troops(table, seat, action.troops.front().from, dice);
  while (dice.percent(30)) action = mutate(action, table, dice);
  return action;
}

Verbs Echoes::within_reach(const Table& table, Faction seat, Dice& dice) const {
  const Player& player = table[seat];
  Verbs with_card;
  Verbs own;
  for (const Verb verb : verbs_at(Site::None)) {
    const Action& echo = latest_[verb];
    const bool needs_karama = echo.karama != Card::None;
    if (is_panel(echo.power) ? player.nexus.contains(card_with(echo.power))
                             : player.hand.contains(echo.card))
      with_card.insert(verb);
    if (echo.seat == seat && (!needs_karama || player.hand.meets(kKaramas))) own.insert(verb);
  }
  return own.empty() || dice.percent(75) ? with_card : with_card.with(dice.among(own));
}

}  // namespace truthsayer::properties

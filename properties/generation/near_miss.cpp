#include "properties/generation/near_miss.hpp"

#include "properties/generation/sampling.hpp"

namespace truthsayer::properties {
namespace {

template <Id E>
E any_or_none(const Set<E>& likely, Dice& dice) {
  return dice.among(dice.percent(85) ? likely.with(E::None) : Set<E>::all());
}

Places places_held(const Table& table, Faction seat) {
  return Places::all().where([&](Place place) { return !table[seat].forces[place].empty(); });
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
  return sample_troops(available, dice.between(1, dice.percent(60) ? 4 : kCountersPerFaction),
                       dice);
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

void change_piece(Action& action, const Table& table, Dice& dice) {
  const Player& player = table[action.seat];
  switch (dice.below(11)) {
    case 0:
      action.card = any_or_none(player.hand, dice);
      break;
    case 1:
      action.karama = any_or_none(player.hand, dice);
      break;
    case 2:
      action.weapon = any_or_none(player.hand, dice);
      break;
    case 3:
      action.defense = any_or_none(player.hand, dice);
      break;
    case 4:
      action.cards = dice.part_of(player.hand);
      break;
    case 5:
      action.leader = any_or_none(
          dice.percent(50) ? player.leaders : player.traitors | table.leaders.tanks, dice);
      break;
    case 6:
      action.nexus = any_or_none(player.nexus, dice);
      break;
    case 7:
      action.ambassador = dice.among(Factions::all());
      break;
    case 8:
      (dice.percent(70) ? action.token : action.shown_token) = any_or_none(NoFields::all(), dice);
      break;
    case 9:
      action.terror = dice.among(Terrors::all());
      break;
    default:
      action.tech = dice.among(Techs::all());
  }
}

void change_field(Action& action, const Table& table, Dice& dice) {
  const int nudge = dice.percent(50) ? 1 : -1;
  switch (dice.below(20)) {
    case 0:
      action.seat = dice.among(table.seated);
      break;
    case 1:
      action.target = any_or_none(table.seated, dice);
      break;
    case 2:
      action.power = any_power(table, action, dice);
      break;
    case 3:
      action.option = any_or_none(Options::all(), dice);
      break;
    case 4:
      action.territory = territory_of(any_place(table, dice));
      break;
    case 5:
      action.territories = dice.part_of(table.advisors.with(dice.among(kPrintedStrongholds)));
      break;
    case 6:
      action.place = any_place(table, dice);
      break;
    case 7:
      nudge_troops(action, table, dice);
      break;
    case 8:
      action.amount += nudge;
      break;
    case 9:
      action.dial += nudge * dice.between(1, 2);
      break;
    case 10:
      action.support += nudge;
      break;
    case 11:
      action.turn += nudge;
      break;
    case 12:
      if (!action.route.full())
        action.route.push_back(dice.among(
            neighbours_of(action.route.empty() ? table.hms_pointer : action.route.back())));
      break;
    default:
      change_piece(action, table, dice);
  }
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

Action mutate(Action action, const Table& table, Dice& dice) {
  constexpr int kTries = 40;  // Most changes hit a field that the verb does not have.
  for (int tries = 0; tries < kTries; ++tries) {
    Action changed = action;
    change_field(changed, table, dice);
    changed = with_own_fields(changed);
    if (changed != action && (changed.seat == action.seat || dice.percent(25))) return changed;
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
  Action action = latest_[verb];
  action.verb = verb == Verb::None ? Verb::Pass : verb;
  action.seat = likely_seat(action, table, window, dice);
  if (!action.troops.empty() && dice.percent(70))
    action.troops = own_troops(table, action.seat, action.troops.front().from, dice);
  while (dice.percent(40)) action = mutate(action, table, dice);
  return action;
}

}  // namespace truthsayer::properties

// The Storm phase: dials and cards, the storm's damage, and what follows the first storm.
#include "engine/turn/storm.hpp"

#include "engine/battle/battle.hpp"
#include "engine/movement/ambassadors.hpp"
#include "engine/movement/hms.hpp"
#include "engine/movement/no_field.hpp"
#include "engine/movement/paths.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr Range kFirstDial{0, 20};
constexpr Range kLaterDial{1, 3};
constexpr Range kStormCards{1, 6};
constexpr Range kWeatherControl{0, 10};

constexpr bool lies_in(Range range, int number) {
  return number >= range.least && number <= range.most;
}

// ---- The distance

Range dial_range(const Table& table) { return table.turn == 1 ? kFirstDial : kLaterDial; }

void reveal_storm(Game& game, const Window& /*window*/, const Action& /*action*/) {
  Table& table = game.table;
  table.storm_distance = table.storm_card;
  for (const Faction seat : table.seated) table.storm_distance += table.dials[seat];
  table.storm_card = 0;
  table.dials = {};
}

const SiteEntry kDialing{
    Site::DialStorm, {.must = [](const Game& game, const Window&, Faction seat) -> Action {
      return {.verb = Verb::DialStorm, .seat = seat, .amount = dial_range(game.table).least};
    }}};

const VerbEntry kDialStorm{
    Verb::DialStorm,
    {.refuse = [](const Game& game, const Window&, const Action& action) -> Refusal {
       const bool on_wheel = lies_in(dial_range(game.table), action.amount);
       return on_wheel ? kAllowed : "dial 0 to 20 for the first storm, and 1 to 3 for a later one";
     },
     .offer =
         [](const Game& game, const Window&, Offer& offer, Offers& offers) {
           offer.amount = dial_range(game.table);
           offers.push_back(offer);
         },
     .apply = [](Game& game, const Window&,
                 const Action& action) { game.table.dials[action.seat] = action.amount; }}};

const SiteEntry kRevealStorm{Site::RevealStorm, {.run = reveal_storm}};

// ---- Cards played before the storm moves

Refusal refuse_weather(const Game& game, const Window& /*window*/, const Action& action) {
  if (!lies_in(kWeatherControl, action.amount)) return "Weather Control moves the storm 0 to 10";
  return refuse_card(game, action.seat, action.card, {Card::WeatherControl});
}

void offer_weather(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.fixed.card = Card::WeatherControl;
  offer.amount = kWeatherControl;
  if (game.table[offer.fixed.seat].hand.contains(Card::WeatherControl)) offers.push_back(offer);
}

void control_weather(Game& game, const Window& /*window*/, const Action& action) {
  discard(game, action.seat, action.card);
  game.table.storm_distance = action.amount;
}

bool reaches_shield_wall(const Table& table, Faction seat) {
  const Obstacles storm{.storm = table.storm, .hms_pointer = table.hms_pointer};
  for (const Place place : locations_held(table, seat)) {
    if (are_advisors(table, seat, territory_of(place))) continue;
    if (reach(storm, place, 1).with(place).meets(locations_of(Territory::ShieldWall))) return true;
  }
  return false;
}

Refusal refuse_atomics(const Game& game, const Window& /*window*/, const Action& action) {
  if (const Refusal why = refuse_card(game, action.seat, action.card, {Card::FamilyAtomics}))
    return why;
  return reaches_shield_wall(game.table, action.seat)
             ? kAllowed
             : "you need a fighter on the Shield Wall, or beside it with no storm between";
}

void offer_atomics(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.card = Card::FamilyAtomics;
  if (refuse_atomics(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

void blast_shield_wall(Game& game, const Window& /*window*/, const Action& action) {
  Table& table = game.table;
  table[action.seat].hand.erase(action.card);
  table.treachery.removed.insert(action.card);
  table.shield_wall_down = true;
  for (const Faction seat : table.seated)
    destroy_forces(table, seat, locations_of(Territory::ShieldWall));
}

Refusal refuse_cloak(const Game& game, const Window& /*window*/, const Action& action) {
  if (const Refusal why = refuse_worthless(game, action, Card::JubbaCloak)) return why;
  return count_in(game.table, action.seat, action.territory) > 0 ? kAllowed
                                                                 : "you have no forces there";
}

void offer_cloak(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  if (offer.fixed.seat != Faction::Choam) return;
  offer.territories = territories_held(game.table, Faction::Choam);
  if (!offer.territories.empty()) offer_worthless(game, Card::JubbaCloak, offer, offers);
}

void spread_cloak(Game& game, const Window& /*window*/, const Action& action) {
  if (resolve_worthless(game, action)) game.turn.storm.cloaked.insert(action.territory);
}

const VerbEntry kControlWeather{
    Verb::WeatherControl,
    {.refuse = refuse_weather, .offer = offer_weather, .apply = control_weather}};
const VerbEntry kFamilyAtomics{
    Verb::FamilyAtomics,
    {.refuse = refuse_atomics, .offer = offer_atomics, .apply = blast_shield_wall}};
const VerbEntry kJubbaCloak{Verb::JubbaCloak,
                            {.refuse = refuse_cloak,
                             .offer = offer_cloak,
                             .apply = declare_worthless,
                             .resolve = spread_cloak}};

// ---- Damage

Places unprotected(const Table& table, Places places) {
  return places.where([&](Place place) {
    const Shelter shelter = print_of(territory_of(place)).shelter;
    return shelter == Shelter::Exposed ||
           (shelter == Shelter::BehindShieldWall && table.shield_wall_down);
  });
}

Places fremen_among(const Table& table, Places places) {
  return places.where([&](Place place) { return !table[Faction::Fremen].forces[place].empty(); });
}

void warn_fremen(Game& game, const Window& /*about*/) {
  const Table& table = game.table;
  if (!table.advanced() || !table.seats(Faction::Fremen)) return;
  if (!fremen_among(table, unprotected(table, storm_path(table, table.storm_distance))).empty()) {
    attempt(game, Faction::Fremen, Power::FremenStormLosses);
  }
}

void open_losses(Game& game, Place place) {
  game.agenda.open({.site = Site::Losses,
                    .subject = Faction::Fremen,
                    .power = Power::FremenStormLosses,
                    .place = place});
}

void strike_seat(Game& game, Faction seat, Places hit) {
  if (seat == Faction::Fremen && game.table.advanced() &&
      !cancelled(game, Power::FremenStormLosses)) {
    for (const Place place : fremen_among(game.table, hit)) open_losses(game, place);
    return;
  }
  if (seat == Faction::Choam) {
    for (const Territory safe : game.turn.storm.cloaked) hit -= locations_of(safe);
  }
  destroy_forces(game.table, seat, hit);
}

void move_storm(Game& game, const Window& /*window*/, const Action& /*action*/) {
  Table& table = game.table;
  const Places path = storm_path(table, table.storm_distance);
  const Places hit = unprotected(table, path);
  for (const Place place : path) table.ground_spice[place] = 0;
  for (const Faction seat : table.seated) strike_seat(game, seat, hit);
  for (const Place place : hit) {
    if (is_stronghold(territory_of(place))) return_ambassador(table, territory_of(place));
  }
  table.storm = sector_after(table.storm, table.storm_distance);
  table.storm_distance = 0;
  game.turn.storm.cloaked = {};
}

// The Fremen of whom half must fall: a landing risks only the arrivals.
Troops endangered(const Game& game, Place place) {
  const Forces arrivals = game.turn.storm.arrivals;
  return {{place, arrivals.empty() ? game.table[Faction::Fremen].forces[place] : arrivals}};
}

int half_of(const Troops& troops) { return (total_of(troops).total() + 1) / 2; }

Refusal refuse_losses(const Game& game, const Window& window, const Action& action) {
  const Troops at_risk = endangered(game, window.place);
  const Troops& lost = action.troops;
  if (lost.size() != 1 || lost.front().from != window.place ||
      !total_of(at_risk).covers(total_of(lost))) {
    return "the losses must come from the forces that the storm has caught there";
  }
  return total_of(lost).total() == half_of(at_risk) ? kAllowed : "the storm takes half, rounded up";
}

void offer_losses(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.available = endangered(game, window.place);
  offer.counters = {half_of(offer.available), half_of(offer.available)};
  offers.push_back(offer);
}

void take_losses(Game& game, const Window& /*window*/, const Action& action) {
  shift(game.table, action.seat, action.troops, Place::Tanks);
  game.turn.storm.arrivals = {};
}

Action cheapest_losses(const Game& game, const Window& window, Faction seat) {
  const Troops at_risk = endangered(game, window.place);
  return {.verb = Verb::Lose, .seat = seat, .troops = first_of(at_risk, half_of(at_risk))};
}

const Routine kWarnFremen{"storm.warn-fremen", warn_fremen};
const SiteEntry kMoveStorm{Site::MoveStorm, {.run = move_storm}};
const SiteEntry kLosses{Site::Losses, Power::FremenStormLosses, {.must = cheapest_losses}};
const VerbEntry kLose{Verb::Lose,
                      Power::FremenStormLosses,
                      {.refuse = refuse_losses, .offer = offer_losses, .apply = take_losses}};

// ---- After the first storm

Places moorings() {
  return kBoard.locations.where([](Place place) { return !is_stronghold(territory_of(place)); });
}

const SiteEntry kPointing{
    Site::PointHms, {.must = [](const Game&, const Window&, Faction seat) -> Action {
      return {.verb = Verb::PointHms, .seat = seat, .place = moorings().first()};
    }}};

const VerbEntry kPointHms{
    Verb::PointHms,
    {.refuse = [](const Game&, const Window&, const Action& action) -> Refusal {
       return moorings().contains(action.place) ? kAllowed
                                                : "point it at a location outside the strongholds";
     },
     .offer =
         [](const Game&, const Window&, Offer& offer, Offers& offers) {
           offer.places = moorings();
           offers.push_back(offer);
         },
     .apply = [](Game& game, const Window&,
                 const Action& action) { game.table.hms_pointer = action.place; }}};

void deal_techs(Game& game, const Window& /*about*/) {
  int left = game.table.undealt_techs.size();
  for (const Faction seat : storm_order(game.table)) {
    if (game.table[seat].techs.empty() && left-- > 0) {
      game.agenda.open({.site = Site::DealTech, .subject = seat});
    }
  }
}

const Routine kDealTechs{"storm.deal-techs", deal_techs};
const SiteEntry kDealTech{Site::DealTech,
                          {.outcomes = [](const Game& game, const Window&,
                                          Offer& offer) { offer.techs = game.table.undealt_techs; },
                           .run =
                               [](Game& game, const Window& window, const Action& action) {
                                 game.table.undealt_techs.erase(action.tech);
                                 game.table[window.subject].techs.insert(action.tech);
                               }}};

// ---- The next storm card

void show_fremen(Game& game, const Window& /*about*/) {
  if (cancelled(game, Power::FremenStormCard)) return;
  game.agenda.open({.site = Site::ForeseeStorm, .subject = Faction::Fremen});
}

const Routine kShowFremen{"storm.show-fremen", show_fremen};
const SiteEntry kDrawStorm{
    Site::DrawStorm,
    {.outcomes = [](const Game&, const Window&, Offer& offer) { offer.amount = kStormCards; },
     .run = [](Game& game, const Window&,
               const Action& action) { game.table.storm_card = action.amount; }}};
const SiteEntry kForeseeStorm{
    Site::ForeseeStorm, {.run = [](Game& game, const Window&, const Action&) {
      game.table.glimpses[Faction::Fremen] = {.power = Power::FremenStormCard,
                                              .number = game.table.storm_card};
    }}};

void schedule_next_card(Game& game) {
  game.agenda.open({.site = Site::DrawStorm});
  if (!game.table.seats(Faction::Fremen)) return;
  attempt(game, Faction::Fremen, Power::FremenStormCard);
  game.agenda.then(kShowFremen);
}

}  // namespace

void schedule_storm(Game& game) {
  const Table& table = game.table;
  schedule_hms_move(game);
  if (table.storm_card == 0) {
    const Factions users = last_wheel_users(game);
    game.agenda.open_for(users.empty() ? first_dialers(table.setup) : users,
                         {.site = Site::DialStorm});
  }
  game.agenda.open({.site = Site::RevealStorm});
  if (table.turn > 1) game.agenda.open({.site = Site::StormCards});
  game.agenda.then(kWarnFremen);
  game.agenda.open({.site = Site::MoveStorm});
  if (table.turn == 1) {
    if (table.seats(Faction::Ixians))
      game.agenda.open({.site = Site::PointHms, .subject = Faction::Ixians});
    game.agenda.then(kDealTechs);
  }
  if (uses_storm_cards(table) && table.turn < kLastTurn) schedule_next_card(game);
}

void schedule_arrival_losses(Game& game, Place place, Forces arrivals) {
  if (arrivals.empty()) return;
  game.turn.storm.arrivals = arrivals;
  open_losses(game, place);
}

Places storm_path(const Table& table, int distance) {
  if (distance == 0) return {};
  const bool only_landing = table.turn == 1 && table.reads(Reading::FirstStormDamageLanding);
  Places path;
  for (int step = only_landing ? distance : 1; step <= distance; ++step) {
    path |= locations_in(sector_after(table.storm, step));
  }
  return path;
}

Factions first_dialers(const Setup& setup) { return {setup.seats.front(), setup.seats.back()}; }

void destroy_forces(Table& table, Faction seat, Places places) {
  if (seat == Faction::Richese && places.contains(table.no_fields.place)) reveal_no_field(table);
  kill_forces(table, seat, places);
}

}  // namespace truthsayer::engine

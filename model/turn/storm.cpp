// The Storm phase.
#include "model/turn/storm.hpp"
#include "model/movement/ambassadors.hpp"
#include "model/movement/paths.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/phases.hpp"
#include "model/turn/pieces.hpp"
#include "model/turn/storm_rules.hpp"

namespace truthsayer::model {

const Clause kFremenStorm{"fremen.storm", Status::Printed, Source::FactionSheet,
                          "The Advanced Fremen see the next storm card, and lose only half their "
                          "forces to a storm, rounded up."};

namespace {

const Clause kFirstStorm{
    "storm.first", Status::Open, Source::BaseRules,
    "The two seats beside Storm Start each dial 0 to 20, and the storm lands that far on."};
const Clause kLaterStorm{
    "storm.later", Status::Open, Source::BaseRules,
    "Later storms move by two dials of 1 to 3, or in the Advanced game by a card of 1 to 6."};
const Clause kStormDamage{
    "storm.damage", Status::Printed, Source::BaseRules,
    "The storm destroys the spice and the unsheltered forces in each sector that it enters."};
const Clause kStormCards{"storm.cards", Status::Printed, Source::TreacheryCard,
                         "From turn 2, once the distance is known, Weather Control may change it "
                         "and Family Atomics may blow the Shield Wall, from on it or from a "
                         "bordering territory with no storm between."};
const Clause kJubbaCloak{
    "choam.worthless.jubba-cloak", Status::Printed, Source::FactionSheet,
    "Jubba Cloak brings CHOAM's forces in one territory through the moving storm."};
const Clause kPointHms{
    "ixians.hms.point", Status::Printed, Source::FactionSheet,
    "After the first storm the Ixians point their stronghold at a location outside any other."};
const Clause kTechDeal{"tech.tokens.deal", Status::Printed, Source::ExpansionRules,
                       "After the first storm the ownerless Tech Tokens go at random, in storm "
                       "order, to seats that have none."};

void open_storm(State& state, const Window& /*window*/) {
  if (state.table().phase != Phase::Storm) return;
  state.turn.storm = {};
  const Clause& clause = state.table().turn == 1 ? kFirstStorm : kLaterStorm;
  state.owe(clause, {.site = state.table().storm_card == 0 ? Site::DialStorm : Site::RevealStorm});
}

Factions dialers(const State& state, const Window& /*window*/) {
  const Seats& seats = state.table().setup.seats;
  return state.battle.wheels.empty() ? Factions{seats.front(), seats.back()} : state.battle.wheels;
}

bool on_the_dial(const State& state, const Action& action) {
  const auto dial = state.ask(kStormDial, {.turn = state.table().turn,
                                           .weather_control = action.verb == Verb::WeatherControl});
  return dial.lowest <= action.amount && action.amount <= dial.highest;
}

Objection may_dial(const State& state, const Window& /*window*/, const Action& action) {
  if (on_the_dial(state, action)) return {};
  return {state.table().turn == 1 ? kFirstStorm : kLaterStorm, "that number cannot be dialed"};
}

int sector_after(int sector, int distance) { return (sector - 1 + distance) % kSectorCount + 1; }

Places swept_locations(const State& state) {
  const Table& table = state.table();
  const int sectors =
      state.ask(kSweep, {.turn = table.turn, .distance = table.storm_distance}).sectors;
  Places swept;
  for (int back = 0; back < sectors; ++back)
    swept |= locations_in(sector_after(table.storm, table.storm_distance - back));
  return swept;
}

Places damaged_among(const State& state, Places swept) {
  return swept.where([&](Place place) {
    const Shelter shelter = print_of(territory_of(place)).shelter;
    return state
        .ask(kExposure, {.open_sand = shelter == Shelter::Exposed,
                         .behind_shield_wall = shelter == Shelter::BehindShieldWall,
                         .shield_wall_down = state.table().shield_wall_down})
        .damaged;
  });
}

bool will_hit_fremen(const State& state) {
  for (const Place place : damaged_among(state, swept_locations(state))) {
    if (presence_at(state.table(), Faction::Fremen, place) > 0) return true;
  }
  return false;
}

void owe_storm_move(State& state, const Window& /*window*/) {
  const Table& table = state.table();
  if (table.advanced() && table.seats(Faction::Fremen) && will_hit_fremen(state)) {
    owe_karama(state, Faction::Fremen, Power::FremenStormLosses);
  }
  state.owe(kStormDamage, {.site = Site::MoveStorm});
}

void reveal_storm(State& state, const Window& window, const Action& /*action*/) {
  Markers& markers = state.markers();
  state.fire(markers.turn == 1 ? kFirstStorm : kLaterStorm);
  markers.storm_distance = markers.storm_card;
  for (const Faction seat : markers.seated) markers.storm_distance += markers.dials[seat];
  markers.storm_card = 0;
  markers.dials = {};
  markers.turn == 1 ? owe_storm_move(state, window)
                    : state.owe(kStormCards, {.site = Site::StormCards});
}

Objection may_control_weather(const State& state, const Window& /*window*/, const Action& action) {
  if (!on_the_dial(state, action))
    return {kStormCards, "Weather Control cannot give that distance"};
  return card_playable(state, action, Card::WeatherControl, kStormCards);
}

void control_weather(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kStormCards);
  discard(state, action.seat, action.card);
  state.markers().storm_distance = action.amount;
}

Objection may_blow_wall(const State& state, const Window& /*window*/, const Action& action) {
  if (const Objection objection = card_playable(state, action, Card::FamilyAtomics, kStormCards))
    return objection;
  const Places storm = storm_locations(state.table());
  Places near = locations_of(Territory::ShieldWall);
  for (const Place wall : near - storm) near |= within_range(state.table(), wall, 1, storm);
  for (const Place place : near) {
    if (fighters_at(state.table(), action.seat, place) > 0) return {};
  }
  return {kStormCards, "the seat has no fighter on or beside the Shield Wall"};
}

void blow_wall(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kStormCards);
  state.ledger.move_card(action.card, {CardAt::Hand, action.seat}, CardAt::Removed);
  state.markers().shield_wall_down = true;
  for (const Place wall : locations_of(Territory::ShieldWall)) {
    for (const Faction seat : present_at(state.table(), wall)) destroy_forces(state, seat, wall);
  }
}

Objection may_cloak(const State& state, const Window& /*window*/, const Action& action) {
  if (presence_in(state.table(), Faction::Choam, action.territory) == 0)
    return {kJubbaCloak, "CHOAM has no forces there"};
  return worthless_eligible(state, action, Card::JubbaCloak);
}

void cloak(State& state, const Window& /*window*/, const Action& action) {
  if (resolve_worthless(state, action)) state.turn.storm.cloaked.insert(action.territory);
}

StormToll<Plain> toll_on(const State& state, Faction seat, Place place, int forces) {
  return {.faction = seat,
          .advanced = state.table().advanced(),
          .forces = forces,
          .cancelled = cancelled(state, Power::FremenStormLosses),
          .cloaked = state.turn.storm.cloaked.contains(territory_of(place))};
}

void owe_losses(State& state, Place place) {
  state.owe(kFremenStorm, {.site = Site::Losses,
                           .subject = Faction::Fremen,
                           .power = Power::FremenStormLosses,
                           .place = place});
}

void damage(State& state, Place place) {
  for (const Faction seat : present_at(state.table(), place)) {
    const auto toll = state.enact(
        kStormToll, toll_on(state, seat, place, presence_at(state.table(), seat, place)));
    if (toll.chooses) {
      owe_losses(state, place);
    } else if (toll.lost > 0) {
      destroy_forces(state, seat, place);
    }
  }
  if (is_stronghold(territory_of(place))) return_ambassador(state, territory_of(place));
}

void owe_what_follows_storm(State& state) {
  const Table& table = state.table();
  if (table.turn == 1 && table.seats(Faction::Ixians))
    state.owe(kPointHms, {.site = Site::PointHms, .subject = Faction::Ixians});
  int undealt = table.undealt_techs.size();
  for (const Faction seat : storm_order(table)) {
    if (undealt == 0 || !table[seat].techs.empty()) continue;
    state.owe(kTechDeal, {.site = Site::DealTech, .subject = seat});
    --undealt;
  }
  const auto source = state.ask(
      kStormSource, {.advanced = table.advanced(), .fremen_seated = table.seats(Faction::Fremen)});
  if (source.by_card && table.turn < kLastTurn) state.owe(kLaterStorm, {.site = Site::DrawStorm});
}

void move_storm(State& state, const Window& /*window*/, const Action& /*action*/) {
  Markers& markers = state.markers();
  const Places swept = swept_locations(state);
  for (const Place place : damaged_among(state, swept)) damage(state, place);
  for (const Place place : swept) {
    if (markers.ground_spice[place] > 0) state.fire(kStormDamage);
    markers.ground_spice[place] = 0;
  }
  const Faction was_first = storm_order(state.table()).front();
  markers.storm = sector_after(markers.storm, markers.storm_distance);
  markers.storm_distance = 0;
  if (storm_order(state.table()).front() != was_first) state.fire(kBoardOrder);
  owe_what_follows_storm(state);
}

Objection may_lose(const State& state, const Window& window, const Action& action) {
  const Forces arrivals = state.turn.storm.arrivals;
  const Forces exposed =
      arrivals.empty() ? state.table()[action.seat].forces[window.place] : arrivals;
  const Forces lost = total_of(action.troops);
  if (!has_troops(state.table(), action.seat, action.troops, {window.place}) ||
      !exposed.covers(lost)) {
    return {kFremenStorm, "the storm did not catch those forces"};
  }
  if (lost.total() ==
      state.ask(kStormToll, toll_on(state, action.seat, window.place, exposed.total())).lost)
    return {};
  return {kFremenStorm, "the Fremen lose half, rounded up"};
}

void lose(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kFremenStorm);
  move_troops(state, action.seat, action.troops, Place::Tanks);
  state.turn.storm.arrivals = {};
}

Objection may_point(const State& /*state*/, const Window& /*window*/, const Action& action) {
  if (is_printed_location(action.place) && !is_stronghold(territory_of(action.place))) return {};
  return {kPointHms, "it must point at a location that is no stronghold"};
}

void point(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kPointHms);
  state.markers().hms_pointer = action.place;
}

Objection is_undealt(const State& state, const Window& /*window*/, const Action& action) {
  return state.table().undealt_techs.contains(action.tech)
             ? Objection{}
             : Objection{kTechDeal, "that token has an owner"};
}

void deal_tech(State& state, const Window& window, const Action& action) {
  state.fire(kTechDeal);
  state.ledger.move_tech(action.tech, Faction::None, window.subject);
}

Objection is_storm_card(const State& /*state*/, const Window& /*window*/, const Action& action) {
  if (action.amount >= 1 && action.amount <= kHighestStormCard) return {};
  return {kLaterStorm, "no storm card has that number"};
}

void draw_storm(State& state, const Window& /*window*/, const Action& action) {
  state.markers().storm_card = action.amount;
  // A card that a written position leaves open was drawn, and foreseen, in an earlier phase.
  if (state.table().seats(Faction::Fremen) && !state.owes(Site::BeginPhase))
    owe_karama(state, Faction::Fremen, Power::FremenStormCard);
}

void foresee_storm(State& state, const Window& /*window*/, const Action& /*action*/) {
  state.fire(kFremenStorm);
  state.markers().glimpses[Faction::Fremen] = {.power = Power::FremenStormCard,
                                               .number = state.table().storm_card};
}

const Watcher kAfterOpening{Watcher::When::Closes, Site::Opening, open_storm};
const SiteEntry kDialSite{Site::DialStorm,
                          {.waiting = dialers,
                           .may_pass = no_passing,
                           .closed = [](State& state, const Window& /*window*/) {
                             state.owe(kLaterStorm, {.site = Site::RevealStorm});
                           }}};
const VerbEntry kDialVerb{
    Verb::DialStorm,
    {.eligible = may_dial,
     .outcome = [](State& state, const Window& /*window*/, const Action& action) {
       state.markers().dials[action.seat] = action.amount;
     }}};
const SiteEntry kRevealSite{Site::RevealStorm, {.outcome = reveal_storm}};
const SiteEntry kCardsSite{Site::StormCards, {.closed = owe_storm_move}};
const VerbEntry kWeatherVerb{Verb::WeatherControl,
                             {.eligible = may_control_weather, .outcome = control_weather}};
const VerbEntry kAtomicsVerb{Verb::FamilyAtomics,
                             {.eligible = may_blow_wall, .outcome = blow_wall}};
const VerbEntry kCloakVerb{Verb::JubbaCloak,
                           {.eligible = may_cloak, .outcome = declare_worthless, .resolve = cloak}};
const SiteEntry kMoveSite{Site::MoveStorm, {.outcome = move_storm}};
const SiteEntry kLossesSite{Site::Losses, Power::FremenStormLosses, {.may_pass = no_passing}};
const VerbEntry kLoseVerb{
    Verb::Lose, Power::FremenStormLosses, {.eligible = may_lose, .outcome = lose}};
const SiteEntry kPointSite{Site::PointHms, {.may_pass = no_passing}};
const VerbEntry kPointVerb{Verb::PointHms, {.eligible = may_point, .outcome = point}};
const SiteEntry kDealTechSite{Site::DealTech, {.possible = is_undealt, .outcome = deal_tech}};
const SiteEntry kDrawSite{Site::DrawStorm, {.possible = is_storm_card, .outcome = draw_storm}};
const AttemptWatcher kForesight{
    Power::FremenStormCard, [](State& state, Faction owner, bool allowed) {
      if (allowed) state.owe(kFremenStorm, {.site = Site::ForeseeStorm, .subject = owner});
    }};
const SiteEntry kForeseeSite{Site::ForeseeStorm, {.outcome = foresee_storm}};

template <Site... Earlier>
void after(State& state, const Window& window) {
  require_done(state, {Earlier...});
  require_in_order(state, window);
}

const Watcher kOrder[]{
    {Watcher::When::Opens, Site::DialStorm, after<Site::MoveHms>},
    {Watcher::When::Opens, Site::RevealStorm, after<Site::MoveHms>},
    {Watcher::When::Opens, Site::MoveStorm, after<Site::Karama>},
    {Watcher::When::Opens, Site::PointHms, after<Site::Losses>},
    {Watcher::When::Opens, Site::DealTech, after<Site::Losses, Site::PointHms>},
    {Watcher::When::Opens, Site::DrawStorm, after<Site::Losses, Site::PointHms, Site::DealTech>},
};

}  // namespace

const Rule<StormDial> kStormDial{
    "storm-dial",
    {
        {kFirstStorm, TS_WHEN(s.turn == 1), TS_THEN(s.highest = 20)},
        {kLaterStorm, TS_WHEN(s.turn > 1), TS_THEN(s.lowest = 1; s.highest = 3)},
        {kStormCards, TS_WHEN(s.weather_control), TS_THEN(s.lowest = 0; s.highest = 10)},
    }};

const Rule<StormSource> kStormSource{
    "storm-source",
    {
        {kLaterStorm, TS_WHEN(s.advanced && (s.fremen_seated || !s.cards_need_fremen)),
         TS_THEN(s.by_card = true)},
    }};

const Rule<Sweep> kSweep{
    "storm-sweep",
    {
        {kStormDamage, TS_WHEN(true), TS_THEN(s.sectors = least(s.distance, kSectorCount))},
        {kFirstStorm, TS_WHEN(s.turn == 1 && !s.first_storm_sweeps),
         TS_THEN(s.sectors = least(s.sectors, 1))},
    }};

const Rule<Exposure> kExposure{"storm-exposure",
                               {
                                   {kStormDamage, TS_WHEN(s.open_sand), TS_THEN(s.damaged = true)},
                                   {kStormCards, TS_WHEN(s.behind_shield_wall&& s.shield_wall_down),
                                    TS_THEN(s.damaged = true)},
                               }};

const Rule<StormToll> kStormToll{
    "storm-toll",
    {
        {kStormDamage, TS_WHEN(true), TS_THEN(s.lost = s.forces)},
        {kFremenStorm, TS_WHEN(s.faction == Faction::Fremen && s.advanced),
         TS_THEN(s.lost = half_up(s.lost); s.chooses = true)},
        {kKaramaCancel, TS_WHEN(s.faction == Faction::Fremen && s.cancelled),
         TS_THEN(s.lost = s.forces; s.chooses = false)},
        {kJubbaCloak, TS_WHEN(s.faction == Faction::Choam && s.cloaked), TS_THEN(s.lost = 0)},
    }};

void owe_storm_losses(State& state, Place place, Forces arrivals) {
  state.turn.storm.arrivals = arrivals;
  owe_losses(state, place);
}

}  // namespace truthsayer::model

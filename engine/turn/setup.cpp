// Set-up: the prediction, traitors, starting forces and starting cards.
#include "engine/turn/setup.hpp"

#include "engine/movement/ambassadors.hpp"
#include "engine/movement/terror.hpp"
#include "engine/turn/decks.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr int kTraitorsDealt = 4;
constexpr int kFaceDancers = 3;

// ---- The opening position

int starred_counters(const Table& table, Faction seat) {
  const bool in_use = table.advanced() || seat == Faction::Ixians ||
                      (seat == Faction::Fremen && table.uses(Module::Homeworlds));
  return in_use ? sheet_of(seat).starred_counters : 0;
}

void seat_player(Table& table, Faction seat) {
  Player& player = table[seat];
  const int starred = starred_counters(table, seat);
  player.forces[home_of(table, seat, false)] += {kCountersPerFaction - starred, 0};
  player.forces[home_of(table, seat, true)] += {0, starred};
  player.leaders = five_leaders_of(seat);
  if (seat == Faction::Choam && table.advanced()) player.leaders.insert(Leader::Auditor);
  table.traitors.deck |= player.leaders;
}

void lay_out_decks(Table& table) {
  table.treachery.deck = kBaseCards;
  if (table.uses(Module::IxCards)) table.treachery.deck |= kIxCards;
  if (table.uses(Module::ChoamCards)) table.treachery.deck |= kChoamCards;
  if (table.uses(Module::EcazCards)) table.treachery.deck |= kEcazCards;
  table.spice_cards.deck = SpiceCards::all();
  table.spice_cards.deck.assign(SpiceCard::Sandtrout, table.uses(Module::Sandtrout));
  if (table.uses(Module::CheapHeroTraitor)) table.traitors.deck.insert(Leader::CheapHero);
  if (table.uses(Module::Nexus)) table.nexus.deck = Factions::all();
}

void lay_out_tokens(Table& table) {
  if (table.seats(Faction::Richese)) {
    table.treachery.cache = kRicheseCards;
    table.no_fields.supply = NoFields::all();
  }
  if (table.seats(Faction::Ecaz)) {
    table.ambassadors.supply = {Faction::Ecaz};
    table.ambassadors.pool = kAmbassadors.without(Faction::Ecaz);
  }
  if (table.seats(Faction::Moritani)) table.terror.unlabelled = Terrors::all();
  if (table.seated.meets({Faction::Ecaz, Faction::Moritani})) {
    table.leaders.aside = {Leader::DukePradVidal};
  }
  if (!table.uses(Module::TechTokens)) return;
  for (const Tech token : Techs::all()) {
    const Faction owner = first_owner_of(token);
    (table.seats(owner) ? table[owner].techs : table.undealt_techs).insert(token);
  }
}

// ---- The prediction

Factions predictable(const Table& table) { return table.seated.without(Faction::BeneGesserit); }

Refusal refuse_prediction(const Game& game, const Window& /*window*/, const Action& action) {
  if (!predictable(game.table).contains(action.target)) return "predict another seated faction";
  return action.turn >= 1 && action.turn <= kLastTurn ? kAllowed : "predict a turn from 1 to 10";
}

void offer_predictions(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.targets = predictable(game.table);
  for (offer.fixed.turn = 1; offer.fixed.turn <= kLastTurn; ++offer.fixed.turn) {
    offers.push_back(offer);
  }
}

const VerbEntry kPredict{Verb::Predict,
                         {.refuse = refuse_prediction,
                          .offer = offer_predictions,
                          .apply = [](Game& game, const Window&, const Action& action) {
                            game.table.prediction = {action.target, action.turn};
                          }}};

const SiteEntry kPrediction{Site::Predict,
                            {.must = [](const Game& game, const Window&, Faction seat) -> Action {
                              return {.verb = Verb::Predict,
                                      .seat = seat,
                                      .target = predictable(game.table).first(),
                                      .turn = 1};
                            }}};

// ---- Traitors

const SiteEntry kLoyalLeader{Site::DrawTraitor,
                             Power::EcazAdvanced,
                             {.outcomes =
                                  [](const Game& game, const Window&, Offer& offer) {
                                    offer.leaders =
                                        game.table.traitors.deck & five_leaders_of(Faction::Ecaz);
                                  },
                              .run =
                                  [](Game& game, const Window&, const Action& action) {
                                    take_from_traitor_deck(game.table, action.leader);
                                    game.table.traitors.aside.insert(action.leader);
                                  }}};

void keep_traitor(Game& game, const Window& /*window*/, const Action& action) {
  Leaders& held = game.table[action.seat].traitors;
  game.table.traitors.under |= held.without(action.leader);
  held = {action.leader};
}

const VerbEntry kKeepTraitor{
    Verb::KeepTraitor,
    {.refuse = [](const Game& game, const Window&, const Action& action) -> Refusal {
       const bool dealt = game.table[action.seat].traitors.contains(action.leader);
       return dealt ? kAllowed : "you were not dealt that Traitor card";
     },
     .offer =
         [](const Game& game, const Window&, Offer& offer, Offers& offers) {
           offer.leaders = game.table[offer.fixed.seat].traitors;
           offers.push_back(offer);
         },
     .apply = keep_traitor}};

const SiteEntry kTraitorChoice{
    Site::KeepTraitor, {.must = [](const Game& game, const Window&, Faction seat) -> Action {
      return {.verb = Verb::KeepTraitor, .seat = seat, .leader = game.table[seat].traitors.first()};
    }}};

void deal_traitors(Game& game, const Window& /*about*/) {
  const Table& table = game.table;
  for (const Faction seat : table.setup.seats) {
    if (seat == Faction::Tleilaxu) continue;
    for (int card = 0; card < kTraitorsDealt; ++card)
      draw_traitor(game, seat, Power::SetupTraitors);
  }
  game.agenda.open_for(table.seated - Factions{Faction::Harkonnen, Faction::Tleilaxu},
                       {.site = Site::KeepTraitor});
  if (!table.seats(Faction::Tleilaxu)) return;
  game.agenda.open({.site = Site::ShuffleTraitors,
                    .subject = Faction::Tleilaxu,
                    .power = Power::TleilaxuDancers});
  for (int card = 0; card < kFaceDancers; ++card) {
    draw_traitor(game, Faction::Tleilaxu, Power::TleilaxuDancers);
  }
}

// ---- Spice and forces

struct Garrison {
  Place place = Place::None;
  Forces forces;
};

Garrison fixed_garrison(const Table& table, Faction seat) {
  switch (seat) {
    case Faction::Atreides:
      return {Place::Arrakeen, {10, 0}};
    case Faction::BeneGesserit:
      return table.advanced() ? Garrison{} : Garrison{Place::PolarSink, {1, 0}};
    case Faction::Guild:
      return {Place::TueksSietch, {5, 0}};
    case Faction::Harkonnen:
      return {Place::Carthag, {10, 0}};
    case Faction::Ixians:
      return {Place::Hms, {3, 3}};
    case Faction::Ecaz:
      return {Place::ImperialBasin10, {6, 0}};
    default:
      return {};
  }
}

void place_forces(Game& game, const Window& /*window*/, const Action& /*action*/) {
  Table& table = game.table;
  for (const Faction seat : table.seated) {
    table[seat].spice = sheet_of(seat).spice;
    const Garrison garrison = fixed_garrison(table, seat);
    shift(table, seat, home_of(table, seat), garrison.place, garrison.forces);
  }
}

int forces_to_deploy(const Table& table, Faction seat) {
  const int allowance = seat == Faction::Fremen ? 10 : seat == Faction::Moritani ? 6 : 1;
  return allowance - (kCountersPerFaction - reserves_of(table, seat).total());
}

Places deployment_places(const Table& table, Faction seat) {
  if (seat == Faction::BeneGesserit) return kBoard.locations;
  if (seat == Faction::Fremen) {
    return locations_of(Territory::SietchTabr) | locations_of(Territory::FalseWallSouth) |
           locations_of(Territory::FalseWallWest);
  }
  const Territory chosen = territories_held(table, seat).first();
  if (chosen != Territory::None) return locations_of(chosen);
  Places empty = kBoard.locations;
  for (const Faction other : table.seated) {
    for (const Territory taken : territories_held(table, other)) empty -= locations_of(taken);
  }
  return empty;
}

Refusal refuse_deployment(const Game& game, const Window& /*window*/, const Action& action) {
  const Table& table = game.table;
  const Faction seat = action.seat;
  if (action.troops.empty() ||
      !has_troops(table, seat, action.troops, reserve_places(table, seat))) {
    return "place forces from your reserves";
  }
  if (total_of(action.troops).total() > forces_to_deploy(table, seat)) {
    return "you do not start with that many forces";
  }
  return deployment_places(table, seat).contains(action.place) ? kAllowed
                                                               : "you cannot start there";
}

void offer_deployment(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  const Faction seat = offer.fixed.seat;
  offer.counters = {1, forces_to_deploy(game.table, seat)};
  if (offer.counters.most <= 0) return;
  offer.available = reserve_troops(game.table, seat);
  offer.places = deployment_places(game.table, seat);
  offers.push_back(offer);
}

void deploy(Game& game, const Window& /*window*/, const Action& action) {
  shift(game.table, action.seat, action.troops, action.place);
  if (action.seat == Faction::BeneGesserit) game.table.advisors.insert(territory_of(action.place));
}

Action deploy_the_rest(const Game& game, const Window& /*window*/, Faction seat) {
  const int left = forces_to_deploy(game.table, seat);
  if (left <= 0) return pass(seat);
  return {.verb = Verb::Deploy,
          .seat = seat,
          .place = deployment_places(game.table, seat).first(),
          .troops = first_of(reserve_troops(game.table, seat), left)};
}

const SiteEntry kPlaceForces{Site::PlaceForces, {.run = place_forces}};
const SiteEntry kDeployment{Site::Deploy, {.must = deploy_the_rest}};
const VerbEntry kDeploy{Verb::Deploy,
                        {.refuse = refuse_deployment, .offer = offer_deployment, .apply = deploy}};

void schedule_forces(Game& game) {
  game.agenda.open({.site = Site::PlaceForces});
  for (const Faction seat : {Faction::Fremen, Faction::BeneGesserit, Faction::Moritani}) {
    const bool chooses = seat != Faction::BeneGesserit || game.table.advanced();
    if (chooses && game.table.seats(seat))
      game.agenda.open({.site = Site::Deploy, .subject = seat});
  }
}

// ---- Starting cards

void hand_over_inspected(Game& game, const Window& window, const Action& action) {
  game.table.treachery.inspected.erase(action.card);
  game.table[window.subject].hand.insert(action.card);
}

const SiteEntry kInspect{
    Site::DrawTreachery,
    Power::IxiansStart,
    {.outcomes = treachery_outcomes, .run = [](Game& game, const Window&, const Action& action) {
       take_from_deck(game, action.card);
       game.table.treachery.inspected.insert(action.card);
     }}};

const VerbEntry kKeepCard{
    Verb::KeepCard,
    {.refuse = [](const Game& game, const Window&, const Action& action) -> Refusal {
       const bool seen = game.table.treachery.inspected.contains(action.card);
       return seen ? kAllowed : "that is not one of the starting cards";
     },
     .offer =
         [](const Game& game, const Window&, Offer& offer, Offers& offers) {
           offer.cards = game.table.treachery.inspected;
           offers.push_back(offer);
         },
     .apply = hand_over_inspected}};

const SiteEntry kCardChoice{
    Site::KeepCard, {.must = [](const Game& game, const Window&, Faction seat) -> Action {
      return {.verb = Verb::KeepCard, .seat = seat, .card = game.table.treachery.inspected.first()};
    }}};

const SiteEntry kDealInspected{
    Site::DealInspected,
    Power::IxiansStart,
    {.outcomes = [](const Game& game, const Window&,
                    Offer& offer) { offer.cards = game.table.treachery.inspected; },
     .run = hand_over_inspected}};

void deal_through_ixians(Game& game) {
  const Seats& seats = game.table.setup.seats;
  for (std::size_t card = 0; card < seats.size(); ++card) {
    draw_treachery(game, Faction::Ixians, Power::IxiansStart);
  }
  game.agenda.open({.site = Site::KeepCard, .subject = Faction::Ixians});
  for (const Faction seat : seats) {
    if (seat == Faction::Ixians) continue;
    game.agenda.open({.site = Site::DealInspected, .subject = seat, .power = Power::IxiansStart});
  }
}

void deal_cards(Game& game, const Window& /*about*/) {
  if (game.table.seats(Faction::Ixians)) {
    deal_through_ixians(game);
  } else {
    for (const Faction seat : game.table.setup.seats) draw_treachery(game, seat, Power::SetupOrder);
  }
  if (game.table.seats(Faction::Harkonnen)) {
    draw_treachery(game, Faction::Harkonnen, Power::HarkonnenCards);
  }
}

const Routine kDealTraitors{"setup.traitors", deal_traitors};
const Routine kDealCards{"setup.cards", deal_cards};

}  // namespace

Table opening_position(const Setup& setup) {
  Table table;
  table.setup = setup;
  for (const Faction seat : setup.seats) table.seated.insert(seat);
  for (const Faction seat : table.seated) seat_player(table, seat);
  lay_out_decks(table);
  lay_out_tokens(table);
  return table;
}

void schedule_setup(Game& game) {
  const Table& table = game.table;
  if (table.seats(Faction::BeneGesserit)) {
    game.agenda.open({.site = Site::Predict, .subject = Faction::BeneGesserit});
  }
  if (table.seats(Faction::Ecaz) && table.advanced()) {
    draw_traitor(game, Faction::Ecaz, Power::EcazAdvanced);
  }
  game.agenda.then(kDealTraitors);
  schedule_forces(game);
  schedule_ambassador_draws(game);
  schedule_terror_labels(game);
  game.agenda.then(kDealCards);
}

}  // namespace truthsayer::engine

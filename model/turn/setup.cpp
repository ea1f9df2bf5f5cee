// The opening position, and the steps from there to the first storm.
#include "model/core/hooks.hpp"
#include "model/homeworlds/occupation.hpp"
#include "model/market/traitors.hpp"
#include "model/movement/advisors.hpp"
#include "model/movement/ambassadors.hpp"
#include "model/movement/terror.hpp"
#include "model/turn/decks.hpp"
#include "model/turn/phases.hpp"
#include "model/turn/pieces.hpp"
#include "model/turn/setup_rules.hpp"

namespace truthsayer::model {

namespace {

const Clause kBoardLocations{"board.locations", Status::Printed, Source::BaseRules,
                             "Forces and spice lie in locations, each the part of one territory "
                             "inside one of the 18 sectors."};
const Clause kBoardData{
    "board.data", Status::Open, Source::BaseRules,
    "Terrain, borders and the sites of spice blows are those of this project's board tables."};
const Clause kSetupOrder{"setup.order", Status::Printed, Source::BaseRules,
                         "The prediction comes first, then traitors, then spice and forces, then "
                         "one Treachery card each."};
const Clause kSetupTraitors{"setup.traitors", Status::Printed, Source::BaseRules,
                            "Each seat draws four Traitor cards of the seated factions, keeps one "
                            "and puts the rest under the deck."};
const Clause kFactionSetup{
    "faction.setup", Status::Printed, Source::FactionSheet,
    "A faction starts with the spice and the forces on Arrakis that its sheet gives it."};
const Clause kModeAdvanced{"mode.advanced", Status::Printed, Source::BaseRules,
                           "The Advanced game adds starred counters, storm cards, a second blow, "
                           "spice in battle, city income and more powers."};
const Clause kStarredFremen{
    "homeworld.population.starred-fremen", Status::Printed, Source::Faq,
    "With Homeworlds the Fremen use their starred counters even in the Basic game."};
const Clause kPrediction{
    "bene-gesserit.prediction", Status::Printed, Source::FactionSheet,
    "Before anything else the Bene Gesserit secretly name another seat and a turn."};
const Clause kEcazLoyalty{
    "ecaz.advanced.loyalty", Status::Printed, Source::FactionSheet,
    "In the Advanced game one random Ecaz Traitor card is laid aside face up before the deal."};
const Clause kDancers{"tleilaxu.dancers", Status::Printed, Source::FactionSheet,
                      "The Tleilaxu take no traitor, and draw three Face Dancers from the shuffled "
                      "deck once the others have chosen."};
const Clause kIxiansStart{
    "ixians.start", Status::Printed, Source::FactionSheet,
    "The Ixians see all the starting cards, keep one and deal the others out at random."};
const Clause kHarkonnenStart{"harkonnen.cards.start", Status::Printed, Source::FactionSheet,
                             "The Harkonnen start with a second Treachery card."};

constexpr int kTraitorsDealt = 4;

constexpr Territories kFremenCamps{Territory::SietchTabr, Territory::FalseWallSouth,
                                   Territory::FalseWallWest};

Muster<Plain> muster_of(const Table& table, Faction seat) {
  return {
      .faction = seat, .advanced = table.advanced(), .homeworlds = table.uses(Module::Homeworlds)};
}

void lay_out_seat(State& state, Faction seat, Pieces& pieces) {
  const Table& table = state.table();
  const int starred = state.ask(kMuster, muster_of(table, seat)).starred;
  Player& player = pieces[seat];
  player.forces[home_of(table, seat, false)] += {kCountersPerFaction - starred, 0};
  player.forces[home_of(table, seat, true)] += {0, starred};
  player.leaders = five_leaders_of(seat);
  if (seat == Faction::Choam && table.advanced()) player.leaders.insert(Leader::Auditor);
  pieces.traitors.deck |= player.leaders;
}

void lay_out_decks(const Table& table, Pieces& pieces) {
  pieces.treachery.deck = kBaseCards;
  if (table.uses(Module::IxCards)) pieces.treachery.deck |= kIxCards;
  if (table.uses(Module::ChoamCards)) pieces.treachery.deck |= kChoamCards;
  if (table.uses(Module::EcazCards)) pieces.treachery.deck |= kEcazCards;
  if (table.seats(Faction::Richese)) pieces.treachery.cache = kRicheseCards;
  pieces.spice_cards.deck = SpiceCards::all();
  pieces.spice_cards.deck.assign(SpiceCard::Sandtrout, table.uses(Module::Sandtrout));
  pieces.traitors.deck.assign(Leader::CheapHero, table.uses(Module::CheapHeroTraitor));
  if (table.uses(Module::Nexus)) pieces.nexus.deck = Factions::all();
}

void lay_out_tokens(const Table& table, Pieces& pieces) {
  if (table.seats(Faction::Richese)) pieces.no_fields.supply = NoFields::all();
  if (table.seats(Faction::Moritani)) pieces.terror.unlabelled = Terrors::all();
  if (table.seats(Faction::Ecaz)) {
    pieces.ambassadors.supply = {Faction::Ecaz};
    pieces.ambassadors.pool = kAmbassadors.without(Faction::Ecaz);
  }
  if (table.seated.meets({Faction::Ecaz, Faction::Moritani}))
    pieces.leaders.aside = {Leader::DukePradVidal};
  if (!table.uses(Module::TechTokens)) return;
  for (const Tech token : Techs::all()) {
    const Faction owner = first_owner_of(token);
    (table.seats(owner) ? pieces[owner].techs : pieces.undealt_techs).insert(token);
  }
}

Objection may_predict(const State& state, const Window& /*window*/, const Action& action) {
  if (action.target == action.seat || !state.table().seats(action.target))
    return {kPrediction, "it must name another seat"};
  if (action.turn < 1 || action.turn > kLastTurn) return {kPrediction, "the game has no such turn"};
  return {};
}

void predict(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kPrediction);
  state.markers().prediction = {action.target, action.turn};
}

Objection is_ecaz_traitor(const State& /*state*/, const Window& /*window*/, const Action& action) {
  if (five_leaders_of(Faction::Ecaz).contains(action.leader)) return {};
  return {kEcazLoyalty, "that is not an Ecaz Traitor card"};
}

void lay_traitor_aside(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kEcazLoyalty);
  state.ledger.move_traitor(action.leader, TraitorAt::Deck, TraitorAt::Aside);
}

Factions traitor_choosers(const State& state, const Window& /*window*/) {
  return state.table().seated - Factions{Faction::Harkonnen, Faction::Tleilaxu};
}

Objection may_keep_traitor(const State& state, const Window& /*window*/, const Action& action) {
  if (state.table()[action.seat].traitors.contains(action.leader)) return {};
  return {kSetupTraitors, "the seat did not draw that card"};
}

void keep_traitor(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kSetupTraitors);
  for (const Leader other : state.table()[action.seat].traitors.without(action.leader)) {
    state.ledger.move_traitor(other, {TraitorAt::Held, action.seat}, TraitorAt::Under);
  }
}

void shuffle_for_dancers(State& state, const Window& /*window*/, const Action& /*action*/) {
  state.fire(kDancers);
  shuffle_traitor_deck(state);
  for (int i = 0; i < kFaceDancers; ++i)
    owe_traitor_draw(state, kDancers, Faction::Tleilaxu, Power::TleilaxuDancers);
}

struct Garrison {
  Place place = Place::None;
  Forces forces;
};

Garrison printed_garrison(const Table& table, Faction seat) {
  switch (seat) {
    case Faction::Atreides:
      return {Place::Arrakeen, {10, 0}};
    case Faction::BeneGesserit:
      return {Place::PolarSink, {table.advanced() ? 0 : 1, 0}};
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

void place_forces(State& state, const Window& /*window*/, const Action& /*action*/) {
  const Table& table = state.table();
  for (const Clause* clause : {&kSetupOrder, &kFactionSetup, &kBoardLocations, &kBoardData})
    state.fire(*clause);
  if (table.advanced()) state.fire(kModeAdvanced);
  for (const Faction seat : table.seated) {
    state.enact(kMuster, muster_of(table, seat));
    gain(state, seat, sheet_of(seat).spice);
    const Garrison garrison = printed_garrison(table, seat);
    state.ledger.move_forces(seat, home_of(table, seat, false), garrison.place, garrison.forces);
  }
}

int left_to_deploy(const State& state, Faction seat) {
  const Table& table = state.table();
  const int deployed = kCountersPerFaction - reserves_of(table, seat).total();
  return state.ask(kMuster, muster_of(table, seat)).deployed - deployed;
}

bool may_start_in(const Table& table, Faction seat, Territory territory) {
  if (seat == Faction::Fremen) return kFremenCamps.contains(territory);
  if (seat != Faction::Moritani) return true;
  const int elsewhere =
      kCountersPerFaction - reserves_of(table, seat).total() - presence_in(table, seat, territory);
  return elsewhere == 0 && present_in(table, territory).without(seat).empty();
}

Objection may_deploy(const State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  const int count = total_of(action.troops).total();
  if (count < 1 || count > left_to_deploy(state, action.seat))
    return {kFactionSetup, "the sheet does not leave that many to place"};
  if (!has_troops(table, action.seat, action.troops, reserve_places(table, action.seat)))
    return {kFactionSetup, "those forces are not in reserve"};
  if (!is_printed_location(action.place) ||
      !may_start_in(table, action.seat, territory_of(action.place))) {
    return {kFactionSetup, "the faction cannot start there"};
  }
  return {};
}

void deploy(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kFactionSetup);
  move_troops(state, action.seat, action.troops, action.place);
  if (action.seat == Faction::BeneGesserit and admits_advisors(state, territory_of(action.place)))
    state.markers().advisors.insert(territory_of(action.place));
}

Objection all_deployed(const State& state, const Window& /*window*/, Faction seat) {
  return left_to_deploy(state, seat) > 0 ? Objection{kFactionSetup, "forces are still to be placed"}
                                         : Objection{};
}

Objection is_inspected(const State& state, const Window& /*window*/, const Action& action) {
  if (state.table().treachery.inspected.contains(action.card)) return {};
  return {kIxiansStart, "that is not one of the starting cards"};
}

void take_inspected(State& state, const Window& window, const Action& action) {
  state.fire(kIxiansStart);
  state.ledger.move_card(action.card, CardAt::Inspected, {CardAt::Hand, window.subject});
}

const SiteEntry kPredictSite{Site::Predict, {.may_pass = no_passing}};
const VerbEntry kPredictVerb{Verb::Predict, {.eligible = may_predict, .outcome = predict}};
const SiteEntry kLoyaltySite{Site::DrawTraitor,
                             Power::EcazAdvanced,
                             {.possible = is_ecaz_traitor, .outcome = lay_traitor_aside}};
const SiteEntry kKeepTraitorSite{Site::KeepTraitor,
                                 {.waiting = traitor_choosers, .may_pass = no_passing}};
const VerbEntry kKeepTraitorVerb{Verb::KeepTraitor,
                                 {.eligible = may_keep_traitor, .outcome = keep_traitor}};
const SiteEntry kDancersSite{
    Site::ShuffleTraitors, Power::TleilaxuDancers, {.outcome = shuffle_for_dancers}};
const SiteEntry kPlaceForcesSite{Site::PlaceForces, {.outcome = place_forces}};
const SiteEntry kDeploySite{Site::Deploy, {.may_pass = all_deployed}};
const VerbEntry kDeployVerb{Verb::Deploy, {.eligible = may_deploy, .outcome = deploy}};
const SiteEntry kKeepCardSite{Site::KeepCard, {.may_pass = no_passing}};
const VerbEntry kKeepCardVerb{Verb::KeepCard,
                              {.eligible = is_inspected, .outcome = take_inspected}};
const SiteEntry kDealSite{
    Site::DealInspected, Power::IxiansStart, {.possible = is_inspected, .outcome = take_inspected}};

// The stages of set-up follow. Each owes its windows, if it has any in this game.

void owe_prediction(State& state) {
  if (state.table().seats(Faction::BeneGesserit))
    state.owe(kPrediction, {.site = Site::Predict, .subject = Faction::BeneGesserit});
}

void owe_loyalty(State& state) {
  if (state.table().seats(Faction::Ecaz) && state.table().advanced())
    owe_traitor_draw(state, kEcazLoyalty, Faction::Ecaz, Power::EcazAdvanced);
}

void owe_traitors(State& state) {
  for (const Faction seat : state.table().setup.seats) {
    if (seat == Faction::Tleilaxu) continue;
    for (int i = 0; i < kTraitorsDealt; ++i)
      owe_traitor_draw(state, kSetupTraitors, seat, Power::SetupTraitors);
  }
}

void owe_traitor_choice(State& state) {
  if (!traitor_choosers(state, {}).empty()) state.owe(kSetupTraitors, {.site = Site::KeepTraitor});
}

void owe_dancers(State& state) {
  if (!state.table().seats(Faction::Tleilaxu)) return;
  state.owe(kDancers, {.site = Site::ShuffleTraitors,
                       .subject = Faction::Tleilaxu,
                       .power = Power::TleilaxuDancers});
}

void owe_forces(State& state) { state.owe(kSetupOrder, {.site = Site::PlaceForces}); }

template <Faction Seat>
void owe_deployment(State& state) {
  if (state.table().seats(Seat) && left_to_deploy(state, Seat) > 0)
    state.owe(kFactionSetup, {.site = Site::Deploy, .subject = Seat});
}

void owe_ambassadors(State& state) {
  if (state.table().seats(Faction::Ecaz)) owe_ambassador_draws(state);
}

void owe_starting_cards(State& state) {
  const bool ixians = state.table().seats(Faction::Ixians);
  for (const Faction seat : state.table().setup.seats) {
    if (ixians) {
      owe_treachery_draw(state, kIxiansStart, Faction::Ixians, Power::IxiansStart);
    } else {
      owe_treachery_draw(state, kSetupOrder, seat, Power::SetupOrder);
    }
  }
}

void owe_ixian_choice(State& state) {
  if (state.table().seats(Faction::Ixians))
    state.owe(kIxiansStart, {.site = Site::KeepCard, .subject = Faction::Ixians});
}

void owe_ixian_deal(State& state) {
  if (!state.table().seats(Faction::Ixians)) return;
  for (const Faction seat : state.table().seated.without(Faction::Ixians)) {
    state.owe(kIxiansStart,
              {.site = Site::DealInspected, .subject = seat, .power = Power::IxiansStart});
  }
}

void owe_harkonnen_card(State& state) {
  if (!state.table().seats(Faction::Harkonnen)) return;
  state.fire(kHarkonnenStart);
  owe_treachery_draw(state, kHarkonnenStart, Faction::Harkonnen, Power::HarkonnenCards);
}

void owe_first_turn(State& state) { state.owe(kTurnPhases, {.site = Site::BeginPhase}); }

constexpr void (*kStages[])(State&){owe_prediction,
                                    owe_loyalty,
                                    owe_traitors,
                                    owe_traitor_choice,
                                    owe_dancers,
                                    owe_forces,
                                    owe_deployment<Faction::Fremen>,
                                    owe_deployment<Faction::BeneGesserit>,
                                    owe_deployment<Faction::Moritani>,
                                    owe_ambassadors,
                                    owe_terror_labels,
                                    owe_starting_cards,
                                    owe_ixian_choice,
                                    owe_ixian_deal,
                                    owe_harkonnen_card,
                                    owe_first_turn};

}  // namespace

const Rule<Muster> kMuster{
    "muster",
    {
        {kFactionSetup, TS_WHEN(true),
         TS_THEN(s.starred = 7 * one_if(s.faction == Faction::Ixians);
                 s.deployed = 10 * one_if(s.faction == Faction::Fremen) +
                              6 * one_if(s.faction == Faction::Moritani))},
        {kModeAdvanced, TS_WHEN(s.advanced),
         TS_THEN(s.starred += 5 * one_if(s.faction == Faction::Emperor) +
                              3 * one_if(s.faction == Faction::Fremen);
                 s.deployed += one_if(s.faction == Faction::BeneGesserit))},
        {kStarredFremen, TS_WHEN(s.homeworlds&& s.faction == Faction::Fremen),
         TS_THEN(s.starred = 3)},
    }};

void advance_setup(State& state) {
  while (state.dues.empty() && state.sittings.empty() &&
         state.turn.setup_stage < std::size(kStages)) {
    kStages[state.turn.setup_stage++](state);
  }
}

void begin_game(State& state) {
  Pieces pieces;
  for (const Faction seat : state.table().seated) lay_out_seat(state, seat, pieces);
  lay_out_decks(state.table(), pieces);
  lay_out_tokens(state.table(), pieces);
  state.ledger.lay_out(pieces);
  settle_homeworlds(state);
  advance_setup(state);
}

}  // namespace truthsayer::model

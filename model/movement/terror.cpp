// The custody of Terror tokens: labels, placing, Grumman, Moritani Betrayal and Cunning permits.
#include "model/movement/terror.hpp"

#include "model/market/moments.hpp"
#include "model/movement/permission.hpp"
#include "model/movement/terror_rules.hpp"
#include "model/movement/turns.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

const Clause kMoritaniCunning{"nexus.moritani.cunning", Status::Printed, Source::MoritaniContract,
                              "One placement that Moritani has earned may go to any printed "
                              "territory, even onto another token."};

namespace {

const Clause kMoritaniPlace{"moritani.place", Status::Printed, Source::FactionSheet,
                            "In each Mentat Pause Moritani may put or move one token into a "
                            "printed stronghold that has none."};
const Clause kTerrorLabels{
    "moritani.place.labels", Status::Composed, Source::MoritaniContract,
    "Whenever a token joins the supply, the whole supply gets new labels in a secret order."};
const Clause kCunningAtGrumman{"nexus.moritani.cunning.grumman", Status::Provisional,
                               Source::LaterRuling,
                               "Moritani Cunning may redirect Grumman's addition, with no Karama "
                               "window, if that addition is possible."};
const Clause kPermitLasts{"nexus.moritani.cunning.permit", Status::Composed,
                          Source::MoritaniContract,
                          "A token stays live where Moritani Cunning put it, whatever time passes, "
                          "until it leaves that place."};
const Clause kMoritaniBetrayal{
    "nexus.moritani.betrayal", Status::Open, Source::MoritaniContract,
    "The holder sends one token from the board back to Moritani's supply, unseen."};
const Clause kGrummanHigh{"homeworld.grumman.high", Status::Printed, Source::HomeworldCard,
                          "With Grumman high, Moritani may add a token to a stronghold that has "
                          "one, or remove one, for 4 spice in Collection."};

}  // namespace

const Rule<TerrorPlacement> kTerrorPlacement{
    "terror.placement",
    {
        {kMoritaniPlace,
         TS_WHEN(!s.collection && !s.cunning && s.ground == TerrorGround::Stronghold &&
                 s.tokens_there == 0),
         TS_THEN(s.allowed = true)},
        {kGrummanHigh,
         TS_WHEN(s.grumman_adds() && !s.cunning && s.ground == TerrorGround::Stronghold &&
                 s.tokens_there > 0),
         TS_THEN(s.allowed = true)},
        {kMoritaniCunning,
         TS_WHEN(s.cunning && !s.collection && s.within_cunning_reach() &&
                 (!s.relocation || s.cunning_relocates)),
         TS_THEN(s.allowed = true)},
        {kCunningAtGrumman,
         TS_WHEN(s.cunning&& s.grumman_adds() && s.within_cunning_reach() && !s.grumman_never &&
                 (s.grumman_always || s.tokens_in_strongholds > 0)),
         TS_THEN(s.allowed = true)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.allowed = false)},
    }};

const Rule<TerrorPermit> kTerrorPermit{
    "terror.permit",
    {
        {kMoritaniCunning, TS_WHEN(s.event == TerrorEvent::CunningPlacement),
         TS_THEN(s.live = true)},
        {kPermitLasts,
         TS_WHEN(s.held && (s.event == TerrorEvent::Time || s.event == TerrorEvent::Cancelled)),
         TS_THEN(s.live = true)},
    }};

const Rule<TerrorRemoval> kTerrorRemoval{
    "terror.removal",
    {
        {kGrummanHigh, TS_WHEN(s.collection),
         TS_THEN(s.to_supply = !s.grumman_destroys; s.chosen = true)},
        {kMoritaniBetrayal, TS_WHEN(!s.collection),
         TS_THEN(s.to_supply = true; s.chosen = not s.picked_at_random)},
    }};

const Rule<GrummanAward> kGrummanAward{
    "homeworld.grumman.award",
    {
        {kGrummanHigh, TS_WHEN(s.home.high_effect(World::Grumman)), TS_THEN(s.income = 4)},
    }};

namespace {

void update_permit(State& state, Terror face, TerrorEvent event) {
  Terrors& permits = state.movement.permits;
  permits.assign(face,
                 state.ask(kTerrorPermit, {.held = permits.contains(face), .event = event}).live);
}

bool in_supply(const Table& table, Terror face) {
  const auto& supply = table.terror.supply;
  return supply.find_if([&](const TerrorToken& token) { return token.face == face; }) <
         supply.size();
}

TerrorPlacement<Plain> placement_of(const Table& table, const Action& action) {
  TerrorPlacement<Plain> facts{.ground = TerrorGround::Elsewhere,
                               .tokens_there = terror_in(table, action.territory).size(),
                               .relocation = !in_supply(table, action.terror),
                               .collection = action.verb == Verb::AddTerror,
                               .cunning = action.power == Power::MoritaniCunning,
                               .home = facts_of(table, World::Grumman)};
  if (kPrintedStrongholds.contains(action.territory)) facts.ground = TerrorGround::Stronghold;
  if (action.territory == Territory::Hms) facts.ground = TerrorGround::Hms;
  for (const TerrorToken& token : table.terror.board) {
    facts.tokens_in_strongholds += one_if(kPrintedStrongholds.contains(token.territory));
  }
  return facts;
}

Objection placement_eligible(const State& state, const Window& window, const Action& action) {
  const Table& table = state.table();
  const Clause& ordinary = window.site == Site::Grumman ? kGrummanHigh : kMoritaniPlace;
  if (action.power != Power::None) {
    if (const Objection no = panel_eligible(state, action, Power::MoritaniCunning)) return no;
  }
  const Territory lies_in = terror_site(table, action.terror);
  if (lies_in == Territory::None && !in_supply(table, action.terror)) {
    return {ordinary, "that token is neither in the supply nor on the board"};
  }
  if (action.territory == Territory::None || action.territory == lies_in ||
      (action.territory == Territory::Hms && table.hms_pointer == Place::None)) {
    return {ordinary, "the token needs a new territory on the map"};
  }
  return permission(state, kTerrorPlacement, placement_of(table, action),
                    action.power == Power::None ? ordinary : kMoritaniCunning,
                    "the token may not go there");
}

void place(State& state, const Action& action) {
  const TerrorPlacement<Plain> facts =
      state.enact(kTerrorPlacement, placement_of(state.table(), action));
  state.ledger.move_terror(action.terror, facts.relocation ? TerrorAt::Board : TerrorAt::Supply,
                           TerrorAt::Board, action.territory);
  update_permit(state, action.terror,
                facts.cunning ? TerrorEvent::CunningPlacement : TerrorEvent::OrdinaryPlacement);
}

void declare_placement(State& state, const Window& /*window*/, const Action& action) {
  if (action.power == Power::None) return owe_karama(state, action.seat, Power::MoritaniPlace);
  play_panel(state, action.seat, action.power);
}

void resolve_placement(State& state, const Window& /*window*/, const Action& action) {
  if (cancelled(state, action.power == Power::None ? Power::MoritaniPlace : action.power)) {
    return update_permit(state, action.terror, TerrorEvent::Cancelled);
  }
  place(state, action);
}

void award_grumman(State& state) {
  gain(state, Faction::Moritani,
       state.enact(kGrummanAward, {.home = facts_of(state.table(), World::Grumman)}).income);
}

void add_by_grumman(State& state, const Window& /*window*/, const Action& action) {
  if (action.power != Power::None) spend_panel(state, action.seat);
  place(state, action);
  award_grumman(state);
}

void remove_unrevealed(State& state, Terror face, bool collection) {
  if (state.enact(kTerrorRemoval, {.collection = collection}).to_supply) {
    return return_terror_to_supply(state, face, TerrorAt::Board);
  }
  state.ledger.move_terror(face, TerrorAt::Board, TerrorAt::Removed);
  update_permit(state, face, TerrorEvent::Returned);
}

Objection removal_eligible(const State& state, const Window& /*window*/, const Action& action) {
  if (terror_site(state.table(), action.terror) != Territory::None) return {};
  return {kGrummanHigh, "that token is not on the board"};
}

void remove_by_grumman(State& state, const Window& /*window*/, const Action& action) {
  remove_unrevealed(state, action.terror, true);
  award_grumman(state);
}

Terror labelled(const Table& table, int label) {
  for (const TerrorToken& token : table.terror.board) {
    if (token.label == label) return token.face;
  }
  return Terror::None;
}

bool picks_by_label(const State& state) { return state.ask(kTerrorRemoval, {}).chosen; }

Objection betrayal_eligible(const State& state, const Window& window, const Action& action) {
  if (const Objection no = panel_eligible(state, action, Power::MoritaniBetrayal)) return no;
  if (!at_rest(window)) return {kMoritaniBetrayal, "the game is not at rest"};
  if (not picks_by_label(state)) {
    if (action.amount == 0 and not terror_in(state.table(), action.territory).empty()) return {};
    return {kMoritaniBetrayal, "it names a territory with a token, and no label"};
  }
  const Terror face = labelled(state.table(), action.amount);
  if (face == Terror::None || terror_site(state.table(), face) != action.territory)
    return {kMoritaniBetrayal, "no token in that territory has that label"};
  return {};
}

void betray_moritani(State& state, const Window& /*window*/, const Action& action) {
  play_panel(state, action.seat, action.power);
  if (picks_by_label(state))
    return remove_unrevealed(state, labelled(state.table(), action.amount), false);
  state.owe(kMoritaniBetrayal, {.site = Site::PickTerror,
                                .subject = Faction::Moritani,
                                .power = action.power,
                                .territory = action.territory});
}

Objection lies_in_stack(const State& state, const Window& window, const Action& action) {
  if (terror_in(state.table(), window.territory).contains(action.terror)) return {};
  return {kMoritaniBetrayal, "that token does not lie in the territory"};
}

void pick_from_stack(State& state, const Window& /*window*/, const Action& action) {
  remove_unrevealed(state, action.terror, false);
}

const Watcher kMentatOpens{
    Watcher::When::Closes, Site::Opening, [](State& state, const Window&) {
      if (state.table().phase == Phase::Mentat && state.table().seats(Faction::Moritani)) {
        state.owe(kMoritaniPlace, {Site::PlaceTerror, Faction::Moritani});
      }
    }};
const Watcher kAfterExtortion{
    Watcher::When::Opens, Site::PlaceTerror, [](State& state, const Window&) {
      const TerrorZones& zones = state.table().terror;
      if (!zones.extorting.empty() || !zones.unlabelled.empty())
        state.object(kMoritaniPlace, "Extortion is settled before a token is placed");
    }};
const SiteEntry kPlaceSite{Site::PlaceTerror, {}};
const VerbEntry kPlace{
    Verb::PlaceTerror,
    {.eligible = placement_eligible, .outcome = declare_placement, .resolve = resolve_placement}};

const Watcher kOccupiersPaid{Watcher::When::Closes, Site::PayOccupiers,
                             [](State& state, const Window&) {
                               if (high_effect(state.table(), World::Grumman))
                                 state.owe(kGrummanHigh, {Site::Grumman, Faction::Moritani});
                             }};
const SiteEntry kGrummanSite{Site::Grumman, {}};
const VerbEntry kAdd{Verb::AddTerror, {.eligible = placement_eligible, .outcome = add_by_grumman}};
const VerbEntry kRemove{Verb::RemoveTerror,
                        {.eligible = removal_eligible, .outcome = remove_by_grumman}};
const VerbEntry kReturn{Verb::ReturnTerror,
                        {.eligible = betrayal_eligible, .outcome = betray_moritani}};

const SiteEntry kPickSite{Site::PickTerror,
                          {.possible = lies_in_stack, .outcome = pick_from_stack}};

const Watcher kTimePasses{Watcher::When::Closes, Site::EndPhase, [](State& state, const Window&) {
                            for (const Terror face : state.movement.permits)
                              update_permit(state, face, TerrorEvent::Time);
                          }};

const SiteEntry kLabelSite{
    Site::LabelTerror,
    {.possible = [](const State& state, const Window&, const Action& action) -> Objection {
       if (state.table().terror.unlabelled.contains(action.terror)) return {};
       return {kTerrorLabels, "that token is not waiting for a label"};
     },
     .outcome =
         [](State& state, const Window&, const Action& action) {
           state.ledger.move_terror(action.terror, TerrorAt::Unlabelled, TerrorAt::Supply);
           state.fire(kTerrorLabels);
         }}};

}  // namespace

void owe_terror_labels(State& state) {
  for (int left = state.table().terror.unlabelled.size(); left > 0; --left)
    state.owe(kTerrorLabels, {Site::LabelTerror});
}

void return_terror_to_supply(State& state, Terror face, TerrorAt from) {
  state.ledger.move_terror(face, from, TerrorAt::Unlabelled);
  update_permit(state, face, TerrorEvent::Returned);
  const auto supply = state.table().terror.supply;
  for (const TerrorToken& token : supply)
    state.ledger.move_terror(token.face, TerrorAt::Supply, TerrorAt::Unlabelled);
  owe_terror_labels(state);
}

void lift_revealed_terror(State& state, Terror face, TerrorAt to) {
  if (!kPrintedStrongholds.contains(terror_site(state.table(), face))) state.fire(kPermitLasts);
  state.ledger.move_terror(face, TerrorAt::Board, to);
  update_permit(state, face, TerrorEvent::Revealed);
}

Territory terror_site(const Table& table, Terror face) {
  for (const TerrorToken& token : table.terror.board) {
    if (token.face == face) return token.territory;
  }
  return Territory::None;
}

Terrors terror_in(const Table& table, Territory territory) {
  Terrors faces;
  for (const TerrorToken& token : table.terror.board)
    faces.assign(token.face, token.territory == territory);
  return faces;
}

Objection check_terror_permits(const State& state, const List<TerrorToken, 6>& recorded) {
  const Table& table = state.table();
  Terrors unclaimed = state.movement.permits;
  for (const TerrorToken& permit : recorded) {
    const Terror face = labelled(table, permit.label);
    if (!unclaimed.contains(face) || terror_site(table, face) != permit.territory) {
      return {kPermitLasts, "a permit has outlived its token's stay in the territory"};
    }
    unclaimed.erase(face);
  }
  for (const Terror face : unclaimed) {
    if (!kPrintedStrongholds.contains(terror_site(table, face))) {
      return {kPermitLasts, "a permit has ended while its token still lies in the territory"};
    }
  }
  return {};
}

}  // namespace truthsayer::model

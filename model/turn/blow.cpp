// The Spice Blow: drawing each pile down to a territory card.
#include "model/turn/alliances.hpp"
#include "model/turn/blow_rules.hpp"
#include "model/turn/decks.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/phases.hpp"
#include "model/turn/pieces.hpp"
#include "model/turn/worms.hpp"

namespace truthsayer::model {

const Clause kBlowSandtrout{"blow.sandtrout", Status::Open, Source::ExpansionRules,
                            "Sandtrout ends all alliances and stops the next worm; a territory "
                            "card straight after that blows double."};

namespace {

const Clause kBlowTerritory{
    "blow.territory", Status::Printed, Source::BaseRules,
    "Cards are drawn until one shows a territory, whose spice appears unless the storm is there."};
const Clause kMuffledThumper{
    "blow.sandtrout.thumper", Status::Provisional, Source::ExpansionRules,
    "A waiting Sandtrout stops the worm of a Thumper as it would a drawn one."};
const Clause kTurnOne{
    "blow.turn-one", Status::Printed, Source::BaseRules,
    "The worms of the first turn do nothing, and go back into the deck after the phase."};
const Clause kDoubleBlow{
    "blow.double", Status::Printed, Source::BaseRules,
    "The Advanced game has a second blow, on its own pile, once the first is wholly over."};
const Clause kBlowCards{
    "blow.cards", Status::Printed, Source::TreacheryCard,
    "Harvester doubles a fresh blow, and from turn 2 Thumper opens the phase as a worm would."};

Omen<Plain> omen_of(const Table& table, bool sandtrout) {
  return {.turn = table.turn,
          .sandtrout = sandtrout,
          .sandtrout_waits = !sandtrout && table.spice_cards.aside.contains(SpiceCard::Sandtrout)};
}

void answer_worm(State& state, const Omen<Plain>& omen) {
  if (omen.stopped) {
    state.ledger.move_spice_card(SpiceCard::Sandtrout, SpiceCardAt::Aside, current_pile(state));
  }
  state.turn.blow.doubled = omen.stopped;
  omen.acts ? worm_appears(state) : owe_spice_draw(state);
}

void end_blow(State& state, const Window& /*window*/) {
  if (state.turn.blow.worms == 0 and not state.turn.blow.nexus_waits) {
    next_blow(state);
    return;
  }
  state.owe(kBlowWorm, {.site = Site::Alliances});
}

SpiceBlow<Plain> fresh_blow(const State& state, bool harvested) {
  const Blow blow = blow_of(state.turn.blow.fresh);
  return {.printed = blow.spice,
          .in_storm = in_storm(state.table(), blow.location),
          .after_sandtrout = state.turn.blow.fresh_doubled,
          .harvested = harvested};
}

void add_to_fresh_blow(State& state, int spice) {
  auto& ground = state.markers().ground_spice[blow_of(state.turn.blow.fresh).location];
  ground = static_cast<std::int16_t>(ground + spice);
}

void blow_spice(State& state, SpiceCard card, bool doubled) {
  BlowMemory& blow = state.turn.blow;
  blow.fresh = card;
  blow.fresh_doubled = doubled;
  state.turn.last_blows.at(blow.pile) = territory_of(blow_of(card).location);
  const int spice = state.enact(kSpiceBlow, fresh_blow(state, false)).spice;
  add_to_fresh_blow(state, spice);
  if (spice > 0 && state.table().uses(Module::IxCards)) {
    state.owe(kBlowCards, {.site = Site::Harvest});
  } else {
    end_blow(state, {});
  }
}

void draw_sandtrout(State& state) {
  draw_spice_card(state, SpiceCard::Sandtrout, SpiceCardAt::Aside);
  if (state.enact(kOmen, omen_of(state.table(), true)).acts) {
    state.fire(kBlowSandtrout);
    for (const Faction seat : state.table().seated) leave_alliance(state, seat);
  }
  owe_spice_draw(state);
}

void draw_spice(State& state, const Window& /*window*/, const Action& action) {
  const SpiceCard card = action.spice_card;
  const bool doubled = state.turn.blow.doubled;
  state.turn.blow.doubled = false;
  if (card == SpiceCard::Sandtrout) {
    draw_sandtrout(state);
  } else if (kWorms.contains(card)) {
    const auto omen = state.enact(kOmen, omen_of(state.table(), false));
    draw_spice_card(state, card, omen.returns_to_deck ? SpiceCardAt::Aside : current_pile(state));
    answer_worm(state, omen);
  } else {
    draw_spice_card(state, card, current_pile(state));
    blow_spice(state, card, doubled);
  }
}

void open_blow(State& state, const Window& /*window*/) {
  if (state.table().phase != Phase::SpiceBlow) return;
  if (!state.turn.blow.thumped) return owe_spice_draw(state);
  const auto omen = state.enact(kOmen, omen_of(state.table(), false));
  if (omen.stopped) state.fire(kMuffledThumper);
  answer_worm(state, omen);
}

Objection may_thump(const State& state, const Window& window, const Action& action) {
  const Table& table = state.table();
  if (table.phase != Phase::SpiceBlow || window.site != Site::Opening || table.turn == 1) {
    return {kBlowCards, "Thumper is played as a Spice Blow opens, from turn 2"};
  }
  if (state.turn.blow.thumped) return {kBlowCards, "a Thumper already opens this phase"};
  return card_playable(state, action, Card::Thumper, kBlowCards);
}

void thump(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kBlowCards);
  discard(state, action.seat, action.card);
  state.turn.blow.thumped = true;
}

Objection may_harvest(const State& state, const Window& /*window*/, const Action& action) {
  return card_playable(state, action, Card::Harvester, kBlowCards);
}

void harvest(State& state, const Window& /*window*/, const Action& action) {
  discard(state, action.seat, action.card);
  add_to_fresh_blow(state, state.enact(kSpiceBlow, fresh_blow(state, true)).spice -
                               state.ask(kSpiceBlow, fresh_blow(state, false)).spice);
}

const Watcher kAfterOpening{Watcher::When::Closes, Site::Opening, open_blow};
const Watcher kRidesFirst{
    Watcher::When::Opens, Site::DrawSpice, [](State& state, const Window& /*window*/) {
      require_done(state, Set<Site>::all() - Set<Site>{Site::DrawSpice, Site::Closing});
    }};
const SiteEntry kDrawSite{Site::DrawSpice,
                          {.possible = spice_card_possible, .outcome = draw_spice}};
const SiteEntry kHarvestSite{Site::Harvest, {.closed = end_blow}};
const VerbEntry kThumperVerb{Verb::Thumper, {.eligible = may_thump, .outcome = thump}};
const VerbEntry kHarvesterVerb{Verb::Harvester, {.eligible = may_harvest, .outcome = harvest}};

}  // namespace

const Rule<SpiceBlow> kSpiceBlow{
    "spice-blow",
    {
        {kBlowTerritory, TS_WHEN(!s.in_storm), TS_THEN(s.spice = s.printed)},
        {kBlowSandtrout, TS_WHEN(s.after_sandtrout), TS_THEN(s.spice = 2 * s.spice)},
        {kBlowCards, TS_WHEN(s.harvested && !s.in_storm),
         TS_THEN(s.spice += pick(s.adds_printed, s.printed, s.spice))},
    }};

const Rule<Omen> kOmen{"worm-or-sandtrout",
                       {
                           {kBlowWorm, TS_WHEN(!s.sandtrout), TS_THEN(s.acts = true)},
                           {kBlowSandtrout, TS_WHEN(s.sandtrout || s.sandtrout_waits),
                            TS_THEN(s.acts = s.sandtrout; s.stopped = s.sandtrout_waits)},
                           {kTurnOne, TS_WHEN(s.turn == 1 && (!s.sandtrout || s.shuffled_back)),
                            TS_THEN(s.acts = false; s.stopped = false; s.returns_to_deck = true)},
                       }};

void owe_spice_draw(State& state) { state.owe(kBlowTerritory, {.site = Site::DrawSpice}); }

void next_blow(State& state) {
  BlowMemory& blow = state.turn.blow;
  if (!state.table().advanced() || blow.pile == 1) return;
  state.fire(kDoubleBlow);
  blow.pile = 1;
  blow.worms = 0;
  owe_spice_draw(state);
}

void return_first_turn_worms(State& state) {
  for (const SpiceCard card : state.table().spice_cards.aside) {
    if (state.ask(kOmen, omen_of(state.table(), card == SpiceCard::Sandtrout)).returns_to_deck) {
      state.ledger.move_spice_card(card, SpiceCardAt::Aside, SpiceCardAt::Deck);
    }
  }
}

}  // namespace truthsayer::model

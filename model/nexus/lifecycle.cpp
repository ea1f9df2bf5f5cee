// The draw of Nexus cards that ends Spice Blow and Nexus.
#include "model/nexus/lifecycle_rules.hpp"
#include "model/turn/phases.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

namespace {

const Clause kNexusDeck{
    "nexus.deck", Status::Printed, Source::ExpansionRules,
    "All twelve Nexus cards are in play whoever is seated, and a seat holds at most one."};
const Clause kNexusDraw{"nexus.draw", Status::Printed, Source::ExpansionRules,
                        "When a phase with a Nexus ends with an alliance standing, each unallied "
                        "seat may take a new card for its old one."};
const Clause kOwnCard{
    "nexus.draw.redraw", Status::Composed, Source::NexusContract,
    "A seat that draws its own faction's card draws again as often as it said beforehand."};
const Clause kCurrent{"nexus.draw.current", Status::Composed, Source::NexusContract,
                      "A request to draw names the present turn and the card now held."};

void offer_draws(State& state, const Window& /*window*/) {
  const Table& table = state.table();
  if (table.phase != Phase::SpiceBlow || !table.uses(Module::Nexus)) return;
  const Factions allies =
      table.seated.where([&](Faction seat) { return table[seat].ally != Faction::None; });
  for (const Faction seat : storm_order(table)) {
    const auto chance = state.enact(kNexusChance, {.nexus_held = state.turn.blow.nexus_held,
                                                   .alliances = allies.size() / 2,
                                                   .allied = allies.contains(seat)});
    if (chance.may_draw) state.owe(kNexusDraw, {.site = Site::NexusDraw, .subject = seat});
  }
}

Objection may_ask_for_card(const State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  if (action.turn != table.turn || action.nexus != table[action.seat].nexus.first())
    return {kCurrent, "the request is stale"};
  if (!kRedrawPolicies.contains(action.option)) return {kOwnCard, "that is not a redraw policy"};
  return {};
}

void discard_and_draw(State& state, Faction seat, Option policy) {
  state.ledger.discard_nexus(seat);
  state.turn.redraws = policy;
  state.owe(kNexusDraw, {.site = Site::DrawNexus, .subject = seat});
}

void ask_for_card(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kCurrent);
  discard_and_draw(state, action.seat, action.option);
}

Objection in_deck(const State& state, const Window& /*window*/, const Action& action) {
  const NexusZones& zones = state.table().nexus;
  if ((zones.deck.empty() ? zones.discard : zones.deck).contains(action.nexus)) return {};
  return {kNexusDeck, "that card is not in the Nexus deck"};
}

void deal(State& state, const Window& window, const Action& action) {
  state.fire(kNexusDeck);
  state.ledger.draw_nexus(window.subject, action.nexus);
  const auto drawn = state.enact(
      kRedraw, {.faction = window.subject, .card = action.nexus, .policy = state.turn.redraws});
  if (drawn.redraws) discard_and_draw(state, window.subject, drawn.policy_after);
}

const Watcher kAfterClosing{Watcher::When::Closes, Site::Closing, offer_draws};
const Watcher kOneAtATime{Watcher::When::Opens, Site::NexusDraw,
                          [](State& state, const Window& window) {
                            require_done(state, {Site::DrawNexus});
                            require_in_order(state, window);
                          }};
const SiteEntry kChoiceSite{Site::NexusDraw, {}};
const VerbEntry kDrawVerb{Verb::DrawNexus, {.eligible = may_ask_for_card, .outcome = ask_for_card}};
const SiteEntry kDrawSite{Site::DrawNexus, {.possible = in_deck, .outcome = deal}};

}  // namespace

const Rule<NexusChance> kNexusChance{
    "nexus-chance",
    {
        {kNexusDraw, TS_WHEN(s.nexus_held&& s.alliances > 0 && !s.allied),
         TS_THEN(s.may_draw = true)},
    }};

const Rule<Redraw> kRedraw{
    "nexus-redraw",
    {
        {kOwnCard, TS_WHEN(s.card == s.faction && s.policy != Option::KeepOwn),
         TS_THEN(s.redraws = true; s.policy_after = pick(s.policy == Option::RedrawOnce,
                                                         Option::KeepOwn, Option::RedrawAlways))},
    }};

}  // namespace truthsayer::model

// The draw of Nexus cards, with its three policies for one's own faction.
#include "engine/nexus/lifecycle.hpp"

#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr Options kPolicies{Option::KeepOwn, Option::RedrawOnce, Option::RedrawAlways};

void open_draws(Game& game, const Window& /*about*/) {
  const Table& table = game.table;
  if (!table.uses(Module::Nexus) || !game.turn.blow.nexus_held) return;
  const Factions unallied =
      table.seated.where([&](Faction seat) { return table[seat].ally == Faction::None; });
  if (unallied == table.seated) return;
  for (const Faction seat : storm_order(table)) {
    if (unallied.contains(seat)) game.agenda.open({.site = Site::NexusDraw, .subject = seat});
  }
}

Refusal refuse_draw(const Game& game, const Window& /*window*/, const Action& action) {
  if (action.turn != game.table.turn) return "that request is for another turn";
  if (action.nexus != game.table[action.seat].nexus.first()) {
    return "the request must name the Nexus card that you hold, if any";
  }
  return kPolicies.contains(action.option) ? kAllowed : "choose what to do with your own card";
}

void offer_draw(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.fixed.turn = game.table.turn;
  offer.fixed.nexus = game.table[offer.fixed.seat].nexus.first();
  offer.options = kPolicies;
  offers.push_back(offer);
}

void ask_to_draw(Game& game, const Window& /*window*/, const Action& action) {
  discard_nexus_card(game.table, action.seat);
  game.turn.redraw = action.option;
  game.agenda.open({.site = Site::DrawNexus, .subject = action.seat});
}

void drawable(const Game& game, const Window& /*window*/, Offer& offer) {
  const NexusZones& nexus = game.table.nexus;
  offer.nexuses = nexus.deck.empty() ? nexus.discard : nexus.deck;
}

void draw(Game& game, const Window& window, const Action& action) {
  NexusZones& nexus = game.table.nexus;
  if (nexus.deck.empty()) nexus = {.deck = nexus.discard};
  nexus.deck.erase(action.nexus);

  Option& policy = game.turn.redraw;
  if (action.nexus != window.subject || policy == Option::KeepOwn) {
    game.table[window.subject].nexus.insert(action.nexus);
    policy = Option::None;
    return;
  }
  nexus.discard.insert(action.nexus);
  if (policy == Option::RedrawOnce) policy = Option::KeepOwn;
  game.agenda.open({.site = Site::DrawNexus, .subject = window.subject});
}

const Routine kDraws{"nexus.draws", open_draws};
const VerbEntry kAskToDraw{Verb::DrawNexus,
                           {.refuse = refuse_draw, .offer = offer_draw, .apply = ask_to_draw}};
const SiteEntry kDraw{Site::DrawNexus, {.outcomes = drawable, .run = draw}};

}  // namespace

void schedule_nexus_draws(Game& game) { game.agenda.then(kDraws); }

void discard_nexus_card(Table& table, Faction seat) {
  table.nexus.discard |= table[seat].nexus;
  table[seat].nexus = {};
}

}  // namespace truthsayer::engine

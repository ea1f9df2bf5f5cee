// A Betrayal that is played before the advantage that it suppresses, where the ruling allows that.
#include "engine/battle/fight.hpp"
#include "engine/nexus/panels.hpp"

namespace truthsayer::engine {
namespace {

Power ixian_power_ahead(const Game& game, const Window& window) {
  if (game.table.phase != Phase::Bidding || window.site == Site::Closing) return Power::None;
  if (window.site == Site::Opening) return Power::IxiansBidding;
  const bool unused = game.table.advanced() && !game.market.bidding.technology_used;
  return unused ? Power::IxiansTechnology : Power::None;
}

// The advantage that the panel would suppress if it were played now.
Power power_ahead(const Game& game, const Window& window, Power panel) {
  const Table& table = game.table;
  const auto before_battle_of = [&](Faction owner) {
    return window.site == Site::Prepare && planner_for(table, owner) != Faction::None;
  };
  switch (panel) {
    case Power::AtreidesBetrayal:
      return before_battle_of(Faction::Atreides) ? Power::AtreidesPrescience : Power::None;
    case Power::BeneGesseritBetrayal:
      return before_battle_of(Faction::BeneGesserit) ? Power::BeneGesseritVoice : Power::None;
    case Power::FremenBetrayal:
      return table.phase == Phase::Shipment && window.site != Site::Closing ? Power::FremenMove
                                                                            : Power::None;
    case Power::IxiansBetrayal:
      return ixian_power_ahead(game, window);
    default:
      return Power::None;
  }
}

Refusal refuse_forestalling(const Game& game, const Window& window, const Action& action) {
  if (!game.table.reads(Reading::BetrayalTimingInAdvance))
    return "a Betrayal is played in answer to an attempt";
  if (power_ahead(game, window, action.power) == Power::None)
    return "that panel has no advantage to suppress from here";
  return refuse_panel(game.table, action, action.power);
}

void offer_forestalling(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  const Faction seat = offer.fixed.seat;
  for (const Faction card : game.table[seat].nexus) {
    offer.fixed.power = panel_for(game.table, seat, card);
    if (refuse_forestalling(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
  }
}

void forestall(Game& game, const Window& window, const Action& action) {
  play_panel(game, action.seat, action.power);
  game.turn.forestalled.insert(power_ahead(game, window, action.power));
}

const VerbEntry kForestall{
    Verb::Forestall,
    {.refuse = refuse_forestalling, .offer = offer_forestalling, .apply = forestall}};

}  // namespace
}  // namespace truthsayer::engine

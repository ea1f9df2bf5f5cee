#include "properties/referee/supposing.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace truthsayer::properties {
namespace {

// Those that nothing has been said about: a plan, an answer or a bid may count on the others.
Cards spare_cards(const Table& table, Faction seat) {
  Cards spare = table[seat].hand - kKaramas;
  for (const Side* side : {&table.battle.attacker, &table.battle.defender}) {
    for (const Plan* plan : {&side->plan, &side->disclosure})
      spare -= {plan->hero, plan->weapon, plan->defense};
  }
  return spare;
}

// In exchange for another, so that every hand and pile keeps its size.
bool deal_card(Table& table, Faction seat, Card card) {
  TreacheryZones& zones = table.treachery;
  Cards& pile = zones.deck.contains(card) ? zones.deck : zones.discard;
  const Card spare = spare_cards(table, seat).first();
  if (!pile.contains(card) || spare == Card::None) return false;
  pile = pile.without(card).with(spare);
  table[seat].hand = table[seat].hand.without(spare).with(card);
  return true;
}

// Never a discarded one, whose effect may still last.
bool deal_nexus_card(Table& table, Faction seat, Faction card) {
  Factions& deck = table.nexus.deck;
  if (!deck.contains(card) || table[seat].ally != Faction::None) return false;
  deck = deck.without(card) | table[seat].nexus;
  table[seat].nexus = {card};
  return true;
}

}  // namespace

bool Supposing::deal_for(const Action& action) {
  if (!match_.table().seats(action.seat) || kind_of(match_.window().site) != SiteKind::Open)
    return false;
  Table& table = game_.table = match_.table();
  const bool dealt = is_panel(action.power)
                         ? deal_nexus_card(table, action.seat, card_with(action.power))
                         : deal_card(table, action.seat, action.card);
  if (!dealt) return false;
  referee_.ledger.adopt(table);
  engine::list_offers(game_, action.seat, offers_, Verbs::all().without(action.verb));
  std::erase_if(offers_, [&](const engine::Offer& each) { return each.fixed.verb != action.verb; });
  return true;
}

std::optional<std::string> Supposing::dispute(const Action& action) const {
  const engine::Refusal refusal = engine::refusal(game_, action);
  const model::Objection objection = model::eligible(referee_, match_.window(), action);
  if (refusal != engine::kAllowed) {
    if (objection) return std::nullopt;
    return fmt::format("the rules would allow this, but the engine would say: {}", refusal);
  }
  if (objection) {
    return fmt::format("the engine would accept this, but {} ({})", objection.reason,
                       objection.clause->id());
  }
  if (std::ranges::any_of(offers_, [&](const engine::Offer& each) { return covers(each, action); }))
    return std::nullopt;
  return "this would be legal, but no offer would cover it";
}

void probe_supposing(Match& match, const Action& action) {
  const Step step{match.window(), action};
  match.guard(step, [&] {
    Supposing supposing(match);
    if (!supposing.deal_for(action)) return;
    if (const std::optional<std::string> dispute = supposing.dispute(action)) {
      match.fail(Invariant::Legality, "flow.standing", action.seat,
                 "if the seat had drawn the card for it, " + *dispute, step);
    }
  });
}

}  // namespace truthsayer::properties

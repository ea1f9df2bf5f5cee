// Playing a Nexus panel, and keeping its receipt.
#include "engine/nexus/panels.hpp"

#include "engine/turn/attempts.hpp"

namespace truthsayer::engine {
namespace {

constexpr Powers kOpenToKarama{Power::AtreidesCunning,        Power::BeneGesseritCunning,
                               Power::BeneGesseritSecretAlly, Power::EmperorCunning,
                               Power::FremenCunning,          Power::GuildCunning,
                               Power::ChoamCunning,           Power::RicheseCunning,
                               Power::EcazBetrayal,           Power::MoritaniCunning};

void drop_receipts(Game& game, const auto& ended) {
  auto& receipts = game.turn.receipts;
  for (std::size_t index = receipts.size(); index-- > 0;) {
    if (ended(receipts[index])) receipts.take(index);
  }
}

}  // namespace

Factions nexus_holders(const Table& table) {
  if (!table.uses(Module::Nexus)) return {};
  return table.seated.where([&](Faction seat) { return holds_nexus_card(table, seat); });
}

Refusal refuse_panel(const Table& table, const Action& action, Power panel) {
  if (action.power != panel) return "that is not the Nexus panel for this action";
  if (!table[action.seat].nexus.contains(card_with(panel)))
    return "you do not hold that Nexus card";
  if (!may_play(table, action.seat, panel)) return "your Nexus card does not give you that panel";
  return kAllowed;
}

void spend_panel(Game& game, Faction seat, Power panel) {
  game.table[seat].nexus.erase(card_with(panel));
  game.table.nexus.discard.insert(card_with(panel));
  const Battle& battle = game.table.battle;
  game.turn.last_plays[seat] = {
      panel, game.table.turn, game.table.phase, battle.place,
      Factions{battle.attacker.faction, battle.defender.faction}.without(Faction::None)};
}

void play_panel(Game& game, Faction seat, Power panel) {
  spend_panel(game, seat, panel);
  if (kOpenToKarama.contains(panel) && game.table.reads(Reading::NexusKaramaMarked))
    attempt(game, seat, panel);
}

void grant(Game& game, Faction holder, Power panel, Lifetime lifetime) {
  drop_receipts(game,
                [&](const Receipt& old) { return old.panel == panel && old.holder == holder; });
  game.turn.receipts.push_back({panel, holder, lifetime, game.table.turn, game.table.phase});
}

bool is_active(const Game& game, Power panel) {
  return receipt_holder(game, panel) != Faction::None;
}

bool is_active(const Game& game, Power panel, Faction holder) {
  for (const Receipt& receipt : game.turn.receipts) {
    if (receipt.panel == panel && receipt.holder == holder) return true;
  }
  return false;
}

Faction receipt_holder(const Game& game, Power panel) {
  for (const Receipt& receipt : game.turn.receipts) {
    if (receipt.panel == panel) return receipt.holder;
  }
  return Faction::None;
}

void end_receipt(Game& game, Power panel) {
  drop_receipts(game, [&](const Receipt& receipt) { return receipt.panel == panel; });
}

void expire_receipts(Game& game, Lifetime lifetime) {
  drop_receipts(game, [&](const Receipt& receipt) { return receipt.lifetime == lifetime; });
}

}  // namespace truthsayer::engine

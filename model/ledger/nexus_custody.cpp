#include "model/ledger/nexus_custody.hpp"

#include "model/ledger/transfers.hpp"

namespace truthsayer::model {
namespace {

void move_card(Faction card, Factions& from, Factions& to, const Rulings& rulings) {
  const auto moved = kPieceTransfer(
      {.source = one_if(from.contains(card)), .destination = one_if(to.contains(card)), .moved = 1},
      rulings);
  from.assign(card, moved.source_after == 1);
  to.assign(card, moved.destination_after == 1);
}

int garrison_on_worlds_of(const Player& visitor, Faction native) {
  const int on_salusa = visitor.forces[place_of(World::SalusaSecundus)].total();
  return visitor.forces[place_of(homeworld_of(native))].total() +
         pick(native == Faction::Emperor, on_salusa, 0);
}

// The privacy theorems reason about the counts that the rules give, so the piles must bear them
// out.
Objection unless_counted(bool as_counted) {
  if (as_counted) return {};
  return {kPieceTransfer.clause(0), "a Nexus card is moved from a zone where it is not"};
}

}  // namespace

Objection draw_nexus(Pieces& pieces, const Rulings& rulings, Faction seat, Faction card) {
  Player& player = pieces[seat];
  NexusZones& zones = pieces.nexus;
  const auto deal = kNexusDeal({.cards_held = player.nexus.size(),
                                .allied = player.ally != Faction::None,
                                .deck = zones.deck.size(),
                                .discard = zones.discard.size()},
                               rulings);
  if (!deal.allowed)
    return {kNexusDeal.clause(0), "a Nexus card goes to a seat that is allied or holds one"};
  if (deal.recycles) {
    for (const Faction used : zones.discard) move_card(used, zones.discard, zones.deck, rulings);
  }
  move_card(card, zones.deck, player.nexus, rulings);
  return unless_counted(player.nexus.size() == deal.cards_after &&
                        zones.deck.size() == deal.deck_after &&
                        zones.discard.size() == deal.discard_after);
}

Objection discard_nexus(Pieces& pieces, const Rulings& rulings, Faction seat) {
  Factions& hand = pieces[seat].nexus;
  Factions& discard = pieces.nexus.discard;
  if (hand.empty()) return {};
  const auto given_up =
      kNexusReturn({.cards_held = hand.size(), .discard = discard.size()}, rulings);
  for (const Faction card : hand) move_card(card, hand, discard, rulings);
  return unless_counted(hand.size() == given_up.cards_after &&
                        discard.size() == given_up.discard_after);
}

Objection form_alliance(Pieces& pieces, const Rulings& rulings, Faction one, Faction other) {
  const auto join = [&](Faction seat, Faction partner) {
    return kJoining({.cards_held = pieces[seat].nexus.size(),
                     .garrison = garrison_on_worlds_of(pieces[seat], partner),
                     .allied = pieces[seat].ally != Faction::None},
                    rulings);
  };
  const auto first = join(one, other);
  const auto second = join(other, one);
  if (one == other || !first.allowed || !second.allowed)
    return {kJoining.clause(0), "an alliance is formed by an allied seat, or over a garrison"};
  const auto forfeit = [&](Faction seat, int cards_after) {
    return cards_after == 0 ? discard_nexus(pieces, rulings, seat) : Objection{};
  };
  if (const Objection objection = forfeit(one, first.cards_after)) return objection;
  if (const Objection objection = forfeit(other, second.cards_after)) return objection;
  pieces[one].ally = other;
  pieces[other].ally = one;
  return {};
}

void leave_alliance(Pieces& pieces, Faction seat) {
  pieces[pieces[seat].ally].ally = Faction::None;
  pieces[seat].ally = Faction::None;
}

}  // namespace truthsayer::model

// Deals out afresh what a seat may not know. Hidden pieces swap identities, so every zone keeps its
// size.
#include "properties/referee/redeal.hpp"

#include "model/turn/rightful_view.hpp"

namespace truthsayer::properties {
namespace {

using model::Secret;

template <Id E>
class Swap {
 public:
  Swap() {
    for (const E piece : Set<E>::all().with(E::None)) image_[piece] = piece;
  }
  void shuffle(Set<E> pieces, Dice& dice) {
    Set<E> left = pieces.without(E::None);
    for (const E piece : left) {
      image_[piece] = dice.among(left);
      left.erase(image_[piece]);
    }
  }
  void apply_to(auto&... zones) const { (rename(zones), ...); }

 private:
  void rename(E& piece) const { piece = image_[piece]; }
  void rename(TerrorToken& token) const { rename(token.face); }
  void rename(Set<E>& zone) const {
    Set<E> renamed;
    for (const E piece : zone) renamed.insert(image_[piece]);
    zone = renamed;
  }
  template <class T, std::size_t Capacity>
  void rename(List<T, Capacity>& zone) const {
    for (T& piece : zone) rename(piece);
  }

  Per<E, E> image_;
};

// Pieces that play has already committed to.
struct Pinned {
  Cards cards;
  Leaders traitors;
  Factions nexus;
  SpiceCards spice_cards;
  Terrors terror;
  NoFields no_fields;
  Factions purses;

  void add(const Action& action) {
    cards |= action.cards | Cards{action.card, action.karama, action.weapon, action.defense};
    traitors.insert(action.leader);
    nexus |= {action.nexus, is_panel(action.power) ? card_with(action.power) : Faction::None};
    spice_cards.insert(action.spice_card);
    terror.insert(action.terror);
    no_fields |= {action.token, action.shown_token};
  }
  void add(const Plan& plan) { cards |= {plan.hero, plan.weapon, plan.defense}; }
};

Pinned pinned_in(const engine::Game& game, const Action& coming) {
  const Table& table = game.table;
  Pinned pinned;
  pinned.add(coming);
  for (const Step& step : game.declared) {
    pinned.add(step.action);
    // Its price may have risen, and the table will see whether it is still paid.
    pinned.purses.insert(step.action.seat);
  }
  for (const Side* side : {&table.battle.attacker, &table.battle.defender}) {
    pinned.add(side->plan);
    pinned.add(side->disclosure);
    // A dial may count on the forces behind the No-Field.
    const bool committed = side->sealed || !side->disclosed.empty();
    if (committed && side->faction == Faction::Richese) pinned.no_fields |= table.no_fields.placed;
    // An answer was given in the light of the whole hand, and may count on a Cunning or on spice.
    // The rules let the table see whether it has to be given again.
    if (side->disclosed.empty()) continue;
    pinned.cards |= table[side->faction].hand;
    pinned.nexus |= table[side->faction].nexus;
    if (side->disclosed.contains(Option::Dial)) pinned.purses.insert(side->faction);
  }
  pinned.cards |= table[table.auction.high_bidder].hand & kKaramas;
  pinned.cards |= {game.market.bidding.picked, game.market.bidding.bought, game.market.swap_offer};
  pinned.no_fields.insert(game.movement.current.lent);
  return pinned;
}

// The pieces of one kind that lie in a table's zones.
Cards treachery_in(const Table& table) {
  const TreacheryZones& z = table.treachery;
  Cards cards = z.deck | z.inspected | z.cache | z.lot;
  for (const Card card : z.top) cards.insert(card);
  for (const Card card : z.bottom) cards.insert(card);
  for (const Card card : z.row) cards.insert(card);
  for (const Faction seat : table.seated) cards |= table[seat].hand;
  return cards;
}

template <Id E>
Set<E> held(const Table& table, Set<E> Player::*hand) {
  Set<E> pieces;
  for (const Faction seat : table.seated) pieces |= table[seat].*hand;
  return pieces;
}

Leaders traitors_in(const Table& table) {
  return table.traitors.deck | table.traitors.under | held(table, &Player::traitors);
}
Factions nexus_in(const Table& table) {
  return table.nexus.deck | table.nexus.discard | held(table, &Player::nexus);
}

Terrors terror_in(const Table& table) {
  Terrors faces = table.terror.unlabelled;
  for (const TerrorToken& token : table.terror.supply) faces.insert(token.face);
  for (const TerrorToken& token : table.terror.board) faces.insert(token.face);
  return faces;
}

template <Id E>
Swap<E> swap_of(Set<E> pieces, Dice& dice) {
  Swap<E> swap;
  swap.shuffle(pieces, dice);
  return swap;
}

void redeal_cards(Table& table, const Table& known, const Pinned& pinned, Dice& dice) {
  const Cards hidden = treachery_in(table) - treachery_in(known) - pinned.cards;
  Swap<Card> cards = swap_of(hidden - kRicheseCards, dice);
  cards.shuffle(hidden & kRicheseCards, dice);  // Only these can lie in the cache.
  TreacheryZones& z = table.treachery;
  cards.apply_to(z.top, z.deck, z.bottom, z.inspected, z.cache, z.row, z.lot);

  const auto traitors = swap_of(traitors_in(table) - traitors_in(known) - pinned.traitors, dice);
  traitors.apply_to(table.traitors.deck, table.traitors.under);
  const auto nexus = swap_of(nexus_in(table) - nexus_in(known) - pinned.nexus, dice);
  nexus.apply_to(table.nexus.deck, table.nexus.discard);
  for (const Faction seat : table.seated) {
    cards.apply_to(table[seat].hand);
    traitors.apply_to(table[seat].traitors);
    nexus.apply_to(table[seat].nexus);
  }
  SpiceZones& spice = table.spice_cards;
  const SpiceCards seen = known.spice_cards.next | known.spice_cards.deck;
  swap_of((spice.next | spice.deck) - seen - pinned.spice_cards, dice)
      .apply_to(spice.next, spice.deck);
}

void redeal_tokens(Table& table, const Table& known, const Pinned& pinned, Dice& dice) {
  TerrorZones& terror = table.terror;
  swap_of(terror_in(table) - terror_in(known) - pinned.terror, dice)
      .apply_to(terror.unlabelled, terror.supply, terror.board);
  NoFieldZones& tokens = table.no_fields;
  const NoFields seen = known.no_fields.supply | known.no_fields.placed;
  swap_of((tokens.supply | tokens.placed) - seen - pinned.no_fields, dice)
      .apply_to(tokens.supply, tokens.placed);
}

void redeal_numbers(Table& table, const model::Onlooker& viewer, const Pinned& pinned, Dice& dice) {
  for (const Faction owner : table.seated) {
    if (!viewer.knows(Secret::Spice, owner) && !pinned.purses.contains(owner))
      table[owner].spice += dice.below(6);
    if (!viewer.knows(Secret::Glimpse, owner)) table.glimpses[owner].number += 1;
    if (!viewer.knows(Secret::Dial, owner) && table.dials[owner] > 1)
      table.dials[owner] = dice.between(1, table.dials[owner]);
  }
  if (!viewer.knows(Secret::StormCard) && table.storm_card != 0)
    table.storm_card = dice.between(1, 6);
  if (!viewer.knows(Secret::Prediction) && table.prediction.turn != 0) {
    table.prediction = {dice.among(table.seated.without(Faction::BeneGesserit)),
                        dice.between(1, kLastTurn)};
  }
}

Plan any_plan(const Table& table, Faction seat, Dice& dice) {
  const Player& player = table[seat];
  return {.leader = dice.among(player.leaders),
          .weapon = dice.among(player.hand),
          .dial = dice.below(20),
          .support = dice.below(3)};
}

}  // namespace

void redeal(engine::Game& game, const model::Onlooker& viewer, const Action& coming, Dice& dice) {
  const Table known = model::rightful_view(viewer).table;
  const Pinned pinned = pinned_in(game, coming);
  redeal_cards(game.table, known, pinned, dice);
  redeal_tokens(game.table, known, pinned, dice);
  redeal_numbers(game.table, viewer, pinned, dice);
}

void scramble(engine::Game& game, const model::Onlooker& viewer, Dice& dice) {
  Table& table = game.table;
  for (const Faction owner : table.seated) {
    if (!viewer.knows(Secret::Pledge, owner)) table.pledges[owner] = 0;
    if (!viewer.knows(Secret::Spice, owner))
      table[owner].spice = table.pledges[owner] + dice.below(3);
  }
  for (Side* side : {&table.battle.attacker, &table.battle.defender}) {
    if (side->sealed && !viewer.knows(Secret::Plan, side->faction))
      side->plan = any_plan(table, side->faction, dice);
    if (!side->disclosed.empty() && !viewer.knows(Secret::Disclosure, side->faction))
      side->disclosure = any_plan(table, side->faction, dice);
  }
}

}  // namespace truthsayer::properties

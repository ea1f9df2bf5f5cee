#include "model/turn/rightful_view.hpp"

#include <tuple>

#include "model/turn/sight.hpp"

namespace truthsayer::model {
namespace {

constexpr int kUnseenDial = 2 * kUnseen;  // Dials are kept in halves.

// Everyone sees that there is a number; only some see which.
int number_seen(int number, bool exists, bool known) {
  if (known) return number;
  return exists ? kUnseen : 0;
}

void see_board(const Table& real, Table& seen) {
  seen.setup = real.setup;
  seen.seated = real.seated;
  seen.turn = real.turn;
  seen.phase = real.phase;
  seen.winners = real.winners;
  seen.storm = real.storm;
  seen.storm_distance = real.storm_distance;
  seen.shield_wall_down = real.shield_wall_down;
  seen.hms_pointer = real.hms_pointer;
  seen.atomics = real.atomics;
  seen.ground_spice = real.ground_spice;
  seen.advisors = real.advisors;
  seen.low_worlds = real.low_worlds;
  seen.occupiers = real.occupiers;
  seen.shown_traitors = real.shown_traitors;
  seen.face_down = real.face_down;
  seen.kwisatz = real.kwisatz;
  seen.inflation = real.inflation;
  seen.auction = real.auction;
  seen.leaders = real.leaders;
  seen.ambassadors = real.ambassadors;
  seen.undealt_techs = real.undealt_techs;
}

void see_front_of_shield(const Table& real, Faction owner, Player& seen) {
  const Player& player = real[owner];
  seen.ally = player.ally;
  seen.bribes = player.bribes;
  seen.leaders = player.leaders;
  seen.techs = player.techs;
  seen.forces = player.forces;
  seen.traitors = player.traitors & real.shown_traitors;
}

void see_behind_shield(const Onlooker& onlooker, Faction owner, RightfulView& view) {
  const Table& real = onlooker.table;
  const Player& player = real[owner];
  Table& seen = view.table;
  const auto knows = [&](Secret secret) { return onlooker.knows(secret, owner); };
  const Site site = onlooker.window.site;
  const bool choosing =
      site == Site::DialStorm || site == Site::RevealStorm || real.auction.method == Option::Silent;

  seen[owner].spice = number_seen(player.spice, true, knows(Secret::Spice));
  seen.pledges[owner] =
      number_seen(real.pledges[owner], player.ally != Faction::None, knows(Secret::Pledge));
  seen.dials[owner] = number_seen(real.dials[owner], choosing, knows(Secret::Dial));
  view.hand_sizes[owner] = number_seen(player.hand.size(), true, knows(Secret::HandSize));
  if (knows(Secret::Hand)) seen[owner].hand = player.hand;
  if (knows(Secret::Traitors)) seen[owner].traitors = player.traitors;
  if (knows(Secret::Glimpse)) seen.glimpses[owner] = real.glimpses[owner];
  const Sight<Plain> card = sight_of(player.nexus, knows(Secret::NexusCard), real.setup.rulings);
  if (card.seen_face != kUnseen) seen[owner].nexus = player.nexus;
  view.nexus_holders.assign(owner, card.seen_pieces > 0);
}

Side side_seen(const Onlooker& onlooker, const Side& real) {
  Side seen{.faction = real.faction,
            .partner = real.partner,
            .voice = real.voice,
            .disclosed = real.disclosed,
            .exposed = real.exposed,
            .sealed = real.sealed};
  if (!real.disclosed.empty() && onlooker.knows(Secret::Disclosure, real.faction)) {
    seen.disclosure = real.disclosure;
  } else if (real.disclosed.contains(Option::Dial)) {
    seen.disclosure.dial = kUnseenDial;
  }
  if (real.sealed) {
    seen.plan = onlooker.knows(Secret::Plan, real.faction)
                    ? real.plan
                    : Plan{.dial = kUnseenDial, .support = kUnseen};
  }
  return seen;
}

// No rule shows a deck, the row or the Nexus discards: powers give glimpses of them.
void see_cards(const Onlooker& onlooker, RightfulView& view) {
  const Table& real = onlooker.table;
  Table& seen = view.table;
  const TreacheryZones& cards = real.treachery;
  seen.treachery = {.discard = cards.discard, .removed = cards.removed, .played = cards.played};
  if (onlooker.knows(Secret::Inspected)) seen.treachery.inspected = cards.inspected;
  if (onlooker.knows(Secret::Cache)) seen.treachery.cache = cards.cache;
  if (onlooker.knows(Secret::Lot)) seen.treachery.lot = cards.lot;
  seen.spice_cards = {.pile_a = real.spice_cards.pile_a,
                      .pile_b = real.spice_cards.pile_b,
                      .aside = real.spice_cards.aside};
  seen.traitors.aside = real.traitors.aside;
  seen.storm_card =
      number_seen(real.storm_card, real.storm_card != 0, onlooker.knows(Secret::StormCard));
  view.row = static_cast<int>(cards.row.size());
  view.cache = cards.cache.size();
  view.nexus_deck = sight_of(real.nexus.deck, false, real.setup.rulings).seen_pieces;
  view.nexus_discard = sight_of(real.nexus.discard, false, real.setup.rulings).seen_pieces;
}

void see_tokens(const Onlooker& onlooker, Table& seen) {
  const Table& real = onlooker.table;
  const Rulings& rulings = real.setup.rulings;
  const bool faces = onlooker.knows(Secret::TerrorFaces);
  seen.terror = {.unlabelled = faces_seen(real.terror.unlabelled, faces, rulings),
                 .extorting = real.terror.extorting,
                 .removed = real.terror.removed,
                 .last_label = real.terror.last_label};
  if (faces) seen.terror.supply = real.terror.supply;
  for (const TerrorToken& token : real.terror.board) {
    seen.terror.board.push_back(
        {faces_seen(Terrors{token.face}, faces, rulings).first(), token.territory, token.label});
  }
  const bool values = onlooker.knows(Secret::NoFieldTokens);
  seen.no_fields = {.supply = faces_seen(real.no_fields.supply, values, rulings),
                    .placed = faces_seen(real.no_fields.placed, values, rulings),
                    .spent = real.no_fields.spent,
                    .place = real.no_fields.place};
}

}  // namespace

RightfulView rightful_view(const Onlooker& onlooker) {
  const Table& real = onlooker.table;
  RightfulView view;
  Table& seen = view.table;
  see_board(real, seen);
  for (const Faction owner : real.seated) {
    see_front_of_shield(real, owner, seen[owner]);
    see_behind_shield(onlooker, owner, view);
  }
  seen.battle = {.place = real.battle.place,
                 .attacker = side_seen(onlooker, real.battle.attacker),
                 .defender = side_seen(onlooker, real.battle.defender),
                 .revealed = real.battle.revealed,
                 .winner = real.battle.winner};
  if (real.prediction.turn != 0) {
    seen.prediction =
        onlooker.knows(Secret::Prediction) ? real.prediction : Prediction{.turn = kUnseen};
  }
  see_cards(onlooker, view);
  see_tokens(onlooker, seen);
  return view;
}

bool same_face_up(const Table& one, const Table& other) {
  const auto alike = [&](const auto& part) { return part(one) == part(other); };
  const auto cards = [](const Table& t) {
    const Cards lot = t.auction.source == Power::RicheseCache ? t.treachery.lot : Cards{};
    return std::array{t.treachery.discard, t.treachery.removed, t.treachery.played, lot};
  };
  const auto tokens = [](const Table& t) {
    return std::tuple{t.no_fields.spent, t.terror.removed, t.terror.extorting};
  };
  const auto labels = [](const Table& t) {
    List<TerrorToken, 6> board = t.terror.board;
    for (TerrorToken& token : board) token.face = Terror::None;
    return board;
  };
  // The Nexus contract publishes the sizes of both piles, although a redraw shows in them.
  const auto numbers = [](const Table& t) {
    return std::tuple{t.storm_distance, t.auction.bid, t.auction.high_bidder, t.nexus.deck.size(),
                      t.nexus.discard.size()};
  };
  const bool ended = !one.winners.empty() || !other.winners.empty();
  return alike(cards) && alike(tokens) && alike(labels) && alike(numbers) &&
         (!one.battle.revealed || one.battle == other.battle) &&
         (!ended || one.prediction == other.prediction);
}

// An answer to Prescience is given again when the answerer's hand or purse can no longer keep it.
bool opens_on_a_secret(const Window& window) { return window.site == Site::Disclose; }

}  // namespace truthsayer::model

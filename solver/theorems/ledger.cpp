// The invariants of a position, by induction over the ledger's transfers. A step of any action
// family is a sequence of transfers with arguments of its choosing, so each is proved for all
// arguments.
#include "model/ledger/ledger.hpp"

#include "model/ledger/transfers.hpp"
#include "solver/theorems/catalogue.hpp"
#include "solver/theorems/induction.hpp"

namespace truthsayer::solver::proofs {
namespace {

using model::kForceTransfer;
using model::kJoining;
using model::kNexusCards;
using model::kNexusDeal;
using model::kNexusReturn;
using model::kPieceTransfer;
using model::kSpiceTransfer;
using model::Transfer;

Of<Transfer> any_transfer(Argument& a, const model::Rule<Transfer>& rule) {
  return a.run(rule, "transfer",
               {.source = a.count("source"),
                .destination = a.count("destination"),
                .moved = a.integer("moved"),
                .from_bank = a.truth("from_bank"),
                .onto_allys_world = a.truth("onto_allys_world")});
}

void claim_refusal_is_harmless(Argument& a, const Of<Transfer>& t) {
  a.claim("A refused transfer changes nothing.", !t.allowed,
          t.source_after == t.source && t.destination_after == t.destination);
}

// The lemma about row sums, by induction on a prefix of the row, since Z3 cannot take a long row at
// once. `drift` is how far the sum of the first cells has changed.
void claim_row_keeps_its_sum(Argument& a, const Of<Transfer>& t) {
  const Term from = a.count("row.from");
  const Term to = a.count("row.to");
  const Term cells = a.count("row.cells");
  const Term next = a.count("row.next_cell");
  const auto drift = [&](Term length) {
    return pick(from < length, t.source_after - t.source, 0) +
           pick(to < length, t.destination_after - t.destination, 0);
  };
  const Term before = pick(cells == from, t.source, pick(cells == to, t.destination, next));
  const Term after =
      pick(cells == from, t.source_after, pick(cells == to, t.destination_after, next));
  a.claim("The sum of the first cells of a row changes just as the touched cells among them do.",
          from != to, drift(0) == 0 && drift(cells + 1) == drift(cells) + after - before);
  a.claim("So a whole row, however long, keeps its sum.", from != to && from < cells && to < cells,
          drift(cells) == 0);
}

void force_conservation(Argument& a) {
  const Of<Transfer> t = any_transfer(a, kForceTransfer);
  a.claim("What leaves one pile arrives in the other.", t.allowed && t.moved > 0,
          t.source_after == t.source - t.moved && t.destination_after == t.destination + t.moved);
  a.claim("No pile goes below zero.", t.source_after >= 0 && t.destination_after >= 0);
  claim_refusal_is_harmless(a, t);
  claim_row_keeps_its_sum(a, t);
  complete_induction(a);
}

void piece_custody(Argument& a) {
  const Of<Transfer> t = any_transfer(a, kPieceTransfer);
  a.assume(t.source + t.destination <= 1);
  a.claim("A piece that moves was in the first zone, and is then in the second alone.", t.allowed,
          t.source == 1 && t.source_after == 0 && t.destination_after == 1);
  claim_refusal_is_harmless(a, t);
  claim_row_keeps_its_sum(a, t);
  complete_induction(a);
}

// One piece and all the zones of its kind, which are few enough to need no lemma.
void claim_in_one_zone(Argument& a, int zones) {
  const Term home = a.number("lies_in", 0, zones - 1);
  const Term from = a.number("from", 0, zones - 1);
  const Term to = a.number("to", 0, zones - 1);
  const Of<Transfer> t = a.run(kPieceTransfer, "transfer",
                               {.source = one_if(home == from),
                                .destination = one_if(home == to && from != to),
                                .moved = a.integer("moved")});
  const Term new_home = pick(t.allowed, to, home);
  Formula only_there = true;
  for (int zone = 0; zone < zones; ++zone) {
    const Term untouched = one_if(home == zone);
    const Term source = pick(from == zone, t.source_after, untouched);
    const Term cell = pick(to == zone && (from != to || t.allowed), t.destination_after, source);
    only_there = only_there && cell == one_if(new_home == zone);
  }
  a.claim("A piece that is moved is then in its new zone and in no other.", t.allowed, only_there);
  a.claim("A piece that is asked for where it is not stays where it is.", home != from,
          !t.allowed && only_there);
  a.claim("After any other refusal it is still in its one zone.", !t.allowed, only_there);
}

constexpr int zones_up_to(auto last) { return static_cast<int>(last) + 1; }
constexpr int kHands = static_cast<int>(kMostSeats);

void treachery_custody(Argument& a) {
  claim_in_one_zone(a, zones_up_to(model::CardAt::Lot) + kHands - 1);
  complete_induction(a);
}

void terror_custody(Argument& a) {
  claim_in_one_zone(a, zones_up_to(model::TerrorAt::Removed));
  complete_induction(a);
}

void nexus_custody(Argument& a) {
  claim_in_one_zone(a, kHands + 2);
  const Term others = a.number("other_holders", 0, kHands - 1);
  const auto deal = a.any(kNexusDeal, "deal");
  const auto back =
      a.run(kNexusReturn, "return", {.cards_held = deal.cards_held, .discard = deal.discard});
  a.assume(deal.deck + deal.discard + deal.cards_held + others == kNexusCards);
  a.claim("A draw leaves twelve cards, and no pile below zero.", deal.allowed,
          deal.deck_after + deal.discard_after + deal.cards_after + others == kNexusCards &&
              deal.deck_after >= 0 && deal.discard_after >= 0);
  a.claim("The discards are recycled exactly when a draw finds the deck empty.",
          same(deal.recycles, deal.allowed && deal.deck == 0));
  a.claim("Giving up a card leaves twelve.",
          deal.deck + back.discard_after + back.cards_after + others == kNexusCards);
  complete_induction(a);
}

// The three steps that change a seat's Nexus hand, from one position.
struct HandSteps {
  Of<model::NexusDeal> deal;
  Of<model::NexusReturn> back;
  Of<model::Joining> join;
};

HandSteps any_hand_steps(Argument& a) {
  const auto deal = a.any(kNexusDeal, "deal");
  return {
      deal, a.run(kNexusReturn, "return", {.cards_held = deal.cards_held}),
      a.run(
          kJoining, "join",
          {.cards_held = deal.cards_held, .garrison = a.count("garrison"), .allied = deal.allied})};
}

void hand_limit(Argument& a) {
  const auto [deal, back, join] = any_hand_steps(a);
  a.assume(deal.cards_held <= 1);
  a.claim("A draw leaves the seat one card at most.", deal.cards_after <= 1);
  a.claim("Neither a discard nor an alliance adds one.",
          back.cards_after <= deal.cards_held && join.cards_after <= deal.cards_held);
  complete_induction(a);
}

void allied_holder(Argument& a) {
  const auto [deal, back, join] = any_hand_steps(a);
  a.assume(implies(deal.allied, deal.cards_held == 0));
  a.claim("A holder that joins an alliance gives up its card.", join.allowed && join.cards_held > 0,
          join.cards_after == 0);
  a.claim("A seat that holds none gains none by joining.", join.cards_held == 0,
          join.cards_after == 0);
  a.claim("An allied seat gets no card by a draw or a discard, and joins no second alliance.",
          deal.allied, deal.cards_after == 0 && back.cards_after == 0 && !join.allowed);
  complete_induction(a);
}

void ally_homeworld(Argument& a) {
  const Of<Transfer> t = any_transfer(a, kForceTransfer);
  const auto join = a.any(kJoining, "join");
  a.claim("No transfer puts a counter on an ally's world.",
          t.onto_allys_world && t.destination == 0 && t.moved > 0, t.destination_after == 0);
  a.claim("Nor does one of nothing, or of a negative number, in either direction.", t.moved <= 0,
          t.source_after == t.source && t.destination_after == t.destination);
  a.claim("No transfer adds to the pile that it takes from.", t.source_after <= t.source);
  a.claim("No alliance forms over a garrison on the partner's worlds.", join.garrison > 0,
          !join.allowed);
  complete_induction(a);
}

void spice_non_negative(Argument& a) {
  const Of<Transfer> t = any_transfer(a, kSpiceTransfer);
  a.claim("A seat that pays keeps zero or more.", !t.from_bank, t.source_after >= 0);
  a.claim("A payee never loses by a payment.", t.destination_after >= t.destination);
  a.claim("The payee gets what the payer gives.",
          t.source_after + t.destination_after == t.source + t.destination);
  claim_refusal_is_harmless(a, t);
  complete_induction(a);
}

constexpr std::string_view kAnyGame =
    "Games of any length, all rosters, both modes, all rulings; transfers of any size.";

}  // namespace

std::vector<Theorem> ledger_theorems() {
  return {
      {"force-conservation.induction",
       "Every faction keeps its twenty counters, type by type, and no pile is negative.", kAnyGame,
       force_conservation},
      {"card-custody.pieces", "Every card, leader and token is always in exactly one zone.",
       kAnyGame, piece_custody},
      {"card-custody.treachery",
       "A Treachery card is always in exactly one of the six hands and ten other zones.", kAnyGame,
       treachery_custody},
      {"card-custody.nexus",
       "Each of the twelve Nexus cards is always in the deck, the discards or one hand.", kAnyGame,
       nexus_custody},
      {"card-custody.terror", "A Terror token is always in exactly one of its five zones.",
       kAnyGame, terror_custody},
      {"nexus-hand-limit.induction", "Nobody ever holds two Nexus cards.", kAnyGame, hand_limit},
      {"nexus-allied-holder.induction", "No allied seat ever holds a Nexus card.", kAnyGame,
       allied_holder},
      {"ally-homeworld.induction", "Nobody ever has a counter on a world of its ally.", kAnyGame,
       ally_homeworld},
      {"spice-non-negative.induction", "No seat's spice or bribes ever go below zero.", kAnyGame,
       spice_non_negative},
  };
}

}  // namespace truthsayer::solver::proofs

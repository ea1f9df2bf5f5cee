// What must be true of any position, whoever produced it.
#pragma once

#include <optional>
#include <string>

#include "components/table.hpp"

namespace truthsayer::model {

#define TS_INVARIANTS(X) \
  X(ForceConservation, "force-conservation", "Every faction keeps its counters, type by type.") \
  X(CardCustody, "card-custody", "Every card, leader and token is in exactly one zone.") \
  X(Privacy, "privacy", "A seat is shown what it may know, and nothing depends on the rest.") \
  X(ReceiptExpiry, "receipt-expiry", "A lasting Nexus effect ends exactly with its lifetime.") \
  X(NexusHandLimit, "nexus-hand-limit", "Nobody holds two Nexus cards.") \
  X(NexusAlliedHolder, "nexus-allied-holder", "No allied seat holds a Nexus card.") \
  X(AllyHomeworld, "ally-homeworld", "Nobody has forces on its ally's Homeworld.") \
  X(SpiceNonNegative, "spice-non-negative", "Nobody owes spice.") \
  X(HomeworldSide, "homeworld-side", "A Homeworld card's side follows its native population.") \
  X(MutualAlliance, "mutual-alliance", "An alliance joins two seats, each to the other.") \
  X(SpiceAccounting, "spice-accounting", "Every payment has the right size, payer and payee.") \
  X(Outcome, "outcome", "A step changes the position exactly as the rules say.") \
  X(Legality, "legality", "An action is accepted and offered exactly when the rules allow it.") \
  X(Flow, "flow", "The windows that the rules call for open, and no others.") \
  X(AtomicRejection, "atomic-rejection", "A refused action changes nothing.") \
  X(SaveRoundTrip, "save-round-trip", \
    "A save restores the same game, and a broken one is refused.") \
  X(NeverStuck, "never-stuck", "Every window has a legal action, and every game ends.")
TS_IDS(Invariant, TS_INVARIANTS)

std::string_view statement_of(Invariant invariant);

struct Breach {
  Invariant invariant = Invariant::None;
  std::string_view clause;
  Faction seat = Faction::None;
  std::string detail;
};

// The pieces that a game has.
struct Inventory {
  Per<Faction, Forces> counters;
  Cards cards;
  SpiceCards spice_cards;
  Leaders traitors;
  Leaders leaders;
  Factions nexus;
  Terrors terror;
  Factions ambassadors;
  NoFields no_fields;
  Techs techs;
};

Inventory inventory_of(const Table& opening);

// The first invariant of a single position that this one breaks.
std::optional<Breach> find_breach(const Table& table, const Inventory& inventory);

}  // namespace truthsayer::model

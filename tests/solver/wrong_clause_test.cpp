// Every theorem is refuted, with a concrete case, once a clause that it is about is made wrong.
#include <gtest/gtest.h>

#include <algorithm>

#include "amended.hpp"
#include "model/battle/preparation_rules.hpp"
#include "model/battle/resolution_rules.hpp"
#include "model/core/referee.hpp"
#include "model/homeworlds/population_rules.hpp"
#include "model/ledger/transfers.hpp"
#include "model/market/leader_rules.hpp"
#include "model/market/revival_rules.hpp"
#include "model/movement/fares_rules.hpp"
#include "model/movement/terror_rules.hpp"
#include "model/nexus/panels_rules.hpp"
#include "model/turn/attempts_rules.hpp"
#include "model/turn/pieces_rules.hpp"
#include "model/turn/secrets_rules.hpp"
#include "model/turn/sight.hpp"
#include "model/turn/storm_rules.hpp"
#include "model/turn/victory_rules.hpp"
#include "solver/proofs/openings.hpp"
#include "solver/theorems/catalogue.hpp"

namespace truthsayer::solver::proofs {
namespace {

using namespace model;

Proof prove_in(const Rulebook& rulebook, std::string_view id) {
  const std::vector<Theorem> theorems = all_theorems();
  return prove(theorems.at(std::ranges::find(theorems, id, &Theorem::id) - theorems.begin()),
               rulebook);
}

// The numbers of the first counterexample.
std::map<std::string, int> refuted(const Rulebook& rulebook, std::string_view id) {
  const Proof proof = prove_in(rulebook, id);
  EXPECT_EQ(id_of(proof.standing), "refuted") << id;
  for (const Obligation& obligation : proof.obligations) {
    if (!obligation.counterexample) continue;
    std::map<std::string, int> numbers;
    for (const Value& value : obligation.counterexample->values) {
      if (const int* number = std::get_if<int>(&value.value)) numbers[value.name] = *number;
    }
    return numbers;
  }
  ADD_FAILURE() << id << " has no counterexample";
  return {};
}

constexpr auto kMove = [](auto& s) {
  s.source_after = s.source - pick(s.allowed, s.moved, 0);
  s.destination_after = s.destination + pick(s.allowed, s.moved, 0);
};

TEST(WrongClause, AnOverdrawnPileIsFoundInItsSmallestCase) {
  const Amended wrong(kForceTransfer, "ledger.forces", TS_WHEN(true),
                      TS_THEN(s.allowed = s.moved >= 0 && s.moved <= s.source + 1; kMove(s)));
  const auto found = refuted(wrong, "force-conservation.induction");
  EXPECT_EQ(found.at("source"), 0);
  EXPECT_EQ(found.at("moved"), 1);
  EXPECT_EQ(found.at("transfer.source_after"), -1);
  refuted(wrong, "ally-homeworld.induction");
}

TEST(WrongClause, APieceThatIsCopied) {
  const Amended wrong(
      kPieceTransfer, "ledger.pieces", TS_WHEN(true),
      TS_THEN(s.allowed = s.moved == 1 && s.source == 1; kMove(s); s.source_after = s.source));
  for (const char* kind : {"pieces", "treachery", "nexus", "terror"})
    refuted(wrong, std::string("card-custody.") + kind);
}

TEST(WrongClause, ANexusCardForAnybody) {
  const Amended wrong(kNexusDeal, "ledger.nexus", TS_WHEN(true),
                      TS_THEN(s.allowed = true; s.cards_after = s.cards_held + 1));
  refuted(wrong, "nexus-hand-limit.induction");
  refuted(wrong, "nexus-allied-holder.induction");
}

TEST(WrongClause, AnAllianceThatAsksForNothing) {
  const Amended wrong(kJoining, "ledger.alliance", TS_WHEN(true),
                      TS_THEN(s.allowed = !s.allied; s.cards_after = s.cards_held));
  refuted(wrong, "nexus-allied-holder.induction");
  refuted(wrong, "ally-homeworld.induction");
}

TEST(WrongClause, SpiceOnCredit) {
  refuted(Amended(kSpiceTransfer, "ledger.spice", TS_WHEN(true),
                  TS_THEN(s.allowed = s.moved >= 0; kMove(s))),
          "spice-non-negative.induction");
}

TEST(WrongClause, ReceiptsThatEndAtTheWrongTime) {
  refuted(Amended(kReceiptLifetime, "receipt.turn", TS_WHEN(false),
                  TS_THEN(s.lifetime = Lifetime::Turn)),
          "receipt-expiry.ixian-cunning");
  refuted(Amended(kReceiptLifetime, "receipt.battle", TS_WHEN(false),
                  TS_THEN(s.lifetime = Lifetime::Battle)),
          "receipt-expiry.emperor-cunning");
  refuted(Amended(kClockTick, "receipt.clock", TS_WHEN(true),
                  TS_THEN(s.turns_after = s.turns; s.phases_after = s.phases;
                          s.battles_after = s.battles + 1)),
          "receipt-expiry.recycling");
  refuted(Amended(kTerrorPermit, "nexus.moritani.cunning.permit", TS_WHEN(s.held),
                  TS_THEN(s.live = true)),
          "receipt-expiry.moritani-permit");
}

TEST(WrongClause, EmperorCunningPromotesTheWrongNumber) {
  const Amended four(
      kArmyWorth, "nexus.emperor.cunning", TS_WHEN(s.imperial() && s.emperor_cunning),
      TS_THEN(s.worth.temporary = least(s.normal, 4); s.worth.temporary_doubled = true));
  EXPECT_EQ(refuted(four, "battle.seven-counters").at("reach.max_dial"), 22);
  EXPECT_EQ(refuted(four, "battle.emperor-cunning").at("army.normal"), 5);
}

TEST(WrongClause, IxianCunningHelpsCyborgs) {
  refuted(Amended(kArmyWorth, "nexus.ixians.cunning",
                  TS_WHEN(s.faction == Faction::Ixians && s.ixian_cunning),
                  TS_THEN(s.worth.normal_halved = false; s.worth.elite_free = true)),
          "battle.ixian-cunning");
}

TEST(WrongClause, TemporarySardaukarFallAsStarredCounters) {
  const Amended wrong(kAllocation, "battle.losses", TS_WHEN(true),
                      TS_THEN(s.lost_normal = s.paid_normal + s.unpaid_normal;
                              s.lost_elite = s.paid_elite + s.unpaid_elite + s.paid_temporary +
                                             s.unpaid_temporary));
  refuted(wrong, "battle.physical-losses");
  refuted(wrong, "battle.loss-allocation");
  refuted(wrong, "battle.seven-counters");
}

TEST(WrongClause, TheFremenPayForSupport) {
  refuted(Amended(kArmyWorth, "fremen.battle.support", TS_WHEN(s.fremen()),
                  TS_THEN(s.worth.normal_free = true)),
          "battle.support");
}

TEST(WrongClause, RareRulesThatAreOffByOne) {
  refuted(Amended(kTerrorTrigger, "moritani.entry", TS_WHEN(true),
                  TS_THEN(s.allowed = true; s.reveals = 2)),
          "rare.terror-entry");
  refuted(Amended(kFinalCount, "win.default", TS_WHEN(true),
                  TS_THEN(s.wins = s.points > s.best_other_seat)),
          "rare.final-count");
  refuted(Amended(kStormToll, "storm.damage", TS_WHEN(true), TS_THEN(s.lost = s.forces + 1)),
          "rare.storm-toll");
  refuted(Amended(kLeaderLossesRule, "revive.leader", TS_WHEN(s.serving == 1),
                  TS_THEN(s.reviving = true)),
          "rare.leader-revival");
}

TEST(WrongClause, ABidderSpendsWhatItBid) {
  refuted(Amended(kSpareSpice, "flow.spare-spice", TS_WHEN(false), TS_THEN(s.spare = 0)),
          "spice-non-negative.standing-bid");
}

TEST(WrongClause, ChoamEarnsOnItsOwnPledge) {
  refuted(Amended(kSupportBill, "choam.support.pledged", TS_WHEN(false), TS_THEN(s.to_choam = 0)),
          "battle.pledged-support");
}

TEST(WrongClause, ACunningIgnoresCommitments) {
  refuted(Amended(kCunningPlay, "battle.sequence.cunning", TS_WHEN(s.sealed),
                  TS_THEN(s.allowed = false)),
          "battle.commitments");
}

TEST(WrongClause, InvadersAreTreatedAsNatives) {
  refuted(Amended(kSideTotal, "homeworld.battle-bonus", TS_WHEN(true),
                  TS_THEN(s.total += 2 * s.on.bonus())),
          "battle.native-bonus");
  refuted(Amended(kExplosionToll, "homeworld.battle-bonus.explosion", TS_WHEN(s.on.home.homeworlds),
                  TS_THEN(s.lost = least(s.forces, s.on.bonus()))),
          "battle.explosion");
}

TEST(WrongClause, AThresholdOffByOne) {
  const Amended wrong(
      kFacing, "homeworld.population", TS_WHEN(true),
      TS_THEN(s.high = s.card.population > printed_on(s.world, &HomeworldCard::high_from);
              s.low = s.card.low(s.world)));
  EXPECT_EQ(refuted(wrong, "homeworld.thresholds").at("card.population"), 6);
  refuted(wrong, "homeworld.exactly-one-side");
}

TEST(WrongClause, OrdinaryCountersPopulateSalusa) {
  refuted(Amended(kCensus, "homeworld.population.sardaukar", TS_WHEN(false),
                  TS_THEN(s.population = s.elite)),
          "homeworld.natives-only");
}

TEST(WrongClause, BothHalvesOfAFareAreRoundedUp) {
  const Amended wrong(
      kFareSplit, "homeworld.junction.low", TS_WHEN(s.junction.low_penalty(World::Junction)),
      TS_THEN(s.to_guild = half_up(s.to_guild); s.withheld = s.to_guild; s.to_bank += s.withheld));
  EXPECT_EQ(refuted(wrong, "homeworld.split-payments").at("fare.price"), 1);
}

TEST(WrongClause, RecruitsHaveNoCap) {
  const Amended wrong(kFreeRevivalRule, kRecruits.id(), TS_WHEN(s.recruits),
                      TS_THEN(s.rate += s.rate));
  EXPECT_EQ(refuted(wrong, "homeworld.revival-cap").at("free.rate"), 8);
}

TEST(WrongClause, TheEmperorsWorldsCountTwice) {
  refuted(
      Amended(kConquest, "homeworld.ecaz.high",
              TS_WHEN(s.with_ecaz && s.shared_strongholds >= 1 && s.ecaz.high_effect(World::Ecaz) &&
                      s.other_worlds + one_if(s.holds_kaitain) + one_if(s.holds_salusa) >= 2),
              TS_THEN(s.wins = true)),
      "homeworld.ecaz-victory");
}

TEST(WrongClause, AnAllySeesTheNexusCard) {
  const Amended wrong(kKnowing, "setup.secrets.pledge", TS_WHEN(s.allys),
                      TS_THEN(s.may_know = true));
  for (const char* scene : {"nexus-view", "nexus-draw", "terror-faces", "no-fields"})
    refuted(wrong, std::string("privacy.") + scene);
}

TEST(WrongClause, ThePauseWaitsOnlyForTheRightCard) {
  const Amended wrong(kBetrayalWaiting, "nexus.priority.acknowledgement",
                      TS_WHEN(!s.attempts && s.card == Faction::Atreides),
                      TS_THEN(s.awaited = true));
  refuted(wrong, "privacy.betrayal-pause");
  EXPECT_EQ(prove_in(wrong, "privacy.betrayal-pause").findings.size(), 1);
}

std::string failed_enumeration(const Rulebook& rulebook) {
  const Proof proof = prove_in(rulebook, "nexus-hand-limit.induction");
  EXPECT_EQ(proof.standing, Standing::Refuted);
  const auto failed =
      std::ranges::find(proof.obligations, Standing::Refuted, &Obligation::standing);
  return failed == proof.obligations.end() ? "" : failed->detail;
}

TEST(Induction, AFamilyWithNoContractFails) {
  struct : Rulebook {
    std::vector<std::string_view> families_without_contract() const override { return {"smuggle"}; }
  } const rulebook{};
  EXPECT_EQ(failed_enumeration(rulebook), "these have no contract: smuggle");
}

TEST(Induction, ALedgerRuleWithNoTheoremFails) {
  struct : Rulebook {
    std::vector<std::string_view> ledger_rules() const override {
      std::vector<std::string_view> ids = Rulebook::ledger_rules();
      EXPECT_EQ(ids.size(), 6);
      ids.emplace_back("clone-forces");
      return ids;
    }
  } const rulebook{};
  EXPECT_EQ(failed_enumeration(rulebook), "these have no theorem: clone-forces");
}

State with_a_lost_terror_token(const Setup& setup) {
  State state = new_state(setup);
  if (setup.seats != Seats{Faction::Ecaz, Faction::Moritani} || setup.mode == Mode::Basic)
    return state;
  Pieces pieces = state.table();
  pieces.terror.unlabelled.erase(Terror::Atomics);
  State faulty;
  faulty.markers() = state.table();
  faulty.ledger.lay_out(pieces);
  return faulty;
}

TEST(Induction, OneFaultyOpeningFails) {
  struct : Rulebook {
    std::optional<std::string> faulty_opening() const override {
      return first_faulty_opening(with_a_lost_terror_token);
    }
  } const rulebook{};
  EXPECT_EQ(failed_enumeration(rulebook), "a piece is missing (advanced ecaz moritani)");
}

}  // namespace
}  // namespace truthsayer::solver::proofs

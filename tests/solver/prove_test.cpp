// The prover's verdicts, and what the `prove` command reports and exports.
#include "cli/commands/prove.hpp"

#include <gtest/gtest.h>

#include "amended.hpp"
#include "formats/error.hpp"
#include "formats/files.hpp"
#include "model/ledger/transfers.hpp"
#include "solver/proofs/argument.hpp"
#include "solver/proofs/second_opinion.hpp"

namespace truthsayer::solver::proofs {
namespace {

using commands::Verdict;

const commands::Outcome& everything() {
  static const commands::Outcome kOutcome = commands::prove({});
  return kOutcome;
}

Json evidence_of(std::string_view id) {
  for (const Json& finding : everything().data["findings"]) {
    if (finding["id"] == id) return finding["witness"]["values"];
  }
  return nullptr;
}

Proof proof_of(void (*argue)(Argument&), const Rulebook& rulebook = Rulebook()) {
  return prove({.id = "trial", .argue = argue}, rulebook);
}

TEST(Prove, EveryTheoremIsProvedWithAWitness) {
  EXPECT_EQ(everything().verdict, Verdict::Pass) << everything().text;
  EXPECT_EQ(everything().data["theorems"].size(), 39);
  for (const Json& theorem : everything().data["theorems"]) {
    EXPECT_EQ(theorem["status"], "proved") << theorem["id"];
    EXPECT_FALSE(theorem["witness"]["values"].empty()) << theorem["id"];
    EXPECT_FALSE(theorem["rules"].empty()) << theorem["id"];
  }
}

TEST(Prove, FindsTheSalusaOverlapAndTheRedrawLeakAndNothingElse) {
  EXPECT_EQ(everything().data["findings"].size(), 2);
  const Json overlap = evidence_of("homeworld.printed-overlap");
  EXPECT_EQ(overlap["world"], "salusa-secundus");
  EXPECT_EQ(overlap["population"], 2);
  const Json leak = evidence_of("privacy.nexus-draw.leak");
  const auto counts = [&](const std::string& run) {
    return std::pair<int, int>(leak[run + ".deck_count"], leak[run + ".discard_count"]);
  };
  EXPECT_EQ((std::set{counts("first"), counts("second")}),
            (std::set<std::pair<int, int>>{{11, 0}, {10, 1}}));
}

TEST(Prove, ChoosesTheoremsByIdOrFamily) {
  EXPECT_EQ(
      commands::prove({.ids = {"Battle.Explosion", "spice-non-negative"}}).data["theorems"].size(),
      3);
  EXPECT_THROW(commands::prove({.ids = {"battle.explosio"}}), InputError);
}

TEST(Prove, HoldsARulingToAPinnedReading) {
  const commands::Outcome outcome = commands::prove(
      {.ids = {"homeworld.thresholds"}, .options = {.pinned = {Reading::SalusaAtTwoLow}}});
  EXPECT_EQ(outcome.verdict, Verdict::Pass);
  EXPECT_EQ(outcome.data["theorems"][0]["witness"]["rulings"],
            Json::array({id_of(Reading::SalusaAtTwoLow)}));
}

TEST(Prove, ASpentBudgetIsInconclusive) {
  const commands::Outcome outcome =
      commands::prove({.ids = {"battle.support"}, .options = {.budget = 50}});
  EXPECT_EQ(outcome.data["theorems"][0]["status"], "unknown");
  EXPECT_EQ(outcome.verdict, Verdict::Inconclusive);
}

TEST(Prove, ARefutationFailsAndShowsItsCase) {
  const Amended wrong(model::kNexusDeal, "ledger.nexus", TS_WHEN(true),
                      TS_THEN(s.cards_after = s.cards_held + 1));
  const commands::Outcome outcome = commands::prove({.ids = {"nexus-hand-limit"}}, wrong);
  EXPECT_EQ(outcome.verdict, Verdict::Fail);
  EXPECT_EQ(outcome.data["theorems"][0]["counterexample"]["values"]["deal.cards_after"], 2);
  EXPECT_NE(outcome.text.find("deal.cards_held=1"), std::string::npos);
}

TEST(Prover, PremisesThatCannotBeMetProveNothing) {
  EXPECT_EQ(proof_of([](Argument& a) { a.claim("", a.number("n", 1, 0) == 7); }).standing,
            Standing::Vacuous);
  EXPECT_EQ(proof_of([](Argument& a) { a.claim("", a.count("n") < 0, false); }).standing,
            Standing::Vacuous);
  EXPECT_EQ(proof_of([](Argument& /*a*/) {}).standing, Standing::Vacuous);
  EXPECT_EQ(proof_of([](Argument& a) { a.can_happen("", a.count("n") < 0); }).standing,
            Standing::Refuted);
}

TEST(Prover, ACaseThatPlainIntegersDenyIsNotBelieved) {
  const Amended two_faced(
      model::kNexusDeal, "ledger.nexus", TS_WHEN(true),
      TS_THEN(s.cards_after = std::is_same_v<decltype(s.allowed), bool> ? 1 : 2));
  const auto argue = [](Argument& a) {
    a.claim("", a.any(model::kNexusDeal, "deal").cards_after == 1);
  };
  EXPECT_EQ(proof_of(argue, two_faced).standing, Standing::Unknown);
}

TEST(Query, HalvesRoundDownAsIntegersDoAndWitnessesAreSmallest) {
  const Term n = Term::unknown("n");
  Query query;
  EXPECT_EQ(query.smallest(half_down(n) == -2).value()[n], -3);
  EXPECT_EQ(query.smallest(n > 40 || n < -40).value()[n], 41);
  EXPECT_EQ(query.check(half_down(n) + half_up(n) != n), Answer::Unsatisfiable);
}

TEST(Export, EachQueryIsAFileThatCvc5Confirms) {
  const std::filesystem::path folder =
      std::filesystem::path(testing::TempDir()) / ("smt2-" + std::to_string(getpid()));
  const commands::Outcome outcome =
      commands::prove({.ids = {"battle.explosion"}, .smt2 = folder, .cvc5 = true});
  EXPECT_EQ(outcome.verdict, Verdict::Pass) << outcome.text;
  EXPECT_EQ(outcome.data["cvc5"]["confirmed"], outcome.data["queries"]);
  EXPECT_EQ(outcome.data["queries"],
            std::distance(std::filesystem::directory_iterator(folder), {}));
  EXPECT_NE(read_whole(folder / "battle.explosion.02.claim.smt2", 1 << 20)
                .find("(set-info :status unsat)"),
            std::string::npos);
  std::filesystem::remove_all(folder);
}

TEST(Export, Cvc5FailsAWrongAnswerAndIsInconclusiveOnWhatItCannotRead) {
  Query query;
  const std::vector<Script> lie{
      {"lie", Answer::Unsatisfiable, query.smt2(Term::unknown("n") > 0, Answer::Unsatisfiable)}};
  EXPECT_EQ(commands::recheck_with_cvc5(lie).verdict, Verdict::Fail);
  const std::vector<Script> noise{{"noise", Answer::Satisfiable, "(check-sat"}};
  EXPECT_EQ(commands::recheck_with_cvc5(noise).verdict, Verdict::Inconclusive);
}

}  // namespace
}  // namespace truthsayer::solver::proofs

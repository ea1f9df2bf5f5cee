// The discovery pass really searches: what is hidden from it, it finds again.
#include "solver/ambiguity/discovery.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "formats/error.hpp"
#include "formats/shipped.hpp"
#include "solver/ambiguity/declared.hpp"

namespace truthsayer::solver {
namespace {

const std::vector<Composition>& rules() {
  static const std::vector<Composition> kRules = all_compositions();
  return kRules;
}

std::span<const Composition> rule(std::string_view id) {
  const auto position = std::ranges::find(rules(), id, &Composition::id) - rules().begin();
  return {&rules().at(static_cast<std::size_t>(position)), 1};
}

Knowledge shipped_knowledge() {
  return {.precedence = load_precedence(shipped("corpus/ambiguities/precedence.json"), rules()),
          .vocabulary = load_vocabulary(shipped("corpus/ambiguities/vocabulary.json"), rules())};
}

int found_in(std::string_view id, const Knowledge& knowledge) {
  return discover(rule(id), knowledge).candidates[Fate::Found];
}

// The rule is left with one reading and no sign that there was another. It is found again if the
// search makes up a reading which, in its witness, gives just what a hidden reading gives.
bool finds_ruling_again(std::string_view id, Reading left) {
  Knowledge knowledge = shipped_knowledge();
  knowledge.in_force.choose(left);
  const int before = found_in(id, knowledge);
  knowledge.declared.erase(ruling_of(left));
  const Discovery discovery = discover(rule(id), knowledge);
  bool matched = false;
  for (const Finding& finding : discovery.findings) {
    for (const Example& example : finding.examples) {
      for (const Reading hidden : readings_of(ruling_of(left)).without(left)) {
        Evaluation<Plain> run(*example.rule, example.situation);
        run.choose(hidden);
        matched =
            matched || !finished(run).differs_from({*example.rule, example.results.back().values});
      }
    }
  }
  return matched && discovery.candidates[Fate::Found] >= before;
}

bool finds_edge_again(std::string_view id, std::string_view edge) {
  Knowledge knowledge = shipped_knowledge();
  const int before = found_in(id, knowledge);
  const auto hidden = std::erase_if(knowledge.precedence.edges,
                                    [&](const PrecedenceEdge& each) { return each.id == edge; });
  EXPECT_EQ(hidden, 1U) << edge;
  return found_in(id, knowledge) > before;
}

TEST(Discovery, FindsAtLeastEightOfTenHiddenRulingsAndEdges) {
  const std::vector<std::pair<const char*, bool>> trials{
      {"conflict", finds_ruling_again("bene-gesserit.flip", Reading::AdvisorsUnderStormAllowed)},
      {"order", finds_ruling_again("auction-payment", Reading::CancelledIncomeOccupierPaid)},
      {"timing", finds_ruling_again("revival-benefit", Reading::RevivalThresholdBefore)},
      {"timing 2", finds_ruling_again("ship.no-field", Reading::MixedShipmentThresholdBefore)},
      {"repeats", finds_ruling_again("revival-benefit", Reading::IxBonusSuboidsEach)},
      {"compounds", finds_ruling_again("spice-blow", Reading::HarvestedSandtroutFourfold)},
      {"scope", finds_ruling_again("charity", Reading::InflatedLowBonusUnchanged)},
      {"edge 1", finds_edge_again("weapon-exchange", "traitor-before-weapons")},
      {"edge 2", finds_edge_again("traitor-call", "only-natives-call")},
      {"edge 3", finds_edge_again("terror.trigger", "grumman-binds-cunning-tokens")}};
  std::string missed;
  for (const auto& [name, found] : trials) missed += found ? "" : std::string(name) + "; ";
  RecordProperty("missed", missed);
  EXPECT_GE(std::ranges::count(trials, true, &std::pair<const char*, bool>::second), 8) << missed;
}

TEST(Discovery, KeepsAReviewedFindingThatARulingHasSinceCovered) {
  const std::string id = "granularity/blow.cards/blow.sandtrout";
  Knowledge knowledge = shipped_knowledge();
  const auto times_found = [&] {
    return std::ranges::count(discover(rule("spice-blow"), knowledge).findings, id, &Finding::id);
  };
  EXPECT_EQ(times_found(), 0);
  knowledge.reviewed.insert(id);
  EXPECT_EQ(times_found(), 1);
}

TEST(Discovery, SeesThatSalusasPrintedRangesOverlapAtTwo) {
  const Discovery discovery = discover(rule("homeworld-printed-ranges"), shipped_knowledge());
  ASSERT_EQ(discovery.findings.size(), 1U);
  const Example& example = discovery.findings[0].examples.at(0);
  EXPECT_EQ(example.situation.at(example.rule->find("population").value_or(99)), 2);
}

TEST(Precedence, RefusesACycleAndNamesItsEdges) {
  Precedence precedence{
      "file",
      {{"one", {"battle.traitor"}, {"card.tooth"}}, {"two", {"card.tooth"}, {"card.artillery"}}}};
  EXPECT_NO_THROW(require_no_cycle(precedence));
  EXPECT_TRUE(settled_in(rule("weapon-exchange")[0], precedence)
                  .contains({"battle.traitor", "card.artillery"}));
  precedence.edges.push_back({"three", {"card.artillery"}, {"battle.traitor"}});
  try {
    require_no_cycle(precedence);
    FAIL();
  } catch (const InputError& error) {
    EXPECT_NE(std::string(error.what()).find("card.artillery over battle.traitor (three)"),
              std::string::npos);
  }
}

TEST(Declared, GivesTheSmallestSituation) {
  const Ruling ruling = Ruling::ShortSardaukar;
  const Finding finding = examine_ruling(rules(), ruling, {}, readings_of(ruling));
  const Example& example = finding.examples.at(0);
  EXPECT_EQ(example.situation.at(example.rule->find("normal").value_or(99)), 1);
  EXPECT_TRUE(example.needs.empty());
}

TEST(Declared, FindsARulingThatMattersOnlyInCombination) {
  const Ruling ruling = Ruling::DepartedOccupier;
  const Finding finding = examine_ruling(rules(), ruling, {}, readings_of(ruling));
  EXPECT_TRUE(finding.examples.at(0).needs.meets(
      {Reading::AdvancedOccupationByTurn, Reading::BasicOccupationByTurn}));
}

TEST(Declared, ProvesThatReadingsAgreeWhereTheyDo) {
  const Ruling ruling = Ruling::SalusaAtTwo;
  const Finding finding = examine_ruling(rule("charity"), ruling, {}, readings_of(ruling));
  EXPECT_TRUE(finding.examples.empty());
  EXPECT_EQ(finding.agreements.size(), 1U);
}

}  // namespace
}  // namespace truthsayer::solver

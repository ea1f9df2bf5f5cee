// Verdicts never improve on the way to a renderer, and users' text stays text.
#include "reports/render.hpp"

#include <gmock/gmock.h>

#include "reports/terminal.hpp"

namespace truthsayer::reports {
namespace {

using testing::HasSubstr;
using testing::Not;

Report report_of(std::vector<Item> items) {
  return {"check", {{"part", "Part", Basis::Proved, "summary", std::move(items)}}};
}

TEST(Verdicts, TheWorstItemDecides) {
  EXPECT_EQ(verdict_of(report_of({{"a"}})), Verdict::Pass);
  EXPECT_EQ(verdict_of(report_of({{"a"}, {"b", Verdict::Inconclusive}})), Verdict::Inconclusive);
  EXPECT_EQ(verdict_of(report_of({{"a", Verdict::Fail}, {"b", Verdict::Inconclusive}})),
            Verdict::Fail);
}

TEST(Verdicts, LookingAtNothingIsNoPass) {
  EXPECT_EQ(verdict_of(Report{}), Verdict::Inconclusive);
  EXPECT_EQ(verdict_of(report_of({})), Verdict::Inconclusive);
  EXPECT_THAT(as_junit(report_of({})), HasSubstr(R"(tests="1" failures="0" errors="1")"));
}

TEST(Junit, TellsFailuresFromWhatIsInconclusive) {
  const std::string xml = as_junit(report_of(
      {{"a"}, {"b", Verdict::Fail, "broken\nhere", "replay b"}, {"c", Verdict::Inconclusive}}));
  EXPECT_THAT(xml, HasSubstr(R"(tests="3" failures="1" errors="1")"));
  EXPECT_THAT(xml, HasSubstr(R"(message="broken">broken&#10;here&#10;Run: replay b</failure>)"));
}

TEST(Junit, HoldsOnlyWhatXmlAllows) {
  EXPECT_THAT(as_junit(report_of({{"<\"é\"&\x01\xFF\uFFFF>"}})),
              HasSubstr("name=\"&#60;&#34;é&#34;&#38;\uFFFD&#62;\""));
}

TEST(Text, GivesEachFailureItsCommandAndEndsWithTheVerdict) {
  const std::string text = as_text(report_of({{"fine"}, {"b", Verdict::Fail, "why", "replay b"}}));
  EXPECT_THAT(text, HasSubstr("FAIL Part: b\n  why\n  Run: replay b\n"));
  EXPECT_THAT(text, Not(HasSubstr("fine")));
  EXPECT_THAT(text, testing::EndsWith("Verdict: FAIL\n"));
}

TEST(Terminal, GetsOurColoursAndNoOtherControlCharacter) {
  EXPECT_EQ(printable("a\033[2Jé\r\n"), "a\\u001b[2Jé\\u000d\n");
  EXPECT_EQ(coloured("FAIL x\nno FAIL\n"), "\033[1;31mFAIL\033[0m x\nno FAIL\n");
}

}  // namespace
}  // namespace truthsayer::reports

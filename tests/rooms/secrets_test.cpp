// What `play` keeps from the other seats, and how it says so.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/commands/play.hpp"

namespace truthsayer::commands {
namespace {

Json last_reply_to(const std::string& lines) {
  std::istringstream in(lines);
  const Json replies = play({}, in, nullptr).data["replies"];
  for (const Json& reply : replies) EXPECT_FALSE(reply.contains("error")) << reply;
  return replies.back();
}

const std::string kStilgarWasShown =
    R"({"op":"start","seed":1,"setup":{"seats":["atreides","fremen"],"mode":"basic",)"
    R"("modules":["nexus"]},"position":{"turn":3,"phase":"mentat-pause",)"
    R"("shown_traitors":["stilgar"],"players":{"atreides":{"traitors":["stilgar"],)"
    R"("nexus":["harkonnen"]}}}})"
    "\n"
    R"({"op":"act","event":0,"action":{"verb":"draw-traitors","seat":"atreides",)"
    R"("power":"nexus.harkonnen.secret-ally"}})"
    "\n";
const std::string kFremenView = R"({"op":"view","seat":"fremen"})";

std::string returning(int event, const std::string& leader) {
  return R"({"op":"act","event":)" + std::to_string(event) +
         R"(,"action":{"verb":"return-traitor","seat":"atreides","leader":")" + leader + "\"}}\n";
}

TEST(Secrets, NobodySeesWhetherAShownTraitorWentBack) {
  const std::string keeps = returning(1, "gurney-halleck") + returning(2, "otheym");
  const std::string returns = returning(1, "stilgar") + returning(2, "gurney-halleck");
  EXPECT_EQ(last_reply_to(kStilgarWasShown + keeps + kFremenView),
            last_reply_to(kStilgarWasShown + returns + kFremenView));
  EXPECT_EQ(last_reply_to(kStilgarWasShown + kFremenView)["view"]["table"]["shown_traitors"],
            Json::array({"stilgar"}));
}

TEST(Secrets, AHiddenNumberIsNotShownAsZero) {
  std::string lines = R"({"op":"start","seed":1,"setup":{"seats":["atreides","guild"]}})"
                      "\n";
  while (last_reply_to(lines)["window"]["site"] != "dial-storm")
    lines += "{\"op\":\"bot\",\"policy\":\"easy\"}\n";
  lines += R"({"op":"act","event":)" + last_reply_to(lines)["event"].dump() +
           R"(,"action":{"verb":"dial-storm","seat":"guild","amount":3}})"
           "\n";
  const Json overheard = last_reply_to(lines + R"({"op":"log","seat":"atreides"})")["log"].back();
  EXPECT_EQ(overheard["action"]["amount"], -1);
  EXPECT_EQ(overheard["hidden"], Json::array({"amount"}));
  const Json own = last_reply_to(lines + R"({"op":"log","seat":"guild"})")["log"].back();
  EXPECT_EQ(own["action"]["amount"], 3);
  EXPECT_FALSE(own.contains("hidden"));
  EXPECT_EQ(last_reply_to(lines + R"({"op":"view"})")["view"]["table"]["dials"]["guild"], -1);
}

}  // namespace
}  // namespace truthsayer::commands

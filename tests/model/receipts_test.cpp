// Which panel of a Nexus card is live, and how long its receipt lasts.
#include <gtest/gtest.h>

#include "model/nexus/panels.hpp"
#include "model/nexus/panels_rules.hpp"

namespace truthsayer::model {
namespace {

bool survives(Power panel, Tick tick) {
  const auto clock = kClockTick({.tick = tick}, {});
  return kReceiptActive({.lifetime = kReceiptLifetime({.panel = panel}, {}).lifetime,
                         .turns = clock.turns_after,
                         .phases = clock.phases_after,
                         .battles = clock.battles_after},
                        {})
      .active;
}

TEST(ModelReceipts, EmperorCunningEndsWithItsBattle) {
  EXPECT_TRUE(survives(Power::EmperorCunning, Tick::CardRecycled));
  EXPECT_FALSE(survives(Power::EmperorCunning, Tick::BattleEnds));
}

TEST(ModelReceipts, IxianCunningEndsWithTheTurn) {
  EXPECT_TRUE(survives(Power::IxiansCunning, Tick::BattleEnds));
  EXPECT_TRUE(survives(Power::IxiansCunning, Tick::PhaseEnds));
  EXPECT_FALSE(survives(Power::IxiansCunning, Tick::TurnEnds));
}

TEST(ModelReceipts, AMoritaniPermitOutlastsTheTurnUntilItIsEnded) {
  State state;
  state.markers().phase = Phase::Mentat;
  grant(state, Faction::Moritani, Power::MoritaniCunning);
  end_phase_on_clock(state);
  EXPECT_TRUE(active(state, Faction::Moritani, Power::MoritaniCunning));
  end_grant(state, Power::MoritaniCunning);
  EXPECT_FALSE(active(state, Power::MoritaniCunning));
}

TEST(ModelPanels, TheRosterSelectsThePanel) {
  EXPECT_EQ(
      kPanelPlay({.faction = Faction::Guild, .card = Faction::Guild, .card_seated = true}, {}).mode,
      Panel::Cunning);
  EXPECT_EQ(
      kPanelPlay({.faction = Faction::Guild, .card = Faction::Ecaz, .card_seated = true}, {}).mode,
      Panel::Betrayal);
  EXPECT_EQ(kPanelPlay({.faction = Faction::Guild, .card = Faction::Ecaz}, {}).mode,
            Panel::SecretAlly);
}

}  // namespace
}  // namespace truthsayer::model

// Battles on Homeworlds, and the faces that change a battle elsewhere.
#include "battle_script.hpp"
#include "components/homeworlds.hpp"

namespace truthsayer::battles {
namespace {

using enum Faction;

Setup worlds_for(Seats seats, Mode mode = Mode::Basic) {
  return {.seats = seats, .mode = mode, .modules = {Module::Homeworlds}};
}

Action armed(Action plan, Card weapon, Card defense = Card::None) {
  plan.weapon = weapon;
  plan.defense = defense;
  return plan;
}

// Finds what the natives add from the least dial that beats their dial of 0. The invader is the
// first seat, and so takes a tie.
double bonus_met_on(World world, const Setup& setup, std::vector<Landing> departures = {}) {
  const Faction invader = setup.seats[0];
  const Faction native = card_of(world).native;
  Scenario game(setup);
  departures.push_back({invader, {10, 0}, place_of(world)});
  land(game, departures);
  game.next(weak_plan(native, 0));
  const int head_start = disc_of(weak_plan(native, 0).leader).strength -
                         disc_of(weak_plan(invader, 0).leader).strength;
  for (double dial = 0; dial <= 10; dial += 0.5) {
    if (!game.allows(weak_plan(invader, dial))) continue;
    Scenario attempt = game;
    attempt.play(weak_plan(invader, dial)).until({Site::DiscardPlans});
    if (attempt.table().battle.winner == invader) return dial - head_start;
  }
  return -1;
}

TEST(NativeBonus, OfCaladanIsTheCardsTwo) {
  auto setup = worlds_for({Harkonnen, Atreides});
  EXPECT_EQ(bonus_met_on(World::Caladan, setup), 2);
  EXPECT_EQ(bonus_met_on(World::Caladan, setup, {{Atreides, {5, 0}, kTabr}}), 2);
  setup.rulings.choose(Reading::CaladanBonusExample);
  EXPECT_EQ(bonus_met_on(World::Caladan, setup), 3);
}

TEST(NativeBonus, IsThreeOnHighWallachAndTwoOnEveryOtherHighWorld) {
  for (const World world : Worlds::all().without(World::SalusaSecundus)) {
    const Faction native = card_of(world).native;
    const auto setup = worlds_for({native == Harkonnen ? Atreides : Harkonnen, native});
    EXPECT_EQ(bonus_met_on(world, setup), world == World::WallachIx ? 3 : 2) << card_of(world).name;
  }
}

TEST(NativeBonus, IsThreeOnLowKaitain) {
  Scenario game(worlds_for({Harkonnen, Emperor, Atreides}));
  bribe(game, Atreides, Emperor, 10);
  land(game, {{Emperor, {10, 0}, kTabr}});
  game.until({Site::EndPhase});
  land(game, {{Emperor, {6, 0}, kTabr}, {Harkonnen, {5, 0}, Place::Kaitain}});
  // The Emperor is the aggressor now: Bashar's 2 and the bonus hold a total of 5, but not of 6.
  for (const auto& [dial, winner] : {std::pair{4, Emperor}, {5, Harkonnen}}) {
    Scenario attempt = game;
    fight(attempt, weak_plan(Emperor, 0), weak_plan(Harkonnen, dial));
    EXPECT_EQ(attempt.table().battle.winner, winner);
  }
}

TEST(NativeBonus, OfSalusaIsThreeAtTwoSardaukarAndTwoAtOne) {
  auto setup = worlds_for({Harkonnen, Emperor}, Mode::Advanced);
  const auto leaving = [](int left) {
    return std::vector<Landing>{{Emperor, {0, 5 - left}, kTabr, Place::SalusaSecundus}};
  };
  EXPECT_EQ(bonus_met_on(World::SalusaSecundus, setup, leaving(2)), 3);
  EXPECT_EQ(bonus_met_on(World::SalusaSecundus, setup, leaving(1)), 2);
  setup.rulings.choose(Reading::SalusaAtTwoLow);
  EXPECT_EQ(bonus_met_on(World::SalusaSecundus, setup, leaving(2)), 2);
}

TEST(NativeBonus, HasNoKaramaWindow) {
  Scenario game(worlds_for({Harkonnen, Atreides}));
  land(game, {{Harkonnen, {3, 0}, Place::Caladan}});
  EXPECT_FALSE(game.until({Site::ChooseBattle}).opens_this_phase({Site::Karama}));
  EXPECT_EQ(game.fired("homeworld.battle-bonus"), 1);
}

Scenario sardaukar_in_arrakeen(int shipped) {
  Scenario game(worlds_for({Emperor, Atreides}, Mode::Advanced));
  deal_cards(game, {{Atreides, Card::Karama1}});
  land(game, {{Emperor, {0, shipped}, Place::Arrakeen, Place::SalusaSecundus}});
  game.until({Site::Prepare});
  return game;
}

TEST(SalusaInBattle, SupportsSardaukarFreeWhileTwoStayAtHome) {
  EXPECT_EQ(profile(sardaukar_in_arrakeen(3), Emperor), (ArmyProfile{points(6), 0, 0}));
  EXPECT_EQ(profile(sardaukar_in_arrakeen(4), Emperor), (ArmyProfile{points(8), 4, 0}));
}

TEST(SalusaInBattle, KeepsItsSupportWhenKaramaBluntsTheSardaukar) {
  Scenario game = sardaukar_in_arrakeen(3);
  EXPECT_EQ(profile(game.next(cancel(Atreides)).settle(), Emperor), (ArmyProfile{points(3), 0, 0}));
}

TEST(SalusaInBattle, GivesSardaukarOrdinaryStrengthWhileOccupied) {
  Scenario game(worlds_for({Emperor, Atreides}, Mode::Advanced));
  land(game, {{Emperor, {0, 5}, Place::Arrakeen, Place::SalusaSecundus},
              {Atreides, {1, 0}, Place::SalusaSecundus}});
  EXPECT_EQ(profile(game.until({Site::Prepare}), Emperor), (ArmyProfile{points(5), 5, 0}));
}

TEST(FedaykinInBasic, AreStarredButOrdinary) {
  Scenario game(worlds_for({Harkonnen, Fremen}));
  land(game, {{Harkonnen, {1, 0}, Place::SouthernHemisphere}});
  game.until({Site::Prepare});
  ASSERT_GT(game[Fremen].forces[Place::SouthernHemisphere].elite, 0);
  EXPECT_EQ(profile(game, Fremen).max_dial, points(10));
}

TEST(ExplosionAtHome, KillsOnlyThePrintedNumberOfNativesWhateverTheDial) {
  for (const auto& [native, toll] : {std::pair{Atreides, 2}, {BeneGesserit, 3}}) {
    for (const int dial : {0, 7}) {
      const Place world = place_of(homeworld_of(native));
      Scenario game(worlds_for({Harkonnen, native}));
      deal_cards(game, {{Harkonnen, Card::Lasgun}, {native, Card::Shield1}});
      land(game, {{Harkonnen, {5, 0}, world}});
      const int natives = game[native].forces[world].total();
      fight(game, armed(weak_plan(Harkonnen, 1), Card::Lasgun),
            armed(weak_plan(native, dial), Card::None, Card::Shield1));
      EXPECT_FALSE(game.allows(lose(native, world, {toll - 1, 0})));
      EXPECT_FALSE(game.allows(lose(native, world, {toll + 1, 0})));
      game.play(lose(native, world, {toll, 0}));
      EXPECT_EQ(game.table().battle.winner, None);
      EXPECT_EQ(game[native].forces[world], Forces(natives - toll, 0));
      EXPECT_EQ(game[Harkonnen].forces[Place::Tanks], Forces(5, 0));
      EXPECT_EQ(game.table().leaders.tanks,
                (Leaders{Leader::UmmanKudu, weak_plan(native, 0).leader}));
    }
  }
}

TEST(NativeCalls, LetOnlyTheNativeCallATraitor) {
  Scenario game(worlds_for({Harkonnen, Atreides}));
  game.deal({Site::DrawTraitor, Harkonnen}, {.leader = Leader::DrWellingtonYueh});
  game.deal({Site::DrawTraitor, Atreides}, {.leader = Leader::FeydRautha});
  game.next({.verb = Verb::KeepTraitor, .seat = Atreides, .leader = Leader::FeydRautha});
  land(game, {{Harkonnen, {5, 0}, Place::Caladan}});
  game.next(strong_plan(Harkonnen, 5)).next(weak_plan(Atreides, 0)).until({Site::Traitor});
  EXPECT_EQ(game.window().waiting, Factions{Atreides});
  EXPECT_FALSE(game.allows(
      {.verb = Verb::CallTraitor, .seat = Harkonnen, .leader = Leader::DrWellingtonYueh}));
  game.play({.verb = Verb::CallTraitor, .seat = Atreides, .leader = Leader::FeydRautha});
  EXPECT_EQ(game.until({Site::DiscardPlans}).table().battle.winner, Atreides);
}

TEST(NativeCalls, LeaveOutAHarkonnenWhoseAllyDefendsItsWorld) {
  for (const Place place : {Place::Caladan, Place::Arrakeen}) {
    Scenario game(worlds_for({Harkonnen, Atreides, Emperor}));
    ally(game, Harkonnen, Atreides);
    land(game, {{Emperor, {1, 0}, place}});
    EXPECT_EQ(game.until({Site::Traitor}).window().waiting,
              (place == Place::Caladan ? Factions{Atreides} : game.table().seated));
  }
}

TEST(NativeCalls, LetAFaceDancerBeRevealedOnTleilaxAndNoOtherWorld) {
  for (const Faction native : {Tleilaxu, Atreides}) {
    Scenario game(worlds_for({Harkonnen, Atreides, Tleilaxu}));
    land(game, {{Harkonnen, {5, 0}, place_of(homeworld_of(native))}});
    Scenario conquest = game;
    fight(game, strong_plan(Harkonnen, 5), weak_plan(native, 0));
    EXPECT_EQ(game.opens_this_phase({Site::FaceDancer}), native == Tleilaxu);
    // With a survivor the winner is alone there, and so already the occupier.
    fight(conquest, strong_plan(Harkonnen, 4), weak_plan(native, 0));
    EXPECT_FALSE(conquest.opens_this_phase({Site::FaceDancer}));
  }
}

TEST(HarassAndWithdrawGame, IsBarredOnItsOwnWorldAndSendsAnInvaderHome) {
  for (const Faction holder : {Atreides, Harkonnen}) {
    auto setup = worlds_for({Harkonnen, Atreides});
    setup.modules.insert(Module::EcazCards);
    Scenario game(setup);
    deal_cards(game, {{holder, Card::HarassAndWithdraw}});
    land(game, {{Harkonnen, {5, 0}, Place::Caladan}});
    const Action harass = armed(weak_plan(holder, 2), Card::HarassAndWithdraw);
    ASSERT_EQ(game.until({Site::Plan}).allows(harass), holder == Harkonnen);
    if (holder == Atreides) continue;
    fight(game, harass, strong_plan(Atreides, 0));
    game.settle();
    EXPECT_EQ(game[Harkonnen].forces[Place::GiediPrime], Forces(8, 0));
    EXPECT_EQ(game[Harkonnen].forces[Place::Tanks], Forces(2, 0));
  }
}

TEST(HarassAndWithdrawGame, NeedsAFreeHomeByOneReading) {
  for (const Reading reading :
       {Reading::ReturnToOccupiedAllowed, Reading::ReturnToOccupiedBarred}) {
    auto setup = worlds_for({Harkonnen, Atreides});
    setup.modules.insert(Module::EcazCards);
    setup.rulings.choose(reading);
    Scenario game(setup);
    deal_cards(game, {{Harkonnen, Card::HarassAndWithdraw}});
    land(game, {{Harkonnen, {10, 0}, Place::Arrakeen}, {Atreides, {1, 0}, Place::GiediPrime}});
    const bool barred = reading == Reading::ReturnToOccupiedBarred;
    EXPECT_NE(
        game.until({Site::Plan}).allows(armed(weak_plan(Harkonnen, 0), Card::HarassAndWithdraw)),
        barred);
    EXPECT_EQ(game.play(weak_plan(Harkonnen, 0)).fired("homeworld.return"), barred ? 1 : 0);
  }
}

// The Atreides have won at Sietch Tabr with so many of their reserves, of which they dialed one.
Scenario atreides_victory(int shipped) {
  Scenario game(worlds_for({Atreides, Harkonnen}));
  land(game, {{Atreides, {shipped, 0}, kTabr}, {Harkonnen, {1, 0}, kTabr}});
  fight(game, strong_plan(Atreides, 1), weak_plan(Harkonnen, 0));
  return game;
}

TEST(HighCaladan, SendsOneForceToTheSurvivorsOfAVictory) {
  Scenario game = atreides_victory(4);
  game.until({Site::Reinforce});
  EXPECT_FALSE(game.allows({.verb = Verb::Reinforce,
                            .seat = Atreides,
                            .place = kTabr,
                            .troops = {{Place::Caladan, {2, 0}}}}));
  game.play({.verb = Verb::Reinforce,
             .seat = Atreides,
             .place = kTabr,
             .troops = {{Place::Caladan, {1, 0}}}});
  EXPECT_EQ(game[Atreides].forces[kTabr], Forces(4, 0));
  EXPECT_TRUE(game.table().low_worlds.contains(World::Caladan));
  EXPECT_FALSE(atreides_victory(5).opens_this_phase({Site::Reinforce}));
  EXPECT_FALSE(atreides_victory(1).opens_this_phase({Site::Reinforce}));
}

// The Harkonnen have taken the second seat's world, and meet the Atreides on turn 2.
Scenario battle_of_an_occupier(Faction native) {
  Scenario game(worlds_for({Harkonnen, native, Atreides}));
  land(game, {{Harkonnen, {5, 0}, place_of(homeworld_of(native))}});
  fight(game, strong_plan(Harkonnen, 3), weak_plan(native, 0));
  ally(game, native, Atreides);
  land(game, {{Harkonnen, {1, 0}, Place::Arrakeen}});
  return game;
}

TEST(OccupiedWallach, ShieldsItsOccupierFromTheVoice) {
  Scenario game = battle_of_an_occupier(BeneGesserit);
  EXPECT_FALSE(game.until({Site::Voice})
                   .allows({.verb = Verb::Forbid,
                            .seat = BeneGesserit,
                            .power = Power::BeneGesseritVoice,
                            .option = Option::Shield}));
  EXPECT_EQ(game.take_default().fired("homeworld.wallach-ix.occupied"), 1);
}

TEST(OccupiedTleilax, ShieldsItsOccupierFromFaceDancers) {
  Scenario game = battle_of_an_occupier(Tleilaxu);
  fight(game, strong_plan(Harkonnen, 0), weak_plan(Atreides, 0));
  EXPECT_FALSE(game.opens_this_phase({Site::FaceDancer}));
}

// Ecaz and the Guild stand together against the Atreides, at `choose-lead`.
Scenario joint_battle(int ecaz_shipped, Modules modules = {Module::Homeworlds}) {
  Scenario game({.seats = {Ecaz, Atreides, Guild}, .modules = modules});
  deal_cards(game, {{Atreides, Card::Karama1}});
  ally(game, Ecaz, Guild);
  land(game, {{Ecaz, {ecaz_shipped, 0}, kTabr}, {Guild, {3, 0}, kTabr}, {Atreides, {5, 0}, kTabr}});
  game.until({Site::ChooseLead});
  return game;
}

TEST(LowEcaz, HandsTheChoiceOfLeadToTheOpponentAtSix) {
  EXPECT_EQ(joint_battle(14 - 7).window().subject, Ecaz);
  EXPECT_EQ(joint_battle(14 - 6).window().subject, Atreides);
  EXPECT_EQ(joint_battle(14 - 6, {}).window().subject, Ecaz);
}

TEST(LowEcaz, KeepsTheChosenLeadWhenKaramaPartsTheArmies) {
  for (const auto& [lead, forces] : {std::pair{Ecaz, 8}, {Guild, 3}}) {
    Scenario game = joint_battle(8);
    EXPECT_FALSE(game.allows({.verb = Verb::ChooseLead, .seat = Ecaz, .target = lead}));
    game.play({.verb = Verb::ChooseLead, .seat = Atreides, .target = lead}).play(cancel(Atreides));
    EXPECT_EQ(game.until({Site::Plan}).window().waiting, (Factions{Atreides, lead}));
    EXPECT_EQ(profile(game, lead).max_dial, points(forces));
  }
}

TEST(JointBattle, AddsAndCostsHalfOfEcazRoundedUp) {
  // Bindikk Narvi's 2, a dial of 1 and four of Ecaz's seven make 7, against the aggressor's 5.
  for (const auto& [dial, winner] : {std::pair{1, Ecaz}, {2, Atreides}}) {
    Scenario game = joint_battle(7);
    game.play({.verb = Verb::ChooseLead, .seat = Ecaz, .target = Ecaz});
    fight(game, weak_plan(Ecaz, 1), strong_plan(Atreides, dial));
    EXPECT_EQ(game.table().battle.winner, winner);
    game.settle();
    EXPECT_EQ(game[Ecaz].forces[kTabr].total(), winner == Ecaz ? 3 : 0);
    EXPECT_EQ(game[Guild].forces[kTabr].total(), winner == Ecaz ? 2 : 0);
  }
}

TEST(JointBattle, IsNeverFoughtOnAHomeworld) {
  Scenario game(worlds_for({Ecaz, Atreides, Guild}));
  ally(game, Ecaz, Guild);
  land(game, {{Ecaz, {2, 0}, Place::Caladan}, {Guild, {2, 0}, Place::Caladan}});
  EXPECT_FALSE(game.until({Site::ChooseBattle}).opens_this_phase({Site::ChooseLead}));
  EXPECT_EQ(game.fired("battle.aggressor"), 2);
}

}  // namespace
}  // namespace truthsayer::battles

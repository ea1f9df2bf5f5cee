// The Nexus panels that answer a traitor, the Voice or a Face Dancer, or follow a battle.
#include "battle_script.hpp"

namespace truthsayer::battles {
namespace {

using enum Faction;

const Action kCall{.verb = Verb::CallTraitor, .seat = Harkonnen, .leader = Leader::ThufirHawat};

Action betray(Faction seat, Power panel) {
  return {.verb = Verb::Betray, .seat = seat, .power = panel};
}

// The Harkonnen, or the Guild as their ally, face Thufir Hawat, and the Harkonnen have called him.
// The Emperor holds their Nexus card, and the Atreides another one.
Scenario after_the_call(Faction fighter) {
  Scenario game(
      {.seats = {Harkonnen, Atreides, Emperor, Guild, Tleilaxu}, .modules = {Module::Nexus}});
  game.deal({Site::DrawTraitor, Harkonnen}, {.leader = Leader::ThufirHawat});
  deal_cards(game, {{Atreides, Card::Karama1}});
  hand_out_nexus_cards(game, {{Emperor, Harkonnen}, {Atreides, Fremen}}, Guild,
                       fighter == Guild ? Harkonnen : Tleilaxu);
  land(game, {{fighter, {2, 0}, Place::Arrakeen}});
  game.next(weak_plan(fighter, 1)).next(strong_plan(Atreides, 0)).next(kCall);
  return game;
}

TEST(HarkonnenBetrayalGame, AsksEveryHolderWhateverItHolds) {
  Scenario game = after_the_call(Harkonnen);
  EXPECT_EQ(game.window().site, Site::Betrayal);
  EXPECT_EQ(game.window().waiting, (Factions{Atreides, Emperor}));
  EXPECT_FALSE(game.allows(betray(Atreides, Power::HarkonnenBetrayal)));
  game.until({Site::DiscardPlans});
  EXPECT_EQ(game.table().battle.winner, Harkonnen);
  EXPECT_EQ(game[Emperor].nexus, Factions{Harkonnen});
  EXPECT_FALSE(game.until({.phase = Phase::Mentat}).opens_this_phase({Site::DrawTraitor}));
}

TEST(HarkonnenBetrayalGame, ReturnsThatCardAtOnceAndReplacesItInMentatPause) {
  for (const Faction fighter : {Harkonnen, Guild}) {
    Scenario game = after_the_call(fighter);
    const Leaders others = game[Harkonnen].traitors.without(Leader::ThufirHawat);
    game.next(betray(Emperor, Power::HarkonnenBetrayal)).until({Site::ResolveBattle});
    EXPECT_EQ(game[Harkonnen].traitors, others);
    EXPECT_TRUE(game.table().traitors.deck.contains(Leader::ThufirHawat));
    EXPECT_TRUE(game[Emperor].nexus.empty());
    EXPECT_EQ(game.take_default().table().battle.winner, Atreides);
    EXPECT_TRUE(game[Atreides].leaders.contains(Leader::ThufirHawat));

    game.until({Site::DrawTraitor, Harkonnen, Power::HarkonnenBetrayal});
    EXPECT_EQ(game.table().phase, Phase::Mentat);
    EXPECT_EQ(game.table().turn, 2);
    EXPECT_EQ(game[Harkonnen].traitors, others);
    game.deal({Site::DrawTraitor}, {.leader = Leader::ThufirHawat});
    EXPECT_EQ(game.view(Harkonnen).table[Harkonnen].traitors, others.with(Leader::ThufirHawat));
    EXPECT_TRUE(game.view(Emperor).table[Harkonnen].traitors.empty());
    EXPECT_EQ(game.until({.turn = 4})[Harkonnen].traitors.size(), 4);
  }
}

TEST(HarkonnenBetrayalGame, ComesOnlyAfterKaramaHasPassedOnACallForTheAlly) {
  Scenario game = after_the_call(Guild);
  EXPECT_EQ(game.window().site, Site::Karama);
  EXPECT_FALSE(game.allows(betray(Emperor, Power::HarkonnenBetrayal)));
  EXPECT_FALSE(game.play(cancel(Atreides)).opens_this_phase({Site::Betrayal}));
  EXPECT_TRUE(game[Harkonnen].traitors.contains(Leader::ThufirHawat));
  EXPECT_EQ(game[Emperor].nexus, Factions{Harkonnen});
  EXPECT_EQ(game[Guild].forces[Place::Tanks], Forces(2, 0));
}

// On turn 2 the first seat holds this Nexus card and meets the Atreides in Arrakeen.
Scenario raid_with(Faction card, Seats seats, std::map<Faction, Card> cards = {},
                   Faction one = Guild, Faction other = Harkonnen) {
  Scenario game({.seats = seats, .modules = {Module::Nexus}});
  deal_cards(game, std::move(cards));
  hand_out_nexus_cards(game, {{seats[0], card}}, one, other);
  land(game, {{seats[0], {3, 0}, Place::Arrakeen}});
  game.until({Site::Prepare});
  return game;
}

Action shielded(Action plan) {
  plan.defense = Card::Shield1;
  return plan;
}

TEST(BeneGesseritBetrayalGame, VoidsAVoiceUsedForTheAlly) {
  Scenario game = raid_with(BeneGesserit, {Emperor, Atreides, BeneGesserit},
                            {{Emperor, Card::Shield1}}, Atreides, BeneGesserit);
  game.next({.verb = Verb::Forbid,
             .seat = BeneGesserit,
             .power = Power::BeneGesseritVoice,
             .option = Option::Shield});
  Scenario obeyed = game;
  EXPECT_FALSE(obeyed.settle().allows(shielded(weak_plan(Emperor, 0))));
  game.next(betray(Emperor, Power::BeneGesseritBetrayal));
  EXPECT_TRUE(game.settle().allows(shielded(weak_plan(Emperor, 0))));
}

TEST(BeneGesseritSecretAllyGame, CommandsBeforePrescienceUnlessCancelled) {
  Scenario game = raid_with(BeneGesserit, {Emperor, Atreides, Guild, Harkonnen},
                            {{Atreides, Card::Shield1}, {Guild, Card::Karama1}});
  game.next({.verb = Verb::Voice,
             .seat = Emperor,
             .power = Power::BeneGesseritSecretAlly,
             .option = Option::Shield});
  Scenario cancelled = game;
  EXPECT_TRUE(cancelled.play(cancel(Guild)).settle().allows(weak_plan(Atreides, 0)));
  ASSERT_TRUE(game.opens_this_phase({Site::Prescience}));
  EXPECT_FALSE(game.settle().allows(weak_plan(Atreides, 0)));
  EXPECT_TRUE(game.allows(shielded(weak_plan(Atreides, 0))));
}

TEST(EmperorBetrayalGame, MakesSardaukarOrdinaryUntilTheirPlanIsSealed) {
  const Action demote{
      .verb = Verb::DemoteSardaukar, .seat = Atreides, .power = Power::EmperorBetrayal};
  Scenario game({.seats = {Emperor, Atreides, Guild, Harkonnen},
                 .mode = Mode::Advanced,
                 .modules = {Module::Nexus, Module::Homeworlds}});
  hand_out_nexus_cards(game, {{Atreides, Emperor}});
  land(game, {{Emperor, {0, 3}, Place::Arrakeen, Place::SalusaSecundus}});
  game.next({.verb = Verb::Foresee,
             .seat = Atreides,
             .power = Power::AtreidesPrescience,
             .option = Option::Dial});
  game.next(answer_dial(Emperor, 6));
  Scenario sealed = game;
  EXPECT_FALSE(sealed.play(weak_plan(Emperor, 6)).allows(demote));
  game.play(demote);
  EXPECT_EQ(profile(game, Emperor), (ArmyProfile{points(3), 3, 0}));
  EXPECT_EQ(game.window().site, Site::Disclose);
}

TEST(MoritaniSecretAllyGame, KeepsOneCardThatAWinnerCouldHaveKept) {
  for (const Card card : {Card::Shield1, Card::CheapHero1}) {
    Scenario game = raid_with(Moritani, {Emperor, Atreides, Guild, Harkonnen}, {{Emperor, card}});
    const bool hero = card == Card::CheapHero1;
    fight(game,
          hero ? Action{.verb = Verb::Plan, .seat = Emperor, .card = card}
               : shielded(weak_plan(Emperor, 0)),
          strong_plan(Atreides, 0));
    const Action salvage{
        .verb = Verb::Salvage, .seat = Emperor, .power = Power::MoritaniSecretAlly, .card = card};
    ASSERT_NE(game.until({Site::Salvage}).allows(salvage), hero);
    if (!hero) game.play(salvage);
    EXPECT_NE(game.settle()[Emperor].hand.contains(card), hero);
  }
}

TEST(MoritaniSecretAllyGame, IsNotOfferedAfterAnExplosion) {
  Scenario game = raid_with(Moritani, {Emperor, Atreides, Guild, Harkonnen},
                            {{Emperor, Card::Shield1}, {Atreides, Card::Lasgun}});
  Action lasgun = weak_plan(Atreides, 0);
  lasgun.weapon = Card::Lasgun;
  fight(game, shielded(weak_plan(Emperor, 0)), lasgun);
  EXPECT_FALSE(game.opens_this_phase({Site::Salvage}));
}

TEST(MoritaniAllyGame, KeepsOneCardUnlessKaramaStopsIt) {
  for (const bool cancelled : {false, true}) {
    Scenario game({.seats = {Emperor, Atreides, Moritani}});
    deal_cards(game, {{Emperor, Card::Shield1}, {Atreides, Card::Karama1}});
    ally(game, Emperor, Moritani);
    land(game, {{Emperor, {3, 0}, Place::Arrakeen}});
    fight(game, shielded(weak_plan(Emperor, 0)), strong_plan(Atreides, 0));
    game.next({.verb = Verb::Salvage,
               .seat = Emperor,
               .power = Power::MoritaniAlly,
               .card = Card::Shield1});
    if (cancelled) game.play(cancel(Atreides));
    EXPECT_NE(game.settle()[Emperor].hand.contains(Card::Shield1), cancelled);
  }
}

TEST(MoritaniSpecialGame, DecidesWhatTheWinnerKeeps) {
  for (const Cards discards : {Cards{}, Cards{Card::Shield1}}) {
    Scenario game({.seats = {Moritani, Atreides}, .mode = Mode::Advanced});
    deal_cards(game, {{Moritani, Card::Karama1}, {Atreides, Card::Shield1}});
    land(game, {{Moritani, {1, 0}, Place::Arrakeen}});
    fight(game, weak_plan(Moritani, 0), shielded(strong_plan(Atreides, 0)));
    game.next(
        {.verb = Verb::Dictate, .seat = Moritani, .karama = Card::Karama1, .cards = discards});
    EXPECT_FALSE(game.opens_this_phase({Site::KeepCards}));
    EXPECT_EQ(game[Atreides].hand, Cards{Card::Shield1} - discards);
  }
}

TEST(ChoamSecretAllyGame, ShowsTheWinnerAloneAnUnplayedCard) {
  Scenario game = raid_with(Choam, {Emperor, Atreides, Guild, Harkonnen}, {{Atreides, Card::Hajr}});
  fight(game, strong_plan(Emperor, 0), weak_plan(Atreides, 0));
  game.next({.verb = Verb::Inspect, .seat = Emperor, .power = Power::ChoamSecretAlly}).settle();
  EXPECT_EQ(game.view(Emperor).table.glimpses[Emperor].cards, Cards{Card::Hajr});
  EXPECT_EQ(game.view(Guild).table.glimpses[Emperor], Glimpse{});
}

// The Emperor has won in Arrakeen with two survivors, and its leader is shown as a Face Dancer.
Scenario after_the_unmasking() {
  Scenario game({.seats = {Emperor, Atreides, Guild, Tleilaxu}, .modules = {Module::Nexus}});
  game.deal({Site::DrawTraitor, Tleilaxu}, {.leader = Leader::Bashar});
  hand_out_nexus_cards(game, {{Emperor, Tleilaxu}}, Guild, Atreides);
  land(game, {{Emperor, {3, 0}, Place::Arrakeen}, {Tleilaxu, {2, 0}, kTabr}});
  fight(game, weak_plan(Emperor, 1), weak_plan(Atreides, 0));
  game.next({.verb = Verb::RevealDancer, .seat = Tleilaxu, .leader = Leader::Bashar});
  return game;
}

TEST(FaceDancerGame, ReplacesAsManyForcesAsItSendsHome) {
  const auto replace = [](Place from, int count) {
    return Action{.verb = Verb::ReplaceForces,
                  .seat = Tleilaxu,
                  .place = Place::Arrakeen,
                  .troops = {{from, {count, 0}}}};
  };
  Scenario game = after_the_unmasking();
  game.until({Site::ReplaceForces});
  EXPECT_EQ(game[Emperor].forces[Place::Reserves], Forces(19, 0));
  EXPECT_TRUE(game.table().leaders.tanks.contains(Leader::Bashar));
  EXPECT_FALSE(game.allows(replace(Place::Reserves, 3)));
  game.play(replace(kTabr, 1)).play(replace(Place::Reserves, 1));
  EXPECT_FALSE(game.allows(replace(Place::Reserves, 1)));
  EXPECT_EQ(game[Tleilaxu].forces[Place::Arrakeen], Forces(2, 0));
  EXPECT_EQ(game[Tleilaxu].forces[kTabr], Forces(1, 0));
}

TEST(TleilaxuBetrayalGame, LeavesTheDancerRevealedAndIdle) {
  Scenario game = after_the_unmasking();
  EXPECT_FALSE(
      game.play(betray(Emperor, Power::TleilaxuBetrayal)).opens_this_phase({Site::ReplaceForces}));
  EXPECT_EQ(game[Emperor].forces[Place::Arrakeen], Forces(2, 0));
  EXPECT_TRUE(game[Emperor].leaders.contains(Leader::Bashar));
  EXPECT_TRUE(game.table().shown_traitors.contains(Leader::Bashar));
}

TEST(CaptivesGame, IncludeTheDukeWhenTheLastHarkonnenLeaderDies) {
  Scenario game({.seats = {Harkonnen, Atreides, Ecaz, Guild},
                 .mode = Mode::Advanced,
                 .modules = {Module::Nexus}});
  deal_cards(game, {{Atreides, Card::Chaumas}, {Ecaz, Card::GomJabbar}});
  Action shot = strong_plan(Atreides, 0);
  shot.weapon = Card::Chaumas;
  for (const Leader victim : five_leaders_of(Harkonnen).without(Leader::FeydRautha)) {
    land(game, {{Harkonnen, {1, 0}, Place::Arrakeen}});
    fight(game, {.verb = Verb::Plan, .seat = Harkonnen, .leader = victim}, shot);
    if (game.table().turn == 1) hand_out_nexus_cards(game, {{Ecaz, Ecaz}}, Atreides, Guild);
  }
  land(game, {{Harkonnen, {6, 0}, kTabr}, {Ecaz, {1, 0}, kTabr}});
  game.play({.verb = Verb::ClaimDuke, .seat = Ecaz, .power = Power::EcazCunning});
  Action poison = weak_plan(Ecaz, 0);
  poison.weapon = Card::GomJabbar;
  fight(game, strong_plan(Harkonnen, 3), poison);
  game.deal({Site::PickLeader}, {.leader = Leader::DukePradVidal}).until({Site::EndBattle});
  EXPECT_EQ(game[Harkonnen].leaders, Leaders{Leader::DukePradVidal});
  EXPECT_EQ(game.take_default().table().leaders.aside, Leaders{Leader::DukePradVidal});
}

}  // namespace
}  // namespace truthsayer::battles

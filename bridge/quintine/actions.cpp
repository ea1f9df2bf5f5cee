// The actions that a seat sends unasked, by their `type`.
#include "bridge/quintine/moves.hpp"

namespace truthsayer::bridge::quintine {
namespace {

// Readiness and haggling change nothing that the rules know of.
Told says_nothing(const Move& /*move*/) { return {}; }

Told deploy_fremen(const Move& move) {
  if (&move.before == &move.after) throw Untranslatable("no placement to read");
  const Per<Place, Forces> placed = move.after.forces_of(move.seat);
  Told told;
  for (const Place place : kBoard.locations) {
    if (placed[place].empty()) continue;
    told = told + does(move, {.verb = Verb::Deploy,
                              .place = place,
                              .troops = {{move.before.home_of(move.seat), placed[place]}}});
  }
  return told;
}

Told richese_bid(const Move& move) {
  const bool silent = move.before["richeseAuction"]["method"] == "silent";
  const Verb verb = silent ? Verb::SilentBid : Verb::Bid;
  if (move["amount"].number() == 0) return passes(move, info_of(verb).site);
  return does(
      move, {.verb = verb, .amount = move["amount"].number(), .aid = move["allyPayment"].number()});
}

Told end_bidding(const Move& move) {
  if (move["mode"] == "ready") return {};
  if (move["mode"] == "sell") return does(move, {.verb = Verb::SellCards, .cards = {move.card()}});
  if (move["mode"] != "discard") throw Untranslatable("not known");
  Told told;
  for (const Card card : move.before.cards(move["cards"]))
    told = told + does(move, {.verb = Verb::PaidDiscard, .card = card});
  return told;
}

Told revive_forces(const Move& move) {
  // Their Tleilaxu must grant the discount each turn, and ours cannot withhold it.
  const Value own = move.before.player(move.seat);
  if (move.before.seat(own["ally"]) == Faction::Tleilaxu &&
      !move.before["revivalRules"]["allyDiscount"] &&
      (move.after["pendingRevival"]["cost"].number() > 0 ||
       !move.after.player(move.seat)["spice"].same_as(own["spice"])))
    throw Untranslatable("at full price for the Tleilaxu's ally");
  return does(move, {.verb = Verb::ReviveForces, .troops = move.troops(move.seat, Place::Tanks)},
              {ActionField::Amount});
}

Told revive_leader(const Move& move, Value leader, Power power) {
  if (leader == "kwisatz")
    return does(move, {.verb = Verb::ReviveLeader, .power = Power::AtreidesKwisatz});
  return does(move, {.verb = Verb::ReviveLeader, .power = power, .leader = leader_from(leader)});
}

Value leader_asked_for(const Move& move, Faction seat) {
  return move.before["revivalRequests"][move.before.player(seat)["id"].text()]["leader"];
}

// The card was played by an earlier action.
Told ask_truth(const Move& move) {
  const Value fact = move["question"]["fact"];
  Action action{.verb = Verb::Truthtrance,
                .target = move.before.seat(move["question"]["target"]),
                .card = move.before.card(move.before["truthtrance"]["queue"].at(0)["card"])};
  if (move["question"]["kind"] != "fact") throw Untranslatable("a question of another kind");
  if (fact["kind"] == "traitor") {
    action.option = Option::HoldsTraitor;
    action.leader = leader_from(fact["leader"]);
  } else if (fact["kind"] == "spice" && fact["compare"] == "gte") {
    action.option = Option::HasSpice;
    action.amount = fact["value"].number();
  } else if (fact["kind"] == "hand" && !cards_named(fact["name"].text()).empty()) {
    action.option = Option::HoldsCard;
    action.weapon = cards_named(fact["name"].text()).first();
  } else {
    throw Untranslatable("a question of another kind");
  }
  return standing_for(2, does(move, action));
}

Told answer_truth(const Move& move) {
  ask_truth({move.before, move.after, move.seat, move.before["truthtrance"]});
  if (move["answer"] == "unknown") throw Untranslatable("an answer of another kind");
  return does(move,
              {.verb = Verb::Answer, .option = move["answer"] == "yes" ? Option::Yes : Option::No});
}

Told ally(const Move& move) {
  return does(move, {.verb = move["target"] ? Verb::OfferAlliance : Verb::BreakAlliance,
                     .target = move.target()});
}

Told with_amount(const Move& move, Verb verb) {
  return does(move, {.verb = verb, .target = move.target(), .amount = move["amount"].number()});
}

Told pledge(const Move& move) {
  const Value pledged = move.before["aid"][move.before.player(move.seat)["id"].text()]["amount"];
  if (pledged && move["amount"].number() <= pledged.number())
    throw Untranslatable("a pledge taken back");
  return with_amount(move, Verb::Pledge);
}

Told question_by_tupile(const Move& move) {
  Action action{.verb = Verb::QuestionByTupile, .target = move.target()};
  if (move["category"] == "weapons") action.option = Option::Weapon;
  if (move["category"] == "defenses") action.option = Option::Defense;
  return does(move, action);
}

Told with_leader(const Move& move, Verb verb) {
  return does(move, {.verb = verb, .leader = leader_from(move["leader"])});
}

}  // namespace

Told voice(const Move& move, Power power) {
  static const std::map<std::string_view, std::pair<Option, Card>> kKinds{
      {"projectile", {Option::ProjectileWeapon, Card::None}},
      {"poison", {Option::PoisonWeapon, Card::None}},
      {"shield", {Option::Shield, Card::None}},
      {"snooper", {Option::Snooper, Card::None}},
      {"worthless", {Option::Worthless, Card::None}},
      {"hero", {Option::CheapHero, Card::None}},
      {"lasgun", {Option::NamedCard, Card::Lasgun}},
      {"poisonBlade", {Option::NamedCard, Card::PoisonBlade}},
      {"poisonTooth", {Option::NamedCard, Card::PoisonTooth}},
      {"shieldSnooper", {Option::NamedCard, Card::ShieldSnooper}},
      {"weirdingWay", {Option::NamedCard, Card::WeirdingWay}},
      {"chemistry", {Option::NamedCard, Card::Chemistry}},
      {"artillery", {Option::NamedCard, Card::ArtilleryStrike}}};
  const auto kind = kKinds.find(move["kind"].text());
  if (kind == kKinds.end()) throw Untranslatable("an unknown kind of card");
  return does(move, {.verb = move["must"] ? Verb::Voice : Verb::Forbid,
                     .power = power,
                     .option = kind->second.first,
                     .card = kind->second.second});
}

Told disclose(const Move& move, Value field) {
  Action action{.verb = Verb::Disclose, .option = option_from(field)};
  if (action.option == Option::Dial) {
    action.dial = move["value"].halves();
  } else {
    lead(action, move.before, move["value"]);
  }
  return does(move, action);
}

const Phrasebook& action_phrases() {
  static const Phrasebook kPhrases{
      {"ready", says_nothing},
      {"passResponse", says_nothing},
      {"truthPass", says_nothing},
      {"battlePreparationReady", says_nothing},
      {"requestLeaderRevival", says_nothing},
      {"cancelLeaderRequest", says_nothing},
      {"declineLeaderRevival", says_nothing},
      {"tleilaxuAllyDiscount", says_nothing},
      {"battleOutcomeReady", says_nothing},
      {"truthOrderPass", says_nothing},
      {"semutaPass", says_nothing},
      {"advanceBots", says_nothing},
      {"setAutopilot", says_nothing},
      {"card", card_played},
      {"semutaCommit", semuta},
      {"semutaSelect", semuta},
      {"kullDecision", kull_wahad},
      {"tupileIntelligence", question_by_tupile},
      {"truthAsk", ask_truth},
      {"truthAnswer", answer_truth},
      {"bribe", [](const Move& m) { return with_amount(m, Verb::Bribe); }},
      {"pledgeAid", pledge},
      {"emperorGift", [](const Move& m) { return with_amount(m, Verb::Gift); }},
      {"richeseGift",
       [](const Move& m) { return does(m, {.verb = Verb::GiveCacheCard, .card = m.card()}); }},

      {"predict",
       [](const Move& m) {
         return does(m, {.verb = Verb::Predict,
                         .target = faction_from(m["faction"]),
                         .turn = m["turn"].number()});
       }},
      {"traitor", [](const Move& m) { return with_leader(m, Verb::KeepTraitor); }},
      {"fremenSetup", deploy_fremen},
      {"advisorSetup",
       [](const Move& m) {
         return does(m, {.verb = Verb::Deploy, .place = m.destination()}, {ActionField::TroopList});
       }},
      {"stormDial", [](const Move& m) { return with_amount(m, Verb::DialStorm); }},
      {"alliance", ally},
      {"charity", [](const Move& m) { return does(m, {.verb = Verb::ClaimCharity}); }},

      {"bid",
       [](const Move& m) {
         return does(
             m,
             {.verb = Verb::Bid, .amount = m["amount"].number(), .aid = m["allyPayment"].number()});
       }},
      {"passBid", [](const Move& m) { return passes(m, Site::Bid); }},
      {"richeseBid", richese_bid},
      {"biddingEnd", end_bidding},

      {"revive", revive_forces},
      {"emperorRevival",
       [](const Move& m) {
         const Faction ally = m.before.seat(m.before.player(m.seat)["ally"]);
         return does(m, {.verb = Verb::ReviveAlly, .troops = m.troops(ally, Place::Tanks)});
       }},
      {"reviveLeader", [](const Move& m) { return revive_leader(m, m["leader"], Power::None); }},
      {"reviveKwisatz",
       [](const Move& m) {
         return does(m, {.verb = Verb::ReviveLeader, .power = Power::AtreidesKwisatz});
       }},
      {"reviveForeignGhola",
       [](const Move& m) { return revive_leader(m, m["leader"], Power::TleilaxuGholas); }},
      {"quoteLeaderRevival",
       [](const Move& m) {
         return does(m, {.verb = Verb::QuoteLeader,
                         .leader = leader_from(leader_asked_for(m, m.target())),
                         .amount = m["amount"].number()});
       }},
      {"acceptLeaderRevival",
       [](const Move& m) {
         return revive_leader(m, leader_asked_for(m, m.seat), Power::TleilaxuRevivalEarly);
       }},
      {"grantRevival", [](const Move& m) { return does(m, {.verb = Verb::RaiseFreeRevival}); }},
      {"tleilaxuRevivalLimit",
       [](const Move& m) { return does(m, {.verb = Verb::RaiseLimit, .target = m.target()}); }},

      {"replaceFaceDancer", [](const Move& m) { return with_leader(m, Verb::SwapDancer); }},
      {"choamInflation",
       [](const Move& m) {
         return does(m, {.verb = Verb::SetInflation,
                         .option = m["side"] == "double" ? Option::Double : Option::Cancel});
       }},
  };
  return kPhrases;
}

}  // namespace truthsayer::bridge::quintine

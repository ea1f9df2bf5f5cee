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

// The action names only the offer that it takes, so the card in hand tells which panel it is.
Power shipping_panel(const Move& move) {
  if (move["revealedToken"]) return Power::RicheseCunning;
  const Value id = move.before.player(move.seat)["id"];
  const Faction card = faction_from(move.before["nexusCards"]["cards"]["hands"][id.text()]);
  if (card == Faction::Guild) return Power::GuildSecretAlly;
  if (card == Faction::Richese) return Power::RicheseSecretAlly;
  throw Untranslatable("an unknown use of a Nexus card");
}

// They play the Karama first, as an action of its own.
Told ship(const Move& move, const Troops& troops, Power power = Power::None) {
  const Card karama = move.before.card(move.before["karamaShipping"]["card"]);
  if (move["nexus"] && karama != Card::None)
    throw Untranslatable("a Nexus card together with a Karama");
  const Told told = does(move, {.verb = Verb::Ship,
                                .power = move["nexus"] ? shipping_panel(move) : power,
                                .place = move.destination(),
                                .karama = karama,
                                .token = move.before.no_field(move["noField"]),
                                .shown_token = move.before.no_field(move["revealedToken"]),
                                .troops = troops,
                                .aid = move["allyPayment"].number()});
  return standing_for(karama != Card::None && &move.before != &move.after ? 2 : 1, told);
}

// With a No-Field, `amount` is the token itself, and its paid companions are counted apart.
Told ship_from_reserve(const Move& move) {
  if (!move["noField"]) return ship(move, move.troops_from_reserve());
  if (move["amount"].number(1) != 1 || move["elite"].number() != 0)
    throw Untranslatable("a No-Field with a count of its own");
  const Forces paid = move.before.forces(move.seat, move["noFieldReserves"].number(), 0);
  Troops companions;
  if (!paid.empty()) companions.push_back({move.before.home_of(move.seat), paid});
  return ship(move, companions);
}

Troops marching(const Move& move) {
  return move["forces"] ? move.troops_by_key(move["forces"])
                        : move.troops(move.seat, place_from(move["from"].text()));
}

Told march(const Move& move) {
  if (&move.before == &move.after &&
      move.before.player(move.seat)["fremenNexusMovementBlockedTurn"].same_as(move.before["turn"]))
    throw Untranslatable("refused after a Betrayal that was played ahead");
  // They work out the stance of the Bene Gesserit, where we take it as a choice.
  const bool as_advisors = move.after.player(move.seat)["advisors"][move["territory"].text()] ||
                           move.after["pendingChoamMove"]["advisors"];
  const Action action{.verb = Verb::Move,
                      .option = as_advisors ? Option::AsAdvisors : Option::None,
                      .place = move.destination(),
                      .token = move.before.no_field(move["noField"]),
                      .troops = marching(move)};

  const Told moved = move.seat == Faction::BeneGesserit ? does(move, action, {ActionField::Option})
                                                        : does(move, action);
  // A first move gives up the shipment, so that is where its refusal is judged.
  const Value own = move.before.player(move.seat);
  if (&move.before == &move.after && own["id"].same_as(move.before["active"]) &&
      own["moved"].number() == 0 && !move["movementCard"] && !move.before["decision"] &&
      !move.before["response"])
    return passes(move, Site::Ship) + moved;
  if (!move["movementCard"]) return moved;
  return does(move, {.verb = Verb::Ornithopter,
                     .card = move.card("movementCard"),
                     .amount = move["ornithopter"] == "twoGroups" ? 2 : 1}) +
         moved;
}

Told transfer(const Move& move) {
  const Place from = place_from(move["origin"].text());
  return does(move, {.verb = Verb::Move,
                     .place = from == Place::Kaitain ? Place::SalusaSecundus : Place::Kaitain,
                     .troops = {{from, move.before.forces(move.seat, move.action)}}});
}

Told end_turn(const Move& move) {
  if (move.before["karamaShipping"]) throw Untranslatable("a Karama for no shipment");
  const Told passed = passes(move, Site::Ship) + passes(move, Site::Move);
  if (!move["nexus"]) return passed;
  return passed + does(move, {.verb = Verb::ShipAgain, .power = Power::GuildCunning});
}

Told choose_battle(const Move& move) {
  const std::string_view where = move["territory"].text();
  Action action{.verb = Verb::ChooseBattle, .target = move.target()};
  if (where.starts_with("homeworld:")) {
    action.place = place_from(where);
    return does(move, action);
  }
  // They name the territory alone: of its locations, one where the chooser stands clear of the
  // storm.
  const Per<Place, Forces> forces = move.before.forces_of(move.seat);
  const Value token = move.before.player(move.seat)["noField"]["deployed"]["location"];
  for (const Place place : locations_of(territory_from(move["territory"]))) {
    const bool stands = !forces[place].empty() ||
                        (token && place == place_from(token["territory"], token["sector"]));
    if (action.place == Place::None ||
        (stands && sector_of(place) != move.before["storm"].number()))
      action.place = place;
  }
  return does(move, action);
}

// Where they name a leader, they may name a Cheap Hero's card.
void lead(Action& action, const Save& save, Value leader) {
  if (save.is_card(leader)) {
    action.card = save.card(leader);
  } else {
    action.leader = leader_from(leader);
  }
}

Told plan(const Move& move) {
  Action action{.verb = Verb::Plan,
                .power = move["kwisatz"] ? Power::AtreidesKwisatz : Power::None,
                .weapon = move.card("weapon"),
                .defense = move.card("defense"),
                .dial = move["dial"].halves(),
                // In Basic they do not read it.
                .support = move.before["advanced"] ? move["support"].number() : 0,
                .aid = move["allyPayment"].number()};
  lead(action, move.before, move["leader"]);
  return does(move, action);
}

Told call_traitor(const Move& move) {
  const Value battle = move.before["battle"];
  const Faction attacker = move.before.seat(battle["attacker"]);
  const bool attacks =
      move.seat == attacker || move.before.seat(move.before.player(move.seat)["ally"]) == attacker;
  Action led;
  lead(led, move.before,
       battle["plans"][battle[attacks ? "defender" : "attacker"].text()]["leader"]);
  return does_or_passes(move, move["call"],
                        {.verb = Verb::CallTraitor,
                         .leader = led.card != Card::None ? Leader::CheapHero : led.leader});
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

      {"prepareAdvisors",
       [](const Move& m) {
         return does(m, {.verb = Verb::FlipAdvisors, .territory = territory_from(m["territory"])});
       }},
      {"ship", ship_from_reserve},
      {"guildShip", [](const Move& m) { return ship(m, marching(m)); }},
      {"homeworldShip", [](const Move& m) { return ship(m, m.troops_by_key(m["sources"])); }},
      {"guildHomeworldShip", [](const Move& m) { return ship(m, m.troops_by_key(m["sources"])); }},
      {"junctionShip",
       [](const Move& m) { return ship(m, m.troops_by_key(m["sources"]), Power::JunctionHigh); }},
      {"offerJunctionTransport",
       [](const Move& m) {
         return does(m, {.verb = Verb::OfferPassage,
                         .target = m.before.seat(m.before["active"]),
                         .option = m["rate"] == "half" ? Option::HalfPrice : Option::FullPrice});
       }},
      {"offerRicheseNoField",
       [](const Move& m) {
         return does(m, {.verb = Verb::LendNoField, .token = m.before.no_field(m["token"])});
       }},
      {"revealNoField", [](const Move& m) { return does(m, {.verb = Verb::RevealNoField}); }},
      {"move", march},
      {"emperorHomeworldMove", transfer},
      {"endMovement", end_turn},

      {"chooseBattle", choose_battle},
      {"voice", [](const Move& m) { return voice(m, Power::BeneGesseritVoice); }},
      {"prescience",
       [](const Move& m) {
         return does(m, {.verb = Verb::Foresee,
                         .power = Power::AtreidesPrescience,
                         .option = option_from(m["field"])});
       }},
      {"prescienceAnswer",
       [](const Move& m) { return disclose(m, m.before["battle"]["prescience"]["field"]); }},
      {"declineBattlePower",
       [](const Move& m) {
         const Value power = m.before["battle"]["preparation"]["kind"];
         return passes(m,
                       power == "voice" || power == "nexusVoice" ? Site::Voice : Site::Prescience);
       }},
      {"battlePlan", plan},
      {"portableSnooper", [](const Move& m) { return late_snooper(m, m.card()); }},
      {"traitorCall", call_traitor},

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

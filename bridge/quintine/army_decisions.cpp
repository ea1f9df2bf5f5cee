// The answers to the questions that follow an arrival or a battle, by the question's `kind`.
#include "bridge/quintine/moves.hpp"

namespace truthsayer::bridge::quintine {
namespace {

// They ask before each seat's turn, and the first question stands for the power as a whole.
Told guild_timing(const Move& move) {
  const std::vector<Value> remaining = move.before["movementRemaining"].items();
  Told told = does_or_passes(move, move["take"], {.verb = Verb::TakeTurn});
  // Karama may yet take the turn away.
  if (move.after["response"] && move["take"]) told = in_advance(told);
  if (remaining.size() < move.before["players"].items().size()) return told;
  return does(move, {.verb = Verb::ChangeTiming}) + told;
}

Told accompany(const Move& move) {
  Place place = Place::PolarSink;
  if (move["accompany"])
    place =
        move["territory"] ? move.destination() : place_from(move.decision()["destination"].text());
  return does_or_passes(
      move, move["accept"],
      {.verb = Verb::Accompany, .place = place, .amount = move["amount"].number(1)});
}

// They let Richese pay for it outright, which is a pledge that is spent at once.
Told ship_by_lent_token(const Move& move) {
  if (!move["accept"]) return {};
  const Value offer = move.before["richeseAllyOffer"];
  const Faction lender = move.before.seat(offer["owner"]);
  int aid = 0;
  if (offer["payer"].same_as(offer["owner"])) {
    aid = move.after["pendingShipment"]["cost"].number(
        move.before.player(lender)["spice"].number() - move.after.player(lender)["spice"].number());
  }
  Told shipped = does(move,
                      {.verb = Verb::Ship,
                       .power = Power::RicheseAlly,
                       .place = place_from(offer["territory"], offer["sector"]),
                       .aid = aid},
                      kAnyTroops);
  if (aid == 0) return shipped;
  const int pledged = move.before["aid"][offer["owner"].text()]["amount"].number();
  return does(move, {.verb = Verb::Pledge, .seat = lender, .amount = pledged + aid}) + shipped;
}

Told ambassador_effect(const Move& move, Value stage) {
  if (stage == "copy")
    return does(move, {.verb = Verb::CopyAmbassador, .ambassador = faction_from(move["effect"])});
  if (stage == "cards" && move.before["pendingAmbassador"]["effect"] == "choam")
    return does_or_passes(move, move["cards"].at(0),
                          {.verb = Verb::EnvoySell, .cards = move.before.cards(move["cards"])});
  if (stage == "cards")
    return does_or_passes(
        move, move["cards"].at(0),
        {.verb = Verb::EnvoyTrade, .card = move.before.card(move["cards"].at(0))});
  if (stage == "ship")
    return does_or_passes(move, move["territory"],
                          {.verb = Verb::EnvoyLand, .place = move.destination()}, kAnyTroops);
  if (stage == "move")
    return does_or_passes(move, move["territory"],
                          {.verb = Verb::EnvoyMove, .place = move.destination()}, kAnyTroops);
  throw Untranslatable("not known");
}

Told ambassador(const Move& move) {
  const Value pending = move.before["pendingAmbassador"];
  if (pending["guildMarkerRequest"] || move["nexus"]) throw Untranslatable("not known");
  if (pending["stage"] == "allianceReply")
    return does_or_passes(move, move["accept"], {.verb = Verb::AcceptAlliance});
  if (pending["stage"] != "offer") return ambassador_effect(move, pending["stage"]);
  Told told = does_or_passes(
      move, move["trigger"],
      {.verb = Verb::TriggerAmbassador, .target = move.before.seat(move["beneficiary"])});
  if (move["choice"] == "duke") return told + does(move, {.verb = Verb::EnvoyDuke});
  if (move["choice"] == "alliance")
    return told + does(move, {.verb = Verb::EnvoyAlliance}, {ActionField::Option});
  return told;
}

Told terror(const Move& move) {
  const Value entry = move.before["pendingTerrorEntry"];
  const Value stage = entry["stage"];
  const Terror face = move.before.terror(move["token"] ? move["token"] : entry["token"]);
  if (stage == "offer" && (move["reveal"] || move["decline"]))
    return does_or_passes(move, move["reveal"], {.verb = Verb::RevealTerror, .terror = face});
  if (stage == "select") return move["token"] ? Told{} : passes(move, Site::Terror);
  if (stage == "offer" && move["alliance"])
    return does(move, {.verb = Verb::EnemyOfMyEnemy, .terror = face});
  if (stage == "allianceReply")
    return does_or_passes(move, move["accept"], {.verb = Verb::AcceptAlliance});
  if (stage == "robbery")
    return does(move, {.verb = Verb::Rob,
                       .option = move["choice"] == "spice" ? Option::TakeSpice : Option::DrawCard});
  if (stage == "gift")
    return does_or_passes(move, move["card"], {.verb = Verb::PlantCard, .card = move.card()});
  if (stage == "discard" || stage == "giftDiscard")
    return does(move, {.verb = Verb::DiscardDown, .card = move.card()});
  if (stage != "sneakAttack") throw Untranslatable("not known");
  if (move["amount"].number() == 0) return passes(move, Site::TerrorEffect);
  return does(move, {.verb = Verb::SneakAttack,
                     .place = place_from(entry["territory"], entry["sector"]),
                     .troops = move.troops_from_reserve()});
}

Told face_dance(const Move& move) {
  Told told = does_or_passes(
      move, move["reveal"],
      {.verb = Verb::RevealDancer, .leader = leader_from(move.decision()["identity"])});
  if (!move["reveal"]) return told;
  const Value territory = move.decision()["territory"];
  const Place place = territory.text().starts_with("homeworld:")
                          ? place_from(territory.text())
                          : place_from(territory, move["sector"]);
  for (const Detachment& part : move.troops_by_key(move["sources"]))
    told = told + does(move, {.verb = Verb::ReplaceForces, .place = place, .troops = {part}});
  return told;
}

Told substitute(const Move& move) {
  Troops suboids = move.troops_by_key(move["sources"]);
  for (Detachment& part : suboids) part.forces = {part.forces.total(), 0};
  return does_or_passes(move, move["sources"], {.verb = Verb::Substitute, .troops = suboids});
}

Told take_tech(const Move& move) {
  Action action{.verb = Verb::TakeTech};
  if (move["token"] == "axlotl") action.tech = Tech::AxlotlTanks;
  if (move["token"] == "heighliners") action.tech = Tech::Heighliners;
  if (move["token"] == "production") action.tech = Tech::SpiceProduction;
  return does(move, action);
}

Told salvage(const Move& move) {
  const bool by_panel = move.decision()["source"] == "nexus";
  return does_or_passes(move, move["keep"],
                        {.verb = Verb::Salvage,
                         .power = by_panel ? Power::MoritaniSecretAlly : Power::MoritaniAlly,
                         .card = move.card("keep")});
}

}  // namespace

const Phrasebook& army_decision_phrases() {
  static const Phrasebook kPhrases{
      {"advisorBattle",
       [](const Move& m) {
         return m["accept"] ? does(m, {.verb = Verb::FlipAdvisors,
                                       .territory = territory_from(m["territory"])})
                            : Told{};
       }},
      {"guildTiming", guild_timing},
      {"intrusion",
       [](const Move& m) { return does_or_passes(m, m["accept"], {.verb = Verb::Yield}); }},
      {"advisor", accompany},
      {"richeseAllyShipment", ship_by_lent_token},
      {"ecazAmbassador", ambassador},
      {"moritaniTerror", terror},

      {"ecazBattleLead",
       [](const Move& m) {
         return does(m, {.verb = Verb::ChooseLead, .target = m.before.seat(m["lead"])});
       }},
      {"homeworldDefense",
       [](const Move& m) { return m["use"] ? late_snooper(m, Card::PortableSnooper) : Told{}; }},
      {"choamBattleFunding",
       [](const Move& m) {
         return m["amount"].number() == 0
                    ? Told{}
                    : does(m, {.verb = Verb::Pledge, .amount = m["amount"].number()});
       }},
      {"poisonTooth",
       [](const Move& m) {
         return m["activate"] ? in_advance(does(m, {.verb = Verb::Bite})) : Told{};
       }},
      {"stoneBurner",
       [](const Move& m) {
         return in_advance(does(m, {.verb = Verb::StoneBurner,
                                    .option = m["mode"] == "kill" ? Option::Kill : Option::Zero}));
       }},
      {"battleLosses", [](const Move& m) { return does(m, {.verb = Verb::Lose}, kAnyTroops); }},
      {"homeworldExplosion",
       [](const Move& m) { return does(m, {.verb = Verb::Lose}, kAnyTroops); }},
      {"battleCards",
       [](const Move& m) {
         return does_or_passes(
             m, m["discard"].at(0),
             {.verb = Verb::DiscardPlayed, .cards = m.before.cards(m["discard"])});
       }},
      {"moritaniRetention", salvage},
      {"techToken", take_tech},
      {"moritaniAssassinate",
       [](const Move& m) {
         return does_or_passes(m, m["card"],
                               {.verb = Verb::Assassinate, .leader = leader_from(m["card"])});
       }},
      {"capturedLeader",
       [](const Move& m) {
         return m["mode"] == "keep" ? passes(m, Site::Captive) : does(m, {.verb = Verb::Execute});
       }},
      {"choamAuditPayment",
       [](const Move& m) { return does_or_passes(m, m["pay"], {.verb = Verb::PayAuditor}); }},
      {"ixSubstitution", substitute},
      {"caladanReinforcement", [](const Move& m) { return send_to(m, Verb::Reinforce); }},
      {"faceDance", face_dance},
  };
  return kPhrases;
}

}  // namespace truthsayer::bridge::quintine

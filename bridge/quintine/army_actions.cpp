// The actions of shipment, movement and battle, by their `type`.
#include "bridge/quintine/moves.hpp"

namespace truthsayer::bridge::quintine {
namespace {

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
  Told told = does(move, {.verb = Verb::Ship,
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

  Told moved = move.seat == Faction::BeneGesserit ? does(move, action, {ActionField::Option})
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
  Told passed = passes(move, Site::Ship) + passes(move, Site::Move);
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

}  // namespace

const Phrasebook& army_action_phrases() {
  static const Phrasebook kPhrases{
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
  };
  return kPhrases;
}

}  // namespace truthsayer::bridge::quintine

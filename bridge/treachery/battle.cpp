// A battle. Their plans may be withdrawn and made again; only the revealed ones are moves.
#include "bridge/treachery/script.hpp"

namespace truthsayer::bridge::treachery {
namespace {

constexpr std::size_t kNowhere = Scribe::kNowhere;

// Within the current battle.
std::size_t find_line(const Scribe& s, const std::function<bool(const Scribe&)>& wanted) {
  const std::size_t start =
      s.event.kind == "BattleInitiated" ? s.at : s.last_line("BattleInitiated");
  const std::size_t end = std::min(s.next_line("BattleInitiated"), s.phase_end());
  for (std::size_t line = end; start != kNowhere && line-- > start;) {
    if (wanted(s.of_line(line))) return line;
  }
  return kNowhere;
}

std::size_t find_line(const Scribe& s, std::string_view kind) {
  return find_line(s, [&](const Scribe& other) { return other.event.kind == kind; });
}

// The last plan of this seat's side, or of the other.
std::size_t plan_line(const Scribe& s, Faction seat, bool own) {
  return find_line(s, [&](const Scribe& other) {
    return other.event.kind == "Battle" && (other.by == seat || other.ally() == seat) == own;
  });
}

Leader leader_of(const Scribe& s, Faction seat, bool own) {
  const std::size_t line = plan_line(s, seat, own);
  return line == kNowhere ? Leader::None : s.of_line(line).leader("Hero");
}

// They ask about the weapons before the traitor calls, and we only if no call stands.
bool ends_by_traitor(const Scribe& s) {
  const auto calls = [](const Scribe& other) {
    return other.event.kind == "TreacheryCalled" && other.has("TraitorCalled");
  };
  const auto betrays = [](const Scribe& other) {
    return other.event.kind == "NexusPlayed" && other.before.stage == "CancellingTraitor";
  };
  return find_line(s, calls) != kNowhere && find_line(s, betrays) == kNowhere;
}

// They name a territory. Of the seat's locations there, it is the clear one nearest to the enemy.
Place battlefield(Scribe& s) {
  const std::string_view name = s.word("Territory");
  if (is_world(place_named(name)) || territory_named(name) == Territory::Hms)
    return place_named(name);
  const Table& table = s.before.table;
  const auto held_by = [&](Faction seat) {
    return locations_of(s.territory("Territory")).where([&](Place place) {
      return sector_of(place) != table.storm &&
             (!table[seat].forces[place].empty() ||
              (seat == Faction::Richese && table.no_fields.place == place));
    });
  };
  for (Places near = held_by(s.faction("Target")), reached; near != reached;) {
    if (near.meets(held_by(s.by))) return (near & held_by(s.by)).first();
    reached = near;
    for (const Place place : reached)
      near |=
          (neighbours_of(place) & locations_of(territory_of(place))) - locations_in(table.storm);
  }
  return held_by(s.by).first();
}

// A plan of theirs is not final until both are in, so nothing comes too late for it.
void say_before_plans(Scribe& s) {
  const std::size_t start = s.last_line("BattleInitiated");
  std::size_t line = start;
  while (line != kNowhere && line + 1 < s.at && s.script.game.events[line + 1].kind != "Battle")
    ++line;
  s.move_to(line == kNowhere || line + 1 == s.at ? s.at : line);
}

void use_voice(Scribe& s) {
  using enum Option;
  const Option kind = look_up<Option>({{"Projectile", ProjectileWeapon},
                                       {"Poison", PoisonWeapon},
                                       {"Shield", Shield},
                                       {"ProjectileDefense", Shield},
                                       {"Antidote", Snooper},
                                       {"PoisonDefense", Snooper},
                                       {"Useless", Worthless},
                                       {"Mercenary", CheapHero}},
                                      s.word("Type"), NamedCard);
  const Card card = look_up<Card>({{"Laser", Card::Lasgun},
                                   {"ArtilleryStrike", Card::ArtilleryStrike},
                                   {"Chemistry", Card::Chemistry},
                                   {"PoisonTooth", Card::PoisonTooth},
                                   {"WeirdingWay", Card::WeirdingWay},
                                   {"ProjectileAndPoison", Card::PoisonBlade},
                                   {"ShieldAndAntidote", Card::ShieldSnooper},
                                   {"Rockmelter", Card::StoneBurner},
                                   {"MirrorWeapon", Card::MirrorWeapon},
                                   {"PortableAntidote", Card::PortableSnooper}},
                                  s.word("Type"));
  const bool own = s.seated(Faction::BeneGesserit);
  s.say({.verb = s.has("Must") ? Verb::Voice : Verb::Forbid,
         .seat = own ? Faction::BeneGesserit : s.by,
         .power = own ? Power::BeneGesseritVoice : Power::BeneGesseritSecretAlly,
         .option = kind,
         .card = card});
  say_before_plans(s);
}

Action plan_in(Scribe& s) {
  const Leader leader = s.leader("Hero");
  const bool hero = leader == Leader::CheapHero;
  return {.verb = Verb::Plan,
          .seat = s.by,
          .power = s.has("Messiah") ? Power::AtreidesKwisatz : Power::None,
          .card = hero ? s.card("Hero") : Card::None,
          .weapon = s.card("Weapon"),
          .defense = s.card("Defense"),
          .leader = hero ? Leader::None : leader,
          .dial = s.number("Dial"),
          .support = s.number("Cost")};
}

void plan(Scribe& s) {
  if (plan_line(s, s.by, true) != s.at) return;
  if (s.probing()) {
    // What we have heard by then is not what their validation had.
    const auto binds = [&](const Scribe& other) {
      const bool asks = other.event.kind == "Prescience" || other.event.kind == "NexusPlayed" ||
                        other.event.kind == "ClairVoyancePlayed";
      const bool later =
          other.at > s.at && other.before.stage == "BattlePhase" && other.event.kind != "Battle";
      const bool answers = other.event.kind == "Karma" || (other.event.kind == "NexusPlayed" &&
                                                           other.faction("Faction") != other.by);
      return later || answers || (asks && other.by != s.by && other.ally() != s.by);
    };
    if (find_line(s, binds) != kNowhere) return;
  }
  Action action = plan_in(s);
  action.aid = s.with_aid(s.number("AllyContributionAmount"), {});
  s.note_aid_paid(s.by, action.aid);
  s.say(action);
}

// Their plan names the counters that it stakes.
void stake_counters(Scribe& s) {
  const Forces staked{s.number("Forces") + s.number("ForcesAtHalfStrength"),
                      s.number("SpecialForces") + s.number("SpecialForcesAtHalfStrength")};
  const std::size_t start = s.last_line("BattleInitiated");
  const std::size_t other = plan_line(s, s.by, false);
  if (s.probing() || staked.empty() || start == kNowhere || other == kNowhere ||
      plan_line(s, s.by, true) != s.at)
    return;
  Scribe choice = s.of_line(start);
  s.say({.verb = Verb::FixMix, .troops = {{battlefield(choice), staked}}});
  s.move_to(std::max(other, s.at + 1) == other ? other + 1 : s.at);
}

void call_traitor(Scribe& s) {
  if (s.has("TraitorCalled"))
    s.say({.verb = Verb::CallTraitor, .leader = leader_of(s, s.by, false)});
  // The Poison Tooth bites unless its owner says otherwise.
  if (find_line(s, "TreacheryCalled") != s.at || ends_by_traitor(s) ||
      find_line(s, "PoisonToothCancelled") != kNowhere)
    return;
  s.finish();
  for (const bool own : {true, false}) {
    const std::size_t line = plan_line(s, s.by, own);
    if (line != kNowhere && s.of_line(line).card("Weapon") == Card::PoisonTooth)
      s.imply({.verb = Verb::Bite, .seat = s.script.game.events[line].by});
  }
}

void conclude_win(Scribe& s) {
  if (const Cards cards = s.cards("DiscardedCards"); !cards.empty())
    s.say({.verb = Verb::DiscardPlayed, .cards = cards});
  if (s.by == Faction::Harkonnen && s.has("Kill") && s.before.captive != Leader::None)
    s.say({.verb = Verb::Execute});
  const Tech token = (s.after[s.by].techs - s.before[s.by].techs).first();
  if (token != Tech::None) s.say({.verb = Verb::TakeTech, .tech = token});
  const std::size_t start = s.last_line("BattleInitiated");
  if (start == kNowhere) return;
  Scribe choice = s.of_line(start);
  const Place field = battlefield(choice);
  const Places ground =
      is_printed_location(field) ? locations_of(territory_of(field)) : Places{field};
  const auto held_by = [&](Faction seat) {
    return ground.where([&](Place place) { return !s.before[seat].forces[place].empty(); });
  };
  if (const int suboids = s.number("SpecialForceLossesReplaced")) {
    const Places held = held_by(Faction::Ixians);
    Deed& deed = s.say({.verb = Verb::Substitute,
                        .seat = Faction::Ixians,
                        .troops = {{held.first(), {suboids, 0}}}});
    if (held.size() > 1) deed.open = {ActionField::TroopList};
  }
  if (s.has("AddExtraForce") && field != Place::Caladan) {
    Deed& deed = s.say({.verb = Verb::Reinforce,
                        .place = held_by(s.by).first(),
                        .troops = s.from_reserves(s.by, {1, 0})});
    if (held_by(s.by).size() > 1) deed.open = {ActionField::Place};
  }
}

void conclude_loss(Scribe& s) {
  constexpr int kKeep = 1;
  if (const int order = s.number("KarmaForcedKeptCardDecision"))
    s.say({.verb = Verb::Dictate,
           .karama = s.spent_karama(),
           .cards = order == kKeep ? Cards{} : s.cards("ForcedKeptOrDiscardedCards")});
  if (s.has("KeptCard"))
    s.say({.verb = Verb::Salvage,
           .power = s.spent_nexus() ? Power::MoritaniSecretAlly : Power::MoritaniAlly,
           .card = s.card("KeptCard")});
  if (s.has("Assassinate")) {
    const Leader victim = (s.after.shown[s.by] - s.before.shown[s.by]).first();
    s.say({.verb = Verb::Assassinate, .leader = victim});
    // The card lies before their shield until the Mentat Pause.
    for (std::size_t line = s.at; line < s.script.lines.size() &&
                                  (*s.script.game.events[line].after).shown[s.by].contains(victim);
         ++line)
      s.script.lines[line].traitors_aside.insert(victim);
  }
}

void capture(Scribe& s) {
  if (s.has("Passed")) return s.cannot_say("declining a capture");
  if (s.after.captive != Leader::None)
    s.draw({.site = Site::PickLeader, .power = Power::HarkonnenCapture},
           {.leader = s.after.captive});
}

void replace_forces(Scribe& s) {
  if (s.before.stage == "Facedancing" && find_line(s, "FaceDancerRevealed") == kNowhere) {
    if (!s.has("FaceDancerCalled")) return;
    s.say({.verb = Verb::RevealDancer, .leader = leader_of(s, s.before.winner, true)});
  }
  Troops sources = s.troops("ForceLocations");
  for (const Detachment& part : s.from_reserves(s.by, {s.number("ForcesFromReserve"), 0})) {
    if (!sources.full()) sources.push_back(part);
  }
  for (Detachment target : s.troops("TargetForceLocations")) {
    for (Detachment& source : sources) {
      const Forces group{std::min(source.forces.normal, target.forces.normal), 0};
      if (!group.empty())
        s.say(
            {.verb = Verb::ReplaceForces, .place = target.from, .troops = {{source.from, group}}});
      source.forces -= group;
      target.forces -= group;
    }
  }
}

constexpr Phrase kPhrases[] {
  TS_PHRASE(
      "BattleInitiated",
      s.say({.verb = Verb::ChooseBattle, .target = s.faction("Target"), .place = battlefield(s)})),
      TS_PHRASE("BattleClaimed",
                s.say({.verb = Verb::ChooseLead,
                       .target = s.has("Passed") ? s.before[Faction::Ecaz].ally : Faction::Ecaz})),
      TS_PHRASE("ResidualPlayed",
                s.say({.verb = Verb::ResidualPoison, .card = Card::ResidualPoison});
                say_before_plans(s)),
      TS_PHRASE("KarmaPrescience", s.say({.verb = Verb::ExposePlan, .karama = s.spent_karama()})
                                       .open = {ActionField::Target}),
      TS_PHRASE("KarmaPinkDial", s.say({.verb = Verb::EcazSpecial, .karama = s.spent_karama()})),
      {"Voice", use_voice},
      TS_PHRASE("Prescience", foresee(s, Power::AtreidesPrescience, s.word("Aspect"))),
      TS_PHRASE("Battle", plan(s); s.finish(); stake_counters(s)),
      TS_PHRASE("RockWasMelted", if (!ends_by_traitor(s)) s.say(
                                     {.verb = Verb::StoneBurner,
                                      .option = s.has("Kill") ? Option::Kill : Option::Zero})),
      TS_PHRASE("PortableAntidoteUsed",
                ends_by_traitor(s)
                    ? s.cannot_say("before a traitor call")
                    : void(s.say({.verb = Verb::PortableSnooper, .card = Card::PortableSnooper}))),
      {"TreacheryCalled", call_traitor},
      TS_PHRASE("AuditCancelled", if (s.has("Cancelled")) s.say({.verb = Verb::PayAuditor})),
      {"Captured", capture}, {"BattleConcluded", conclude_win}, {"LoserConcluded", conclude_loss},
      TS_PHRASE("FaceDancerRevealed",
                if (!s.has("Passed")) s.say(
                    {.verb = Verb::RevealDancer, .leader = leader_of(s, s.before.winner, true)})),
  {
    "FaceDanced", replace_forces
  }
};

}  // namespace

std::span<const Phrase> battle_phrases() { return kPhrases; }

// Their answer is no event: the asker is shown that element of the plan, whenever it is made.
void foresee(Scribe& s, Power power, std::string_view aspect) {
  using enum Option;
  const Option element = look_up<Option>(
      {{"Leader", Leader}, {"Weapon", Weapon}, {"Defense", Defense}, {"Dial", Dial}}, aspect);
  const Faction seer = s.seated(Faction::Atreides) ? Faction::Atreides : s.by;
  s.say({.verb = power == Power::AtreidesCunning ? Verb::ForeseeAgain : Verb::Foresee,
         .seat = seer,
         .power = power,
         .option = element});
  const std::size_t line = plan_line(s, s.by, false);
  if (line != kNowhere &&
      (is_panel(power) || !s.script.game.events[line].after->prevented.contains(power))) {
    Scribe planner = s.of_line(line);
    const Action whole = plan_in(planner);
    s.say({.verb = Verb::Disclose,
           .seat = planner.by,
           .option = element,
           .card = element == Leader    ? whole.card
                   : element == Weapon  ? whole.weapon
                   : element == Defense ? whole.defense
                                        : Card::None,
           .leader = element == Leader ? whole.leader : truthsayer::Leader::None,
           .dial = element == Dial ? whole.dial : 0});
  }
  const std::size_t first_question =
      power == Power::AtreidesCunning ? find_line(s, "Prescience") : kNowhere;
  first_question != kNowhere&& first_question > s.at ? s.move_to(first_question + 1)
                                                     : say_before_plans(s);
}

}  // namespace truthsayer::bridge::treachery

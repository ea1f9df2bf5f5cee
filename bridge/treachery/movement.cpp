// Shipment and Movement, and the answers to an arrival.
#include "bridge/treachery/script.hpp"

namespace truthsayer::bridge::treachery {
namespace {

constexpr Faction kGuild = Faction::Guild;

bool is_turn_of(const Event& event, Faction seat) {
  return event.kind == "Shipment" && event.by == seat;
}

// They ask the Guild even when nobody is left that it could wait for.
void take_guild_turn(Scribe& s) {
  if (s.by != kGuild || s.before.stage != "OrangeShip" || s.script.guild_asked == s.at) return;
  s.script.guild_asked = s.at;
  Factions waiting = s.before.table.seated;
  for (std::size_t line = s.phase_start(); line < s.at; ++line) {
    const Scribe earlier = s.of_line(line);
    const bool sapho = earlier.event.kind == "JuicePlayed";
    if (earlier.event.kind == "Shipment" ||
        (sapho && (earlier.by == kGuild || earlier.word("Type") == "GoLast")))
      waiting.erase(earlier.by);
  }
  if (waiting.contains(kGuild) && waiting.size() > 1)
    s.imply({.verb = Verb::TakeTurn, .seat = kGuild});
}

bool holds_guild_card(const Scribe& s) {
  return !s.seated(kGuild) && s.last_line([&](const Event& other) {
    return other.kind == "NexusPlayed" && other.by == s.by &&
           (*other.before)[s.by].nexus.contains(kGuild);
  }) != Scribe::kNowhere;
}

// The engine reveals a placed No-Field by itself when the next one is used.
void use_no_field(Scribe& s, Action& ship) {
  const NoField token = no_field_worth(s.number("NoFieldValue"));
  if (s.before.table.no_fields.place != Place::None)
    s.say({.verb = Verb::RevealNoField, .seat = Faction::Richese}).at = {Site::Ship, s.by};
  if (s.by != Faction::Richese) {
    s.say({.verb = Verb::LendNoField, .seat = Faction::Richese, .token = token});
    ship.power = Power::RicheseAlly;
    return;
  }
  ship.token = token;
  ship.shown_token = no_field_worth(s.number("CunningNoFieldValue"));
  if (ship.shown_token != NoField::None) ship.power = Power::RicheseCunning;
}

void ship(Scribe& s) {
  take_guild_turn(s);
  if (s.has("Passed")) return s.pass(Site::Ship);
  Forces forces{std::abs(s.number("ForceAmount")), std::abs(s.number("SpecialForceAmount"))};
  const std::string_view type = s.word("ShipmentType");
  const bool home =
      type == "ShipmentBack" || s.number("ForceAmount") + s.number("SpecialForceAmount") < 0;
  const bool across =
      !home && (type == "ShipmentSiteToSite" || (type == "Unknown" && s.has("From")));
  if (s.by == Faction::BeneGesserit) forces = {forces.total(), 0};
  if (s.by == Faction::Richese && (home || across) && forces.elite > 0)
    return s.cannot_say("of a placed No-Field");
  if (s.by == Faction::Richese) forces.elite = 0;

  Action action{.verb = Verb::Ship, .place = s.place("To"), .karama = s.card("KarmaCard")};
  if (s.before[s.ally()].hand.contains(action.karama)) {
    const Card karama = std::exchange(action.karama, Card::None);
    s.say({.verb = Verb::Sponsor, .seat = s.ally(), .target = s.by, .karama = karama}).at = {
        Site::Ship, s.by};
  }
  if (home) {
    action.troops = {{action.place, forces}};
    action.place = !s.script.game.homeworlds ? Place::Reserves
                   : s.has("From")           ? s.place("From")
                                             : place_of(homeworld_of(s.by));
  } else if (across) {
    action.troops = {{s.place("From"), forces}};
  } else {
    if (s.script.game.homeworlds && s.by == Faction::Emperor)
      action.troops = s.troops("ForceLocations");
    if (total_of(action.troops) != forces) action.troops = s.from_reserves(s.by, forces);
  }
  if (s.number("NoFieldValue") >= 0) {
    use_no_field(s, action);
  } else if (s.has("UseWhiteSecretAlly")) {
    action.power = Power::RicheseSecretAlly;
  } else if (holds_guild_card(s)) {
    action.power = Power::GuildSecretAlly;
    if (!s.probing()) ++s.entry.moves;
  } else if (const Passage& terms = s.before.passages[s.by];
             home ? terms.home
                  : terms.across && s.ally() != kGuild &&
                        (across || (s.by == Faction::Fremen && s.number("Cost") > 0))) {
    const bool half = home || (across && terms.half_price);
    s.say({.verb = Verb::OfferPassage,
           .seat = kGuild,
           .target = s.by,
           .option = half ? Option::HalfPrice : Option::FullPrice})
        .at = {Site::Ship, s.by};
    action.power = Power::JunctionHigh;
  }
  action.aid = s.with_aid(s.number("AllyContributionAmount"), {Site::Ship, s.by});
  s.note_aid_paid(s.by, action.aid);
  s.say(action);
}

// `as-advisors` is said only where there is a choice: among others, with none of their own there.
Option stance_of(const Scribe& s, Territory to) {
  const auto is_there = [&](Faction seat) {
    const Places ground = to == Territory::Hms ? Places{Place::Hms} : locations_of(to);
    return (seat == Faction::Richese && ground.contains(s.before.table.no_fields.place)) ||
           !ground.where([&](Place place) { return !s.before[seat].forces[place].empty(); })
                .empty();
  };
  const bool joins = s.before.table.advisors.contains(to);
  return s.has("AsAdvisors") && !joins &&
                 (s.probing() || !s.before.table.seated.where(is_there).empty())
             ? Option::AsAdvisors
             : Option::None;
}

// After the Guild's second shipment they ask the next seat for a move, which it can only pass.
bool is_idle_move(const Scribe& s) {
  const std::size_t line = s.last_line(
      [](const Event& other) { return other.kind == "Shipment" || other.kind == "Move"; });
  return line != Scribe::kNowhere && s.before.stage == "NonOrangeMove" &&
         s.script.game.events[line].before->stage == "OrangeShip";
}

void move(Scribe& s) {
  if ((s.probing() || s.has("Passed")) && is_idle_move(s)) return;
  if (s.has("Passed")) return s.pass(Site::Move);
  if (s.event.kind == "Caravan") s.say({.verb = Verb::Hajr, .card = Card::Hajr});
  Action action{.verb = Verb::Move, .place = s.place("To"), .troops = s.troops("ForceLocations")};
  if (s.by == Faction::BeneGesserit) action.option = stance_of(s, territory_of(action.place));
  if (s.by == Faction::Richese && s.has("ForceLocations")) {
    for (const auto& [name, pair] : s.event.with["ForceLocations"].entries()) {
      if (pair.items().back().integer(0, 60) > 0) action.token = no_field_worth(s.before.no_field);
    }
  }
  s.say(action);
}

void flip_advisors(Scribe& s) {
  const Territory territory = s.territory("Territory");
  if (s.phase() == Phase::Shipment) {
    s.say({.verb = Verb::RouseAdvisors,
           .power = Power::BeneGesseritCunning,
           .territories = {territory}});
    for (std::size_t line = s.at;
         (line = s.of_line(line).next_line(s.event.kind)) != Scribe::kNowhere;) {
      s.entry.deeds.back().action.territories.insert(s.of_line(line).territory("Territory"));
      s.script.lines[line].merged = true;
      s.silence(s.at, line);
      ++s.entry.moves;
    }
    ++s.entry.moves;
    return;
  }
  // Stances do not matter within these phases, and we take a flip as one opens or closes.
  s.say({.verb = Verb::FlipAdvisors, .territory = territory});
  for (std::size_t line = s.phase_start(); line < s.at; ++line)
    s.script.lines[line].unstated.insert(properties::Member::Advisors);
  s.move_to(s.phase_start());
}

void use_ambassador(Scribe& s, Faction token) {
  switch (token) {
    case Faction::Choam:
      if (const Cards cards = s.cards("BrownCards"); !cards.empty())
        s.say({.verb = Verb::EnvoySell, .cards = cards});
      break;
    case Faction::Fremen:
      if (const Troops troops = s.troops("YellowForceLocations"); !troops.empty())
        s.say({.verb = Verb::EnvoyMove, .place = s.place("YellowOrOrangeTo"), .troops = troops});
      break;
    case Faction::Guild:
      if (s.has("OrangeForceAmount"))
        s.say({.verb = Verb::EnvoyLand,
               .place = s.place("YellowOrOrangeTo"),
               .troops = s.from_reserves(s.by, {s.number("OrangeForceAmount"), 0})});
      break;
    case Faction::Ixians:
      s.say({.verb = Verb::EnvoyTrade, .card = s.card("GreyCard")});
      break;
    case Faction::Richese:
      s.say({.verb = Verb::EnvoyBuy});
      break;
    case Faction::Tleilaxu:
      if (s.has("PurpleHero") || s.has("PurpleAmountOfForces"))
        s.say({.verb = Verb::EnvoyRevive,
               .leader = s.leader("PurpleHero"),
               .troops = Scribe::from_tanks({s.number("PurpleAmountOfForces"), 0})});
      break;
    case Faction::Ecaz:
      if (s.has("PinkOfferAlliance")) {
        s.say({.verb = Verb::EnvoyAlliance,
               .option = s.has("PinkGiveVidalToAlly") ? Option::LendDuke : Option::None});
      } else if (s.has("PinkTakeVidal")) {
        s.say({.verb = Verb::EnvoyDuke});
      }
      break;
    default:
      break;
  }
}

void trigger_ambassador(Scribe& s) {
  if (s.has("Passed")) return s.pass(Site::Ambassador);
  Faction token = Factions::all()
                      .where([&](Faction each) {
                        return s.before.table.ambassadors.board[each] == s.before.entry;
                      })
                      .first();
  s.say({.verb = Verb::TriggerAmbassador, .seat = Faction::Ecaz, .target = s.by});
  if (token == Faction::BeneGesserit)
    s.say(
        {.verb = Verb::CopyAmbassador, .ambassador = token = s.faction("BlueSelectedAmbassador")});
  use_ambassador(s, token);
}

// They name the token only once the alliance is refused.
Terror token_behind_offer(const Scribe& s) {
  const std::size_t reveal = s.probing() ? Scribe::kNowhere : s.next_line(s.event.kind);
  const Terror named =
      reveal == Scribe::kNowhere ? Terror::None : terror_named(s.of_line(reveal).word("Type"));
  const Terrors stack =
      Terrors::all().where([&](Terror each) { return s.before.terror[each] == s.before.entry; });
  return stack.contains(named) ? named : stack.first();
}

void reveal_terror(Scribe& s) {
  if (s.has("Passed")) return s.pass(Site::Terror);
  const std::size_t earlier = s.last_line([](const Event& other) {
    return other.kind == "AllianceByTerror" || other.kind == "TerrorRevealed";
  });
  const bool refused = earlier != Scribe::kNowhere &&
                       s.script.game.events[earlier].kind == "AllianceByTerror" &&
                       s.of_line(earlier).has("Passed");
  if (refused && s.probing()) return;
  if (s.has("AllianceOffered"))
    return void(s.say({.verb = Verb::EnemyOfMyEnemy, .terror = token_behind_offer(s)}));
  const Terror token = terror_named(s.word("Type"));
  if (!refused) s.say({.verb = Verb::RevealTerror, .terror = token});
  if (s.probing()) return;
  if (token == Terror::Sabotage || token == Terror::Atomics) list_picked_discards(s);
  if (token == Terror::Robbery)
    s.say({.verb = Verb::Rob,
           .option = s.has("RobberyTakesCard") ? Option::DrawCard : Option::TakeSpice});
  if (token == Terror::Sabotage && s.has("CardToGiveInSabotage"))
    s.say({.verb = Verb::PlantCard, .card = s.card("CardToGiveInSabotage")});
  if (token == Terror::SneakAttack && s.has("ForcesInSneakAttack"))
    s.say({.verb = Verb::SneakAttack,
           .place = s.place("SneakAttackTo"),
           .troops = s.from_reserves(s.by, {s.number("ForcesInSneakAttack"), 0})});
}

void answer_offer(Scribe& s) {
  s.has("Passed") ? s.pass(Site::AllianceOffer) : void(s.say({.verb = Verb::AcceptAlliance}));
}

void accompany(Scribe& s) {
  if (!s.has("Accompanies")) return s.pass(Site::Accompany);
  s.say({.verb = Verb::Accompany,
         .place = s.place("Location"),
         .amount = s.has("ExtraAdvisor") ? 2 : 1});
}

// They bar every seat, and we one.
void play_baliset(Scribe& s) {
  play_worthless(s, {.verb = Verb::Baliset, .territory = s.territory("Territory")}, Card::Baliset);
  s.entry.deeds.back().open = {ActionField::Target};
}

// They take it in advance, and the victim then cannot try; our card answers a shipment.
void stop_shipment(Scribe& s) {
  s.cannot_say("played before the shipment is declared");
  for (std::size_t line = s.at; line < s.phase_end(); ++line) {
    if (is_turn_of(s.script.game.events[line], s.faction("Target")))
      s.script.lines[line].unprobed = true;
  }
}

constexpr Phrase kPhrases[] {
  TS_PHRASE("OrangeDelay", s.pass(Site::GuildTurn)), {"Shipment", ship}, {"Move", move},
      {"Caravan", move},
      TS_PHRASE("FlightUsed", s.say({.verb = Verb::Ornithopter,
                                     .card = Card::Ornithopter,
                                     .amount = s.has("MoveThreeTerritories") ? 1 : 2})),
      TS_PHRASE("BrownExtraMove", play_worthless(s, {.verb = Verb::Kulon}, Card::Kulon);
                s.entry.deeds.back().when = When::Advance),
      {"BrownMovePrevention", play_baliset}, {"KarmaShipmentPrevention", stop_shipment},
      TS_PHRASE("WhiteRevealedNoField", s.say({.verb = Verb::RevealNoField})),
      {"BlueBattleAnnouncement", flip_advisors},
      TS_PHRASE("BlueFlip",
                s.has("AsAdvisors") ? void(s.say({.verb = Verb::Yield})) : s.pass(Site::Intrusion)),
      {"BlueAccompanies", accompany}, {"AmbassadorActivated", trigger_ambassador},
      {"TerrorRevealed", reveal_terror}, {"AllianceByAmbassador", answer_offer}, {
    "AllianceByTerror", answer_offer
  }
};

}  // namespace

std::span<const Phrase> movement_phrases() { return kPhrases; }

}  // namespace truthsayer::bridge::treachery

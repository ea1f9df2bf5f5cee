// Set-up, Storm, Spice Blow and Nexus, Spice Collection and the Mentat Pause.
#include "bridge/treachery/script.hpp"

namespace truthsayer::bridge::treachery {
namespace {

void deploy(Scribe& s, Place place, Forces forces) {
  s.say({.verb = Verb::Deploy, .place = place, .troops = s.from_reserves(s.by, forces)});
}

void deploy_fremen(Scribe& s) {
  if (!s.has("ForceLocations")) return;
  for (const auto& [name, pair] : s.event.with["ForceLocations"].entries()) {
    const Place place = place_named(name);
    if (!s.after[s.by].forces[place].empty()) deploy(s, place, s.after[s.by].forces[place]);
  }
}

// Their hop names only where it ends, so it is filled in by the fewest sectors.
void add_hop(Route& route, Place from, Place to) {
  const Places ground = locations_of(territory_of(from)) | locations_of(territory_of(to));
  Per<Place, Place> toward = Per<Place, Place>::filled(Place::None);
  Places reached{to};
  for (Places edge{to}; !edge.empty() && !reached.contains(from);) {
    Places next;
    for (const Place place : edge) {
      for (const Place beside : (neighbours_of(place) & ground) - reached - next) {
        toward[beside] = place;
        next.insert(beside);
      }
    }
    reached |= edge = next;
  }
  for (Place place = from; place != to && !route.full();)
    route.push_back(place = reached.contains(from) ? toward[place] : to);
}

// Each hop is an event of theirs, and the whole flight one action of ours.
void fly(Scribe& s) {
  Route route;
  std::size_t last = s.at;
  s.entry.moves = 0;
  for (std::size_t line = s.at; line != Scribe::kNowhere;
       line = s.of_line(line).next_line(s.event.kind)) {
    Scribe hop = s.of_line(last = line);
    s.script.lines[line].merged = true;
    if (hop.has("Passed")) break;
    add_hop(route, hop.before.table.hms_pointer, hop.place("Target"));
    ++s.entry.moves;
  }
  s.silence(s.at, last);
  if (route.empty()) return;
  const bool special = s.event.kind == "KarmaHmsMovement";
  s.say({.verb = special ? Verb::IxianSpecial : Verb::MoveHms,
         .karama = special ? s.spent_karama() : Card::None,
         .route = route});
}

void take_storm_losses(Scribe& s) {
  if (s.has("UseUselessCard")) {
    s.join_last("EndPhase");
    return play_worthless(s,
                          {.verb = Verb::JubbaCloak, .territory = territory_of(s.before.loss_at)},
                          Card::JubbaCloak);
  }
  // CHOAM is asked only so that it can play Jubba Cloak.
  if (s.by != Faction::Fremen) return;
  const Forces forces{s.number("ForceAmount"), s.number("SpecialForceAmount")};
  s.say({.verb = Verb::Lose,
         .troops = forces.empty() ? Troops{} : Troops{{s.before.loss_at, forces}}})
      .at = {.site = Site::Losses, .place = s.before.loss_at};
}

// A seat of theirs may have several offers out, to anybody. Only two that meet are moves.
void offer_alliance(Scribe& s) {
  const Faction target = s.faction("Target");
  if (s.after[s.by].ally != target || s.ally() == target) return;
  s.entry.moves = 2;
  s.say({.verb = Verb::OfferAlliance, .seat = target, .target = s.by});
  s.say({.verb = Verb::OfferAlliance, .target = target});
}

void ride(Scribe& s) {
  const Window window{.site = Site::Ride, .territory = s.before.worm};
  if (s.has("Passed")) return s.pass(Site::Ride);
  if (s.has("ForcesFromReserves") || s.has("SpecialForcesFromReserves"))
    return s.cannot_say("on the Great Maker");
  const Troops troops = s.troops("ForceLocations");
  const bool summoned = !troops.empty() && s.before[s.by].nexus.contains(s.by) &&
                        territory_of(troops.front().from) != s.before.worm;
  if (summoned && s.probing()) return;
  if (summoned) {
    s.silence(s.phase_start(), s.at);
    s.say({.verb = Verb::SummonRiders,
           .power = Power::FremenCunning,
           .territory = territory_of(troops.front().from)});
  }
  s.say({.verb = Verb::Ride, .place = s.place("To"), .troops = troops}).at =
      summoned ? Window{} : window;
}

// A redraw is a second event of theirs, and a policy in ours.
void draw_nexus_card(Scribe& s) {
  if (s.has("Passed")) return;
  // Their seats draw in any order, which matters only now.
  if (!s.after.table.nexus.discard.includes(s.before.table.nexus.discard))
    return s.cannot_say("as the deck runs out");
  s.draw({.site = Site::DrawNexus, .subject = s.by}, {.nexus = s.after[s.by].nexus.first()});
  const auto redraws = [&](const Event& other) {
    return other.kind == s.event.kind && other.by == s.by && other.before != other.after &&
           (*other.before)[s.by].nexus != (*other.after)[s.by].nexus;
  };
  if (s.last_line(redraws) != Scribe::kNowhere) return;
  const bool again = s.next_line(redraws) != Scribe::kNowhere;
  s.entry.moves = again ? 2 : 1;
  s.say({.verb = Verb::DrawNexus,
         .option = again ? Option::RedrawOnce : Option::KeepOwn,
         .nexus = s.before[s.by].nexus.first(),
         .turn = s.entry.stamp.turn});
}

void plant_terror(Scribe& s) {
  if (s.has("Passed")) return;
  const Terror token = terror_named(s.word("Type"));
  if (!s.has("Stronghold")) return void(s.say({.verb = Verb::RemoveTerror, .terror = token}));
  const Territory territory = s.territory("Stronghold");
  const bool stacks = !Terrors::all()
                           .where([&](Terror other) { return s.before.terror[other] == territory; })
                           .empty();
  const bool cunning =
      s.probing() ? stacks && s.before[s.by].nexus.contains(s.by) : s.spent_nexus();
  s.say({.verb = Verb::PlaceTerror,
         .power = cunning ? Power::MoritaniCunning : Power::None,
         .territory = territory,
         .terror = token});
}

void agree_split(Scribe& s) {
  const std::size_t proposal = s.last_line("DivideResources");
  if (s.has("Passed") || proposal == Scribe::kNowhere) return;
  s.entry.moves = 2;
  for (const Faction seat : {s.ally(), s.by})
    s.say({.verb = Verb::AgreeSplit,
           .seat = seat,
           .amount = s.of_line(proposal).number("PortionToFirstPlayer")})
        .open = {ActionField::Place};
}

// They let an occupier hand over its income in instalments.
void share_income(Scribe& s) {
  int amount = 0;
  const auto same = [&](const Event& other) {
    return other.kind == s.event.kind && other.by == s.by;
  };
  s.entry.moves = 0;
  for (std::size_t line = s.at; line != Scribe::kNowhere; line = s.of_line(line).next_line(same)) {
    amount += s.of_line(line).number("Resources");
    s.script.lines[line].merged = true;
    ++s.entry.moves;
  }
  if (amount > 0) s.say({.verb = Verb::ShareIncome, .amount = amount});
}

void send_home(Scribe& s) {
  const Faction target = s.faction("Target");
  const bool elite = s.has("SpecialForce") && target != Faction::BeneGesserit;
  if (elite && target == Faction::Richese) return s.cannot_say("against a No-Field");
  play_worthless(s,
                 {.verb = Verb::TripToGamont,
                  .target = target,
                  .troops = {{s.place("Location"), elite ? Forces{0, 1} : Forces{1, 0}}}},
                 Card::TripToGamont);
}

void end_stage(Scribe& s) {
  imply_charity_and_revival(s);
  if (s.before.stage == "BeginningOfShipAndMove" && s.script.advanced && s.seated(Faction::Guild))
    s.imply({.verb = Verb::ChangeTiming, .seat = Faction::Guild});
}

constexpr Phrase kPhrases[] {
  {"EndPhase", end_stage},
      TS_PHRASE(
          "BluePrediction",
          s.say({.verb = Verb::Predict, .target = s.faction("ToWin"), .turn = s.number("Turn")})),
      TS_PHRASE("TraitorsSelected",
                s.say({.verb = Verb::KeepTraitor, .leader = s.leader("SelectedTraitor")})),
      {"PerformYellowSetup", deploy_fremen},
      TS_PHRASE("PerformBluePlacement", deploy(s, s.place("Target"), {1, 0})),
      TS_PHRASE("PerformCyanSetup",
                deploy(s, s.place("Target"), s.after[s.by].forces[s.place("Target")])),
      TS_PHRASE("GreySelectedStartingCard",
                s.say({.verb = Verb::KeepCard, .card = s.card("Card")})),
      {"PerformHmsMovement", fly}, {"KarmaHmsMovement", fly},
      TS_PHRASE("StormDialled", s.say({.verb = Verb::DialStorm, .amount = s.number("Amount")})),
      TS_PHRASE("StormSpellPlayed", s.say({.verb = Verb::WeatherControl,
                                           .card = Card::WeatherControl,
                                           .amount = s.number("MoveAmount")})),
      TS_PHRASE("MetheorPlayed", s.say({.verb = Verb::FamilyAtomics, .card = Card::FamilyAtomics})),
      {"TakeLosses", take_storm_losses},
      TS_PHRASE("PerformHmsPlacement", s.say({.verb = Verb::PointHms, .place = s.place("Target")})),
      TS_PHRASE("ThumperPlayed", s.say({.verb = Verb::Thumper, .card = Card::Thumper})),
      TS_PHRASE("HarvesterPlayed", s.say({.verb = Verb::Harvester, .card = Card::Harvester})),
      TS_PHRASE("KarmaMonster", s.say({.verb = Verb::CallWorm,
                                       .territory = s.territory("Territory"),
                                       .karama = s.spent_karama()})),
      TS_PHRASE("YellowSentMonster",
                s.say({.verb = Verb::PlaceWorm, .territory = s.territory("Territory")})),
      {"AllianceOffered", offer_alliance},
      TS_PHRASE("AllianceBroken", s.say({.verb = Verb::BreakAlliance})),
      {"YellowRidesMonster", ride}, {"NexusCardDrawn", draw_nexus_card},
      TS_PHRASE("DivideResources", (void)s), {"DivideResourcesAccepted", agree_split},
      {"ResourcesTransferred", share_income}, {"TerrorPlanted", plant_terror},
      {"BrownRemoveForce", send_home},
      TS_PHRASE("ExtortionPrevented", s.say({.verb = Verb::PayExtortion})),
      TS_PHRASE("FaceDancerReplaced",
                if (!s.has("Passed"))
                    s.say({.verb = Verb::SwapDancer, .leader = s.leader("SelectedDancer")})),
      TS_PHRASE("BrownEconomics",
                s.say({.verb = Verb::SetInflation,
                       .option = s.word("Status") == "Double" ? Option::Double : Option::Cancel});
                s.move_to(s.phase_end() - 1))
};

}  // namespace

std::span<const Phrase> turn_phrases() { return kPhrases; }

}  // namespace truthsayer::bridge::treachery

// Finds the steps of a game that a query can describe.
#include <nlohmann/json.hpp>

#include <fmt/format.h>

#include "bridge/export/playback.hpp"
#include "bridge/queries/answers.hpp"
#include "bridge/queries/battle.hpp"
#include "formats/codec.hpp"
#include "formats/narration.hpp"
#include "model/battle/army.hpp"
#include "model/homeworlds/population.hpp"
#include "model/nexus/panels.hpp"
#include "properties/cases/run.hpp"

namespace truthsayer::bridge {
namespace {

bool same_worth(const model::Worth<model::Plain>& one, const model::Worth<model::Plain>& other) {
  const auto all = [](const auto& w) {
    return std::tie(w.normal_halved, w.normal_free, w.elite_doubled, w.elite_free, w.temporary,
                    w.temporary_doubled, w.temporary_free);
  };
  return all(one) == all(other);
}

Json alliances_of(const Table& table) {
  Json alliances = Json::array();
  for (const Faction seat : table.seated) {
    const Faction ally = table[seat].ally;
    if (ally != Faction::None && seat < ally)
      alliances.push_back(Json::array({id_of(seat), id_of(ally)}));
  }
  return alliances;
}

// Our Basic Emperor has twenty like counters. A query, like the main codebase, stars five of them.
Json worlds_of(Table table) {
  for (const Faction seat : table.seated) {
    int normal_left = kCountersPerFaction - sheet_of(seat).starred_counters;
    for (const World world : Worlds::all()) {
      Forces& pile = table[seat].forces[place_of(world)];
      const int starred = std::max(0, pile.normal - normal_left);
      pile += {-starred, starred};
      normal_left -= pile.normal;
    }
  }
  return {{"mode", id_of(table.setup.mode)}, {"forces", forces_on_worlds(table)}};
}

Json seats_of(const Table& table) {
  Json seats = Json::array();
  for (const Faction seat : table.setup.seats) seats.push_back(id_of(seat));
  return {{"seats", seats}, {"alliances", alliances_of(table)}};
}

// Our deck has no order, so the card that comes next is put on top.
Json nexus_cards_of(const Table& table, Faction next = Faction::None) {
  Json cards = seats_of(table);
  cards.update({{"hands", Json::object()},
                {"deck", sorted_ids(table.nexus.deck.without(next))},
                {"discard", sorted_ids(table.nexus.discard)}});
  if (table.nexus.deck.contains(next))
    cards["deck"].insert(cards["deck"].begin(), Json(id_of(next)));
  for (const Faction seat : model::nexus_holders(table))
    cards["hands"][id_of(seat)] = id_of(table[seat].nexus.first());
  return cards;
}

Json terror_of(const TerrorZones& terror) {
  Json tokens = Json::object();
  for (const TerrorToken& token : terror.board) tokens[id_of(token.face)] = id_of(token.territory);
  for (const Terror face : terror.extorting) tokens[id_of(face)] = "extortion";
  for (const Terror face : terror.removed) tokens[id_of(face)] = "removed";
  return tokens;
}

class StepClaims {
 public:
  StepClaims(const model::State& before, const properties::Match& match, const Step& step,
             std::vector<Claim>& claims)
      : before_(before),
        old_(before.table()),
        state_(match.referee()),
        now_(state_.table()),
        fired_(match.fired()),
        step_(step),
        action_(step.action),
        claims_(claims) {}

  void add_all() {
    if (step_.window.site == Site::RevealPlans) {
      for (const Side* side : model::both_sides(now_)) add_army(*side);
    }
    if (old_.uses(Module::Nexus)) add_nexus();
    if (action_.verb == Verb::PlaceTerror || action_.verb == Verb::AddTerror) add_terror();
    if (!old_.uses(Module::Homeworlds) || old_.phase == Phase::Setup) return;
    for (const World world : model::worlds_in_play(old_)) add_world(world);
    if (action_.verb == Verb::Ship) add_shipment();
    add_income("homeworld.junction.low", "shipment");
    add_income("homeworld.kaitain.low", "treachery");
    for (const Faction seat : old_.seated) {
      const Faction ally = now_[seat].ally;
      if (ally != Faction::None && ally != old_[seat].ally && seat < ally)
        add(Question::Alliance, worlds_of(old_),
            {{"faction", id_of(seat)}, {"partner", id_of(ally)}});
    }
  }

 private:
  void add(Question question, const Json& fields, const Json& more, std::string_view about = {}) {
    Json query{{"ask", id_of(question)}};
    query.update(fields);
    query.update(more);
    if (std::ranges::find(claims_, query, &Claim::query) != claims_.end()) return;
    const auto expected = answer_if_possible(query, old_.setup.rulings);
    if (!expected) return;
    claims_.push_back(
        {fmt::format("turn {}, {}: {} ({}{}{})", old_.turn, trace_id_of(old_.phase), narrate(step_),
                     id_of(question), about.empty() ? "" : " of ", about),
         query, *expected});
  }

  bool fires(std::string_view prefix) const {
    return std::ranges::any_of(
        fired_, [&](const model::Clause* clause) { return clause->id().starts_with(prefix); });
  }

  void add_army(const Side& side) {
    const Faction owner = model::dialed_faction(state_, side);
    const model::DialedArmy& army = model::combatant(state_, side.faction).army;
    const auto salusa = model::facts_of(old_, World::SalusaSecundus);
    const bool imperial = owner == Faction::Emperor;
    const model::BattleQuery battle{
        .mode = now_.setup.mode,
        .faction = owner,
        .opponent = model::dialed_faction(state_, model::side_against(now_, side.faction)),
        .ixian_cunning = owner == Faction::Ixians && active(before_, Power::IxiansCunning),
        .emperor_cunning = army.worth.temporary > 0,
        .salusa_high = imperial && salusa.high(World::SalusaSecundus),
        .salusa_occupied = imperial && salusa.occupied};
    // A query cannot say that Karama or a Betrayal changed the army.
    const auto asked = army_in(battle, army.forces, now_.setup.rulings);
    if (army.forces.empty() || !asked || !same_worth(asked->worth, army.worth)) return;
    Json plan{{"normal", army.forces.normal}, {"elite", army.forces.elite}};
    add(Question::MaxDial, to_json(battle), plan, id_of(owner));
    add(Question::MaxSupport, to_json(battle), plan, id_of(owner));
    plan.update({{"dial", halves_to_json(side.plan.dial)}, {"support", side.plan.support}});
    add(Question::Casualties, to_json(battle), plan, id_of(owner));
  }

  void add_nexus() {
    const Json subject = id_of(step_.window.subject);
    if (step_.window.site == Site::NexusDraw)
      add(Question::NexusPhase, nexus_cards_of(old_),
          {{"occurred", true}, {"steps", Json::array()}});
    if (step_.window.site == Site::DrawNexus) {
      add(Question::NexusDraws, nexus_cards_of(old_, action_.nexus),
          {{"steps", Json::array({{{"seat", subject}, {"do", "draw"}}})}});
      for (const Faction viewer :
           {step_.window.subject, now_.seated.without(step_.window.subject).first()})
        add(Question::NexusView, nexus_cards_of(now_), {{"faction", id_of(viewer)}}, id_of(viewer));
    }
    if (is_panel(action_.power) && old_[action_.seat].nexus.contains(card_with(action_.power)))
      add(Question::NexusMode, seats_of(old_),
          {{"faction", id_of(action_.seat)}, {"card", id_of(card_with(action_.power))}});
  }

  void add_terror() {
    const bool cunning = action_.power == Power::MoritaniCunning;
    const bool at_grumman = action_.verb == Verb::AddTerror;
    if (at_grumman && !cunning) return;
    const Question at_mentat = cunning ? Question::TerrorCunning : Question::TerrorPlacement;
    add(at_grumman ? Question::TerrorGrumman : at_mentat, {{"tokens", terror_of(old_.terror)}},
        {{"token", id_of(action_.terror)},
         {"territory", id_of(action_.territory)},
         {"placement_used", false}});
  }

  void add_world(World world) {
    const Json where{{"world", id_of(world)}};
    const bool turns = old_.low_worlds.contains(world) != now_.low_worlds.contains(world);
    if (turns || fires(fmt::format("homeworld.{}.", id_of(world))) ||
        (step_.window.site == Site::RevealPlans && old_.battle.place == place_of(world))) {
      add(Question::Population, worlds_of(old_), where, id_of(world));
    }
    if (turns)
      add(Question::Population, worlds_of(now_), where, fmt::format("{} afterwards", id_of(world)));
    if (now_.battle.place != place_of(world) || !state_.battle.fight.exploded ||
        before_.battle.fight.exploded)
      return;
    const Forces natives = old_[card_of(world).native].forces[place_of(world)];
    add(Question::Explosion, where,
        {{"side", old_.low_worlds.contains(world) ? "low" : "high"},
         {"normal", natives.normal},
         {"elite", natives.elite}});
  }

  void add_shipment() {
    if (!is_world(action_.place) || action_.power != Power::None || action_.token != NoField::None)
      return;
    Json sources = Json::object();
    for (const Detachment& part : action_.troops) {
      if (!is_world(part.from)) return;
      sources[id_of(part.from)] = to_json(part.forces);
    }
    add(Question::Shipment, worlds_of(old_),
        {{"alliances", alliances_of(old_)},
         {"faction", id_of(action_.seat)},
         {"to", id_of(action_.place)},
         {"sources", sources}});
  }

  void add_income(std::string_view clause, std::string_view payment) {
    if (!fires(clause)) return;
    int gross = 0;
    for (const Faction seat : old_.seated)
      gross += std::max(0, old_[seat].spice - now_[seat].spice);
    if (gross > 0) add(Question::Income, worlds_of(old_), {{"payment", payment}, {"gross", gross}});
  }

  const model::State& before_;
  const Table& old_;
  const model::State& state_;
  const Table& now_;
  const model::Fired& fired_;
  const Step& step_;
  const Action& action_;
  std::vector<Claim>& claims_;
};

constexpr Territories kOtherTerrain{Territory::PlasticBasin, Territory::HargPass,
                                    Territory::HoleInTheRock, Territory::SihayaRidge};
constexpr int kSeamReach = 3;  // Sectors on either side from which one move can cross it.

// An action names only the ends of a move, so this is whether it may have used such a border.
bool may_cross_other_border(Place from, Place to) {
  const Territories ends{territory_of(from), territory_of(to)};
  const auto [low, high] = std::minmax({sector_of(from), sector_of(to)});
  return (low > 0 && low <= kSeamReach && high > kSectorCount - kSeamReach) ||
         ends == Territories{Territory::ShieldWall, Territory::FalseWallEast} ||
         ends == Territories{Territory::PlasticBasin, Territory::BightOfTheCliff};
}

void add_differences(const Table& table, const Action& action, std::set<std::string>& met) {
  Cards seen = table.treachery.discard;
  for (const Faction seat : table.seated) {
    seen |= table[seat].hand;
    for (const Territory territory : kOtherTerrain) {
      if (locations_of(territory)
              .where([&](Place place) { return !table[seat].forces[place].empty(); })
              .empty())
        continue;
      met.insert(
          fmt::format("board.data: forces stand in {}, which is another kind of terrain there",
                      id_of(territory)));
    }
  }
  if (seen.includes(kCheapHeroes))
    met.insert("setup.decks: the game uses three Cheap Heroes, and the deck there has two");
  if (action.spice_card == SpiceCard::HaggaBasin ||
      action.spice_card == SpiceCard::RockOutcroppings)
    met.insert(fmt::format("board.data: spice blows in {}, in another sector than there",
                           id_of(action.spice_card)));
  for (const Detachment& part : action.troops) {
    if (action.verb != Verb::Move || !may_cross_other_border(part.from, action.place)) continue;
    met.insert(
        fmt::format("board.data: a move from {} to {} may cross a border that is closed there",
                    id_of(part.from), id_of(action.place)));
  }
}

}  // namespace

std::vector<Claim> claims_of(const properties::Case& script) {
  std::vector<Claim> claims;
  properties::Run run(script.setup);
  model::State before = run.match().referee();
  run.observe([&](const properties::Match& match, const Step& step, bool /*is_default*/) {
    StepClaims(before, match, step, claims).add_all();
    before = match.referee();
  });
  replay(run, script);
  return claims;
}

std::set<std::string> differences_met(const properties::Case& script) {
  std::set<std::string> met;
  properties::Run run(script.setup);
  run.observe([&](const properties::Match& match, const Step& step, bool /*is_default*/) {
    add_differences(match.table(), step.action, met);
  });
  replay(run, script);
  return met;
}

}  // namespace truthsayer::bridge

// The queries about battles and Homeworlds.
#include "bridge/conform/probes.hpp"

#include <nlohmann/json.hpp>

#include "bridge/queries/answers.hpp"
#include "bridge/queries/battle.hpp"
#include "bridge/queries/printed.hpp"
#include "components/board.hpp"
#include "formats/codec.hpp"
#include "model/battle/army_rules.hpp"

namespace truthsayer::bridge {
namespace {

constexpr int kSampledPlans = 4000;
constexpr int kSampledPositions = 700;
constexpr int kSmallArmy = 3;
constexpr int kLargestGross = 7;

Json counters(Forces forces) { return {{"normal", forces.normal}, {"elite", forces.elite}}; }

Forces some_of(Probes& probes, Forces forces) {
  return {probes.up_to(forces.normal), probes.up_to(forces.elite)};
}

// One battle for each way in which counters can be valued.
std::vector<model::BattleQuery> distinct_battles() {
  std::vector<model::BattleQuery> battles;
  for (const Mode mode : Set<Mode>::all()) {
    for (const Faction faction :
         {Faction::Atreides, Faction::Emperor, Faction::Fremen, Faction::Ixians})
      battles.push_back({mode, faction, Faction::Harkonnen});
    battles.push_back({mode, Faction::Ixians, Faction::Fremen, true});
  }
  for (unsigned bits = 1; bits < 16; ++bits) {
    const auto has = [&](unsigned bit) { return (bits & bit) != 0; };
    battles.push_back({Mode::Advanced, Faction::Emperor,
                       has(1) ? Faction::Fremen : Faction::Harkonnen, false, has(2), has(4),
                       has(8)});
  }
  return battles;
}

class ArmyProbes {
 public:
  ArmyProbes(Probes& probes, const ArmyCase& army, const Rulings& rulings)
      : probes_(probes),
        rulings_(rulings),
        forces_(army.forces),
        battle_(to_json(army.battle)),
        dialed_(army_in(army.battle, army.forces, rulings).value_or(model::DialedArmy{})),
        reach_(model::kArmyReach(
            {.normal = forces_.normal, .elite = forces_.elite, .worth = dialed_.worth}, rulings)) {}

  void add_limits() {
    probes_.add(Question::MaxDial, battle_, counters(forces_));
    probes_.add(Question::MaxSupport, battle_, counters(forces_));
  }
  void add_edges() {
    add_limits();
    for (const int support : {0, reach_.max_support, reach_.max_support + 1}) {
      for (const int dial : {0, 1, 2, reach_.max_dial - 1, reach_.max_dial, reach_.max_dial + 1})
        add_plan(dial, support);
    }
    add_payment({});
    add_payment(forces_);
  }
  void add_every_plan() {
    for (int support = 0; support <= reach_.max_support + 1; ++support) {
      for (int dial = 0; dial <= reach_.max_dial + 1; ++dial) add_plan(dial, support);
    }
    for (int normal = 0; normal <= forces_.normal; ++normal) {
      for (int elite = 0; elite <= forces_.elite; ++elite) add_payment({normal, elite});
    }
  }
  // Most dials are illegal with a given support, so an illegal one gets two more tries.
  void add_some_plan() {
    const int support = probes_.up_to(reach_.max_support);
    int dial = probes_.up_to(reach_.max_dial + 1);
    for (int tries = 0; tries < 2 && !can_dial(dialed_, dial, support, rulings_); ++tries)
      dial = probes_.up_to(reach_.max_dial + 1);
    add_plan(dial, support);
    if (probes_.up_to(1) == 0) add_payment(some_of(probes_, forces_));
  }

 private:
  void add_plan(int dial, int support) {
    probes_.add(Question::Casualties, battle_,
                {{"normal", forces_.normal},
                 {"elite", forces_.elite},
                 {"dial", halves_to_json(dial)},
                 {"support", support}});
  }
  // Counters that need no support are never among the paid ones.
  void add_payment(Forces paid) {
    const model::Worth<model::Plain>& worth = dialed_.worth;
    const int payable = forces_.normal - (worth.temporary_free ? worth.temporary : 0);
    paid = {worth.normal_free ? 0 : std::min<int>(paid.normal, payable),
            worth.elite_free ? 0 : paid.elite};
    probes_.add(Question::Strength, battle_,
                {{"paid", to_json(paid)}, {"unpaid", to_json(forces_ - paid)}});
  }

  Probes& probes_;
  const Rulings& rulings_;
  Forces forces_;
  Json battle_;
  model::DialedArmy dialed_;
  model::ArmyReach<model::Plain> reach_;
};

Json position(const Table& table) {
  return {{"mode", id_of(table.setup.mode)}, {"forces", forces_on_worlds(table)}};
}

// The natives of one world, and a rival with three counters at home.
Table two_seats(Mode mode, World world, Forces natives) {
  const Faction native = card_of(world).native;
  const Faction rival = Factions{Faction::Atreides, Faction::Harkonnen}.without(native).first();
  Table table;
  table.setup = {.seats = {native, rival}, .mode = mode};
  table[native].forces[place_of(world)] = natives;
  table[rival].forces[place_of(homeworld_of(rival))] = {3, 0};
  return table;
}

void probe_world(Probes& probes, World world, Forces natives) {
  const Json where{{"world", id_of(world)}};
  probes.add(Question::Homeworld, where, counters(natives));
  for (const char* side : {"high", "low"})
    probes.add(Question::Explosion, {{"world", id_of(world)}, {"side", side}}, counters(natives));
  for (const Mode mode : Set<Mode>::all()) {
    Table table = two_seats(mode, world, natives);
    const Faction rival = table.setup.seats.back();
    // Invaders, and the Emperor's other world, must not count.
    table[rival].forces[place_of(world)] = {probes.up_to(3), 0};
    if (mode == Mode::Advanced && card_of(world).native == Faction::Emperor) {
      table[Faction::Emperor]
          .forces[world == World::Kaitain ? Place::SalusaSecundus : Place::Kaitain] =
          mixes_of(Faction::Emperor).back() - natives;
    }
    probes.add(Question::Population, position(table), where);
    if (natives.elite > 1 || (world != World::Kaitain && world != World::Junction)) continue;
    table[rival].forces[place_of(world)] = {};
    for (int gross = 1; gross <= kLargestGross; ++gross) {
      probes.add(
          Question::Income, position(table),
          {{"payment", world == World::Junction ? "shipment" : "treachery"}, {"gross", gross}});
    }
  }
  probes.add(Question::Shipment, position(two_seats(Mode::Advanced, world, natives)),
             {{"faction", id_of(card_of(world).native)},
              {"to", world == World::Caladan ? "giedi-prime" : "caladan"},
              {"sources", {{id_of(world), to_json(natives)}}}});
}

// The Guild and the Emperor have rules of their own here, so each sits in about half of these.
Table some_position(Probes& probes) {
  Table table;
  table.setup = {.mode = probes.up_to(2) == 0 ? Mode::Basic : Mode::Advanced,
                 .modules = {Module::Homeworlds}};
  table.seated = Factions{Faction::Guild, Faction::Emperor}.where(
      [&](Faction) { return probes.up_to(1) == 0; });
  for (const int seats = 2 + probes.up_to(2); table.seated.size() < seats;)
    table.seated.insert(probes.one_of(Factions::all()));
  for (const Faction seat : table.seated) table.setup.seats.push_back(seat);
  for (const Faction seat : table.seated) {
    Forces stock = mixes_of(seat).back();
    for (const World world : model::worlds_in_play(table)) {
      if (card_of(world).native != seat && probes.up_to(3) > 0) continue;
      stock -= table[seat].forces[place_of(world)] = some_of(probes, stock);
    }
  }
  return table;
}

void probe_position(Probes& probes, const Table& table) {
  const Faction seat = probes.one_of(table.seated);
  const Faction other = probes.one_of(table.seated.without(seat));
  const Worlds worlds = model::worlds_in_play(table);
  const Worlds held =
      worlds.where([&](World world) { return !table[seat].forces[place_of(world)].empty(); });
  const World from = probes.one_of(held.empty() ? worlds : held);
  const World to = probes.one_of(worlds.without(from));
  const Forces there = table[seat].forces[place_of(from)];
  const std::array<Forces, 2> one_too_many{Forces{there.normal + 1, 0}, Forces{0, there.elite + 1}};
  const Json moved = to_json(probes.up_to(5) == 0 ? one_too_many.at(probes.up_to(1) == 0 ? 0 : 1)
                                                  : some_of(probes, there));
  Json query = position(table);
  query["faction"] = id_of(seat);
  probes.add(Question::Alliance, query, {{"partner", id_of(other)}});
  probes.add(Question::Custody, query,
             {{"from", id_of(from)}, {"to", id_of(to)}, {"counters", moved}});
  probes.add(Question::Custody, query,
             {{probes.up_to(1) == 0 ? "from" : "to", id_of(from)}, {"counters", moved}});
  if (probes.up_to(1) == 0)
    query["alliances"] = Json::array({Json::array({id_of(seat), id_of(other)})});
  for (const World destination : worlds) {
    Json sources{{id_of(from), moved}};
    probes.add(Question::Shipment, query, {{"to", id_of(destination)}, {"sources", sources}});
    // Whether a visitor may combine the Emperor's two worlds is not documented.
    const World second = held.without(from).first();
    if (second == World::None ||
        (seat != Faction::Emperor && card_of(second).native == card_of(from).native))
      continue;
    sources[id_of(second)] = to_json(table[seat].forces[place_of(second)]);
    probes.add(Question::Shipment, query, {{"to", id_of(destination)}, {"sources", sources}});
  }
}

void probe_printed_data(Probes& probes) {
  for (const Territory territory : Territories::all())
    probes.add(Question::Territory, {{"territory", id_of(territory)}});
  for (const Place place : kBoard.locations)
    probes.add(Question::Location, {{"location", id_of(place)}});
  for (const Box box : Set<Box>::all()) probes.add(Question::TreacheryDeck, {{"box", id_of(box)}});
  probes.add(Question::SpiceDeck, Json::object());
  for (const Faction faction : Factions::all())
    probes.add(Question::Leaders, {{"faction", id_of(faction)}});
}

}  // namespace

Probes::Probes(Questions wanted, const Rulings& rulings, std::uint32_t seed)
    : wanted_(wanted), random_(seed) {
  if (wants({Question::Casualties, Question::Strength, Question::MaxDial, Question::MaxSupport}))
    probe_battles(*this, rulings);
  probe_homeworlds(*this, rulings);
  probe_nexus(*this);
  probe_terror(*this);
  probe_printed_data(*this);
}

Probes::~Probes() = default;

void Probes::add(Question question, const Json& fields) { add(question, fields, Json::object()); }

void Probes::add(Question question, const Json& fields, const Json& more) {
  if (!wanted_.contains(question)) return;
  Json query{{"ask", id_of(question)}};
  query.update(fields);
  query.update(more);
  queries_[question].push_back(std::move(query));
}

std::vector<Forces> mixes_of(Faction faction) {
  const int starred = sheet_of(faction).starred_counters;
  std::vector<Forces> mixes;
  for (int normal = 0; normal <= kCountersPerFaction - starred; ++normal) {
    for (int elite = 0; elite <= starred; ++elite) mixes.emplace_back(normal, elite);
  }
  return mixes;
}

void probe_battles(Probes& probes, const Rulings& rulings) {
  for (const ArmyCase& army : boundary_armies(rulings))
    ArmyProbes(probes, army, rulings).add_edges();
  std::vector<ArmyCase> large;
  for (const model::BattleQuery& battle : distinct_battles()) {
    for (const Forces forces : mixes_of(battle.faction)) {
      if (forces.empty() || !army_in(battle, forces, rulings)) continue;
      ArmyProbes army(probes, {battle, forces}, rulings);
      army.add_limits();
      if (forces.total() <=
          (battle.emperor_cunning ? model::kTemporarySardaukar + 1 : kSmallArmy)) {
        army.add_every_plan();
      } else {
        // An army with Cunning has no elites, so there are fewer of them to draw from.
        large.insert(large.end(), battle.emperor_cunning ? 1 + model::kMostSardaukar : 1,
                     {battle, forces});
      }
    }
  }
  for (int plan = 0; plan < kSampledPlans; ++plan) {
    ArmyCase army =
        large[static_cast<std::size_t>(probes.up_to(static_cast<int>(large.size()) - 1))];
    if (army.battle.opponent != Faction::Fremen)
      army.battle.opponent = probes.one_of(Factions::all().without(army.battle.faction));
    if (army.battle.faction == Faction::Atreides)
      army.battle.faction =
          probes.one_of(Factions::all().without(army.battle.opponent).where([](Faction faction) {
            return sheet_of(faction).starred_counters == 0;
          }));
    ArmyProbes(probes, army, rulings).add_some_plan();
  }
}

void probe_homeworlds(Probes& probes, const Rulings& rulings) {
  if (probes.wants(
          {Question::Homeworld, Question::Population, Question::Explosion, Question::Income})) {
    for (const Natives& natives : boundary_natives(rulings))
      probe_world(probes, natives.world, natives.forces);
  }
  for (const World world : Worlds::all()) {
    probes.add(Question::HomeworldCard, {{"world", id_of(world)}});
    for (const Forces natives : mixes_of(card_of(world).native))
      probe_world(probes, world, natives);
  }
  if (!probes.wants({Question::Alliance, Question::Custody, Question::Shipment})) return;
  for (int count = 0; count < kSampledPositions; ++count)
    probe_position(probes, some_position(probes));
}

}  // namespace truthsayer::bridge

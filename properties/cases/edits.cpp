#include "properties/cases/edits.hpp"

#include <algorithm>
#include <set>

namespace truthsayer::properties {
namespace {

void drop_where(Case& script, const auto& unwanted) {
  if (script.moves.empty()) return;
  // The last move is most often the one that fails.
  script.moves.erase(std::remove_if(script.moves.begin(), script.moves.end() - 1, unwanted),
                     script.moves.end() - 1);
}

// Later turns move up, so that the game gets shorter and not only emptier.
void drop_turn(Case& script, int turn, bool keep_its_moves) {
  if (turn >= script.until.turn) return;
  if (!keep_its_moves)
    std::erase_if(script.moves,
                  [&](const Move& m) { return m.at.turn == turn && m.at.phase != Phase::Setup; });
  for (Move& move : script.moves) {
    if (move.at.turn <= turn) continue;
    --move.at.turn;
    if (move.action.verb == Verb::DrawNexus) --move.action.turn;
  }
  std::ranges::stable_sort(script.moves, {}, [](const Move& m) { return m.at.moment(); });
  --script.until.turn;
}

// Where the seat's counters of that kind wait at the start of a game.
Place home_at_setup(const Setup& setup, Faction seat, bool elite) {
  if (!setup.modules.contains(Module::Homeworlds)) return Place::Reserves;
  const bool sardaukar = elite && seat == Faction::Emperor && setup.mode == Mode::Advanced;
  return place_of(sardaukar ? World::SalusaSecundus : homeworld_of(seat));
}

Move shipment_instead_of(const Move& arrival, const Setup& setup) {
  const Faction seat = arrival.action.seat;
  const Forces forces = total_of(arrival.action.troops);
  const Place barracks = home_at_setup(setup, seat, /*elite=*/false);
  const Place academy = home_at_setup(setup, seat, /*elite=*/true);
  Troops troops;
  if (barracks == academy || forces.elite == 0) {
    troops.push_back({barracks, forces});
  } else {
    if (forces.normal > 0) troops.push_back({barracks, {forces.normal, 0}});
    troops.push_back({academy, {0, forces.elite}});
  }
  return {.at = {arrival.at.turn, Phase::Shipment, Site::Ship, seat},
          .action = {
              .verb = Verb::Ship, .seat = seat, .place = arrival.action.place, .troops = troops}};
}

bool is_arrival(const Move& move) {
  return move.use == Use::Play && !move.action.troops.empty() && move.action.place != Place::None &&
         move.at.phase != Phase::Setup;
}

// In the place of one arrival, and of all that its seat's forces did before if `alone`.
void ship_straight(Case& script, const Move& arrival, bool alone) {
  const auto found = std::ranges::find(script.moves, arrival);
  if (found == script.moves.end() || found + 1 == script.moves.end()) return;
  const Move shipment = shipment_instead_of(arrival, script.setup);
  const auto is_detour = [&](const Move& move) {
    const bool led_here = move.action.place == arrival.action.troops.front().from;
    return move.action.seat == arrival.action.seat && !move.action.troops.empty() &&
           (alone || led_here);
  };
  *found = shipment;
  const auto kept = std::remove_if(script.moves.begin(), found, is_detour);
  if (kept == found) {
    *found = arrival;
    return;
  }
  script.moves.erase(kept, found);
  std::ranges::stable_sort(script.moves, {}, [](const Move& m) { return m.at.moment(); });
}

}  // namespace

Edits drop_kinds(const Case& script) {
  Edits edits;
  std::set<std::pair<Site, Verb>> kinds;
  for (const Move& move : script.moves)
    kinds.emplace(move.action.verb == Verb::Chance ? move.at.site : Site::None, move.action.verb);
  for (const auto& [site, verb] : kinds) {
    edits.emplace_back([site = site, verb = verb](Case& c) {
      drop_where(c, [&](const Move& m) {
        return m.action.verb == verb && (site == Site::None || m.at.site == site);
      });
    });
  }
  for (const Faction seat : script.setup.seats) {
    edits.emplace_back(
        [=](Case& c) { drop_where(c, [&](const Move& m) { return m.action.seat == seat; }); });
  }
  return edits;
}

Edits drop_openings(const Case& script) {
  std::vector<Factions> actors{Factions::all().with(Faction::None), Factions::all()};
  for (const Faction seat : script.setup.seats) actors.push_back({seat});
  Edits edits;
  for (const Factions seats : actors) {
    for (int turn = script.until.turn; turn > 1; --turn) {
      edits.emplace_back([=](Case& c) {
        drop_where(c, [&](const Move& m) {
          return seats.contains(m.action.seat) && m.at.turn < turn &&
                 m.at.phase != Phase::SpiceBlow;
        });
      });
    }
  }
  return edits;
}

Edits drop_turns(const Case& script) {
  Edits edits;
  for (const bool keep_its_moves : {false, true}) {
    for (int turn = script.until.turn - 1; turn >= 1; --turn)
      edits.emplace_back([=](Case& c) { drop_turn(c, turn, keep_its_moves); });
  }
  return edits;
}

Edits simplify_setup(const Case& script) {
  Edits edits;
  for (const Faction seat : script.setup.seats) {
    edits.emplace_back([=](Case& c) {
      const bool techs = c.setup.modules.contains(Module::TechTokens);
      if (c.setup.seats.size() > (techs ? kFewestSeatsForTechTokens : kFewestSeats))
        c.setup.seats.take(c.setup.seats.find(seat));
    });
  }
  for (const Module module : script.setup.modules)
    edits.emplace_back([=](Case& c) { c.setup.modules.erase(module); });
  edits.emplace_back([](Case& c) { c.setup.rulings = {}; });
  for (const Reading reading : script.setup.rulings.departures()) {
    edits.emplace_back([=](Case& c) { c.setup.rulings.choose(Rulings{}[ruling_of(reading)]); });
  }
  edits.emplace_back([](Case& c) { c.setup.mode = Mode::Basic; });
  return edits;
}

Edits drop_chunks(const Case& script, std::size_t length) {
  Edits edits;
  for (std::size_t end = script.moves.size(); end > 0; end -= std::min(end, length)) {
    edits.emplace_back([=](Case& c) {
      const auto last =
          c.moves.begin() + static_cast<std::ptrdiff_t>(std::min(end, c.moves.size()));
      c.moves.erase(last - std::min(static_cast<std::ptrdiff_t>(length), last - c.moves.begin()),
                    last);
    });
  }
  return edits;
}

Edits drop_pairs(const Case& script) {
  Edits edits;
  for (std::size_t later = script.moves.size(); later-- > 0;) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      edits.emplace_back([one = script.moves[earlier], other = script.moves[later]](Case& c) {
        drop_where(c, [&](const Move& m) { return m == one || m == other; });
      });
    }
  }
  return edits;
}

Edits simplify_moves(const Case& script) {
  using Change = void (*)(Move&);
  constexpr std::array<Change, 9> kChanges{
      [](Move& m) { m.at.occurrence = 0; },
      [](Move& m) { m.action.amount = std::min(m.action.amount, 1); },
      [](Move& m) { m.action.dial = m.action.support = 0; },
      [](Move& m) { m.action.weapon = m.action.defense = Card::None; },
      [](Move& m) { m.action.karama = Card::None; },
      [](Move& m) { m.action.token = NoField::None; },
      [](Move& m) { m.action.troops = {}; },
      [](Move& m) {
        if (!m.action.troops.empty()) m.action.troops = {{m.action.troops.front().from, {1, 0}}};
      },
      [](Move& m) {
        for (Detachment& part : m.action.troops)
          part.forces = {(part.forces.normal + 1) / 2, (part.forces.elite + 1) / 2};
      },
  };
  Edits edits;
  for (std::size_t index = script.moves.size(); index-- > 0;) {
    for (const Change change : kChanges) {
      edits.emplace_back([=](Case& c) {
        if (index < c.moves.size()) change(c.moves[index]);
      });
    }
  }
  return edits;
}

Edits cut_detours(const Case& script) {
  Edits edits;
  for (auto move = script.moves.rbegin(); move != script.moves.rend(); ++move) {
    if (!is_arrival(*move)) continue;
    for (const bool alone : {true, false})
      edits.emplace_back([arrival = *move, alone](Case& c) { ship_straight(c, arrival, alone); });
  }
  return edits;
}

}  // namespace truthsayer::properties

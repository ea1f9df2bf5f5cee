#include "properties/cases/shrink.hpp"

#include <rapidcheck/Seq.h>
#include <rapidcheck/Shrinkable.h>
#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Operations.h>
#include <rapidcheck/seq/Transform.h>
#include <rapidcheck/shrinkable/Create.h>
#include <rapidcheck/shrinkable/Operations.h>

#include <algorithm>
#include <set>

namespace truthsayer::properties {
namespace {

// Rewrites a case in place. An edit that no longer fits leaves it as it is.
using Edit = std::function<void(Case&)>;
using Edits = std::vector<Edit>;

void drop_where(Case& script, const auto& unwanted) {
  if (script.moves.empty()) return;
  // The last move is most often the one that fails.
  script.moves.erase(std::remove_if(script.moves.begin(), script.moves.end() - 1, unwanted),
                     script.moves.end() - 1);
}

// Whole kinds of move go at once, since most have nothing to do with the failure.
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

// Early moves often undo one another, as a lost battle and its revivals do, and so can only go
// together. Alliances and Nexus cards, which come in the Spice Blow, tend to matter for longer.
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

// From the end to the start, so that a deletion does not shift the chunks still to be tried.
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

// Cheaper and earlier moves depend on less of what went before.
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

// A case, and where its pass over the edits has got to.
struct Candidate {
  Case script;
  std::size_t next_edit = 0;
};

class Shrinker {
 public:
  Shrinker(Case script, const std::function<bool(const Run&)>& shows)
      : best_(std::move(script)), shows_(shows) {}

  const Case& best() const { return best_; }

  // RapidCheck descends to a local minimum; each step down resumes after the edit that made it.
  void apply(const Edits& edits) {
    const auto smaller = [&](const Candidate& from) {
      return rc::seq::map(rc::seq::range(from.next_edit, edits.size()),
                          [&edits, this](std::size_t index) {
                            Candidate candidate{best_, index + 1};
                            edits[index](candidate.script);
                            return candidate;
                          });
    };
    const auto tree = rc::shrinkable::shrinkRecur(Candidate{best_}, smaller);
    rc::shrinkable::findLocalMin(
        tree, [&](const Candidate& candidate) { return improves(candidate.script); });
  }

 private:
  bool improves(const Case& script) {
    if (script == best_) return false;
    Run run(script.setup);
    replay(run, script, shows_);
    if (!shows_(run)) return false;
    // Moves that were skipped drop out here. That frees their cards for the default draws, so the
    // shorter case is another game, and has to show the same.
    const Case taken = run.to_case();
    Run again(taken.setup);
    if (taken.moves.size() < script.moves.size()) replay(again, taken, shows_);
    const bool holds = taken.moves.size() == script.moves.size() || shows_(again);
    const Case& next = holds ? taken : script;
    if (next == best_) return false;
    best_ = next;
    return true;
  }

  Case best_;
  const std::function<bool(const Run&)>& shows_;
};

Case local_minimum(const Case& original, const std::function<bool(const Run&)>& shows) {
  Shrinker shrinker(original, shows);
  const auto size = [&] {
    return shrinker.best().moves.size() + shrinker.best().setup.seats.size() +
           static_cast<std::size_t>(shrinker.best().until.turn);
  };
  for (std::size_t before = 0; before != size();) {
    before = size();
    shrinker.apply(drop_turns(shrinker.best()));
    shrinker.apply(drop_openings(shrinker.best()));
    shrinker.apply(drop_kinds(shrinker.best()));
    shrinker.apply(simplify_setup(shrinker.best()));
    for (std::size_t length = std::max<std::size_t>(1, shrinker.best().moves.size() / 4);
         length > 0; length /= 2) {
      shrinker.apply(drop_chunks(shrinker.best(), length));
    }
    shrinker.apply(simplify_moves(shrinker.best()));
  }
  return shrinker.best();
}

// A draw that is never reached still keeps its card from the default draws, and a case can come to
// lean on that. This is the same game with the draws at such sites written out instead.
Case with_draws_spelt_out(const Case& script, const std::function<bool(const Run&)>& shows) {
  Set<Site> drawn_at;
  for (const Move& move : script.moves) {
    if (move.action.verb == Verb::Chance) drawn_at.insert(move.at.site);
  }
  Case spelt{script.setup, {}, script.until};
  Run run(script.setup);
  run.observe([&](const Match& match, const Step& step, bool is_default) {
    const Window& at = step.window;
    if (!is_default) spelt.moves.push_back(run.last_move());
    if (is_default && drawn_at.contains(at.site)) {
      spelt.moves.push_back(
          {.at = {match.table().turn, match.table().phase, at.site, at.subject, at.power},
           .action = step.action});
    }
  });
  replay(run, script, shows);
  if (run.moves() == script.moves.size() || run.moves() == 0) return script;
  // A move that fails is recorded, though it is no step.
  if (std::ranges::count(spelt.moves, run.last_move()) == 0) spelt.moves.push_back(run.last_move());
  Run again(spelt.setup);
  replay(again, spelt, shows);
  return shows(again) ? spelt : script;
}

}  // namespace

Case shrink(const Case& original, const std::function<bool(const Run&)>& shows) {
  const Case first = local_minimum(original, shows);
  const Case spelt = with_draws_spelt_out(first, shows);
  const Case second = spelt == first ? first : local_minimum(spelt, shows);
  return second.moves.size() < first.moves.size() ? second : first;
}

Case shrink(const Case& original, const Violation& violation) {
  return shrink(original, [&](const Run& run) {
    return run.match().violation() && run.match().violation()->is_like(violation);
  });
}

}  // namespace truthsayer::properties

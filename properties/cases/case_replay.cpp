#include "properties/cases/case_replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/rooms/documents.hpp"
#include "formats/narration.hpp"
#include "properties/cases/shut.hpp"
#include "properties/cases/story.hpp"

namespace truthsayer::properties {
namespace {

constexpr std::size_t kLinesOfAVainWait = 20;

using Lines = std::vector<std::string>;
using Failure = std::optional<std::string>;

std::string joined(const std::string& first, const Lines& more) {
  return more.empty() ? first : fmt::format("{}\n{}", first, fmt::join(more, "\n"));
}

std::string in_words(const Window& window, model::Objection objection) {
  return fmt::format("At the {} window: {}. {}", id_of(window.site), objection.reason,
                     quoted(*objection.clause));
}

// Whether the action has a place at this window, so that a refusal there is about the action.
bool belongs_at(const Window& window, const Action& action) {
  const bool fits = action.verb == Verb::Pass || verbs_at(window.site).contains(action.verb);
  return fits && (is_free(action.verb) || window.waiting.contains(action.seat));
}

class CasePlayer {
 public:
  CasePlayer(const WrittenCase& written, Match& match, const CaseTelling& telling)
      : written_(written),
        match_(match),
        observer_(telling.observer),
        chance_{.seed = written.seed, .named = written.draws},
        story_(written, telling.detail) {}

  Replay play() {
    Failure failure;
    match_.guard({match_.window(), {.verb = Verb::None}}, [&] { failure = take_steps(); });
    if (const std::optional<Violation>& violation = match_.violation())
      failure = fmt::format("the engine breaks {}", id_of(violation->invariant));
    return {failure, match_.violation(), firings_, story_.lines(), objections_};
  }

 private:
  const Window& window() const { return match_.window(); }

  void take(const Action& action, bool named) {
    const Step step{window(), action};
    const Table before = match_.table();
    const int steps = match_.steps();
    // What a phase has shown is kept while the next one stands at its first window.
    if (step.window.site == Site::Opening) {
      shut_.forget();
      asked_ = {};
    }
    match_.play_default(action);
    if (match_.steps() == steps) return;
    asked_[step.window.site].insert(action.seat);
    for (const model::Clause* clause : match_.fired()) ++firings_[clause->index()];
    story_.tell(before, step, match_, named);
    if (observer_) observer_(match_, step, !named);
  }

  void run_to_decision() {
    engine::Offers offers;
    while (match_.running() && !waits_for_seats(window().site)) {
      engine::list_offers(match_.game(), Faction::None, offers);
      const std::size_t left = chance_.named.size();
      const Action action = chance_.draw(window(), offers.front());
      take(action, chance_.named.size() < left);
    }
  }

  void answer(const Action& action, bool named) {
    take(action, named);
    run_to_decision();
  }

  // For an action that is refused.
  model::Objection objection_to(const Action& action) {
    if (!match_.running()) return {};
    const model::Objection objection = model::eligible(match_.referee(), window(), action);
    if (objection) ++objections_[objection.clause->index()];
    return objection;
  }

  // Why an action found no window in this phase.
  Lines why_shut(const Action& action) const {
    const Site site = info_of(action.verb).site;
    if (site == Site::None) return {"No window came at which this seat could take it."};
    if (asked_[site].contains(action.seat)) {
      return {fmt::format("{} has already answered the {} window, and it did not open again.",
                          sheet_of(action.seat).name, id_of(site))};
    }
    Lines lines = shut_.explain(site, action.seat);
    lines.insert(lines.begin(), fmt::format("The {} window did not open for {}.", id_of(site),
                                            sheet_of(action.seat).name));
    return lines;
  }

  Failure go_to(const rooms::WindowWords& words, const std::optional<Action>& never) {
    const std::size_t told = story_.length();
    const std::string goal = fmt::format("{}", fmt::join(words, " "));
    model::Objection objection;
    while (!rooms::stands_at(match_.game(), words)) {
      if (!match_.running()) {
        if (!match_.violation()) story_.cut_to(told + kLinesOfAVainWait);
        const auto site = std::ranges::find_if(
            words, [](const std::string& word) { return parse_id<Site>(word).has_value(); });
        return joined(
            fmt::format("the game ended before any window '{}'", goal),
            site == words.end() ? Lines{} : shut_.explain(*parse_id<Site>(*site), Faction::None));
      }
      if (never && match_.probe(*never)) {
        return fmt::format("this is allowed at {}: {}", narrate(window()),
                           narrate(Step{window(), *never}));
      }
      if (never && belongs_at(window(), *never)) objection = objection_to(*never);
      answer(rooms::idle_action(match_.game()), false);
    }
    if (never) {
      story_.tell_refused({{}, *never}, objection, fmt::format(" on the way to '{}'", goal));
      if (!objection) story_.explain(why_shut(*never));
    }
    return std::nullopt;
  }

  Failure act(const Action& action) {
    const Phase phase = match_.table().phase;
    Lines reasons;
    if (!match_.running()) reasons.emplace_back("The game is over.");
    while (match_.running() && match_.table().phase == phase) {
      if (match_.probe(action)) {
        answer(action, true);
        return std::nullopt;
      }
      const model::Objection objection =
          belongs_at(window(), action) ? objection_to(action) : model::Objection{};
      if (objection && std::ranges::count(reasons, in_words(window(), objection)) == 0)
        reasons.push_back(in_words(window(), objection));
      if (match_.running()) answer(rooms::idle_action(match_.game(), action.seat), false);
    }
    return joined(fmt::format("in the {} phase this was never allowed: {}", id_of(phase),
                              narrate(Step{{}, action})),
                  reasons.empty() ? why_shut(action) : reasons);
  }

  Failure allow(const Action& action) {
    const Step step{window(), action};
    if (match_.probe(action)) {
      story_.tell_allowed(step);
      return std::nullopt;
    }
    const model::Objection objection = objection_to(action);
    Lines why{objection ? in_words(window(), objection) : "The game is over."};
    if (objection && !belongs_at(window(), action))
      why = {fmt::format("The game stands at {}; 'until' goes on to another.", narrate(window()))};
    return joined("this is refused: " + narrate(step), why);
  }

  Failure refuse(const Action& action) {
    const Step step{window(), action};
    if (match_.probe(action)) return "this is allowed: " + narrate(step);
    story_.tell_refused(step, objection_to(action),
                        fmt::format(" at the {} window", id_of(window().site)));
    return std::nullopt;
  }

  Failure expect(const std::vector<Expectation>& expectations) {
    Lines unmet;
    for (const Expectation& expectation : expectations) {
      if (is_met(expectation, match_.table())) {
        story_.tell_met(expectation);
        continue;
      }
      story_.blame(expectation);
      unmet.push_back(fmt::format("expected that {}, but {}", narrate(expectation),
                                  narrate(expectation_of(match_.table(), expectation.path))));
    }
    return unmet.empty() ? Failure() : fmt::format("{}", fmt::join(unmet, "\n"));
  }

  Failure take_step(const CaseStep& step) {
    Failure failure = step.until.empty() ? Failure() : go_to(step.until, step.never);
    if (!failure && step.act) failure = act(*step.act);
    if (!failure && step.allow) failure = allow(*step.allow);
    if (!failure && step.refuse) failure = refuse(*step.refuse);
    return failure || match_.violation() ? failure : expect(step.expect);
  }

  Failure take_steps() {
    run_to_decision();
    for (std::size_t number = 1; const CaseStep& step : written_.steps) {
      if (match_.violation()) return std::nullopt;
      if (const Failure failure = take_step(step))
        return fmt::format("step {}: {}", number, *failure);
      ++number;
    }
    if (!chance_.named.empty())
      return "these named draws never came: " + one_line(rooms::to_json(chance_.named));
    for (const std::string& clause : written_.clauses) {
      if (times_fired(firings_, clause) + times_fired(objections_, clause) == 0)
        return fmt::format("the clause {} neither fired nor refused anything", clause);
    }
    return std::nullopt;
  }

  const WrittenCase& written_;
  Match& match_;
  Run::Observer observer_;
  rooms::Chance chance_;
  Story story_;
  ShutWindows shut_;
  Per<Site, Factions> asked_;  // Who has answered each site in this phase.
  Firings firings_ = Firings(model::all_clauses().size());
  Firings objections_ = firings_;
};

}  // namespace

Match start_of(const WrittenCase& written) {
  if (!written.position) return Match(written.setup);
  Position position = *written.position;
  position.table.setup = written.setup;
  return Match(position);
}

Replay replay(const WrittenCase& written, Match& match, const CaseTelling& telling) {
  return CasePlayer(written, match, telling).play();
}

Replay replay(const WrittenCase& written, const CaseTelling& telling) {
  Match match = start_of(written);
  return replay(written, match, telling);
}

Set<Reading> readings_that_fit(const WrittenCase& written) {
  return Set<Reading>::all().where([&](Reading reading) {
    WrittenCase other = written;
    other.setup.rulings.choose(reading);
    return other.setup != written.setup && !replay(other, {Detail::NoSteps}).surprise;
  });
}

}  // namespace truthsayer::properties

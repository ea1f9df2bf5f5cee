// A rule decides one thing, such as a price, a strength or a permission, by running its provisions
// in order over a situation. Each provision is a clause, a guard and an update. The guard and the
// update are generic lambdas, so the code that the referee runs is the code that Z3 reasons about.
//
//   template <class D>
//   struct Claim {
//     One<D, Faction> claimant{};
//     Int<D> spice{};
//     Bool<D> generous{};
//     Int<D> charity{};
//
//     void describe(auto& d) {
//       d.given("claimant", claimant, Factions::all());
//       d.given("spice", spice, 0, 40);
//       d.reading(generous, Reading::SomeReading);  // Filled in from the rulings.
//       d.result("charity", charity, Stake::Spice);
//     }
//     Bool<D> possible() const { return ...; }      // Optional: what ties the givens together.
//   };
//   const Rule<Claim> kCharity{"charity", {
//       {kClaim, TS_WHEN(s.spice < 2), TS_THEN(s.charity = 2 - s.spice)},
//   }};
//
// Givens are raw facts, such as a population, and never a conclusion, such as "is high". Provisions
// change results only. Results start at zero or false.
#pragma once

#include <vector>

#include "model/core/clause.hpp"
#include "model/core/situation.hpp"

#define TS_WHEN(...) []([[maybe_unused]] const auto& s) { return __VA_ARGS__; }
#define TS_THEN(...) [](auto& s) { __VA_ARGS__; }

namespace truthsayer::model {

// The clauses that changed something in one step, each once.
class Fired {
 public:
  void add(const Clause& clause) {
    if (!clauses_.contains(&clause)) clauses_.push_back(&clause);
  }
  void clear() { clauses_.clear(); }
  const Clause* const* begin() const { return clauses_.begin(); }
  const Clause* const* end() const { return clauses_.end(); }

 private:
  List<const Clause*, 64> clauses_;
};

inline bool change_lasts(const std::array<int, kMostResults>& before,
                         const std::array<int, kMostResults>& after,
                         const std::array<int, kMostResults>& outcome) {
  int lasting = 0;
  for (std::size_t i = 0; i < kMostResults; ++i)
    lasting += one_if(after[i] != before[i]) * one_if(outcome[i] != before[i]);
  return lasting > 0;
}

// A rule as data, for callers that do not know its situation type. Values are in the order of
// variables(): nodes for the solver, integers for confirming what it finds.
class AnyRule {
 public:
  AnyRule(const AnyRule&) = delete;
  AnyRule& operator=(const AnyRule&) = delete;
  virtual ~AnyRule() = default;

  std::string_view id() const { return id_; }
  virtual std::vector<Variable> variables() const = 0;
  virtual std::size_t size() const = 0;
  virtual const Clause& clause(std::size_t provision) const = 0;
  virtual Formula possible(std::span<const NodeId> values) const = 0;
  virtual Formula guard(std::size_t provision, std::span<const NodeId> values) const = 0;
  virtual bool guard(std::size_t provision, std::span<const int> values) const = 0;
  // These ignore the guard.
  virtual void update(std::size_t provision, std::span<NodeId> values) const = 0;
  virtual void update(std::size_t provision, std::span<int> values) const = 0;

  // One provision under its guard, and all of them in order.
  void apply(std::size_t provision, std::span<NodeId> values) const;
  void apply(std::span<NodeId> values) const;

 protected:
  explicit AnyRule(std::string_view id);

 private:
  std::string_view id_;
};

std::span<const AnyRule* const> all_rules();

template <template <class> class Situation>
class Rule final : public AnyRule {
 public:
  using Facts = Situation<Plain>;
  using Unknowns = Situation<Symbolic>;

  struct Provision {
    template <class Guard, class Update>
    Provision(const Clause& source, Guard /*when*/, Update /*then*/)
        : clause(&source),
          holds([](const Facts& s) -> bool { return Guard{}(s); }),
          change([](Facts& s) { Update{}(s); }),
          run([](Facts& s) {
            if (Guard{}(s)) Update{}(s);
          }),
          holds_of([](const Unknowns& s) -> Formula { return Guard{}(s); }),
          change_of([](Unknowns& s) { Update{}(s); }) {}

    const Clause* clause;
    bool (*holds)(const Facts&);
    void (*change)(Facts&);
    void (*run)(Facts&);  // Both in one call, for the referee's speed.
    Formula (*holds_of)(const Unknowns&);
    void (*change_of)(Unknowns&);
  };

  Rule(std::string_view id, std::initializer_list<Provision> provisions)
      : AnyRule(id), provisions_(provisions) {}

  Facts operator()(Facts facts, const Rulings& rulings, Fired* fired = nullptr) const {
    fill_readings(facts, rulings);
    Facts outcome = facts;
    for (const Provision& provision : provisions_) provision.run(outcome);
    if (fired != nullptr) note_firings(facts, results_of(outcome), *fired);
    return outcome;
  }

  Unknowns operator()(const Unknowns& unknowns) const {
    std::vector<NodeId> values = values_of<NodeId>(unknowns);
    apply(values);
    return situation_of<Unknowns>(std::span<const NodeId>(values));
  }

  std::vector<Variable> variables() const override { return variables_of<Facts>(); }
  std::size_t size() const override { return provisions_.size(); }
  const Clause& clause(std::size_t provision) const override {
    return *provisions_[provision].clause;
  }

  Formula possible(std::span<const NodeId> values) const override {
    if constexpr (requires(const Unknowns& s) { s.possible(); }) {
      return situation_of<Unknowns>(values).possible();
    } else {
      return true;
    }
  }
  Formula guard(std::size_t provision, std::span<const NodeId> values) const override {
    return provisions_[provision].holds_of(situation_of<Unknowns>(values));
  }
  bool guard(std::size_t provision, std::span<const int> values) const override {
    return provisions_[provision].holds(situation_of<Facts>(values));
  }
  void update(std::size_t provision, std::span<NodeId> values) const override {
    change_in_place(provisions_[provision].change_of, values);
  }
  void update(std::size_t provision, std::span<int> values) const override {
    change_in_place(provisions_[provision].change, values);
  }

 private:
  // A provision fires when it changes a result, unless later ones change that result back: a power
  // that Karama cancels has done nothing.
  void note_firings(Facts facts, const std::array<int, kMostResults>& outcome, Fired& fired) const {
    auto before = results_of(facts);
    for (const Provision& provision : provisions_) {
      if (!provision.holds(facts)) continue;
      provision.change(facts);
      const auto after = results_of(facts);
      if (change_lasts(before, after, outcome)) fired.add(*provision.clause);
      before = after;
    }
  }

  std::vector<Provision> provisions_;
};

}  // namespace truthsayer::model

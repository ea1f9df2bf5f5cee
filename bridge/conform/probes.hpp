// The queries that `conform` asks: Z3's boundary cases, then whole small domains, then a seeded
// sample of the large ones.
#pragma once

#include <random>

#include "bridge/conform/boundaries.hpp"
#include "bridge/queries/query.hpp"

namespace truthsayer::bridge {

// Some may describe what cannot be. The model refuses those, and they are not asked.
class Probes {
 public:
  Probes(Questions wanted, const Rulings& rulings, std::uint32_t seed);
  Probes(const Probes&) = delete;
  Probes& operator=(const Probes&) = delete;
  ~Probes();

  const std::vector<Json>& of(Question question) const { return queries_[question]; }

  // For the files that make them. The members of `more` are added to those of `fields`.
  void add(Question question, const Json& fields);
  void add(Question question, const Json& fields, const Json& more);
  bool wants(Questions questions) const { return wanted_.meets(questions); }
  int up_to(int most) { return static_cast<int>(random_() % static_cast<unsigned>(most + 1)); }
  template <Id E>
  E one_of(Set<E> values) {
    return values.nth(up_to(values.size() - 1));
  }

 private:
  Questions wanted_;
  std::mt19937 random_;
  Per<Question, std::vector<Json>> queries_;
};

// Every mix of the counters that a faction owns.
std::vector<Forces> mixes_of(Faction faction);

void probe_battles(Probes& probes, const Rulings& rulings);
void probe_homeworlds(Probes& probes, const Rulings& rulings);
void probe_nexus(Probes& probes);
void probe_terror(Probes& probes);

}  // namespace truthsayer::bridge

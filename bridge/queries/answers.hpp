// What the files that answer queries share.
#pragma once

#include "bridge/queries/query.hpp"
#include "formats/records.hpp"

namespace truthsayer::bridge {

struct Asking {
  const Field& query;
  const Rulings& rulings;
  model::Fired* fired = nullptr;

  Field operator[](std::string_view key) const { return query[key]; }
  template <template <class> class Situation>
  Situation<model::Plain> enact(const model::Rule<Situation>& rule,
                                const Situation<model::Plain>& facts) const {
    return rule(facts, rulings, fired);
  }
};

Json refusal();
// Ids in alphabetical order, which any engine can reproduce.
Json sorted_ids(Factions factions);

// From the members "normal" and "elite".
Forces counters_in(const Field& query);
// Fails at `where` if the faction does not own so many.
void require_owned(const Field& where, Faction faction, int normal, int elite);

void take_seat(Table& table, const Field& where, Faction faction);
// Ends the seating, and reads the optional "alliances".
void close_seating(Table& table, const Asking& asking);
Faction seat_from(const Table& table, const Field& field);

Json answer_casualties(const Asking& asking);
Json answer_strength(const Asking& asking);
Json answer_max_dial(const Asking& asking);
Json answer_max_support(const Asking& asking);

Json answer_homeworld(const Asking& asking);
Json answer_homeworld_card(const Asking& asking);
Json answer_population(const Asking& asking);
Json answer_custody(const Asking& asking);
Json answer_shipment(const Asking& asking);
Json answer_explosion(const Asking& asking);
Json answer_income(const Asking& asking);
Json answer_alliance(const Asking& asking);
// Each seat's counters on the worlds, as the member "forces" has them.
Json forces_on_worlds(const Table& table);

Json answer_nexus_mode(const Asking& asking);
Json answer_nexus_deck(const Asking& asking);
Json answer_nexus_draws(const Asking& asking);
Json answer_nexus_phase(const Asking& asking);
Json answer_nexus_view(const Asking& asking);
Json answer_terror(const Asking& asking);

Json answer_territory(const Asking& asking);
Json answer_location(const Asking& asking);
Json answer_treachery_deck(const Asking& asking);
Json answer_spice_deck(const Asking& asking);
Json answer_leaders(const Asking& asking);

}  // namespace truthsayer::bridge

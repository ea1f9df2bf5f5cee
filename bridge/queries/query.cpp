// Sends a query to the code that answers it, and compares answers.
#include <nlohmann/json.hpp>

#include <fmt/format.h>

#include "bridge/queries/answers.hpp"

namespace truthsayer::bridge {
namespace {

// In the order of `Question`.
constexpr std::array<Json (*)(const Asking&), kCount<Question>> kAnswerers{
    answer_casualties, answer_strength,       answer_max_dial,       answer_max_support,
    answer_homeworld,  answer_homeworld_card, answer_population,     answer_custody,
    answer_shipment,   answer_explosion,      answer_income,         answer_alliance,
    answer_nexus_mode, answer_nexus_deck,     answer_nexus_draws,    answer_nexus_phase,
    answer_nexus_view, answer_terror,         answer_terror,         answer_terror,
    answer_territory,  answer_location,       answer_treachery_deck, answer_spice_deck,
    answer_leaders};

bool alike(const Json& expected, const Json& actual);

bool has_member(const Json& object, const std::string& key, const Json& expected) {
  if (!object.is_object()) return false;
  return std::ranges::any_of(object.get_ref<const Json::object_t&>(), [&](const auto& member) {
    return (member.first == key || folded(member.first) == key) && alike(expected, member.second);
  });
}

// Equal but for the order of members and the letter case of ids.
bool alike(const Json& expected, const Json& actual) {
  if (expected == actual) return true;
  if (expected.type() != actual.type() || expected.size() != actual.size()) return false;
  if (expected.is_string()) return expected == folded(actual.get_ref<const std::string&>());
  if (expected.is_array())
    return std::equal(expected.begin(), expected.end(), actual.begin(), alike);
  return expected.is_object() && disagreements(expected, actual).empty();
}

}  // namespace

Field query_in(const Field& line) { return line.find("query").value_or(line); }

Question question_of(const Field& query) { return query["ask"].id<Question>("question"); }

Json answer(const Field& query, const Rulings& rulings, model::Fired* fired) {
  return kAnswerers.at(index_of(question_of(query)))({query, rulings, fired});
}

std::optional<Json> answer_if_possible(const Json& query, const Rulings& rulings,
                                       model::Fired* fired) {
  try {
    return std::make_optional<Json>(answer(Field::parse(one_line(query), "query"), rulings, fired));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::vector<std::string> disagreements(const Json& expected, const Json& actual) {
  std::vector<std::string> keys;
  for (const auto& [key, value] : expected.get_ref<const Json::object_t&>()) {
    if (!has_member(actual, key, value)) keys.push_back(key);
  }
  return keys;
}

Json refusal() { return {{"refused", true}}; }

Json sorted_ids(Factions factions) {
  std::vector<std::string_view> ids;
  for (const Faction faction : factions) ids.push_back(id_of(faction));
  std::ranges::sort(ids);
  return ids;
}

Forces counters_in(const Field& query) {
  return {query["normal"].integer(0, kCountersPerFaction),
          query["elite"].integer(0, kCountersPerFaction)};
}

void require_owned(const Field& where, Faction faction, int normal, int elite) {
  const int starred = sheet_of(faction).starred_counters;
  if (elite > starred)
    where.fail(fmt::format("{} owns {} elite counters, not {}", id_of(faction), starred, elite));
  if (normal + elite > kCountersPerFaction) {
    where.fail(fmt::format("{} owns {} counters, not {}", id_of(faction), kCountersPerFaction,
                           normal + elite));
  }
}

void take_seat(Table& table, const Field& where, Faction faction) {
  if (table.seats(faction)) where.fail(fmt::format("{} is seated twice", id_of(faction)));
  if (table.setup.seats.full()) where.fail("a game has at most six seats");
  table.setup.seats.push_back(faction);
  table.seated.insert(faction);
}

void close_seating(Table& table, const Asking& asking) {
  if (table.setup.seats.size() < kFewestSeats) asking.query.fail("a game has at least two seats");
  table.setup.rulings = asking.rulings;
  const auto alliances = asking.query.find("alliances");
  if (!alliances) return;
  for (const Field& alliance : alliances->items()) {
    const std::vector<Field> pair = alliance.items();
    if (pair.size() != 2) alliance.fail("expected two factions");
    const Faction one = seat_from(table, pair[0]);
    const Faction other = seat_from(table, pair[1]);
    if (one == other || table[one].ally != Faction::None || table[other].ally != Faction::None)
      alliance.fail("a seat has one ally at most, and not itself");
    table[one].ally = other;
    table[other].ally = one;
  }
}

Faction seat_from(const Table& table, const Field& field) {
  const auto faction = field.id<Faction>("faction");
  if (!table.seats(faction)) field.fail(fmt::format("{} is not seated", id_of(faction)));
  return faction;
}

}  // namespace truthsayer::bridge

#include "formats/records.hpp"

#include "formats/choices.hpp"
#include "formats/codec.hpp"

namespace truthsayer {
namespace {

template <class T>
T decoded(const Field& field) {
  T value;
  decode(field, value);
  return value;
}

std::string shown(const Json& value) { return value.is_null() ? "nothing" : one_line(value); }

// The items of one list that the other lacks, so that a long deck is not printed for one card.
Json only_in(const Json& list, const Json& other) {
  Json items = Json::array();
  for (const Json& item : list) {
    if (std::find(other.begin(), other.end(), item) == other.end()) items.push_back(item);
  }
  return items;
}

void compare(const std::string& path, const Json& left, const Json& right,
             std::vector<Difference>& found) {
  if (left == right) return;
  const auto is_object_or_absent = [](const Json& value) {
    return value.is_object() || value.is_null();
  };
  if (is_object_or_absent(left) && is_object_or_absent(right)) {
    Json keys = left.is_null() ? Json::object() : left;
    if (!right.is_null()) keys.update(right);
    const auto member = [](const Json& object, const std::string& key) {
      return object.contains(key) ? object[key] : Json();
    };
    for (const auto& entry : keys.items()) {
      compare(path.empty() ? entry.key() : path + "." + entry.key(), member(left, entry.key()),
              member(right, entry.key()), found);
    }
  } else if (left.is_array() && right.is_array() && left.size() > 4 &&
             only_in(left, right) != only_in(right, left)) {
    found.push_back({path + " (leaving out what both have)", shown(only_in(left, right)),
                     shown(only_in(right, left))});
  } else {
    found.push_back({path, shown(left), shown(right)});
  }
}

}  // namespace

Json halves_to_json(int halves) { return halves % 2 == 0 ? Json(halves / 2) : Json(halves / 2.0); }

Json to_json(Forces forces) { return Json::array({forces.normal, forces.elite}); }

Json to_json(const Rulings& rulings) {
  Json object = Json::object();
  for (const Reading reading : rulings.departures())
    object[std::string(id_of(ruling_of(reading)))] = name_of(reading);
  return object;
}

Json to_json(const Setup& setup) { return encode(setup, {.mode = Mode::None}); }
Json to_json(const Window& window) { return encode(window); }
Json to_json(const Action& action) { return encode(action, {.verb = Verb::None}); }
Json to_json(const Table& table) { return encode(table); }

Forces forces_from(const Field& field) {
  const std::vector<Field> pair = field.items();
  if (pair.size() != 2) field.fail("expected a pair [normal, elite]");
  return {pair[0].integer(0, kCountersPerFaction), pair[1].integer(0, kCountersPerFaction)};
}

Rulings rulings_from(const Field& field) {
  Rulings rulings;
  Set<Ruling> named;
  for (const auto& [name, reading] : field.entries()) {
    const std::string& text = reading.text();
    const auto ruling = reading.id_in<Ruling>(name, "ruling");
    if (named.contains(ruling)) reading.fail("this ruling is given twice");
    named.insert(ruling);
    try {
      rulings.choose(reading_from(ruling, text));
    } catch (const InputError& error) {
      reading.fail(error.what());
    }
  }
  return rulings;
}

Setup setup_from(const Field& field) {
  const auto setup = decoded<Setup>(field);
  if (const auto fault = unplayable(setup)) field.fail(*fault);
  return setup;
}

Action action_from(const Field& field) {
  field["verb"].id<Verb>("verb");
  return decoded<Action>(field);
}

Table table_from(const Field& field) { return decoded<Table>(field); }

Position position_as_written(const Field& field) { return decoded<Position>(field); }
Json position_to_json(const Position& position) { return encode(position); }

std::vector<Difference> differences(const Json& left, const Json& right) {
  std::vector<Difference> found;
  compare("", left, right, found);
  return found;
}

std::vector<Difference> differences(const Table& left, const Table& right) {
  return differences(to_json(left), to_json(right));
}

}  // namespace truthsayer

#include "properties/cases/expectation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "formats/records.hpp"
#include "formats/shape.hpp"

namespace truthsayer::properties {
namespace {

using Form = Shape::Form;

constexpr int kLargestNumber = 30000;

std::string_view take_key(std::string_view& path) {
  const std::string_view key = path.substr(0, path.find('.'));
  path.remove_prefix(std::min(path.size(), key.size() + 1));
  return key;
}

bool is_among(std::span<const std::string_view> ids, std::string_view id) {
  return std::ranges::find(ids, id) != ids.end();
}

// Null if the shape has no such part.
const Shape* part_of(const Shape& shape, std::string_view key) {
  if (shape.form == Form::Map) return is_among(shape.kind.ids, key) ? shape.parts.data() : nullptr;
  const auto member = std::ranges::find(shape.parts, key, &Shape::name);
  return shape.form == Form::Record && member != shape.parts.end() ? &*member : nullptr;
}

const Shape& require_part(const Shape& shape, std::string_view key, const Field& place) {
  if (const Shape* part = part_of(shape, key)) return *part;
  if (shape.form == Form::Map) place.fail(unknown_choice(shape.kind.name, key, shape.kind.ids));
  if (shape.form == Form::Record) place.fail(unknown_choice("key", key, shape.member_names()));
  place.fail(fmt::format("the path goes on with '{:.60}' after {}", key, in_words(shape)));
}

// An absent faction has nothing, so whatever a case expects it to lack would hold.
void require_seat(const Shape& shape, std::string_view key, const Field& place,
                  const Setup& setup) {
  const bool by_seat = shape.form == Form::Map && shape.kind.name == "faction" &&
                       shape.name != "board";  // Ambassadors go by faction too.
  if (by_seat && !setup.seats.contains(*parse_id<Faction>(key)))
    place.fail(fmt::format("{} is not in this game", key));
}

// The value as the table's own JSON would have it.
Json checked(const Shape& shape, const Field& value) {
  Json json = Json::object();
  switch (shape.form) {
    case Form::Flag:
      return value.boolean();
    case Form::Number:
      shape.name == "dial" ? value.halves(0, kLargestNumber) : value.integer(0, kLargestNumber);
      return value.json();
    case Form::Name:
      if (std::string id = folded(value.text()); id == "none" || is_among(shape.kind.ids, id))
        return id;
      value.fail(unknown_choice(shape.kind.name, value.text(), shape.kind.ids));
    case Form::Counters:
      return to_json(forces_from(value));
    case Form::Set:
    case Form::List:
      json = Json::array();
      for (const Field& item : value.items()) json.push_back(checked(shape.parts.front(), item));
      break;
    case Form::Map:
    case Form::Record:
      for (const auto& [key, member] : value.entries())
        json[folded(key)] = checked(require_part(shape, folded(key), member), member);
  }
  return json;
}

Json checked_item(const Shape& shape, const Field& item) {
  if (shape.form == Form::Map || shape.form == Form::Record) {
    require_part(shape, folded(item.text()), item);
    return folded(item.text());
  }
  Json json = checked(shape.parts.front(), item);
  if (json == "none") item.fail("a list never holds 'none'");
  return json;
}

Json checked_test(const Shape& shape, const Field& wanted) {
  if (shape.parts.empty()) wanted.fail("expected " + in_words(shape));
  wanted.allow_only({"has", "lacks", "count"});
  Json test = Json::object();
  for (const char* key : {"has", "lacks"}) {
    if (const auto item = wanted.find(key)) test[key] = checked_item(shape, *item);
  }
  if (const auto count = wanted.find("count")) test["count"] = count->integer(0, kLargestNumber);
  if (test.empty()) wanted.fail("expected 'has', 'lacks' or 'count'");
  return test;
}

bool is_nothing(const Json& value) {
  return value.empty() || value == 0 || value == false || value == "none" ||
         value == Json::array({0, 0});
}

Json checked_value(const Shape& shape, const Field& wanted) {
  const Json& json = wanted.json();
  if (json.is_object()) return checked_test(shape, wanted);
  // Null stands for what the path holds as a game starts, and so does an empty value of any form.
  const bool is_start = json.is_null() || (is_nothing(json) && shape.form != Form::Number);
  if (is_start) return shape.start == "{}" ? Json{{"count", 0}} : Json::parse(shape.start);
  if (shape.start == "{}") wanted.fail("the path stops short: it leads to " + in_words(shape));
  return is_nothing(json) ? Json(0) : checked(shape, wanted);
}

// Null where the table has no such path.
Json value_at(const Json& table, std::string_view path) {
  const Shape* shape = &table_shape();
  const Json* value = &table;
  while (!path.empty() && shape != nullptr) {
    const std::string key(take_key(path));
    shape = part_of(*shape, key);
    value = value != nullptr && value->contains(key) ? &value->at(key) : nullptr;
  }
  if (shape == nullptr) return nullptr;
  return value != nullptr ? *value : Json::parse(shape->start);
}

// Without regard to the order of an object's members.
bool alike(const Json& left, const Json& right) {
  if (!left.is_object() || !right.is_object()) return left == right;
  return left.size() == right.size() && std::ranges::all_of(left.items(), [&](const auto& member) {
           return right.contains(member.key()) && right[member.key()] == member.value();
         });
}

bool holds(const Json& whole, const Json& item) {
  if (whole.is_object()) return whole.contains(item.get<std::string>());
  return std::any_of(whole.begin(), whole.end(),
                     [&](const Json& each) { return alike(each, item); });
}

bool matches(const Json& found, const Json& wanted) {
  if (found.is_null()) return false;
  if (wanted.is_object()) {
    return (!wanted.contains("has") || holds(found, wanted["has"])) &&
           (!wanted.contains("lacks") || !holds(found, wanted["lacks"])) &&
           (!wanted.contains("count") || wanted["count"] == found.size());
  }
  if (!wanted.is_array() || wanted.empty()) return found == wanted;
  if (wanted.front().is_string())
    return std::is_permutation(found.begin(), found.end(), wanted.begin(), wanted.end());
  return std::equal(found.begin(), found.end(), wanted.begin(), wanted.end(), alike);
}

std::string plain(const Json& value) {
  if (value.is_string()) return value;
  if (value.empty()) return "empty";
  if (!value.is_array() || !value.front().is_string()) return one_line(value);
  return fmt::format("{}", fmt::join(value.get<std::vector<std::string>>(), ", "));
}

void add_paths(const std::string& path, const Json& value, std::set<std::string>& paths) {
  if (!value.is_object()) {
    paths.insert(path);
    return;
  }
  for (const auto& member : value.items())
    add_paths(path.empty() ? member.key() : path + "." + member.key(), member.value(), paths);
}

std::string change_in_words(const Json& before, const Json& after) {
  std::vector<std::string> items;
  if (before.is_array() && (before.empty() ? after : before).front().is_string()) {
    for (const Json& item : after) {
      if (!holds(before, item)) items.push_back("+" + plain(item));
    }
    for (const Json& item : before) {
      if (!holds(after, item)) items.push_back("-" + plain(item));
    }
  }
  return items.empty() ? fmt::format("{} -> {}", plain(before), plain(after))
                       : fmt::format("{}", fmt::join(items, " "));
}

}  // namespace

Expectation expectation_from(std::string_view path, const Field& wanted, const Setup& setup) {
  Expectation expectation{folded(path)};
  if (expectation.path.empty() || expectation.path.ends_with('.'))
    wanted.fail("expected a path such as players.emperor.spice");
  const Shape* shape = &table_shape();
  for (std::string_view rest = expectation.path; !rest.empty();) {
    const std::string_view key = take_key(rest);
    const Shape& part = require_part(*shape, key, wanted);
    require_seat(*shape, key, wanted, setup);
    shape = &part;
  }
  expectation.wanted = one_line(checked_value(*shape, wanted));
  return expectation;
}

Expectation expectation_of(const Table& table, std::string path) {
  std::string found = one_line(value_at(to_json(table), path));
  return {std::move(path), std::move(found)};
}

bool is_met(const Expectation& expectation, const Table& table) {
  return matches(value_at(to_json(table), expectation.path), Json::parse(expectation.wanted));
}

std::string narrate(const Expectation& expectation) {
  const Json wanted = Json::parse(expectation.wanted);
  const bool is_test =
      wanted.contains("has") || wanted.contains("lacks") || wanted.contains("count");
  if (!is_test) return fmt::format("{} is {}", expectation.path, plain(wanted));
  std::vector<std::string> tests;
  for (const auto& test : wanted.items()) {
    tests.push_back(test.key() == "count" ? fmt::format("has {} item(s)", plain(test.value()))
                                          : fmt::format("{} {}", test.key(), plain(test.value())));
  }
  return fmt::format("{} {}", expectation.path, fmt::join(tests, " and "));
}

std::vector<Change> changes_between(const Table& before, const Table& after) {
  const Json left = to_json(before);
  const Json right = to_json(after);
  std::set<std::string> paths;
  add_paths("", left, paths);
  add_paths("", right, paths);
  std::vector<Change> changes;
  for (const std::string& path : paths) {
    const Json was = value_at(left, path);
    const Json is = value_at(right, path);
    if (was != is) changes.push_back({path, change_in_words(was, is)});
  }
  return changes;
}

}  // namespace truthsayer::properties

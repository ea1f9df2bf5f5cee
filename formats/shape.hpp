// The form of the records that users write by hand, for checking paths and for listing fields.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace truthsayer {

struct IdKind {
  std::string_view name;  // "faction", "card"
  std::span<const std::string_view> ids;
};

// Every kind of id that a set-up, a position or an action can name.
std::span<const IdKind> id_kinds();

struct Shape {
  enum class Form { Flag, Number, Name, Counters, Set, List, Map, Record };

  std::string_view name;  // As a member of its record.
  Form form = Form::Record;
  IdKind kind;               // Of a name, or of the keys of a map.
  std::string start;         // As JSON: the value that files leave out.
  std::vector<Shape> parts;  // A record's members; the one shape of what a set, list or map holds.

  std::vector<std::string_view> member_names() const;
};

const Shape& table_shape();  // Without the set-up.
const Shape& memory_shape();
const Shape& action_shape();

// What to write there: "a list of card ids".
std::string in_words(const Shape& shape);

}  // namespace truthsayer

#include "formats/shape.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "components/position.hpp"

namespace truthsayer {
namespace {

using Form = Shape::Form;

template <Id E>
constexpr IdKind named(std::string_view name) {
  return {name, ids_of(E::None)};
}

constexpr std::array kIdKinds{named<Faction>("faction"),     named<Mode>("mode"),
                              named<Module>("module"),       named<Phase>("phase"),
                              named<Site>("site"),           named<Verb>("verb"),
                              named<Power>("power"),         named<Option>("option"),
                              named<Territory>("territory"), named<Place>("place"),
                              named<World>("world"),         named<Card>("card"),
                              named<Leader>("leader"),       named<SpiceCard>("spice-card"),
                              named<Terror>("terror"),       named<NoField>("no-field"),
                              named<Tech>("tech"),           named<Kwisatz>("kwisatz"),
                              named<Inflation>("inflation")};

template <Id E>
IdKind kind_of_id() {
  const auto* kind = std::ranges::find_if(
      kIdKinds, [](const IdKind& each) { return each.ids.data() == ids_of(E::None).data(); });
  return kind != kIdKinds.end() ? *kind : named<E>("name");
}

template <class T>
Shape shape_of(const T& start);

template <Id E>
Shape shape_of(const Set<E>& /*start*/) {
  return {.form = Form::Set, .start = "[]", .parts = {shape_of(E::None)}};
}

template <class T, std::size_t Capacity>
Shape shape_of(const List<T, Capacity>& /*start*/) {
  return {.form = Form::List, .start = "[]", .parts = {shape_of(T{})}};
}

template <Id E, class T>
Shape shape_of(const Per<E, T>& start) {
  return {.form = Form::Map,
          .kind = kind_of_id<E>(),
          .start = "{}",
          .parts = {shape_of(start[E::None])}};
}

template <class T>
void add_member(Shape& record, std::string_view name, const T& start) {
  if constexpr (!std::same_as<T, Setup>) {
    record.parts.push_back(shape_of(start));
    record.parts.back().name = name;
  }
}

template <class T>
Shape shape_of(const T& start) {
  if constexpr (std::same_as<T, bool>) {
    return {.form = Form::Flag, .start = start ? "true" : "false"};
  } else if constexpr (std::integral<T>) {
    return {.form = Form::Number, .start = std::to_string(start)};
  } else if constexpr (Id<T>) {
    return {
        .form = Form::Name, .kind = kind_of_id<T>(), .start = fmt::format("\"{}\"", id_of(start))};
  } else if constexpr (std::same_as<T, Forces>) {
    return {.form = Form::Counters, .start = "[0,0]"};
  } else {
    Shape record{.start = "{}"};
    start.members([&](std::string_view names, const auto&... members) {
      (add_member(record, take_member_name(names), members), ...);
    });
    return record;
  }
}

template <class T>
const Shape& kept_shape() {
  static const Shape kShape = shape_of(T{});
  return kShape;
}

}  // namespace

std::span<const IdKind> id_kinds() { return kIdKinds; }

std::vector<std::string_view> Shape::member_names() const {
  std::vector<std::string_view> names;
  for (const Shape& member : parts) names.push_back(member.name);
  return names;
}

const Shape& table_shape() { return kept_shape<Table>(); }
const Shape& memory_shape() { return kept_shape<Memory>(); }
const Shape& action_shape() { return kept_shape<Action>(); }

std::string in_words(const Shape& shape) {
  switch (shape.form) {
    case Form::Flag:
      return "true or false";
    case Form::Number:
      return "a number";
    case Form::Name:
      return fmt::format("one {}", shape.kind.name);
    case Form::Counters:
      return "a pair [normal, elite]";
    case Form::Set:
    case Form::List:
      return "a list, each item " + in_words(shape.parts.front());
    case Form::Map:
      return fmt::format("for each {}, {}", shape.kind.name, in_words(shape.parts.front()));
    case Form::Record:
      break;
  }
  return fmt::format("an object with {}", fmt::join(shape.member_names(), ", "));
}

}  // namespace truthsayer

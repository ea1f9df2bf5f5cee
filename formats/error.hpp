// What a user's mistake raises. The message names the file, the place in it and the cause.
#pragma once

#include <stdexcept>
#include <string>

#include "components/set.hpp"

namespace truthsayer {

class InputError : public std::runtime_error {
 public:
  // The message may quote the input, so it is escaped to one line.
  explicit InputError(std::string_view message);
};

// Lower case, without surrounding blanks: the form in which ids and keys are compared.
std::string folded(std::string_view text);

// "'x' is not a valid KIND", with the nearest choice if one is close, and the choices if they are
// few.
std::string unknown_choice(std::string_view kind, std::string_view text,
                           std::span<const std::string_view> choices);

template <Id E>
E id_from(std::string_view kind, std::string_view text) {
  if (const std::optional<E> value = parse_id<E>(folded(text))) return *value;
  throw InputError(unknown_choice(kind, text, ids_of(E::None)));
}

}  // namespace truthsayer

// The readings of stored games. A file must mean the same whatever the defaults become, so it names
// every reading. The first release named only those that were not its defaults, and a later ruling
// is named by no earlier file: where a file is silent, the ruling has its original reading.
#pragma once

#include "components/setup.hpp"
#include "formats/json.hpp"

namespace truthsayer {

// How each question was played by the first release, or before it became a ruling.
Rulings original_rulings();

Json to_stored_json(const Rulings& rulings);
Json to_stored_json(const Setup& setup);

// `named` is the "rulings" member of a stored file, if it has one.
Rulings stored_rulings_from(const std::optional<Field>& named);
Setup stored_setup_from(const Field& field);

}  // namespace truthsayer

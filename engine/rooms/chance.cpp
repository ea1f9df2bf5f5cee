#include "engine/rooms/chance.hpp"

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/random_generator.hpp>
#include <boost/uuid/uuid_io.hpp>

namespace truthsayer::rooms {

Chance Chance::unguessable() { return {.seed = to_string(boost::uuids::random_generator()())}; }

int Chance::below(int sides) {
  // A name-based UUID is the SHA-1 of its name. Its first six bytes hold no version bits.
  constexpr std::size_t kHashedBytes = 6;
  const boost::uuids::uuid digest = boost::uuids::name_generator_sha1(boost::uuids::ns::oid())(
      std::to_string(rolls++) + ':' + seed);
  std::uint64_t roll = 0;
  for (const std::uint8_t byte : std::span(digest.begin(), kHashedBytes)) roll = roll << 8U | byte;
  return static_cast<int>(roll % static_cast<std::uint64_t>(sides));
}

Action Chance::draw(const engine::Offer& outcomes) {
  Action action = outcomes.fixed;
  for_each_choice(outcomes, action, [&](const auto& choices, auto& field) {
    if (!choices.empty()) field = choices.nth(below(choices.size()));
  });
  return action;
}

}  // namespace truthsayer::rooms

#include "engine/rooms/chance.hpp"

#include <algorithm>
#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/random_generator.hpp>
#include <boost/uuid/uuid_io.hpp>

namespace truthsayer::rooms {
namespace {

bool fits(const NamedDraw& draw, const Window& window) {
  return (draw.site == Site::None || draw.site == window.site) &&
         (draw.subject == Faction::None || draw.subject == window.subject) &&
         (draw.power == Power::None || draw.power == window.power);
}

// So that one seat's random card is not the one that is named for another.
engine::Offer spare_outcomes(const engine::Offer& outcomes, const Window& window,
                             std::span<const NamedDraw> named) {
  engine::Offer spare = outcomes;
  for (const NamedDraw& draw : named) {
    if (draw.site != Site::None && draw.site != window.site) continue;
    spare.cards.erase(draw.card);
    spare.leaders.erase(draw.leader);
    spare.spice_cards.erase(draw.spice_card);
    spare.nexuses.erase(draw.nexus);
    spare.techs.erase(draw.tech);
  }
  return has_choices(spare) ? spare : outcomes;
}

}  // namespace

Action NamedDraw::action() const {
  return {.verb = Verb::Chance,
          .card = card,
          .leader = leader,
          .nexus = nexus,
          .ambassador = ambassador,
          .terror = terror,
          .tech = tech,
          .spice_card = spice_card,
          .amount = amount};
}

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

Action Chance::draw(const Window& window, const engine::Offer& outcomes) {
  const auto wanted = std::ranges::find_if(named, [&](const NamedDraw& draw) {
    return fits(draw, window) && covers(outcomes, draw.action());
  });
  if (wanted != named.end()) {
    const Action action = wanted->action();
    named.erase(wanted);
    return action;
  }
  Action action = outcomes.fixed;
  for_each_choice(spare_outcomes(outcomes, window, named), action,
                  [&](const auto& choices, auto& field) {
                    if (!choices.empty()) field = choices.nth(below(choices.size()));
                  });
  return action;
}

}  // namespace truthsayer::rooms

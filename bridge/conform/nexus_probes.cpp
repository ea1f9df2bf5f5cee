// The queries about Nexus cards and Terror placements.
#include <nlohmann/json.hpp>

#include "bridge/conform/probes.hpp"
#include "components/board.hpp"
#include "components/tokens.hpp"

namespace truthsayer::bridge {
namespace {

constexpr int kSampledSequences = 600;
constexpr int kLongestSequence = 16;

// The first seats are allied in pairs, and the rest are not.
struct Seating {
  std::vector<Faction> seats;
  std::size_t alliances = 0;

  Factions unallied() const {
    Factions free;
    for (const Faction seat : std::span(seats).subspan(2 * alliances)) free.insert(seat);
    return free;
  }
  Json fields() const {
    Json query{{"seats", Json::array()}, {"alliances", Json::array()}};
    for (const Faction seat : seats) query["seats"].push_back(id_of(seat));
    for (std::size_t pair = 0; pair < alliances; ++pair)
      query["alliances"].push_back(
          Json::array({id_of(seats[2 * pair]), id_of(seats[2 * pair + 1])}));
    return query;
  }
};

Faction take_one(Probes& probes, Factions& from) {
  const Faction taken = probes.one_of(from);
  from.erase(taken);
  return taken;
}

Seating some_seating(Probes& probes, std::size_t seats, std::size_t alliances) {
  Seating seating{.alliances = alliances};
  for (Factions rest = Factions::all(); seating.seats.size() < seats;)
    seating.seats.push_back(take_one(probes, rest));
  return seating;
}

// Short decks are favoured, because the reshuffle is where engines go wrong.
Json some_deal(Probes& probes, const Seating& seating, Factions holders) {
  Json query = seating.fields();
  query.update({{"hands", Json::object()}, {"deck", Json::array()}, {"discard", Json::array()}});
  Factions rest = Factions::all();
  for (const Faction seat : holders) query["hands"][id_of(seat)] = id_of(take_one(probes, rest));
  for (int cards = probes.up_to(probes.up_to(1) == 0 ? 2 : rest.size()); cards > 0; --cards)
    query["deck"].push_back(id_of(take_one(probes, rest)));
  while (!rest.empty()) query["discard"].push_back(id_of(take_one(probes, rest)));
  return query;
}

Json step(Faction seat, std::string_view deed) { return {{"seat", id_of(seat)}, {"do", deed}}; }

void probe_sequence(Probes& probes, const Seating& seating) {
  Factions holders = seating.unallied().where([&](Faction) { return probes.up_to(1) == 0; });
  const Json deal = some_deal(probes, seating, holders);
  const auto some_seat = [&] {
    return seating
        .seats[static_cast<std::size_t>(probes.up_to(static_cast<int>(seating.seats.size()) - 1))];
  };
  probes.add(Question::NexusView, deal, {{"faction", id_of(some_seat())}});
  Json steps = Json::array();
  for (int left = 1 + probes.up_to(probes.up_to(kLongestSequence - 1)); left > 0; --left) {
    const Faction seat = some_seat();
    constexpr std::array<std::string_view, 4> kDeeds{"draw", "discard", "replace", "replace"};
    const std::string_view deed =
        kDeeds.at(static_cast<std::size_t>(holders.contains(seat) ? probes.up_to(3) : 0));
    steps.push_back(step(seat, deed));
    holders.assign(seat, deed != "discard" && seating.unallied().contains(seat));
  }
  probes.add(Question::NexusDraws, deal, {{"steps", steps}});
}

// Every set of holders, and after each seat's choice in turn.
void probe_phase(Probes& probes, const Seating& seating) {
  const Factions free = seating.unallied();
  for (unsigned bits = 0; bits < 1U << static_cast<unsigned>(free.size()); ++bits) {
    unsigned bit = 0;
    const Factions holders = free.where([&](Faction) { return (bits >> bit++ & 1U) != 0; });
    const Json deal = some_deal(probes, seating, holders);
    Json steps = Json::array();
    for (const bool occurred : {false, true})
      probes.add(Question::NexusPhase, deal, {{"occurred", occurred}, {"steps", steps}});
    for (Factions waiting = free; !waiting.empty();) {
      const Faction seat = take_one(probes, waiting);
      const std::string_view new_card = holders.contains(seat) ? "replace" : "draw";
      steps.push_back(step(seat, probes.up_to(1) == 0 ? "keep" : new_card));
      probes.add(Question::NexusPhase, deal, {{"occurred", true}, {"steps", steps}});
    }
  }
}

void probe_mode(Probes& probes, Faction seat, Faction card) {
  const Faction rival = Factions::all().without(seat).without(card).first();
  Seating seating{{seat, rival}};
  const Json who{{"faction", id_of(seat)}, {"card", id_of(card)}};
  probes.add(Question::NexusMode, seating.fields(), who);
  seating.seats.push_back(card);
  probes.add(Question::NexusMode, seating.fields(), who);
}

}  // namespace

void probe_nexus(Probes& probes) {
  for (const Faction seat : Factions::all()) {
    for (const Faction card : Factions::all()) probe_mode(probes, seat, card);
  }
  std::vector<Seating> seatings;
  for (std::size_t seats = kFewestSeats; seats <= kMostSeats; ++seats) {
    probes.add(Question::NexusDeck, some_seating(probes, seats, 0).fields());
    for (std::size_t alliances = 0; 2 * alliances <= seats; ++alliances) {
      probe_phase(probes, seatings.emplace_back(some_seating(probes, seats, alliances)));
    }
  }
  for (std::size_t count = 0; count < kSampledSequences; ++count)
    probe_sequence(probes, seatings[count % seatings.size()]);
}

void probe_terror(Probes& probes) {
  const Json empty = Json::object();
  const Json desert{{"robbery", "old-gap"}};
  const Json busy{{"assassination", "carthag"},
                  {"atomics", "removed"},
                  {"extortion", "extortion"},
                  {"robbery", "habbanya-sietch"},
                  {"sabotage", "old-gap"}};
  const auto add = [&](const Json& tokens, Terror token, Territory territory, bool used) {
    for (const Question question :
         {Question::TerrorPlacement, Question::TerrorCunning, Question::TerrorGrumman}) {
      probes.add(question, {{"tokens", tokens},
                            {"token", id_of(token)},
                            {"territory", id_of(territory)},
                            {"placement_used", used}});
    }
  };
  for (const Territory territory : Territories::all()) {
    add(empty, Terror::Assassination, territory, false);
    add(desert, Terror::Sabotage, territory, false);
    add(busy, Terror::SneakAttack, territory, true);
    for (const Terror token : Terrors::all()) add(busy, token, territory, false);
  }
}

}  // namespace truthsayer::bridge

// Answers the queries about Nexus cards, and about the Terror placements that one of them changes.
#include <nlohmann/json.hpp>

#include <fmt/format.h>

#include "bridge/queries/answers.hpp"
#include "model/ledger/transfers.hpp"
#include "model/movement/terror_rules.hpp"
#include "model/nexus/lifecycle_rules.hpp"
#include "model/nexus/panels_rules.hpp"
#include "model/turn/secrets_rules.hpp"

namespace truthsayer::bridge {
namespace {

#define TS_CARD_DEEDS(X) \
  X(Discard, "discard") \
  X(Draw, "draw") \
  X(Keep, "keep") \
  X(Replace, "replace")
TS_IDS(Deed, TS_CARD_DEEDS)

Table seating_of(const Asking& asking) {
  Table table;
  for (const Field& seat : asking["seats"].items())
    take_seat(table, seat, seat.id<Faction>("faction"));
  close_seating(table, asking);
  return table;
}

// Unlike the referee's, this deck has an order, until a reshuffle leaves it to chance.
struct Cardroom {
  Table table;
  std::vector<Faction> deck;
  bool shuffled = false;

  Factions holders() const {
    return table.seated.where([&](Faction seat) { return !table[seat].nexus.empty(); });
  }
  void discard(Faction seat) { table.nexus.discard |= std::exchange(table[seat].nexus, {}); }
  void draw(Faction seat) {
    if (deck.empty()) {
      for (const Faction card : std::exchange(table.nexus.discard, {})) deck.push_back(card);
      shuffled = true;
    }
    table[seat].nexus.insert(deck.front());
    deck.erase(deck.begin());
  }
};

Cardroom cardroom_of(const Asking& asking) {
  Cardroom room{seating_of(asking)};
  Factions seen;
  const auto card_from = [&](const Field& field) {
    const auto card = field.id<Faction>("Nexus card");
    if (seen.contains(card)) field.fail("this card is in two places");
    seen.insert(card);
    return card;
  };
  for (const Field& card : asking["deck"].items()) room.deck.push_back(card_from(card));
  for (const Field& card : asking["discard"].items())
    room.table.nexus.discard.insert(card_from(card));
  for (const auto& [name, card] : asking["hands"].entries()) {
    const auto seat = card.id_in<Faction>(name, "faction");
    Player& player = room.table[seat];
    if (!room.table.seats(seat) || player.ally != Faction::None || !player.nexus.empty())
      card.fail("only a seated faction with no ally holds a Nexus card, and only one");
    player.nexus.insert(card_from(card));
  }
  if (seen != Factions::all())
    asking.query.fail(
        fmt::format("the {} card is nowhere", id_of((Factions::all() - seen).first())));
  return room;
}

// False if the rules refuse it, and then nothing changes.
bool perform(const Asking& asking, Cardroom& room, const Field& step) {
  const Faction seat = seat_from(room.table, step["seat"]);
  const auto deed = step["do"].id<Deed>("step");
  if (deed == Deed::Keep) return true;
  if (deed != Deed::Draw) {
    if (!room.holders().contains(seat)) step.fail("the seat has no card to give up");
    room.discard(seat);
    if (deed == Deed::Discard) return true;
  }
  const Player& player = room.table[seat];
  const auto deal = asking.enact(model::kNexusDeal, {.cards_held = player.nexus.size(),
                                                     .allied = player.ally != Faction::None});
  if (deal.allowed) room.draw(seat);
  return deal.allowed;
}

// What no shuffle can change.
Json counts_of(const Cardroom& room) {
  return {{"cards", sorted_ids(Factions::all())},
          {"deck_size", room.deck.size()},
          {"discard_size", room.table.nexus.discard.size()},
          {"holders", sorted_ids(room.holders())}};
}

Set<Deed> choices_of(const Cardroom& room, Factions waiting, Faction seat) {
  if (!waiting.contains(seat)) return {};
  return {Deed::Keep, room.holders().contains(seat) ? Deed::Replace : Deed::Draw};
}

struct TerrorBoard {
  Per<Terror, std::string> places = Per<Terror, std::string>::filled("supply");

  Territory territory_of(Terror token) const {
    return parse_id<Territory>(places[token]).value_or(Territory::None);
  }
  int count_in(Territories territories) const {
    return Terrors::all()
        .where([&](Terror token) { return territories.contains(territory_of(token)); })
        .size();
  }
};

TerrorBoard terror_from(const Field& tokens) {
  TerrorBoard board;
  for (const auto& [name, field] : tokens.entries()) {
    const std::string place = folded(field.text());
    if (place != "supply" && place != "removed" && place != "extortion")
      field.id<Territory>("territory");
    board.places[field.id_in<Terror>(name, "Terror token")] = place;
  }
  return board;
}

model::TerrorGround ground_of(Territory territory) {
  if (kPrintedStrongholds.contains(territory)) return model::TerrorGround::Stronghold;
  return territory == Territory::Hms ? model::TerrorGround::Hms : model::TerrorGround::Elsewhere;
}

}  // namespace

Json answer_nexus_mode(const Asking& asking) {
  const Table table = seating_of(asking);
  const auto card = asking["card"].id<Faction>("Nexus card");
  const auto play = asking.enact(model::kPanelPlay, {.faction = seat_from(table, asking["faction"]),
                                                     .card = card,
                                                     .card_seated = table.seats(card),
                                                     .mode = Panel::None});
  return {{"mode", id_of(play.mode)}};
}

Json answer_nexus_deck(const Asking& asking) {
  Cardroom room{seating_of(asking)};
  for (const Faction card : Factions::all()) room.deck.push_back(card);
  return counts_of(room);
}

Json answer_nexus_draws(const Asking& asking) {
  Cardroom room = cardroom_of(asking);
  Json accepted = Json::array();
  for (const Field& step : asking["steps"].items()) accepted.push_back(perform(asking, room, step));
  Json result = counts_of(room);
  result["accepted"] = accepted;
  if (room.shuffled) return result;
  result["deck"] = Json::array();
  for (const Faction card : room.deck) result["deck"].push_back(id_of(card));
  result["hands"] = Json::object();
  for (const Faction seat : room.holders())
    result["hands"][id_of(seat)] = id_of(room.table[seat].nexus.first());
  return result;
}

Json answer_nexus_phase(const Asking& asking) {
  Cardroom room = cardroom_of(asking);
  const Table& table = room.table;
  const Factions allies =
      table.seated.where([&](Faction seat) { return table[seat].ally != Faction::None; });
  const bool occurred = asking["occurred"].boolean();
  Factions waiting = table.seated.where([&](Faction seat) {
    return asking
        .enact(model::kNexusChance, {.nexus_held = occurred,
                                     .alliances = allies.size() / 2,
                                     .allied = allies.contains(seat)})
        .may_draw;
  });
  for (const Field& step : asking["steps"].items()) {
    const Faction seat = seat_from(table, step["seat"]);
    if (!choices_of(room, waiting, seat).contains(step["do"].id<Deed>("step")))
      step.fail("the seat does not have this choice");
    perform(asking, room, step);
    waiting.erase(seat);
  }
  Json choices = Json::object();
  for (const Faction seat : table.setup.seats) {
    Json& offered = choices[id_of(seat)] = Json::array();
    for (const Deed deed : choices_of(room, waiting, seat)) offered.push_back(id_of(deed));
  }
  return {{"choices", choices}, {"complete", waiting.empty()}};
}

Json answer_nexus_view(const Asking& asking) {
  const Cardroom room = cardroom_of(asking);
  const Faction viewer = seat_from(room.table, asking["faction"]);
  Factions shown;
  for (const Faction owner : room.holders()) {
    const auto knowing = asking.enact(
        model::kKnowing,
        {.secret = model::Secret::NexusCard, .faction = viewer, .own = owner == viewer});
    if (knowing.may_know) shown |= room.table[owner].nexus;
  }
  Json view = counts_of(room);
  view["cards"] = sorted_ids(shown);
  return view;
}

// Grumman is high wherever the query is about it.
Json answer_terror(const Asking& asking) {
  const Question question = question_of(asking.query);
  const bool at_grumman = question == Question::TerrorGrumman;
  TerrorBoard board = terror_from(asking["tokens"]);
  const auto token = asking["token"].id<Terror>("Terror token");
  const auto territory = asking["territory"].id<Territory>("territory");
  const bool used = asking["placement_used"].boolean();
  if (used && at_grumman) asking["placement_used"].fail("Collection comes before Mentat Pause");
  const bool relocation = board.territory_of(token) != Territory::None;
  if (used || (!relocation && board.places[token] != "supply")) return refusal();
  const auto placement =
      asking.enact(model::kTerrorPlacement,
                   {.ground = ground_of(territory),
                    .tokens_there = board.count_in({territory}),
                    .tokens_in_strongholds = board.count_in(kPrintedStrongholds),
                    .relocation = relocation,
                    .collection = at_grumman,
                    .cunning = question != Question::TerrorPlacement,
                    .home = {.homeworlds = at_grumman, .population = kCountersPerFaction}});
  if (!placement.allowed) return refusal();
  board.places[token] = id_of(territory);
  Json tokens = Json::object();
  for (const Terror each : Terrors::all()) {
    if (board.places[each] != "supply") tokens[id_of(each)] = board.places[each];
  }
  return {{"tokens", tokens}, {"placement_used", !at_grumman}};
}

}  // namespace truthsayer::bridge

#include "properties/referee/saves.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "components/dice.hpp"
#include "engine/core/save.hpp"
#include "engine/turn/validation.hpp"
#include "formats/records.hpp"

namespace truthsayer::properties {
namespace {

// Adds a piece to a zone or takes one away, without the other half of the move.
template <Id E>
void upset(Set<E>& zone, Dice& dice) {
  if (!zone.empty() && dice.percent(50)) {
    zone.erase(dice.among(zone));
  } else {
    zone.insert(dice.among(Set<E>::all()));
  }
}

template <std::size_t Capacity>
void upset(List<Card, Capacity>& zone, const Cards& source, Dice& dice) {
  if (!zone.full() && !source.empty()) zone.push_back(dice.among(source));
}

void upset_one_of(Dice& dice, auto&... zones) {
  int countdown = dice.below(sizeof...(zones));
  ((countdown-- == 0 ? upset(zones, dice) : void()), ...);
}

void damage_table(Table& table, Dice& dice) {
  Player& player = table[dice.among(table.seated)];
  TreacheryZones& cards = table.treachery;
  switch (dice.below(9)) {
    case 0:
      player.ally = dice.among(table.seated.with(Faction::None));
      break;
    case 1:
      player.forces[dice.among(Places::all())] += dice.percent(50) ? Forces{1, 0} : Forces{0, 1};
      break;
    case 2:
      player.spice = -1;
      break;
    case 3:
      upset(cards.row, cards.deck, dice);
      break;
    case 4:
      dice.percent(50) ? upset(cards.top, cards.deck, dice)
                       : upset(cards.bottom, cards.discard, dice);
      break;
    case 5:
      upset_one_of(dice, player.hand, cards.deck, cards.discard, cards.removed, cards.cache,
                   cards.lot, cards.inspected);
      break;
    case 6:
      upset_one_of(dice, player.nexus, table.nexus.deck, table.nexus.discard,
                   table.spice_cards.deck);
      break;
    case 7:
      upset_one_of(dice, player.leaders, player.traitors, table.leaders.tanks, table.traitors.deck);
      break;
    default:
      upset_one_of(dice, player.techs, table.terror.removed, table.ambassadors.supply,
                   table.no_fields.supply);
  }
}

Step here(const Match& match) { return {match.window(), {.verb = Verb::None}}; }

void fail(Match& match, std::string detail) {
  match.fail(Invariant::SaveRoundTrip, "ledger.pieces", Faction::None, std::move(detail),
             here(match));
}

}  // namespace

void check_round_trip(Match& match) {
  match.guard(here(match), [&] {
    try {
      const Field document = Field::parse(one_line(engine::save(match.game())), "the save");
      const engine::Game restored = engine::restore(document);
      if (restored == match.game()) {
        match.go_on_from(restored);
        return;
      }
      std::string detail = "the restored game differs from the saved one";
      for (const Difference& d :
           differences(engine::to_json(match.game()), engine::to_json(restored)))
        detail += fmt::format("\n{}: saved {:.300}, restored {:.300}", d.path, d.left, d.right);
      fail(match, detail);
    } catch (const InputError& error) {
      fail(match, fmt::format("the engine refuses its own save: {}", error.what()));
    }
  });
}

void check_damaged_save(Match& match, int damage) {
  match.guard(here(match), [&] {
    if (const engine::Refusal why = engine::check_saved(match.game())) {
      fail(match, fmt::format("the engine would refuse its own save: {}", why));
      return;
    }
    Dice dice(static_cast<std::uint64_t>(damage));
    engine::Game damaged = match.game();
    damage_table(damaged.table, dice);
    const auto breach = model::find_breach(damaged.table, match.inventory());
    if (breach && engine::check_saved(damaged) == engine::kAllowed) {
      fail(match, fmt::format("the engine would load a save that breaks {}: {}",
                              id_of(breach->invariant), breach->detail));
    }
  });
}

}  // namespace truthsayer::properties

// Spice from the desert, from the cities and from occupied Homeworlds.
#include "engine/turn/collection.hpp"

#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/movement/terror.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr int kRateOnFoot = 2;
constexpr int kRateWithCarryalls = 3;
constexpr int kGiediPrimeAward = 2;
constexpr int kWorthlessPrice = 2;

struct City {
  Territory territory;
  int income;
};
constexpr std::array<City, 3> kCities{
    {{Territory::Arrakeen, 2}, {Territory::Carthag, 2}, {Territory::TueksSietch, 1}}};

using Takings = Per<Faction, int>;

constexpr int at_most(int wanted, int limit) { return wanted < limit ? wanted : limit; }

bool collection_is_opening(const Game& game, const Window& window) {
  return game.table.phase == Phase::Collection && window.site == Site::Opening;
}

// ---- Ecaz and its ally

bool gather_together(const Table& table, Place place) {
  const Faction partner = table[Faction::Ecaz].ally;
  return partner != Faction::None && harvest_capacity(table, Faction::Ecaz, place) > 0 &&
         harvest_capacity(table, partner, place) > 0;
}

int joint_harvest(const Table& table, Place place) {
  return at_most(table.ground_spice[place],
                 harvest_capacity(table, Faction::Ecaz, place) +
                     harvest_capacity(table, table[Faction::Ecaz].ally, place));
}

std::size_t find_split(const Game& game, Place place) {
  return game.turn.collection.splits.find_if(
      [&](const Split& split) { return split.place == place; });
}

int share_of_ecaz(const Game& game, Place place, int joint) {
  const auto& splits = game.turn.collection.splits;
  const std::size_t index = find_split(game, place);
  const bool agreed = index < splits.size() && splits[index].by_ecaz == splits[index].by_ally;
  return agreed ? at_most(splits[index].by_ecaz, joint) : joint / 2;
}

bool can_be_split(const Table& table, Place place) {
  return table.ground_spice[place] > 0 && gather_together(table, place);
}

bool may_split(const Game& game, const Window& window, Faction seat) {
  return collection_is_opening(game, window) && coexist(game.table, seat, game.table[seat].ally);
}

Refusal refuse_split(const Game& game, const Window& window, const Action& action) {
  if (!may_split(game, window, action.seat)) {
    return "Ecaz and its ally agree a split as Spice Collection opens";
  }
  if (!can_be_split(game.table, action.place)) return "you do not gather spice there together";
  return action.amount <= joint_harvest(game.table, action.place)
             ? kAllowed
             : "you do not gather that much there";
}

void offer_splits(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!may_split(game, window, offer.fixed.seat)) return;
  for (const Place place : kBoard.locations) {
    if (!can_be_split(game.table, place)) continue;
    offer.fixed.place = place;
    offer.amount = {0, joint_harvest(game.table, place)};
    offers.push_back(offer);
  }
}

void name_split(Game& game, const Window& /*window*/, const Action& action) {
  auto& splits = game.turn.collection.splits;
  const std::size_t index = find_split(game, action.place);
  if (index == splits.size()) splits.push_back({.place = action.place});
  (action.seat == Faction::Ecaz ? splits[index].by_ecaz : splits[index].by_ally) = action.amount;
}

bool ecaz_shares(const Table& table, Territory city) {
  const Faction partner = table[Faction::Ecaz].ally;
  return partner != Faction::None && has_fighters(table, Faction::Ecaz, city) &&
         has_fighters(table, partner, city);
}

bool ecaz_shares_a_city(const Table& table) {
  for (const City& city : kCities) {
    if (ecaz_shares(table, city.territory)) return true;
  }
  return false;
}

// ---- The desert and the cities

void gather_at(Game& game, Place place, Takings& takings) {
  Table& table = game.table;
  const Factions pair =
      gather_together(table, place) ? alliance_of(table, Faction::Ecaz) : Factions{};
  Factions gatherers = present_at(table, place);
  for (const Faction seat : storm_order(table)) {
    if (!gatherers.contains(seat)) continue;
    int taken = 0;
    if (pair.contains(seat)) {
      taken = joint_harvest(table, place);
      const int share = share_of_ecaz(game, place, taken);
      takings[Faction::Ecaz] += share;
      takings[table[Faction::Ecaz].ally] += taken - share;
      gatherers -= pair;
    } else {
      taken = at_most(table.ground_spice[place], harvest_capacity(table, seat, place));
      takings[seat] += taken;
    }
    table.ground_spice[place] = static_cast<std::int16_t>(table.ground_spice[place] - taken);
  }
}

void tax_cities(const Game& game, Takings& takings) {
  for (const City& city : kCities) {
    Factions paid = fighters_in(game.table, city.territory);
    if (cancelled(game, Power::EcazAdvanced) && ecaz_shares(game.table, city.territory)) {
      paid.erase(Faction::Ecaz);
    }
    for (const Faction seat : paid) takings[seat] += city.income;
  }
}

void reward_giedi_prime(Game& game) {
  bool& paid = game.turn.collection.giedi_prime_paid;
  if (paid || !high_effect_applies(game.table, World::GiediPrime)) return;
  game.table[Faction::Harkonnen].spice += kGiediPrimeAward;
  paid = true;
}

void collect(Game& game, const Window& /*window*/, const Action& /*action*/) {
  Table& table = game.table;
  Takings takings;
  for (const Place place : kBoard.locations) {
    if (table.ground_spice[place] > 0) gather_at(game, place, takings);
  }
  if (takings[Faction::Harkonnen] > 0) reward_giedi_prime(game);
  if (table.advanced()) tax_cities(game, takings);
  if (is_occupied(table, World::SouthernHemisphere)) {
    const int tribute = takings[Faction::Fremen] / 2;
    takings[Faction::Fremen] -= tribute;
    takings[occupier_of(table, World::SouthernHemisphere)] += tribute;
  }
  for (const Faction seat : table.seated) table[seat].spice += takings[seat];
}

// ---- Occupied Homeworlds

void pay_occupiers(Game& game, const Window& /*window*/, const Action& /*action*/) {
  Table& table = game.table;
  Takings& income = game.turn.collection.occupation_income;
  for (const World world : worlds_in_play(table)) {
    if (is_occupied(table, world))
      income[occupier_of(table, world)] += card_of(world).occupied_spice;
  }
  for (const Faction seat : storm_order(table)) {
    table[seat].spice += income[seat];
    if (income[seat] > 0 && table[seat].ally != Faction::None) {
      game.agenda.open({.site = Site::ShareIncome, .subject = seat});
    }
  }
  if (income[Faction::Harkonnen] > 0) reward_giedi_prime(game);
}

Refusal refuse_share(const Game& game, const Window& /*window*/, const Action& action) {
  const int income = game.turn.collection.occupation_income[action.seat];
  return action.amount >= 1 && action.amount <= income
             ? kAllowed
             : "share from 1 spice up to your occupation income";
}

void offer_share(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.amount = {1, game.turn.collection.occupation_income[offer.fixed.seat]};
  offers.push_back(offer);
}

void share(Game& game, const Window& /*window*/, const Action& action) {
  game.table[action.seat].spice -= action.amount;
  game.table[game.table[action.seat].ally].spice += action.amount;
}

// ---- The CHOAM card's Secret Ally

Refusal refuse_sale(const Game& game, const Window& window, const Action& action) {
  if (!collection_is_opening(game, window)) return "that sale is made as Spice Collection opens";
  if (const Refusal why = refuse_panel(game.table, action, Power::ChoamSecretAlly)) return why;
  return refuse_card(game, action.seat, action.card, kWorthlessCards);
}

void offer_sale(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  const Faction seat = offer.fixed.seat;
  if (!collection_is_opening(game, window) || !may_play(game.table, seat, Power::ChoamSecretAlly))
    return;
  offer.fixed.power = Power::ChoamSecretAlly;
  offer.cards = free_cards(game, seat) & kWorthlessCards;
  if (!offer.cards.empty()) offers.push_back(offer);
}

void sell(Game& game, const Window& /*window*/, const Action& action) {
  play_panel(game, action.seat, action.power);
  discard(game, action.seat, action.card);
  game.table[action.seat].spice += kWorthlessPrice;
}

const SiteEntry kCollect{Site::Collect, {.run = collect}};
const SiteEntry kPayOccupiers{Site::PayOccupiers, {.run = pay_occupiers}};
const VerbEntry kAgreeSplit{Verb::AgreeSplit,
                            {.refuse = refuse_split, .offer = offer_splits, .apply = name_split}};
const VerbEntry kShareIncome{Verb::ShareIncome,
                             {.refuse = refuse_share, .offer = offer_share, .apply = share}};
const VerbEntry kSellWorthless{Verb::SellWorthless,
                               {.refuse = refuse_sale, .offer = offer_sale, .apply = sell}};

}  // namespace

void schedule_collection(Game& game) {
  if (game.table.advanced() && ecaz_shares_a_city(game.table))
    attempt(game, Faction::Ecaz, Power::EcazAdvanced);
  game.agenda.open({.site = Site::Collect});
  if (!game.table.uses(Module::Homeworlds)) return;
  game.agenda.open({.site = Site::PayOccupiers});
  schedule_grumman(game);
}

int harvest_capacity(const Table& table, Faction seat, Place place) {
  const int count = count_at(table, seat, place);
  if (count == 0 || are_advisors(table, seat, territory_of(place))) return 0;
  const int cyborgs = seat == Faction::Ixians ? table[seat].forces[place].elite : 0;
  const int rate = has_ornithopters(table, seat) ? kRateWithCarryalls : kRateOnFoot;
  return cyborgs * kRateWithCarryalls + (count - cyborgs) * rate;
}

}  // namespace truthsayer::engine

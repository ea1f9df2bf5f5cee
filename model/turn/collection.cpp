// The Spice Collection phase.
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/collection_rules.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/phases.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

namespace {

const Clause kCollectSpice{
    "collect.spice", Status::Printed, Source::BaseRules,
    "Each fighter where spice lies takes 2 of it, or 3 if its faction is in Arrakeen or Carthag."};
const Clause kRivalCollectors{"collect.spice.rivals", Status::Provisional, Source::BaseRules,
                              "Factions that stand on the same spice take it in storm order."};
const Clause kCollectCities{
    "collect.cities", Status::Printed, Source::BaseRules,
    "In the Advanced game Arrakeen and Carthag each pay their occupant 2, and Tuek's Sietch 1."};
const Clause kCyborgsCollect{"ixians.cyborgs.collection", Status::Printed, Source::FactionSheet,
                             "A Cyborg always collects 3."};
const Clause kEcazAdvanced{"ecaz.advanced", Status::Printed, Source::FactionSheet,
                           "Advanced Ecaz has one leader who is nobody's traitor, and draws full "
                           "income from a city beside its ally."};
const Clause kChoamAllySale{
    "nexus.choam.secret-ally.sale", Status::Printed, Source::NexusCard,
    "In Spice Collection its player may sell one Worthless card to the bank for 2."};
const Clause kOccupierIncome{"homeworld.income", Status::Printed, Source::HomeworldCard,
                             "Once in each Collection the bank pays an occupier the spice on the "
                             "world's card, which it may share with its ally at once."};
const Clause kGiediPrimeHigh{"homeworld.giedi-prime.high", Status::Printed, Source::HomeworldCard,
                             "High Harkonnen take 2 more from the bank, once, in a Collection that "
                             "brings them desert or Homeworld spice."};
const Clause kSouthernOccupied{
    "homeworld.southern-hemisphere.occupied", Status::Printed, Source::HomeworldCard,
    "The occupier takes half, rounded down, of all that the Fremen collect."};
const Clause kGiediPrimeLow{"homeworld.giedi-prime.low", Status::Printed, Source::HomeworldCard,
                            "Low Giedi Prime has no penalty of its own."};
const Clause kSouthernLow{"homeworld.southern-hemisphere.low", Status::Printed,
                          Source::HomeworldCard,
                          "The low Southern Hemisphere has no penalty of its own."};

using Takings = Per<Faction, int>;

bool at_collection_opening(const State& state, const Window& window) {
  return state.table().phase == Phase::Collection && window.site == Site::Opening;
}

bool shared_by_ecaz(const Table& table, Place place) {
  const Faction ally = table[Faction::Ecaz].ally;
  return ally != Faction::None && fighters_at(table, Faction::Ecaz, place) > 0 &&
         fighters_at(table, ally, place) > 0;
}

Gathering<Plain> gatherers(const Table& table, Faction seat, Place place) {
  const int fighters = fighters_at(table, seat, place);
  const int elite = table[seat].forces[place].elite;
  return {.faction = seat,
          .normal = fighters - elite,
          .elite = elite,
          .holds_city = has_ornithopters(table, seat)};
}

int joint_capacity(const State& state, Place place) {
  int capacity = 0;
  for (const Faction member : side_of(state.table(), Faction::Ecaz)) {
    capacity += state.ask(kGathering, gatherers(state.table(), member, place)).capacity;
  }
  return capacity;
}

std::size_t split_at(const State& state, Place place) {
  return state.turn.splits.find_if([&](const Split& split) { return split.place == place; });
}

Objection may_agree(const State& state, const Window& window, const Action& action) {
  const Table& table = state.table();
  if (!at_collection_opening(state, window) ||
      !side_of(table, Faction::Ecaz).contains(action.seat)) {
    return {kEcazOccupy, "Ecaz and its ally agree on a split as Collection opens"};
  }
  if (table.ground_spice[action.place] == 0 || !shared_by_ecaz(table, action.place))
    return {kEcazOccupy, "they share no spice there"};
  if (action.amount >
      least(table.ground_spice[action.place], joint_capacity(state, action.place))) {
    return {kEcazOccupy, "they do not collect that much there"};
  }
  return {};
}

void agree(State& state, const Window& /*window*/, const Action& action) {
  const std::size_t at = split_at(state, action.place);
  if (at == state.turn.splits.size()) state.turn.splits.push_back({.place = action.place});
  Split& split = state.turn.splits[at];
  (action.seat == Faction::Ecaz ? split.by_ecaz : split.by_ally) = action.amount;
}

Objection may_sell(const State& state, const Window& window, const Action& action) {
  if (!at_collection_opening(state, window))
    return {kChoamAllySale, "the sale is made as Collection opens"};
  if (!kWorthlessCards.contains(action.card)) return {kChoamAllySale, "that card is not Worthless"};
  if (const Objection objection = panel_eligible(state, action, Power::ChoamSecretAlly))
    return objection;
  return card_free(state, action.seat, action.card);
}

void sell(State& state, const Window& /*window*/, const Action& action) {
  play_panel(state, action.seat, action.power);
  discard(state, action.seat, action.card);
  gain(state, action.seat,
       state.enact(kWorthlessSale, {.worthless = kWorthlessCards.contains(action.card)}).income);
}

void open_collection(State& state, const Window& /*window*/) {
  const Table& table = state.table();
  if (table.phase != Phase::Collection) return;
  const auto shared = [&](Territory city) {
    return shared_by_ecaz(table, locations_of(city).first());
  };
  if (table.advanced() && !kCities.where(shared).empty())
    owe_karama(state, Faction::Ecaz, Power::EcazAdvanced);
  state.owe(kCollectSpice, {.site = Site::Collect});
}

int take_from_ground(State& state, Place place, int capacity) {
  auto& ground = state.markers().ground_spice[place];
  const int taken = least(ground, capacity);
  ground = static_cast<std::int16_t>(ground - taken);
  return taken;
}

void collect_jointly(State& state, Place place, Takings& takings) {
  const std::size_t at = split_at(state, place);
  const Split split = at < state.turn.splits.size() ? state.turn.splits[at] : Split{};
  const auto division = state.enact(
      kDivision, {.collected = take_from_ground(state, place, joint_capacity(state, place)),
                  .agreed = split.by_ecaz >= 0 && split.by_ecaz == split.by_ally,
                  .agreed_share = most(split.by_ecaz, 0)});
  takings[Faction::Ecaz] += division.to_ecaz;
  takings[state.table()[Faction::Ecaz].ally] += division.to_ally;
}

void collect_at(State& state, Place place, Takings& takings) {
  const Table& table = state.table();
  const Factions pair = shared_by_ecaz(table, place) ? side_of(table, Faction::Ecaz) : Factions{};
  bool pair_done = false;
  const Factions collectors = present_at(table, place).where([&](Faction seat) {
    return fighters_at(table, seat, place) > 0;
  });
  if (collectors.size() > 1 && collectors != pair) state.fire(kRivalCollectors);
  for (const Faction seat : in_storm_order(table, present_at(table, place))) {
    if (!pair.contains(seat)) {
      takings[seat] += take_from_ground(
          state, place, state.enact(kGathering, gatherers(table, seat, place)).capacity);
    } else if (!pair_done) {
      collect_jointly(state, place, takings);
      pair_done = true;
    }
  }
}

void collect_from_cities(State& state, Takings& takings) {
  const Table& table = state.table();
  for (const Territory city : kCities) {
    const Factions occupants = fighting_in(table, city);
    for (const Faction seat : occupants) {
      takings[seat] += state
                           .enact(kCityIncome, {.faction = seat,
                                                .city = city,
                                                .advanced = table.advanced(),
                                                .ally_there = occupants.contains(table[seat].ally),
                                                .cancelled = cancelled(state, Power::EcazAdvanced)})
                           .income;
    }
  }
}

void reward_harkonnen(State& state, int collected) {
  const int bonus = state
                        .enact(kHarkonnenTake, {.collected = collected,
                                                .paid_already = state.turn.giedi_prime_paid,
                                                .home = facts_of(state.table(), World::GiediPrime)})
                        .bonus;
  gain(state, Faction::Harkonnen, bonus);
  if (bonus > 0) state.turn.giedi_prime_paid = true;
}

void tax_fremen(State& state, Takings& takings) {
  const Faction occupier = occupier_of(state.table(), World::SouthernHemisphere);
  if (occupier == Faction::None) return;
  const auto take =
      state.enact(kFremenTake, {.collected = takings[Faction::Fremen], .occupied = true});
  takings[Faction::Fremen] = take.to_fremen;
  takings[occupier] += take.to_occupier;
}

void collect(State& state, const Window& /*window*/, const Action& /*action*/) {
  const Table& table = state.table();
  Takings takings;
  for (const Place place : kBoard.locations) {
    if (table.ground_spice[place] > 0) collect_at(state, place, takings);
  }
  state.turn.splits.clear();
  state.turn.giedi_prime_paid = false;
  reward_harkonnen(state, takings[Faction::Harkonnen]);
  collect_from_cities(state, takings);
  tax_fremen(state, takings);
  for (const Faction seat : table.seated) gain(state, seat, takings[seat]);
  if (table.uses(Module::Homeworlds)) state.owe(kOccupierIncome, {.site = Site::PayOccupiers});
}

void pay_occupiers(State& state, const Window& /*window*/, const Action& /*action*/) {
  const Table& table = state.table();
  Takings& income = state.turn.occupier_income;
  income = {};
  for (const World world : worlds_in_play(table)) {
    const Faction occupier = occupier_of(table, world);
    income[occupier] +=
        state.enact(kTribute, {.world = world, .occupied = occupier != Faction::None}).income;
  }
  reward_harkonnen(state, income[Faction::Harkonnen]);
  for (const Faction seat : storm_order(table)) {
    gain(state, seat, income[seat]);
    if (income[seat] > 0 && table[seat].ally != Faction::None)
      state.owe(kOccupierIncome, {.site = Site::ShareIncome, .subject = seat});
  }
}

Objection may_share(const State& state, const Window& /*window*/, const Action& action) {
  if (action.amount >= 1 && action.amount <= state.turn.occupier_income[action.seat]) return {};
  return {kOccupierIncome, "an occupier shares only what its worlds have just paid"};
}

void share(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kOccupierIncome);
  state.ledger.pay({Purse::Spice, action.seat}, {Purse::Spice, state.table()[action.seat].ally},
                   action.amount);
}

const Watcher kAfterOpening{Watcher::When::Closes, Site::Opening, open_collection};
const VerbEntry kAgreeVerb{Verb::AgreeSplit, {.eligible = may_agree, .outcome = agree}};
const VerbEntry kSellVerb{Verb::SellWorthless, {.eligible = may_sell, .outcome = sell}};
const SiteEntry kCollectSite{Site::Collect, {.outcome = collect}};
const SiteEntry kOccupiersSite{Site::PayOccupiers, {.outcome = pay_occupiers}};
const SiteEntry kShareSite{Site::ShareIncome, {}};
const VerbEntry kShareVerb{Verb::ShareIncome, {.eligible = may_share, .outcome = share}};
const Watcher kOrder[]{
    {Watcher::When::Opens, Site::Collect,
     [](State& state, const Window& /*window*/) { require_done(state, {Site::Karama}); }},
    {Watcher::When::Opens, Site::ShareIncome, require_in_order},
    {Watcher::When::Opens, Site::Grumman,
     [](State& state, const Window& /*window*/) {
       require_done(state, {Site::Collect, Site::PayOccupiers, Site::ShareIncome});
     }},
};

}  // namespace

const Rule<Gathering> kGathering{
    "collection-capacity",
    {
        {kCollectSpice, TS_WHEN(true),
         TS_THEN(s.capacity = pick(s.holds_city, 3, 2) * (s.normal + s.elite))},
        {kCyborgsCollect, TS_WHEN(s.faction == Faction::Ixians && !s.holds_city),
         TS_THEN(s.capacity += s.elite)},
    }};

const Rule<Division> kDivision{
    "shared-collection",
    {
        {kEcazOccupy, TS_WHEN(true),
         TS_THEN(s.to_ecaz =
                     pick(s.agreed, least(s.agreed_share, s.collected), half_down(s.collected));
                 s.to_ally = s.collected - s.to_ecaz)},
    }};

const Rule<CityDues> kCityIncome{
    "city-income",
    {
        {kCollectCities, TS_WHEN(s.advanced && !(s.faction == Faction::Ecaz && s.ally_there)),
         TS_THEN(s.income = pick(s.city == Territory::TueksSietch, 1, 2))},
        {kEcazAdvanced, TS_WHEN(s.advanced&& s.faction == Faction::Ecaz && s.ally_there),
         TS_THEN(s.income = pick(s.city == Territory::TueksSietch, 1, 2))},
        {kKaramaCancel, TS_WHEN(s.faction == Faction::Ecaz && s.ally_there && s.cancelled),
         TS_THEN(s.income = 0)},
    }};

const Rule<FremenTake> kFremenTake{
    "fremen-collection",
    {
        {kCollectSpice, TS_WHEN(true), TS_THEN(s.to_fremen = s.collected)},
        {kSouthernOccupied, TS_WHEN(s.occupied),
         TS_THEN(s.to_occupier = half_down(s.to_fremen); s.to_fremen -= s.to_occupier)},
    }};

const Rule<HarkonnenTake> kHarkonnenTake{
    "harkonnen-collection",
    {
        {kGiediPrimeHigh,
         TS_WHEN(s.collected > 0 && !s.paid_already && s.home.high_effect(World::GiediPrime)),
         TS_THEN(s.bonus = 2)},
    }};

const Rule<Tribute> kTribute{
    "occupier-income",
    {
        {kOccupierIncome, TS_WHEN(s.occupied),
         TS_THEN(s.income = printed_on(s.world, &HomeworldCard::occupied_spice))},
    }};

const Rule<WorthlessSale> kWorthlessSale{
    "secret-ally-sale",
    {
        {kChoamAllySale, TS_WHEN(s.worthless), TS_THEN(s.income = 2)},
    }};

}  // namespace truthsayer::model

// Spice, hands and leaders, as every phase handles them.
#include "model/turn/pieces.hpp"

#include "model/battle/captives.hpp"
#include "model/core/contract.hpp"
#include "model/homeworlds/occupation.hpp"
#include "model/turn/pieces_rules.hpp"

namespace truthsayer::model {

const Clause kAllyBenefits{"ally.benefits", Status::Printed, Source::BaseRules,
                           "Allies keep the peace, win together, share advantages and may pay "
                           "toward each other's bids and shipments."};
const Clause kEcazVidal{
    "ecaz.vidal", Status::Open, Source::FactionSheet,
    "Duke Vidal has no Traitor card, serves one holder at a time and otherwise waits aside."};
const Clause kTechTokens{
    "tech.tokens", Status::Printed, Source::ExpansionRules,
    "A triggered Tech Token pays its owner, as the phase ends, one spice for each token owned."};
const Clause kTupileOccupied{"homeworld.tupile.occupied", Status::Printed, Source::HomeworldCard,
                             "The occupier of Tupile and its ally may hold one more card while "
                             "that lasts, and CHOAM loses its question."};

namespace {

const Clause kPrintedHand{"faction.setup.hand", Status::Printed, Source::FactionSheet,
                          "A faction holds no more Treachery cards than its sheet allows."};
const Clause kAtomicsHand{
    "terror.atomics.hand-limit", Status::Open, Source::FactionSheet,
    "Moritani and its ally of that moment hold one card fewer once the Atomics have gone off."};
const Clause kPoisonIncome{"homeworld.ecaz.high.poison", Status::Provisional, Source::HomeworldCard,
                           "High Ecaz takes 3 from the bank whenever a poison weapon, Poison Blade "
                           "and Poison Tooth included, is discarded from a hand."};
const Clause kChemistryIncome{
    "homeworld.ecaz.high.chemistry", Status::Open, Source::TreacheryCard,
    "Chemistry is a poison weapon for high Ecaz when it is discarded from a plan's weapon slot."};
const Clause kTechUse{"tech.tokens.trigger", Status::Provisional, Source::ExpansionRules,
                      "A claim that pays triggers Spice Production and a free force Axlotl Tanks; "
                      "CHOAM's own income triggers nothing."};
const Clause kEarlyAxlotl{"tech.tokens.axlotl", Status::Open, Source::ExpansionRules,
                          "By one reading Axlotl Tanks pays before Ambassadors are placed."};
const Clause kOwnSpiceFirst{
    "flow.own-spice-first", Status::Composed, Source::StepOrder,
    "A seat that asks nothing of its ally spends its own spice before the pledge."};
const Clause kChosenShare{"ally.benefits.share", Status::Printed, Source::BaseRules,
                          "The payer chooses how much of a price comes out of its ally's pledge."};
const Clause kKeptBack{"flow.spare-spice", Status::Composed, Source::StepOrder,
                       "Spice that a standing bid, a sealed plan or a disclosed dial counts on "
                       "cannot be spent on anything else."};

constexpr Leader kDuke = Leader::DukePradVidal;
constexpr Cards kAllPoisonWeapons = kPoisonWeapons | Cards{Card::PoisonBlade, Card::PoisonTooth};

HandSpace<Plain> hand_space(const State& state, Faction seat) {
  return {.printed_limit = sheet_of(seat).hand_limit,
          .atomics = state.turn.short_handed.contains(seat) or
                     (seat == Faction::Moritani and state.table().atomics != Territory::None),
          .holds_tupile = sides_with_occupier(state.table(), seat, World::Tupile),
          .with_moritani = side_of(state.table(), seat).contains(Faction::Moritani),
          .detonated = state.table().atomics != Territory::None};
}

// A limit makes its difference to a seat that is asked to bid for its last free slot.
const Watcher kLastSlot{
    Watcher::When::Opens, Site::Bid, [](State& state, const Window& window) {
      if (state.table()[window.subject].hand.size() >= 2 && hand_room(state, window.subject) == 1) {
        state.enact(kHandLimit, hand_space(state, window.subject));
      }
    }};

Zone<LeaderAt> zone_of(const Table& table, Leader leader) {
  if (table.leaders.tanks.contains(leader)) return LeaderAt::Tanks;
  const Faction master = master_of(table, leader);
  return master == Faction::None ? Zone<LeaderAt>{LeaderAt::Aside}
                                 : Zone<LeaderAt>{LeaderAt::Serving, master};
}

}  // namespace

const Rule<HandSpace> kHandLimit{
    "hand-limit",
    {
        {kPrintedHand, TS_WHEN(true), TS_THEN(s.limit = s.printed_limit)},
        {kAtomicsHand,
         TS_WHEN(pick_truth(s.current_ally_pays, s.detonated&& s.with_moritani, s.atomics)),
         TS_THEN(s.limit -= 1)},
        {kTupileOccupied, TS_WHEN(s.holds_tupile), TS_THEN(s.limit += 1)},
    }};

const Rule<Funding> kFunding{
    "funding",
    {
        {kOwnSpiceFirst, TS_WHEN(true), TS_THEN(s.own = least(s.price, s.spice))},
        {kAllyBenefits, TS_WHEN(s.own < s.price), TS_THEN(s.aid = s.price - s.own)},
        {kChosenShare, TS_WHEN(s.asked > s.aid),
         TS_THEN(s.aid = most(s.aid, least(s.asked, least(s.price, s.pledge)));
                 s.own = s.price - s.aid)},
    }};

const Rule<SpareSpice> kSpareSpice{
    "spare-spice",
    {
        {kOwnSpiceFirst, TS_WHEN(true), TS_THEN(s.spare = s.spice)},
        {kKeptBack, TS_WHEN(s.promised > s.pledge),
         TS_THEN(s.spare = most(0, s.spare - (s.promised - s.pledge)))},
        {kKeptBack, TS_WHEN(s.ally_relies), TS_THEN(s.spare = most(0, s.spare - s.own_pledge))},
        {kKeptBack, TS_WHEN(s.dial_disclosed), TS_THEN(s.spare = 0)},
    }};

const Rule<Discarding> kDiscardIncome{
    "discard-income",
    {
        {kPoisonIncome, TS_WHEN(s.poison_weapon&& s.ecaz.high_effect(World::Ecaz)),
         TS_THEN(s.ecaz_income = 3)},
        {kChemistryIncome,
         TS_WHEN(s.chemistry_as_weapon and s.chemistry_counts and s.ecaz.high_effect(World::Ecaz)),
         TS_THEN(s.ecaz_income = 3)},
    }};

const Rule<TechUse> kTechTrigger{
    "tech-trigger",
    {
        {kTechUse,
         TS_WHEN(s.faction !=
                 pick(s.token == Tech::AxlotlTanks, Faction::Tleilaxu,
                      pick(s.token == Tech::Heighliners, Faction::Guild, Faction::BeneGesserit))),
         TS_THEN(s.triggers = true)},
    }};

const Rule<AxlotlMoment> kAxlotlMoment{
    "axlotl-moment",
    {
        {kEarlyAxlotl, TS_WHEN(s.pays_early), TS_THEN(s.before_ambassadors = true)},
    }};

const Rule<TechYield> kTechIncome{
    "tech-income",
    {
        {kTechTokens, TS_WHEN(s.triggered > 0), TS_THEN(s.income = s.tokens)},
    }};

// The ally may have spent spice in this very step, before its pledge is trimmed.
Funding<Plain> funding_of(const Table& table, Faction seat, int price, int asked) {
  const Faction ally = table[seat].ally;
  return {.price = price,
          .spice = table[seat].spice,
          .pledge = least(table.pledges[ally], table[ally].spice),
          .asked = asked};
}

Objection may_ask_aid(const Action& action, int pledge) {
  if (action.aid <= pledge) return {};
  return {kChosenShare, "the ally has not pledged that much"};
}

void pay_with_aid(State& state, Faction seat, int price, int asked) {
  const Faction ally = state.table()[seat].ally;
  const auto funding = state.enact(kFunding, funding_of(state.table(), seat, price, asked));
  if (funding.aid > funding.pledge) {
    state.object(kAllyBenefits, "a seat pays more than its spice and its ally's pledge");
    return;
  }
  spend(state, seat, funding.own);
  spend(state, ally, funding.aid);
  state.markers().pledges[ally] -= funding.aid;
}

void trigger_tech(State& state, Tech token, Faction by) {
  if (!state.table().uses(Module::TechTokens)) return;
  if (state.enact(kTechTrigger, {.token = token, .faction = by}).triggers)
    state.turn.triggered.insert(token);
}

void discard_from(State& state, Zone<CardAt> from, Card card) {
  state.ledger.move_card(card, from, CardAt::Discard);
  for (const Faction seat : state.table().setup.seats) state.turn.discarded[seat].erase(card);
}

void discard(State& state, Faction seat, Card card, bool as_weapon) {
  discard_from(state, {CardAt::Hand, seat}, card);
  state.turn.discarded[seat].insert(card);
  if (!in_play(state.table(), World::Ecaz)) return;
  const auto discarding =
      state.enact(kDiscardIncome, {.poison_weapon = kAllPoisonWeapons.contains(card),
                                   .chemistry_as_weapon = as_weapon and card == Card::Chemistry,
                                   .ecaz = facts_of(state.table(), World::Ecaz)});
  gain(state, Faction::Ecaz, discarding.ecaz_income);
}

Cards discarded_by_others(const State& state, Faction seat) {
  Cards cards;
  for (const Faction other : state.table().seated.without(seat))
    cards |= state.turn.discarded[other];
  return cards & state.table().treachery.discard;
}

int hand_limit(const State& state, Faction seat) {
  return state.ask(kHandLimit, hand_space(state, seat)).limit;
}

Faction master_of(const Table& table, Leader leader) {
  for (const Faction seat : table.setup.seats) {
    if (table[seat].leaders.contains(leader)) return seat;
  }
  return Faction::None;
}

void kill_leader(State& state, Leader leader, bool face_down) {
  const Table& table = state.table();
  if (table.leaders.tanks.contains(leader)) return;
  state.ledger.move_leader(leader, zone_of(table, leader), LeaderAt::Tanks);
  if (leader == kDuke) {
    state.turn.duke_on_loan = false;
    return;
  }
  if (face_down || state.turn.killed_before.contains(leader))
    state.markers().face_down.insert(leader);
  state.turn.killed_before.insert(leader);
  if (disc_of(leader).faction == Faction::Harkonnen) release_captives(state, /*at_death=*/true);
}

void give_duke(State& state, Faction seat, bool on_loan) {
  state.fire(kEcazVidal);
  state.turn.duke_on_loan = on_loan;
  state.battle.duke_captured = false;
  if (state.table().leaders.tanks.contains(kDuke)) state.battle.fought_in[kDuke] = Place::None;
  if (duke_holder(state.table()) == seat) return;
  state.ledger.move_leader(kDuke, zone_of(state.table(), kDuke), {LeaderAt::Serving, seat});
  state.markers().face_down.erase(kDuke);
}

void set_duke_aside(State& state) {
  state.turn.duke_on_loan = false;
  const Faction holder = duke_holder(state.table());
  if (holder == Faction::None) return;
  state.fire(kEcazVidal);
  state.ledger.move_leader(kDuke, {LeaderAt::Serving, holder}, LeaderAt::Aside);
}

}  // namespace truthsayer::model

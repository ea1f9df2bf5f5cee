// Reviving leaders: the ordinary way, early at the Tleilaxu's price, and as their gholas.
#include "model/homeworlds/occupation.hpp"
#include "model/market/leader_rules.hpp"
#include "model/market/moments.hpp"
#include "model/market/revival.hpp"
#include "model/market/revival_rules.hpp"
#include "model/movement/permission.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

const Clause kStandingQuote{"tleilaxu.revival.early.quote", Status::Provisional,
                            Source::FactionSheet,
                            "A price names the Kwisatz Haderach or one of a seat's five leaders, "
                            "face up or down, and stands for the phase or "
                            "until the Tleilaxu name another to that seat."};
const Clause kFightsAgain{"battle.leader.revived", Status::Printed, Source::BaseRules,
                          "A leader or Kwisatz Haderach that is revived may fight in another "
                          "territory in the same turn."};
const Clause kGrantedLeader{"revive.leader.face-down", Status::Provisional, Source::TreacheryCard,
                            "The Tleilaxu, a Ghola card, a special Karama or an Ambassador may "
                            "revive a leader that lies face down."};

DukeRevival<Plain> duke_right_of(const Table& table, Faction seat) {
  return {
      .faction = seat,
      .occupied = occupier_of(table, World::Ecaz) != Faction::None,
      .with_occupier = sides_with_occupier(table, seat, World::Ecaz),
  };
}

bool is_own(const State& state, Faction seat, Leader leader) {
  if (leader != Leader::DukePradVidal) return disc_of(leader).faction == seat;
  return state.ask(kDukeRevivalRule, duke_right_of(state.table(), seat)).allowed;
}

void free_to_fight(State& state, Place& fought_in) {
  if (fought_in != Place::None and state.table().phase == Phase::Battle) state.fire(kFightsAgain);
  fought_in = Place::None;
}

bool is_ghola(const Table& table, Leader leader) {
  return table[Faction::Tleilaxu].leaders.contains(leader) and leader != Leader::DukePradVidal and
         disc_of(leader).faction != Faction::Tleilaxu;
}

// The Tleilaxu advantage that the revival would use, if any.
Power advantage_used(const Table& table, const Action& action) {
  if (action.power == Power::TleilaxuRevivalEarly || action.power == Power::TleilaxuGholas) {
    return action.power;
  }
  if (action.seat == Faction::Tleilaxu) return Power::TleilaxuRevivalPrice;
  return allied(table, action.seat, Faction::Tleilaxu) ? Power::TleilaxuAlly : Power::None;
}

LeaderRevival<Plain> revival_of(const State& state, const Action& action) {
  const Table& table = state.table();
  const RevivalMemory& memory = state.market.phase.revival;
  const Faction seat = action.seat;
  const Leader leader = action.leader;
  const bool kwisatz = leader == Leader::None;
  return {
      .faction = seat,
      .advanced = table.advanced(),
      .own = kwisatz ? seat == Faction::Atreides : is_own(state, seat, leader),
      .strength = disc_of(leader).strength,
      .zoal = leader == Leader::Zoal,
      .auditor = leader == Leader::Auditor,
      .duke = leader == Leader::DukePradVidal,
      .kwisatz = kwisatz,
      .face_down = table.face_down.contains(leader),
      .reviving = state.market.reviving_leaders.contains(seat),
      .leader_used = memory.of[seat].leader,
      .serving = table[seat].leaders.size(),
      .early = action.power == Power::TleilaxuRevivalEarly,
      .quoted = memory.quoted.contains(leader),
      .quote = memory.quotes[leader],
      .ghola = action.power == Power::TleilaxuGholas,
      .tleilaxu_ally = allied(table, seat, Faction::Tleilaxu),
      .cancelled = cancelled(state, advantage_used(table, action)),
      .stopped = memory.of[seat].stopped,
      .early_cancelled =
          seat == Faction::Tleilaxu and cancelled(state, Power::TleilaxuRevivalEarly),
      .lives_as_ghola = is_ghola(table, leader),
      .all_have_died = state.turn.killed_before.includes(five_leaders_of(seat)),
  };
}

bool names_the_dead(const Table& table, const Action& action) {
  if (action.leader == Leader::None) {
    return (action.power == Power::AtreidesKwisatz or
            action.power == Power::TleilaxuRevivalEarly) and
           table.kwisatz == Kwisatz::Dead;
  }
  if (action.power == Power::TleilaxuRevivalEarly and is_ghola(table, action.leader)) return true;
  constexpr Powers kWays{Power::None, Power::TleilaxuRevivalEarly, Power::TleilaxuGholas};
  return kWays.contains(action.power) && table.leaders.tanks.contains(action.leader);
}

Objection may_buy_back(const State& state, const Window& /*window*/, const Action& action) {
  if (!names_the_dead(state.table(), action)) {
    return {kReviveLeader, "that names no dead leader, or no way to revive one"};
  }
  const auto revival = state.ask(kLeaderRevivalRule, revival_of(state, action));
  if (revival.stopped) return {kTleilaxuSpecial, "the seat's revival has been stopped"};
  if (const Objection no = permission(state, kLeaderRevivalRule, revival_of(state, action),
                                      kReviveLeader, "the seat may not revive that leader now"))
    return no;
  if (revival.price() > state.table()[action.seat].spice) {
    return {kReviveLeader, "the seat cannot pay"};
  }
  return {};
}

void declare_buy_back(State& state, const Window& window, const Action& action) {
  begin_revival(state, window, action.seat);
  const auto revival = state.ask(kLeaderRevivalRule, revival_of(state, action));
  if (action.seat == Faction::Tleilaxu and revival.ordinary() and revival.before_its_time())
    owe_karama(state, action.seat, Power::TleilaxuRevivalEarly);
  const Power advantage = advantage_used(state.table(), action);
  if (advantage != Power::None) owe_karama(state, Faction::Tleilaxu, advantage);
  attempt_tleilaxu_income(state, action.seat, revival.price());
}

void buy_back(State& state, const Window& window, const Action& action) {
  if (may_buy_back(state, window, action)) return;
  const auto revival = state.enact(kLeaderRevivalRule, revival_of(state, action));
  pay_for_revival(state, action.seat, revival.price());
  if (revival.early) state.fire(kStandingQuote);
  revivals_of(state, action.seat).leader = true;
  if (revival.kwisatz) {
    revive_kwisatz(state);
  } else if (revival.lives_as_ghola) {
    state.ledger.move_leader(action.leader, {LeaderAt::Serving, Faction::Tleilaxu},
                             {LeaderAt::Serving, action.seat});
  } else {
    revive_leader(state, action.seat, action.leader);
  }
}

Objection may_quote(const State& state, const Window& window, const Action& action) {
  const Table& table = state.table();
  if (action.seat != Faction::Tleilaxu) return {kEarlyLeader, "only the Tleilaxu sell leaders"};
  if (window.site != Site::Revive && !at(state, window, Phase::Revival, Site::Opening)) {
    return {kEarlyLeader, "a price is named as Revival opens, or in a seat's turn to revive"};
  }
  if (action.power != Power::None) {
    if (action.power == Power::AtreidesKwisatz and action.leader == Leader::None and
        table.kwisatz == Kwisatz::Dead)
      return {};
    return {kStandingQuote, "only a dead Kwisatz Haderach is named by its power"};
  }
  const Faction owner = disc_of(action.leader).faction;
  const LeaderRevival<Plain> sale{.faction = owner,
                                  .advanced = table.advanced(),
                                  .own = true,
                                  .early = true,
                                  .quoted = true,
                                  .lives_as_ghola = is_ghola(table, action.leader)};
  if (owner == action.seat or not five_leaders_of(owner).contains(action.leader) or
      not(sale.lives_as_ghola or table.leaders.tanks.contains(action.leader))) {
    return {kStandingQuote, "that is not one of another seat's five leaders, in the Tanks"};
  }
  return permission(state, kLeaderRevivalRule, sale, kStandingQuote, "that leader is not for sale");
}

void quote(State& state, const Window& /*window*/, const Action& action) {
  RevivalMemory& memory = state.market.phase.revival;
  // The Kwisatz Haderach's price stands under no leader's name.
  const Faction owner =
      action.leader == Leader::None ? Faction::Atreides : disc_of(action.leader).faction;
  memory.quoted -= five_leaders_of(owner);
  if (owner == Faction::Atreides) memory.quoted.erase(Leader::None);
  memory.quoted.insert(action.leader);
  memory.quotes[action.leader] = static_cast<std::int16_t>(action.amount);
}

// Ecaz passes up a dead Duke whom it could revive but for the occupation.
void note_lost_duke(State& state, const Window& window) {
  const Table& table = state.table();
  if (not window.waiting.contains(Faction::Ecaz) or
      !table.leaders.tanks.contains(Leader::DukePradVidal) ||
      is_own(state, Faction::Ecaz, Leader::DukePradVidal)) {
    return;
  }
  LeaderRevival<Plain> unoccupied =
      revival_of(state, {.seat = Faction::Ecaz, .leader = Leader::DukePradVidal});
  unoccupied.own = true;
  const auto revival = state.ask(kLeaderRevivalRule, unoccupied);
  if (revival.allowed && revival.price() <= table[Faction::Ecaz].spice) state.fire(kEcazOccupied);
}

void settle_leaders_of(State& state, Faction seat) {
  const Table& table = state.table();
  const Leaders five = five_leaders_of(seat);
  const Leaders dead = five & table.leaders.tanks;
  Factions& reviving = state.market.reviving_leaders;
  if (dead.empty()) return reviving.erase(seat);
  const LeaderLosses<Plain> losses{
      .faction = seat,
      .serving = (five & table[seat].leaders).size(),
      .dead = dead.size(),
      .duke_dead = table.leaders.tanks.contains(Leader::DukePradVidal),
      .was_reviving = reviving.contains(seat),
  };
  reviving.assign(seat, state.ask(kLeaderLossesRule, losses).reviving);
  if (losses.serving == 0 && table.face_down.includes(dead)) {
    state.markers().face_down -= dead;
    state.fire(kReviveLeader);
  }
}

const VerbEntry kLeaderVerb{Verb::ReviveLeader, {may_buy_back, declare_buy_back, buy_back}};
const VerbEntry kQuoteVerb{Verb::QuoteLeader, {may_quote, quote}};
const Watcher kLostDuke{Watcher::When::Closes, Site::Revive, note_lost_duke};

}  // namespace

Objection may_revive_leader(const State& state, const Clause& grant, Faction seat, Leader leader) {
  if (state.table().leaders.tanks.contains(leader) && is_own(state, seat, leader)) return {};
  return {grant, "that is no dead leader of the seat's"};
}

void revive_kwisatz(State& state) {
  state.markers().kwisatz = Kwisatz::Ready;
  free_to_fight(state, state.battle.kwisatz_in);
}

void revive_leader(State& state, Faction seat, Leader leader) {
  free_to_fight(state, state.battle.fought_in[leader]);
  if (state.table().face_down.contains(leader)) state.fire(kGrantedLeader);
  state.markers().face_down.erase(leader);
  if (leader == Leader::DukePradVidal) state.battle.duke_captured = false;
  if (leader == Leader::DukePradVidal &&
      !state.enact(kDukeRevivalRule, duke_right_of(state.table(), seat)).serves) {
    state.ledger.move_leader(leader, LeaderAt::Tanks, LeaderAt::Aside);
  } else {
    state.ledger.move_leader(leader, LeaderAt::Tanks, {LeaderAt::Serving, seat});
  }
}

void settle_leaders(State& state) {
  const Table& table = state.table();
  if (table.leaders.tanks.empty()) {
    state.market.reviving_leaders = {};
    return;
  }
  for (const Faction seat : table.seated) settle_leaders_of(state, seat);
}

}  // namespace truthsayer::model

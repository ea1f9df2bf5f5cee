// What each verb is worth, apart from marches and Battle Plans.
#include "engine/seats/worth.hpp"

#include <algorithm>

namespace truthsayer::seats {
namespace {

constexpr int kWelcome = 40;
constexpr int kDecisive = 200;
constexpr int kSpiceForFares = 3;  // Held back from auctions and revivals.

constexpr Verbs kMarches{Verb::Deploy,    Verb::Ride,      Verb::Move,        Verb::PlaceRevived,
                         Verb::EnvoyMove, Verb::EnvoyLand, Verb::SneakAttack, Verb::Reinforce};

// These cost the seat little or nothing, whatever their fields.
constexpr Verbs kAlwaysWelcome{
    Verb::ClaimCharity,  Verb::ShieldAlly,        Verb::TakeUnsold,   Verb::RaiseFreeRevival,
    Verb::ChangeTiming,  Verb::Accompany,         Verb::Foresee,      Verb::Voice,
    Verb::Forbid,        Verb::TriggerAmbassador, Verb::EnvoyDuke,    Verb::EnvoyRevive,
    Verb::RevealTerror,  Verb::PlaceTerror,       Verb::AddTerror,    Verb::Salvage,
    Verb::Substitute,    Verb::Assassinate,       Verb::RevealDancer, Verb::ReplaceForces,
    Verb::Execute,       Verb::PortableSnooper,   Verb::Harvester,    Verb::MoveHms,
    Verb::PayWithKarama, Verb::CopyAmbassador,    Verb::PlaceWorm,    Verb::Yield};

// These name a card that the seat gives up, or one that it gets.
constexpr Verbs kPartings{Verb::DiscardDown, Verb::GiveCard, Verb::ReturnCard, Verb::OfferCache};

// Powers that cost the whole table something, in or out of battle.
constexpr Powers kWindfalls{Power::HarkonnenCards, Power::ChoamCharity, Power::MoritaniVidal};

int count_of(const Action& action) { return total_of(action.troops).total(); }

bool is_in_own_battle(const Outlook& outlook, Faction faction) {
  const Battle& battle = outlook.table().battle;
  const auto fights = [&](Faction planner) {
    return planner == faction || planner == outlook.table()[faction].ally;
  };
  return outlook.plans() && (fights(battle.attacker.faction) || fights(battle.defender.faction));
}

bool lands_on_own_forces(const Outlook& outlook) {
  return std::ranges::any_of(outlook.view.declared, [&](const Action& declared) {
    return declared.place != Place::None && !outlook.own().forces[declared.place].empty();
  });
}

int worth_of_cancelling(const Outlook& outlook) {
  const Window& window = outlook.view.window;
  if (!outlook.temperament.cancels || outlook.is_friend(window.subject)) return kUnwanted;
  if (is_in_own_battle(outlook, window.subject) || is_panel(window.power)) return kDecisive;
  const bool hurts = lands_on_own_forces(outlook) || kWindfalls.contains(window.power);
  return hurts && outlook.temperament.uses_secrets ? kWelcome : kUnwanted;
}

int worth_of_bid(const Outlook& outlook, const Action& action) {
  const Table& table = outlook.table();
  if (outlook.is_friend(table.auction.high_bidder)) return kUnwanted;
  Cards lot = table.treachery.lot;
  const Glimpse& glimpse = table.glimpses[outlook.seat()];
  if (lot.empty() && glimpse.power == Power::AtreidesBidding) lot = glimpse.cards;
  const bool known = outlook.temperament.uses_secrets && lot.size() == 1;
  const int value = known ? worth_of(lot.first()) : kSpice * (5 - outlook.own().hand.size());
  const int spare = outlook.own().spice - kSpiceForFares;
  return action.amount > spare ? kUnwanted : value - kSpice * action.amount;
}

int worth_of_shipment(const Outlook& outlook, const Action& action) {
  const bool stronghold = print_of(territory_of(action.place)).terrain == Terrain::Stronghold;
  const int fare = outlook.seat() == Faction::Fremen ? 0 : count_of(action) * (stronghold ? 1 : 2);
  const int karama = action.karama == Card::None ? 0 : worth_of(action.karama);
  return worth_of_march(outlook, action) - kSpice * fare - karama;
}

int worth_of_revival(const Outlook& outlook, const Action& action) {
  const int paid = std::max(0, count_of(action) - sheet_of(outlook.seat()).free_revivals);
  const bool affordable = paid == 0 || 2 * paid + kSpiceForFares <= outlook.own().spice;
  return affordable ? 3 * kSpice * count_of(action) - 2 * kSpice * paid : kUnwanted;
}

int strongholds_of(const Table& table, Faction seat) {
  return kPrintedStrongholds
      .where(
          [&](Territory hold) { return !table[seat].forces[locations_of(hold).first()].empty(); })
      .size();
}

int worth_of_nexus_play(const Outlook& outlook, const Action& action) {
  if (!outlook.temperament.plays_nexus) return kUnwanted;
  if (action.verb == Verb::Ship)
    return worth_of_shipment(outlook, action) + kSpice * count_of(action);
  const bool helps_a_rival =
      action.verb == Verb::DemoteSardaukar && !is_in_own_battle(outlook, Faction::Emperor);
  return helps_a_rival ? kUnwanted : kDecisive + count_of(action);
}

}  // namespace

int worth_of(Card card) {
  if (kWorthlessCards.contains(card)) return 0;
  const Cards decisive = kProjectileWeapons | kPoisonWeapons | kShields | kSnoopers | kKaramas;
  return kSpice * (decisive.contains(card) ? 6 : 2);
}

int worth_of(const Outlook& outlook, const Action& action) {
  if (is_panel(action.power)) return worth_of_nexus_play(outlook, action);
  if (kAlwaysWelcome.contains(action.verb)) return kWelcome + count_of(action);
  if (kMarches.contains(action.verb)) return worth_of_march(outlook, action);
  if (kPartings.contains(action.verb)) return -worth_of(action.card);
  const int leader = disc_of(action.leader).strength;
  switch (action.verb) {
    case Verb::Plan:
      return worth_of_plan(outlook, action);
    case Verb::Ship:
      return worth_of_shipment(outlook, action);
    case Verb::Bid:
    case Verb::SilentBid:
      return worth_of_bid(outlook, action);
    case Verb::Cancel:
      return worth_of_cancelling(outlook);
    case Verb::ReviveForces:
      return worth_of_revival(outlook, action);
    case Verb::ReviveLeader:
      return outlook.own().spice >= leader + kSpiceForFares ? kWelcome + leader : kUnwanted;
    case Verb::Ghola:
      return kSpice * (2 * (count_of(action) + leader) - 7);
    case Verb::Lose:
      return -kSpice * (count_of(action) + total_of(action.troops).elite);
    case Verb::CallTraitor:
      return kDecisive;
    case Verb::KeepTraitor:
      return disc_of(action.leader).faction == outlook.seat() ? 0 : kSpice * leader;
    case Verb::KeepCard:
      return worth_of(action.card);
    case Verb::Disclose:  // An answer binds, so a strong one leaves the best plan open.
      return kSpice * leader + action.dial +
             (action.card == Card::None ? 0 : worth_of(action.card));
    case Verb::DrawNexus:
      return action.nexus == Faction::None ? kWelcome : -1;
    case Verb::OfferAlliance:
      return kWelcome + kSpice * strongholds_of(outlook.table(), action.target);
    case Verb::PlaceAmbassador:
      return outlook.own().spice > 2 * kSpiceForFares ? kSpice : kUnwanted;
    case Verb::SellCards:
      return kWorthlessCards.includes(action.cards) ? kSpice * action.cards.size() : kUnwanted;
    default:
      return kUnwanted;
  }
}

}  // namespace truthsayer::seats

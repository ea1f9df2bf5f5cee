// How long a Nexus receipt lasts, by induction over the ticks of the referee's clock.
#include "model/movement/terror_rules.hpp"
#include "model/nexus/panels_rules.hpp"
#include "solver/theorems/catalogue.hpp"
#include "solver/theorems/induction.hpp"

namespace truthsayer::solver::proofs {
namespace {

using model::kReceiptActive;
using model::TerrorEvent;
using model::Tick;

// A receipt at any time after its grant, and one tick later.
struct Ageing {
  Term tick;
  Formula ended;  // By its own effect, and not by the clock.
  Formula at_grant;
  Formula before;
  Formula after;
};

Ageing any_ageing(Argument& a, Term panel) {
  const Term turns = a.count("granted.turns");
  const Term phases = a.count("granted.phases");
  const Term battles = a.count("granted.battles");
  const Formula ended = a.truth("ended");
  const Term lifetime = a.run(model::kReceiptLifetime, "panel", {.panel = panel}).lifetime;
  const auto active = [&](const std::string& name, Term now_turns, Term now_phases,
                          Term now_battles) {
    return a
        .run(kReceiptActive, name,
             {.lifetime = lifetime,
              .granted_turns = turns,
              .granted_phases = phases,
              .granted_battles = battles,
              .turns = now_turns,
              .phases = now_phases,
              .battles = now_battles,
              .ended = ended})
        .active;
  };
  const auto clock = a.run(model::kClockTick, "clock",
                           {.tick = a.one_of("tick", Set<Tick>::all()),
                            .turns = turns + a.count("since.turns"),
                            .phases = phases + a.count("since.phases"),
                            .battles = battles + a.count("since.battles")});
  a.claim("The clock never goes back, so it stays at or after the grant.",
          clock.turns_after >= clock.turns && clock.phases_after >= clock.phases &&
              clock.battles_after >= clock.battles);
  return {clock.tick, ended, active("at_grant", turns, phases, battles),
          active("before", clock.turns, clock.phases, clock.battles),
          active("after", clock.turns_after, clock.phases_after, clock.battles_after)};
}

void claim_ends_with(Argument& a, const Ageing& receipt, Formula last_tick) {
  a.claim("It is active from its grant.", !receipt.ended, receipt.at_grant);
  a.claim("It outlasts every other tick.", receipt.before && !last_tick, receipt.after);
  a.claim("It ends on that tick.", receipt.before && last_tick, !receipt.after);
  a.claim("It never comes back.", !receipt.before, !receipt.after);
  complete_induction(a);
}

void ixian_receipt(Argument& a) {
  const Ageing receipt = any_ageing(a, Power::IxiansCunning);
  claim_ends_with(a, receipt, receipt.tick == Tick::TurnEnds);
}

// A phase or a turn cannot end without the battle having ended.
void emperor_receipt(Argument& a) {
  const Ageing receipt = any_ageing(a, Power::EmperorCunning);
  claim_ends_with(a, receipt, receipt.tick != Tick::CardRecycled);
}

void recycling(Argument& a) {
  const Ageing receipt = any_ageing(a, a.one_of("panel", model::all_panels()));
  a.claim("Recycling does not end an active grant.",
          receipt.before && receipt.tick == Tick::CardRecycled, receipt.after);
  a.claim("Neither recycling nor any other tick revives one that is over.", !receipt.before,
          !receipt.after);
  const auto play = a.any(model::kPanelPlay, "play");
  a.claim("A new grant takes a new play, by an unallied seat that holds the card.", play.playable,
          play.held && !play.allied);
  complete_induction(a);
}

void moritani_permit(Argument& a) {
  const auto permit = a.any(model::kTerrorPermit, "permit");
  const Formula stays = permit.event == TerrorEvent::Time || permit.event == TerrorEvent::Cancelled;
  a.claim("A permit lasts while its token stays where it is.", permit.held && stays, permit.live);
  a.claim("None arises while a token stays where it is.", !permit.held && stays, !permit.live);
  a.claim("It ends when the token is revealed, returned or moved by an ordinary placement.",
          !stays && permit.event != TerrorEvent::CunningPlacement, !permit.live);
  const auto placement = a.any(model::kTerrorPlacement, "placement");
  const Term placed =
      pick(placement.cunning, TerrorEvent::CunningPlacement, TerrorEvent::OrdinaryPlacement);
  a.claim("A token that is placed outside the printed strongholds gets a permit.",
          placement.allowed && placement.ground != model::TerrorGround::Stronghold &&
              permit.event == placed,
          permit.live);
  const Ageing receipt = any_ageing(a, Power::MoritaniCunning);
  a.claim("No tick of the clock ends it.", receipt.before, receipt.after);
  complete_induction(a);
}

constexpr std::string_view kAnyClock =
    "Any number of turns, phases and battles before and after the grant; all rulings.";

}  // namespace

std::vector<Theorem> receipt_theorems() {
  return {
      {"receipt-expiry.ixian-cunning", "Ixian Cunning ends exactly when its turn does.", kAnyClock,
       ixian_receipt},
      {"receipt-expiry.emperor-cunning", "Emperor Cunning ends exactly when its battle does.",
       kAnyClock, emperor_receipt},
      {"receipt-expiry.moritani-permit",
       "The permit of Moritani Cunning ends exactly when its token leaves its place.", kAnyClock,
       moritani_permit},
      {"receipt-expiry.recycling",
       "Recycling a Nexus card neither ends nor repeats the grant of any of the 36 panels.",
       kAnyClock, recycling},
  };
}

}  // namespace truthsayer::solver::proofs

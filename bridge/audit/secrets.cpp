// Receipt expiry and privacy, for a trace that gives `receipts` and `views`.
#include <fmt/format.h>

#include "bridge/audit/checks.hpp"
#include "model/nexus/panels_rules.hpp"
#include "model/turn/secrets_rules.hpp"

namespace truthsayer::bridge {
namespace {

using model::Secret;

// Nothing but its lifetime ends one of these. Others may be used up.
constexpr Powers kNeverEndEarly{Power::IxiansCunning, Power::EmperorCunning,
                                Power::MoritaniCunning};

int phases_until(int turn, Phase phase) {
  return turn * static_cast<int>(kCount<Phase>) + static_cast<int>(phase);
}

std::string told(const Receipt& receipt) {
  return fmt::format("{}, played by {} in turn {}, {}", id_of(receipt.panel), id_of(receipt.holder),
                     receipt.turn, trace_id_of(receipt.phase));
}

void check_permits(const Audit& audit) {
  if (!audit.now.cards.contains("terror")) return;
  for (const auto& [zone, tokens] : audit.now.cards.at("terror")) {
    if (!zone.starts_with("board:")) continue;
    const std::string place = zone.substr(zone.find(':') + 1);
    if (kPrintedStrongholds.contains(parse_id<Territory>(place).value_or(Territory::None)))
      continue;
    for (const std::string& token : tokens) {
      const auto permits = [&](const Receipt& receipt) {
        return receipt.token == token && receipt.place == place;
      };
      if (std::ranges::any_of(*audit.now.receipts, permits)) continue;
      audit.findings.violate(
          Invariant::ReceiptExpiry,
          fmt::format("the Terror token {} lies in {} with no receipt of Moritani Cunning", token,
                      place));
    }
  }
}

struct Hiding {
  Secret secret = Secret::None;
  Faction owner = Faction::None;
};

// No secret, for a zone that is public or that only a power of the moment can open.
Hiding hiding_of(const std::string& deck, const std::string& zone) {
  if (deck == "terror") {
    return {zone == "supply" || zone.starts_with("board:") ? Secret::TerrorFaces : Secret::None};
  }
  if (zone.starts_with("hand:")) {
    return {deck == "nexus" ? Secret::NexusCard : Secret::Hand,
            parse_id<Faction>(zone.substr(zone.find(':') + 1)).value_or(Faction::None)};
  }
  if (zone == "deck" || (deck == "nexus" && zone == "discard")) return {Secret::Decks};
  return {zone == "richese-cache" ? Secret::Cache : Secret::None};
}

bool may_know(const Audit& audit, Faction viewer, Hiding hiding) {
  return model::kKnowing({.secret = hiding.secret,
                          .faction = viewer,
                          .phase = audit.now.phase,
                          .own = hiding.owner == viewer},
                         audit.rulings)
      .may_know;
}

void check_view(const Audit& audit, Faction viewer, const SeatView& view) {
  const auto judge = [&](const std::string& name, const std::string& what, Hiding hiding,
                         bool shows_any, bool is_true) {
    if (hiding.secret == Secret::None) return;
    audit.findings.looked_at(Invariant::Privacy);
    if (view.granted.contains(name)) {
      audit.findings.note(NoteKind::Unchecked, "granted",
                          "what a view lists as granted by a power was taken on trust");
    } else if (may_know(audit, viewer, hiding) ? !is_true : shows_any) {
      audit.findings.violate(Invariant::Privacy,
                             fmt::format("{} is shown {}{}", id_of(viewer), what,
                                         may_know(audit, viewer, hiding) ? " wrongly" : ""));
    }
  };
  for (const auto& [owner, spice] : view.spice) {
    judge(fmt::format("spice:{}", id_of(owner)), fmt::format("the spice of {}", id_of(owner)),
          {Secret::Spice, owner}, true,
          !audit.now.spice.contains(owner) || audit.now.spice.at(owner) == spice);
  }
  for (const auto& [deck, zones] : view.cards) {
    for (const auto& [zone, cards] : zones) {
      judge(zone, fmt::format("the {} cards of {} ({})", deck, zone, fmt::join(cards, ", ")),
            hiding_of(deck, zone), !cards.empty(),
            std::ranges::is_permutation(cards, audit.now.zone(deck, zone)));
    }
  }
}

}  // namespace

bool is_live(const Receipt& receipt, const Snapshot& now, const Rulings& rulings) {
  const auto there = now.zone("terror", "board:" + receipt.place);
  const bool token_left =
      !receipt.token.empty() && std::ranges::find(there, receipt.token) == there.end();
  const bool other_battle = !receipt.battle.empty() && receipt.battle != now.battle;
  const auto judged = model::kReceiptActive(
      {.lifetime = model::kReceiptLifetime({.panel = receipt.panel}, rulings).lifetime,
       .granted_turns = receipt.turn,
       .granted_phases = phases_until(receipt.turn, receipt.phase),
       .turns = now.turn,
       .phases = phases_until(now.turn, now.phase),
       .battles = model::one_if(other_battle),
       .ended = token_left},
      rulings);
  return judged.active && judged.granted_phases <= judged.phases;
}

void check_receipts(const Audit& audit, const Snapshot* before) {
  const Snapshot& now = audit.now;
  if (!now.receipts) return;
  if (now.phase == Phase::None) {
    return audit.findings.note(NoteKind::Unchecked, "receipts-phase",
                               "receipts in a phase with an unknown name were not judged");
  }
  for (const Receipt& receipt : *now.receipts) {
    audit.findings.looked_at(Invariant::ReceiptExpiry);
    if (is_live(receipt, now, audit.rulings)) continue;
    audit.findings.violate(Invariant::ReceiptExpiry,
                           told(receipt) + ", is in effect outside its lifetime");
  }
  check_permits(audit);
  if (before == nullptr || !before->receipts) return;
  for (const Receipt& receipt : *before->receipts) {
    const bool kept = std::ranges::find(*now.receipts, receipt) != now.receipts->end();
    // Without a name for its battle, nobody can tell that the battle still goes on.
    const bool untimed = receipt.panel == Power::EmperorCunning && receipt.battle.empty();
    // An engine may clear the turn's receipts as its last phase ends, before it counts a new turn.
    const bool turn_ends = receipt.panel == Power::IxiansCunning && now.phase == Phase::Mentat;
    if (kept || untimed || turn_ends || !kNeverEndEarly.contains(receipt.panel)) continue;
    if (is_live(receipt, now, audit.rulings))
      audit.findings.violate(Invariant::ReceiptExpiry, told(receipt) + ", ends early");
  }
}

void check_views(const Audit& audit) {
  for (const auto& [viewer, view] : audit.now.views) check_view(audit, viewer, view);
}

}  // namespace truthsayer::bridge

// Audits a "truthsayer-recording/1" file: the main codebase's games, each with every seat's view.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "bridge/audit/files.hpp"
#include "bridge/audit/room.hpp"
#include "bridge/dune_ids.hpp"

namespace truthsayer::bridge {
namespace {

// A member whose name has one of these in it holds what a power or a reveal has shown.
constexpr std::array<std::string_view, 6> kShowings{"insight", "inspect", "peek",
                                                    "known",   "reveal",  "prescience"};

bool is_showing(const std::string& key) {
  const std::string name = folded(key);
  return std::ranges::any_of(
      kShowings, [&](std::string_view part) { return name.find(part) != std::string::npos; });
}

const Json& member(const Json& object, const char* key) {
  static const Json kAbsent;
  return object.is_object() && object.contains(key) ? object[key] : kAbsent;
}

// How often each text occurs as a value.
using Mentions = std::map<std::string, int>;

void count_mentions(const Json& value, bool skip_showings, Mentions& mentions) {
  if (value.is_string()) ++mentions[value.get<std::string>()];
  if (!value.is_structured()) return;
  for (const auto& part : value.items()) {
    if (!skip_showings || !is_showing(part.key()))
      count_mentions(part.value(), skip_showings, mentions);
  }
}

Mentions mentions_in(const Json& value, bool skip_showings = true) {
  Mentions mentions;
  count_mentions(value, skip_showings, mentions);
  return mentions;
}

// The view has no fixed form, so each secret is looked for by its id wherever it may be.
class ViewAudit {
 public:
  ViewAudit(const Room& room, const Audit& audit, const Mentions& in_game, Faction viewer,
            const Json& view)
      : room_(room), audit_(audit), in_game_(in_game), viewer_(viewer), view_(view) {}

  void check_secrets() const {
    audit_.findings.looked_at(Invariant::Privacy);
    for (const Json& player : member(view_, "players")) check_player(player);
    check_zone("deck", mentions_in(member(view_, "deck")), "deck");
    if (viewer_ != Faction::Richese)
      check_zone("richeseCache", mentions_in(member(view_, "richeseCache")), "richeseCache");
    for (const auto& part : view_.items()) {
      if (!is_showing(part.key())) check_stray_cards(part.key(), mentions_in(part.value()));
    }
    check_nexus(member(view_, "nexusCards"));
    if (viewer_ != Faction::Moritani)
      check_terror(member(member(view_, "moritaniTerror"), "tokens"));
  }

  void check_army() const {
    const Json& army = member(member(view_, "battle"), "ownForces");
    if (!army.is_object() || (viewer_ != Faction::Ixians && viewer_ != Faction::Emperor)) return;
    audit_.findings.looked_at(Invariant::ReceiptExpiry);
    const Power panel = power_of(viewer_, Panel::Cunning);
    const bool live = std::ranges::any_of(*room_.snapshot.receipts, [&](const Receipt& receipt) {
      return receipt.panel == panel && is_live(receipt, room_.snapshot, audit_.rulings);
    });
    const bool enhanced = viewer_ == Faction::Ixians ? member(army, "normalFixedHalf") != true
                                                     : member(army, "temporaryElite").is_number() &&
                                                           army["temporaryElite"] != 0;
    if (enhanced == live || member(army, "normal") == 0) return;
    audit_.findings.violate(
        Invariant::ReceiptExpiry,
        fmt::format("the army of {} {} the effect of {}, and the game {} live receipt: {}",
                    id_of(viewer_), enhanced ? "has" : "lacks", id_of(panel),
                    live ? "has a" : "has no", one_line(army)));
  }

 private:
  void leak(const std::string& what) const {
    audit_.findings.violate(Invariant::Privacy,
                            fmt::format("{} is shown {}", id_of(viewer_), what));
  }

  void check_zone(const std::string& zone, const Mentions& shown, std::string_view where) const {
    for (const std::string& card : room_.snapshot.zone("treachery", zone)) {
      if (shown.contains(card)) leak(fmt::format("{} of {} under '{}'", card, zone, where));
    }
  }

  void check_player(const Json& player) const {
    const Json& id = member(player, "id");
    const Faction owner = id.is_string() ? room_.faction_at(id.get<std::string>()) : Faction::None;
    if (owner == Faction::None || owner == viewer_) return;
    check_zone(hand_of(owner), mentions_in(member(player, "hand")), "players");
    const auto spice = room_.snapshot.spice.find(owner);
    if (spice != room_.snapshot.spice.end() && spice->second > 0 &&
        member(player, "spice") == spice->second)
      leak(fmt::format("the spice of {}", id_of(owner)));
  }

  // A card that the game also names elsewhere, as in a plan or an insight, may be shown from there.
  void check_stray_cards(const std::string& where, Mentions shown) const {
    const auto is_base = [](const auto& mention) {
      return mention.first.starts_with("treachery-");
    };
    if (std::ranges::count_if(shown, is_base) >= kBaseCards.size()) return;  // A list of all cards.
    std::erase_if(shown, [&](const auto& mention) {
      return !in_game_.contains(mention.first) || in_game_.at(mention.first) > 1 ||
             mention.first.starts_with("richese-");
    });
    if (where != "deck") check_zone("deck", shown, where);
    if (where == "players") return;
    for (const Faction owner : room_.roster.seats.without(viewer_))
      check_zone(hand_of(owner), shown, where);
  }

  // A seat id may be spelt like a card, so it counts only in the members that hold cards.
  void check_nexus(const Json& nexus) const {
    if (!nexus.is_object()) return;
    const auto own = room_.snapshot.zone("nexus", hand_of(viewer_));
    for (const auto& part : nexus.items()) {
      const bool holds_cards =
          std::set<std::string>{"card", "cards", "deck", "discard", "hands", "held"}.contains(
              part.key());
      for (const auto& [text, times] : mentions_in(part.value())) {
        const Faction card = dune_faction(text);
        if (card == Faction::None || std::ranges::count(own, id_of(card)) > 0) continue;
        if (holds_cards || !room_.roster.seats.contains(card))
          leak(fmt::format("the {} Nexus card under 'nexusCards.{}'", id_of(card), part.key()));
      }
    }
    if (!own.empty() && nexus.contains("card") && nexus["card"].is_null())
      leak("no Nexus card, although it holds one");
  }

  void check_terror(const Json& tokens) const {
    for (const Json& token : tokens) {
      const Json& status = member(token, "status");
      if (status == "removed" || status == "extortion" || !member(token, "kind").is_string())
        continue;
      if (dune_terror(token["kind"].get<std::string>()) != Terror::None)
        leak("the face of the hidden Terror token " + token["kind"].get<std::string>());
    }
  }

  const Room& room_;
  const Audit& audit_;
  const Mentions& in_game_;
  Faction viewer_;
  const Json& view_;
};

void audit_step(const Field& line, std::optional<Snapshot>& before, bool& under_way,
                const FileAudit& file) {
  Findings& findings = file.findings;
  const auto continues = line.find("continues");
  if (!continues || !continues->boolean()) {
    before.reset();
    findings.begin_game();
  }
  findings.move_to({.step = line["step"].integer(0, kLastStep),
                    .room = text_at(line, {"game", "code"}),
                    .event = text_at(line, {"event"})});
  const Room room = audit_room(line["game"], file.rulings, findings);
  if (room.status == RoomStatus::Lobby) return;
  under_way = under_way || room.status != RoomStatus::Finished;
  const Audit audit{room.roster, room.snapshot, file.rulings, findings};
  if (const auto views = line.find("views")) audit_seat_views(room, *views, audit);
  if (before) {
    check_change(audit, *before);
    findings.explain(*before, room.snapshot);
  }
  before = room.snapshot;
}

}  // namespace

void audit_seat_views(const Room& room, const Field& views, const Audit& audit) {
  const Mentions in_game = mentions_in(room.game.json(), false);
  for (const auto& [seat, view] : views.entries()) {
    const Faction viewer = room.faction_at(seat);
    if (viewer == Faction::None) view.fail("this is no seat of the game");
    if (!view.json().is_object()) {
      audit.findings.note(NoteKind::Unchecked, "no-view",
                          fmt::format("the view of {} could not be made", id_of(viewer)));
      continue;
    }
    const ViewAudit seen(room, audit, in_game, viewer, view.json());
    // A finished game may lay everything open.
    if (room.status != RoomStatus::Finished) seen.check_secrets();
    seen.check_army();
  }
}

void audit_recording(const Field& header, LineReader& lines, const FileAudit& audit) {
  header.format_version("truthsayer-recording", 1);
  Findings& findings = audit.findings;
  std::optional<Snapshot> before;
  bool under_way = false;
  for (auto text = lines.next(); text && !audit.stop; text = lines.next()) {
    try {
      audit_step(Field::parse(*text, lines.origin()), before, under_way, audit);
    } catch (const InputError& error) {
      findings.add_error(error.what());
      before.reset();
    }
  }
  findings.move_to({});
  if (findings.positions() == 0) return findings.fall_short("the recording has no game");
  if (under_way && !findings.checked().contains(Invariant::Privacy))
    findings.fall_short("every view is missing from the recording");
  for (const Invariant invariant : {Invariant::Privacy, Invariant::ReceiptExpiry}) {
    if (findings.checked().contains(invariant)) continue;
    findings.note(
        NoteKind::Unchecked, id_of(invariant),
        fmt::format("{} is unchecked: the recording has nothing to check it on", id_of(invariant)));
  }
}

}  // namespace truthsayer::bridge

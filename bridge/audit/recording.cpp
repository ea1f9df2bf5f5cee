// Audits a recording of the main codebase: each state, each change, and every seat's view.
#include "bridge/recording.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "bridge/audit/files.hpp"
#include "bridge/audit/leaks.hpp"

namespace truthsayer::bridge {
namespace {

void check_army(const Json& view, Faction viewer, const Audit& audit) {
  const Json& army = member(member(view, "battle"), "ownForces");
  if (!army.is_object() || (viewer != Faction::Ixians && viewer != Faction::Emperor)) return;
  audit.findings.looked_at(Invariant::ReceiptExpiry);
  const Power panel = power_of(viewer, Panel::Cunning);
  const bool live = std::ranges::any_of(*audit.now.receipts, [&](const Receipt& receipt) {
    return receipt.panel == panel && is_live(receipt, audit.now, audit.rulings);
  });
  const Json& promoted = member(army, "temporaryElite");
  const bool enhanced = viewer == Faction::Ixians ? member(army, "normalFixedHalf") != true
                                                  : promoted.is_number() && promoted != 0;
  if (enhanced == live || member(army, "normal") == 0) return;
  audit.findings.violate(
      Invariant::ReceiptExpiry,
      fmt::format("the army of {} {} the effect of {}, and the game {} live receipt: {}",
                  id_of(viewer), enhanced ? "has" : "lacks", id_of(panel),
                  live ? "has a" : "has no", one_line(army)));
}

void check_own_nexus_card(const Json& view, Faction viewer, const Audit& audit) {
  const Json& nexus = member(view, "nexusCards");
  if (audit.now.zone("nexus", hand_of(viewer)).empty() || !nexus.contains("card")) return;
  if (nexus["card"].is_null()) {
    audit.findings.violate(
        Invariant::Privacy,
        fmt::format("{} is shown no Nexus card, although it holds one", id_of(viewer)));
  }
}

class RecordingAudit {
 public:
  RecordingAudit(const FileAudit& file, bool promises_views)
      : file_(file), findings_(file.findings), promises_views_(promises_views) {}

  void audit(const RecordedStep& step) {
    if (step.kind == Recorded::Staged) {
      room_.reset();
      findings_.begin_game();
      leaks_.begin_game();
    }
    const Spot spot{step.step, text_at(step.game, {"code"}), step.event};
    findings_.move_to(spot);
    leaks_.move_to(spot);
    if (step.kind == Recorded::Refused) return audit_refusal(step);
    const std::optional<Room> before = std::exchange(room_, std::nullopt);
    Room room = audit_room(step.game, file_.rulings, findings_);
    if (room.status == RoomStatus::Lobby) return;
    const Audit audit{room.roster, room.snapshot, file_.rulings, findings_};
    audit_views(step, room, audit);
    if (before) {
      check_change(audit, before->snapshot);
      findings_.explain(before->snapshot, room.snapshot);
    }
    room_ = std::move(room);
  }

  void finish() {
    leaks_.report(findings_);
    findings_.move_to({});
    if (findings_.positions() == 0) return findings_.fall_short("the recording has no game");
    if (views_were_due_ && !findings_.checked().contains(Invariant::Privacy))
      findings_.fall_short("every view is missing from the recording");
    for (const Invariant invariant : {Invariant::Privacy, Invariant::ReceiptExpiry}) {
      if (findings_.checked().contains(invariant)) continue;
      findings_.note(NoteKind::Unchecked, id_of(invariant),
                     fmt::format("{} is unchecked: the recording has nothing to check it on",
                                 id_of(invariant)));
    }
  }

 private:
  void audit_refusal(const RecordedStep& step) {
    const Faction seat = room_ ? room_->faction_at(step.seat) : Faction::None;
    if (seat == Faction::None || room_->status == RoomStatus::Finished) return;
    leaks_.search_refusal(step.refusal, step.event, seat, hidden_from(seat, *room_, file_.rulings));
  }

  void audit_views(const RecordedStep& step, const Room& room, const Audit& audit) {
    promises_views_ = promises_views_ || step.views;
    // A finished game may lay everything open.
    if (!promises_views_ || room.status == RoomStatus::Finished) return;
    views_were_due_ = true;
    const Field views = step.views.value_or(Field::of(Json::object(), {}));
    for (const auto& [seat, view] : views.entries()) {
      if (room.faction_at(seat) == Faction::None) view.fail("this is no seat of the game");
    }
    for (const auto& [seat, viewer] : room.seats) {
      const Json& view = member(views.json(), seat);
      if (!view.is_object() || view.empty()) {
        findings_.note(NoteKind::Unchecked, fmt::format("no view of {}", id_of(viewer)),
                       fmt::format("the view of {} is missing at some steps", id_of(viewer)));
        continue;
      }
      leaks_.search_view(view, viewer, room, hidden_from(viewer, room, file_.rulings));
      check_own_nexus_card(view, viewer, audit);
      check_army(view, viewer, audit);
    }
  }

  const FileAudit& file_;
  Findings& findings_;
  bool promises_views_;
  bool views_were_due_ = false;
  std::optional<Room> room_;  // After the last step, unless that was unreadable or in a lobby.
  LeakSearch leaks_;
};

}  // namespace

void audit_recording(const Field& header, LineReader& lines, const FileAudit& audit) {
  RecordingReader reader(header, lines);
  RecordingAudit recording(audit, reader.version() == 1);
  while (!audit.stop) {
    try {
      const std::optional<RecordedStep> step = reader.next();
      if (!step) break;
      recording.audit(*step);
    } catch (const InputError& error) {
      audit.findings.add_error(error.what());
    }
  }
  recording.finish();
}

}  // namespace truthsayer::bridge

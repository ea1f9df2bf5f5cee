// A saved game of the main codebase. Members that are not named here are ignored.
#pragma once

#include "bridge/audit/checks.hpp"

namespace truthsayer::bridge {

#define TS_ROOM_STATUSES(X) \
  X(Lobby, "lobby") \
  X(Setup, "setup") \
  X(Playing, "playing") \
  X(Finished, "finished")
TS_IDS(RoomStatus, TS_ROOM_STATUSES)

struct Room {
  Field game;
  RoomStatus status = RoomStatus::Lobby;
  Roster roster;
  std::map<std::string, Faction> seats;  // By seat id.
  // Its receipts are the Cunnings that the save says were allowed, live or long over.
  Snapshot snapshot;

  Faction faction_at(const std::string& seat) const {
    return seats.contains(seat) ? seats.at(seat) : Faction::None;
  }
  // During set-up, pieces may be missing that are not handed out yet.
  bool complete() const { return status != RoomStatus::Setup; }
};

// Reads the game and judges it. Throws InputError for a member of the wrong type.
Room audit_room(const Field& game, const Rulings& rulings, Findings& findings);

// Each adds its part to the snapshot, and judges it.
void audit_forces(Room& room, const Audit& audit);
void audit_treachery(Room& room, const Audit& audit);
void audit_nexus_cards(Room& room, const Audit& audit);
void audit_terror(Room& room, const Audit& audit);
void audit_cunning(Room& room, const Audit& audit);

// A member under members, if none on the way is absent or null.
std::optional<Field> dig(const Field& object, std::initializer_list<std::string_view> path);
// Of such a member; none if it is absent.
std::vector<Field> items_at(const Field& object, std::initializer_list<std::string_view> path);
std::vector<std::pair<std::string, Field>> entries_at(const Field& object,
                                                      std::initializer_list<std::string_view> path);
std::string text_at(const Field& object, std::initializer_list<std::string_view> path);

}  // namespace truthsayer::bridge

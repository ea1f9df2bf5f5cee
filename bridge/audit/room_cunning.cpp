// The Cunning receipts of a saved game. They are a history, so an old one is no fault; what must
// not outlive its time is anything that says it is still in effect. Signatures are opaque to us.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "bridge/audit/room.hpp"
#include "bridge/dune_ids.hpp"
#include "model/battle/preparation_rules.hpp"
#include "model/movement/terror_rules.hpp"

namespace truthsayer::bridge {
namespace {

struct Register {
  Faction faction;
  std::string_view history;
  std::string_view marker;
  std::string_view event;
};

constexpr Register kSuboids{Faction::Ixians, "nexusSuboidHistory", "nexusSuboidLast",
                            "nexusSuboids"};
constexpr Register kSardaukar{Faction::Emperor, "nexusSardaukarHistory", "nexusSardaukarLast",
                              "nexusSardaukar"};
constexpr Register kMoritani{Faction::Moritani, "nexusMoritaniHistory", "nexusMoritaniLast",
                             "nexusMoritani"};

struct Entry {
  Field whole;
  Field fields;  // Of the receipt, which in some histories is the whole entry.
  std::string stage;
  Receipt receipt;

  const std::string& event() const { return fields["event"].text(); }
};

void breach(const Audit& audit, const Entry& entry, std::string_view fault) {
  audit.findings.violate(Invariant::ReceiptExpiry,
                         fmt::format("the {} receipt of turn {} {}", id_of(entry.receipt.panel),
                                     entry.receipt.turn, fault));
}

std::vector<Entry> entries_of(const Room& room, const Register& book) {
  std::vector<Entry> entries;
  for (const Field& whole : items_at(room.game, {book.history})) {
    const Field fields = whole.find("receipt").value_or(whole);
    entries.push_back({whole,
                       fields,
                       text_at(whole, {"stage"}),
                       {.panel = power_of(book.faction, Panel::Cunning),
                        .holder = room.faction_at(fields["owner"].text()),
                        .turn = fields["turn"].integer(0, kLargestCount),
                        .phase = Phase::Battle,
                        .battle = text_at(fields, {"battle"})}});
  }
  return entries;
}

void check_marker(const Room& room, const Audit& audit, const Register& book,
                  const std::vector<Entry>& entries) {
  const auto marker = room.game.find(book.marker);
  const auto repeats = [&](const std::pair<std::string, Field>& member) {
    const Entry& newest = entries.back();
    const auto original =
        (member.first == "stage" ? newest.whole : newest.fields).find(member.first);
    return !original || original->json() == member.second.json();
  };
  if (marker.has_value() != entries.empty() &&
      (!marker || std::ranges::all_of(marker->entries(), repeats)))
    return;
  const std::string detail =
      fmt::format("{} does not repeat the newest entry of {}", book.marker, book.history);
  // That Moritani's history must have a marker is not confirmed.
  if (book.faction == Faction::Moritani && !marker)
    return audit.findings.note(NoteKind::Odd, book.marker, detail);
  audit.findings.violate(Invariant::ReceiptExpiry, detail);
}

void check_origin(const Room& room, const Audit& audit, const Register& book, const Entry& entry) {
  if (entry.receipt.holder != book.faction)
    breach(audit, entry,
           fmt::format("belongs to '{}', who is not {}", entry.fields["owner"].text(),
                       id_of(book.faction)));
  if (entry.receipt.turn > room.snapshot.turn) breach(audit, entry, "lies in the future");
  std::map<std::string, Faction> roster;
  for (const Field& seat : items_at(entry.fields, {"roster"}))
    roster[seat["id"].text()] = dune_faction(seat["faction"].text());
  if (!roster.empty() && roster != room.seats) breach(audit, entry, "names another roster");
  if (!room.roster.modules.contains(Module::Nexus))
    audit.findings.note(NoteKind::Odd, "no-nexus",
                        "there is a Cunning receipt, and no Nexus cards");
}

// The card of a receipt may have been shuffled back and drawn again, but not by its owner before
// the next turn.
void check_spent(const Room& room, const Audit& audit, const Entry& entry) {
  if (entry.receipt.turn != room.snapshot.turn || !room.snapshot.cards.contains("nexus")) return;
  const auto lies_in = [&](const std::string& zone) {
    return std::ranges::count(room.snapshot.zone("nexus", zone),
                              id_of(card_with(entry.receipt.panel))) > 0;
  };
  if (lies_in(hand_of(entry.receipt.holder))) {
    breach(audit, entry, "is of this turn, and its owner still holds the card");
  } else if (!lies_in("discard")) {
    audit.findings.note(NoteKind::Odd, "recycled-cunning",
                        fmt::format("the card of this turn's {} has left the discard already",
                                    id_of(entry.receipt.panel)));
  }
}

void check_battle_history(Room& room, const Audit& audit, const Register& book,
                          const std::vector<Entry>& entries) {
  std::set<int> turns;
  for (const Entry& entry : entries) {
    if (!turns.insert(entry.receipt.turn).second) breach(audit, entry, "is the second of its turn");
    const Json event = Json::array(
        {book.event, entry.receipt.turn, entry.receipt.battle, entry.fields["owner"].text()});
    if (Json::parse(entry.event(), nullptr, false) != event)
      breach(
          audit, entry,
          fmt::format("has the event {}, and its fields make {}", entry.event(), one_line(event)));
    if (entry.receipt.turn == room.snapshot.turn && room.snapshot.phase < Phase::Battle)
      breach(audit, entry, "comes before that turn's battles");
    if (entry.stage.empty() || entry.stage == "active")
      room.snapshot.receipts->push_back(entry.receipt);
  }
}

void check_army(const Room& room, const Audit& audit, const Entry& entry) {
  if (!entry.fields.find("normal")) return;
  const auto count = [&](std::string_view key, int absent) {
    const auto field = entry.fields.find(key);
    return field ? field->integer(-kLargestCount, kLargestCount) : absent;
  };
  const model::CunningPlay<model::Plain> play{.advanced = room.roster.mode == Mode::Advanced,
                                              .faction = Faction::Emperor,
                                              .normal = count("normal", 0),
                                              .elite = count("elite", 0),
                                              .keeps_commitments = true};
  Rulings generous = audit.rulings;
  generous.choose(Reading::ShortSardaukarAll);
  const int promoted = std::min(play.normal, model::kTemporarySardaukar);
  if (!model::kCunningPlay(play, generous).allowed || count("count", promoted) != promoted) {
    breach(audit, entry,
           fmt::format("promotes {} of {} normal and {} elite counters in the {} game",
                       count("count", promoted), play.normal, play.elite, id_of(room.roster.mode)));
  } else if (!model::kCunningPlay(play, audit.rulings).allowed) {
    audit.findings.note(NoteKind::Ruling, id_of(Ruling::ShortSardaukar),
                        fmt::format("Emperor Cunning with {} counters needs the ruling {}",
                                    play.normal, id_of(Reading::ShortSardaukarAll)));
  }
}

void check_sardaukar(const Room& room, const Audit& audit, const std::vector<Entry>& entries) {
  const std::string used = text_at(room.game, {"battle", "nexusSardaukarUsed"});
  bool backed = used.empty();
  for (const Entry& entry : entries) {
    check_army(room, audit, entry);
    const bool live = is_live(entry.receipt, room.snapshot, audit.rulings);
    const bool marked = entry.event() == used;
    backed |= marked;
    if (!live && marked) breach(audit, entry, "is marked as used in another battle");
    if (live && !marked) breach(audit, entry, "is missing from its battle's nexusSardaukarUsed");
    if (!live && entry.stage == "pending")
      breach(audit, entry, "is still pending after its battle");
    if (entry.receipt.turn < room.snapshot.turn &&
        text_at(entry.whole, {"casualties", "outcome"}) == "pending")
      breach(audit, entry, "still waits for its casualties");
    for (const Field& option : items_at(entry.whole, {"casualties", "options"})) {
      if (option["elite"].json() != 0) breach(audit, entry, "lets a starred counter be lost");
    }
  }
  if (!backed) {
    audit.findings.violate(Invariant::ReceiptExpiry,
                           "the battle is marked with an Emperor Cunning that has no receipt");
  }
}

void check_permit_receipt(const Audit& audit, const std::vector<Entry>& entries,
                          const Field& permit) {
  const std::string& territory = permit["territory"].text();
  const auto grants = [&](const Entry& entry) {
    return entry.event() == text_at(permit, {"event"}) && entry.stage == "complete" &&
           text_at(entry.fields, {"territory"}) == territory;
  };
  if (std::ranges::any_of(entries, grants)) return;
  const std::string detail =
      fmt::format("the permit for a Terror token in {} has no completed receipt", territory);
  if (entries.empty()) return audit.findings.note(NoteKind::Odd, "permit-history", detail);
  audit.findings.violate(Invariant::ReceiptExpiry, detail);
}

void check_placement(const Audit& audit, Territory territory, int tokens, int permits) {
  if (permits > tokens) {
    audit.findings.violate(
        Invariant::ReceiptExpiry,
        fmt::format("a Moritani Cunning permit for {} outlives its token's stay there",
                    id_of(territory)));
  }
  if (tokens == 0 || kPrintedStrongholds.contains(territory)) return;
  if (permits < tokens) {
    return audit.findings.violate(
        Invariant::ReceiptExpiry,
        fmt::format("a Terror token lies in {} with no Moritani Cunning permit", id_of(territory)));
  }
  const bool mobile = territory == Territory::Hms;
  const auto ground = mobile ? model::TerrorGround::Hms : model::TerrorGround::Elsewhere;
  if (model::kTerrorPlacement({.ground = ground, .cunning = true}, audit.rulings).allowed) return;
  const std::string_view ruling =
      id_of(mobile ? Ruling::TerrorCunningHms : Ruling::TerrorCunningReach);
  audit.findings.note(
      NoteKind::Ruling, ruling,
      fmt::format("a Terror token in {} depends on the ruling {}", id_of(territory), ruling));
}

// A permit counts for its territory, and if its key is a token's id then for that token only.
void check_permits(const Room& room, const Audit& audit, const std::vector<Entry>& entries) {
  Per<Territory, int> tokens;
  std::map<std::string, Territory> by_id;
  for (const Field& token : items_at(room.game, {"moritaniTerror", "tokens"})) {
    const bool placed = folded(token["status"].text()) == "placed";
    const Territory territory =
        placed ? dune_territory(text_at(token, {"location"})) : Territory::None;
    ++tokens[territory];
    by_id[token["id"].text()] = territory;
    audit.findings.looked_at(Invariant::ReceiptExpiry);
  }
  Per<Territory, int> permits;
  for (const auto& [key, permit] : entries_at(room.game, {"nexusMoritaniLocations"})) {
    if (permit.is_null()) continue;
    const Territory territory = dune_territory(permit["territory"].text());
    if (territory == Territory::None || (by_id.contains(key) && by_id.at(key) != territory)) {
      audit.findings.violate(
          Invariant::ReceiptExpiry,
          fmt::format("the Moritani Cunning permit of '{}' is for {}, where that token is not", key,
                      permit["territory"].text()));
      continue;
    }
    ++permits[territory];
    check_permit_receipt(audit, entries, permit);
  }
  for (const Territory territory : Territories::all())
    check_placement(audit, territory, tokens[territory], permits[territory]);
  for (const Entry& entry : entries) {
    if (entry.stage == "pending" && entry.receipt.turn != room.snapshot.turn)
      breach(audit, entry, "is still pending after its turn");
  }
}

}  // namespace

void audit_cunning(Room& room, const Audit& audit) {
  room.snapshot.receipts.emplace();
  for (const Register& book : {kSuboids, kSardaukar, kMoritani}) {
    const std::vector<Entry> entries = entries_of(room, book);
    check_marker(room, audit, book, entries);
    for (const Entry& entry : entries) {
      audit.findings.looked_at(Invariant::ReceiptExpiry);
      check_origin(room, audit, book, entry);
      check_spent(room, audit, entry);
    }
    if (book.faction == Faction::Moritani) {
      check_permits(room, audit, entries);
      continue;
    }
    check_battle_history(room, audit, book, entries);
    if (book.faction == Faction::Emperor) check_sardaukar(room, audit, entries);
  }
}

}  // namespace truthsayer::bridge

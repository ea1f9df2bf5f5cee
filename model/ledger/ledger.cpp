#include "model/ledger/ledger.hpp"

#include "model/ledger/nexus_custody.hpp"
#include "model/ledger/transfers.hpp"
#include "model/ledger/zones.hpp"

namespace truthsayer::model {
namespace {

std::size_t position_of(const List<TerrorToken, 6>& tokens, Terror face) {
  return tokens.find_if([&](const TerrorToken& token) { return token.face == face; });
}

}  // namespace

// Every transfer comes through here.
void Ledger::record(Objection raised) {
  stirred_ = true;
  if (!objection_) objection_ = raised;
}

bool Ledger::guarded(bool allowed, const Clause& clause, const char* reason) {
  record(allowed ? Objection{} : Objection{clause, reason});
  return allowed;
}

bool Ledger::transfer_piece(bool& at_source, bool& at_destination) {
  const auto result = kPieceTransfer(
      {.source = one_if(at_source), .destination = one_if(at_destination), .moved = 1},
      table_.setup.rulings);
  at_source = result.source_after == 1;
  at_destination = result.destination_after == 1;
  return guarded(result.allowed, kPieceTransfer.clause(0),
                 "a piece is moved from a zone where it is not");
}

template <Id E>
bool Ledger::transfer_piece(E piece, Set<E>& from, Set<E>& to) {
  bool at_source = piece != E::None && from.contains(piece);
  bool at_destination = &from != &to && to.contains(piece);
  if (!transfer_piece(at_source, at_destination)) return false;
  from.assign(piece, at_source);
  to.assign(piece, at_destination);
  return true;
}

void Ledger::lay_out(const Pieces& opening) {
  if (static_cast<const Pieces&>(table_) != Pieces{})
    fail_internally("the pieces are laid out twice");
  static_cast<Pieces&>(table_) = opening;
}

void Ledger::move_forces(Faction owner, Place from, Place to, Forces forces) {
  if (forces.empty()) return;
  if (from == Place::None || to == Place::None)
    fail_internally("forces are moved from or to nowhere");
  Player& player = table_[owner];
  const bool allys_world =
      player.ally != Faction::None && card_of(world_at(to)).native == player.ally;
  const auto transfer = [&](int source, int destination, int moved) {
    return kForceTransfer({.source = source,
                           .destination = destination,
                           .moved = moved,
                           .onto_allys_world = allys_world},
                          table_.setup.rulings);
  };
  const auto normal = transfer(player.forces[from].normal, player.forces[to].normal, forces.normal);
  const auto elite = transfer(player.forces[from].elite, player.forces[to].elite, forces.elite);
  const char* reason = "forces are moved that are not there, or onto the ally's world";
  if (!guarded(normal.allowed && elite.allowed, kForceTransfer.clause(0), reason) || from == to)
    return;
  player.forces[from] = {normal.source_after, elite.source_after};
  player.forces[to] = {normal.destination_after, elite.destination_after};
}

void Ledger::pay(Zone<Purse> from, Zone<Purse> to, int spice) {
  if (spice == 0) return;
  int bank = 0;
  const auto purse = [&](Zone<Purse> zone) -> int& {
    if (zone.kind != Purse::Bank && !table_.seats(zone.seat))
      fail_internally("spice is paid by or to an absent seat");
    return nth_zone(zone.kind, {&bank, &table_[zone.seat].spice, &table_[zone.seat].bribes});
  };
  int& source = purse(from);
  int& destination = purse(to);
  const auto result = kSpiceTransfer({.source = source,
                                      .destination = destination,
                                      .moved = spice,
                                      .from_bank = from.kind == Purse::Bank},
                                     table_.setup.rulings);
  if (!guarded(result.allowed, kSpiceTransfer.clause(0),
               "a seat pays spice that it does not have") ||
      &source == &destination)
    return;
  source = result.source_after;
  destination = result.destination_after;
  spice_issued_ -= bank;
}

void Ledger::move_card(Card card, Zone<CardAt> from, Zone<CardAt> to) {
  bool at_source = false;
  bool at_destination = false;
  with_zone(table_, from,
            [&](const auto& zone) { at_source = card != Card::None && zone.contains(card); });
  with_zone(table_, to,
            [&](const auto& zone) { at_destination = from != to && zone.contains(card); });
  if (!transfer_piece(at_source, at_destination)) return;
  with_zone(table_, from, [&]<class Z>(Z& zone) {
    if constexpr (std::same_as<Z, Cards>) {
      zone.assign(card, at_source);
    } else {
      zone.take(zone.find(card));
    }
  });
  with_zone(table_, to, [&]<class Z>(Z& zone) {
    if constexpr (std::same_as<Z, Cards>) {
      zone.assign(card, at_destination);
    } else {
      zone.insert(to.kind == CardAt::Top ? 0 : zone.size(), card);
    }
  });
}

void Ledger::move_spice_card(SpiceCard card, SpiceCardAt from, SpiceCardAt to) {
  transfer_piece(card, zone_in(table_, from), zone_in(table_, to));
}

void Ledger::move_traitor(Leader traitor, Zone<TraitorAt> from, Zone<TraitorAt> to) {
  transfer_piece(traitor, zone_in(table_, from), zone_in(table_, to));
}

void Ledger::move_leader(Leader leader, Zone<LeaderAt> from, Zone<LeaderAt> to) {
  transfer_piece(leader, zone_in(table_, from), zone_in(table_, to));
}

void Ledger::move_tech(Tech token, Faction from, Faction to) {
  transfer_piece(token, from == Faction::None ? table_.undealt_techs : table_[from].techs,
                 table_[to].techs);
}

void Ledger::move_terror(Terror face, TerrorAt from, TerrorAt to, Territory territory) {
  TerrorZones& zones = table_.terror;
  const auto tokens = [&](TerrorAt at) -> auto& {
    return at == TerrorAt::Board ? zones.board : zones.supply;
  };
  const auto holds = [&](TerrorAt at) {
    const Terrors* faces = plain_zone_in(table_, at);
    return faces != nullptr ? faces->contains(face)
                            : position_of(tokens(at), face) < tokens(at).size();
  };
  bool at_source = holds(from);
  bool at_destination = from != to && holds(to);
  if (!transfer_piece(at_source, at_destination)) return;

  int label = 0;
  if (Terrors* faces = plain_zone_in(table_, from)) {
    faces->assign(face, at_source);
  } else {
    label = tokens(from).take(position_of(tokens(from), face)).label;
  }
  if (Terrors* faces = plain_zone_in(table_, to)) {
    faces->assign(face, at_destination);
    return;
  }
  if (label == 0) label = ++zones.last_label;
  const std::size_t before =
      tokens(to).find_if([&](const TerrorToken& token) { return token.label > label; });
  tokens(to).insert(before, {face, territory, label});
}

void Ledger::move_ambassador(Faction token, AmbassadorAt from, AmbassadorAt to,
                             Territory territory) {
  Territory& placed = table_.ambassadors.board[token];
  Factions board = placed == Territory::None ? Factions{} : Factions{token};
  const auto zone = [&](AmbassadorAt at) -> Factions& {
    return at == AmbassadorAt::Board ? board : *plain_zone_in(table_, at);
  };
  if (transfer_piece(token, zone(from), zone(to)))
    placed = board.empty() ? Territory::None : territory;
}

void Ledger::move_no_field(NoField token, NoFieldAt from, NoFieldAt to, Place place) {
  if (!transfer_piece(token, zone_in(table_, from), zone_in(table_, to))) return;
  if (to == NoFieldAt::Placed) table_.no_fields.place = place;
  if (table_.no_fields.placed.empty()) table_.no_fields.place = Place::None;
}

void Ledger::draw_nexus(Faction seat, Faction card) {
  record(model::draw_nexus(table_, table_.setup.rulings, seat, card));
}

void Ledger::discard_nexus(Faction seat) {
  record(model::discard_nexus(table_, table_.setup.rulings, seat));
}

void Ledger::form_alliance(Faction one, Faction other) {
  record(model::form_alliance(table_, table_.setup.rulings, one, other));
}

void Ledger::leave_alliance(Faction seat) {
  model::leave_alliance(table_, seat);
  record({});
}

}  // namespace truthsayer::model

#include "bridge/audit/hidden.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "bridge/audit/glimpses.hpp"
#include "model/turn/secrets_rules.hpp"

namespace truthsayer::bridge {
namespace {

using Facts = model::Knowing<model::Plain>;

std::span<const Json> items_of(const Json& list) {
  if (!list.is_array()) return {};
  return list.get_ref<const Json::array_t&>();
}

std::string_view id_in(const Json& piece) {
  return text_of(piece.is_object() ? member(piece, "id") : piece);
}

Hiding of_seat(Secret secret, std::string_view what, Faction owner) {
  return {secret, fmt::format("the {} of {}", what, id_of(owner)), owner};
}

class Survey {
 public:
  Survey(Faction viewer, const Room& room, const Rulings& rulings)
      : viewer_(viewer),
        room_(room),
        rulings_(rulings),
        game_(room.game.json()),
        battle_(member(game_, "battle")) {
    hidden_.in_the_open = glimpses_of(viewer, room);
  }

  Hidden take() && {
    // First all that lays a card or a leader open.
    survey_battle();
    survey_lot();
    for (const Json& player : items_of(member(game_, "players"))) survey_player(player);
    survey_piles();
    survey_spice_deck();
    survey_storm();
    survey_nexus();
    survey_terror();
    drop_open_names();
    return std::move(hidden_);
  }

 private:
  Faction seat_at(const Json& id) const { return room_.faction_at(std::string(text_of(id))); }

  Faction opponent_of(Faction seat) const {
    const Faction attacker = seat_at(member(battle_, "attacker"));
    const Faction defender = seat_at(member(battle_, "defender"));
    if (seat == attacker) return defender;
    return seat == defender ? attacker : Faction::None;
  }

  bool may_know(Secret secret, Faction owner = Faction::None, Facts facts = {}) const {
    const Faction ally = room_.snapshot.ally_of(viewer_);
    const Faction opponent = owner == Faction::None ? Faction::None : opponent_of(owner);
    facts.secret = secret;
    facts.faction = viewer_;
    facts.phase = room_.snapshot.phase;
    facts.own = owner == viewer_;
    facts.opposes = opponent == viewer_;
    facts.allys = owner != Faction::None && owner == ally && !facts.opposes;
    facts.ally_opposes = opponent != Faction::None && opponent == ally && !facts.own;
    facts.revealed = member(battle_, "revealed") == true;
    return model::kKnowing(facts, rulings_).may_know;
  }

  void lay_open(const Json& value) { add_texts(value, hidden_.in_the_open); }

  void hide_value(const Hiding& hiding, const Json& value, const Words& names) {
    if (!value.is_number() && !value.is_string()) return;
    hidden_.kinds.insert(hiding.secret);
    hidden_.values.push_back({hiding, one_line(value), names});
    if (hiding.owner != Faction::None && hiding.owner == opponent_of(viewer_))
      hidden_.values.push_back({hiding, one_line(value), names, true});
  }

  void hide_record(const Hiding& hiding, const Json& record, const Words& names = {}) {
    hidden_.kinds.insert(hiding.secret);
    hidden_.records.push_back({hiding, &record, names});
  }

  void hide_cards(const Hiding& hiding, std::span<const Json> cards) {
    const bool known = may_know(hiding.secret, hiding.owner);
    for (const Json& card : cards) {
      if (known || hidden_.in_the_open.contains(id_in(card))) {
        lay_open(card);
        continue;
      }
      hidden_.kinds.insert(hiding.secret);
      hidden_.cards.emplace(id_in(card), hiding);
      if (member(card, "name").is_string())
        hidden_.card_names.emplace(text_of(member(card, "name")), hiding);
    }
  }

  // A card's kind tells what matters of it, without its id.
  void hide_kind(Hiding hiding, const Json& card, const Words& names) {
    hiding.what = "the kind of " + hiding.what;
    if (hidden_.cards.contains(id_in(card))) hide_value(hiding, member(card, "kind"), names);
  }

  void hide_leaders(const Hiding& hiding, const Names& ids) {
    if (ids.empty()) return;
    hidden_.kinds.insert(hiding.secret);
    hidden_.leaders.push_back({hiding, ids});
  }

  void survey_battle() {
    const Json& prescience = member(battle_, "prescience");
    const Faction questioned = opponent_of(seat_at(member(prescience, "player")));
    const bool answered = prescience.contains("value") && may_know(Secret::Disclosure, questioned);
    if (answered) lay_open(member(prescience, "value"));
    const Faction exposed = seat_at(member(member(battle_, "fullPlan"), "target"));
    for (const auto& [seat, owner] : room_.seats) {
      const Json& plan = member(member(battle_, "plans"), seat);
      if (!plan.is_object()) continue;
      if (may_know(Secret::Plan, owner, {.exposed = owner == exposed})) {
        lay_open(plan);
        continue;
      }
      const Hiding hiding = of_seat(Secret::Plan, "sealed plan", owner);
      for (const char* slot : {"leader", "weapon", "defense"}) {
        const std::string_view id = text_of(member(plan, slot));
        if (id.empty() || hidden_.in_the_open.contains(id)) continue;
        if (find_in_hand(seat, id) == nullptr) {
          hide_leaders(hiding, {id});
        } else {
          hidden_.cards.emplace(id, hiding);
          hide_kind(of_seat(Secret::Plan, slot, owner), *find_in_hand(seat, id), {slot});
        }
      }
      for (const char* number : {"dial", "support"}) {
        if (!answered || owner != questioned || text_of(member(prescience, "field")) != number)
          hide_value(of_seat(Secret::Plan, fmt::format("plan's {}", number), owner),
                     member(plan, number), {number});
      }
    }
  }

  const Json* find_in_hand(std::string_view seat, std::string_view id) const {
    for (const Json& player : items_of(member(game_, "players"))) {
      for (const Json& card : items_of(member(player, "hand"))) {
        if (id_in(player) == seat && id_in(card) == id) return &card;
      }
    }
    return nullptr;
  }

  void survey_lot() {
    const Json& lot = member(game_, "richeseAuction");
    if (!lot.is_object()) return;
    const bool from_cache = text_of(member(lot, "source")) == "cache";
    const bool peeks = viewer_ == Faction::Atreides && member(game_, "richesePeekKnown") == true;
    if (peeks ||
        may_know(Secret::Lot, Faction::None,
                 {.lot_source = from_cache ? Power::RicheseCache : Power::RicheseBlackMarket}))
      lay_open(member(lot, "cardId"));
    for (const auto& [seat, owner] : room_.seats) {
      if (member(lot, "outcome").is_null() && !may_know(Secret::Dial, owner))
        hide_value(of_seat(Secret::Dial, "sealed bid", owner), member(member(lot, "sealed"), seat),
                   {"bid", "sealed"});
    }
  }

  void survey_player(const Json& player) {
    const Faction owner = seat_at(member(player, "id"));
    const auto hide_unless_known = [&](Secret secret, const char* what, const Json& value,
                                       const Words& names) {
      if (!may_know(secret, owner)) hide_value(of_seat(secret, what, owner), value, names);
    };
    const std::span<const Json> hand = items_of(member(player, "hand"));
    hide_cards(of_seat(Secret::Hand, "hand", owner), hand);
    hide_unless_known(Secret::HandSize, "hand size", hand.size(),
                      {"handcount", "handsize", "cardcount"});
    hide_unless_known(Secret::Spice, "spice", member(player, "spice"), {"spice"});
    hide_unless_known(Secret::Pledge, "pledge",
                      member(member(member(game_, "aid"), id_in(player)), "amount"),
                      {"pledge", "aid"});
    survey_leaders(player, owner);

    if (const Json& prediction = member(player, "prediction");
        prediction.is_object() && !may_know(Secret::Prediction)) {
      hide_record({Secret::Prediction, "the prediction"}, prediction);
      for (const char* part : {"faction", "turn"})
        hide_value({Secret::Prediction, fmt::format("the predicted {}", part)},
                   member(prediction, part), {"predict"});
    }
    const Json& no_field = member(player, "noField");
    const Json& placed = member(member(no_field, "deployed"), "tokenId");
    for (const Json& token : items_of(member(no_field, "tokens"))) {
      if (member(token, "id") != placed || may_know(Secret::NoFieldTokens)) continue;
      hide_record({Secret::NoFieldTokens, "the placed No-Field"}, token);
      hide_value({Secret::NoFieldTokens, "the value of the placed No-Field"},
                 member(token, "value"), {"deployed", "nofieldvalue", "tokenvalue"});
    }
  }

  void survey_leaders(const Json& player, Faction owner) {
    Names& roster = hidden_.rosters.emplace_back();
    for (const Json& leader : items_of(member(player, "leaders"))) {
      const std::string_view id = id_in(leader);
      roster.insert(id);
      hidden_.leader_ids[id] = id;
      if (member(leader, "name").is_string())
        hidden_.leader_ids[text_of(member(leader, "name"))] = id;
      // Such a leader has a reason of its own to be singled out.
      const bool apart = member(leader, "dead") == true || leader.contains("usedAt") ||
                         leader.contains("capturedBy") || leader.contains("gholaBy");
      if (apart) hidden_.in_the_open.insert(id);
    }
    if (owner == viewer_) hidden_.own_leaders = roster;

    Names shown;
    Names held;
    add_texts(member(player, "revealedTraitors"), shown);
    add_texts(member(player, "traitors"), held);
    add_texts(member(player, "traitorChoices"), held);
    for (const Json& dancer : items_of(member(player, "faceDancers")))
      add_texts(member(dancer, "leader"), member(dancer, "revealed") == true ? shown : held);
    if (may_know(Secret::Traitors, owner)) shown.merge(held);
    for (const std::string_view id : shown) held.erase(id);
    hidden_.in_the_open.merge(shown);
    hide_leaders(of_seat(Secret::Traitors, "traitors", owner), held);
  }

  void survey_piles() {
    const auto pile = [&](const char* name) { return items_of(member(game_, name)); };
    hide_cards({Secret::Decks, "the deck"}, pile("deck"));
    if (!pile("deck").empty())
      hide_kind({Secret::Decks, "the deck's top card"}, pile("deck").front(),
                {"nextcard", "topcard", "decktop"});
    hide_cards({Secret::Cache, "the cache"}, pile("richeseCache"));
    hide_cards({Secret::Inspected, "the Ixians' choice"}, pile("ixSetupCards"));
    hide_cards({Secret::Inspected, "the Ixians' choice"},
               items_of(member(member(game_, "ixAuction"), "cards")));
    const std::span<const Json> row = items_of(member(member(game_, "auction"), "cards"));
    const std::span<const Json> unsold =
        row.last(std::min(row.size(), room_.snapshot.zone("treachery", "auction").size()));
    hide_cards({Secret::Decks, "the row"}, unsold);
    if (!unsold.empty()) hide_kind({Secret::Lot, "the card on offer"}, unsold.front(), {"auction"});
    Names reserve;
    add_texts(member(game_, "traitorReserve"), reserve);
    if (!may_know(Secret::Decks)) hide_leaders({Secret::Decks, "the Traitor deck"}, reserve);
  }

  void survey_spice_deck() {
    std::span<const Json> deck = items_of(member(game_, "spiceDeck"));
    if (deck.empty() || may_know(Secret::Decks)) return;
    std::vector<const Json*> seen;
    for (const Json& discards : items_of(member(game_, "spiceDiscard"))) {
      for (const Json& card : items_of(discards)) seen.push_back(&card);
    }
    if (viewer_ == Faction::Atreides && member(game_, "spicePeekKnown") == true) {
      seen.push_back(&deck.front());
    } else {
      const Hiding hiding{Secret::Decks, "the next Spice card"};
      const Words names{"peek", "nextspice", "nextblow", "spicedeck"};
      hide_value(hiding, member(deck.front(), "territory"), names);
      hide_record(hiding, deck.front(), names);
    }
    for (const Json& card : deck) {
      if (std::ranges::none_of(seen, [&](const Json* known) { return *known == card; }))
        hide_record({Secret::Decks, "a card of the Spice deck"}, card);
    }
  }

  void survey_storm() {
    const bool rolled = !member(game_, "stormPending").is_null();
    for (const auto& [seat, owner] : room_.seats) {
      if (!rolled && !may_know(Secret::Dial, owner) && member(game_, "stormDials").size() < 2)
        hide_value(of_seat(Secret::Dial, "storm dial", owner),
                   member(member(game_, "stormDials"), seat), {"dial", "storm"});
    }
    const bool foreseen = viewer_ == Faction::Fremen && member(game_, "stormCardKnown") == true;
    if (!rolled && !foreseen && !may_know(Secret::StormCard))
      hide_value({Secret::StormCard, "the Storm card"}, member(game_, "stormCard"),
                 {"stormcard", "forecast", "nextstorm"});
  }

  void survey_nexus() {
    const Json& cards = member(member(game_, "nexusCards"), "cards");
    if (!cards.is_object()) return;
    for (const auto& [seat, owner] : room_.seats) {
      const Json& card = member(member(cards, "hands"), seat);
      if (!card.is_string() || may_know(Secret::NexusCard, owner)) continue;
      const Hiding hiding = of_seat(Secret::NexusCard, "Nexus card", owner);
      hidden_.nexus_cards[text_of(card)] = hiding;
      hide_value(hiding, card, {"nexus"});
    }
    if (may_know(Secret::Decks)) return;
    const Hiding hiding{Secret::Decks, "the Nexus deck"};
    const Json& deck = member(cards, "deck");
    for (const Json& card : items_of(deck)) hidden_.nexus_cards[text_of(card)] = hiding;
    if (items_of(deck).size() > 2) hide_record(hiding, deck);
    if (!items_of(deck).empty())
      hide_value({Secret::Decks, "the top Nexus card"}, deck.front(), {"nextnexus"});
    add_texts(member(cards, "discard"), hidden_.nexus_discards);
  }

  void survey_terror() {
    if (may_know(Secret::TerrorFaces)) return;
    for (const Json& token : items_of(member(member(game_, "moritaniTerror"), "tokens"))) {
      const std::string_view status = text_of(member(token, "status"));
      if (status != "available" && status != "placed") continue;
      hidden_.kinds.insert(Secret::TerrorFaces);
      hidden_.terror_faces.insert(text_of(member(token, "kind")));
    }
  }

  // A name is no secret if another copy is open, a player has taken it, or the log has it.
  void drop_open_names() {
    Names taken;
    for (const Json& player : items_of(member(game_, "players")))
      add_texts(member(player, "name"), taken);
    for (const Json& entry : items_of(member(game_, "log")))
      add_texts(member(entry, "automatic"), taken);
    std::erase_if(hidden_.card_names, [&](const auto& name) {
      return taken.contains(name.first) || hidden_.in_the_open.contains(name.first);
    });
    for (const auto& seat : room_.seats) taken.insert(seat.first);
    for (const std::string_view name : taken) hidden_.leader_ids.erase(name);
  }

  Faction viewer_;
  const Room& room_;
  const Rulings& rulings_;
  const Json& game_;
  const Json& battle_;
  Hidden hidden_;
};

}  // namespace

Hidden hidden_from(Faction viewer, const Room& room, const Rulings& rulings) {
  return Survey(viewer, room, rulings).take();
}

}  // namespace truthsayer::bridge

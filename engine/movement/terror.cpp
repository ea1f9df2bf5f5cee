// Moritani's Terror tokens between entries: labels, placing, Grumman and permits.
#include "engine/movement/terror.hpp"

#include "engine/homeworlds/population.hpp"
#include "engine/movement/verbs.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr Faction kMoritani = Faction::Moritani;
constexpr int kGrummanSpice = 4;

using Tokens = List<TerrorToken, 6>;

// ---- Custody

// The position of the token or permit with this label, or the list's size.
std::size_t find_label(const auto& list, int label) {
  return list.find_if([&](const auto& item) { return item.label == label; });
}

bool has_label(const Tokens& tokens, int label) {
  return find_label(tokens, label) < tokens.size();
}

Terrors faces_of(const Tokens& tokens) {
  Terrors faces;
  for (const TerrorToken& token : tokens) faces.insert(token.face);
  return faces;
}

Territories terrorised(const Table& table) {
  Territories territories;
  for (const TerrorToken& token : table.terror.board) territories.insert(token.territory);
  return territories;
}

// From the supply or from elsewhere on the board. A token keeps its label.
void put_terror(Game& game, int label, Territory territory) {
  TerrorZones& zones = game.table.terror;
  const Terror face = has_label(zones.supply, label)
                          ? zones.supply.take(find_label(zones.supply, label)).face
                          : lift_terror(game, label);
  const std::size_t position =
      zones.board.find_if([&](const TerrorToken& token) { return token.label > label; });
  zones.board.insert(position, {face, territory, label});
  if (!kPrintedStrongholds.contains(territory)) game.movement.permits.push_back({label, territory});
}

void unlabelled_tokens(const Game& game, const Window& /*window*/, Offer& offer) {
  offer.terrors = game.table.terror.unlabelled;
}

void label_terror(Game& game, const Window& /*window*/, const Action& action) {
  TerrorZones& zones = game.table.terror;
  zones.unlabelled.erase(action.terror);
  zones.supply.push_back({.face = action.terror, .label = ++zones.last_label});
}

const SiteEntry kLabel{Site::LabelTerror, {.outcomes = unlabelled_tokens, .run = label_terror}};

// ---- Placing in Mentat Pause

Territories cunning_territories(const Table& table) {
  const bool hms =
      table.reads(Reading::TerrorCunningHmsAllowed) && table.hms_pointer != Place::None;
  const Territories printed = table.reads(Reading::TerrorCunningReachStrongholds)
                                  ? kPrintedStrongholds
                                  : Territories::all().without(Territory::Hms);
  return hms ? printed.with(Territory::Hms) : printed;
}

Refusal refuse_cunning_placement(const Table& table, const Action& action) {
  if (const Refusal why = refuse_panel(table, action, Power::MoritaniCunning)) return why;
  if (!cunning_territories(table).contains(action.territory)) {
    return "Moritani Cunning cannot put a token there";
  }
  if (faces_of(table.terror.supply).contains(action.terror)) return kAllowed;
  if (!table.reads(Reading::TerrorCunningRelocationYes)) {
    return "Moritani Cunning places a token from the supply";
  }
  return terrors_in(table, action.territory).contains(action.terror) ? "that token is there already"
                                                                     : kAllowed;
}

Refusal refuse_placement(const Game& game, const Window& /*window*/, const Action& action) {
  const Table& table = game.table;
  if (label_of(table, action.terror) == 0)
    return "that token is neither in supply nor on the board";
  if (action.power != Power::None) return refuse_cunning_placement(table, action);
  return (kPrintedStrongholds - terrorised(table)).contains(action.territory)
             ? kAllowed
             : "a Terror token goes to a printed stronghold that has none";
}

void push_if_any(const Offer& offer, Offers& offers) {
  if (!offer.terrors.empty() && !offer.territories.empty()) offers.push_back(offer);
}

void offer_placement(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  const Table& table = game.table;
  offer.terrors = faces_of(table.terror.supply) | faces_of(table.terror.board);
  offer.territories = kPrintedStrongholds - terrorised(table);
  push_if_any(offer, offers);

  if (!may_play(table, kMoritani, Power::MoritaniCunning)) return;
  offer.fixed.power = Power::MoritaniCunning;
  if (!table.reads(Reading::TerrorCunningRelocationYes)) {
    offer.terrors = faces_of(table.terror.supply);
  }
  offer.territories = cunning_territories(table);
  push_if_any(offer, offers);
}

Power placing_power(const Action& action) {
  return action.power == Power::None ? Power::MoritaniPlace : action.power;
}

void declare_placement(Game& game, const Window& /*window*/, const Action& action) {
  game.movement.placing = label_of(game.table, action.terror);
  if (action.power == Power::None) {
    attempt(game, kMoritani, Power::MoritaniPlace);
  } else {
    play_panel(game, kMoritani, action.power);
  }
}

void resolve_placement(Game& game, const Window& /*window*/, const Action& action) {
  if (!cancelled(game, placing_power(action))) {
    put_terror(game, game.movement.placing, action.territory);
  }
  game.movement.placing = 0;
}

const VerbEntry kPlace{Verb::PlaceTerror,
                       {.refuse = refuse_placement,
                        .offer = offer_placement,
                        .apply = declare_placement,
                        .resolve = resolve_placement}};

// ---- High Grumman

const Routine kGrumman{"collection.grumman", [](Game& game, const Window&) {
                         if (!high_effect_applies(game.table, World::Grumman)) return;
                         game.agenda.open({.site = Site::Grumman, .subject = kMoritani});
                       }};

Territories stackable(const Table& table) { return kPrintedStrongholds & terrorised(table); }

bool cunning_serves_grumman(const Table& table) {
  return table.reads(Reading::TerrorCunningGrummanAlways) ||
         (table.reads(Reading::TerrorCunningGrummanIfOrdinary) && !stackable(table).empty());
}

Refusal refuse_addition(const Game& game, const Window& /*window*/, const Action& action) {
  const Table& table = game.table;
  if (!faces_of(table.terror.supply).contains(action.terror)) {
    return "that token is not in your supply";
  }
  if (action.power == Power::None) {
    return stackable(table).contains(action.territory)
               ? kAllowed
               : "Grumman adds a token to a stronghold that has one";
  }
  if (!cunning_serves_grumman(table)) return "Moritani Cunning cannot redirect this addition";
  return refuse_cunning_placement(table, action);
}

void offer_addition(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  const Table& table = game.table;
  offer.terrors = faces_of(table.terror.supply);
  offer.territories = stackable(table);
  push_if_any(offer, offers);

  if (!may_play(table, kMoritani, Power::MoritaniCunning) || !cunning_serves_grumman(table)) return;
  offer.fixed.power = Power::MoritaniCunning;
  offer.territories = cunning_territories(table);
  push_if_any(offer, offers);
}

// A Homeworld's effect opens no Karama window, even with the Cunning.
void add_terror(Game& game, const Window& /*window*/, const Action& action) {
  if (action.power != Power::None) spend_panel(game, kMoritani, action.power);
  put_terror(game, label_of(game.table, action.terror), action.territory);
  game.table[kMoritani].spice += kGrummanSpice;
}

Refusal refuse_removal(const Game& game, const Window& /*window*/, const Action& action) {
  return faces_of(game.table.terror.board).contains(action.terror)
             ? kAllowed
             : "that token is not on the board";
}

void offer_removal(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.terrors = faces_of(game.table.terror.board);
  if (!offer.terrors.empty()) offers.push_back(offer);
}

void remove_terror(Game& game, const Window& /*window*/, const Action& action) {
  lift_terror(game, label_of(game.table, action.terror));
  if (game.table.reads(Reading::GrummanRemovalOutOfGame)) {
    game.table.terror.removed.insert(action.terror);
  } else {
    return_to_supply(game, action.terror);
  }
  game.table[kMoritani].spice += kGrummanSpice;
}

const VerbEntry kAdd{Verb::AddTerror,
                     {.refuse = refuse_addition, .offer = offer_addition, .apply = add_terror}};
const VerbEntry kRemove{Verb::RemoveTerror,
                        {.refuse = refuse_removal, .offer = offer_removal, .apply = remove_terror}};

// ---- Moritani Betrayal, which names its token by the public label and location

Refusal refuse_return(const Game& game, const Window& window, const Action& action) {
  if (!at_rest(window)) return kNotAtRest;
  if (const Refusal why = refuse_panel(game.table, action, Power::MoritaniBetrayal)) return why;
  if (game.table.reads(Reading::TerrorBetrayalPickRandom)) {
    return action.amount == 0 && terrorised(game.table).contains(action.territory)
               ? kAllowed
               : "name only a territory with a token: chance picks from the stack";
  }
  const Tokens& board = game.table.terror.board;
  const std::size_t at = find_label(board, action.amount);
  return at < board.size() && board[at].territory == action.territory
             ? kAllowed
             : "no token in that territory has that label";
}

void offer_return(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!may_play(game.table, offer.fixed.seat, Power::MoritaniBetrayal) || !at_rest(window)) {
    return;
  }
  offer.fixed.power = Power::MoritaniBetrayal;
  if (game.table.reads(Reading::TerrorBetrayalPickRandom)) {
    offer.territories = terrorised(game.table);
    if (!offer.territories.empty()) offers.push_back(offer);
    return;
  }
  for (const TerrorToken& token : game.table.terror.board) {
    offer.fixed.amount = token.label;
    offer.fixed.territory = token.territory;
    offers.push_back(offer);
  }
}

void return_terror(Game& game, const Window& /*window*/, const Action& action) {
  play_panel(game, action.seat, Power::MoritaniBetrayal);
  if (action.amount > 0) return return_to_supply(game, lift_terror(game, action.amount));
  game.agenda.open({.site = Site::PickTerror,
                    .subject = kMoritani,
                    .power = action.power,
                    .territory = action.territory});
}

void stacked_tokens(const Game& game, const Window& window, Offer& offer) {
  offer.terrors = terrors_in(game.table, window.territory);
}

void return_picked(Game& game, const Window& /*window*/, const Action& action) {
  return_to_supply(game, lift_terror(game, label_of(game.table, action.terror)));
}

const SiteEntry kPick{Site::PickTerror, {.outcomes = stacked_tokens, .run = return_picked}};

const VerbEntry kReturn{Verb::ReturnTerror,
                        {.refuse = refuse_return, .offer = offer_return, .apply = return_terror}};

// ---- Saves

Refusal check_saved_permits(const Game& game) {
  const Table& table = game.table;
  std::size_t needed = 0;
  for (const TerrorToken& token : table.terror.board) {
    if (kPrintedStrongholds.contains(token.territory)) continue;
    ++needed;
    if (!table.uses(Module::Nexus) || !cunning_territories(table).contains(token.territory) ||
        !game.movement.permits.contains({token.label, token.territory})) {
      return "a Terror token lies outside the strongholds with no permit";
    }
  }
  return needed == game.movement.permits.size() ? kAllowed
                                                : "a permit has outlived its Terror token";
}

bool is_declared(const Game& game, Verb verb) {
  return game.declared.find_if([&](const Step& step) { return step.action.verb == verb; }) <
         game.declared.size();
}

}  // namespace

Terrors terrors_in(const Table& table, Territory territory) {
  Terrors faces;
  for (const TerrorToken& token : table.terror.board) {
    if (token.territory == territory) faces.insert(token.face);
  }
  return faces;
}

int label_of(const Table& table, Terror face) {
  for (const Tokens* zone : {&table.terror.supply, &table.terror.board}) {
    for (const TerrorToken& token : *zone) {
      if (token.face == face) return token.label;
    }
  }
  return 0;
}

Terror lift_terror(Game& game, int label) {
  auto& permits = game.movement.permits;
  if (const std::size_t permit = find_label(permits, label); permit < permits.size()) {
    permits.take(permit);
  }
  Tokens& board = game.table.terror.board;
  return board.take(find_label(board, label)).face;
}

void return_to_supply(Game& game, Terror face) {
  TerrorZones& zones = game.table.terror;
  zones.unlabelled |= faces_of(zones.supply).with(face);
  zones.supply.clear();
  schedule_terror_labels(game);
}

void schedule_terror_labels(Game& game) {
  for (int left = game.table.terror.unlabelled.size(); left > 0; --left) {
    game.agenda.open({.site = Site::LabelTerror});
  }
}

void schedule_grumman(Game& game) {
  if (in_play(game.table, World::Grumman)) game.agenda.then(kGrumman);
}

void schedule_terror_placement(Game& game) {
  if (game.table.seats(kMoritani))
    game.agenda.open({.site = Site::PlaceTerror, .subject = kMoritani});
}

Refusal check_saved_terror(const Game& game) {
  const TerrorZones& zones = game.table.terror;
  const MovementMemory& memory = game.movement;
  const bool bound =
      has_label(zones.supply, memory.placing) || has_label(zones.board, memory.placing);
  if (is_declared(game, Verb::PlaceTerror) ? !bound : memory.placing != 0) {
    return "a Terror placement is not bound to its token";
  }
  if (is_declared(game, Verb::EnemyOfMyEnemy) &&
      (memory.entries.empty() || !has_label(zones.board, memory.entries.back().terror))) {
    return "an offer of alliance is not bound to its Terror token";
  }
  if (memory.extortion_paid && zones.extorting.empty()) {
    return "Extortion is paid off without its token";
  }
  return check_saved_permits(game);
}

}  // namespace truthsayer::engine

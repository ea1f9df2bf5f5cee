// Checks the lasting effects of Nexus panels in a loaded game against the record of their plays.
#include "engine/turn/validation.hpp"

#include "engine/core/play.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"

namespace truthsayer::engine {
namespace {

// A panel that leaves a receipt when it is played in this phase.
struct LastingPanel {
  Power panel;
  Phase phase;
  Lifetime lifetime;
  Reading only_under = Reading::None;
};

constexpr std::array<LastingPanel, 6> kLastingPanels{{
    {Power::FremenBetrayal, Phase::SpiceBlow, Lifetime::Phase},
    {Power::FremenSecretAlly, Phase::SpiceBlow, Lifetime::Phase,
     Reading::FremenAllyWormsWholePhase},
    {Power::FremenSecretAlly, Phase::Revival, Lifetime::Phase},
    {Power::IxiansCunning, Phase::Battle, Lifetime::Turn},
    {Power::EmperorCunning, Phase::Battle, Lifetime::Battle},
    {Power::EmperorBetrayal, Phase::Battle, Lifetime::Battle},
}};

bool could_have_played(const Table& table, Faction seat, const PanelPlay& play) {
  const bool past = play.turn == table.turn ? play.phase <= table.phase
                                            : play.turn >= 1 && play.turn < table.turn;
  return past && play.phase != Phase::None && table.uses(Module::Nexus) && table.seats(seat) &&
         is_panel(play.panel) && panel_for(table, seat, card_with(play.panel)) == play.panel;
}

bool played_this_turn(const Game& game, Faction seat, Power panel) {
  const PanelPlay& play = game.turn.last_plays[seat];
  return play.panel == panel && play.turn == game.table.turn;
}

bool has_declared(const Game& game, Faction seat, const auto& matches) {
  return game.declared.find_if([&](const Step& step) {
    return step.action.seat == seat && matches(step.action);
  }) < game.declared.size();
}

bool still_lasts(const Game& game, const PanelPlay& play, Lifetime lifetime) {
  const Table& table = game.table;
  const Battle& battle = table.battle;
  // Between `end-phase` and `begin-phase` the table still shows the phase that has ended.
  const bool phase_ended = window_of(game).site == Site::BeginPhase;
  if (lifetime == Lifetime::Turn) return !(phase_ended && table.phase == Phase::Mentat);
  if (lifetime == Lifetime::Phase) return play.phase == table.phase && !phase_ended;
  return play.battle == battle.place &&
         play.planners == Factions{battle.attacker.faction, battle.defender.faction};
}

// A seat draws once a turn, so only its last play can still have a receipt.
std::optional<Receipt> receipt_due_to(const Game& game, Faction seat) {
  const PanelPlay& play = game.turn.last_plays[seat];
  for (const auto& [panel, phase, lifetime, only_under] : kLastingPanels) {
    if (only_under != Reading::None && !game.table.reads(only_under)) continue;
    if (!played_this_turn(game, seat, panel) || play.phase != phase) continue;
    const bool pending =
        has_declared(game, seat, [&](const Action& action) { return action.power == play.panel; });
    if (pending || cancelled(game, panel) || !still_lasts(game, play, lifetime)) break;
    return Receipt{panel, seat, lifetime, play.turn, phase};
  }
  return std::nullopt;
}

Refusal check_receipts(const Game& game) {
  std::size_t due = 0;
  for (const Faction seat : game.table.seated) {
    const std::optional<Receipt> receipt = receipt_due_to(game, seat);
    if (!receipt) continue;
    if (!game.turn.receipts.contains(*receipt))
      return "the receipt of a Nexus panel is missing or altered";
    ++due;
  }
  if (due != game.turn.receipts.size())
    return "a receipt is orphaned: no play of its panel is still in effect";
  return game.turn.blow.grounded == is_active(game, Power::FremenBetrayal)
             ? kAllowed
             : "the Fremen Betrayal and its receipt disagree";
}

Refusal check_second_shipment(const Game& game) {
  const SeatTurn& turn = game.movement.current;
  const bool earned = played_this_turn(game, turn.seat, Power::GuildCunning);
  if (turn.second && !earned) return "the Guild's second shipment is orphaned";
  const bool under_way = earned && windows_at(game, Site::Move) > 0;
  return under_way && !turn.second ? "the receipt of Guild Cunning is missing" : kAllowed;
}

bool is_scheduled(const Game& game, std::string_view routine) {
  const Agenda::Tasks& tasks = game.agenda.tasks();
  return tasks.find_if([&](const Task& task) {
    return task.routine != nullptr && task.routine->id() == routine;
  }) < tasks.size();
}

Refusal check_traitor_replacement(const Game& game) {
  const Table& table = game.table;
  const bool betrayed_this_turn =
      !table.seated
           .where(
               [&](Faction seat) { return played_this_turn(game, seat, Power::HarkonnenBetrayal); })
           .empty();
  const bool undrawn = table.phase < Phase::Mentat || is_scheduled(game, "phase.body") ||
                       is_scheduled(game, "battle.traitor-replacements");
  const int due = betrayed_this_turn && undrawn ? 1 : 0;
  const int owed = game.battle.harkonnen_replacements;
  if (owed > due) return "the Traitor card owed to Harkonnen is orphaned";
  // The debt arises when the betrayed call resolves.
  const bool pending = has_declared(game, Faction::Harkonnen, [](const Action& action) {
    return action.verb == Verb::CallTraitor;
  });
  return owed < due && !pending ? "the receipt of Harkonnen Betrayal is missing" : kAllowed;
}

}  // namespace

Refusal check_saved_receipts(const Game& game) {
  for (const Faction seat : Factions::all().with(Faction::None)) {
    const PanelPlay& play = game.turn.last_plays[seat];
    if (play != PanelPlay{} && !could_have_played(game.table, seat, play))
      return "a Nexus panel is recorded that its seat cannot have played";
  }
  if (const Refusal why = check_receipts(game)) return why;
  if (const Refusal why = check_second_shipment(game)) return why;
  return check_traitor_replacement(game);
}

}  // namespace truthsayer::engine

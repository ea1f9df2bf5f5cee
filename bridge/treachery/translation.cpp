#include "bridge/treachery/translation.hpp"

#include <algorithm>
#include <map>

#include "bridge/treachery/options.hpp"
#include "bridge/treachery/script.hpp"

namespace truthsayer::bridge::treachery {
namespace {

using properties::Member;
using properties::Members;
using properties::StatedPosition;

// Offers, standing permissions and settings. They count as moves only when another event uses them.
constexpr std::string_view kNoMoves[]{"EstablishPlayers",      "FactionSelected",
                                      "FactionTradeOffered",   "PlayerReplaced",
                                      "HideSecrets",           "AutomationConfigured",
                                      "AllyPermission",        "DealOffered",
                                      "SetShipmentPermission", "RedBidSupport",
                                      "RequestPurpleRevival",  "AcceptOrCancelPurpleRevival",
                                      "BattleRevision",        "Audited",
                                      "PoisonToothCancelled",  "DiscardedSearchedAnnounced"};

// Within a phase, the stages at which nothing is under way.
constexpr std::string_view kRests[]{
    "AllianceA",        "AllianceB",    "WhiteAnnouncingAuction", "WaitingForNextBiddingRound",
    "GreySwappingCard", "Resurrection", "NonOrangeShip",          "OrangeShip",
    "NonOrangeMove",    "OrangeMove",   "BattleReport",           "GameEnded"};

// They can be taken at a stage where we have no open window, and then wait for the next one.
constexpr std::string_view kAnyTime[]{"Donated",
                                      "DealAccepted",
                                      "RaiseDeadPlayed",
                                      "ClairVoyancePlayed",
                                      "DiscardedSearched",
                                      "DiscardedTaken",
                                      "DistransUsed",
                                      "WhiteGaveCard",
                                      "WhiteRevealedNoField",
                                      "KarmaWhiteBuy",
                                      "KarmaBrownDiscard",
                                      "ResourcesAudited",
                                      "NexusPlayed"};

constexpr Members kStated = Members::all() - Members{Member::LowWorlds, Member::Prediction,
                                                     Member::FaceDown,  Member::ShownTraitors,
                                                     Member::Deck,      Member::SpicePiles,
                                                     Member::Bid};

bool among(std::span<const std::string_view> names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

const Phrase* phrase_for(std::string_view kind) {
  static const auto kByKind = [] {
    std::map<std::string_view, const Phrase*> all;
    for (const auto area : {turn_phrases(), market_phrases(), movement_phrases(), battle_phrases(),
                            power_phrases()}) {
      for (const Phrase& phrase : area) all[phrase.kind] = &phrase;
    }
    return all;
  }();
  const auto found = kByKind.find(kind);
  return found == kByKind.end() ? nullptr : found->second;
}

// They have one pause between two phases, where we have a closing and an opening.
void stamp_lines(Script& script) {
  const std::vector<Event>& events = script.game.events;
  for (std::size_t at = 0; at < events.size(); ++at) {
    const Event& event = events[at];
    const bool crosses = event.kind == "EndPhase" && event.before->table.phase != Phase::Setup;
    const Table& clock = (crosses ? event.after : event.before)->table;
    properties::Stamp stamp{event.step, clock.turn, clock.phase};
    const bool opens = event.kind == "AmalPlayed" || event.kind == "BlueBattleAnnouncement";
    if (opens && (event.before->stage == "BlowReport" || event.before->stage == "NexusCards"))
      stamp.phase = Phase::Charity;
    if (event.before->stage == "TurnConcluded" && among(kAnyTime, event.kind))
      stamp = {event.step, clock.turn + 1, Phase::Storm};
    if (at > 0) {
      const properties::Stamp& last = script.lines.back().stamp;
      if (std::pair(last.turn, last.phase) > std::pair(stamp.turn, stamp.phase) &&
          event.before->stage != "NexusCards")
        stamp = {event.step, last.turn, last.phase};
    }
    script.lines.push_back({.stamp = stamp});
    const bool closes = event.kind == "BrownDiscarded" || event.kind == "CardTraded";
    if (!closes || (event.before->stage != "BeginningOfBidding" &&
                    event.before->stage != "BeginningOfShipAndMove"))
      continue;
    const Phase earlier = stamp.phase == Phase::Bidding ? Phase::Charity : Phase::Revival;
    for (std::size_t line = at + 1; line-- > 0 && script.lines[line].stamp.phase == stamp.phase;)
      script.lines[line].stamp.phase = earlier;
  }
}

void write_line(Script& script, std::size_t at) {
  const Event& event = script.game.events[at];
  if (at > 0 && script.lines[at - 1].stamp.phase != script.lines[at].stamp.phase)
    script.pledged = {};
  Scribe scribe(script, at, event);
  if (event.before != event.after) list_draws(scribe);
  // Their Fremen shield an ally by a standing permission.
  const bool worm =
      event.before->pile_a != event.after->pile_a || event.before->pile_b != event.after->pile_b;
  if (worm && event.before->ally_shielded && (*event.before)[Faction::Fremen].ally != Faction::None)
    scribe.imply({.verb = Verb::ShieldAlly, .seat = Faction::Fremen}, When::Maybe);
  if (script.lines[at].merged || among(kNoMoves, event.kind)) return;
  const Phrase* phrase = phrase_for(event.kind);
  if (phrase == nullptr) {
    scribe.cannot_say("");
    return scribe.finish();
  }
  for (const Event& probe : event.probes) {
    // They may lower a permission, where our pledge would stand; and they have cancelled a power
    // that we cancel only once it is used.
    const bool overpledged = script.pledged[probe.by] > event.before->aid[probe.by];
    if (script.lines[at].unprobed || overpledged || !event.before->prevented.empty() ||
        probe.kind != event.kind)
      continue;
    Scribe prober(script, at, probe);
    phrase->translate(prober);
    prober.finish();
  }
  phrase->translate(scribe);
  scribe.finish();
  if (scribe.phase() == Phase::SpiceBlow && among(kAnyTime, event.kind))
    scribe.silence(at, scribe.phase_end() - 1);
}

bool is_at_rest(const Event& event) {
  const Snapshot& state = *event.after;
  if (event.before->table.phase != state.table.phase && state.table.phase < Phase::Mentat)
    return state.table.phase <= Phase::SpiceBlow || state.stage.starts_with("BeginningOf");
  if (state.stage == "Bidding")
    return state.auction == "Normal" && event.before->stage != state.stage &&
           event.kind != "KarmaHandSwap";
  if (state.stage.starts_with("Alliance") && event.before->stage == state.stage) return false;
  const bool turn_passes =
      state.stage != event.before->stage || event.kind == "Shipment" || event.kind == "Move";
  return among(kRests, state.stage) &&
         (turn_passes || (event.before != event.after && !among(kNoMoves, event.kind)));
}

StatedPosition position_of(const Snapshot& state, const Line& line) {
  StatedPosition position{.table = state.table,
                          .stated = kStated - line.unstated,
                          .unplaced_nexus = line.unplaced_nexus};
  Table& table = position.table;
  if (line.stamp.phase != Phase::Setup)
    std::tie(table.turn, table.phase) = std::pair(line.stamp.turn, line.stamp.phase);
  Leaders held;
  for (const Faction seat : table.seated) {
    held |= table[seat].leaders -= table.leaders.tanks;
    table[seat].traitors -= line.traitors_aside;
  }
  if (table.seated.meets({Faction::Ecaz, Faction::Moritani}))
    table.leaders.aside = Leaders{Leader::DukePradVidal} - held - table.leaders.tanks;
  if (state.kwisatz_dead) table.kwisatz = Kwisatz::Dead;
  for (const Card card : state.row) {
    if (!table.treachery.row.full()) table.treachery.row.push_back(card);
  }
  if (table.no_fields.place != Place::None)
    table.no_fields.placed = {no_field_worth(state.no_field)};
  Terrors placed;
  for (const Terror token : Terrors::all()) {
    if (state.terror[token] == Territory::None) continue;
    table.terror.board.push_back({token, state.terror[token]});
    placed.insert(token);
  }
  if (state.extorting) table.terror.extorting = {Terror::Extortion};
  if (table.seats(Faction::Moritani))
    table.terror.removed = Terrors::all() - placed - state.terror_supply - table.terror.extorting;
  // An advisor sent to the Polar Sink is turned at their next event, before it can matter.
  if (state.stage.ends_with("Move") || state.stage.ends_with("Ship"))
    table.advisors.erase(Territory::PolarSink);
  if (state.stage == "Resurrection") position.at.site = Site::Revive;
  if (!state.off_our_map.empty()) position.stated.erase(Member::Forces);
  // They hand out the Tech Tokens after the first storm, and end a turn before they name a winner.
  if (line.stamp.phase == Phase::Setup) position.stated.erase(Member::Techs);
  if (state.stage == "GameEnded") position.stated.erase(Member::Leaders);
  return position;
}

}  // namespace

void translate(const Recording& game, const std::string& file, properties::LogSink& sink) {
  properties::LogHeader header{
      .source = "treachery.online, rules version " + std::to_string(game.version),
      .file = file,
      .setup = setup_of(game, file),
      .readings = readings_in(game)};
  const std::vector<Unchecked> unchecked = unchecked_options(game, header.setup);
  for (const Unchecked& option : unchecked) header.unchecked.push_back(option.name);

  Script script{.game = game, .advanced = header.setup.mode == Mode::Advanced};
  stamp_lines(script);
  for (std::size_t at = 0; at < game.events.size(); ++at) write_line(script, at);

  sink.begin(header);
  for (std::size_t at = 0; at < game.events.size(); ++at) {
    const Event& event = game.events[at];
    Line& line = script.lines[at];
    const auto option = std::ranges::find_if(unchecked, [&](const Unchecked& each) {
      return each.phases.contains(line.stamp.phase) ||
             (each.name.ends_with(" turns") &&
              (line.stamp.turn > kLastTurn ||
               (line.stamp.phase == Phase::Mentat &&
                line.stamp.turn == std::min(game.turns, kLastTurn))));
    });
    for (LogEntry& entry : line.entries) {
      if (option != unchecked.end()) {
        if (entry.moves == 0) continue;
        entry = {.kind = EntryKind::Untranslated,
                 .stamp = entry.stamp,
                 .moves = entry.moves,
                 .name = "under " + option->name};
      }
      sink.entry(entry);
    }
    const bool last = at + 1 == game.events.size();
    const bool closes = !last && script.lines[at + 1].stamp.phase != line.stamp.phase;
    if (line.silent || !(closes || is_at_rest(event))) continue;
    if (option != unchecked.end())
      sink.entry({.kind = EntryKind::Untranslated,
                  .stamp = line.stamp,
                  .moves = 0,
                  .name = "under " + option->name});
    sink.position(event.step, position_of(*event.after, line));
  }
  sink.end();
}

}  // namespace truthsayer::bridge::treachery

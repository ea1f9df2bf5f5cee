// Writes a game as a "truthsayer-trace/1" file, and as an ITF trace.
#include "bridge/export/writers.hpp"

namespace truthsayer::bridge {
namespace {

Json tagged(const char* tag, Json content) { return {{tag, std::move(content)}}; }

Json big(int number) { return tagged("#bigint", std::to_string(number)); }

Json itf_of(std::string_view text) { return text; }
Json itf_of(int number) { return big(number); }
template <Id E>
Json itf_of(E value) {
  return id_of(value);
}
Json itf_of(Pile pile) { return {{"normal", big(pile.normal)}, {"elite", big(pile.elite)}}; }
Json itf_of(WorldMarks marks) {
  return {{"high", marks.high}, {"occupier", id_of(marks.occupier)}};
}
Json itf_of(const std::pair<Faction, Faction>& allies) {
  return tagged("#set", Json::array({id_of(allies.first), id_of(allies.second)}));
}
Json itf_of(const Receipt& receipt) {
  return {{"panel", id_of(receipt.panel)}, {"holder", id_of(receipt.holder)},
          {"turn", big(receipt.turn)},     {"phase", trace_id_of(receipt.phase)},
          {"battle", receipt.battle},      {"token", receipt.token},
          {"place", receipt.place}};
}

Json set_of(const auto& members) {
  Json items = Json::array();
  for (const auto& member : members) items.push_back(itf_of(member));
  return tagged("#set", items);
}
Json itf_of(const std::vector<std::string>& zone) { return set_of(zone); }

template <class Key, class Value>
Json itf_of(const std::map<Key, Value>& map) {
  Json pairs = Json::array();
  for (const auto& [key, value] : map) pairs.push_back(Json::array({itf_of(key), itf_of(value)}));
  return tagged("#map", pairs);
}

// For a query or an answer. ITF has no fractions, so strengths are given in halves.
Json record_of(const Json& value) {
  if (value.is_number()) return big(value.get<int>());
  if (value.is_null()) return "none";
  if (!value.is_structured()) return value;
  Json copy(value.type());
  for (const auto& part : value.items()) {
    const std::string key = folded(part.key());
    if (value.is_array()) {
      copy.push_back(record_of(part.value()));
    } else if ((key == "dial" || key == "strength") && part.value().is_number()) {
      copy[key + "_halves"] = record_of(2 * part.value().get<double>());
    } else {
      copy[key] = record_of(part.value());
    }
  }
  return copy;
}

std::string itf_document(const std::string& title, const std::vector<Json>& states) {
  Json document{{"#meta", {{"format", "ITF"}, {"source", "truthsayer"}, {"description", title}}},
                {"vars", Json::array()},
                {"states", Json::array()}};
  for (const auto& variable : states.at(0).items()) document["vars"].push_back(variable.key());
  for (const Json& state : states) {
    Json numbered{{"#meta", {{"index", document["states"].size()}}}};
    numbered.update(state);
    document["states"].push_back(numbered);
  }
  return one_line(document) + "\n";
}

}  // namespace

std::string trace_text(const Setup& setup, const std::vector<Snapshot>& snapshots) {
  Json header{{"format", "truthsayer-trace/1"},
              {"source", "truthsayer"},
              {"mode", id_of(setup.mode)},
              {"modules", Json::array()},
              {"seats", Json::array()}};
  for (const Module module : setup.modules) header["modules"].push_back(id_of(module));
  for (const Faction seat : setup.seats) header["seats"].push_back(id_of(seat));
  std::string text = one_line(header) + "\n";
  for (const Snapshot& snapshot : snapshots) text += one_line(to_json(snapshot)) + "\n";
  return text;
}

std::string itf_text(const std::string& title, const std::vector<Snapshot>& snapshots) {
  std::vector<Json> states;
  for (const Snapshot& now : snapshots) {
    states.push_back({{"turn", big(now.turn)},
                      {"phase", trace_id_of(now.phase)},
                      {"event", now.event},
                      {"forces", itf_of(now.forces)},
                      {"spice", itf_of(now.spice)},
                      {"alliances", set_of(now.alliances)},
                      {"cards", itf_of(now.cards)},
                      {"homeworlds", itf_of(now.worlds)},
                      {"receipts", set_of(now.receipts.value_or(std::vector<Receipt>{}))}});
  }
  return itf_document(title, states);
}

std::string itf_text(const std::string& title, const std::vector<Claim>& claims) {
  std::vector<Json> states;
  for (const Claim& claim : claims)
    states.push_back({{"query", record_of(claim.query)}, {"expected", record_of(claim.expected)}});
  return itf_document(title, states);
}

}  // namespace truthsayer::bridge

#include "solver/ambiguity/precedence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/strong_components.hpp>

#include "solver/ambiguity/names.hpp"

namespace truthsayer::solver {
namespace {

using Clauses = std::vector<std::string>;
// An arc runs from the clause that prevails, and carries the edge of the file that it comes from.
using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                                    const PrecedenceEdge*>;

std::vector<std::size_t> vertices_within(const Clauses& clauses, const Clauses& families) {
  std::vector<std::size_t> found;
  for (std::size_t vertex = 0; vertex < clauses.size(); ++vertex) {
    const auto has_it = [&](const std::string& family) {
      return is_within(clauses[vertex], family);
    };
    if (std::ranges::any_of(families, has_it)) found.push_back(vertex);
  }
  return found;
}

Graph graph_over(const Clauses& clauses, const Precedence& precedence, std::string_view rule) {
  Graph graph(clauses.size());
  for (const PrecedenceEdge& edge : precedence.edges) {
    if (!edge.in.empty() && std::ranges::count(edge.in, rule) == 0) continue;
    const std::vector<std::size_t> losers = vertices_within(clauses, edge.over);
    for (const std::size_t winner : vertices_within(clauses, edge.prevails)) {
      for (const std::size_t loser : losers) boost::add_edge(winner, loser, &edge, graph);
    }
  }
  return graph;
}

Clauses clauses_in(const Field& list) {
  Clauses ids;
  for (const Field& item : list.items()) ids.emplace_back(clause_named(item).id());
  if (ids.empty()) list.fail("an edge needs a clause at each end");
  return ids;
}

}  // namespace

Precedence load_precedence(const std::filesystem::path& file, std::span<const Composition> rules) {
  const Field document = Field::load(file);
  document.format_version("truthsayer-precedence", 1);
  document.allow_only({"format", "about", "edges"});
  Precedence precedence{.origin = file.string()};
  std::set<std::string> limited;
  for (const auto& [id, edge] : document["edges"].entries()) {
    edge.allow_only({"prevails", "over", "in", "source", "reason"});
    std::vector<std::string> in;
    for (const Field& rule : edge.find("in") ? edge["in"].items() : std::vector<Field>{})
      in.emplace_back(rules[rule_named(rule, rules)].id());
    limited.insert(in.begin(), in.end());
    precedence.edges.push_back({id, clauses_in(edge["prevails"]), clauses_in(edge["over"]), in,
                                std::string(id_of(edge["source"].id<model::Source>("source"))),
                                words_in(edge["reason"])});
  }
  require_no_cycle(precedence);
  for (const std::string& rule : limited) require_no_cycle(precedence, rule);
  return precedence;
}

void require_no_cycle(const Precedence& precedence, std::string_view rule) {
  Clauses clauses;
  for (const model::Clause* clause : model::all_clauses()) clauses.emplace_back(clause->id());
  const Graph graph = graph_over(clauses, precedence, rule);
  std::vector<int> component(clauses.size());
  boost::strong_components(graph, component.data());
  std::set<std::string> arcs;
  for (std::size_t winner = 0; winner < clauses.size(); ++winner) {
    for (const auto arc : boost::make_iterator_range(boost::out_edges(winner, graph))) {
      const std::size_t loser = boost::target(arc, graph);
      if (component[winner] == component[loser])
        arcs.insert(
            fmt::format("{} over {} ({})", clauses[winner], clauses[loser], graph[arc]->id));
    }
  }
  if (!arcs.empty()) {
    throw InputError(
        fmt::format("{}: these edges form a cycle: {}", precedence.origin, fmt::join(arcs, "; ")));
  }
}

std::set<std::pair<std::string, std::string>> settled_in(const Composition& rule,
                                                         const Precedence& precedence) {
  Clauses clauses;
  for (const Provision& provision : rule.provisions) clauses.push_back(provision.clause.id);
  const Graph graph = graph_over(clauses, precedence, rule.id());
  std::set<std::pair<std::string, std::string>> settled;
  for (std::size_t winner = 0; winner < clauses.size(); ++winner) {
    std::vector<boost::default_color_type> colours(clauses.size());
    boost::breadth_first_search(graph, winner, boost::color_map(colours.data()));
    for (std::size_t loser = 0; loser < clauses.size(); ++loser) {
      if (loser != winner && colours[loser] != boost::white_color)
        settled.emplace(clauses[winner], clauses[loser]);
    }
  }
  return settled;
}

}  // namespace truthsayer::solver

// Shortest paths over the board graph, remembered so that listing moves needs no search.
#include "engine/movement/paths.hpp"

#include <array>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/graph/filtered_graph.hpp>
#include <utility>
#include <vector>

namespace truthsayer::engine {
namespace {

constexpr std::size_t kLocations = index_of(Place::Hms);

struct Border {
  int cost = 0;  // One to enter another territory, nothing between the sectors of one.
};

// The printed locations. The Hidden Mobile Stronghold is a dead end, so `reach` adds it afterwards
// and its pointer does not multiply the searches to remember.
using Graph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property, Border>;

Graph draw_graph() {
  Graph graph(kLocations);
  for (const Place from : kBoard.locations) {
    for (const Place to : neighbours_of(from)) {
      const Border border{territory_of(from) == territory_of(to) ? 0 : 1};
      if (from < to) boost::add_edge(index_of(from), index_of(to), border, graph);
    }
  }
  return graph;
}

struct IsPassable {
  Places passable;
  bool operator()(std::size_t vertex) const {
    return passable.contains(static_cast<Place>(vertex));
  }
};

struct Query {
  Place origin = Place::None;
  int storm = 0;
  Territories closed;
  int edition = board_in_play->edition;
  bool operator==(const Query&) const = default;
};

// For each range, the locations within it.
using Rings = std::array<Places, kLongestRange + 1>;

Places under_storm(int storm) { return storm == 0 ? Places{} : locations_in(storm); }

const Graph& graph_in_play() {
  thread_local int edition = board_in_play->edition;
  thread_local Graph graph = draw_graph();
  if (std::exchange(edition, board_in_play->edition) != board_in_play->edition)
    graph = draw_graph();
  return graph;
}

Rings search(const Query& query) {
  const Graph& graph = graph_in_play();
  Places passable = kBoard.locations - under_storm(query.storm);
  for (const Territory territory : query.closed) passable -= locations_of(territory);
  if (!passable.contains(query.origin)) return {};

  const boost::filtered_graph board(graph, boost::keep_all{}, IsPassable{passable});
  std::array<int, kLocations> distances{};
  boost::dijkstra_shortest_paths_no_color_map(
      board, index_of(query.origin),
      boost::weight_map(boost::get(&Border::cost, graph)).distance_map(distances.data()));

  Rings rings;
  for (const Place place : passable) {
    for (int range = distances[index_of(place)]; range <= kLongestRange; ++range) {
      rings[static_cast<std::size_t>(range)].insert(place);
    }
  }
  return rings;
}

// Queries with nothing closed, by far the most common, each have a slot to themselves. The rest
// share the other layers, where a newer query replaces an older one.
constexpr std::size_t kLayerSize = (kSectorCount + 1) * kLocations;
constexpr std::size_t kSharedLayers = 5;

std::size_t slot_of(const Query& query) {
  std::size_t mix = 0;
  for (const Territory territory : query.closed) mix = mix * 3 + index_of(territory) + 1;
  const std::size_t layer = mix == 0 ? 0 : 1 + mix % kSharedLayers;
  return layer * kLayerSize + static_cast<std::size_t>(query.storm) * kLocations +
         index_of(query.origin);
}

Places within(const Query& query, int range) {
  if (range < 0) return {};
  struct Memo {
    Query query;
    Rings rings;
  };
  thread_local std::vector<Memo> memos((1 + kSharedLayers) * kLayerSize);
  Memo& memo = memos.at(slot_of(query));
  if (memo.query != query) memo = {query, search(query)};
  return memo.rings.at(static_cast<std::size_t>(range));
}

}  // namespace

Places reach(const Obstacles& obstacles, Place origin, int range) {
  const Place door = obstacles.hms_pointer;
  const Territories closed = obstacles.closed.without(Territory::Hms);
  if (origin == Place::Hms) {
    if (door == Place::None) return {Place::Hms};
    if (under_storm(obstacles.storm).contains(door)) return {};
    return within({door, obstacles.storm, closed}, range - 1).with(Place::Hms);
  }
  if (!is_printed_location(origin)) return {};
  const Query query{origin, obstacles.storm, closed.without(territory_of(origin))};
  Places places = within(query, range);
  if (door != Place::None && !obstacles.closed.contains(Territory::Hms) &&
      within(query, range - 1).contains(door)) {
    places.insert(Place::Hms);
  }
  return places;
}

Places storm_blocked(const Table& table) {
  const Places sector = locations_in(table.storm);
  return sector.contains(table.hms_pointer) ? sector.with(Place::Hms) : sector;
}

Places connected_locations(const Table& table, Place location) {
  if (!is_on_arrakis(location)) return {location};
  return reach({.storm = table.storm, .hms_pointer = table.hms_pointer}, location, 0);
}

}  // namespace truthsayer::engine

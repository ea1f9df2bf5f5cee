#include "properties/exploration/traps.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

namespace truthsayer::properties::exploration {

// Every path ends up in a strong component with no way out, so each of those needs a goal.
std::vector<Outlook> outlooks_of(const std::vector<Arc>& arcs, const std::vector<bool>& goals) {
  const boost::compressed_sparse_row_graph<> graph(boost::edges_are_unsorted_multi_pass,
                                                   arcs.begin(), arcs.end(), goals.size());
  std::vector<std::size_t> component(goals.size());
  std::vector<bool> hopeful(boost::strong_components(
      graph,
      boost::make_iterator_property_map(component.begin(), get(boost::vertex_index, graph))));
  for (const auto& [from, to] : arcs) {
    if (component[from] != component[to]) hopeful[component[from]] = true;
  }
  for (std::size_t state = 0; state < goals.size(); ++state) {
    if (goals[state]) hopeful[component[state]] = true;
  }
  std::vector<Outlook> outlooks(goals.size(), Outlook::Open);
  for (std::size_t state = 0; state < goals.size(); ++state) {
    if (!hopeful[component[state]])
      outlooks[state] = out_degree(state, graph) == 0 ? Outlook::DeadEnd : Outlook::Trap;
  }
  return outlooks;
}

}  // namespace truthsayer::properties::exploration

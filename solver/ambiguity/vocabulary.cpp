#include "solver/ambiguity/vocabulary.hpp"

#include <algorithm>

#include "solver/ambiguity/names.hpp"

namespace truthsayer::solver {
namespace {

constexpr int kLargestChange = 20;

class Reader {
 public:
  explicit Reader(std::span<const Composition> rules) : rules_(rules) {}

  Names variables(const std::optional<Field>& list) const {
    Names names;
    for (const Field& item : list ? list->items() : std::vector<Field>{}) {
      names.push_back(folded(item.text()));
      const auto has_it = [&](const Composition& rule) {
        return rule.find(names.back()).has_value();
      };
      if (std::ranges::none_of(rules_, has_it)) item.fail("no rule has a variable of this name");
    }
    return names;
  }

  std::vector<Word> words(const Field& table) const {
    std::vector<Word> found;
    for (const auto& [id, names] : table.entries()) found.push_back({id, variables(names)});
    return found;
  }

  GameAction action(const std::string& id, const Field& field) const {
    field.allow_only({"rules", "changes"});
    GameAction found{.id = id};
    for (const Field& rule : field["rules"].items())
      found.rules.emplace_back(rules_[rule_named(rule, rules_)].id());
    for (const Field& each : field["changes"].items()) found.changes.push_back(change(each));
    return found;
  }

 private:
  FactChange change(const Field& field) const {
    field.allow_only({"clause", "facts", "by", "per", "when", "own"});
    const std::optional<Field> own = field.find("own");
    FactChange found{.clause = &clause_named(field["clause"]),
                     .facts = variables(field["facts"]),
                     .by = field["by"].integer(-kLargestChange, kLargestChange),
                     .per = variables(field.find("per")),
                     .when = variables(field.find("when")),
                     .own = own && own->boolean()};
    if (found.facts.empty()) field["facts"].fail("a change needs a fact");
    return found;
  }

  std::span<const Composition> rules_;
};

}  // namespace

Vocabulary load_vocabulary(const std::filesystem::path& file, std::span<const Composition> rules) {
  const Field document = Field::load(file);
  document.format_version("truthsayer-vocabulary", 1);
  document.allow_only({"format", "about", "actions", "words", "alternatives", "counts", "sums",
                       "settings", "needed"});
  const Reader read(rules);
  Vocabulary vocabulary{.words = read.words(document["words"]),
                        .alternatives = read.words(document["alternatives"]),
                        .counts = read.variables(document["counts"]),
                        .sums = read.variables(document["sums"]),
                        .settings = read.variables(document["settings"]),
                        .needed = read.variables(document["needed"])};
  for (const auto& [id, action] : document["actions"].entries())
    vocabulary.actions.push_back(read.action(id, action));
  return vocabulary;
}

Positions positions_of(const Composition& rule, const Names& names) {
  Positions positions;
  for (const std::string& name : names) {
    if (const auto position = rule.find(name)) positions.insert(*position);
  }
  return positions;
}

}  // namespace truthsayer::solver

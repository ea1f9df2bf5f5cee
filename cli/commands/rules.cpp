#include "cli/commands/rules.hpp"

#include <map>
#include <set>

#include "cli/commands/case_words.hpp"
#include "cli/commands/corpus.hpp"
#include "cli/commands/gate/coverage.hpp"
#include "cli/commands/rules_text.hpp"
#include "model/core/rule.hpp"
#include "solver/theorems/catalogue.hpp"

namespace truthsayer::commands {
namespace {

using model::Clause;

bool is_under(std::string_view id, std::string_view parent) {
  return parent.empty() ||
         (id.starts_with(parent) && (id.size() == parent.size() || id[parent.size()] == '.'));
}

// The clause's own id, then each shorter one that it extends.
std::vector<std::string_view> lineage_of(std::string_view id) {
  std::vector<std::string_view> ids{id};
  for (std::size_t dot = id.rfind('.'); dot != std::string_view::npos; dot = id.rfind('.'))
    ids.push_back(id = id.substr(0, dot));
  return ids;
}

// Names of things, by the clause that they check. What checks a finer clause counts for its parent.
class Evidence {
 public:
  void add(std::string_view clause, std::string_view name) {
    for (const std::string_view id : lineage_of(clause)) names_[std::string(id)].emplace(name);
  }
  Json of(std::string_view clause) const {
    const auto found = names_.find(clause);
    return found == names_.end() ? Json::array() : Json(found->second);
  }

 private:
  std::map<std::string, std::set<std::string>, std::less<>> names_;
};

Evidence carrying_rules() {
  Evidence rules;
  for (const model::AnyRule* rule : model::all_rules()) {
    for (std::size_t provision = 0; provision < rule->size(); ++provision)
      rules.add(rule->clause(provision).id(), rule->id());
  }
  return rules;
}

Evidence covering_theorems() {
  Evidence theorems;
  for (const solver::proofs::Theorem& theorem : solver::proofs::all_theorems()) {
    const auto subjects = subjects_of(theorem);
    for (const auto& clause : subjects.clauses) theorems.add(clause, theorem.id);
  }
  return theorems;
}

Evidence firing_fixtures() {
  Evidence fixtures;
  for (const CorpusEntry& entry : replay_corpus(shipped_fixtures())) {
    if (entry.unreadable) throw InputError(*entry.unreadable);
    for (const Clause* clause : model::all_clauses()) {
      if (entry.replay.firings[clause->index()] > 0) fixtures.add(clause->id(), entry.name);
    }
  }
  return fixtures;
}

Json ruling_to_json(Ruling ruling, const Rulings& in_force) {
  Json readings = Json::array();
  for (const Reading reading : readings_of(ruling)) {
    readings.push_back({{"name", name_of(reading)},
                        {"meaning", meaning_of(reading)},
                        {"default", Rulings{}.has(reading)},
                        {"in_force", in_force.has(reading)}});
  }
  return {{"id", id_of(ruling)},
          {"clause", text_of(ruling).clause},
          {"question", text_of(ruling).question},
          {"readings", readings}};
}

[[noreturn]] void refuse_unknown(const std::string& id) {
  std::vector<std::string_view> ids(ids_of(Ruling::None).begin(), ids_of(Ruling::None).end());
  for (const Clause* clause : model::all_clauses())
    std::ranges::copy(lineage_of(clause->id()), std::back_inserter(ids));
  throw InputError(unknown_choice("clause or ruling", id, ids));
}

}  // namespace

Json clauses_to_json() {
  std::vector<const Clause*> sorted(model::all_clauses().begin(), model::all_clauses().end());
  std::ranges::sort(sorted, {}, &Clause::id);
  const Evidence rules = carrying_rules();
  Json clauses = Json::array();
  for (const Clause* clause : sorted) {
    clauses.push_back({{"id", clause->id()},
                       {"status", id_of(clause->status())},
                       {"source", id_of(clause->source())},
                       {"text", clause->text()},
                       {"rules", rules.of(clause->id())}});
  }
  return clauses;
}

Outcome rules(const RulesRequest& request) {
  const std::string id = folded(request.id);
  const std::optional<Ruling> named = parse_id<Ruling>(id);
  Json clauses = Json::array();
  for (Json& clause : clauses_to_json()) {
    const auto& own = clause["id"].get_ref<const std::string&>();
    if (named ? own == text_of(*named).clause : is_under(own, id))
      clauses.push_back(std::move(clause));
  }
  Json rulings = Json::array();
  for (const Ruling ruling : Set<Ruling>::all()) {
    if (named ? ruling == named : is_under(text_of(ruling).clause, id))
      rulings.push_back(ruling_to_json(ruling, request.rulings));
  }
  if (clauses.empty() && rulings.empty()) refuse_unknown(request.id);

  const Evidence fixtures = firing_fixtures();
  const Evidence theorems = covering_theorems();
  for (Json& clause : clauses) {
    const std::string own = clause["id"];
    clause["theorems"] = theorems.of(own);
    clause["fixtures"] = fixtures.of(own);
  }

  Outcome outcome{
      .data = {{"clauses", clauses}, {"rulings", rulings}, {"unchecked", unchecked_families()}}};
  outcome.text = request.markdown ? rules_as_markdown(outcome.data) : rules_as_text(outcome.data);
  if (id.empty() && !request.markdown) {
    outcome.data.update(case_words("").data);
    outcome.text += "`truthsayer rules --cases` lists the ids and fields that a case may use.\n";
  }
  return outcome;
}

}  // namespace truthsayer::commands

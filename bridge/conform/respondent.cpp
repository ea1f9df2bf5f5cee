#include "bridge/conform/respondent.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "formats/files.hpp"
#include "formats/shipped.hpp"

namespace truthsayer::bridge {
namespace {

bool finds_tsx(std::filesystem::path folder) {
  for (; folder != folder.root_path(); folder = folder.parent_path()) {
    if (std::filesystem::exists(folder / "node_modules/tsx")) return true;
  }
  return false;
}

}  // namespace

Launch node_script_on(const std::filesystem::path& checkout, const std::filesystem::path& script) {
  std::error_code error;
  if (!std::filesystem::is_directory(checkout / "game", error))
    throw InputError(checkout.string() +
                     ": not a checkout of Quintine/Dune: it has no folder game/");
  const std::filesystem::path root = std::filesystem::canonical(checkout);
  const std::filesystem::path ours = std::filesystem::weakly_canonical(shipped("bridge/node"));
  if (!finds_tsx(root) && !finds_tsx(ours))
    throw InputError(checkout.string() + ": tsx is not installed there; run `npm install` in it");
  return {.name = "the adapter for " + checkout.string(),
          .command = {"node", "--import", "tsx", ours / script, root},
          .folder = finds_tsx(root) ? root : ours};
}

void Respondent::fail(std::string_view cause, const Json& query) const {
  throw InputError(fmt::format("{} {}; the query was {}", child_.name(), cause, one_line(query)));
}

Json Respondent::answer_to(const Json& query) {
  std::optional<std::string> line;
  try {
    line = child_.next_line();
  } catch (const Silence& silence) {
    throw InputError(fmt::format("{} (it must flush each line; see --timeout); the query was {}",
                                 silence.what(), one_line(query)));
  }
  if (!line) fail(child_.how_it_ended() + " before it answered", query);
  try {
    const Field answer = Field::parse(*line, "answer");
    return answer.find("answer").value_or(answer).json();
  } catch (const InputError&) {
    fail(fmt::format("printed {}, which is not a JSON object", one_line(line->substr(0, 200))),
         query);
  }
}

std::vector<Json> Respondent::ask(std::span<const Json> queries) {
  for (const Json& query : queries) child_.send(one_line(query) + '\n');
  std::vector<Json> answers;
  for (const Json& query : queries) answers.push_back(answer_to(query));
  if (!queries.empty() && child_.out_of_step())
    fail("printed more answers than it was asked for", queries.back());
  return answers;
}

}  // namespace truthsayer::bridge

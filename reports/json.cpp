// The report as JSON, and as a page that carries that JSON and draws it.
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <nlohmann/json.hpp>

#include "reports/page.hpp"
#include "reports/render.hpp"

namespace truthsayer::reports {
namespace {

Json item_to_json(const Item& item) {
  Json entry{{"name", item.name}, {"verdict", id_of(item.verdict)}, {"detail", item.detail}};
  if (!item.reproduce.empty()) entry["reproduce"] = item.reproduce;
  if (!item.fixture.empty()) entry["fixture"] = item.fixture;
  return entry;
}

Json section_to_json(const Section& section) {
  Json items = Json::array();
  for (const Item& item : section.items) items.push_back(item_to_json(item));
  return {{"id", section.id},
          {"title", section.title},
          {"basis", id_of(section.basis)},
          {"verdict", id_of(verdict_of(section))},
          {"summary", section.summary},
          {"seconds", std::round(section.seconds * 1000) / 1000},
          {"items", items}};
}

}  // namespace

Json as_json(const Report& report, const Json& results) {
  Json sections = Json::array();
  for (const Section& section : report.sections) sections.push_back(section_to_json(section));
  Json rulings = Json::object();
  for (const std::string& pinned : report.rulings)
    rulings[pinned.substr(0, pinned.find('='))] = pinned.substr(pinned.find('=') + 1);
  return {{"format", "truthsayer-report/1"},
          {"version", TRUTHSAYER_VERSION},
          {"command", report.command},
          {"rulings", rulings},
          {"verdict", id_of(verdict_of(report))},
          {"sections", sections},
          {"not_checked", report.not_checked},
          {"results", results}};
}

// Without a "<" the content cannot end its script element, whatever text it holds.
std::string as_html(const Json& content) {
  return boost::replace_first_copy(std::string(page_template()), "{{content}}",
                                   boost::replace_all_copy(one_line(content), "<", "\\u003c"));
}

}  // namespace truthsayer::reports

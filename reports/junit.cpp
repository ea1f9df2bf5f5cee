// The report as JUnit XML. An inconclusive item is an error and never a skip, which CI servers
// would show as green. A skip is what a section did not check, beside its verdict.
#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>

#include "reports/render.hpp"

namespace truthsayer::reports {
namespace {

// XML 1.0 has no way to write control characters, the two non-characters, or invalid UTF-8.
std::string xml_text(const std::string& text) {
  std::string xml;
  for (const char letter : boost::locale::conv::utf_to_utf<char>(text)) {
    if (std::string_view("<>&\"\n\t").find(letter) != std::string_view::npos) {
      xml += fmt::format("&#{};", static_cast<int>(letter));
    } else if (static_cast<unsigned char>(letter) >= ' ') {
      xml += letter;
    }
  }
  boost::replace_all(xml, "\uFFFE", "\uFFFD");
  boost::replace_all(xml, "\uFFFF", "\uFFFD");
  return xml;
}

std::string test_case(const Section& section, const Item& item) {
  const std::string start = fmt::format(R"(    <testcase classname="truthsayer.{}" name="{}")",
                                        xml_text(section.id), xml_text(item.name));
  if (item.verdict == Verdict::Pass) return start + "/>\n";
  const std::string body = item.detail + (item.reproduce.empty() ? "" : "\nRun: " + item.reproduce);
  return fmt::format("{0}>\n      <{1} type=\"{2}\" message=\"{3}\">{4}</{1}>\n    </testcase>\n",
                     start, item.verdict == Verdict::Fail ? "failure" : "error",
                     id_of(item.verdict), xml_text(item.detail.substr(0, item.detail.find('\n'))),
                     xml_text(body));
}

std::string skipped_case(const Section& section, const std::string& limit) {
  return fmt::format(
      "    <testcase classname=\"truthsayer.{0}\" name=\"Not checked: {1}\">\n"
      "      <skipped message=\"{1}\"/>\n    </testcase>\n",
      xml_text(section.id), xml_text(limit));
}

std::string properties_of(const Report& report) {
  std::string xml;
  for (const std::string& pinned : report.rulings)
    xml += fmt::format("      <property name=\"ruling\" value=\"{}\"/>\n", xml_text(pinned));
  return xml.empty() ? "" : "    <properties>\n" + xml + "    </properties>\n";
}

std::string test_suite(const Report& report, Section section) {
  if (section.items.empty())
    section.items.push_back({section.title, verdict_of(section), "Nothing was checked."});
  const auto count = [&](Verdict verdict) {
    return std::ranges::count(section.items, verdict, &Item::verdict);
  };
  std::string xml = fmt::format(
      "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\" "
      "time=\"{:.3f}\">\n{}",
      xml_text(section.title), section.items.size() + section.not_checked.size(),
      count(Verdict::Fail), count(Verdict::Inconclusive), section.not_checked.size(),
      section.seconds, properties_of(report));
  for (const Item& item : section.items) xml += test_case(section, item);
  for (const std::string& limit : section.not_checked) xml += skipped_case(section, limit);
  return xml + "  </testsuite>\n";
}

}  // namespace

std::string as_junit(const Report& report) {
  std::string xml =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"truthsayer\">\n";
  for (const Section& section : report.sections) xml += test_suite(report, section);
  return xml + "</testsuites>\n";
}

}  // namespace truthsayer::reports

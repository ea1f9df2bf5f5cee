#include "solver/ambiguity/reviews.hpp"

#include "solver/ambiguity/names.hpp"

namespace truthsayer::solver {
namespace {

Review review_from(const Field& field) {
  field.allow_only({"status", "reason", "question", "ruling", "false_alarm"});
  Review review{.status = field["status"].id<Standing>("status"),
                .reason = words_in(field["reason"])};
  if (const auto question = field.find("question")) review.question = words_in(*question);
  if (const auto ruling = field.find("ruling")) review.ruling = ruling->id<Ruling>("ruling");
  if (const auto false_alarm = field.find("false_alarm"))
    review.false_alarm = false_alarm->boolean();
  if (review.false_alarm && review.status == Standing::Open)
    field.fail("a false alarm is ruled, not open");
  return review;
}

}  // namespace

void add_reviews(const std::filesystem::path& file, Reviews& reviews) {
  const Field document = Field::load(file);
  document.format_version("truthsayer-reviewed-findings", 1);
  document.allow_only({"format", "about", "findings"});
  for (const auto& [id, field] : document["findings"].entries())
    reviews[folded(id)] = review_from(field);
}

}  // namespace truthsayer::solver

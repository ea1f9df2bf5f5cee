// Files as users save them read alike, and a bad one is refused with its name, place and cause.
#include <gmock/gmock.h>
#include <zlib.h>

#include "formats/choices.hpp"
#include "formats/files.hpp"
#include "formats/json.hpp"
#include "formats/process.hpp"
#include "formats/shell.hpp"
#include "formats/text.hpp"
#include "scratch_folder.hpp"

namespace truthsayer {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Files : public testing::Test {
 protected:
  std::filesystem::path saved(std::string_view text) const {
    write_whole(folder_ / "input.json", text);
    return folder_ / "input.json";
  }

  std::filesystem::path compressed(const std::string& text) const {
    const std::filesystem::path path = folder_ / "input.gz";
    gzFile file = gzopen(path.c_str(), "wb");
    gzputs(file, text.c_str());
    gzclose(file);
    return path;
  }

  void expect_refused(std::string_view ruling_file, const std::string& cause) const {
    EXPECT_THAT([&] { load_ruling_file(saved(ruling_file)); },
                ThrowsMessage<InputError>(AllOf(HasSubstr("input.json"), HasSubstr(cause))));
  }

  ScratchFolder folder_;
};

std::string ruling_file(const std::string& members) {
  return R"({"format": "truthsayer-rulings/1", "others": "defaults", "rulings": {)" + members +
         "}}";
}

TEST_F(Files, ARulingFileReadsAlikeHoweverItWasSaved) {
  const Set<Reading> low{reading_from("salusa-at-two=low")};
  const std::string clean = ruling_file(R"("salusa-at-two": "low")");
  EXPECT_EQ(load_ruling_file(saved(clean)), low);
  EXPECT_EQ(load_ruling_file(saved("\xEF\xBB\xBF\r\n" + clean + "\r\n\r\n")), low);
  EXPECT_EQ(load_ruling_file(saved(ruling_file(R"("Salusa-At-Two": " LOW ")"))), low);
  EXPECT_EQ(load_ruling_file(compressed(clean)), low);
}

TEST_F(Files, AnEmptyCutForeignOrNewerFileIsRefused) {
  expect_refused("", "empty");
  expect_refused(ruling_file("").substr(0, 20), "not valid JSON");
  expect_refused("[1, 2]", "not a truthsayer-rulings file");
  expect_refused(R"({"format": "truthsayer-fixture/1"})", "its format is 'truthsayer-fixture/1'");
  expect_refused(R"({"format": "truthsayer-rulings/2"})", "newer than this program");
}

TEST_F(Files, AMistakeIsLocated) {
  expect_refused(ruling_file(R"("salusa-at-tow": "low")"), "did you mean 'salusa-at-two'");
  expect_refused(ruling_file(R"("salusa-at-two": 2)"), "at rulings.salusa-at-two: expected text");
  expect_refused(ruling_file(R"("salusa-at-two": "low", "salusa-at-two": "high")"), "twice");
  expect_refused(ruling_file(R"("salusa-at-two": "low", "SALUSA-AT-TWO": "high")"), "twice");
}

TEST_F(Files, InputPastALimitIsRefused) {
  expect_refused(std::string(100000, '['), "nested more than 64");
  const std::size_t limit = 1U << 20U;
  const std::filesystem::path large = compressed(std::string(2 * limit, ' '));
  EXPECT_THAT([&] { read_whole(large, limit); }, ThrowsMessage<InputError>(HasSubstr("1 MiB")));
  EXPECT_THAT([&] { LineReader(large, limit).next(); },
              ThrowsMessage<InputError>(HasSubstr("input.gz:1: the line is longer")));
}

TEST_F(Files, ACutOffGzipFileIsNotTakenForAShortOne) {
  const std::filesystem::path file = compressed("{}\n{}\n");
  std::filesystem::resize_file(file, std::filesystem::file_size(file) - 4);
  EXPECT_THAT([&] { read_whole(file, 100); }, ThrowsMessage<InputError>(HasSubstr("cut off")));
}

TEST_F(Files, BlankLinesAreSkippedAndStillCounted) {
  LineReader lines(saved("\xEF\xBB\xBF\r\n\n \t\nlast"), 100);
  EXPECT_EQ(lines.next(), "last");
  EXPECT_THAT(lines.origin(), testing::EndsWith("input.json:4"));
  EXPECT_EQ(lines.next(), std::nullopt);
}

TEST_F(Files, AFailedWriteLeavesNothingBehind) {
  write_whole(folder_ / "taken" / "kept", "old");
  EXPECT_THROW(write_whole(folder_ / "taken", "new"), InputError);
  EXPECT_EQ(read_whole(folder_ / "taken" / "kept", 100), "old");
  EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(folder_ / ".")), 1);
}

TEST(Numbers, AreNeverRoundedOrWrapped) {
  const auto number = [](std::string_view text) { return Field::parse(text, "query"); };
  EXPECT_EQ(number("3.0").integer(0, 20), 3);
  EXPECT_EQ(number("3.5").halves(0, 40), 7);
  EXPECT_THROW(number("3.25").halves(0, 40), InputError);
  for (const char* text : {"3.5", "-1", "21", "4294967299", "\"3\"", "true"})
    EXPECT_THROW(number(text).integer(0, 20), InputError) << text;
}

TEST(ShellWords, AreQuotedOnlyWhenTheyMustBe) {
  EXPECT_EQ(shell_word("out/a-1.json"), "out/a-1.json");
  EXPECT_EQ(shell_word("it's $HOME"), R"('it'\''s $HOME')");
  EXPECT_EQ(shell_word(""), "''");
  EXPECT_EQ(shell_word("a\n'b"), R"($'a\012\047b')");
}

TEST(Text, IsEscapedOnceAndKeepsItsLetters) {
  const std::string line = escaped("é\n\x9B\u009B\u2028\xC3");
  EXPECT_EQ(line, R"(é\n\x9b\u009b\u2028\xc3)");
  EXPECT_EQ(escaped(line), line);
}

TEST(Children, TakeMoreThanAPipeHoldsAndTellHowTheyEnd) {
  Child child({.name = "sh",
               .command = {"sh", "-c", "cat; echo; printf $WORD; exit 7"},
               .environment = {"WORD=last"},
               .patience = 60});
  const std::string long_line(1U << 20U, 'x');
  child.send(long_line + '\n');
  child.end_input();
  EXPECT_EQ(child.next_line(), long_line);
  EXPECT_EQ(child.next_line(), "last");
  EXPECT_EQ(child.next_line(), std::nullopt);
  EXPECT_FALSE(child.succeeded());
  EXPECT_EQ(child.how_it_ended(), "exited with code 7");
  EXPECT_THROW(Child({.command = {"cat"}, .patience = 0.01}).next_line(), Silence);
}

}  // namespace
}  // namespace truthsayer

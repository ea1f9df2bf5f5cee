// Tells the kinds of file apart by their content, and reads databases of rooms.
#include "bridge/audit/files.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <fstream>

#include "bridge/audit/room.hpp"

namespace truthsayer::bridge {
namespace {

constexpr std::string_view kSqliteMagic = "SQLite format 3";
constexpr std::size_t kJournalModeByte = 18;
constexpr char kWriteAheadLog = 2;

std::string head_of(const std::filesystem::path& file) {
  std::string head(kJournalModeByte + 1, '\0');
  if (std::filesystem::is_regular_file(file))
    std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
  return head;
}

// Reading a database in write-ahead mode makes two files beside it, unless it is opened as
// immutable. That is safe when it has no log, since then no program has it open.
std::string uri_of(const std::filesystem::path& file) {
  const std::string path = std::filesystem::canonical(file).string();
  std::string uri = "file:";
  for (const char letter : path)
    uri += letter == '/' ? "/" : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  const bool at_rest =
      head_of(file)[kJournalModeByte] == kWriteAheadLog && !std::filesystem::exists(path + "-wal");
  return uri + (at_rest ? "?immutable=1" : "");
}

std::string_view column_text(sqlite3_stmt* row, int column) {
  const auto* bytes =
      static_cast<const char*>(static_cast<const void*>(sqlite3_column_text(row, column)));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(row, column))};
}

void audit_save(const Field& game, std::string name, const FileAudit& audit) {
  audit.findings.begin_game();
  audit.findings.move_to({.room = std::move(name)});
  audit_room(game, audit.rulings, audit.findings);
}

// Nothing unless the line is a whole object with a "format".
std::optional<Field> header_in(const std::string& line, const std::string& origin) {
  try {
    const Field header = Field::parse(line, origin);
    return header.find("format") ? std::optional(header) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void audit_text(const std::filesystem::path& file, const FileAudit& audit, std::string_view& kind) {
  LineReader lines(file, kLargestDocument);
  const std::optional<std::string> first = lines.next();
  if (!first) throw InputError(file.string() + ": the file is empty");
  if (const auto header = header_in(*first, lines.origin())) {
    const bool recording = folded((*header)["format"].text()).starts_with("truthsayer-recording");
    kind = recording ? "recording" : "trace";
    return (recording ? audit_recording : audit_trace)(*header, lines, audit);
  }
  const bool one_line = !lines.next();
  const Field game = one_line ? Field::parse(*first, file.string()) : Field::load(file);
  if (!game.find("players"))
    game.fail(
        "neither a trace, whose first line has a \"format\", nor a saved game with \"players\"");
  kind = "saved-game";
  const auto code = game.find("code");
  audit_save(game, code ? code->text() : file.filename().string(), audit);
}

}  // namespace

void audit_database(const std::filesystem::path& file, const FileAudit& audit) {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open_v2(uri_of(file).c_str(), &opened,
                                     SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, nullptr);
  const std::unique_ptr<sqlite3, int (*)(sqlite3*)> database(opened, sqlite3_close);
  const auto require = [&](bool holds) {
    if (!holds) throw InputError(fmt::format("{}: {}", file.string(), sqlite3_errmsg(opened)));
  };
  require(status == SQLITE_OK);
  constexpr int kLockWaitMilliseconds = 5000;
  sqlite3_busy_timeout(opened, kLockWaitMilliseconds);
  sqlite3_stmt* row = nullptr;
  require(sqlite3_prepare_v2(opened, "SELECT code, state FROM rooms", -1, &row, nullptr) ==
          SQLITE_OK);
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(row, sqlite3_finalize);
  for (int result = 0; !audit.stop && (result = sqlite3_step(row)) != SQLITE_DONE;) {
    require(result == SQLITE_ROW);
    const std::string code(column_text(row, 0));
    const std::string origin = fmt::format("{}: room {}", file.string(), code);
    const std::string_view state = column_text(row, 1);
    try {
      if (state.size() > kLargestDocument)
        throw InputError(origin + ": larger than the limit of 64 MiB");
      audit_save(Field::parse(state, origin), code, audit);
    } catch (const InputError& error) {
      audit.findings.add_error(error.what());
    }
  }
  if (audit.findings.positions() == 0 && audit.findings.errors().empty())
    audit.findings.note(NoteKind::Unchecked, "no-rooms", "the table of rooms is empty");
}

std::string_view audit_file(const std::filesystem::path& file, const FileAudit& audit) {
  std::string_view kind = "unknown";
  try {
    if (head_of(file).starts_with(kSqliteMagic)) {
      kind = "database";
      audit_database(file, audit);
    } else {
      audit_text(file, audit, kind);
    }
  } catch (const InputError& error) {
    audit.findings.add_error(error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    audit.findings.add_error(fmt::format("{}: {}", file.string(), error.code().message()));
  }
  return kind;
}

}  // namespace truthsayer::bridge

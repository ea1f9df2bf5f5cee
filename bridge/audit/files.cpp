// Tells the kinds of file apart by their content, and reads databases of rooms.
#include "bridge/audit/files.hpp"

#include <fmt/format.h>

#include <fstream>

#include "bridge/audit/room.hpp"
#include "bridge/recording.hpp"
#include "formats/database.hpp"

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

// When the file was last written, if it is in write-ahead mode and no program has it open.
std::optional<std::filesystem::file_time_type> resting_since(const std::filesystem::path& file) {
  if (std::filesystem::exists(file.string() + "-wal")) return std::nullopt;
  if (head_of(file)[kJournalModeByte] != kWriteAheadLog) return std::nullopt;
  return std::filesystem::last_write_time(file);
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
  if (first->starts_with(kSqliteMagic))
    throw InputError(file.string() + ": a database must be a plain file, not gzip or a pipe");
  if (const auto header = header_in(*first, lines.origin())) {
    const bool recording = is_recording(*header);
    kind = recording ? "recording" : "trace";
    return (recording ? audit_recording : audit_trace)(*header, lines, audit);
  }
  const Field game = Field::parse(lines.rest_from(*first), file.string());
  if (!game.find("players"))
    game.fail(
        "neither a trace, whose first line has a \"format\", nor a saved game with \"players\"");
  kind = "saved-game";
  const auto code = game.find("code");
  audit_save(game, code ? code->text() : file.filename().string(), audit);
}

void audit_rooms(Database database, const FileAudit& audit) {
  database.each("SELECT code, state FROM rooms", {}, [&](const Database::Row& row) {
    const std::string origin = fmt::format("{}: room {}", database.name(), row[0].text);
    try {
      if (row[1].text.size() > kLargestDocument)
        throw InputError(origin + ": larger than the limit of 64 MiB");
      audit_save(Field::parse(row[1].text, origin), row[0].text, audit);
    } catch (const InputError& error) {
      audit.findings.add_error(error.what());
    }
    return !audit.stop;
  });
  if (audit.findings.positions() == 0 && audit.findings.errors().empty())
    audit.findings.note(NoteKind::Unchecked, "no-rooms", "the table of rooms is empty");
}

}  // namespace

// A reader of a write-ahead database makes two files beside it, which needs the right to write
// there and may lock its owner out. So one at rest is read without locks, and that reading counts
// only if nobody wrote meanwhile.
void audit_database(const std::filesystem::path& file, const FileAudit& audit) {
  const std::filesystem::path path = std::filesystem::canonical(file);
  if (const auto since = resting_since(path)) {
    try {
      audit_rooms({path, file, Database::Access::Frozen}, audit);
    } catch (const InputError& error) {
      audit.findings.add_error(error.what());
    }
    if (resting_since(path) == since) return;
    audit.findings = {};
  }
  audit_rooms({path, file, Database::Access::Read}, audit);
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

#include "formats/database.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include "formats/error.hpp"

namespace truthsayer {
namespace {

constexpr int kPatienceInMilliseconds = 30000;  // For another writer's lock.

int bind(sqlite3_stmt* statement, int index, const Database::Parameter& parameter) {
  if (const int* number = std::get_if<int>(&parameter))
    return sqlite3_bind_int(statement, index, *number);
  const auto text = std::get<std::string_view>(parameter);
  return sqlite3_bind_text64(statement, index, text.data(), text.size(), SQLITE_STATIC,
                             SQLITE_UTF8);
}

Database::Row row_of(sqlite3_stmt* statement) {
  Database::Row row;
  for (int column = 0; column < sqlite3_column_count(statement); ++column) {
    const int number = sqlite3_column_int(statement, column);
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
    row.push_back({{bytes, bytes + sqlite3_column_bytes(statement, column)}, number});
  }
  return row;
}

std::string frozen_uri_of(const std::string& path) {
  std::string uri = "file:";
  for (const char letter : path)
    uri += letter == '/' ? "/" : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  return uri + "?immutable=1";
}

}  // namespace

Database::Database(const std::string& path, std::string name, Access access)
    : name_(std::move(name)) {
  sqlite3* connection = nullptr;
  const int flags = access == Access::Write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
                                            : SQLITE_OPEN_READONLY | SQLITE_OPEN_URI;
  const std::string target = access == Access::Frozen ? frozen_uri_of(path) : path;
  const int status = sqlite3_open_v2(target.c_str(), &connection, flags, nullptr);
  connection_ = {connection, sqlite3_close};
  require(status == SQLITE_OK);
  sqlite3_busy_timeout(connection, kPatienceInMilliseconds);
}

void Database::require(bool succeeded) const {
  if (!succeeded) throw InputError(fmt::format("{}: {}", name_, sqlite3_errmsg(connection_.get())));
}

std::vector<Database::Row> Database::run(const std::string& sql,
                                         std::initializer_list<Parameter> parameters) {
  std::vector<Row> rows;
  each(sql, parameters, [&](Row row) {
    rows.push_back(std::move(row));
    return true;
  });
  return rows;
}

void Database::each(const std::string& sql, std::initializer_list<Parameter> parameters,
                    const std::function<bool(Row)>& take) {
  sqlite3_stmt* statement = nullptr;
  require(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr) == SQLITE_OK);
  const std::shared_ptr<sqlite3_stmt> owner(statement, sqlite3_finalize);
  int index = 0;
  for (const Parameter& parameter : parameters)
    require(bind(statement, ++index, parameter) == SQLITE_OK);
  for (int status = SQLITE_OK; (status = sqlite3_step(statement)) != SQLITE_DONE;) {
    require(status == SQLITE_ROW);
    if (!take(row_of(statement))) return;
  }
}

Transaction::Transaction(Database& database, Kind kind) : database_(database) {
  database_.run(kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  sqlite3* connection = database_.connection_.get();
  if (sqlite3_get_autocommit(connection) == 0)
    sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit() { database_.run("COMMIT"); }

}  // namespace truthsayer

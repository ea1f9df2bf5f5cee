// The little of SQLite that we need. Every failure is an InputError that names the file.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;

namespace truthsayer {

class Database {
 public:
  using Parameter = std::variant<int, std::string_view>;

  // The columns of one result.
  struct Cell {
    std::string text;
    int number = 0;
  };
  using Row = std::vector<Cell>;

  // `Frozen` takes no lock and makes no file, so it is sound only while nobody writes.
  enum class Access : std::uint8_t { Write, Read, Frozen };

  // `path` is absolute, or ":memory:"; `name` is for messages.
  Database(const std::string& path, std::string name, Access access = Access::Write);

  const std::string& name() const { return name_; }
  // Runs one statement. Values reach it only as parameters.
  std::vector<Row> run(const std::string& sql, std::initializer_list<Parameter> parameters = {});
  // The same with one row in memory at a time, for as long as `take` says to go on.
  void each(const std::string& sql, std::initializer_list<Parameter> parameters,
            const std::function<bool(Row)>& take);

 private:
  friend class Transaction;
  void require(bool succeeded) const;

  std::string name_;
  std::shared_ptr<sqlite3> connection_;
};

// Rolls back unless it is committed.
class Transaction {
 public:
  enum class Kind : std::uint8_t { Read, Write };

  Transaction(Database& database, Kind kind);
  ~Transaction();
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void commit();

 private:
  Database& database_;
};

}  // namespace truthsayer

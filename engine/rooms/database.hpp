// The little of SQLite that the store needs. Every failure is an InputError that names the file.
#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;

namespace truthsayer::rooms {

class Database {
 public:
  using Parameter = std::variant<int, std::string_view>;

  // The columns of one result.
  struct Cell {
    std::string text;
    int number = 0;
  };
  using Row = std::vector<Cell>;

  // `path` goes to SQLite; `name` is for messages.
  Database(const std::string& path, std::string name);

  const std::string& name() const { return name_; }
  // Runs one statement. Values reach it only as parameters.
  std::vector<Row> run(const std::string& sql, std::initializer_list<Parameter> parameters = {});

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

}  // namespace truthsayer::rooms

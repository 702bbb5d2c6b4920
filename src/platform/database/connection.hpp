#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

namespace soci {
class session;
}

// What a server keeps, in SQLite or PostgreSQL. One text of SQL serves both.
namespace quarters::database {

struct Location {
  // PostgreSQL's. Without one the database is a file in the folder.
  std::string url;
  std::filesystem::path folder;

  std::filesystem::path file() const { return folder / "quarters.sqlite"; }
};

// The database cannot do what it was asked, and has changed nothing.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  bool is_disk_full() const;
};

// The two types of column.
using Number = std::int64_t;
using Text = std::string;

using Value = std::variant<Number, Text>;
using Values = std::vector<Value>;

// For one thread. Each ? in a statement takes the next value, so no one's text is ever a part of the SQL.
class Connection {
 public:
  // Brings the schema up to date. All of these throw a Failure.
  explicit Connection(const Location& location);
  ~Connection();

  // The work sees one state of the database.
  void read(const std::function<void()>& work);
  // Writers take turns, across all servers. Once it returns, the work is on the disk.
  void write(const std::function<void()>& work);

  void run(std::string_view sql, const Values& values = {}) { fetch(sql, values, 0); }

  template <class... Columns>
  std::vector<std::tuple<Columns...>> rows(std::string_view sql, const Values& values = {}) {
    std::vector<std::tuple<Columns...>> found;
    for (std::vector<std::string>& row : fetch(sql, values, sizeof...(Columns))) {
      auto cell = row.begin();
      found.push_back({as<Columns>(*cell++)...});
    }
    return found;
  }

  // Of the first row, if there is one.
  template <class Column>
  std::optional<Column> one(std::string_view sql, const Values& values = {}) {
    auto found = rows<Column>(sql, values);
    return found.empty() ? std::nullopt : std::optional(std::move(std::get<0>(found.front())));
  }

  std::int64_t number(std::string_view sql, const Values& values = {}) {
    return one<std::int64_t>(sql, values).value_or(0);
  }

 private:
  template <class Column>
  static Column as(std::string& cell) {
    if constexpr (std::is_same_v<Column, std::string>) {
      return std::move(cell);
    } else {
      return cell.empty() ? 0 : std::stoll(cell);
    }
  }

  std::vector<std::vector<std::string>> fetch(std::string_view sql, const Values& values,
                                              std::size_t columns);
  void transact(bool writes, const std::function<void()>& work);
  std::int64_t schema_version();
  void migrate();

  bool is_postgresql_;
  std::unique_ptr<soci::session> session_;
};

}  // namespace quarters::database

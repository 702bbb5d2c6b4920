#include "platform/database/connection.hpp"

#include <soci/soci.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <deque>
#include <thread>

#include "core/format.hpp"
#include "core/text.hpp"
#include "platform/database/schema.hpp"

namespace quarters::database {
namespace {

constexpr int seconds_to_wait_for_a_lock = 10;

// SOCI's own message would list the values.
[[noreturn]] void fail_with(const soci::soci_error& error) {
  std::string message = error.get_error_message();
  if (message.starts_with("sqlite3_")) message.erase(0, message.find(' ') + 1);
  std::replace(message.begin(), message.end(), '\n', ' ');
  throw Failure(plain_line(message, 400));
}

// A query may spell "password" with escapes.
bool may_hold_a_password(std::string_view url) {
  const std::size_t at = url.rfind('@');
  return (at != std::string_view::npos && url.find(':', url.find("://") + 1) < at) ||
         url.find("password") != std::string_view::npos || url.find('%') != std::string_view::npos;
}

// libpq quotes what it cannot use, and takes the pieces of an ill-encoded password for a host, a port or an
// option. So none of its text is passed on, but for these words.
[[noreturn]] void fail_without_quoting(const soci::soci_error& error) {
  constexpr std::array<std::string_view, 12> causes{"Connection refused",
                                                    "No such file or directory",
                                                    "No route to host",
                                                    "Network is unreachable",
                                                    "could not translate host name",
                                                    "timed out",
                                                    "timeout expired",
                                                    "password authentication failed",
                                                    "no pg_hba.conf entry",
                                                    "does not exist",
                                                    "too many clients",
                                                    "the database system is starting up"};
  const std::string message = error.get_error_message();
  const auto is_told = [&](std::string_view cause) { return message.find(cause) != std::string::npos; };
  const auto* const cause = std::find_if(causes.begin(), causes.end(), is_told);
  throw Failure(format(
      "{}; a password in the URL must be percent-encoded, and with it in PGPASSWORD the whole cause is shown",
      cause == causes.end() ? "the URL is malformed, or cannot be used" : *cause));
}

// SOCI loads a backend when it is named, which spares every other command the time that libpq takes to load.
std::unique_ptr<soci::session> open_session(const Location& location) try {
  if (const std::string& url = location.url; !url.empty()) {
    // SOCI takes the text for pairs, and spoils a URL that has no = in it.
    const char joint = url.find('?') == std::string::npos ? '?' : '&';
    return std::make_unique<soci::session>("postgresql", url + joint + "fallback_application_name=quarters");
  }
  const std::string file = std::filesystem::absolute(location.file()).string();
  if (file.find('"') != std::string::npos) throw Failure("SOCI cannot open a path that has a \" in it");
  std::error_code failure;
  if (std::filesystem::create_directories(location.folder, failure))
    std::filesystem::permissions(location.folder, std::filesystem::perms::owner_all, failure);
  if (failure) throw Failure(failure.message());
  return std::make_unique<soci::session>("sqlite3", format(R"(db="{}")", file));
} catch (const soci::soci_error& error) {
  if (may_hold_a_password(location.url)) fail_without_quoting(error);
  fail_with(error);
}

std::string with_named_values(std::string_view sql) {
  std::string named;
  int count = 0;
  for (const std::string_view part : split_at(sql, '?')) {
    if (count++ > 0) named += format(":v{}", count);
    named += part;
  }
  return named;
}

void check_is_not_newer(std::int64_t version) {
  if (version <= std::ssize(migrations())) return;
  throw Failure(
      format("its schema has version {}, and this Quarters knows only up to {}; it is left as it is", version,
             migrations().size()));
}

}  // namespace

bool Failure::is_disk_full() const {
  const std::string_view message = what();
  return message.find("disk is full") != std::string_view::npos ||
         message.find("could not extend file") != std::string_view::npos ||
         message.find("No space left") != std::string_view::npos;
}

Connection::Connection(const Location& location)
    : is_postgresql_(!location.url.empty()), session_(open_session(location)) {
  if (is_postgresql_) {
    // A server that freezes in a transaction must not keep the others waiting.
    run(
        format("SET client_encoding = 'UTF8'; SET client_min_messages = error; SET synchronous_commit = on;"
               "SET lock_timeout = '{0}s'; SET idle_in_transaction_session_timeout = '{0}s'",
               seconds_to_wait_for_a_lock));
  } else {
    number(format("PRAGMA busy_timeout = {}", 1000 * seconds_to_wait_for_a_lock));
    run("PRAGMA synchronous = FULL");
    // What has been taken back does not linger in the file.
    number("PRAGMA secure_delete = ON");
  }
  const std::int64_t version = schema_version();
  check_is_not_newer(version);
  if (version < std::ssize(migrations())) migrate();
}

Connection::~Connection() = default;

std::int64_t Connection::schema_version() {
  const bool has_tables =
      number(is_postgresql_ ? "SELECT COUNT(*) FROM pg_tables WHERE tablename = 'quarters' AND schemaname = "
                              "current_schema()"
                            : "SELECT COUNT(*) FROM sqlite_master WHERE name = 'quarters'") > 0;
  return has_tables ? number("SELECT version FROM quarters") : 0;
}

void Connection::migrate() {
  // With a log, readers never wait for a writer. SQLite does not wait for the lock that this takes.
  for (int tries = 1; !is_postgresql_; ++tries) {
    try {
      one<std::string>("PRAGMA journal_mode = WAL");
      break;
    } catch (const Failure&) {
      if (tries == 20) throw;
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
  }
  transact(true, [this] {
    // Another server may have been quicker.
    const std::int64_t version = schema_version();
    check_is_not_newer(version);
    for (const std::string_view migration : migrations().subspan(static_cast<std::size_t>(version))) {
      for (const std::string_view statement : split_at(migration, ';')) run(statement);
    }
    run("UPDATE quarters SET version = ?", {std::ssize(migrations())});
  });
}

void Connection::read(const std::function<void()>& work) {
  transact(false, [&] {
    check_is_not_newer(number("SELECT version FROM quarters"));
    work();
  });
}

void Connection::write(const std::function<void()>& work) {
  transact(true, [&] {
    check_is_not_newer(number("SELECT version FROM quarters"));
    work();
  });
}

void Connection::transact(bool writes, const std::function<void()>& work) {
  if (is_postgresql_) {
    run(writes ? "BEGIN ISOLATION LEVEL READ COMMITTED" : "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  } else {
    run(writes ? "BEGIN IMMEDIATE" : "BEGIN");
  }
  try {
    if (is_postgresql_ && writes) one<std::string>("SELECT pg_advisory_xact_lock(8025)");
    work();
    run("COMMIT");
  } catch (...) {
    try {
      run("ROLLBACK");
    } catch (const Failure&) {
      // The failure itself has ended the transaction, and is the one to tell.
    }
    throw;
  }
}

std::vector<std::vector<std::string>> Connection::fetch(std::string_view sql, const Values& values,
                                                        std::size_t columns) try {
  soci::statement statement(*session_);
  // SOCI holds references to these.
  std::deque<long long> numbers;
  std::vector<std::string> row(columns);
  std::vector<soci::indicator> nulls(columns);
  for (const Value& value : values) {
    if (const auto* text = std::get_if<std::string>(&value)) {
      statement.exchange(soci::use(*text));
    } else {
      statement.exchange(soci::use(numbers.emplace_back(std::get<std::int64_t>(value))));
    }
  }
  for (std::size_t column = 0; column < columns; ++column)
    statement.exchange(soci::into(row[column], nulls[column]));
  statement.alloc();
  statement.prepare(with_named_values(sql), soci::details::st_one_time_query);
  statement.define_and_bind();

  std::vector<std::vector<std::string>> found;
  for (bool has_row = statement.execute(true) && columns > 0; has_row; has_row = statement.fetch()) {
    std::vector<std::string>& copy = found.emplace_back();
    for (std::string& cell : row) copy.push_back(std::exchange(cell, {}));
  }
  return found;
} catch (const soci::soci_error& error) {
  fail_with(error);
}

}  // namespace quarters::database

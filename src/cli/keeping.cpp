// The commands of a server's operator, and the one by which a server checks what it is sent.

#include "cli/keeping.hpp"

#include "boards/protocol/short_link.hpp"
#include "cabinet/fair_play.hpp"
#include "cli/console.hpp"
#include "core/text.hpp"
#include "platform/database/store.hpp"
#include "platform/desktop/files.hpp"
#include "platform/keeper/checker.hpp"
#include "platform/keeper/keeper.hpp"
#include "shell/games.hpp"

namespace quarters::cli {
namespace {

constexpr std::int64_t usual_quota = 2048;
constexpr int usual_check_seconds = 30;

database::Location location_of(const Arguments& arguments) {
  const std::string& url = arguments.database;
  // The URL may hold a password, so it is never repeated.
  if (!url.empty() && !url.starts_with("postgresql://") && !url.starts_with("postgres://"))
    throw InputError(english_only("--database: expected a URL that begins with postgresql://"));
  // Not in the player's own folder, all of which an export holds.
  return {url, arguments.data.empty() ? desktop::data_home() / "quarters-server"
                                      : std::filesystem::path(arguments.data)};
}

std::string complaint_about(const database::Location& location, const std::string& cause) {
  return format("{}: {}", location.url.empty() ? location.file().string() : "--database", cause);
}

void list_things(database::Store& store, const std::string& about, int count) {
  for (database::Store::Listed& listed : store.list(about, count)) {
    print_line(write_json([&](Fields& fields) {
      listed.thing.describe(fields);
      fields.show("key", listed.sender);
      fields.show("names", listed.names);
      fields.sparse("blocked", listed.blocked);
    }));
  }
}

void list_keys(database::Store& store, int count) {
  for (database::Store::Key& key : store.keys(count)) {
    print_line(write_json([&](Fields& fields) {
      fields.show("key", key.sender);
      fields.show("names", key.names);
      fields.show("things", key.things);
      fields.show("bytes", key.bytes);
      fields.sparse("blocked", key.blocked);
    }));
  }
}

// A player can choose a name that looks like another's id, link or key. Only a key is beyond doubt.
std::string key_meant_by(const std::string& word, const database::Store::Meanings& meanings) {
  const auto& [is_key, of_id, of_name] = meanings;
  if (is_key) return word;
  if (of_id && of_name && *of_id != *of_name) {
    throw InputError(english_only(
        format("{} is both a thing of the key {} and a name of the key {}; give a key, or the thing's link",
               in_quotes(word), *of_id, *of_name)));
  }
  if (of_id) return *of_id;
  if (of_name) return *of_name;
  throw InputError(english_only(format("the server has no id, key or name {}", in_quotes(word))));
}

void operate(database::Store& store, const Arguments& arguments) {
  const std::optional<boards::ShortLink> link = boards::ShortLink::in(arguments.what);
  const std::string word = plain_line(arguments.what, 200);
  const std::string id = link ? link->id : word;
  if (arguments.action == "list") return list_things(store, id, arguments.count.value_or(100));
  if (arguments.action == "keys") return list_keys(store, arguments.count.value_or(100));
  const database::Store::Meanings meanings = store.meanings_of(word, id);
  const std::string key = key_meant_by(word, meanings);

  if (arguments.action != "remove") {
    store.set_blocked(key, arguments.action == "block");
    return print_line(write_json([&](Fields& fields) {
      fields.show("key", key);
      fields.show("blocked", arguments.action == "block");
    }));
  }
  std::size_t removed = 1;
  if (meanings.is_key) {
    removed = store.purge(key);
  } else if (meanings.owner_of_id) {
    store.remove(id, std::nullopt);
  } else {
    throw InputError(english_only(format("remove takes an id, a link or a key; that name's key is {}", key)));
  }
  print_line(write_json([&](Fields& fields) { fields.show("removed", removed); }));
}

}  // namespace

std::unique_ptr<network::Api> start_api(const Arguments& arguments) {
  const database::Location location = location_of(arguments);
  if (arguments.check_seconds == 0) throw InputError(english_only("--check-seconds: expected at least 1"));
  keeper::prepare_process();
  try {
    // A server that is only ever used for rooms leaves no files.
    if (!location.url.empty() || !arguments.data.empty()) database::Connection{location};
  } catch (const database::Failure& failure) {
    if (!location.url.empty()) throw InputError(english_only(complaint_about(location, failure.what())));
    complain(complaint_about(location, failure.what()) + "; rooms do not need it");
  }
  return keeper::start_keeper(
      {location, arguments.quota.value_or(usual_quota) * static_cast<std::int64_t>(limits::mebibyte),
       arguments.check_seconds.value_or(usual_check_seconds),
       [location](const std::string& cause) { complain(complaint_about(location, cause)); }});
}

int admin(const Arguments& arguments) {
  const database::Location location = location_of(arguments);
  std::error_code unseen;
  if (location.url.empty() && !std::filesystem::exists(location.file(), unseen))
    throw InputError(english_only(complaint_about(
        location, unseen ? unseen.message() : "there is no such database; give the server's --data")));
  keeper::prepare_process();
  try {
    database::Store store(location, 0);
    operate(store, arguments);
  } catch (const database::Failure& failure) {
    throw InputError(english_only(complaint_about(location, failure.what())));
  }
  return 0;
}

int referee(const Arguments& arguments) {
  const auto kind = static_cast<boards::Thing::Kind>(
      find_name(names_of(boards::Thing::Kind{}), arguments.action).value_or(0));
  const auto true_daily = [](std::string_view name, const std::string& date) -> std::string {
    for (const Cabinet& game : shell::cabinets()) {
      if (game.name() == name && game.daily)
        return open_run(starters(), daily_setup(game, date), "setup", daily_seeding(date)).run->setup_text();
    }
    return "";
  };
  print_line(keeper::be_referee(kind, arguments.check_seconds.value_or(usual_check_seconds), true_daily));
  return 0;
}

}  // namespace quarters::cli

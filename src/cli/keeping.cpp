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

std::string complaint_about(const database::Location& location, std::string cause) {
  if (location.url.empty()) return format("{}: {}", location.file().string(), cause);
  if (const std::size_t at = cause.find(location.url); at != std::string::npos)
    cause.replace(at, location.url.size(), "...");
  return "--database: " + cause;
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

void operate(database::Store& store, const Arguments& arguments) {
  const std::optional<boards::ShortLink> link = boards::ShortLink::in(arguments.what);
  const std::string about = link ? link->id : plain_line(arguments.what, 200);
  if (arguments.action == "list") return list_things(store, about, arguments.count.value_or(100));
  const std::optional<std::string> sender = store.sender_of(about);
  if (!sender)
    throw InputError(english_only(format("the server has no id, key or name {}", in_quotes(about))));

  if (arguments.action != "remove") {
    store.set_blocked(*sender, arguments.action == "block");
    return print_line(write_json([&](Fields& fields) {
      fields.show("key", *sender);
      fields.show("blocked", arguments.action == "block");
    }));
  }
  // A name could be made to look like an id, so removing takes none.
  if (about != *sender && !boards::is_id(about))
    throw InputError(
        english_only(format("remove takes an id, a link or a key; that name's key is {}", *sender)));
  std::size_t removed = 1;
  if (about == *sender) {
    removed = store.remove_all_of(about);
  } else {
    store.remove(about, std::nullopt);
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

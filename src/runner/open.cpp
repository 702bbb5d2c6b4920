#include "runner/open.hpp"

#include <cctype>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "runner/link.hpp"

namespace quarters {
namespace {

std::unique_ptr<Run> start_from(std::span<const Starter> games, Fields& setup, const Seeding& seeding) {
  const std::vector<std::string_view> names = names_in(games);
  if (!setup.enter("game", Fields::Need::optional)) {
    setup.fail(format("the key \"game\" is missing; it must be one of: {}", joined(names)));
  }
  std::size_t game = 0;
  setup.choice(game, names);
  setup.leave();
  return games[game].start(setup, seeding);
}

std::unique_ptr<Run> read_replay(std::span<const Starter> games, Fields& fields) {
  int version = 0;
  describe_version(fields, "replay", version, replay_version);
  std::unique_ptr<Run> run;
  fields.object("setup", [&] { run = start_from(games, fields, {}); });
  if (!run) fields.fail("the key \"setup\" is missing");
  run->read_record(fields);
  return run;
}

std::string too_large(std::string_view what, std::size_t limit) {
  return format("it is larger than {} MiB, the limit for a {}", limit / limits::mebibyte, what);
}

}  // namespace

std::string json_of(std::span<const Starter> games, std::string_view given, std::string_view source) try {
  if (given.size() > limits::replay_bytes) throw InputError(too_large("replay", limits::replay_bytes));
  const bool linked = is_link(given);
  std::string text = linked ? unpack_link(given) : std::string(given);
  if (text.size() > limits::setup_bytes && text.find("\"replay\"") == std::string::npos) {
    throw InputError(too_large("setup", limits::setup_bytes));
  }

  const std::vector<std::string_view> names = names_in(games);
  if (const auto game = find_name(names, trimmed(text.substr(0, 100))))
    return format(R"({{"game": "{}"}})", names[*game]);
  const bool is_word =
      std::all_of(text.begin(), text.end(), [](unsigned char letter) { return std::isalpha(letter) != 0; });
  if ((is_word && !text.empty()) || (linked && !text.starts_with('{'))) {
    throw InputError(format("there is no game {}; the games are: {}", in_quotes(text), joined(names)));
  }
  return text;
} catch (const InputError& error) {
  throw error.inside(source);
}

Opened open_run(std::span<const Starter> games, std::string_view text, std::string_view source,
                const Seeding& seeding) {
  Opened opened;
  const std::string json = json_of(games, text, source);
  read_json(json, source, [&](Fields& fields) {
    opened.is_replay = fields.has("replay") || fields.has("setup");
    if (!opened.is_replay && json.size() > limits::setup_bytes)
      fields.fail(too_large("setup", limits::setup_bytes));
    opened.run = opened.is_replay ? read_replay(games, fields) : start_from(games, fields, seeding);
  });
  return opened;
}

std::unique_ptr<Run> open_replay(std::span<const Starter> games, std::string_view text,
                                 std::string_view source) {
  Opened opened = open_run(games, text, source);
  if (!opened.is_replay)
    throw InputError("it is a setup, not a replay: the key \"replay\" is missing").inside(source);
  return std::move(opened.run);
}

std::vector<std::string_view> names_in(std::span<const Starter> games) {
  std::vector<std::string_view> names;
  for (const Starter& game : games) names.push_back(game.info.name);
  return names;
}

}  // namespace quarters

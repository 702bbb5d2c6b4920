#include "runner/open.hpp"

#include <cctype>

#include "core/error.hpp"
#include "core/file_kind.hpp"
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
  std::string named;
  setup.value(named);
  // An editor or a terminal has one game.
  if (games.size() == 1 && !find_name(names, named)) {
    throw InputError(format("it is for the game {}, and only files for {} open here; open it from the menu",
                            in_quotes(named), names.front()));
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

std::string_view what_would_work(FileKind kind) {
  switch (kind) {
    case FileKind::empty: return "copy or download it again";
    case FileKind::picture: return "to make a shape of it, open it in the editor of Tether";
    case FileKind::archive: return "unpack it, and open a .json file from it";
    case FileKind::web_page: return "open it in a browser, and take the link or the .json file from there";
    case FileKind::document: return "copy the link from it, or save it as plain text";
    case FileKind::wide_text: return "save the file again as UTF-8";
    case FileKind::fumen: return "open it in the editor of Blocks";
    case FileKind::map: return "open it in the editor of Outpost";
    case FileKind::backup: return "to bring it in, use Import in the settings";
    case FileKind::theme: return "add it under Themes in Blocks";
    default: return "Quarters opens its own links, and the .json files of its levels, maps and replays";
  }
}

InputError refusal_of(FileKind kind) {
  return InputError(format("{}; {}", what_it_is(kind), what_would_work(kind)));
}

}  // namespace

std::string json_of(std::span<const Starter> games, std::string_view given, std::string_view source) try {
  if (given.size() > limits::replay_bytes) throw InputError(too_large("replay", limits::replay_bytes));
  const bool linked = is_link(given);
  std::string text = linked ? unpack_link(given) : std::string(given);
  const std::vector<std::string_view> names = names_in(games);
  const FileKind kind = kind_of_file(text);
  if (kind == FileKind::json) {
    if (text.size() > limits::setup_bytes && text.find("\"replay\"") == std::string::npos)
      throw InputError(too_large("setup", limits::setup_bytes));
    return text;
  }

  const std::string word(trimmed(std::string_view(text).substr(0, 100)));
  if (const auto game = find_name(names, word)) return format(R"({{"game": "{}"}})", names[*game]);
  const bool is_word =
      std::all_of(word.begin(), word.end(), [](unsigned char letter) { return std::isalpha(letter) != 0; });
  if (kind == FileKind::words && (is_word || linked))
    throw InputError(format("there is no game {}; the games are: {}", in_quotes(word), joined(names)));
  throw refusal_of(kind);
} catch (const InputError& error) {
  throw error.inside(source);
}

Opened open_run(std::span<const Starter> games, std::string_view text, std::string_view source,
                const Seeding& seeding) {
  Opened opened;
  const std::string json = json_of(games, text, source);
  read_json(json, source, [&](Fields& fields) {
    const FileKind kind = kind_of_json(fields);
    if (kind != FileKind::setup && kind != FileKind::replay) throw refusal_of(kind);
    opened.is_replay = kind == FileKind::replay;
    if (!opened.is_replay && json.size() > limits::setup_bytes)
      fields.fail(too_large("setup", limits::setup_bytes));
    opened.run = opened.is_replay ? read_replay(games, fields) : start_from(games, fields, seeding);
  });
  return opened;
}

std::unique_ptr<Run> open_replay(std::span<const Starter> games, std::string_view text,
                                 std::string_view source) {
  Opened opened = open_run(games, text, source);
  if (!opened.is_replay) throw InputError("it is a setup, not a replay").inside(source);
  return std::move(opened.run);
}

std::vector<std::string_view> names_in(std::span<const Starter> games) {
  std::vector<std::string_view> names;
  for (const Starter& game : games) names.push_back(game.info.name);
  return names;
}

}  // namespace quarters

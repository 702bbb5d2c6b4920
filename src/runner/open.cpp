#include "runner/open.hpp"

#include <cctype>

#include "core/error_rows.hpp"
#include "core/file_kind.hpp"
#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "runner/link.hpp"
#include "runner/stored.hpp"

namespace quarters {
namespace {

std::unique_ptr<Run> start_from(std::span<const Starter> games, Fields& setup, const Seeding& seeding) {
  const std::vector<std::string_view> names = names_in(games);
  if (!setup.enter("game", Fields::Need::optional)) {
    setup.fail(errors::setup_no_game(joined(names)));
  }
  std::string named;
  setup.value(named);
  // An editor or a terminal has one game.
  if (games.size() == 1 && !find_name(names, named)) {
    throw InputError(errors::kind_other_game(in_quotes(named), names.front()));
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
  fields.object("setup", [&] { run = start_from(games, fields, {.unstated_version = 1}); });
  if (!run) fields.fail(errors::json_missing("setup"));
  run->read_record(fields);
  return run;
}

Phrase too_large(const Phrase& what, std::size_t limit) {
  return errors::file_too_large_for(limit / limits::mebibyte, what);
}

Phrase what_would_work(FileKind kind) {
  switch (kind) {
    case FileKind::empty: return errors::advice_empty();
    case FileKind::picture: return errors::advice_picture();
    case FileKind::archive: return errors::advice_archive();
    case FileKind::web_page: return errors::advice_web_page();
    case FileKind::document: return errors::advice_document();
    case FileKind::wide_text: return errors::advice_encoding();
    case FileKind::fumen: return errors::advice_fumen();
    case FileKind::map: return errors::advice_map();
    case FileKind::backup: return errors::advice_backup();
    case FileKind::theme: return errors::advice_theme();
    default: return errors::advice_any();
  }
}

InputError refusal_of(FileKind kind) {
  return InputError(errors::both(what_it_is(kind), what_would_work(kind)));
}

// Empty unless the text is a setup that states no version.
std::string unversioned_game(std::string_view json) {
  std::string game;
  if (json.size() > limits::setup_bytes) return game;
  peek_at(json, [&](Fields& fields) {
    if (!fields.has("version")) fields.optional("game", game);
  });
  return game;
}

std::string with_version(std::string_view setup, int version) {
  return format(R"({{"version":{},{})", version, minified_json(setup).substr(1));
}

}  // namespace

std::string with_first_version(std::string json) {
  return unversioned_game(json).empty() ? std::move(json) : with_version(json, 1);
}

std::string with_newest_version(std::span<const Starter> games, std::string json) {
  const auto game = find_name(names_in(games), unversioned_game(json));
  return game ? with_version(json, games[*game].info.version) : std::move(json);
}

std::string json_of(std::span<const Starter> games, std::string_view given, std::string_view source) try {
  if (given.size() > limits::replay_bytes)
    throw InputError(too_large(errors::file_word_replay(), limits::replay_bytes));
  const bool linked = is_link(given);
  std::string text = linked ? unpack_link(given) : std::string(given);
  const std::vector<std::string_view> names = names_in(games);
  const FileKind kind = kind_of_file(text);
  if (kind == FileKind::json) {
    if (text.size() > limits::setup_bytes && text.find("\"replay\"") == std::string::npos)
      throw InputError(too_large(errors::file_word_setup(), limits::setup_bytes));
    return linked ? with_first_version(std::move(text)) : text;
  }

  const std::string word(trimmed(std::string_view(text).substr(0, 100)));
  if (const auto game = find_name(names, word)) return format(R"({{"game": "{}"}})", names[*game]);
  const bool is_word =
      std::all_of(word.begin(), word.end(), [](unsigned char letter) { return std::isalpha(letter) != 0; });
  if (kind == FileKind::words && (is_word || linked))
    throw InputError(errors::setup_unknown_game(in_quotes(word), joined(names)));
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
      fields.fail(too_large(errors::file_word_setup(), limits::setup_bytes));
    opened.run = opened.is_replay ? read_replay(games, fields) : start_from(games, fields, seeding);
  });
  return opened;
}

std::unique_ptr<Run> open_replay(std::span<const Starter> games, std::string_view text,
                                 std::string_view source) {
  Opened opened = open_run(games, text, source);
  if (!opened.is_replay) throw InputError(errors::replay_is_setup()).inside(source);
  return std::move(opened.run);
}

std::vector<std::string_view> names_in(std::span<const Starter> games) {
  std::vector<std::string_view> names;
  for (const Starter& game : games) names.push_back(game.info.name);
  return names;
}

}  // namespace quarters

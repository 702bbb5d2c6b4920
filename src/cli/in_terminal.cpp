#include "cli/in_terminal.hpp"

#include <random>

#include "core/error.hpp"
#include "platform/desktop/files.hpp"
#include "platform/desktop/process.hpp"
#include "platform/terminal/characters.hpp"
#include "platform/terminal/terminal.hpp"
#include "shell/settings/settings.hpp"

namespace quarters::cli {

bool plays_in_terminal(const Cabinet& game, const Arguments& arguments) {
  return arguments.terminal || (!desktop::has_display() && game.make_terminal_view);
}

int play_in_terminal(const Cabinet& game, const host::File& file, const Arguments& arguments,
                     const std::function<void(Run&)>& before_play) {
  if (!game.make_terminal_view)
    throw InputError(english_only(format("--terminal: {} is played only in a window", game.name())));
  desktop::FileStorage storage;
  arguments.check_record();
  if (!terminal::is_at_hand()) {
    throw InputError(english_only(
        format("{}standard input and output must both be a terminal; a program plays through drive",
               arguments.terminal ? "--terminal: " : "there is no display, so ")));
  }

  shell::Settings settings = shell::Settings::load(storage);
  const shell::KeyMap& keys = settings.keys[game.name()];
  terminal::Options options{
      .language = settings.language_to_use(arguments.language, terminal::system_language()),
      .theme = arguments.theme,
      .comfort = settings.comfort,
      .meaning_of = [&](const ui::Input& input) { return keys.translated(input); },
      .caps = [&](const ui::Texts& texts) { return keys.caps(texts); },
      .seeding =
          [&] {
            return Seeding{.fallback = std::random_device()() % 1'000'000'000, .forced = arguments.seed};
          }};
  options.before_play = before_play;
  if (!arguments.record.empty())
    options.record = [&](const std::string& replay) { arguments.write_record(replay); };
  terminal::choose_character_set(options.language != ui::Language::en);

  terminal::GameScreen game_screen(game, file, storage, std::move(options));
  terminal::run_terminal(game_screen);
  return 0;
}

}  // namespace quarters::cli

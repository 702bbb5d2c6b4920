#include "cli/in_terminal.hpp"

#include <cstdlib>
#include <random>

#include "core/error.hpp"
#include "platform/desktop/files.hpp"
#include "platform/terminal/characters.hpp"
#include "platform/terminal/terminal.hpp"
#include "shell/settings/settings.hpp"

namespace quarters::cli {

bool plays_in_terminal(const Cabinet& game, const Arguments& arguments) {
  const auto is_set = [](const char* name) {
    const char* value = std::getenv(name);
    return value && *value;
  };
  const bool has_display = is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("SDL_VIDEODRIVER");
  return arguments.terminal || (!has_display && game.make_terminal_view);
}

int play_in_terminal(const Cabinet& game, const host::File& file, const Arguments& arguments) {
  if (!game.make_terminal_view)
    throw InputError(format("--terminal: {} is played only in a window", game.name()));
  desktop::FileStorage storage;
  if (!arguments.record.empty()) desktop::check_writable(arguments.record);
  if (!terminal::is_at_hand()) {
    throw InputError(
        format("{}standard input and output must both be a terminal; a program plays through drive",
               arguments.terminal ? "--terminal: " : "there is no display, so "));
  }

  shell::Settings settings = shell::Settings::load(storage);
  const shell::KeyMap& keys = settings.keys[game.name()];
  const ui::Language system =
      terminal::system_language().starts_with("zh") ? ui::Language::zh : ui::Language::en;
  terminal::Options options{.language = arguments.language.value_or(settings.language.value_or(system)),
                            .theme = arguments.theme,
                            .comfort = settings.comfort,
                            .meaning_of = [&](const ui::Input& input) { return keys.translated(input); },
                            .caps = keys.caps(ui::Texts()),
                            .seeding =
                                [&] {
                                  return Seeding{.fallback = std::random_device()() % 1'000'000'000,
                                                 .forced = arguments.seed};
                                }};
  if (!arguments.record.empty())
    options.record = [&](const std::string& replay) { desktop::write_file(arguments.record, replay + "\n"); };
  terminal::choose_character_set(options.language != ui::Language::en);

  terminal::Session session(game, file, storage, std::move(options));
  terminal::run_terminal(session);
  return 0;
}

}  // namespace quarters::cli

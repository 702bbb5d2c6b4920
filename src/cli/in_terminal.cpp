#include "cli/in_terminal.hpp"

#include <random>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/timing.hpp"
#include "host/headless.hpp"
#include "platform/desktop/files.hpp"
#include "platform/desktop/process.hpp"
#include "platform/network/client.hpp"
#include "platform/terminal/characters.hpp"
#include "platform/terminal/game_screen.hpp"
#include "platform/terminal/room_screen.hpp"
#include "platform/terminal/terminal.hpp"
#include "rooms/protocol/limits.hpp"
#include "shell/games.hpp"
#include "shell/together/profile.hpp"

namespace quarters::cli {
namespace {

// Throws an InputError if there is no terminal, or the run could not be recorded.
terminal::Options prepare_terminal(const Cabinet& game, host::Storage& storage, const Arguments& arguments) {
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
      .meaning_of = [keys](const ui::Input& input) { return keys.translated(input); },
      .caps = [keys](const ui::Texts& texts) { return keys.caps(texts); },
      .seeding =
          [&] {
            return Seeding{.fallback = std::random_device()() % 1'000'000'000, .forced = arguments.seed};
          }};
  if (!arguments.record.empty())
    options.record = [&](const std::string& replay) { arguments.write_record(replay); };
  terminal::choose_character_set(options.language != ui::Language::en);
  return options;
}

}  // namespace

bool plays_in_terminal(const Cabinet& game, const Arguments& arguments) {
  return arguments.terminal || (!desktop::has_display() && game.make_terminal_view);
}

int play_in_terminal(const Cabinet& game, const host::File& file, const Arguments& arguments,
                     const std::function<void(Run&)>& before_play) {
  if (!game.make_terminal_view)
    throw InputError(english_only(format("--terminal: {} is played only in a window", game.name())));
  desktop::FileStorage storage;
  terminal::Options options = prepare_terminal(game, storage, arguments);
  options.before_play = before_play;
  terminal::GameScreen game_screen(game, file, storage, std::move(options));
  terminal::run_terminal(game_screen);
  return 0;
}

int join_in_terminal(const rooms::RoomLink& link, const Arguments& arguments) {
  const std::span<const Cabinet> games = shell::cabinets();
  const Cabinet& game =
      *std::find_if(games.begin(), games.end(), [](const Cabinet& each) { return each.make_terminal_view; });
  desktop::FileStorage storage;
  if (!arguments.theme.empty()) game.check_theme(arguments.theme, storage);
  const terminal::Options options = prepare_terminal(game, storage, arguments);

  network::Client network;
  shell::Options app_options{
      .language = options.language, .entropy = std::random_device()(), .network = &network};
  // The app only shows that a write has failed.
  std::optional<Phrase> last_failure;
  app_options.record = [&](const std::string& replay) {
    try {
      arguments.write_record(replay);
      last_failure.reset();
    } catch (const InputError& error) {
      last_failure = error.phrase();
      throw;
    }
  };
  host::Headless outside;
  shell::App app({storage, outside, outside, outside, outside, outside}, std::move(app_options));
  app.keep_in_touch(seconds_now());
  const rooms::Guest::Options guest{.link = link,
                                    .name = plain_line(arguments.name, rooms::longest_name),
                                    .seat = arguments.player,
                                    .only_game = game.name()};
  terminal::RoomScreen room_screen(app, game, shell::Profile::load(storage).filled_in(guest), options);
  terminal::run_terminal(room_screen);
  if (last_failure) throw InputError(*last_failure);
  return 0;
}

}  // namespace quarters::cli

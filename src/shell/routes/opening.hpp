#pragma once

#include "cabinet/cabinet.hpp"
#include "shell/routes/match.hpp"

// The ways between playing and replays, which do not know each other. Each of these throws an InputError if
// what it opens is bad.
namespace quarters::shell {

enum class Intent { watch, resume, race };

// For a game's name, a setup, a replay or a link. A replay is played through first; then it is shown if it
// has ended, and continued if it has not.
std::unique_ptr<Screen> screen_for(App& app, std::string_view text, std::string_view source);

std::unique_ptr<Screen> screen_for(App& app, Match match);
// Lets the player go on with a live run.
std::unique_ptr<Screen> screen_to_go_on(App& app, std::unique_ptr<Run> run);
std::unique_ptr<Screen> screen_to_take_over(App& app, std::string_view replay, Mark at);
void show_saves(App& app, const Cabinet& game);
void share_run(App& app, const Run& run);

// Shows anyone's replay, whether or not it has ended. `name` is its player's, or empty.
std::unique_ptr<Screen> viewer_for(App& app, std::string_view replay, std::string name);
// A try on the course of anyone's replay, against that replay.
std::unique_ptr<Screen> screen_to_race(App& app, std::string_view replay, std::string name);
// Shows a replay that this program made, whose snapshots need no checking.
std::unique_ptr<Screen> own_replay_screen(App& app, std::string_view replay);

void open_stored(App& app, const Cabinet& game, const std::string& name, Intent intent);
// Goes on with a stored run as a try at that match.
std::unique_ptr<Screen> return_to_stored(App& app, const Cabinet& game, const std::string& name, Match match);

}  // namespace quarters::shell

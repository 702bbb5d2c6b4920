#pragma once

#include "cabinet/cabinet.hpp"
#include "shell/app.hpp"

// Each of these throws an InputError if what it opens is bad.
namespace quarters::shell {

enum class Intent { watch, resume, race };

// For a game's name, a setup, a replay or a link. A replay is played through first; then it is shown if it
// has ended, and continued if it has not.
std::unique_ptr<Screen> screen_for(App& app, std::string_view text, std::string_view source);

// For a replay that this program made, whose snapshots need no checking.
std::unique_ptr<Screen> own_replay_screen(App& app, std::string_view replay, std::string_view source,
                                          Intent intent);

void open_stored(App& app, const Cabinet& game, const std::string& name, Intent intent);
// The last that the player made, or else the autosave.
void load_last_save(App& app, const Cabinet& game);

}  // namespace quarters::shell

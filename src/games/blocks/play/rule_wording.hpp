#pragma once

#include "games/blocks/sim/setup.hpp"
#include "runner/scores.hpp"
#include "ui/texts.hpp"

// How the menus put a set of rules, and its best, in the player's words.
namespace quarters::blocks {

// Players read and type these in milliseconds.
constexpr bool is_in_ticks(Setting setting) {
  return setting == Setting::lock_delay || setting == Setting::entry_delay || setting == Setting::travel;
}
constexpr int milliseconds_in(int ticks) { return (ticks * 1000 + ticks_per_second / 2) / ticks_per_second; }

std::string setting_name(Setting setting, const ui::Texts& texts);
// "500 ms", "Off", "By level".
std::string setting_value_text(Setting setting, int value, const ui::Texts& texts);
// "Gravity: Instant · Hold: Off"; empty under a mode's usual rules.
std::string changes_text(const Setup& setup, const ui::Texts& texts);
// The mode, and all that is not as usual.
std::string rules_summary(const Setup& setup, const ui::Texts& texts);
// The bot's pace, or how two friends play.
std::string opponent_about(int strength, const ui::Texts& texts);

// The lines that the menus offer for a race, shortest first; empty for any other mode.
std::span<const int> lengths_of(Mode mode);
// Whether it is other than what the modes screen offers with no preset.
bool has_custom_rules(const Setup& setup);

// "Best 12,300", "Best 1:07.25", "Best S2" or "Beaten", or that there is none yet.
std::string standing_text(const Setup& setup, const Scores& scores, const ui::Texts& texts);

}  // namespace quarters::blocks

#pragma once

#include <array>
#include <optional>

#include "core/fields.hpp"

// The rules that a setup's `custom` may change. Each is a whole number: an amount, a switch or a choice.
namespace quarters::blocks {

enum class Setting {
  // The lines that win, which are lines of garbage in `dig` and `cheese`. 0 is no goal.
  lines,
  // The time limit. 0 is none.
  seconds,
  // Rows a second, or `by_level`.
  gravity,
  // In ticks. With 0 only a drop locks a piece.
  lock_delay,
  // The ticks between a lock and the next piece.
  entry_delay,
  previews,
  hold,
  randomiser,
  i_kicks,
  half_turns,
  spins,
  // The ticks from an attack until its garbage may rise.
  travel,
  // The most rows that rise after one piece. 0 is no cap.
  cap,
  // The chance, in percent, that the hole moves between two rows of one attack.
  messiness,
  // Whether an attack first cancels garbage that is on its way in.
  cancel,
  // The size of attacks, in percent.
  attack,
  // Whether a longer back-to-back chain sends more.
  chains,
  // The seconds until attacks begin to grow. It also paces the levels. With 0 nothing rises.
  margin,
};
Names names_of(Setting tag);

inline constexpr std::size_t setting_count = static_cast<std::size_t>(Setting::margin) + 1;
inline constexpr auto all_settings = [] {
  std::array<Setting, setting_count> all{};
  for (std::size_t index = 0; index < all.size(); ++index) all[index] = static_cast<Setting>(index);
  return all;
}();

inline constexpr int by_level = -1;
// At this gravity a piece is on the floor after every move.
inline constexpr int instant_gravity = 1200;

enum class Randomiser { bag, double_bag, uniform, history };
Names names_of(Randomiser tag);

// The values that a setting takes.
struct SettingRange {
  int most = 1;
  bool is_switch = false;
  // Empty unless it is a choice.
  Names choices;
};

SettingRange range_of(Setting setting);

// Reads or writes the value in the setting's own form, under its name.
void describe_setting(Fields& fields, Setting setting, int& value);

}  // namespace quarters::blocks

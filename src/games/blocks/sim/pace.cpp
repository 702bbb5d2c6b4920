#include "games/blocks/sim/pace.hpp"

namespace quarters::blocks {
namespace {

constexpr std::array classic_ticks_per_row{30, 26, 22, 19, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2};

// A row takes (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds.
constexpr std::array<int, fastest_level> modern_fall_times = [] {
  std::array<int, fastest_level> times{};
  for (std::size_t above_first = 0; above_first < times.size(); ++above_first) {
    double time = 60.0 * fall_time_per_tick;
    for (std::size_t i = 0; i < above_first; ++i) time *= 0.8 - 0.007 * static_cast<double>(above_first);
    times[above_first] = static_cast<int>(time);
  }
  return times;
}();

// Gravity climbs three levels at a time until it is instant. From there the delays shrink.
Pace master_pace(int level) {
  constexpr int first_instant_level = 8;
  const int beyond = std::clamp(level - first_instant_level, 0, 12);
  return {.fall_time_per_row = fall_time_per_row(Rules::modern, 3 * level - 2),
          .is_instant = level >= first_instant_level,
          .lock_ticks = 30 - beyond,
          .entry_ticks = 18 - beyond};
}

int margin_ticks(const Setup& setup) { return setup.setting(Setting::margin) * ticks_per_second; }

}  // namespace

int fall_time_per_row(Rules rules, int level) {
  const auto index = static_cast<std::size_t>(level - 1);
  if (rules == Rules::modern) return modern_fall_times[std::min(index, modern_fall_times.size() - 1)];
  return classic_ticks_per_row[std::min(index, classic_ticks_per_row.size() - 1)] * fall_time_per_tick;
}

// Each move and tick asks for these two. Inlined, the look-ups of their settings fold away.
[[gnu::flatten]] Pace pace_of(const Setup& setup, int level) {
  if (setup.mode == Mode::puzzle || setup.mode == Mode::drill) return {};
  if (setup.mode == Mode::master) return master_pace(level);
  Pace pace{.lock_ticks = setup.setting(Setting::lock_delay),
            .entry_ticks = setup.setting(Setting::entry_delay)};
  const int gravity = setup.setting(Setting::gravity);
  if (gravity == by_level) {
    pace.fall_time_per_row = fall_time_per_row(setup.rules, setup.mode == Mode::zen ? setup.level : level);
  } else if (gravity > 0) {
    // A classic piece falls no more than a row a tick.
    const int rows = setup.rules == Rules::classic ? std::min(gravity, ticks_per_second) : gravity;
    pace.fall_time_per_row = ticks_per_second * fall_time_per_tick / rows;
    pace.is_instant = rows == instant_gravity;
  }
  return pace;
}

[[gnu::flatten]] Movement movement_of(const Setup& setup, int level) {
  return {static_cast<IKicks>(setup.setting(Setting::i_kicks)),
          static_cast<HalfTurns>(setup.setting(Setting::half_turns)),
          static_cast<Spins>(setup.setting(Setting::spins)), pace_of(setup, level).is_instant};
}

int ticks_per_level(const Setup& setup) { return margin_ticks(setup) / 6; }

int attack_percent(const Setup& setup, int ticks) {
  constexpr int growth_a_second = 2;
  constexpr int most_growth = 900;
  const bool grows = setup.is_match() && margin_ticks(setup) > 0;
  const int seconds = grows ? std::max(ticks - margin_ticks(setup), 0) / ticks_per_second : 0;
  return setup.setting(Setting::attack) * (100 + std::min(growth_a_second * seconds, most_growth)) / 100;
}

bool is_sudden_death(const Setup& setup, int ticks) {
  return setup.is_match() && margin_ticks(setup) > 0 && ticks >= 2 * margin_ticks(setup);
}

int sudden_death_rows(const Setup& setup, int ticks) {
  constexpr int interval = 2 * ticks_per_second;
  const int since = ticks - 2 * margin_ticks(setup);
  if (since % interval != 0 || !is_sudden_death(setup, ticks)) return 0;
  return std::min(1 + since / (2 * interval), Well::height);
}

}  // namespace quarters::blocks

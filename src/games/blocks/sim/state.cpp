#include "games/blocks/sim/state.hpp"

#include <numeric>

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

}  // namespace

int fall_time_per_row(Rules rules, int level) {
  const auto index = static_cast<std::size_t>(level - 1);
  if (rules == Rules::modern) return modern_fall_times[std::min(index, modern_fall_times.size() - 1)];
  return classic_ticks_per_row[std::min(index, classic_ticks_per_row.size() - 1)] * fall_time_per_tick;
}

void Flight::describe(Fields& fields) {
  fields.required("fall_time", fall_time);
  fields.required("ticks_at_rest", ticks_at_rest);
  fields.required("lock_resets", lock_resets);
  fields.required("lowest_row", lowest_row);
  fields.required("kick", kick);
}

void Counts::describe(Fields& fields) {
  fields.required("pieces", pieces);
  fields.required("spins", spins);
  fields.required("fours", fours);
  fields.required("longest_combo", longest_combo);
  fields.required("sent", sent);
  fields.required("risen", risen);
  fields.required("dug", dug);
}

int Player::incoming_rows() const { return std::accumulate(incoming.begin(), incoming.end(), 0); }

void Player::describe(Fields& fields) {
  fields.required("status", status);
  fields.required("well", well);
  fields.required("piece", piece);
  fields.required("flight", flight);
  fields.required("next", next);
  fields.required("hold", hold);
  fields.required("has_held", has_held);
  fields.required("bag", bag);
  fields.required("dealt", dealt);
  fields.required("blink_ticks_left", blink_ticks_left);
  fields.required("score", score);
  fields.required("lines", lines);
  fields.required("level", level);
  fields.required("streak", streak);
  fields.required("incoming", incoming);
  fields.required("counts", counts);
  fields.required("piece_random", piece_random);
  fields.required("rubbish_random", garbage_random);
}

void State::describe(Fields& fields) {
  fields.required("ticks", ticks);
  fields.required("ticks_to_rubbish", ticks_to_garbage);
  fields.required("players", players, sized(1, 2));
}

}  // namespace quarters::blocks

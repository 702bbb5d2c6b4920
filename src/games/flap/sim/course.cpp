#include "games/flap/sim/course.hpp"

namespace quarters::flap {
namespace {

// How far a gap may lie from the last one. The bot's tests show that these can be flown at full speed.
constexpr int classic_reach = 140;
constexpr int modern_reach_up = 150;
constexpr int modern_reach_down = 190;
// A modern gap leaves this much pipe above and below it.
constexpr int modern_margin = 40;

int gap_height(const Setup& setup, int pipe_index) {
  return setup.gap.value_or(setup.rules == Rules::classic ? usual_classic_gap
                                                          : std::max(140 - pipe_index, 105));
}

}  // namespace

Pipe next_pipe(const Setup& setup, std::span<const Pipe> before, int pipe_index, Random& random) {
  const bool classic = setup.rules == Rules::classic;
  const int height = gap_height(setup, pipe_index);
  const int lowest_top = static_cast<int>(field_size.y) - modern_margin - height;
  int highest = classic ? 50 : modern_margin;
  int lowest = classic ? std::min(300, lowest_top) : lowest_top;
  double x = first_pipe_x;
  if (!before.empty()) {
    const Pipe& last = before.back();
    highest = std::max(highest, last.gap_top - (classic ? classic_reach : modern_reach_up));
    lowest = std::min(lowest, last.gap_top + (classic ? classic_reach : modern_reach_down));
    x = last.x + pipe_spacing;
  }
  const int top = random.between(highest, lowest);
  return {x, top, top + height};
}

}  // namespace quarters::flap

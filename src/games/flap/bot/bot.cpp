#include "games/flap/bot/bot.hpp"

#include <utility>

#include "games/flap/bot/plan.hpp"

namespace quarters::flap {

bool Bot::flaps(const Sight& sight) {
  if (sight.status != Status::ready && sight.status != Status::playing) return false;
  const bool is_at_start = sight.y == bird_start.y && sight.score == 0 && expected_y_ == 0;
  if (!is_at_start) {
    const double pipe_x = sight.pipes.back().x;
    const bool sees_new_pipe = std::exchange(last_pipe_x_, pipe_x) < pipe_x;
    if (sees_new_pipe || sight.y != expected_y_) {
      auto plan = plan_flaps(sight, rules_, ticks_since_flap_, 4);
      if (!plan) plan = plan_flaps(sight, rules_, ticks_since_flap_, 0);
      if (plan) waits_ = std::move(*plan);
    }
  }

  const bool due = !waits_.empty() && waits_.back() == 0;
  if (due) waits_.pop_back();
  if (!waits_.empty()) --waits_.back();

  const bool flaps_now = due || is_at_start;
  Flight flight = flight_in(sight, rules_, ticks_since_flap_);
  if (flaps_now) flight.flap(rules_);
  flight.fly(rules_);
  expected_y_ = flight.y;
  ticks_since_flap_ = flaps_now ? 1 : ticks_since_flap_ + 1;
  return flaps_now;
}

void Bot::describe(Fields& fields) {
  fields.required("ticks_since_flap", ticks_since_flap_);
  fields.required("waits", waits_);
  fields.required("last_pipe_x", last_pipe_x_);
  fields.required("expected_y", expected_y_);
}

}  // namespace quarters::flap

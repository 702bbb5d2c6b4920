#include "games/flap/bot/plan.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace quarters::flap {
namespace {

// A depth-first search for the ticks at which to flap. After a flap the future depends only on the
// tick and the height, so a pair that failed is never tried again.
class Planner {
 public:
  Planner(Rules rules, const Sight& sight, double clearance) : rules_(rules), clearance_(clearance) {
    std::vector<Pipe> pipes(sight.pipes.begin(), sight.pipes.end());
    std::erase_if(pipes, [](const Pipe& pipe) { return pipe.is_passed(); });
    for (int score = sight.score; !pipes.empty();) {
      for (Pipe& pipe : pipes) pipe.x -= speed_after(score);
      next_pipe_.push_back(pipes.front());
      if (pipes.front().is_passed()) {
        pipes.erase(pipes.begin());
        ++score;
      }
    }
  }

  // Adds the waits before each flap, last first.
  bool fly_on(Flight bird, int from, int earliest, std::vector<int>& waits) {
    std::vector<std::pair<int, Flight>> chances;
    for (int tick = from;; ++tick) {
      if (tick == static_cast<int>(next_pipe_.size())) return true;
      if (tick >= earliest) chances.emplace_back(tick, bird);
      bird.fly(rules_);
      if (!is_clear(bird, tick)) break;
    }
    std::stable_sort(chances.begin(), chances.end(), [&](const auto& a, const auto& b) {
      return off_course(a.second, a.first) < off_course(b.second, b.first);
    });
    for (auto [tick, flight] : chances) {
      if (!tried_.insert(tick * 1024 + round_to_int(flight.y)).second) continue;
      flight.flap(rules_);
      if (!fly_on(flight, tick, tick + fair_flap_interval, waits)) continue;
      waits.push_back(tick - from);
      return true;
    }
    return false;
  }

 private:
  bool is_clear(const Flight& bird, int tick) const {
    const Rect body = bird.box().grown(clearance_);
    return !leaves_field(body) && !touches(rules_, body, next_pipe_[static_cast<std::size_t>(tick)]);
  }

  // A flap lifts the bird about 55 pixels, so the best place for one is that hop's half below the gap's
  // middle.
  double off_course(const Flight& bird, int tick) const {
    const Pipe& pipe = next_pipe_[static_cast<std::size_t>(tick)];
    return std::abs(bird.box().centre().y - ((pipe.gap_top + pipe.gap_bottom) / 2.0 + 27));
  }

  Rules rules_;
  double clearance_;
  // For each coming tick, the pipe that the bird has to pass next.
  std::vector<Pipe> next_pipe_;
  std::unordered_set<int> tried_;
};

}  // namespace

Flight flight_in(const Sight& sight, Rules rules, int ticks_since_flap) {
  Flight flight{sight.y, sight.velocity};
  if (rules == Rules::modern) return flight;
  if (sight.velocity < 0) flight.rise_ticks = std::max(classic_rise_ticks - ticks_since_flap, 0);
  // A classic fall goes through the same velocities every time.
  for (Flight fall; fall.velocity < sight.velocity && fall.sink < classic_deepest_sink;) {
    fall.fly(rules);
    flight.sink = fall.sink;
  }
  return flight;
}

std::optional<std::vector<int>> plan_flaps(const Sight& sight, Rules rules, int ticks_since_flap,
                                           double clearance) {
  std::vector<int> waits;
  if (!Planner(rules, sight, clearance)
           .fly_on(flight_in(sight, rules, ticks_since_flap), 0, fair_flap_interval - ticks_since_flap,
                   waits))
    return std::nullopt;
  return waits;
}

}  // namespace quarters::flap

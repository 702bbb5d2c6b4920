#pragma once

#include <algorithm>
#include <vector>

#include "games/flap/bot/bot.hpp"
#include "games/flap/bot/plan.hpp"

// Ways to fly a course, for tests and benchmarks.
namespace quarters::flap::pilots {

inline Setup course(Rules rules, int seed) {
  Setup setup;
  setup.seed = seed;
  setup.rules = rules;
  return setup;
}

// Asks `flaps(sight, tick)` in each tick until the crash or `enough` pipes, and returns the score.
template <class Flaps>
int fly(const Setup& setup, int enough, Flaps flaps) {
  Sim sim(setup);
  Report<Event> report;
  for (int tick = 0; sim.state().status != Status::lost && sim.state().pipes_passed < enough; ++tick) {
    if (flaps(sim.sight(0), tick)) sim.apply(0, {}, report);
    sim.step(report);
    report.events.clear();
  }
  return sim.state().pipes_passed;
}

struct BotFlight {
  int score = 0;
  int shortest_interval = 1000;
};

inline BotFlight fly_bot(const Setup& setup, int enough) {
  Bot bot(setup, 0);
  BotFlight flight;
  int last_flap = -flight.shortest_interval;
  flight.score = fly(setup, enough, [&](const Sight& sight, int tick) {
    if (!bot.flaps(sight)) return false;
    flight.shortest_interval = std::min(flight.shortest_interval, tick - last_flap);
    last_flap = tick;
    return true;
  });
  return flight;
}

// The first flap starts the run, the second comes `phase` ticks later, and the rest every `period`.
inline int best_of_all_rhythms(const Setup& setup, int phase_step = 1) {
  // A bird that waits this long has fallen from the ceiling to the ground.
  constexpr int longest_wait = 125;
  int best = 0;
  for (int period = 1; period <= longest_wait; ++period) {
    for (int phase = 1; phase <= longest_wait; phase += phase_step) {
      best = std::max(best, fly(setup, 1000, [&](const Sight& /*sight*/, int tick) {
                        return tick == 0 || (tick >= phase && (tick - phase) % period == 0);
                      }));
    }
  }
  return best;
}

// A player who chooses each flap well, after the last one, and then mistimes it. The error is near to
// normal, and `error_ms` is its standard deviation.
inline int fly_like_a_person(const Setup& setup, double error_ms, int enough) {
  constexpr int quickest_repeat = 12;
  Random nerves(setup.seed + 1'000'000);
  int last_flap = 0;
  int next_flap = 0;
  return fly(setup, enough, [&](const Sight& sight, int tick) {
    if (tick == last_flap + 1) {
      std::optional<std::vector<int>> plan;
      for (const double clearance : {12, 6, 0}) {
        if (!plan) plan = plan_flaps(sight, setup.rules, 1, clearance);
      }
      double error = -6;
      for (int i = 0; i < 12; ++i) error += nerves.real();
      const int wait = plan && !plan->empty() ? plan->back() : quickest_repeat;
      next_flap = tick + std::max(wait + round_to_int(error * error_ms / 10), quickest_repeat);
    }
    if (tick == next_flap) last_flap = tick;
    return tick == next_flap;
  });
}

// Of seeds 1 to `tries`, from the worst to the best.
inline std::vector<int> scores_of_a_person(Rules rules, double error_ms, int tries, int enough) {
  std::vector<int> scores;
  for (int seed = 1; seed <= tries; ++seed)
    scores.push_back(fly_like_a_person(course(rules, seed), error_ms, enough));
  std::sort(scores.begin(), scores.end());
  return scores;
}

}  // namespace quarters::flap::pilots

#pragma once

#include "games/tether/bot/scheduler.hpp"

namespace quarters::tether::plays {

struct Outcome {
  bool won = false;
  double longest_step = 0;
  // How far from the head the first touch was.
  std::optional<double> touch_behind;
};

// Plays a target a tick, as far as the first touch, with none of the solver's code.
inline Outcome play(Sim sim, const std::vector<Vec2>& targets) {
  Outcome outcome;
  for (const Vec2 target : targets) {
    const Vec2 head = sim.state().string.front();
    Report<Event> report;
    sim.apply(0, {Verb::point, target}, report);
    sim.step(report);
    for (const Event& event : report.events) {
      if (event.kind != Event::Kind::touched) continue;
      outcome.touch_behind = distance(head, event.at);
      return outcome;
    }
    outcome.longest_step = std::max(outcome.longest_step, distance(head, sim.state().string.front()));
  }
  outcome.won = sim.state().status == Status::won;
  return outcome;
}

template <class Task>
void finish(Task& task) {
  Effort effort;
  while (!task.advance(effort)) {
  }
}

inline std::vector<Move> moves_along(const Route& route, const Rect& field) {
  std::vector<Move> moves;
  String head{route.front().at};
  Walker walker;
  for (std::size_t next = 0;;) {
    const Vec2 target = aim_along(route, next, head.front());
    if (next == route.size()) return moves;
    moves.push_back({target, route[next].keys_held});
    walker.walk(head, target, field);
  }
}

// The shortest way that can be timed for a head with no tail that keeps `spare` pixels clear.
inline std::vector<Vec2> shortest_for_head(Setup level, double spare) {
  level.length = 1;
  const Sim sim(level);
  DistanceField distances(sim.course());
  finish(distances);
  Planner planner(sim, distances, {.least_room = touch_radius + spare, .wariness = 0});
  for (int tries = 0; tries < 30; ++tries) {
    finish(planner);
    Scheduler scheduler(sim, distances, moves_along(evened(planner.route()), level.field()), spare);
    finish(scheduler);
    if (!scheduler.trouble()) return scheduler.targets();
    planner.avoid(*scheduler.trouble(), 16);
    planner.restart();
  }
  return {};
}

// Whether that way wins with no tail, and with the level's string is touched well behind the head.
inline bool shortest_way_loses_by_the_tail(const Setup& level) {
  const std::vector<Vec2> targets = shortest_for_head(level, 3);
  Setup tailless = level;
  tailless.length = 1;
  return play(Sim(tailless), targets).won && play(Sim(level), targets).touch_behind.value_or(0) > 10;
}

}  // namespace quarters::tether::plays

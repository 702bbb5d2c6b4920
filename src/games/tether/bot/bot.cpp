#include "games/tether/bot/bot.hpp"

#include <utility>

#include "games/tether/bot/solver.hpp"

namespace quarters::tether {

static_assert(BotFor<Bot, Sim>);

std::vector<Command> Bot::think(const Sim& sim) {
  if (!std::exchange(has_planned_, true)) {
    targets_ = solve(sim).route;
    std::reverse(targets_.begin(), targets_.end());
  }
  if (targets_.empty()) return {};
  const Vec2 target = targets_.back();
  targets_.pop_back();
  // Waiting takes no command, once the clock is running.
  const bool waits = distance(sim.state().string.front(), target) < 0.99;
  if (waits && sim.state().status != Status::ready) return {};
  return {{Verb::point, target}};
}

void Bot::describe(Fields& fields) {
  fields.required("has_planned", has_planned_);
  fields.required("targets", targets_);
}

}  // namespace quarters::tether

#include "games/outpost/bot/plan.hpp"

namespace quarters::outpost::opponent {
namespace {

std::vector<Plan> all_plans() {
  using enum Aim;
  // clang-format off
  return {
      {.style = Style::horde,
       .steps = {{45, tech, 1}, {80, producers, 2}, {125, front, 1}, {135, refineries, 1}, {155, tech, 2},
                 {205, bases, 2}, {280, tech, 3}, {320, refineries, 2}, {420, bases, 3}, {430, tech, 4},
                 {450, turrets, 2}, {500, refineries, 3}, {510, tech, 5}, {520, laboratories, 2}},
       .leans_to = Job::research, .weight = 1, .patients_per_healer = 4, .patience = 0.8},
      {.style = Style::heavy,
       .steps = {{45, tech, 1}, {80, refineries, 1}, {120, front, 1}, {125, tech, 2}, {190, bases, 2},
                 {230, producers, 3}, {240, tech, 3}, {255, refineries, 2}, {340, tech, 4}, {410, bases, 3},
                 {420, tech, 5}, {440, turrets, 2}, {480, refineries, 3}},
       .leans_to = Job::production, .weight = 2.5, .patients_per_healer = 6, .patience = 1},
      {.style = Style::greedy,
       .steps = {{45, tech, 1}, {110, front, 1}, {125, bases, 2}, {150, producers, 2}, {170, refineries, 1},
                 {200, tech, 2}, {230, tech, 3}, {270, refineries, 2}, {360, bases, 3}, {380, tech, 4},
                 {400, turrets, 2}, {440, refineries, 3}, {460, tech, 5}, {480, laboratories, 2}},
       .leans_to = Job::research, .weight = 1.6, .patients_per_healer = 5, .patience = 1.3},
  };
  // clang-format on
}

}  // namespace

Plan draw_plan(const Ruleset& rules, const PlayerSetup& seat, Random& random) {
  const std::vector<Plan> plans = all_plans();
  Plan plan = plans[random.below(static_cast<int>(plans.size()))];
  for (const Plan& other : plans) {
    if (other.style == seat.style) plan = other;
  }
  // A mod may have a longer way up.
  for (int tech = 6; tech <= 20; ++tech) plan.steps.push_back({240 + 60 * tech, Aim::tech, tech});
  for (Plan::Step& step : plan.steps) step.second = step.second * random.between(92, 108) / 100;
  plan.patience *= random.real(0.85, 1.15);
  plan.tastes.resize(rules.kinds.size());
  for (double& taste : plan.tastes) taste = random.real(0.6, 1.4);
  return plan;
}

}  // namespace quarters::outpost::opponent

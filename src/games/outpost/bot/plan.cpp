#include "games/outpost/bot/plan.hpp"

#include "games/outpost/bot/temper.hpp"

namespace quarters::outpost::opponent {
namespace {

// In the order of the styles.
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
      {.style = Style::turtle,
       .steps = {{45, tech, 1}, {90, front, 1}, {110, refineries, 1}, {130, tech, 2}, {150, front, 2},
                 {190, turrets, 2}, {220, tech, 3}, {240, bases, 2}, {270, producers, 3}, {300, refineries, 2},
                 {330, turrets, 4}, {380, tech, 4}, {440, bases, 3}, {460, tech, 5}, {480, refineries, 3}},
       .leans_to = Job::research, .weight = 2, .patients_per_healer = 5, .patience = 1.6},
      {.style = Style::raider,
       .steps = {{45, tech, 1}, {80, refineries, 1}, {120, front, 1}, {125, tech, 2}, {180, bases, 2},
                 {200, producers, 3}, {220, tech, 3}, {250, refineries, 2}, {320, tech, 4}, {390, bases, 3},
                 {420, tech, 5}, {440, turrets, 2}, {480, refineries, 3}},
       .leans_to = Job::production, .weight = 1.3, .patients_per_healer = 6, .patience = 1,
       .haste = 2, .raid_price = 700, .seconds_between_raids = 50},
  };
  // clang-format on
}

// A base pays for itself in two minutes, and costly units need more than one to feed them.
void put_economy_first(Plan& plan) {
  for (Plan::Step& step : plan.steps) {
    if (step.aim == Aim::bases)
      step.second = static_cast<int>(60 + step.second * (step.count == 2 ? 0.38 : 0.55));
    if (step.aim == Aim::refineries && step.count == 1) step.second = 125;
    if (step.aim == Aim::tech && step.count > 2) step.second += 30 * (step.count - 2);
    if (step.aim == Aim::turrets) step.second += 120;
    if (step.aim == Aim::producers) step.second = std::max(step.second, 150);
  }
  plan.expands_at_once = true;
  plan.steps.push_back({450, Aim::bases, 4});
  std::stable_sort(plan.steps.begin(), plan.steps.end(),
                   [](const Plan::Step& a, const Plan::Step& b) { return a.second < b.second; });
}

}  // namespace

Plan draw_plan(const Ruleset& rules, const PlayerSetup& seat, Random& random) {
  const std::vector<Style> styles = styles_of(
      seat.control == Control::human || seat.control == Control::none ? Control::hard : seat.control);
  const Style drawn = styles[random.below(static_cast<int>(styles.size()))];
  Plan plan = all_plans()[static_cast<std::size_t>(seat.style.value_or(drawn))];
  if (temper_of(seat.control).is_shrewd) put_economy_first(plan);
  // A mod may have a longer way up.
  for (int tech = 6; tech <= 20; ++tech) plan.steps.push_back({240 + 60 * tech, Aim::tech, tech});
  for (Plan::Step& step : plan.steps) step.second = step.second * random.between(92, 108) / 100;
  plan.patience *= random.real(0.85, 1.15);
  plan.tastes.resize(rules.kinds.size());
  for (double& taste : plan.tastes) taste = random.real(0.6, 1.4);
  return plan;
}

}  // namespace quarters::outpost::opponent

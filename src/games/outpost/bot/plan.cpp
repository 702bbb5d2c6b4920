#include "games/outpost/bot/plan.hpp"

#include "games/outpost/bot/roster.hpp"

namespace quarters::outpost::opponent {
namespace {

std::vector<Plan> all_plans() {
  const Kind* base = &roster().headquarters;
  const Kind* barracks = &roster().barracks;
  const Kind* refinery = &roster().refinery;
  const Kind* academy = &roster().academy;
  const Kind* factory = &roster().factory;
  const Kind* bunker = &roster().bunker;
  const Kind* turret = &roster().turret;
  return {
      {.name = "infantry",
       .steps = {{45, barracks, 1},
                 {80, barracks, 2},
                 {125, bunker, 1},
                 {135, refinery, 1},
                 {155, academy, 1},
                 {205, base, 2},
                 {280, factory, 1},
                 {320, refinery, 2},
                 {420, base, 3},
                 {450, turret, 2},
                 {500, refinery, 3},
                 {520, academy, 2}},
       .riflemen_per_medic = 4,
       .riflemen_per_flamer = 8,
       .barracks_per_factory = 6,
       .patience = 0.8},
      {.name = "armour",
       .steps = {{45, barracks, 1},
                 {80, refinery, 1},
                 {120, bunker, 1},
                 {125, factory, 1},
                 {190, base, 2},
                 {230, factory, 2},
                 {255, refinery, 2},
                 {290, academy, 1},
                 {410, base, 3},
                 {440, turret, 2},
                 {480, refinery, 3}},
       .riflemen_per_medic = 6,
       .riflemen_per_flamer = 20,
       .barracks_per_factory = 2,
       .patience = 1},
      {.name = "expansion",
       .steps = {{45, barracks, 1},
                 {110, bunker, 1},
                 {125, base, 2},
                 {150, barracks, 2},
                 {170, refinery, 1},
                 {200, academy, 1},
                 {230, factory, 1},
                 {270, refinery, 2},
                 {360, base, 3},
                 {400, turret, 2},
                 {440, refinery, 3},
                 {480, academy, 2}},
       .riflemen_per_medic = 5,
       .riflemen_per_flamer = 12,
       .barracks_per_factory = 4,
       .patience = 1.3},
  };
}

}  // namespace

Plan draw_plan(Random& random) {
  const std::vector<Plan> plans = all_plans();
  Plan plan = plans[random.below(static_cast<int>(plans.size()))];
  for (Plan::Step& step : plan.steps) step.second = step.second * random.between(92, 108) / 100;
  plan.patience *= random.real(0.85, 1.15);
  return plan;
}

}  // namespace quarters::outpost::opponent

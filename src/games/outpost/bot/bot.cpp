#include "games/outpost/bot/bot.hpp"

#include "games/outpost/bot/spending.hpp"
#include "games/outpost/bot/workforce.hpp"

namespace quarters::outpost {

using namespace opponent;

Bot::Bot(const Setup& setup, int player)
    : player_(player),
      temper_(temper_of(setup.players[player].control)),
      random_(setup.seed * most_players + player),
      plan_(draw_plan(random_)) {}

std::vector<Command> Bot::think(const Sim& sim) {
  // Each seat has its own tick, so that eight do not all think in one frame.
  if (sim.state().tick % temper_.ticks_between_thoughts != player_ || sim.player(player_).out) return {};
  const Situation situation(sim, player_);
  intel_.update(situation);
  Thought thought(situation, chart_for(situation, sim.terrain()), intel_, temper_, plan_);
  army_.think(thought);
  call_up_workers(thought);
  scout_.think(thought);
  mend_things(thought);
  spend_income(thought, sites_tried_, random_);
  put_workers_to_work(thought);
  return std::move(thought.commands);
}

// Home is its oldest base, or failing that its oldest building, or where its first unit began.
const Chart& Bot::chart_for(const Situation& situation, const Terrain& terrain) {
  for (const ThingList* units : {&situation.workers, &situation.soldiers}) {
    if (!home_ && !units->empty()) home_ = units->front()->position;
  }
  for (const ThingList* buildings : {&situation.buildings, &situation.bases}) {
    if (!buildings->empty()) home_ = buildings->front()->position;
  }
  const Vec2 home = home_.value_or(Vec2{});
  if (!chart_ || chart_->home() != home) return chart_.emplace(terrain, home);
  return *chart_;
}

void Bot::describe(Fields& fields) {
  fields.required("random", random_);
  fields.sparse("home", home_, on_a_map);
  fields.required("intel", intel_);
  fields.required("sites_tried", sites_tried_);
  fields.required("scout", scout_);
  fields.required("army", army_);
}

}  // namespace quarters::outpost

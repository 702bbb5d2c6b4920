#include "games/outpost/bot/brain.hpp"

#include "games/outpost/bot/powers.hpp"
#include "games/outpost/bot/spending.hpp"
#include "games/outpost/bot/workforce.hpp"

namespace quarters::outpost::opponent {

Brain::Brain(const Setup& setup, int player)
    : rules_(setup.shared_rules()),
      player_(player),
      temper_(temper_of(setup.players[player].control)),
      random_(setup.seed * most_players + player),
      plan_(draw_plan(*rules_, setup.players[player], random_)) {}

std::vector<Command> Brain::think(const Sim& sim) {
  // Each seat has its own tick, so that eight do not all think in one frame.
  if (sim.state().tick % temper_.ticks_between_thoughts != player_ || sim.player(player_).out) return {};
  const Situation situation(sim, player_);
  intel_.update(situation, temper_.ticks_between_thoughts);
  renew_charts(situation, sim.terrain());
  Thought thought(situation, *chart_, *bare_chart_, intel_, temper_, plan_);
  army_.think(thought);
  call_up_workers(thought);
  scout_.think(thought);
  mend_things(thought);
  spend_income(thought, edges_, sites_tried_, random_);
  put_workers_to_work(thought);
  use_abilities(thought, army_.place_to_reveal(thought));
  return std::move(thought.commands);
}

// Home is its oldest base, or failing that its oldest building, or where its first unit began.
void Brain::renew_charts(const Situation& situation, const Terrain& terrain) {
  for (const ThingList* units : {&situation.workers, &situation.soldiers}) {
    if (!home_ && !units->empty()) home_ = units->front()->position;
  }
  for (const ThingList* buildings : {&situation.buildings, &situation.bases}) {
    if (!buildings->empty()) home_ = buildings->front()->position;
  }
  const Vec2 home = home_.value_or(Vec2{});
  std::vector<Rect> walls;
  for (const Thing* landmark : situation.landmarks) {
    if (landmark->row().role == Role::obstacle) walls.push_back(landmark->box());
  }
  if (!bare_chart_ || bare_chart_->home() != home) bare_chart_ = std::make_shared<Chart>(terrain, home);
  if (walls.empty()) chart_ = bare_chart_;
  if (!chart_ || chart_->home() != home || chart_->walls() != walls)
    chart_ = std::make_shared<Chart>(terrain, home, std::move(walls));
}

void Brain::describe(Fields& fields) {
  fields.use(*rules_);
  fields.required("random", random_);
  fields.sparse("home", home_, on_a_map);
  fields.required("intel", intel_);
  fields.required("sites_tried", sites_tried_);
  fields.required("scout", scout_);
  fields.required("army", army_);
}

}  // namespace quarters::outpost::opponent

#include "games/outpost/bot/brain.hpp"

#include "games/outpost/bot/allies.hpp"
#include "games/outpost/bot/militia.hpp"
#include "games/outpost/bot/powers.hpp"
#include "games/outpost/bot/reflexes.hpp"
#include "games/outpost/bot/spending.hpp"
#include "games/outpost/bot/workforce.hpp"

namespace quarters::outpost::opponent {

Brain::Brain(const Setup& setup, int player)
    : rules_(setup.shared_rules()),
      player_(player),
      may_resign_(may_resign(setup, player)),
      temper_(temper_of(setup.players[player].control)),
      random_(setup.seed * most_players + player),
      plan_(draw_plan(*rules_, setup.players[player], random_)) {}

// Each seat has its own ticks, and sees to its war and its economy in different ones, so that no frame is
// long.
std::vector<Command> Brain::think(const Sim& sim) {
  const int tick = sim.state().tick;
  if (tick < player_ || sim.player(player_).out) return {};
  const int phase = (tick - player_) % temper_.ticks_between_thoughts;
  const bool is_for_war = phase == 0;
  const bool is_for_economy = phase == 2;
  const bool is_for_reflexes = temper_.ticks_between_reflexes > 0 &&
                               phase % temper_.ticks_between_reflexes == 0 && (is_for_war || is_in_contact_);
  if (!is_for_war && !is_for_economy && !is_for_reflexes) return {};

  const Situation situation(sim, player_);
  if (is_for_war)
    intel_.update(situation, temper_.ticks_between_thoughts, struck_by_the_unseen(sim, player_));
  renew_charts(situation, sim.terrain());
  std::vector<Command> commands;
  if (is_for_war || is_for_economy) {
    Thought thought(situation, *chart_, *bare_chart_, intel_, temper_, plan_);
    thought.ping = newest_ping(sim, player_);
    is_for_war ? wage_war(thought) : keep_house(thought);
    commands = std::move(thought.commands);
  }
  if (is_for_reflexes) is_in_contact_ = use_reflexes(situation, temper_, pace_.spare(tick), commands);
  pace_.admit(commands, tick);
  return commands;
}

void Brain::wage_war(Thought& thought) {
  if (may_resign_ && morale_.is_broken(thought)) return thought.commands.push_back({.verb = Verb::surrender});
  army_.think(thought);
  call_up_workers(thought);
  use_abilities(thought, army_.place_to_reveal(thought));
}

void Brain::keep_house(Thought& thought) {
  thought.needs_wings = army_.needs_wings(thought);
  scout_.think(thought);
  mend_things(thought);
  spend_income(thought, edges_, sites_tried_, random_);
  put_workers_to_work(thought);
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
  morale_.describe(fields);
  pace_.describe(fields);
  fields.sparse("in_contact", is_in_contact_);
}

}  // namespace quarters::outpost::opponent

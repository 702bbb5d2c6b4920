#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "games/outpost/bot/army.hpp"
#include "games/outpost/bot/mix.hpp"
#include "games/outpost/bot/morale.hpp"
#include "games/outpost/bot/pace.hpp"
#include "games/outpost/bot/scout.hpp"

namespace quarters::outpost::opponent {

// All that a `Bot` keeps from one thought to the next.
class Brain {
 public:
  Brain(const Setup& setup, int player);

  std::vector<Command> think(const Sim& sim);
  const Plan& plan() const { return plan_; }
  void describe(Fields& fields);

 private:
  void wage_war(Thought& thought);
  void keep_house(Thought& thought);
  void renew_charts(const Situation& situation, const Terrain& terrain);

  Ruleset::Shared rules_;
  int player_;
  bool may_resign_;
  Temper temper_;
  Random random_;
  Plan plan_;
  std::optional<Vec2> home_;
  std::shared_ptr<const Chart> chart_;
  std::shared_ptr<const Chart> bare_chart_;
  Edges edges_;
  Intel intel_;
  Shunned sites_tried_;
  Scout scout_;
  Army army_;
  Morale morale_;
  Pace pace_;
  // Whether its soldiers were near an enemy when it last looked.
  bool is_in_contact_ = false;
};

}  // namespace quarters::outpost::opponent

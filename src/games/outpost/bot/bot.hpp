#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "games/outpost/bot/army.hpp"
#include "games/outpost/bot/mix.hpp"
#include "games/outpost/bot/scout.hpp"

namespace quarters::outpost {

// A computer player. It knows the bare terrain and what its team has seen; see
// docs/algorithms/outpost-opponents.md.
class Bot {
 public:
  Bot(const Setup& setup, int player);

  static bool plays(const Setup& setup, int player) {
    const Control control = setup.players[player].control;
    return control != Control::human && control != Control::none;
  }
  std::vector<Command> think(const Sim& sim);
  const opponent::Plan& plan() const { return plan_; }
  void describe(Fields& fields);

 private:
  void renew_charts(const opponent::Situation& situation, const Terrain& terrain);

  Ruleset::Shared rules_;
  int player_;
  opponent::Temper temper_;
  Random random_;
  opponent::Plan plan_;
  std::optional<Vec2> home_;
  std::shared_ptr<const opponent::Chart> chart_;
  std::shared_ptr<const opponent::Chart> bare_chart_;
  opponent::Edges edges_;
  opponent::Intel intel_;
  opponent::Shunned sites_tried_;
  opponent::Scout scout_;
  opponent::Army army_;
};

}  // namespace quarters::outpost

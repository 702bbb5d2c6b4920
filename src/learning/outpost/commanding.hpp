#pragma once

#include "games/outpost/bot/bot.hpp"
#include "learning/task.hpp"

namespace quarters::learning::for_outpost {

using namespace outpost;

// What the two tasks of outpost share.
class Commanding : public Task<Sim, Bot> {
 public:
  explicit Commanding(const Sim& first) : tiles_{first.terrain().width(), first.terrain().height()} {}

  static bool is_for_learners(const Sim& first, int seat) {
    return first.world().seat(seat).control == Control::human;
  }
  // The whole map from above, as the seat knows it.
  Picture picture(const Sim& sim, int seat) const;

 protected:
  Cell tiles() const { return tiles_; }

 private:
  Cell tiles_;
};

// From 0 to 1, and 0 of nothing.
inline double share_of(double part, double whole) { return whole > 0 ? saturate(part / whole) : 0; }

// A kind's figures as the seat knows them: it is not told of an enemy's research.
inline const Kind& known_kind(const Thing& thing, int seat) {
  return thing.player == seat ? thing.row() : *thing.kind;
}

}  // namespace quarters::learning::for_outpost

#pragma once

#include <deque>

#include "games/outpost/art/sheet.hpp"
#include "games/outpost/sim/sim.hpp"
#include "games/outpost/stage/roll_call.hpp"
#include "games/outpost/stage/sprite_stack.hpp"

namespace quarters::outpost::staging {

// Units that fall and then lie a while, and the rubble of buildings.
class Wrecks {
 public:
  explicit Wrecks(const Sim& sim) : sim_(sim) {}

  // The stance may be null.
  void add(const Event& death, const RollCall::Stance* stance);
  void animate(double seconds);
  std::size_t size() const { return wrecks_.size(); }
  // Flyers that are still falling go over the living, and the rest under them.
  enum class Layer { ground, air };
  void draw(gfx::Canvas& canvas, Sheet& sheet, Layer layer) const;

 private:
  struct Wreck {
    Look look;
    Vec2 place;
    double lasts;
    double age = 0;
  };

  const Sim& sim_;
  std::deque<Wreck> wrecks_;
};

}  // namespace quarters::outpost::staging

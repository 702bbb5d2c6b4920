#pragma once

#include <deque>

#include "games/outpost/art/sheet.hpp"
#include "games/outpost/sim/sim.hpp"
#include "games/outpost/stage/sprite_stack.hpp"

namespace quarters::outpost::staging {

// Units that fall and then lie a while, and the rubble of buildings.
class Wrecks {
 public:
  explicit Wrecks(const Sim& sim) : sim_(sim) {}

  // Before each tick, since a thing is gone by the time its death is told.
  void watch();
  void add(const Event& death);
  void animate(double seconds);
  std::size_t size() const { return wrecks_.size(); }
  void draw(gfx::Canvas& canvas, Sheet& sheet) const;

 private:
  struct Stance {
    int id;
    int facing;
  };
  struct Wreck {
    Look look;
    Vec2 place;
    double lasts;
    double age = 0;
  };

  const Sim& sim_;
  // These are in the order of the things' ids.
  std::vector<Stance> stances_;
  std::deque<Wreck> wrecks_;
};

}  // namespace quarters::outpost::staging

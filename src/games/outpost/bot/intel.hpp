#pragma once

#include <vector>

#include "games/outpost/bot/situation.hpp"

namespace quarters::outpost::opponent {

// The enemy soldiers that a bot has seen lately and believes to be alive.
class Intel {
 public:
  void update(const Situation& situation);

  // The strength of the strongest enemy's army.
  double strongest_army() const;
  double army_of(int player) const;
  // The strength of the defences near the place, and of the soldiers that were lately seen there.
  double strength_near(const Situation& situation, Vec2 place, double radius) const;

  void describe(Fields& fields);

 private:
  struct Sighting {
    int id = 0;
    int player = 0;
    Vec2 place;
    double strength = 0;
    int tick = 0;
    bool is_in_sight = false;

    void describe(Fields& fields);
  };

  std::vector<Sighting> sightings_;
};

// Places that a bot keeps away from for a while, since something came to nothing there.
class Shunned {
 public:
  void add(Vec2 place, int now, int seconds);
  bool has(Vec2 place, double radius, int now) const;
  void describe(Fields& fields);

 private:
  struct Entry {
    Vec2 place;
    int until = 0;

    void describe(Fields& fields);
  };

  std::vector<Entry> entries_;
};

}  // namespace quarters::outpost::opponent

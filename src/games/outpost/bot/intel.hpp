#pragma once

#include <vector>

#include "games/outpost/bot/survey.hpp"

namespace quarters::outpost::opponent {

// The enemy soldiers that a bot has seen lately and believes to be alive.
class Intel {
 public:
  void update(const Survey& survey);

  // Of the enemy with the strongest army.
  double strongest_army() const;
  double army_of(int player) const;
  // Of the soldiers last seen near the place, a short while ago at most, and of the defences there.
  double strength_near(const Survey& survey, Vec2 place, double radius) const;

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

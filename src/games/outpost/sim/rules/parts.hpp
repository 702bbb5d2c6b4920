#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "games/outpost/sim/missions/text.hpp"
#include "games/outpost/sim/rules/row_id.hpp"

// What the rows of a ruleset are made of. docs/makers/outpost-mods.md explains each key.
namespace quarters::outpost {

enum class Size { small, medium, large };
Names names_of(Size tag);

enum class DamageType { normal, light, heavy };
Names names_of(DamageType tag);

enum class Reach { ground, air, both };
Names names_of(Reach tag);

enum class Resource : std::uint8_t { minerals, gas };
Names names_of(Resource tag);

struct Cost {
  int minerals = 0;
  int gas = 0;

  int total() const { return minerals + gas; }
  friend bool operator==(Cost, Cost) = default;
  void describe(Fields& fields);
};

// What every row has: how files, players and the pictures know it.
struct Label {
  std::string name;
  // Its place in the ruleset's list.
  std::size_t index = 0;
  // A mod's own words. The built-in rows have theirs among the texts.
  script::Text title;
  script::Text about;
  // A capital letter for the command card, or none.
  std::string key;
  // The name by which art/ knows its picture.
  std::string model;
};

struct Weapon {
  double damage = 0;
  // The range is measured from edge to edge, as `notice` is.
  double range = 0;
  int cooldown = 0;
  // How near an enemy must come to be attacked without an order. One that is in range always is.
  double notice = 0;
  DamageType type = DamageType::normal;
  Reach hits = Reach::ground;
  // The damage that each level of weapons adds.
  double per_level = 0;
  // The damage to a flyer is multiplied by this.
  double against_air = 1;
  double least_range = 0;
  // How far from the point of impact others are hurt too.
  double splash = 0;
  bool hurts_friends = false;
  // The shooter dies, and its splash does full damage.
  bool bursts = false;
  // How many more enemies a shot goes on to.
  int chains = 0;
  // Whoever is hit gets this ability's effect.
  std::optional<AbilityId> inflicts;

  bool reaches(bool flyer) const { return hits == Reach::both || (hits == Reach::air) == flyer; }
  friend bool operator==(const Weapon&, const Weapon&) = default;
  void describe(Fields& fields);
};

struct Healing {
  // The hit points restored in a tick.
  double hp = 0;
  double range = 0;
  double notice = 0;
  // It recharges the shields of any friend, instead of healing infantry.
  bool shields = false;

  friend bool operator==(const Healing&, const Healing&) = default;
  void describe(Fields& fields);
};

// A unit's second mode, in which it cannot move.
struct Deployment {
  // Deploying takes this long, and so does packing up.
  int ticks = 0;
  Weapon weapon;
  bool cloaks = false;

  friend bool operator==(const Deployment&, const Deployment&) = default;
  void describe(Fields& fields);
};

// What research adds to the figures of a kind.
struct Boost {
  double hp = 0;
  double shield = 0;
  double armour = 0;
  double speed = 0;
  double sight = 0;
  double damage = 0;
  double range = 0;

  friend bool operator==(const Boost&, const Boost&) = default;
  void describe(Fields& fields);
};

// What an ability does to a unit for a while.
struct Effect {
  int ticks = 0;
  // These two multiply.
  double speed = 1;
  double fire_rate = 1;
  double armour = 0;
  bool cloaks = false;
  bool stuns = false;

  friend bool operator==(const Effect&, const Effect&) = default;
  void describe(Fields& fields);
};

}  // namespace quarters::outpost

#pragma once

#include <vector>

#include "games/outpost/sim/rules/parts.hpp"

// The rows of a ruleset. The rules ask what a kind can do, never what it is called.
namespace quarters::outpost {

// The last three belong to nobody. An obstacle can be destroyed, and a tower gives sight.
enum class Role { unit, building, resource, obstacle, tower };
Names names_of(Role tag);

// What a kind is for. The rules never ask; the computer, the hints and the guide do.
enum class Job {
  none,
  worker,
  soldier,
  support,
  transport,
  detector,
  base,
  supply,
  gas,
  production,
  research,
  defence
};
Names names_of(Job tag);

// How a building goes up: while a worker attends it, by itself, or by itself out of the worker that began it.
enum class Growth { attended, alone, from_builder };
Names names_of(Growth tag);

// What each level of an upgrade gives: to all of a player's units, or to the kinds that list it, or to the
// abilities that need it.
enum class Benefit { damage, armour, deploying, figures, ability };
Names names_of(Benefit tag);

// What an ability is used on. A `toggle` stays on until it is switched off or its energy runs out.
enum class Aiming { self, toggle, target, area };
Names names_of(Aiming tag);

enum class Affects { enemies, friends, all };
Names names_of(Affects tag);

// Nothing that stands on tiles is wider or taller.
inline constexpr int longest_side = 4;
inline constexpr double largest_radius = 1;
// A unit must not step over the edge of a tile.
inline constexpr double top_speed = 0.3;
inline constexpr double widest_field = 16;
inline constexpr int most_at_once = 8;
inline constexpr int most_passengers = 32;

struct Kind : Label {
  KindId id;
  Role role = Role::unit;
  // Empty for what nobody owns.
  std::string faction;
  // The kind that it was made from, which it stands in for.
  std::optional<KindId> like;
  Job job = Job::none;
  // 0xrrggbb.
  std::optional<std::uint32_t> tint;
  double scale = 1;
  // How many of them a player of the faction starts with.
  int starts = 0;
  // A player can have one at a time, and it gains ranks by its kills.
  bool hero = false;

  // The building that trains it.
  std::optional<KindId> from;
  // A finished building that its player must have.
  std::optional<KindId> needs;
  int minerals = 0;
  int gas = 0;
  int supply = 0;
  // The time to train or build one, or to mine a load from a resource.
  int ticks = 0;
  // The minerals that an enemy gets for destroying one.
  int bounty = 0;

  double hp = 0;
  double shield = 0;
  double armour = 0;
  // The hit points that come back in a tick.
  double regrows = 0;
  // It is faster, and regrows faster, on its faction's field.
  bool thrives = false;
  Size size = Size::large;
  double sight = 0;
  bool cloaked = false;
  // It shows up what is cloaked, as far as it sees.
  bool detects = false;
  std::optional<Weapon> weapon;
  std::optional<Healing> heals;
  double energy = 0;
  std::vector<AbilityId> abilities;
  // The research that changes its figures.
  std::vector<UpgradeId> upgrades;

  double radius = 0;
  double speed = 0;
  bool flies = false;
  // It begins its faction's buildings.
  bool builds = false;
  bool repairs = false;
  // What it carries on a trip; 0 if it cannot gather.
  int load = 0;
  // Infantry can be healed, and can take shelter.
  bool infantry = false;
  // A machine can be repaired, as a building that was attended can.
  bool machine = false;
  // The room that it has for passengers; see `bulk`.
  int carries = 0;
  std::optional<Deployment> deploys;

  Cell tiles;
  Growth grows = Growth::attended;
  // Supply.
  int provides = 0;
  bool takes_deliveries = false;
  // The resource that it is built on, and that is gathered through it.
  std::optional<KindId> stands_on;
  // How many infantry it holds, and how much further they fire from it.
  int shelters = 0;
  double adds_range = 0;
  // How many of its queue it trains side by side.
  int at_once = 1;
  // The radius of its field: the bloom's moss, or the vigil's light.
  double spreads = 0;
  // It can be begun only on a field of its faction; and it works only on one.
  bool needs_field = false;
  bool needs_power = false;
  // Its units appear at whichever source of a field is nearest to its rally point.
  bool summons = false;

  int amount = 0;
  // Gas is gathered only through a building.
  Resource yields = Resource::minerals;

  // The ruleset works out the rest. These are its figures for each set of its `upgrades`, a bit for each.
  std::vector<const Kind*> researched;
  bool trains = false;
  // What a field multiplies its speed by.
  double field_speed = 1;

  Cost cost() const { return {minerals, gas}; }
  bool is_unit() const { return role == Role::unit; }
  bool is_building() const { return role == Role::building; }
  bool is_resource() const { return role == Role::resource; }
  bool is_neutral() const { return role >= Role::resource; }
  // Whether it is that kind, or was made from it.
  bool is_a(std::optional<KindId> other) const { return id == other || (like && (*like)->is_a(other)); }
  bool has(AbilityId ability) const { return std::count(abilities.begin(), abilities.end(), ability) > 0; }
  // The room that it takes in a transport.
  int bulk() const { return 1 << static_cast<int>(size); }
  // The whole tiles that it takes when it is put at `centre`, if it is no unit.
  Rect footprint(Vec2 centre) const;
  void describe(Fields& fields);
};

struct Upgrade : Label {
  struct Level {
    Cost cost;
    int ticks = 0;

    friend bool operator==(const Level&, const Level&) = default;
    void describe(Fields& fields);
  };

  UpgradeId id;
  // The building that researches it.
  KindId from;
  Benefit gives = Benefit::damage;
  Boost adds;
  std::vector<Level> levels;

  void describe(Fields& fields);
};

struct Ability : Label {
  AbilityId id;
  Aiming aim = Aiming::self;
  std::optional<UpgradeId> needs;

  // What it costs: once, in each tick that a toggle is on, and in the user's own hit points.
  double energy = 0;
  double upkeep = 0;
  double hp_cost = 0;
  int cooldown = 0;

  double range = 0;
  double radius = 0;
  // An area stays for this long, and acts in each pulse.
  int lasts = 0;
  Affects affects = Affects::enemies;

  // Armour does not count against this damage.
  double damage = 0;
  double heals = 0;
  // From shields and from energy.
  double drains = 0;
  // The user goes to the place at once.
  bool leaps = false;
  // The area is seen, and so is what is cloaked in it.
  bool reveals = false;
  std::optional<Effect> effect;

  bool needs_aim() const { return aim == Aiming::target || aim == Aiming::area; }
  void describe(Fields& fields);
};

inline const Kind& kind_of(KindId id) { return *id; }
inline const Upgrade& upgrade_of(UpgradeId id) { return *id; }

}  // namespace quarters::outpost

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/fields.hpp"

// The unit table, content/tables/outpost.json. The rules ask what a kind can do, never what it is called.
namespace quarters::outpost {

// A row of the table. Files hold it by name.
enum class KindId : std::uint8_t {};
Names names_of(KindId tag);

enum class Role { unit, building, resource };
Names names_of(Role tag);

enum class UpgradeId : std::uint8_t {};
Names names_of(UpgradeId tag);

enum class Size { small, medium, large };
Names names_of(Size tag);

enum class DamageType { normal, light, heavy };
Names names_of(DamageType tag);

enum class Resource : std::uint8_t { minerals, gas };
Names names_of(Resource tag);

// What each level of an upgrade gives to a player's units.
enum class Benefit { damage, armour, deploying };
Names names_of(Benefit tag);

struct Cost {
  int minerals = 0;
  int gas = 0;

  int total() const { return minerals + gas; }
  friend bool operator==(Cost, Cost) = default;
  void describe(Fields& fields);
};

// No building or resource is wider or taller, in tiles.
inline constexpr int longest_side = 4;

struct Weapon {
  double damage = 0;
  // The range is measured from edge to edge, as `notice` is.
  double range = 0;
  int cooldown = 0;
  // How near an enemy must come to be attacked without an order.
  double notice = 0;
  DamageType type = DamageType::normal;
  // The damage that each level of weapons adds.
  double per_level = 0;
  double least_range = 0;
  // How far from the point of impact others are hurt too.
  double splash = 0;
  bool hurts_friends = false;

  void describe(Fields& fields);
};

struct Healing {
  // The hit points restored in a tick.
  double hp = 0;
  double range = 0;
  double notice = 0;

  void describe(Fields& fields);
};

// A unit's second mode, in which it cannot move.
struct Deployment {
  // Deploying takes this long, and so does packing up.
  int ticks = 0;
  Weapon weapon;

  void describe(Fields& fields);
};

struct Kind {
  KindId id{};
  std::string name;
  Role role = Role::unit;

  // The building that trains it.
  std::optional<KindId> from;
  // A finished building that its player must have.
  std::optional<KindId> needs;
  int minerals = 0;
  int gas = 0;
  int supply = 0;
  // The time to train or build one, or to mine a load from a resource.
  int ticks = 0;

  double hp = 0;
  double armour = 0;
  Size size = Size::large;
  double sight = 0;
  std::optional<Weapon> weapon;

  double radius = 0;
  double speed = 0;
  // The kind builds and repairs.
  bool builds = false;
  // What it carries on a trip; 0 if it cannot gather.
  int load = 0;
  // Infantry can be healed, and can take shelter.
  bool infantry = false;
  // A machine can be repaired, as every building can.
  bool machine = false;

  Cell tiles;
  // Supply.
  int provides = 0;
  bool takes_deliveries = false;
  // The resource that it is built on, and that is gathered through it.
  std::optional<KindId> stands_on;
  // How many infantry it holds, and how much further they fire from it.
  int shelters = 0;
  double adds_range = 0;

  int amount = 0;
  // Gas is gathered only through a building.
  Resource yields = Resource::minerals;

  std::optional<Healing> heals;
  std::optional<Deployment> deploys;

  Cost cost() const { return {minerals, gas}; }
  bool is_unit() const { return role == Role::unit; }
  bool is_building() const { return role == Role::building; }
  bool is_resource() const { return role == Role::resource; }
  // The whole tiles that a building or resource takes when it is put at `centre`.
  Rect footprint(Vec2 centre) const;
};

struct Upgrade {
  struct Level {
    Cost cost;
    int ticks = 0;

    void describe(Fields& fields);
  };

  UpgradeId id{};
  std::string name;
  // The building that researches it.
  KindId from{};
  Benefit gives = Benefit::damage;
  std::vector<Level> levels;
};

struct Table {
  int most_supply = 0;
  int longest_queue = 0;
  double least_damage = 0;
  // The share of the damage that counts, by the target's size.
  std::array<double, 3> light_damage{};
  std::array<double, 3> heavy_damage{};
  // The share that reaches the inner and the outer half of a splash.
  std::array<double, 2> splash_damage{};
  // The share of a thing's cost that repairing all its hit points takes.
  double repair_cost = 0;
  std::vector<Kind> kinds;
  std::vector<Upgrade> upgrades;
};

Table load_table();
// Inline, since the rules look up a row many times for each unit in each tick.
// Only a test changes it, and then only its figures.
inline Table& changeable_table() {
  static Table loaded = load_table();
  return loaded;
}
inline const Table& table() { return changeable_table(); }
std::uint64_t hash_of_table();

inline const Kind& kind_of(KindId id) { return table().kinds[static_cast<std::size_t>(id)]; }
inline const Upgrade& upgrade_of(UpgradeId id) { return table().upgrades[static_cast<std::size_t>(id)]; }
// Asking for one that is not there is a bug.
const Kind& kind_named(std::string_view name);
const Upgrade& upgrade_named(std::string_view name);
bool trains_units(KindId building);

}  // namespace quarters::outpost

#pragma once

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

// No building or resource is wider or taller, in tiles.
inline constexpr int longest_side = 4;

struct Weapon {
  double damage = 0;
  // From edge to edge, as `notice` is.
  double range = 0;
  int cooldown = 0;
  // How near an enemy must come to be attacked without an order.
  double notice = 0;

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
  // To train or build it, or to mine a load from it.
  int ticks = 0;

  double hp = 0;
  double armour = 0;
  double sight = 0;
  std::optional<Weapon> weapon;

  double radius = 0;
  double speed = 0;
  // It builds and repairs.
  bool builds = false;
  // What it carries on a trip; 0 if it cannot gather.
  int load = 0;

  Cell tiles;
  // Supply.
  int provides = 0;
  bool takes_deliveries = false;
  int amount = 0;

  bool is_unit() const { return role == Role::unit; }
  bool is_building() const { return role == Role::building; }
  bool is_resource() const { return role == Role::resource; }
  // The whole tiles that a building or resource takes when it is put at `centre`.
  Rect footprint(Vec2 centre) const;
};

struct Table {
  int most_supply = 0;
  int longest_queue = 0;
  double least_damage = 0;
  std::vector<Kind> kinds;
};

Table load_table();
// Inline, since the rules look up a row many times for each unit in each tick.
inline const Table& table() {
  static const Table loaded = load_table();
  return loaded;
}
inline const Kind& kind_of(KindId id) { return table().kinds[static_cast<std::size_t>(id)]; }
// Asking for one that is not there is a bug.
const Kind& kind_named(std::string_view name);
bool trains_units(KindId building);

}  // namespace quarters::outpost

#pragma once

#include <optional>
#include <vector>

#include "games/outpost/sim/sim.hpp"

namespace quarters::outpost::opponent {

using ThingList = std::vector<const Thing*>;

constexpr int ticks_in(int seconds) { return seconds * game_info.ticks_per_second; }

// How far from a base a resource may be to belong to it.
inline constexpr double base_radius = 10.5;

inline bool is_a_worker(const Kind& kind) {
  return (kind.builds || kind.load > 0) && kind.job != Job::soldier;
}
// Armies are measured in supply, so a unit that takes none counts as one.
inline int weight_in_supply(const Kind& unit) { return std::max(unit.supply, 1); }

// Resources that one base can serve.
struct Field {
  // The player's own, finished or not; null for a field where nobody is known to have one.
  const Thing* base = nullptr;
  ThingList patches;
  // The geysers that have no refinery.
  ThingList geysers;
  // The middle of the patches, if there are any.
  Vec2 centre;
  double minerals = 0;
};

// All that one player knows of the world, sorted, with each list in the order of ids. A bot looks at the game
// only through this. It lasts until the next command or tick.
class Situation {
 public:
  Situation(const Sim& sim, int seat);

  const Ruleset& rules;
  int player;
  int tick;
  int players;
  Knowledge known;
  const Player& purse;
  // That of its workers, whatever the setup says.
  std::string_view faction;

  ThingList workers;
  // Soldiers in shelters are left out.
  ThingList soldiers;
  ThingList buildings;
  // The buildings that take deliveries, finished or not.
  ThingList bases;
  ThingList allied_soldiers;
  ThingList allied_buildings;
  ThingList enemy_units;
  // Enemy buildings, like resources, may be in sight or only remembered.
  ThingList enemy_buildings;
  ThingList resources;
  // Obstacles and towers.
  ThingList landmarks;
  std::vector<const Zone*> zones;

  // One for each of `bases`.
  const std::vector<Field>& own_fields() const { return fields().own; }
  const std::vector<Field>& free_fields() const { return fields().free; }
  // Null unless the thing is the player's.
  const Thing* own(int id) const;
  // How many of the kind there are, counting those being made and those with a worker on the way to the site.
  int planned(const Kind& kind) const { return planned_[kind.index]; }
  int finished(const Kind& kind) const { return finished_[kind.index]; }
  // Whether it has that building, or one that stands in for it. Both hold for none.
  bool has_begun(std::optional<KindId> kind) const { return !kind || stage_[(*kind)->index] >= Stage::begun; }
  bool has_finished(std::optional<KindId> kind) const {
    return !kind || stage_[(*kind)->index] == Stage::finished;
  }
  // The supply of its soldiers, those being trained included.
  int army_supply() const { return army_supply_; }
  bool has_minerals_at_a_base() const;
  // The `enemy_units` that are not workers.
  ThingList enemy_soldiers() const;
  // Those, and the defences that are in sight.
  ThingList armed_enemies() const;
  bool is_banned(const Kind& kind) const { return seat_.bans(kind.id); }
  // Whether the setup and its buildings allow it, whatever the cost.
  bool may_make(const Kind& kind) const;
  bool may_research(const Upgrade& upgrade) const;
  // The user must be the player's.
  bool may_use(const Thing& user, AbilityId ability) const;

 private:
  enum class Stage { lacking, begun, finished };

  struct ResourceFields {
    std::vector<Field> own;
    std::vector<Field> free;
  };

  void take_stock();
  void add_own(const Thing& thing);
  const ResourceFields& fields() const;

  const World& world_;
  const PlayerSetup& seat_;
  std::vector<int> planned_;
  std::vector<int> finished_;
  std::vector<Stage> stage_;
  int army_supply_ = 0;
  ThingList foreign_bases_;
  // Most thoughts of war never ask for them.
  mutable std::optional<ResourceFields> fields_;
};

// The order of a worker that is on its way to break ground, or null.
const Order* pending_site_of(const Thing& worker);

// Null if the list is empty.
const Thing* nearest_to(Vec2 place, const ThingList& things);
bool is_any_within(double radius, Vec2 place, const ThingList& things);
ThingList those_within(double radius, Vec2 place, const ThingList& things);
void sort_by_distance(Vec2 place, ThingList& things);
// The list must not be empty.
Vec2 mean_place_of(const ThingList& things);
int supply_of(const ThingList& units);

template <class Test>
ThingList those_that(const ThingList& things, Test test) {
  ThingList chosen;
  for (const Thing* thing : things) {
    if (!test(*thing)) continue;
    chosen.reserve(things.size());
    chosen.push_back(thing);
  }
  return chosen;
}

}  // namespace quarters::outpost::opponent

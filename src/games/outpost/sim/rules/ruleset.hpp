#pragma once

#include <array>
#include <deque>
#include <memory>

#include "games/outpost/sim/rules/kinds.hpp"

namespace quarters::outpost {

// The figures that belong to no row.
struct Figures {
  int most_supply = 0;
  int longest_queue = 0;
  double least_damage = 0;
  // The share of the damage that counts, by the target's size.
  std::array<double, 3> light_damage{};
  std::array<double, 3> heavy_damage{};
  // The share that reaches the inner and the outer half of a splash.
  std::array<double, 2> splash_damage{};
  // The share that is left after each link of a chain, and of a shot from lower ground.
  double chain_damage = 0;
  double uphill_damage = 0;
  // The share of a thing's cost that repairing all its hit points takes.
  double repair_cost = 0;
  // A shield gains so much in a tick, once it has not been hit for so many.
  double shield_recharge = 0;
  int shield_delay = 0;
  double energy_recharge = 0;
  // The share of its energy that a new thing has.
  double first_energy = 0;
  // What a field multiplies for those that thrive on it.
  double field_speed = 0;
  double field_regrowth = 0;
  // A hero gains a rank for so many kills, and each rank adds this share to its damage.
  int kills_a_rank = 0;
  double rank_damage = 0;
};

// Every figure and row that a game is played by: the table of the setup's version, changed by its mod. It
// never changes once it is made, and all copies of a setup and of its state share it.
class Ruleset : public Glossary, public Figures {
 public:
  using Shared = std::shared_ptr<const Ruleset>;

  static const Shared& standard(int version);
  // The table of the version, changed by the object that is being read.
  static Shared modded(int version, Fields& mod);

  Ruleset() = default;
  // Its rows point at each other.
  Ruleset(const Ruleset&) = delete;
  Ruleset& operator=(const Ruleset&) = delete;
  ~Ruleset() override = default;

  // A player who names none has the first.
  std::vector<std::string> factions;
  std::deque<Kind> kinds;
  std::deque<Upgrade> upgrades;
  std::deque<Ability> abilities;

  // Each gives null if there is none.
  const Kind* kind_named(std::string_view name) const;
  const Upgrade* upgrade_named(std::string_view name) const;
  const Ability* ability_named(std::string_view name) const;
  // The first of the faction's kinds that has the job.
  const Kind* kind_for(std::string_view faction, Job job) const;
  const Kind* first_of(Role role) const;
  // The first kind of resource that yields it. Every ruleset has one.
  const Kind& source_of(Resource resource) const;
  // The radius of its largest unit.
  double widest_unit() const { return widest_unit_; }

  // Writes all of it, in a form that a mod may hold.
  void show(Fields& fields) const;

 private:
  static std::shared_ptr<Ruleset> table_of(int version);
  void describe(Fields& fields);
  void work_out_the_rest();

  // The kinds as research leaves them.
  std::deque<Kind> researched_;
  double widest_unit_ = 0;
};

}  // namespace quarters::outpost

#include "games/outpost/sim/player.hpp"

#include <algorithm>

#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {
namespace {

constexpr Limits any_total = between(0, 1e15);

}  // namespace

void History::describe(Fields& fields) {
  fields.sparse("income", income, any_count.sized(0, most_samples));
  fields.sparse("army", army, any_count.sized(0, most_samples));
  fields.sparse("mined_before", mined_before, any_total);
}

void Alarm::describe(Fields& fields) {
  fields.required("tick", tick, any_count);
  fields.required("place", place, any_place);
}

int Player::level_of(UpgradeId upgrade) const {
  return static_cast<int>(std::count(researched.begin(), researched.end(), upgrade));
}

int Player::level_of(Benefit benefit) const {
  const auto gives_it = [&](UpgradeId upgrade) { return upgrade_of(upgrade).gives == benefit; };
  return static_cast<int>(std::count_if(researched.begin(), researched.end(), gives_it));
}

const Kind& Player::figures_of(KindId kind) const {
  std::size_t set = 0;
  for (std::size_t bit = 0; bit < kind->upgrades.size(); ++bit)
    set |= level_of(kind->upgrades[bit]) > 0 ? std::size_t{1} << bit : 0;
  return *kind->researched[set];
}

const Upgrade::Level& Player::next_level_of(UpgradeId upgrade) const {
  const std::vector<Upgrade::Level>& levels = upgrade_of(upgrade).levels;
  return levels[std::min<std::size_t>(level_of(upgrade), levels.size() - 1)];
}

void Player::describe(Fields& fields) {
  fields.required("minerals", minerals, between(0, most_in_the_bank));
  fields.required("gas", gas, between(0, most_in_the_bank));
  fields.required("supply", supply, any_count);
  fields.required("supply_cap", supply_cap, any_count);
  fields.sparse("mined", mined, any_total);
  fields.sparse("gas_mined", gas_mined, any_total);
  fields.sparse("destroyed", destroyed, any_total);
  fields.sparse("repairs", repairs);
  fields.sparse("units_trained", units_trained, any_count);
  fields.sparse("units_lost", units_lost, any_count);
  fields.sparse("units_killed", units_killed, any_count);
  fields.sparse("buildings_built", buildings_built, any_count);
  fields.sparse("buildings_lost", buildings_lost, any_count);
  fields.sparse("buildings_razed", buildings_razed, any_count);
  fields.sparse("researched", researched, sized(0, 1000));
  habits.describe(fields);
  history.describe(fields);
  fields.sparse("alarm", alarm);
  fields.sparse("ping", ping);
  fields.sparse("began_with_building", began_with_building);
  fields.sparse("out", out);
  fields.sparse("surrendered", surrendered);
}

}  // namespace quarters::outpost

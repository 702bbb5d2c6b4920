#pragma once

#include "games/outpost/sim/rules/ruleset.hpp"

namespace quarters::outpost {

// The factions, kinds, upgrades and abilities. Reading changes the rows that it names, adds the others, and
// checks that they all still fit together.
void describe_rows(Fields& fields, Ruleset& rules);

}  // namespace quarters::outpost

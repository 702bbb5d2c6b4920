#pragma once

#include "games/outpost/sim/movement/bodies.hpp"
#include "games/outpost/sim/world.hpp"

// A unit on its way to the place of its order, alone or in a march.
namespace quarters::outpost {

// These two return a const pointer if they are given something const.
auto march_of(auto& state, const Order& order) -> decltype(state.marches.data()) {
  if (!order.part) return nullptr;
  const auto march = std::partition_point(state.marches.begin(), state.marches.end(),
                                          [&](const March& other) { return other.id < order.part->march; });
  return march != state.marches.end() && march->id == order.part->march ? &*march : nullptr;
}

auto* column_of(auto& march, const Part& part) {
  const bool has_one = part.column != Part::none && part.column < static_cast<int>(march.columns.size());
  return has_one ? &march.columns[part.column] : nullptr;
}

// Walks for a tick. Returns whether the unit is there, or as near as it will get; see `go_to` for `passing`.
bool go_to_place(World& world, Thing& unit, bool passing);

// The same for a patrol. A group waits at each end for its last, so that it does not meet itself.
bool go_to_turning_point(World& world, Thing& unit);

// One tick's walk to the next gate of its column. Returns false, and does nothing, if there is none left.
bool keep_with_column(World& world, Thing& unit);

// The unit finds its own way from here on. Returns whether it was in a column.
bool leave_column(Thing& unit);

// Neighbours in a march swap lanes and spots where their ways would cross. The first to come then go
// furthest in, however a pass has shuffled them.
void trade_places(World& world, Bodies& bodies);

// The points that the unit has yet to walk through for its order, the next one first.
nav::Path route_ahead(const State& state, const Thing& unit);

}  // namespace quarters::outpost

#pragma once

#include <string>

#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

// Why the rules turn an order down.
enum class Refusal {
  none,
  player_is_out,
  no_units,
  no_such_thing,
  not_yours,
  not_a_unit,
  not_a_building,
  // None of the units, or not this building, can do that.
  unable,
  // It cannot be attacked, gathered or repaired.
  bad_target,
  // The kind's `needs`.
  needs_building,
  too_few_minerals,
  too_little_gas,
  no_room,
  unreachable,
  unfinished,
  queue_full,
  nothing_to_cancel,
  too_many_things,
};
// In the enum's own words, such as "no_room", for the keys of translated texts.
Names names_of(Refusal tag);

enum class Happening {
  // `other` at `to` was hit.
  shot,
  // Also a resource that is used up, and a building that is cancelled.
  died,
  // A worker has a load from `other` at `to`.
  mined,
  // To `other` at `to`.
  delivered,
  // These two are of the building; `other` is its worker.
  broke_ground,
  finished,
  // Of the new unit; `other` is its building.
  trained,
  // `thing` is the id at fault, if any; `kind` and `at` are what was asked for.
  refused,
};

struct Event {
  Happening what = Happening::shot;
  // The thing that it happened to, or that did it.
  int thing = 0;
  KindId kind{};
  int player = nobody;
  Vec2 at;
  int other = 0;
  Vec2 to;
  Refusal refusal = Refusal::none;
};

// A `refused` event in English.
std::string reason_for(const Event& refused);

}  // namespace quarters::outpost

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
  // None of the units can do that, or the building cannot.
  unable,
  // The target cannot be attacked, gathered, repaired, healed, entered or unloaded.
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
  // The kind's `stands_on`.
  needs_geyser,
  // Gas is gathered through a building of the player's.
  needs_refinery,
  needs_research,
  // The upgrade has its last level, or is being researched.
  already_researched,
  // The building is researching something else.
  busy,
  // A deployed unit cannot move.
  deployed,
  shelter_full,
  nobody_inside,
  // The setup forbids it to this player.
  banned,
  // The site is not on a field of the building's faction.
  needs_field,
  unpowered,
  too_little_energy,
  // The ability was used too lately, or the unit is too hurt to pay for it.
  not_ready,
  // No weapon of theirs reaches the air, or the ground.
  out_of_reach,
  // The player has that hero already.
  only_one,
};
// The names are the enum's own words, such as "no_room". They end the keys of translated texts.
Names names_of(Refusal tag);

enum class Happening {
  // `other` at `to` was hit. A passenger fires from `at`, the centre of its shelter.
  shot,
  // A resource that is used up dies too, and so does a building that is cancelled.
  died,
  // A worker has a load from `other` at `to`.
  mined,
  // A worker has brought its load to `other` at `to`.
  delivered,
  // In these two, `thing` is the building and `other` is its worker, if it has one.
  broke_ground,
  finished,
  // `thing` is the new unit, and `other` is its building.
  trained,
  // `thing` is the id at fault, if any; `kind` and `at` are what was asked for.
  refused,
  // Twice a second while a medic heals `other` at `to`.
  healed,
  // A unit has begun to deploy or to pack up, or has finished doing so.
  deploying,
  undeploying,
  deployed,
  undeployed,
  // In these two, `thing` is the passenger and `other` is its shelter.
  entered,
  unloaded,
  // `thing` is the building that has finished `upgrade`.
  researched,
  // `thing` is the victim and `other` its attacker, unless that is cloaked. A player hears this seldom,
  // however many are hit.
  under_attack,
  // These have only a `player`. One who gives up is `surrendered`, and then out.
  surrendered,
  player_out,
  // The newest of `State::messages`.
  said,
  // `other` is the index of the goal.
  goal_shown,
  goal_done,
  goal_failed,
  // A mission points at `at`, or a `player` does so for its team.
  pinged,
  // A mission has brought the thing in, or given it to `player`.
  spawned,
  handed_over,
  // A shot of `thing` has gone on from `at` to `other` at `to`.
  chained,
  // `thing` was hit by something that its player cannot see.
  struck,
  // `thing` has used `ability` at `to`, and on `other` if it has one. A leap was from `at`.
  used,
  // `thing` has switched `ability` off, or run out of energy for it.
  switched_off,
  // A hero has gained a rank.
  promoted,
  // A mission turns the camera to `at`.
  looked,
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
  // A shot has the radius of its splash, and tells whether a deployed unit fired it.
  double splash = 0;
  bool from_deployed = false;
  // What was `mined` or `delivered`.
  Resource resource = Resource::minerals;
  int amount = 0;
  // What was `researched`, or asked for.
  std::optional<UpgradeId> upgrade;
  std::optional<AbilityId> ability;
  // A bit for each player from whom the thing or the other is cloaked, or whom a mission does not tell.
  std::uint8_t hidden_from = 0;
};

// A `refused` event in English.
std::string reason_for(const Event& refused);

}  // namespace quarters::outpost

#include "games/outpost/sim/event.hpp"

#include "core/format.hpp"

namespace quarters::outpost {

Names names_of(Refusal /*tag*/) {
  static constexpr std::array<std::string_view, 33> names{"none",
                                                          "player_is_out",
                                                          "no_units",
                                                          "no_such_thing",
                                                          "not_yours",
                                                          "not_a_unit",
                                                          "not_a_building",
                                                          "unable",
                                                          "bad_target",
                                                          "needs_building",
                                                          "too_few_minerals",
                                                          "too_little_gas",
                                                          "no_room",
                                                          "unreachable",
                                                          "unfinished",
                                                          "queue_full",
                                                          "nothing_to_cancel",
                                                          "too_many_things",
                                                          "needs_geyser",
                                                          "needs_refinery",
                                                          "needs_research",
                                                          "already_researched",
                                                          "busy",
                                                          "deployed",
                                                          "shelter_full",
                                                          "nobody_inside",
                                                          "banned",
                                                          "needs_field",
                                                          "unpowered",
                                                          "too_little_energy",
                                                          "not_ready",
                                                          "out_of_reach",
                                                          "only_one"};
  return names;
}

std::string reason_for(const Event& refused) {
  const Kind& kind = kind_of(refused.kind);
  const int id = refused.thing;
  const std::string& asked_for = refused.upgrade ? upgrade_of(*refused.upgrade).name : kind.name;
  switch (refused.refusal) {
    case Refusal::none: break;
    case Refusal::player_is_out: return format("player {} is out of the game", refused.player);
    case Refusal::no_units: return "the order names no units";
    case Refusal::no_such_thing: return format("there is no thing {}: it is dead or unknown", id);
    case Refusal::not_yours: return format("thing {} does not belong to player {}", id, refused.player);
    case Refusal::not_a_unit: return format("thing {} is not a unit", id);
    case Refusal::not_a_building: return format("thing {} is not a building", id);
    case Refusal::unable: return format("thing {} cannot do that", id);
    case Refusal::bad_target: return format("thing {} cannot be the target of that order", id);
    case Refusal::needs_building:
      return format("a {} needs a finished {}", kind.name, kind_of(kind.needs.value_or(kind.id)).name);
    case Refusal::too_few_minerals: return format("not enough minerals for the {}", asked_for);
    case Refusal::too_little_gas: return format("not enough gas for the {}", asked_for);
    case Refusal::no_room:
      return format("no room for a {} at ({}, {})", kind.name, refused.at.x, refused.at.y);
    case Refusal::unreachable:
      return format("thing {} cannot reach ({}, {})", id, refused.at.x, refused.at.y);
    case Refusal::unfinished: return format("building {} is not finished", id);
    case Refusal::queue_full: return format("the queue of thing {} is full", id);
    case Refusal::nothing_to_cancel: return format("building {} has nothing to cancel", id);
    case Refusal::too_many_things: return format("the map already holds {} things", most_things);
    case Refusal::needs_geyser:
      return format("a {} must stand on a free {}", kind.name,
                    kind_of(kind.stands_on.value_or(kind.id)).name);
    case Refusal::needs_refinery: return format("thing {} needs a refinery of player {}", id, refused.player);
    case Refusal::needs_research: return format("thing {} cannot do that until it is researched", id);
    case Refusal::already_researched: return format("the {} upgrade is complete or under way", asked_for);
    case Refusal::busy: return format("building {} is already researching", id);
    case Refusal::deployed: return format("thing {} is deployed and cannot move", id);
    case Refusal::shelter_full: return format("thing {} is full", id);
    case Refusal::nobody_inside: return format("thing {} has nobody inside", id);
    case Refusal::banned:
      return format("player {} may not have the {} in this game", refused.player, asked_for);
    case Refusal::needs_field: return format("a {} must stand on a field of its faction", kind.name);
    case Refusal::unpowered: return format("building {} has no power", id);
    case Refusal::too_little_energy: return format("thing {} has too little energy", id);
    case Refusal::not_ready: return format("thing {} cannot use that yet", id);
    case Refusal::out_of_reach: return format("no weapon of those units reaches thing {}", id);
    case Refusal::only_one: return format("player {} can have one {} at a time", refused.player, kind.name);
  }
  return {};
}

}  // namespace quarters::outpost

#include "games/outpost/sim/report.hpp"

#include "games/outpost/sim/fate.hpp"
#include "games/outpost/sim/fighting/damage.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"
#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/missions/goals.hpp"

namespace quarters::outpost {
namespace {

// An enemy's orders are its secret, so it is shown with the one that it is seen to be carrying out.
std::optional<Verb> order_to_show(const Thing& unit, bool is_open_to_us) {
  if (is_open_to_us) return unit.order() ? std::optional(unit.order()->verb) : std::nullopt;
  switch (unit.activity) {
    case Activity::walking: return Verb::move;
    case Activity::fighting: return Verb::attack;
    case Activity::mining: return Verb::gather;
    case Activity::building: return Verb::build;
    case Activity::healing: return Verb::heal;
    case Activity::standing: break;
  }
  return std::nullopt;
}

// What a thing's abilities have left is its secret, but what they do to it shows.
void show_powers(Fields& fields, const Thing& thing, const Ruleset& rules, bool is_open_to_us) {
  const Kind& kind = thing.row();
  if (kind.shield > 0) fields.show("shield", thing.shield);
  if (thing.is_cloaked()) fields.show("cloaked", true);
  if (kind.hero) fields.show("rank", rank_of(rules, thing));
  std::vector<AbilityId> effects;
  for (const Timer& timer : thing.powers->effects) effects.push_back(timer.ability);
  fields.sparse("effects", effects);
  if (!is_open_to_us) return;
  if (kind.energy > 0) fields.show("energy", thing.powers->energy);
  fields.sparse("cooldowns", for_writing(thing.powers->cooldowns));
  if (kind.needs_power) fields.show("powered", thing.on_field);
  if (holds_passengers(kind)) fields.show("passengers", thing.hold->passengers);
}

void show_unit(Fields& fields, const Thing& unit, bool is_open_to_us) {
  const Kind& kind = unit.row();
  fields.show("radius", kind.radius);
  if (kind.flies) fields.show("flies", true);
  fields.show("facing", unit.facing);
  const std::optional<Verb> order = order_to_show(unit, is_open_to_us);
  fields.show("order", std::string(order ? name_of(*order) : "idle"));
  if (kind.load > 0) fields.show("carrying", unit.carrying);
  if (unit.carrying > 0) fields.show("cargo", unit.cargo);
  if (kind.deploys) fields.show("deployed", unit.deployed);
  if (unit.inside != 0) fields.show("inside", unit.inside);
}

void show_thing(Fields& fields, const Thing& thing, bool is_open_to_us) {
  const Kind& kind = thing.row();
  fields.show("id", thing.id);
  fields.show("kind", thing.kind);
  fields.show("player", thing.player == nobody ? std::nullopt : std::optional(thing.player));
  fields.show("x", thing.position.x);
  fields.show("y", thing.position.y);
  if (!kind.is_resource()) fields.show("hp", thing.hp);
  if (kind.is_unit()) return show_unit(fields, thing, is_open_to_us);
  fields.show("width", kind.tiles.x);
  fields.show("height", kind.tiles.y);
  if (kind.is_resource()) return fields.show("amount", thing.amount);
  if (kind.is_neutral()) return;
  fields.show("done", thing.done);
  if (!is_open_to_us) return;
  fields.show("queue", thing.works->queue);
  if (const auto& research = thing.works->research) fields.show("research", research->upgrade);
}

void show_player(Fields& fields, const Player& player, bool is_open_to_us) {
  const auto show = [&](std::string_view key, auto value) {
    fields.show(key, is_open_to_us ? std::optional(value) : std::nullopt);
  };
  fields.show("team", player.team);
  show("score", player.score());
  show("minerals", player.minerals);
  show("gas", player.gas);
  show("supply", player.supply);
  show("supply_cap", player.supply_cap);
  show("upgrades", player.researched);
}

void show_zones(Fields& fields, const std::vector<Zone>& zones, int tick) {
  fields.show_each("zones", zones, [&](const Zone& zone) {
    fields.show("ability", zone.ability);
    fields.show("player", zone.player);
    fields.show("x", zone.centre.x);
    fields.show("y", zone.centre.y);
    fields.show("radius", zone.ability->radius);
    fields.show("ticks", zone.until - tick);
  });
}

void show_mission(Fields& fields, const World& world, std::optional<int> seat) {
  fields.show_each("goals", shown_goals(world), [&](const ShownGoal& shown) {
    fields.show("name", shown.goal->name);
    fields.show("text", shown.goal->text.en);
    fields.show("status", shown.status);
  });
  const auto said = [&](const Message& message) -> const script::Action& {
    return world.mission().triggers[message.trigger].then[message.action];
  };
  std::vector<Message> messages = world.state().messages;
  std::erase_if(messages, [&](const Message& message) { return !said(message).is_for(seat); });
  fields.show_each("messages", messages, [&](const Message& message) {
    fields.show("tick", message.tick);
    fields.show("text", said(message).text.en);
  });
}

}  // namespace

void show_world(Fields& fields, const World& world, ViewRequest request) {
  const State& state = world.state();
  const Knowledge known(world, request.player);
  const auto is_open_to_us = [&](int player) {
    return !known.has_fog() ||
           (player != nobody && state.players[player].is_friend_of(request.player.value_or(0)));
  };
  fields.show("winner", state.winner);
  int index = 0;
  fields.show_each("players", state.players, [&](const Player& player) {
    fields.show("status", status_of(state, index));
    const std::string& faction = world.seat(index).faction;
    fields.show("faction", faction.empty() ? world.rules().factions.front() : faction);
    show_player(fields, player, is_open_to_us(index++));
  });
  fields.show_each("things", known.things(), [&](const Thing* thing) {
    show_thing(fields, *thing, is_open_to_us(thing->player));
    show_powers(fields, *thing, world.rules(), is_open_to_us(thing->player));
    if (known.only_remembers(*thing)) fields.show("remembered", true);
  });
  std::vector<Zone> zones = state.zones;
  std::erase_if(zones, [&](const Zone& zone) { return !known.sees(zone); });
  if (!zones.empty()) show_zones(fields, zones, state.tick);
  if (known.knows_mission() && (!state.goals.empty() || !state.triggers.empty()))
    show_mission(fields, world, request.player);
  if (!request.first) return;
  fields.show("terrain", world.terrain().rows());
  fields.sparse("heights", for_writing(world.terrain().heights()));
}

}  // namespace quarters::outpost

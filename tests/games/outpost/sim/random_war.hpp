#pragma once

#include "core/hash.hpp"
#include "games/outpost/sim/scene.hpp"

// Three full bases in fog, one of each faction, with every kind of thing, given orders at random.
namespace quarters::outpost::scenes {

// A base is a band of 12 rows: its buildings in the west, and its units where the others' are near.
inline void put_base(Scene& scene, int player) {
  const std::string& faction = scene.setup.faction_of(player);
  const double top = 12.0 * player;
  scene.put("geyser", 2, top + 10);
  scene.put("geyser", 8, top + 10);
  scene.put("minerals", 14, top + 10.5);
  scene.setup.things.back().amount = 40;
  int buildings = 0;
  int units = 0;
  for (const Kind& kind : scene.rules().kinds) {
    if (kind.faction != faction) continue;
    if (kind.stands_on) {
      scene.put(kind.name, 2, top + 10, player);
    } else if (kind.is_building()) {
      const int row = buildings % 2;
      const int column = buildings++ / 2;
      // A source of a field goes in the middle of them.
      scene.put(kind.name, 2.25 + 5 * ((column + 2) % 5), top + 1.75 + 4 * row, player);
    }
    for (int copy = 0; copy < (kind.builds ? 3 : 1) && kind.is_unit(); ++copy, ++units) {
      const int column = units / 4;
      scene.put(kind.name, 29 + 2 * column, top + 2 + 2 * (units % 4), player);
    }
  }
}

// Things are quick to make, so that a short game sees them finished.
inline Scene random_war(int seed = 0) {
  Scene scene(48, 36, 3, game_info.version);
  std::string rows;
  for (const Kind& kind : table().kinds) {
    if (!kind.is_neutral())
      rows +=
          format(R"({}{{"name": "{}", "ticks": {}}})", rows.empty() ? "" : ", ", kind.name, kind.ticks / 10);
  }
  scene.mod(format(R"({{"first_energy": 1, "kinds": [{}]}})", rows));
  scene.setup.fog = true;
  scene.setup.heights.assign(36, std::string(33, '0') + std::string(8, '1') + std::string(7, '2'));
  scene.rock(40, 8, 2, 8);
  scene.put("watchtower", 39, 24);
  scene.put("rubble", 44, 12);
  for (const int player : {0, 1, 2}) {
    PlayerSetup& seat = scene.setup.players[player];
    seat = {.minerals = 4000, .gas = 2000, .faction = table().factions[(player + seed) % 3]};
    for (const Upgrade& upgrade : scene.rules().upgrades) {
      if (upgrade.gives == Benefit::deploying || upgrade.gives == Benefit::ability)
        seat.upgrades.push_back(upgrade.id);
    }
    put_base(scene, player);
  }
  return scene;
}

template <class Items>
const auto& one_of(const Items& items, Random& random) {
  return items[random.below(static_cast<int>(items.size()))];
}

// Every field is filled, whether or not the verb uses it.
inline Command any_command(const Sim& sim, int player, Random& random) {
  const auto any_thing = [&]() -> const Thing& { return one_of(sim.things(), random); };
  const auto any_id = [&] {
    return random.below(8) == 0 ? random.below(sim.state().next_id + 1) : any_thing().id;
  };
  const Ruleset& rules = sim.ruleset();
  Command command{.verb = static_cast<Verb>(random.below(static_cast<int>(Verb::surrender))),
                  .building = any_id(),
                  .kind = one_of(rules.kinds, random).id,
                  .place = {random.real(-2, 50), random.real(-2, 38)},
                  .queue = random.below(3) == 0,
                  .ability = one_of(rules.abilities, random).id,
                  .on = random.below(3) > 0};
  if (random.below(4) == 0) command.place = any_thing().position;
  if (random.below(2) == 0) command.target = any_id();
  if (random.below(4) == 0) command.upgrade = one_of(rules.upgrades, random).id;
  if (random.below(4) == 0) command.index = random.between(-1, 5);
  for (const Thing& thing : sim.things()) {
    if (thing.player == player && thing.row().is_unit() && random.below(3) == 0)
      command.units.push_back(thing.id);
  }
  return command;
}

// Makes it a command of that verb which the rules are likelier to take.
inline void suit(Command& command, Verb verb, const Sim& sim, int player, Random& random) {
  command.verb = verb;
  const Thing& thing = one_of(sim.things(), random);
  if (needs_target(verb) || (verb == Verb::use && !command.target)) command.target = thing.id;
  if (verb == Verb::research && !command.upgrade) command.upgrade = one_of(sim.ruleset().upgrades, random).id;
  for (const Thing& own : sim.things()) {
    if (own.player != player || random.below(3) > 0) continue;
    if (verb == Verb::train && own.row().is_a(command.kind->from)) command.building = own.id;
    if (verb == Verb::unload && !own.hold->passengers.empty()) command.building = own.id;
    if (verb == Verb::use && own.row().is_building() && own.row().has(command.ability))
      command.units.push_back(own.id);
  }
}

// Most random orders are refused, so it tries a few. A refused one must change nothing.
inline std::vector<Command> give_at_random(Scene& scene, int player, Random& random) {
  const Verb verb = random.below(6) == 0 ? Verb::use : any_command(scene.sim(), player, random).verb;
  std::vector<Command> given;
  for (int tries = 0; tries < 24; ++tries) {
    Command command = any_command(scene.sim(), player, random);
    suit(command, verb, scene.sim(), player, random);
    const std::uint64_t before = tries == 0 ? hash_of(scene.sim().state()) : 0;
    given.push_back(command);
    if (scene.give(command, player) == Refusal::none) break;
    EXPECT_TRUE(before == 0 || hash_of(scene.sim().state()) == before);
  }
  return given;
}

inline constexpr int ticks_between_orders = 4;
inline bool is_time_to_order(int tick) { return tick % ticks_between_orders == 0; }
inline int whose_turn(int tick) { return tick / ticks_between_orders % 3; }

inline void play_at_random(Scene& scene, int ticks, Random& random) {
  for (int tick = 0; tick < ticks && !scene.run().over(); ++tick) {
    if (is_time_to_order(tick)) give_at_random(scene, whose_turn(tick), random);
    scene.run().advance();
  }
}

}  // namespace quarters::outpost::scenes

#include "games/outpost/sim/fog/sight.hpp"

#include "games/outpost/sim/fog/knowledge.hpp"

namespace quarters::outpost {
namespace {

constexpr int ticks_between_sweeps = 4;
constexpr double half_built_sight = 4;
constexpr double muzzle_glow = 1.5;
constexpr int muzzle_glow_ticks = 4 * game_info.ticks_per_second;

// No more than an onlooker could tell.
Thing outside_of(const Thing& thing) {
  return {.id = thing.id,
          .kind = thing.kind,
          .friends = thing.friends,
          .player = thing.player,
          .position = thing.position,
          .hp = thing.hp,
          .progress = thing.done ? 0 : thing.progress,
          .previous = thing.position,
          .facing = thing.facing,
          .done = thing.done,
          .under = thing.under,
          .cover = thing.cover,
          .amount = thing.amount};
}

void remember(const State& state, int team, const TileSet& seen_before, Sight& sight) {
  const auto is_ours = [&](const Thing& thing) {
    return thing.player != nobody && state.players[thing.player].team == team;
  };
  std::vector<Thing>& memory = sight.remembered;
  std::erase_if(memory, [&](const Thing& thing) { return sight.visible.has_any_of(thing.box()); });
  for (const Thing& thing : state.things) {
    if (thing.row().is_unit() || is_ours(thing) || !seen_before.has_any_of(thing.box()) ||
        sight.visible.has_any_of(thing.box()) || memory.size() >= most_remembered) {
      continue;
    }
    const auto place = std::partition_point(memory.begin(), memory.end(),
                                            [&](const Thing& other) { return other.id < thing.id; });
    if (place == memory.end() || place->id != thing.id) memory.insert(place, outside_of(thing));
  }
}

// The tiles of the units that see equally far. Each looks from the middle of its tile, so that the fog stands
// still while a crowd jostles.
struct Eyes {
  double sight;
  TileSet tiles;
};

void find_visible(const World& world, int team, TileSet& visible) {
  const State& state = world.state();
  visible.clear();
  std::vector<Eyes> all_eyes;
  for (const Thing& thing : state.things) {
    if (thing.player == nobody || state.players[thing.player].team != team || thing.is_passenger()) continue;
    const Kind& kind = thing.row();
    if (!kind.is_unit()) {
      visible.add_disc(thing.position, thing.done ? kind.sight : half_built_sight);
      continue;
    }
    auto eyes = std::find_if(all_eyes.begin(), all_eyes.end(),
                             [&](const Eyes& some) { return some.sight == kind.sight; });
    if (eyes == all_eyes.end()) {
      eyes = all_eyes.insert(eyes, Eyes{kind.sight, {}});
      eyes->tiles.fit_to({world.grid().width(), world.grid().height()});
    }
    eyes->tiles.add(cell_at(thing.position));
  }
  for (const Eyes& eyes : all_eyes) visible.add_discs(eyes.tiles, eyes.sight);
  for (const Glimpse& glimpse : state.glimpses) {
    if (glimpse.team == team) visible.add_disc(glimpse.centre, glimpse.radius);
  }
}

void sweep(World& world, int team) {
  State& state = world.state();
  Sight& sight = state.sights[team];
  const TileSet before = sight.visible;
  find_visible(world, team, sight.visible);
  if (sight.visible == before) return;
  sight.explored.add(sight.visible);
  sight.revision = (sight.revision + 1) % 1'000'000'000;
  remember(state, team, before, sight);
}

}  // namespace

void update_sights(World& world) {
  State& state = world.state();
  std::erase_if(state.glimpses, [&](const Glimpse& glimpse) { return glimpse.until < state.tick; });
  for (int team = state.tick % ticks_between_sweeps; team < std::ssize(state.sights);
       team += ticks_between_sweeps)
    sweep(world, team);
}

void update_all_sights(World& world) {
  for (int team = 0; team < std::ssize(world.state().sights); ++team) sweep(world, team);
}

void reveal(State& state, int team, Vec2 centre, double radius, int ticks) {
  if (state.sights.empty() || state.glimpses.size() >= most_glimpses) return;
  state.glimpses.push_back({team, centre, radius, state.tick + std::max(ticks, ticks_between_sweeps)});
}

void give_away(World& world, const Thing& attacker, int victim) {
  State& state = world.state();
  const int team = state.players[victim].team;
  for (Glimpse& glimpse : state.glimpses) {
    if (glimpse.team != team || glimpse.centre != attacker.position) continue;
    glimpse.until = std::max(glimpse.until, state.tick + muzzle_glow_ticks);
    return;
  }
  if (!Knowledge(world, victim).sees(attacker))
    reveal(state, team, attacker.position, muzzle_glow, muzzle_glow_ticks);
}

}  // namespace quarters::outpost

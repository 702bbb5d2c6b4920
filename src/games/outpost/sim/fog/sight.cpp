#include "games/outpost/sim/fog/sight.hpp"

#include "games/outpost/sim/fog/knowledge.hpp"

namespace quarters::outpost {
namespace {

constexpr double beside_a_tower = 1.5;
constexpr int ticks_between_sweeps = 4;
constexpr double half_built_sight = 4;
constexpr double muzzle_glow = 1.5;
constexpr int muzzle_glow_ticks = 4 * game_info.ticks_per_second;

// No more than an onlooker could tell.
Thing outside_of(const Thing& thing) {
  return {.id = thing.id,
          .player = thing.player,
          .kind = thing.kind,
          .friends = thing.friends,
          .done = thing.done,
          .position = thing.position,
          .previous = thing.position,
          .hp = std::min(thing.hp, thing.kind->hp),
          .shield = std::min(thing.shield, thing.kind->shield),
          .facing = thing.facing,
          .amount = thing.amount,
          .progress = thing.done ? 0 : thing.progress,
          .under = thing.under,
          .cover = thing.cover};
}

void remember(const World& world, int team, const TileSet& seen_before, Sight& sight) {
  const std::uint8_t members = members_of(world.state(), team);
  std::vector<Thing>& memory = sight.remembered;
  std::erase_if(memory, [&](const Thing& thing) { return sight.visible.has_any_of(thing.box()); });
  for (const Structure& structure : world.structures()) {
    if (!seen_before.has_any_of(structure.box) || sight.visible.has_any_of(structure.box)) continue;
    const Thing& thing = world.state().things[structure.place];
    if ((thing.friends & members) != 0 || thing.is_cloaked() || memory.size() >= most_remembered) {
      continue;
    }
    const auto place = std::partition_point(memory.begin(), memory.end(),
                                            [&](const Thing& other) { return other.id < thing.id; });
    if (place == memory.end() || place->id != thing.id) memory.insert(place, outside_of(thing));
  }
}

constexpr int top_level = Terrain::levels - 1;

// A unit looks from the middle of its tile, so that the fog stands still while a crowd jostles.
void open_eyes(World& world, int team) {
  const State& state = world.state();
  const bool is_flat = world.terrain().heights().empty();
  const std::uint8_t members = members_of(state, team);
  for (const Thing& thing : state.things) {
    prefetch_head_after(thing, state.things);
    if ((thing.friends & members) == 0 || thing.is_passenger()) continue;
    const Kind& kind = thing.row();
    world.eyes().look_from(kind.is_unit() ? centre_of(cell_at(thing.position)) : thing.position,
                           thing.done ? kind.sight : half_built_sight,
                           is_flat || kind.flies ? top_level : world.height_at(thing.position));
  }
}

// Towers, scans and glimpses see from above.
void add_lent_sight(const World& world, int team, TileSet& seen) {
  const State& state = world.state();
  const auto is_of_team = [&](const Player& player) { return player.team == team; };
  const std::uint8_t members = members_of(state, team);
  for (const Structure& structure : world.structures()) {
    const Thing& thing = state.things[structure.place];
    if (thing.player == nobody && thing.row().role == Role::tower &&
        (holders_of(world, thing) & members) != 0)
      seen.add_disc(thing.position, thing.row().sight);
  }
  for (const Zone& zone : state.zones) {
    if (zone.ability->reveals && is_of_team(state.players[zone.player]))
      seen.add_disc(zone.centre, zone.ability->radius);
  }
  for (const Glimpse& glimpse : state.glimpses) {
    if (glimpse.team == team) seen.add_disc(glimpse.centre, glimpse.radius);
  }
}

void find_visible(World& world, int team, Sight& sight) {
  open_eyes(world, team);
  sight.visible.clear();
  world.eyes().add_sight_from(top_level, sight.visible);
  add_lent_sight(world, team, sight.visible);
  if (world.terrain().heights().empty()) return;
  sight.sky = sight.visible;
  TileSet seen = sight.visible;
  for (int level = 0; level < top_level; ++level) {
    seen.clear();
    if (!world.eyes().add_sight_from(level, seen)) continue;
    sight.sky.add(seen);
    seen.keep_only(world.seen_from(level));
    sight.visible.add(seen);
  }
}

void sweep(World& world, int team) {
  State& state = world.state();
  Sight& sight = state.sights[team];
  const TileSet before = sight.visible;
  find_visible(world, team, sight);
  if (sight.visible == before) return;
  sight.explored.add(sight.visible);
  sight.revision = (sight.revision + 1) % 1'000'000'000;
  remember(world, team, before, sight);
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

bool holds(const Thing& unit, const Thing& tower) {
  return unit.row().is_unit() && !unit.row().flies && unit.inside == 0 &&
         gap_between(unit, tower) <= beside_a_tower;
}

std::uint8_t holders_of(const World& world, const Thing& tower) {
  std::uint8_t holders = 0;
  world.each_unit_near(tower.box().grown(beside_a_tower), [&](const Thing& unit) {
    if (holds(unit, tower)) holders |= unit.friends;
  });
  return holders;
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

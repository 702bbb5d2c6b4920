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

void remember(const Thing& thing, std::vector<Thing>& memory) {
  if (thing.is_cloaked() || memory.size() >= most_remembered) return;
  const auto place = std::partition_point(memory.begin(), memory.end(),
                                          [&](const Thing& other) { return other.id < thing.id; });
  if (place == memory.end() || place->id != thing.id) memory.insert(place, outside_of(thing));
}

void look_at_structures(World& world, int team, Sight& sight) {
  const std::uint8_t members = members_of(world.state(), team);
  const auto is_in_sight = [&](const Thing& thing) { return sight.visible.has_any_of(thing.box()); };
  if (std::erase_if(sight.remembered, is_in_sight) > 0) world.note_sighting(team);
  for (Structure& structure : world.structures()) {
    if (structure.is_seen[team] == sight.visible.has_any_of(structure.box)) continue;
    structure.is_seen[team].flip();
    world.note_sighting(team);
    const Thing& thing = world.state().things[structure.place];
    if (!structure.is_seen[team] && (thing.friends & members) == 0) remember(thing, sight.remembered);
  }
}

constexpr int top_level = Terrain::levels - 1;

// A unit looks from the middle of its tile, so that the fog stands still while a crowd jostles.
Eye eye_of(const World& world, const Thing& thing) {
  const Kind& kind = thing.row();
  return {kind.is_unit() ? centre_of(cell_at(thing.position)) : thing.position,
          thing.done ? kind.sight : half_built_sight,
          world.terrain().heights().empty() || kind.flies ? top_level : world.height_at(thing.position)};
}

// Sets both to what the open eyes see, and closes those. `sky` lacks what is seen from the top level.
void look(World& world, TileSet& visible, TileSet& sky) {
  visible.clear();
  const bool is_flat = world.terrain().heights().empty();
  if (!is_flat) {
    sky = visible;
    TileSet seen = visible;
    for (int level = 0; level < top_level; ++level) {
      if (!world.eyes().add_sight_from(level, seen)) continue;
      sky.add(seen);
      seen.keep_only(world.seen_from(level));
      visible.add(seen);
      seen.clear();
    }
  }
  world.eyes().add_sight_from(top_level, visible);
}

// Towers, scans and glimpses see from above.
void add_lent_sight(const World& world, int team, TileSet& seen) {
  const State& state = world.state();
  const auto is_of_team = [&](const Player& player) { return player.team == team; };
  const std::uint8_t members = members_of(state, team);
  for (const Structure& structure : world.structures()) {
    const Thing& thing = state.things[structure.place];
    if (structure.is_a_tower && thing.player == nobody && (holders_of(world, thing) & members) != 0)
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
  const State& state = world.state();
  const std::uint8_t members = members_of(state, team);
  StandingSight& standing = world.standing_sight(team);
  std::vector<Eye> of_buildings;
  of_buildings.reserve(standing.eyes.size());
  for (const Thing& thing : state.things) {
    prefetch_head_after(thing, state.things);
    if ((thing.friends & members) == 0 || thing.is_passenger()) continue;
    const Eye eye = eye_of(world, thing);
    thing.row().is_unit() ? world.eyes().open(eye) : of_buildings.push_back(eye);
  }
  look(world, sight.visible, sight.sky);
  if (of_buildings != standing.eyes) {
    standing = {std::move(of_buildings), sight.visible};
    for (const Eye& eye : standing.eyes) world.eyes().open(eye);
    look(world, standing.visible, standing.sky);
  }
  if (!standing.eyes.empty()) sight.visible.add(standing.visible);
  add_lent_sight(world, team, sight.visible);
  if (world.terrain().heights().empty()) return;
  if (!standing.eyes.empty()) sight.sky.add(standing.sky);
  sight.sky.add(sight.visible);
}

void sweep(World& world, int team) {
  State& state = world.state();
  Sight& sight = state.sights[team];
  const TileSet before = sight.visible;
  find_visible(world, team, sight);
  if (sight.visible == before) return;
  sight.explored.add(sight.visible);
  sight.revision = (sight.revision + 1) % 1'000'000'000;
  look_at_structures(world, team, sight);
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

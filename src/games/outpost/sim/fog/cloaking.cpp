#include "games/outpost/sim/fog/cloaking.hpp"

namespace quarters::outpost {
namespace {

constexpr int ticks_between_detections = 4;

// For each team.
std::vector<TileSet> detected_tiles(const World& world) {
  const State& state = world.state();
  std::vector<TileSet> tiles;
  const auto add = [&](int player, Vec2 centre, double radius) {
    const auto team = static_cast<std::size_t>(state.players[player].team);
    while (tiles.size() <= team) tiles.emplace_back().fit_to({world.grid().width(), world.grid().height()});
    tiles[team].add_disc(centre, radius);
  };
  for (const Thing& thing : state.things) {
    if (thing.row().detects && thing.is_working() && thing.inside == 0)
      add(thing.player, thing.position, thing.row().sight);
  }
  for (const Zone& zone : state.zones) {
    if (zone.ability->reveals) add(zone.player, zone.centre, zone.ability->radius);
  }
  return tiles;
}

bool is_under_a_cloak(const World& world, const Thing& thing) {
  const Thing* shelter = thing.inside != 0 ? world.find(thing.inside) : nullptr;
  return thing.is_cloaked() || (shelter && shelter->is_cloaked());
}

}  // namespace

void update_cloaks(World& world) {
  State& state = world.state();
  if (state.tick % ticks_between_detections != 0) return;
  std::optional<std::vector<TileSet>> detected;
  for (Thing& thing : state.things) {
    prefetch_head_after(thing, state.things);
    thing.hidden_from = 0;
    if (!is_under_a_cloak(world, thing)) continue;
    if (!detected) detected = detected_tiles(world);
    for (int player = 0; player < std::ssize(state.players); ++player) {
      const int team = state.players[player].team;
      const bool is_detected = team < std::ssize(*detected) && (*detected)[team].has(cell_at(thing.position));
      if (!is_detected && !thing.is_friend_of(player))
        thing.hidden_from |= static_cast<std::uint8_t>(1 << player);
    }
  }
}

}  // namespace quarters::outpost

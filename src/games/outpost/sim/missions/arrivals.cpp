#include "games/outpost/sim/missions/arrivals.hpp"

#include "games/outpost/sim/economy/construction.hpp"
#include "games/outpost/sim/economy/fields.hpp"
#include "games/outpost/sim/missions/goals.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/spots.hpp"

namespace quarters::outpost {
namespace {

void announce(World& world, Thing& thing, const script::Action& action) {
  thing.tag = world.mission().tag_named(action.tag);
  world.tell(Happening::spawned, thing);
}

std::optional<Rect> free_site_near(const World& world, const Kind& kind, Vec2 wanted) {
  constexpr int reach = 8;
  std::optional<Rect> best;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const Vec2 place = wanted + corner_of({x, y});
      const Thing* base = free_base_for(world, kind, place);
      const Rect site = base ? base->box() : kind.footprint(place);
      if (best && distance(site.centre(), wanted) >= distance(best->centre(), wanted)) continue;
      if (kind.stands_on ? base != nullptr : world.grid().all_open(site)) best = site;
    }
  }
  return best;
}

}  // namespace

std::vector<int> spawn_units(World& world, const script::Action& action) {
  constexpr double widest = 0.5;
  std::vector<KindId> kinds;
  for (const script::Squad& squad : action.units)
    kinds.insert(kinds.end(), value_of(world, squad.count), squad.kind);
  const Vec2 wanted = world.grid().bounds().grown(-widest).nearest_to(action.at);
  const std::optional<Vec2> gate = world.ground_on_foot(widest).open_near(wanted);
  if (!gate || kinds.empty() || world.state().players[action.player].out) return {};
  // Larger ones find room round their spots.
  Kind walker;
  walker.radius = widest;
  const std::vector<Vec2> spots =
      Spots().take_round(world, action.player, walker, *gate, static_cast<int>(kinds.size()));
  std::vector<int> ids;
  for (std::size_t index = 0; index < kinds.size() && !world.is_full(); ++index) {
    const auto room = room_near(world, Thing{.kind = kinds[index]}, spots[index], 1);
    if (!room) break;
    Thing& unit = world.add(kinds[index], action.player, *room);
    announce(world, unit, action);
    ids.push_back(unit.id);
  }
  return ids;
}

void spawn_structures(World& world, const script::Action& action) {
  const Kind& kind = kind_of(action.kind);
  const int player = kind.is_neutral() ? nobody : action.player;
  if (player != nobody && world.state().players[player].out) return;
  for (int left = value_of(world, action.count); left > 0 && !world.is_full(); --left) {
    const std::optional<Rect> site = free_site_near(world, kind, action.at);
    if (!site || (!kind.stands_on && !clear_site(world, *site))) return;
    Thing& thing = world.add(kind.id, player, site->centre());
    cover_base(world, thing);
    feel_for_field(world, thing);
    announce(world, thing, action);
  }
}

}  // namespace quarters::outpost

#include "games/outpost/bot/sites.hpp"

namespace quarters::outpost {
namespace {

bool is_good_site(const Survey& survey, const Thing& builder, const Kind& kind, const Rect& site) {
  constexpr double room_for_miners = 3;
  const World& world = survey.sim.world();
  if (!world.grid().all_open(site.grown(1).intersection(world.grid().bounds()))) return false;
  if (world.region_at(site.centre()) != world.region_at(builder.position)) return false;
  bool is_in_the_way = false;
  const Rect margin = site.grown(room_for_miners);
  world.each_structure_near(margin, [&](const Thing& other) {
    is_in_the_way = is_in_the_way || (other.row().is_resource() && other.box().overlaps(margin));
  });
  return !is_in_the_way && survey.sim.why_not_build(survey.player, kind.id, site.centre()) == Refusal::none;
}

}  // namespace

std::optional<Vec2> site_near(const Survey& survey, const Thing& builder, const Kind& kind, Vec2 near) {
  constexpr int reach = 18;
  std::optional<Vec2> best;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const Rect site = kind.footprint(near + corner_of({x, y}));
      if (best && length_squared(site.centre() - near) >= length_squared(*best - near)) continue;
      if (is_good_site(survey, builder, kind, site)) best = site.centre();
    }
  }
  return best;
}

std::optional<Vec2> site_for_base(const Survey& survey, const Thing& builder, const Kind& kind) {
  const auto is_near_any = [](const Thing& patch, const ThingList& buildings) {
    const Thing* nearest = nearest_to(patch.position, buildings);
    return nearest && distance(nearest->position, patch.position) < base_radius;
  };
  ThingList free = survey.patches;
  std::erase_if(free, [&](const Thing* patch) {
    return is_near_any(*patch, survey.bases) || is_near_any(*patch, survey.enemy_buildings);
  });
  const Thing* first = nearest_to(survey.home, free);
  if (!first) return std::nullopt;
  Vec2 sum;
  int count = 0;
  for (const Thing* patch : free) {
    if (distance(patch->position, first->position) > base_radius) continue;
    sum += patch->position;
    ++count;
  }
  return site_near(survey, builder, kind, sum / count);
}

}  // namespace quarters::outpost

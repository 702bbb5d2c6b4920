#include "games/outpost/control/placement.hpp"

#include "games/outpost/control/wording.hpp"
#include "games/outpost/stage/expected_orders.hpp"

namespace quarters::outpost {
namespace {

// `key` ends the key of its text.
struct Obstacle {
  Rect area;
  std::string_view key;
};

std::vector<Obstacle> obstacles_near(const Viewpoint& viewpoint, const Kind& kind, const Rect& site,
                                     int replanning, std::span<const Command> delayed) {
  std::vector<Obstacle> found;
  const auto add = [&](const Rect& area, std::string_view key) {
    if (area.overlaps(site)) found.push_back({area, key});
  };
  for (const Thing* thing : viewpoint.known().things()) {
    const Kind& row = thing->row();
    if (row.is_building() || row.role == Role::tower) add(thing->box(), "building");
    if (row.role == Role::obstacle) add(thing->box(), "rock");
    if (row.is_resource() && !row.is_a(kind.stands_on))
      add(thing->box(), row.yields == Resource::gas ? "geyser" : "minerals");
    if (!row.is_unit() || row.flies || thing->is_passenger()) continue;
    const bool touches = distance(site.nearest_to(thing->position), thing->position) < row.radius;
    if (touches && thing->is_enemy_of(viewpoint.seat))
      add(square_round(thing->position, row.radius), "enemy");
    if (touches && thing->is_anchored()) add(square_round(thing->position, row.radius), "deployed");
    if (thing->player != viewpoint.seat || thing->id == replanning) continue;
    for (const Order& order : expected_orders(*thing, delayed)) {
      if (order.verb == Verb::build && order.target == 0)
        add(kind_of(order.kind).footprint(order.place), "planned");
    }
  }
  return found;
}

std::string_view fault_of_ground(const Viewpoint& viewpoint, Cell tile) {
  if (!Rect::between({}, viewpoint.map_size()).contains(centre_of(tile))) return "edge";
  if (!viewpoint.known().is_explored(tile)) return "unexplored";
  switch (viewpoint.sim.terrain().at(tile)) {
    case Tile::rock: return "rock";
    case Tile::trees: return "trees";
    case Tile::water: return "water";
    case Tile::ground: break;
  }
  return {};
}

bool lacks_its_base(const Viewpoint& viewpoint, const Kind& kind, Vec2 place) {
  if (!kind.stands_on) return false;
  const std::vector<const Thing*> things = viewpoint.known().things();
  return std::none_of(things.begin(), things.end(), [&](const Thing* thing) {
    return thing->row().is_a(kind.stands_on) && thing->box().overlaps(kind.footprint(place));
  });
}

}  // namespace

Placement placement_at(const Viewpoint& viewpoint, const ui::Texts& texts, KindId kind, Vec2 place,
                       int replanning, std::span<const Command> delayed) {
  const Sim& sim = viewpoint.sim;
  const bool is_explored = viewpoint.known().is_explored(cell_at(place));
  Placement placement{.site = sim.site_of(viewpoint.seat, kind, place)};
  const std::vector<Obstacle> obstacles =
      obstacles_near(viewpoint, kind_of(kind), placement.site, replanning, delayed);
  each_tile_in(placement.site, [&](Cell tile) {
    std::string_view fault = fault_of_ground(viewpoint, tile);
    for (const Obstacle& obstacle : obstacles) {
      if (fault.empty() && obstacle.area.overlaps(square_of(tile))) fault = obstacle.key;
    }
    if (fault.empty()) return;
    if (placement.blocked.empty()) placement.objection = texts(format("outpost.site.{}", fault));
    placement.blocked.push_back(tile);
  });
  // Without its geyser, clearing the site would not help.
  if (is_explored && lacks_its_base(viewpoint, kind_of(kind), place))
    return {.site = placement.site, .objection = complaint(texts, viewpoint, Refusal::needs_geyser, kind)};
  const Refusal refusal = sim.why_not_build(viewpoint.seat, kind, placement.site.centre());
  if (refusal != Refusal::none && placement.blocked.empty())
    placement.objection = complaint(texts, viewpoint, refusal, kind);
  return placement;
}

}  // namespace quarters::outpost

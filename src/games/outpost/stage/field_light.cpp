#include "games/outpost/stage/field_light.hpp"

#include "core/trig.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/stage/nature.hpp"

namespace quarters::outpost::staging {
namespace {

constexpr gfx::Color field_light = gfx::rgb(0xa8ffec);

bool is_in_sight(const Scene& scene, const Thing& source) {
  return source.done && square_round(source.position, source.row().spreads).overlaps(scene.sight);
}

bool has_edge(const Scene& scene, const Thing& source) {
  return scene.shows_fields && is_in_sight(scene, source) && source.is_friend_of(scene.side) &&
         source.row().faction == scene.sim.faction_of(scene.side);
}

}  // namespace

void draw_field_light(gfx::Canvas& canvas, const Dabs& dabs, const Scene& scene) {
  for (const Thing* source : scene.field_sources) {
    if (!is_in_sight(scene, *source) || nature_of(source->row()) == Nature::living) continue;
    const Rect oval = on_stage(square_round(source->position, source->row().spreads));
    canvas.oval(oval, field_light.faded(has_edge(scene, *source) ? 0.14 : 0.06), 0.5);
  }
  for (const Thing* source : scene.field_sources) {
    if (is_in_sight(scene, *source) && nature_of(source->row()) != Nature::living)
      dabs.draw(Dab::glow, on_stage(source->position), on_stage(Vec2{0.5, 0.5} * source->row().spreads),
                field_light.faded(0.25));
  }
}

void draw_field_edges(gfx::Canvas& canvas, const Scene& scene) {
  std::vector<const Thing*> sources = scene.field_sources;
  std::erase_if(sources, [&](const Thing* source) { return !has_edge(scene, *source); });
  for (const Thing* source : sources) {
    const gfx::Color color = nature_of(source->row()) == Nature::living ? acid_color : field_light;
    draw_rim(canvas, scene.sim.terrain(), sources, {source->position, source->row().spreads, color, true});
  }
}

void draw_rim(gfx::Canvas& canvas, const Terrain& terrain, std::span<const Thing* const> sources,
              const Rim& rim) {
  const Rect sight = off_stage(canvas.visible()).grown(1);
  if (!sight.overlaps(square_round(rim.centre, rim.radius))) return;
  const Rect map = Rect::between({}, corner_of({terrain.width(), terrain.height()}));
  const int pieces = ceil_to_int(12 * rim.radius);
  const auto point_at = [&](double piece) {
    return rim.centre + direction(360 * piece / pieces) * rim.radius;
  };
  for (int piece = 0; piece < pieces; ++piece) {
    const Vec2 middle = point_at(piece + 0.5);
    const auto covers = [&](const Thing* source) {
      return distance(source->position, middle) < source->row().spreads - 0.01;
    };
    if (!sight.contains(middle) || !map.contains(middle) ||
        std::any_of(sources.begin(), sources.end(), covers))
      continue;
    const std::array ends{on_stage(point_at(piece)), on_stage(point_at(piece + (rim.is_dashed ? 0.55 : 1)))};
    canvas.polyline(ends, {0.15, soot.faded(0.45)});
    canvas.polyline(ends, {0.075, rim.color});
  }
}

}  // namespace quarters::outpost::staging

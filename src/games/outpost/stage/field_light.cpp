#include "games/outpost/stage/field_light.hpp"

#include "core/trig.hpp"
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
    const double radius = source->row().spreads;
    const int dashes = ceil_to_int(10 * radius);
    const gfx::Color color = nature_of(source->row()) == Nature::living ? acid_color : field_light;
    const auto point_at = [&](double dash) {
      return source->position + direction(360 * dash / dashes) * radius;
    };
    for (int dash = 0; dash < dashes; ++dash) {
      const Vec2 start = point_at(dash);
      const auto covers = [&](const Thing* other) {
        return other != source && distance(other->position, start) < other->row().spreads;
      };
      if (!scene.sight.grown(1).contains(start) || std::any_of(sources.begin(), sources.end(), covers))
        continue;
      canvas.polyline(std::array{on_stage(start), on_stage(point_at(dash + 0.65))},
                      {0.06, color.faded(0.85)});
    }
  }
}

}  // namespace quarters::outpost::staging

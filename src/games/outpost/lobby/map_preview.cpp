#include "games/outpost/lobby/map_preview.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/art/terrain.hpp"
#include "games/outpost/stage/land.hpp"
#include "games/outpost/stage/marks.hpp"
#include "ui/look.hpp"

namespace quarters::outpost {

Rect draw_land_preview(gfx::Canvas& canvas, const Setup& map, const Rect& room) {
  const art::Tiles land(map.terrain, map.heights);
  const Vec2 stage = on_stage(corner_of({land.width(), land.height()}));
  const Rect area = canvas.snapped(ui::fitted(stage, room.grown(-4)));
  if (area.empty()) return area;
  const double units_a_tile = area.width / stage.x;
  const Cell pixels = cell_at(area.size() * canvas.pixels_per_unit() + Vec2{0.5, 0.5});
  const double scale = pixels.x / stage.x;
  // The game's art takes as long for a thumbnail as for a large picture, and shows no more than the overview.
  const bool is_tiny = scale < 2;
  const auto paint = [&] {
    return gfx::Picture{is_tiny ? art::paint_overview(land, scale)
                                : art::TerrainPainter(land, scale).paint({0, 0}, pixels)};
  };
  const auto key = gfx::sprite_key("outpost.preview", land.identity(), pixels.x, pixels.y);
  canvas.round_rect(area.grown(5).moved({0, 5}), 10, gfx::black.faded(0.5), 14);
  const gfx::Sprite& picture = canvas.atlas().get(key, paint);
  is_tiny ? canvas.sprite(picture, area) : canvas.sprite(picture, area.top_left());
  canvas.round_frame(area.grown(1), 5, {4, gfx::lighter(ui::slate, 0.2)});

  for (const ThingSetup& thing : map.things) {
    if (!thing.kind->is_neutral()) continue;
    const Vec2 point = area.top_left() + on_stage(thing.position) * units_a_tile;
    if (!thing.kind->is_resource()) {
      draw_landmark(canvas, *thing.kind, point, units_a_tile);
      continue;
    }
    const gfx::Color color = blip_color(*thing.kind, nobody);
    canvas.glow(point, 3 * units_a_tile, color.faded(0.3));
    draw_diamond(canvas, point, std::max(1.4, 0.7 * units_a_tile), color);
  }
  return area;
}

void draw_map_preview(gfx::Canvas& canvas, const Skirmish& skirmish, const Rect& room) {
  const Rect area = draw_land_preview(canvas, skirmish.map(), room);
  if (area.empty()) return;
  const double units_a_tile = area.width / static_cast<double>(skirmish.map().terrain.front().size());
  const std::vector<int> seats = skirmish.seats_of_starts();
  for (const ThingSetup& thing : skirmish.map().things) {
    if (kind_of(thing.kind).takes_deliveries)
      draw_seat_badge(canvas, skirmish, seats[thing.player],
                      area.top_left() + on_stage(thing.position) * units_a_tile,
                      std::clamp(3 * units_a_tile, 10.0, 15.0));
  }
}

void draw_seat_badge(gfx::Canvas& canvas, const Skirmish& skirmish, int seat, Vec2 centre, double radius) {
  const Seat& taker = skirmish.seats()[seat];
  const gfx::Color color = gfx::lighter(team_color(static_cast<int>(taker.color)), 0.2);
  const Rect square = Rect::around(centre, Vec2{1.7, 1.7} * radius);
  if (!taker.control) {
    canvas.oval(square, soot.faded(0.6));
    canvas.ring(square, {1.5, ui::dim_ink});
  } else if (taker.control == Control::human) {
    canvas.round_rect(square.grown(1.5), 5, soot);
    canvas.round_rect(square, 4, color);
  } else {
    const auto scope = canvas.scope();
    canvas.translate(centre);
    canvas.rotate(45);
    canvas.round_rect(square.moved(-centre).grown(0.5), 4, soot);
    canvas.round_rect(square.moved(-centre).grown(-1), 3, color);
  }
  canvas.text(std::to_string(seat + 1), centre,
              {.size = std::round(radius * 1.25),
               .color = taker.control ? ui::night : ui::ink,
               .align = gfx::Align::centre});
}

}  // namespace quarters::outpost

#include "games/outpost/lobby/map_preview.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/art/terrain.hpp"
#include "games/outpost/stage/land.hpp"
#include "games/outpost/stage/marks.hpp"
#include "ui/look.hpp"

namespace quarters::outpost {

namespace {

struct Preview {
  art::Tiles land;
  Rect area;
  Cell pixels;
  double scale;
  std::uint64_t key;
  // The game's art takes as long for a thumbnail as for a large picture, and shows no more than the overview.
  bool is_tiny;
};

Preview preview_of(const gfx::Canvas& canvas, const Setup& map, const Rect& room) {
  const art::Tiles land(map.terrain, map.heights);
  const Vec2 stage = on_stage(corner_of({land.width(), land.height()}));
  const Rect area = canvas.snapped(ui::fitted(stage, room.grown(-4)));
  const Cell pixels = cell_at(area.size() * canvas.pixels_per_unit() + Vec2{0.5, 0.5});
  const double scale = pixels.x / stage.x;
  return {
      land,     area, pixels, scale, gfx::sprite_key("outpost.preview", land.identity(), pixels.x, pixels.y),
      scale < 2};
}

}  // namespace

bool PreviewPainter::is_ready(gfx::Canvas& canvas, const Setup& map, const Rect& room) const {
  const Preview preview = preview_of(canvas, map, room);
  return preview.area.empty() || canvas.atlas().find(preview.key);
}

void PreviewPainter::work(gfx::Canvas& canvas, const Setup& map, const Rect& room,
                          const std::function<bool()>& has_time) {
  const Preview preview = preview_of(canvas, map, room);
  if (preview.is_tiny)
    return void(canvas.atlas().add(preview.key, {art::paint_overview(preview.land, preview.scale)}));
  if (std::exchange(key_, preview.key) != preview.key || !painting_) {
    painting_.reset();
    painting_.emplace(painter_.emplace(preview.land, preview.scale), Cell{}, preview.pixels);
  }
  do {
    painting_->step();
  } while (!painting_->is_done() && has_time());
  if (!painting_->is_done()) return;
  canvas.atlas().add(preview.key, {painting_->take()});
  painting_.reset();
}

Rect draw_land_preview(gfx::Canvas& canvas, const Setup& map, const Rect& room) {
  const Preview preview = preview_of(canvas, map, room);
  const Rect area = preview.area;
  if (area.empty()) return area;
  const double units_a_tile = area.width / preview.land.width();
  const auto paint = [&] {
    return gfx::Picture{preview.is_tiny
                            ? art::paint_overview(preview.land, preview.scale)
                            : art::TerrainPainter(preview.land, preview.scale).paint({0, 0}, preview.pixels)};
  };

  canvas.round_rect(area.grown(5).moved({0, 5}), 10, gfx::black.faded(0.5), 14);
  const gfx::Sprite& picture = canvas.atlas().get(preview.key, paint);
  preview.is_tiny ? canvas.sprite(picture, area) : canvas.sprite(picture, area.top_left());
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

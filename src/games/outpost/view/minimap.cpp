#include "games/outpost/view/minimap.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/view/symbols.hpp"
#include "ui/look.hpp"

namespace quarters::outpost {

void Minimap::draw(gfx::Canvas& canvas, const Rect& room) {
  const Vec2 tiles = corner_of({land_.tiles().width(), land_.tiles().height()});
  area_ = ui::fitted(tiles, room);
  units_a_tile_ = area_.width / tiles.x;
  const double tile_pixels = units_a_tile_ * canvas.pixels_per_unit();

  const auto scope = canvas.scope();
  canvas.clip(room);
  canvas.rect(room, soot);
  const auto paint = [&] { return gfx::Picture{art::paint_overview(land_.tiles(), tile_pixels)}; };
  const auto key = gfx::sprite_key("outpost.minimap", land_.identity(), round_to_int(tile_pixels * 4096));
  canvas.sprite(canvas.atlas().get(key, paint), area_.top_left());

  for (const bool units : {false, true}) {
    for (const Thing& thing : sim_.things()) {
      if (thing.row().is_unit() == units) draw_blip(canvas, thing);
    }
  }
  const Rect sight = camera_.sight();
  const Rect window =
      Rect::between(point_of(sight.top_left()), point_of(sight.bottom_right())).intersection(area_.grown(-1));
  canvas.round_rect(window, 2, gfx::white.faded(0.08));
  canvas.round_frame(window, 2, {1.3, gfx::white.faded(0.9)});

  if (const std::optional<Notices::Alarm>& alarm = notices_.alarm(); alarm && alarm->age < 6) {
    const double along = std::fmod(alarm->age, 0.75) / 0.75;
    canvas.ring(square_round(point_of(alarm->place), 24 - 20 * along),
                {2, gfx::lighter(foe_color, 0.4).faded(0.3 + along)});
  }
}

void Minimap::draw_blip(gfx::Canvas& canvas, const Thing& thing) const {
  const Vec2 centre = point_of(thing.position);
  const Vec2 true_size = thing.box().size() * units_a_tile_;
  const gfx::Color color =
      selection_.contains(thing.id) ? gfx::white : gfx::lighter(team_color(sim_.livery(thing.player)), 0.15);
  if (thing.is_enemy_of(viewer)) {
    draw_diamond(canvas, centre, std::max(2.2, true_size.x * 0.5), color);
    return;
  }
  const double least = thing.player == nobody ? 1.5 : 3;
  const Rect blip =
      canvas.snapped(Rect::around(centre, {std::max(least, true_size.x), std::max(least, true_size.y)}));
  if (thing.player == viewer) canvas.rect(blip.grown(1 / canvas.pixels_per_unit()), soot);
  canvas.rect(blip, color);
}

}  // namespace quarters::outpost

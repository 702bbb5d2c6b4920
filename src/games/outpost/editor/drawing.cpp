#include "games/outpost/editor/drawing.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/art/sheet.hpp"
#include "games/outpost/art/terrain.hpp"
#include "ui/look.hpp"

namespace quarters::outpost::editor {
namespace {

constexpr double least_scale_for_pictures = 4;
constexpr double band_tiles = 10;

gfx::Color color_of_letter(char letter) {
  if (letter == '1' || letter == '2') return gfx::rgb(letter == '1' ? 0x9ab868 : 0xd0d0dc);
  return gfx::rgb(letter == '@' ? 0x4a3640 : letter == 'T' ? 0x2f8a6a : letter == 'W' ? 0x2f8cc0 : 0xd8b088);
}

Look look_of_listed(const Map& map, const ThingSetup& thing) {
  return {.kind = thing.kind,
          .livery = map.livery(thing.player),
          .variant = floor_to_int(std::abs(thing.position.x + 3 * thing.position.y)) % art::mineral_variants};
}

Vec2 place_of(const ThingSetup& thing) {
  return kind_of(thing.kind).is_unit() ? thing.position : tiles_of(thing).centre();
}

void draw_thing(gfx::Canvas& canvas, const Map& map, const ThingSetup& thing, double unit,
                gfx::Color tint = gfx::white) {
  if (canvas.pixels_per_unit() >= least_scale_for_pictures)
    return draw_body(canvas, look_of_listed(map, thing), place_of(thing), tint);
  canvas.rect(on_stage(tiles_of(thing)).grown(unit * 0.7),
              blip_color(*thing.kind, map.livery(thing.player)).faded(tint.a / 255.0));
}

void draw_badge(gfx::Canvas& canvas, Vec2 at, const std::string& text, gfx::Color color, double unit) {
  canvas.circle(at, 10.5 * unit, ui::night);
  canvas.circle(at, 9 * unit, color);
  canvas.text(text, at, {.size = 13 * unit, .color = ui::night, .align = gfx::Align::centre});
}

struct Nearest {
  int player = nobody;
  double tiles = 0;
};

Nearest nearest_start(std::span<const Walk> walks, Cell tile) {
  Nearest nearest;
  for (const Walk& walk : walks) {
    const std::optional<double> tiles = walk.tiles_to(tile);
    if (tiles && (nearest.player == nobody || *tiles < nearest.tiles)) nearest = {walk.player(), *tiles};
  }
  return nearest;
}

void draw_ghosts(gfx::Canvas& canvas, const Map& map, const ActiveTool& active, double unit) {
  for (const ThingSetup& thing : things_of(active.stamp, active.place(), map, active.symmetry)) {
    canvas.rect(on_stage(tiles_of(thing)),
                (map.fits(thing) ? friend_color.faded(0.3) : foe_color.faded(0.7)));
    draw_thing(canvas, map, thing, unit, gfx::white.faded(0.75));
  }
}

void draw_carried(gfx::Canvas& canvas, const Map& map, const Clip& clip, Vec2 offset, double unit) {
  const Rect tiles = clip.from.tiles.moved(offset);
  if (clip.from.has_land) {
    const art::Tiles land(clip.rows, clip.heights);
    const auto paint = [&] { return gfx::Picture{art::paint_overview(land, 1)}; };
    const std::uint64_t key = gfx::sprite_key("outpost.editor.clip", land.identity());
    canvas.sprite(canvas.atlas().get(key, paint), on_stage(tiles), gfx::white.faded(0.85));
  }
  for (ThingSetup thing : clip.things) {
    thing.position += offset;
    draw_thing(canvas, map, thing, unit, gfx::white.faded(0.8));
  }
  draw_selection(canvas, tiles, unit);
}

}  // namespace

void draw_grid(gfx::Canvas& canvas, const Map& map, double unit) {
  int step = 1;
  while (step < 7 * unit) step *= 4;
  const Rect seen = canvas.visible().intersection(on_stage(map.bounds()));
  const Cell first = cell_at(off_stage(seen.top_left()) / step);
  const double hair = 1 / canvas.pixels_per_unit();
  const auto color = [](int line) { return gfx::white.faded(line % 8 == 0 ? 0.3 : 0.11); };
  for (int line = first.x + 1; line * step < seen.right(); ++line)
    canvas.rect(canvas.snapped({1.0 * line * step, seen.y, hair, seen.height}), color(line));
  for (int line = first.y + 1; on_stage(corner_of({0, line * step})).y < seen.bottom(); ++line)
    canvas.rect(canvas.snapped({seen.x, on_stage(corner_of({0, line * step})).y, seen.width, hair}),
                color(line));
}

void draw_things(gfx::Canvas& canvas, const Map& map, double unit) {
  const Rect sight = canvas.visible().grown(longest_side);
  std::vector<const ThingSetup*> seen;
  for (const ThingSetup& thing : map.things()) {
    if (sight.contains(on_stage(thing.position))) seen.push_back(&thing);
  }
  if (canvas.pixels_per_unit() >= least_scale_for_pictures) {
    std::stable_sort(seen.begin(), seen.end(), [](const auto* a, const auto* b) {
      return std::pair(a->kind->flies, a->position.y) < std::pair(b->kind->flies, b->position.y);
    });
    for (const ThingSetup* thing : seen) draw_shadow(canvas, look_of_listed(map, *thing), place_of(*thing));
  }
  for (const ThingSetup* thing : seen) draw_thing(canvas, map, *thing, unit);
  for (const ThingSetup* thing : seen) {
    if (!is_base(*thing)) continue;
    draw_badge(canvas, on_stage(thing->position, 2.4) - Vec2{0, 10 * unit}, std::to_string(thing->player + 1),
               gfx::lighter(team_color(map.livery(thing->player)), 0.3), unit);
  }
}

void draw_symmetry(gfx::Canvas& canvas, const Map& map, Symmetry symmetry, double unit) {
  const Rect land = on_stage(map.bounds());
  const Vec2 centre = land.centre();
  const gfx::Pen pen{1.3 * unit, ui::ink.faded(0.55)};
  const bool is_both = symmetry == Symmetry::both_mirrors;
  if (is_both || symmetry == Symmetry::left_right)
    canvas.line({centre.x, land.y}, {centre.x, land.bottom()}, pen);
  if (is_both || symmetry == Symmetry::top_bottom)
    canvas.line({land.x, centre.y}, {land.right(), centre.y}, pen);
  if (symmetry < Symmetry::half_turn) return;
  canvas.ring(Rect::around(centre, Vec2{18, 18} * unit), pen);
  canvas.circle(centre, 2 * unit, pen.color);
}

void draw_walks(gfx::Canvas& canvas, const Map& map, std::span<const Walk> walks, int edition, double unit) {
  const auto paint = [&] {
    // A large map has a pixel for every few tiles.
    const int stride = 1 + std::max(map.size().x, map.size().y) / 300;
    gfx::Image image((map.size().x + stride - 1) / stride, (map.size().y + stride - 1) / stride,
                     ui::night.faded(0.4));
    each_tile_in(Rect::between({}, corner_of({image.width, image.height})), [&](Cell tile) {
      const Nearest nearest = nearest_start(walks, {tile.x * stride, tile.y * stride});
      if (nearest.player == nobody) return;
      image.at(tile.x, tile.y) = team_color(map.livery(nearest.player))
                                     .faded(floor_to_int(nearest.tiles / band_tiles) % 2 == 0 ? 0.55 : 0.3);
    });
    return gfx::Picture{std::move(image)};
  };
  canvas.sprite(canvas.atlas().get(gfx::sprite_key("outpost.editor.walks", edition), paint),
                on_stage(map.bounds()));

  const int step = ceil_to_int(70 * unit);
  const Rect lattice = off_stage(canvas.visible()).scaled(1.0 / step).grown(1);
  each_tile_in(lattice, [&](Cell index) {
    const Cell tile{index.x * step + step / 2, index.y * step + step / 2};
    const Nearest nearest = nearest_start(walks, tile);
    if (nearest.player == nobody) return;
    canvas.text(
        std::to_string(round_to_int(nearest.tiles)), on_stage(centre_of(tile)),
        {.size = 12 * unit, .align = gfx::Align::centre, .outline = 1.2 * unit, .outline_color = ui::night});
  });
}

void draw_warning(gfx::Canvas& canvas, Vec2 place, double unit) {
  const Rect oval = on_stage(Rect::around(place, {6, 6})).grown(4 * unit);
  canvas.ring(oval, {2 * unit, ui::gold});
  draw_badge(canvas, {oval.centre().x, oval.bottom()}, "!", ui::gold, unit);
}

void draw_selection(gfx::Canvas& canvas, const Rect& tiles, double unit) {
  canvas.rect(on_stage(tiles), gfx::white.faded(0.1));
  canvas.round_frame(on_stage(tiles), 0, {3.5 * unit, ui::night.faded(0.6)});
  canvas.round_frame(on_stage(tiles), 0, {1.5 * unit, gfx::white});
}

void draw_preview(gfx::Canvas& canvas, const Map& map, const ActiveTool& active, double unit) {
  const Tool tool = active.tool();
  if (const Clip* clip = active.carried()) {
    if (tool == Tool::paste || active.carried_by() != Vec2{})
      draw_carried(canvas, map, *clip, active.carried_by(), unit);
    return;
  }
  if (tool == Tool::stamp) return draw_ghosts(canvas, map, active, unit);
  if (tool == Tool::select) {
    if (active.grip()) draw_selection(canvas, active.dragged(), unit);
    return;
  }
  const gfx::Color color =
      (tool == Tool::erase ? foe_color : color_of_letter(tool == Tool::ramp ? ground_letter : active.letter))
          .faded(0.65);
  for (const Reflection& reflect : reflections_of(active.symmetry, map.size())) {
    if (tool == Tool::rectangle || tool == Tool::fill) {
      const Rect tiles = reflect(tool == Tool::fill ? square_of(cell_at(active.place())) : active.dragged());
      canvas.rect(on_stage(tiles), color);
      draw_selection(canvas, tiles, unit);
      continue;
    }
    const Vec2 tip = reflect(centre_of(cell_at(active.place())));
    if ((tool == Tool::line || tool == Tool::ramp) && active.grip())
      canvas.line(on_stage(reflect(centre_of(*active.grip()))), on_stage(tip), {active.width * 0.9, color});
    const Rect oval = on_stage(Rect::around(tip, corner_of({active.width, active.width})));
    canvas.oval(oval, color);
    canvas.ring(oval.grown(unit), {1.5 * unit, gfx::white});
  }
}

}  // namespace quarters::outpost::editor

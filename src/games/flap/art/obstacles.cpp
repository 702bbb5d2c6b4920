#include "games/flap/art/obstacles.hpp"

#include "games/flap/art/strip.hpp"

namespace quarters::flap {
namespace {

using gfx::rgb;

constexpr double collar_height = 22;

// A length of tube, shaded as round.
void draw_tube(gfx::Canvas& canvas, const Rect& area, double radius, gfx::Color color) {
  struct Band {
    double at;
    gfx::Color color;
  };
  const std::array<Band, 5> bands{{{0, gfx::darker(color, 0.08)},
                                   {0.2, gfx::lighter(color, 0.42)},
                                   {0.34, gfx::lighter(color, 0.16)},
                                   {0.7, color},
                                   {1, gfx::darker(color, 0.3)}}};
  const gfx::Color edge = gfx::darker(color, 0.66);
  canvas.round_rect(area, radius, edge);
  const Rect face = area.grown(-2);
  for (std::size_t i = 0; i + 1 < bands.size(); ++i) {
    const double left = face.x + face.width * bands[i].at;
    const double right = face.x + face.width * bands[i + 1].at;
    canvas.quad({{{left, face.y}, {right, face.y}, {right, face.bottom()}, {left, face.bottom()}}},
                {bands[i].color, bands[i + 1].color, bands[i + 1].color, bands[i].color});
  }
  canvas.round_frame(area.grown(-1.25), radius - 1, {2.5, edge});
}

// From its mouth to where it goes out of sight, either up or down.
void draw_half_pipe(gfx::Canvas& canvas, double x, double mouth, double end, gfx::Color color) {
  const double way = end > mouth ? 1 : -1;
  const double neck = mouth + way * collar_height;
  draw_tube(canvas, Rect::between({x, mouth + way * 4}, {x + pipe_width, end}), 1, color);
  const gfx::Color shadow = gfx::black.faded(0.3);
  const gfx::Color clear = gfx::black.faded(0);
  canvas.rect(Rect::between({x + 2, neck}, {x + pipe_width - 2, neck + way * 9}),
              way > 0 ? gfx::Paint{shadow, clear} : gfx::Paint{clear, shadow});
  // The collar is a little wider than what touches, which errs on the player's side.
  draw_tube(canvas, Rect::between({x - 2.5, mouth}, {x + pipe_width + 2.5, neck}), 4, color);
}

}  // namespace

void draw_pipe(gfx::Canvas& canvas, const Pipe& pipe, gfx::Color color, const Daylight& light) {
  constexpr double hidden_by = 8;
  const double away = saturate((pipe.x - field_size.x) / (first_pipe_x - field_size.x));
  const double drawn_back = away * away * away;
  const double top = mix(pipe.gap_top, -hidden_by, drawn_back);
  const double bottom = mix(pipe.gap_bottom, ground_y + hidden_by, drawn_back);
  draw_half_pipe(canvas, pipe.x, top, -3 * hidden_by, light.lit(color));
  draw_half_pipe(canvas, pipe.x, bottom, ground_y + 3 * hidden_by, light.lit(color));
}

void draw_ground(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  constexpr double stripe = 14;
  constexpr double turf = 18;
  const Rect seen = canvas.visible().grown(20);
  canvas.rect({seen.x, ground_y, seen.width, std::max(seen.bottom() - ground_y, 0.0)},
              {light.lit(rgb(0xf0d79a)), light.lit(rgb(0xcfa468))});
  along_strip(canvas, travelled, 17, 5, [&](double x, Random& random) {
    const Vec2 size = Vec2{1.7, 1} * random.real(2.5, 7);
    canvas.oval(Rect::around({x, random.real(ground_y + turf + 14, ground_y + 260)}, size),
                light.lit(rgb(0xb98c55)).faded(0.55));
  });

  canvas.rect({seen.x, ground_y, seen.width, turf}, rgb(0x9be557));
  along_strip(canvas, travelled, 2 * stripe, 6, [&](double x, Random&) {
    const double foot = ground_y + turf;
    canvas.polygon(
        std::array<Vec2, 4>{
            {{x + stripe, ground_y}, {x + 2 * stripe, ground_y}, {x + stripe, foot}, {x, foot}}},
        rgb(0x73bf2e));
  });
  for (const double y : {ground_y + 1, ground_y + turf}) {
    canvas.polyline(std::array{Vec2{seen.x, y}, Vec2{seen.right(), y}}, {2.5, rgb(0x3f6d1f)});
  }
  canvas.rect({seen.x, ground_y + turf + 1, seen.width, 8}, {gfx::black.faded(0.22), gfx::black.faded(0)});
}

}  // namespace quarters::flap

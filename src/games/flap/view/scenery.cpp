#include "games/flap/view/scenery.hpp"

#include "core/random.hpp"
#include "core/trig.hpp"

namespace quarters::flap {
namespace {

using gfx::rgb;

constexpr double ground_y = field_size.y;
constexpr double day_length = 40 * pipe_spacing;

constexpr Daylight noon{rgb(0x3aa6f0), rgb(0xc9f3ff), rgb(0xffffff), rgb(0x8fd3dd), rgb(0x66c97e), 0};
constexpr Daylight dusk{rgb(0x5a4bb0), rgb(0xffb377), rgb(0xffd9c4), rgb(0xc98a9c), rgb(0x5f9a6c), 0.35};
constexpr Daylight midnight{rgb(0x0c1236), rgb(0x30478c), rgb(0x5d6ba6), rgb(0x27386f), rgb(0x1f4c5c), 1};
constexpr Daylight dawn{rgb(0x6a8fe0), rgb(0xffd6d0), rgb(0xfff0f0), rgb(0xb5b0d6), rgb(0x66b383), 0.2};

gfx::Color lit(gfx::Color color, const Daylight& light) {
  return gfx::mix(color, rgb(0x16204a), 0.3 * light.night);
}

// Calls `draw` for each place in sight on a strip that repeats every `spacing` and has moved by `shift`.
// The random numbers are the same for a place every time.
template <class Draw>
void along_strip(const gfx::Canvas& canvas, double shift, double spacing, int salt, Draw draw) {
  const Rect seen = canvas.visible();
  for (int place = floor_to_int((seen.x + shift) / spacing) - 2;
       place * spacing - shift < seen.right() + spacing; ++place) {
    Random random(place * 16 + salt);
    draw(place * spacing - shift, random);
  }
}

void draw_sky(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  const Rect seen = canvas.visible().grown(20);
  canvas.rect({seen.x, seen.y, seen.width, -seen.y}, light.zenith);
  canvas.rect({seen.x, 0, seen.width, ground_y}, {light.zenith, light.horizon});

  const double dark = smoothstep(0.35, 1, light.night);
  if (dark > 0) {
    along_strip(canvas, travelled * 0.02, 14, 0, [&](double x, Random& random) {
      const Vec2 at{x, random.real(-40, 380)};
      const double twinkle = 0.7 + 0.3 * std::sin(travelled * 0.03 + random.real(0, 6));
      canvas.circle(at, random.real(0.5, 1.5), gfx::white.faded(dark * twinkle * (1 - at.y / 460)));
    });
    const Vec2 moon{330, mix(260, 120, dark)};
    canvas.glow(moon, 110, rgb(0xcfe0ff).faded(0.3 * dark));
    canvas.circle(moon, 28, rgb(0xf2f4ff).faded(dark));
    for (const Rect crater : {Rect{-14, -12, 12, 12}, Rect{4, 2, 15, 15}, Rect{-11, 9, 7, 7}}) {
      canvas.oval(crater.moved(moon), rgb(0xcfd6f0).faded(dark));
    }
  }
  const Vec2 sun{320, 130 + 800 * light.night};
  const gfx::Color shine = gfx::mix(rgb(0xfffbe0), rgb(0xffd27a), saturate(light.night * 3));
  canvas.glow(sun, 190, shine.faded(0.6 * (1 - dark)));
  canvas.circle(sun, 36, shine);
}

void draw_clouds(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  along_strip(canvas, travelled * 0.12, 190, 1, [&](double x, Random& random) {
    const double size = random.real(0.6, 1.15);
    const Vec2 base{x + random.real(0, 80), random.real(70, 340)};
    const gfx::Color color =
        gfx::mix(gfx::mix(light.zenith, light.horizon, base.y / ground_y), light.cloud, 0.25 + 0.65 * size);
    canvas.round_rect({base.x - 56 * size, base.y - 26 * size, 116 * size, 26 * size}, 20, color);
    canvas.circle(base + Vec2{-22, -26} * size, 21 * size, color);
    canvas.circle(base + Vec2{8, -32} * size, 29 * size, color);
    canvas.circle(base + Vec2{35, -22} * size, 17 * size, color);
  });
}

void draw_tree(gfx::Canvas& canvas, Vec2 foot, double size, gfx::Color color) {
  canvas.line(foot, foot - Vec2{0, 20 * size}, {4 * size, gfx::darker(color, 0.35)});
  canvas.oval(Rect::around(foot - Vec2{0, 29 * size}, Vec2{25, 34} * size),
              {gfx::lighter(color, 0.08), gfx::darker(color, 0.16)});
}

void draw_hills(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  along_strip(canvas, travelled * 0.2, 170, 2, [&](double x, Random& random) {
    const Vec2 size{random.real(260, 360), random.real(260, 440)};
    canvas.oval(Rect::around({x, ground_y}, size),
                {light.far_hills, gfx::mix(light.far_hills, light.horizon, 0.9)});
  });
  along_strip(canvas, travelled * 0.4, 210, 3, [&](double x, Random& random) {
    const Vec2 size{random.real(320, 420), random.real(150, 250)};
    const gfx::Color color = gfx::mix(light.near_hills, light.far_hills, 0.4);
    for (int tree = random.between(1, 3); tree > 0; --tree) {
      const Vec2 on_top = direction(random.real(-120, -60));
      draw_tree(canvas, {x + on_top.x * size.x / 2, ground_y + 3 + on_top.y * size.y / 2},
                random.real(0.6, 1), gfx::darker(color, 0.06));
    }
    canvas.oval(Rect::around({x, ground_y}, size), {gfx::lighter(color, 0.1), gfx::darker(color, 0.25)});
  });
  along_strip(canvas, travelled * 0.7, 38, 4, [&](double x, Random& random) {
    const double radius = random.real(22, 38);
    canvas.circle({x, ground_y + 2}, radius, {light.near_hills, gfx::darker(light.near_hills, 0.4)});
  });
}

// A length of tube, shaded as round.
void draw_tube(gfx::Canvas& canvas, const Rect& area, double radius, const Daylight& light) {
  struct Band {
    double at;
    gfx::Color color;
  };
  constexpr std::array<Band, 5> bands{{{0, rgb(0xe2562f)},
                                       {0.2, rgb(0xffa56b)},
                                       {0.34, rgb(0xff8347)},
                                       {0.7, rgb(0xee5a2e)},
                                       {1, rgb(0xb53a25)}}};
  canvas.round_rect(area, radius, lit(rgb(0x5c1f1c), light));
  const Rect face = area.grown(-2);
  for (std::size_t i = 0; i + 1 < bands.size(); ++i) {
    const double left = face.x + face.width * bands[i].at;
    const double right = face.x + face.width * bands[i + 1].at;
    const gfx::Color from = lit(bands[i].color, light);
    const gfx::Color to = lit(bands[i + 1].color, light);
    canvas.quad({{{left, face.y}, {right, face.y}, {right, face.bottom()}, {left, face.bottom()}}},
                {from, to, to, from});
  }
  canvas.round_frame(area.grown(-1.25), radius - 1, {2.5, lit(rgb(0x5c1f1c), light)});
}

}  // namespace

Daylight daylight_at(double travelled) {
  constexpr std::array<Daylight, 9> hours{noon, noon, noon, dusk, midnight, midnight, midnight, dawn, noon};
  const double hour = std::fmod(travelled / day_length, 1) * (hours.size() - 1);
  const Daylight& from = hours[static_cast<std::size_t>(hour)];
  const Daylight& to = hours[static_cast<std::size_t>(hour) + 1];
  const double t = smoothstep(0, 1, hour - std::floor(hour));
  return {gfx::mix(from.zenith, to.zenith, t),         gfx::mix(from.horizon, to.horizon, t),
          gfx::mix(from.cloud, to.cloud, t),           gfx::mix(from.far_hills, to.far_hills, t),
          gfx::mix(from.near_hills, to.near_hills, t), mix(from.night, to.night, t)};
}

void draw_backdrop(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  draw_sky(canvas, light, travelled);
  draw_clouds(canvas, light, travelled);
  draw_hills(canvas, light, travelled);
}

void draw_pipe(gfx::Canvas& canvas, const Pipe& pipe, const Daylight& light) {
  constexpr double collar = 22;
  const double top = canvas.visible().y - 20;
  draw_tube(canvas, {pipe.x, top, pipe_width, pipe.gap_top - top - 4}, 1, light);
  draw_tube(canvas, {pipe.x, pipe.gap_bottom + 4.0, pipe_width, ground_y - pipe.gap_bottom}, 1, light);
  canvas.rect({pipe.x + 2, pipe.gap_top - collar - 9, pipe_width - 4, 9},
              {gfx::black.faded(0), gfx::black.faded(0.3)});
  canvas.rect({pipe.x + 2, pipe.gap_bottom + collar, pipe_width - 4, 9},
              {gfx::black.faded(0.3), gfx::black.faded(0)});
  // The collars are a little wider than what touches, which errs on the player's side.
  draw_tube(canvas, {pipe.x - 2.5, pipe.gap_top - collar, pipe_width + 5, collar}, 4, light);
  draw_tube(canvas, {pipe.x - 2.5, static_cast<double>(pipe.gap_bottom), pipe_width + 5, collar}, 4, light);
}

void draw_ground(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  constexpr double stripe = 14;
  constexpr double turf = 18;
  const Rect seen = canvas.visible().grown(20);
  canvas.rect({seen.x, ground_y, seen.width, std::max(seen.bottom() - ground_y, 0.0)},
              {lit(rgb(0xf0d79a), light), lit(rgb(0xcfa468), light)});
  along_strip(canvas, travelled, 23, 5, [&](double x, Random& random) {
    const Vec2 size = Vec2{1.7, 1} * random.real(2.5, 7);
    canvas.oval(Rect::around({x, random.real(ground_y + turf + 14, ground_y + 130)}, size),
                lit(rgb(0xb98c55), light).faded(0.55));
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

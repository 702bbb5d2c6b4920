#include "games/flap/art/sky.hpp"

#include "games/flap/art/strip.hpp"

namespace quarters::flap {
namespace {

using gfx::rgb;

constexpr double day_length = 40 * pipe_spacing;

constexpr Daylight noon{rgb(0x3aa6f0), rgb(0xc9f3ff), rgb(0xffffff), 0};
constexpr Daylight dusk{rgb(0x5a4bb0), rgb(0xffb377), rgb(0xffd9c4), 0.35};
constexpr Daylight midnight{rgb(0x0c1236), rgb(0x3c4a94), rgb(0x4d5a96), 1};
constexpr Daylight dawn{rgb(0x6a8fe0), rgb(0xffd6d0), rgb(0xfff0f0), 0.2};

void draw_night_lights(gfx::Canvas& canvas, double dark, double travelled) {
  along_strip(canvas, travelled * 0.02, 14, 0, [&](double x, Random& random) {
    const Vec2 at{x, random.real(0, 380)};
    const double twinkle = 0.7 + 0.3 * std::sin(travelled * 0.02 + random.real(0, 6));
    canvas.circle(at, random.real(0.5, 1.5), gfx::white.faded(dark * twinkle * (1 - at.y / 460)));
  });
  const Vec2 moon{360, mix(260, 150, dark)};
  canvas.glow(moon, 110, rgb(0xcfe0ff).faded(0.3 * dark));
  canvas.circle(moon, 28, rgb(0xf2f4ff).faded(dark));
  for (const Rect crater : {Rect{-14, -12, 12, 12}, Rect{4, 2, 15, 15}, Rect{-11, 9, 7, 7}})
    canvas.oval(crater.moved(moon), rgb(0xcfd6f0).faded(dark));
}

void draw_clouds(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  along_strip(canvas, travelled * 0.12, 190, 1, [&](double x, Random& random) {
    const double size = random.real(0.6, 1.15);
    const Vec2 base{x + random.real(0, 80), random.real(70, 340)};
    const gfx::Color color =
        gfx::mix(gfx::mix(light.zenith, light.horizon, base.y / ground_y), light.cloud, 0.1 + 0.6 * size);
    canvas.round_rect({base.x - 56 * size, base.y - 26 * size, 116 * size, 26 * size}, 20, color);
    canvas.circle(base + Vec2{-22, -26} * size, 21 * size, color);
    canvas.circle(base + Vec2{8, -32} * size, 29 * size, color);
    canvas.circle(base + Vec2{35, -22} * size, 17 * size, color);
  });
}

}  // namespace

Daylight daylight_at(double travelled) {
  constexpr std::array<Daylight, 9> hours{noon, noon, noon, dusk, dusk, midnight, midnight, dawn, noon};
  const double hour = std::fmod(travelled / day_length, 1) * (hours.size() - 1);
  const Daylight& from = hours[static_cast<std::size_t>(hour)];
  const Daylight& to = hours[static_cast<std::size_t>(hour) + 1];
  const double t = smoothstep(0, 1, hour - std::floor(hour));
  return {gfx::mix(from.zenith, to.zenith, t), gfx::mix(from.horizon, to.horizon, t),
          gfx::mix(from.cloud, to.cloud, t), mix(from.night, to.night, t)};
}

void draw_sky(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  const Rect seen = canvas.visible().grown(20);
  canvas.rect({seen.x, seen.y, seen.width, -seen.y}, light.zenith);
  canvas.rect({seen.x, 0, seen.width, ground_y}, {light.zenith, light.horizon});

  const double dark = smoothstep(0.35, 1, light.night);
  if (dark > 0) draw_night_lights(canvas, dark, travelled);
  const Vec2 sun{350, 150 + 720 * light.night};
  if (sun.y < ground_y + 36) {
    const gfx::Color shine = gfx::mix(rgb(0xfffbe0), rgb(0xffe2a0), saturate(light.night * 3));
    canvas.glow(sun, 190, shine.faded(0.6 * (1 - dark)));
    canvas.circle(sun, 36, shine);
  }
  draw_clouds(canvas, light, travelled);
}

void draw_ceiling(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  const Rect seen = canvas.visible();
  if (seen.y > -8) return;
  // Rows of billows, each nearer and darker than the one under it.
  for (int row = 0; row < 3; ++row) {
    const double edge = 2 - 34.0 * row;
    const gfx::Color color = gfx::mix(light.cloud, gfx::darker(light.zenith, 0.2), 0.15 + 0.27 * row);
    canvas.rect(Rect::between({seen.x - 20, std::min(seen.y, edge) - 20}, {seen.right() + 20, edge - 14}),
                color);
    along_strip(canvas, travelled * (1 - 0.2 * row), 34 + 8 * row, 20 + row, [&](double x, Random& random) {
      const double radius = random.real(24, 34) + 5 * row;
      canvas.circle({x, edge - radius}, radius, color);
    });
  }
}

}  // namespace quarters::flap

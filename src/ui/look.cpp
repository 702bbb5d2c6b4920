#include "ui/look.hpp"

#include "core/text.hpp"
#include "core/trig.hpp"

namespace quarters::ui {
namespace {

double cap_width(gfx::Canvas& canvas, std::string_view cap, double size) {
  return std::max(size * 1.8, canvas.text_width(cap, size) + size);
}

constexpr double cap_gap = 4;

}  // namespace

const audio::Sound focus_sound{{.pitch = 880, .seconds = 0.04, .volume = 0.08}};
const audio::Sound press_sound{
    {.wave = audio::Wave::triangle, .pitch = 660, .seconds = 0.07, .volume = 0.2},
    {.wave = audio::Wave::triangle, .pitch = 990, .seconds = 0.12, .volume = 0.2, .delay = 0.05}};
const audio::Sound refusal_sound{
    {.wave = audio::Wave::square, .pitch = 180, .to_pitch = 130, .seconds = 0.18, .volume = 0.2}};

void draw_panel(gfx::Canvas& canvas, const Rect& area, double radius) {
  canvas.round_rect(area.grown(6).moved({0, 8}), radius + 6, gfx::black.faded(0.45), 32);
  canvas.round_rect(area, radius,
                    {gfx::lighter(slate, 0.04).faded(0.97), gfx::darker(slate, 0.25).faded(0.97)});
  canvas.round_frame(area.grown(-0.5), radius, {1, gfx::white.faded(0.12)});
}

void draw_hall(gfx::Canvas& canvas, const Rect& area) {
  const double horizon = area.y + area.height * 0.68;
  canvas.rect(area, {night, gfx::rgb(0x1d1140)});
  canvas.rect({area.x, horizon, area.width, area.bottom() - horizon},
              {gfx::rgb(0x0d0920), gfx::rgb(0x150d30)});

  const gfx::Color neon = gfx::rgb(0x9b5cff);
  const Vec2 vanishing{area.centre().x, horizon - area.height * 0.12};
  for (int i = -16; i <= 16; ++i) {
    const Vec2 near{vanishing.x + i * area.height * 0.26, area.bottom()};
    const Vec2 far = mix(vanishing, near, (horizon - vanishing.y) / (near.y - vanishing.y));
    canvas.polyline(std::array{far, near}, {1, neon.faded(0.16)});
  }
  for (int i = 0; i < 8; ++i) {
    const double y = mix(horizon, area.bottom(), i * i / 52.0);
    canvas.polyline(std::array{Vec2{area.x, y}, Vec2{area.right(), y}}, {1, neon.faded(i == 0 ? 0.4 : 0.16)});
  }
  canvas.rect({area.x, horizon - 70, area.width, 70}, {neon.faded(0), neon.faded(0.14)});
}

double key_caps_width(gfx::Canvas& canvas, std::string_view keys, double size) {
  double width = -cap_gap;
  for (const std::string_view cap : split_at(keys, '|')) width += cap_width(canvas, cap, size) + cap_gap;
  return width;
}

void draw_key_caps(gfx::Canvas& canvas, std::string_view keys, Vec2 left, double size) {
  for (const std::string_view cap : split_at(keys, '|')) {
    const Rect face{left.x, left.y - size * 0.9, cap_width(canvas, cap, size), size * 1.7};
    canvas.round_rect(face.moved({0, size * 0.16}), size * 0.4, gfx::rgb(0x14122a));
    canvas.round_rect(face, size * 0.4, {gfx::rgb(0x4a4672), gfx::rgb(0x38345a)});
    canvas.text(cap, face.centre(), {.size = size, .color = ink, .align = gfx::Align::centre});
    left.x += face.width + cap_gap;
  }
}

void draw_star(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Paint paint) {
  std::array<Vec2, 10> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    points[i] = centre + direction(36.0 * static_cast<double>(i) - 90) * (i % 2 == 0 ? radius : radius * 0.5);
  }
  canvas.polygon(points, paint);
}

Rect fitted(Vec2 shape, const Rect& area) {
  return Rect::around(area.centre(),
                      shape * std::max(0.01, std::min(area.width / shape.x, area.height / shape.y)));
}

}  // namespace quarters::ui

#include "games/outpost/view/symbols.hpp"

#include "core/trig.hpp"
#include "games/outpost/art/palette.hpp"

namespace quarters::outpost {
namespace {

// The outline is for a radius of 1.
void draw_shape(gfx::Canvas& canvas, std::vector<Vec2> outline, Vec2 centre, double radius,
                gfx::Paint paint) {
  for (Vec2& point : outline) point = centre + point * radius;
  canvas.polygon(outline, paint);
}

}  // namespace

void draw_crystal_sign(gfx::Canvas& canvas, Vec2 centre, double radius) {
  draw_shape(canvas, {{0, -1}, {0.62, -0.4}, {0.45, 0.6}, {0, 1}, {-0.45, 0.6}, {-0.62, -0.4}}, centre,
             radius, {gfx::rgb(0x48c4f4), gfx::rgb(0x2c78dc)});
  draw_shape(canvas, {{0, -1}, {0.08, -0.25}, {0, 1}, {-0.45, 0.6}, {-0.62, -0.4}}, centre, radius,
             {gfx::rgb(0xd2faff), gfx::rgb(0x5cd0f4)});
}

void draw_supply_sign(gfx::Canvas& canvas, Vec2 centre, double radius) {
  canvas.circle(centre - Vec2{0, 0.5 * radius}, 0.42 * radius, work_color);
  draw_shape(canvas, {{-0.45, 0.05}, {0.45, 0.05}, {0.75, 0.4}, {0.75, 0.9}, {-0.75, 0.9}, {-0.75, 0.4}},
             centre, radius, work_color);
}

void draw_cross(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Color color) {
  for (const Vec2 arm : {Vec2{radius, radius}, Vec2{radius, -radius}}) {
    canvas.line(centre - arm, centre + arm, {radius * 0.45, color});
  }
}

void draw_crosshair(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Color color) {
  const gfx::Pen pen{radius * 0.2, color};
  canvas.ring(Rect::around(centre, Vec2{1.4, 1.4} * radius), pen);
  for (int i = 0; i < 4; ++i) {
    canvas.line(centre + direction(90 * i) * (0.4 * radius), centre + direction(90 * i) * radius, pen);
  }
}

void draw_verb_sign(gfx::Canvas& canvas, Verb verb, Vec2 centre, double radius) {
  if (verb == Verb::attack) {
    draw_crosshair(canvas, centre, radius, gfx::rgb(0xff8a70));
  } else if (verb == Verb::hold) {
    draw_shape(canvas, {{0, -0.95}, {0.8, -0.65}, {0.68, 0.35}, {0, 1}, {-0.68, 0.35}, {-0.8, -0.65}}, centre,
               radius, {gfx::rgb(0xb8dcff), gfx::rgb(0x5c9cf0)});
  } else if (verb == Verb::stop) {
    canvas.round_rect(Rect::around(centre, Vec2{1.4, 1.4} * radius), radius * 0.25, work_color);
  } else {
    draw_cross(canvas, centre, radius * 0.6, gfx::rgb(0xff8a70));
  }
}

void draw_tag(gfx::Canvas& canvas, std::string_view text, Vec2 centre, const Rect& bounds, gfx::Color color) {
  constexpr double padding = 26;
  const double size =
      std::clamp((bounds.width - padding) / std::max(1.0, canvas.text_width(text, 1)), 8.0, 15.0);
  Rect pill = Rect::around(centre, {canvas.text_width(text, size) + padding, 28});
  pill.x = std::max(bounds.x, std::min(pill.x, bounds.right() - pill.width));
  pill.y = std::max(bounds.y, std::min(pill.y, bounds.bottom() - pill.height));
  canvas.round_rect(pill, 14, soot.faded(0.86));
  canvas.round_frame(pill, 14, {1.2, color.faded(0.7)});
  canvas.text(text, pill.centre(),
              {.size = size, .color = gfx::lighter(color, 0.6), .align = gfx::Align::centre});
}

}  // namespace quarters::outpost

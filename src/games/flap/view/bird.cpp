#include "games/flap/view/bird.hpp"

#include "core/trig.hpp"

namespace quarters::flap {
namespace {

constexpr gfx::Color line_color = gfx::rgb(0x1d1b45);

void outlined_oval(gfx::Canvas& canvas, const Rect& area, gfx::Paint paint) {
  canvas.oval(area, line_color);
  canvas.oval(area.grown(-1.4), paint);
}

// A feather that points backwards from its root.
void draw_feather(gfx::Canvas& canvas, Vec2 root, double degrees, Vec2 size, gfx::Paint paint) {
  const auto scope = canvas.scope();
  canvas.translate(root);
  canvas.rotate(degrees);
  outlined_oval(canvas, {2 - size.x, -size.y / 2, size.x, size.y}, paint);
}

void draw_eye(gfx::Canvas& canvas, bool dazed) {
  const Vec2 eye{5, -3.5};
  outlined_oval(canvas, Rect::around(eye, {10.5, 11}), gfx::white);
  if (dazed) {
    for (const double side : {-2, 2})
      canvas.line(eye + Vec2{-2, side}, eye + Vec2{2, -side}, {1.3, line_color});
    return;
  }
  canvas.circle(eye + Vec2{1.2, 0.2}, 2.4, line_color);
  canvas.circle(eye + Vec2{1.9, -0.8}, 0.85, gfx::white);
}

}  // namespace

void draw_bird(gfx::Canvas& canvas, const BirdPose& pose) {
  const auto scope = canvas.scope();
  canvas.translate(pose.centre);
  canvas.rotate(pose.tilt);
  const double beat = std::sin(2 * pi * pose.wing);
  const gfx::Paint dark_feather{feather_color, gfx::darker(feather_color, 0.3)};

  for (const double spread : {28, -4})
    draw_feather(canvas, {-9, 0}, spread - 6 * beat, {11, 6.5}, dark_feather);
  for (const double lean : {45, 80})
    draw_feather(canvas, {-1, -10}, lean + 5 * beat, {8.5, 5}, gfx::rgb(0xffd23f));

  // The body is exactly the circle that touches under modern rules.
  outlined_oval(canvas, {-12, -12, 24, 24},
                {gfx::lighter(feather_color, 0.3), gfx::darker(feather_color, 0.1)});
  canvas.oval({-6.5, 1, 15, 9.3}, {gfx::rgb(0xfff6e3), gfx::rgb(0xffd9a8)});
  canvas.oval({3, 1.5, 5, 3.4}, gfx::rgb(0xff8fa3).faded(0.8));

  const std::array<Vec2, 3> beak{{{9.5, -1.5}, {17, 2}, {9, 5.2}}};
  canvas.polygon(beak, {gfx::rgb(0xffd23f), gfx::rgb(0xff9a1f)});
  canvas.loop(beak, {1.2, line_color});
  draw_eye(canvas, pose.dazed);
  draw_feather(canvas, {-2, 2}, -42 * beat, {14, 9.5},
               {gfx::lighter(feather_color, 0.65), gfx::lighter(feather_color, 0.2)});
}

}  // namespace quarters::flap

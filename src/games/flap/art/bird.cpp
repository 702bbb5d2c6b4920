#include "games/flap/art/bird.hpp"

#include "core/trig.hpp"

namespace quarters::flap {
namespace {

void outlined_oval(gfx::Canvas& canvas, const Rect& area, gfx::Paint paint) {
  canvas.oval(area, line_color);
  canvas.oval(area.grown(-1.4), paint);
}

void outlined_polygon(gfx::Canvas& canvas, std::span<const Vec2> points, gfx::Paint paint) {
  canvas.polygon(points, paint);
  canvas.loop(points, {1.2, line_color});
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

// What grows from behind the head.
void draw_crest(gfx::Canvas& canvas, const Plumage& plumage, double beat) {
  const gfx::Color color = plumage.crest;
  switch (plumage.head) {
    case Plumage::Head::tuft:
      for (const double lean : {45, 80}) draw_feather(canvas, {-1, -10}, lean + 5 * beat, {8.5, 5}, color);
      return;
    case Plumage::Head::plume:
      for (const double lean : {20, 45, 70}) draw_feather(canvas, {0, -10}, lean + 6 * beat, {13, 5}, color);
      return;
    case Plumage::Head::ears:
      for (const double x : {-6, 3})
        outlined_polygon(canvas, std::array<Vec2, 3>{{{x - 3, -7}, {x - 2, -17}, {x + 6, -9}}}, color);
      return;
    case Plumage::Head::flame:
      canvas.glow({-3, -4}, 30, color.faded(0.55));
      for (const double lean : {5, 60, 32}) {
        draw_feather(canvas, {-1, -9}, lean + 9 * beat, {16, 6.5}, {gfx::lighter(color, 0.6), color});
      }
      return;
    default: return;
  }
}

// What it wears on top.
void draw_headgear(gfx::Canvas& canvas, const Plumage& plumage) {
  if (plumage.head == Plumage::Head::crown) {
    outlined_polygon(
        canvas,
        std::array<Vec2, 7>{{{-6, -10}, {-8, -18}, {-4, -15}, {-1, -20}, {2, -15}, {6, -18}, {4, -10}}},
        {gfx::lighter(plumage.crest, 0.5), plumage.crest});
  } else if (plumage.head == Plumage::Head::helmet) {
    canvas.line({-3, -14}, {-5, -20}, {1.2, line_color});
    canvas.circle({-5, -20}, 2, plumage.crest);
    canvas.circle({2, -1}, 14.5, gfx::rgb(0xbfe9ff).faded(0.22));
    canvas.arc({2, -1}, 14.5, 0, 360, {1.1, gfx::white.faded(0.9)});
    canvas.arc({2, -1}, 12, -80, -45, {1.4, gfx::white});
  }
}

void enter_bird(gfx::Canvas& canvas, const BirdPose& pose) {
  canvas.translate(pose.centre);
  canvas.rotate(pose.tilt);
}

std::array<Vec2, 3> beak_of(double length) { return {{{9.5, -1.5}, {9.5 + length, 2}, {9, 5.2}}}; }

}  // namespace

void draw_bird(gfx::Canvas& canvas, const Plumage& plumage, const BirdPose& pose) {
  const auto scope = canvas.scope();
  enter_bird(canvas, pose);
  const double beat = std::sin(2 * pi * pose.wing);

  for (const double spread : {28, -4}) {
    draw_feather(canvas, {-9, 0}, spread - 6 * beat, {plumage.tail_length, 6.5},
                 {plumage.wing, gfx::darker(plumage.wing, 0.3)});
  }
  draw_crest(canvas, plumage, beat);

  // At rest the body is exactly the circle that touches under modern rules.
  outlined_oval(canvas, Rect::around({}, Vec2{1 + pose.stretch, 1 - pose.stretch} * 24),
                {gfx::lighter(plumage.feathers, 0.25), gfx::darker(plumage.feathers, 0.1)});
  canvas.oval({-6.5, 1, 15, 9.3 - 12 * pose.stretch}, {gfx::lighter(plumage.belly, 0.5), plumage.belly});
  canvas.oval({3, 1.5, 5, 3.4}, gfx::rgb(0xff8fa3).faded(0.8));

  outlined_polygon(canvas, beak_of(plumage.beak_length), {gfx::lighter(plumage.beak, 0.35), plumage.beak});
  draw_eye(canvas, pose.dazed);
  draw_headgear(canvas, plumage);
  draw_feather(canvas, {-2, 2}, -52 * beat, {14 + 2.5 * std::abs(beat), 9.5},
               {gfx::lighter(plumage.wing, 0.55), gfx::lighter(plumage.wing, 0.1)});
}

void draw_bird_outline(gfx::Canvas& canvas, gfx::Color color, const BirdPose& pose) {
  const auto scope = canvas.scope();
  enter_bird(canvas, pose);
  const gfx::Pen pen{1.4, color};
  canvas.circle({}, 12, color.faded(0.45));
  canvas.arc({}, 11.5, 0, 360, pen);
  canvas.polygon(std::array<Vec2, 3>{{{12, -1.5}, {18, 2}, {11, 5}}}, color);
  canvas.polygon(std::array<Vec2, 3>{{{-11.5, 1}, {-19, -5}, {-19, 3}}}, color);
  canvas.circle({5.5, -3.5}, 2.3, color);
  canvas.translate({-1, 2});
  canvas.rotate(-52 * std::sin(2 * pi * pose.wing));
  canvas.ring({-11, -4, 12, 8}, pen);
}

}  // namespace quarters::flap

#include "games/outpost/hud/symbols.hpp"

#include "core/trig.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/stage/nature.hpp"

// Each is drawn round the origin, with a radius of 1.
namespace quarters::outpost {
namespace {

using Outline = std::vector<Vec2>;

void strokes(gfx::Canvas& canvas, const Outline& points, gfx::Color color, double width = 0.26) {
  for (std::size_t i = 1; i < points.size(); ++i) canvas.line(points[i - 1], points[i], {width, color});
}

void arrow(gfx::Canvas& canvas, Vec2 from, Vec2 to, gfx::Color color, double head = 0.62) {
  const Vec2 back = normalized(from - to) * head;
  canvas.line(from, to + back, {0.45 * head, color});
  canvas.polygon(Outline{to, to + back + perpendicular(back) * 0.8, to + back - perpendicular(back) * 0.8},
                 color);
}

void crystal(gfx::Canvas& canvas) {
  canvas.polygon(Outline{{0, -1}, {0.62, -0.4}, {0.45, 0.6}, {0, 1}, {-0.45, 0.6}, {-0.62, -0.4}},
                 {gfx::rgb(0x48c4f4), gfx::rgb(0x2c78dc)});
  canvas.polygon(Outline{{0, -1}, {0.08, -0.25}, {0, 1}, {-0.45, 0.6}, {-0.62, -0.4}},
                 {gfx::rgb(0xd2faff), gfx::rgb(0x5cd0f4)});
}

void plus(gfx::Canvas& canvas, gfx::Color color, double width) {
  canvas.line({-0.7, 0}, {0.7, 0}, {width, color});
  canvas.line({0, -0.7}, {0, 0.7}, {width, color});
}

void spark(gfx::Canvas& canvas) {
  canvas.polygon(Outline{{0.3, -1}, {0.1, 0.2}, {-0.65, 0.2}}, staging::energy_color);
  canvas.polygon(Outline{{-0.3, 1}, {-0.1, -0.2}, {0.65, -0.2}}, staging::energy_color);
}

void flag(gfx::Canvas& canvas, gfx::Color color) {
  canvas.polygon(Outline{{-0.5, -0.95}, {0.9, -0.42}, {-0.5, 0.1}}, color);
  canvas.line({-0.55, -0.9}, {-0.55, 0.9}, {0.2, gfx::white});
}

void tool(gfx::Canvas& canvas, Verb verb) {
  const gfx::Color steel = gfx::rgb(0xd6dcec);
  canvas.rotate(40);
  canvas.line({0, -0.2}, {0, 0.95}, {0.32, work_color});
  if (verb == Verb::build) return canvas.round_rect({-0.7, -0.95, 1.4, 0.68}, 0.12, steel);
  canvas.arc({0, -0.6}, 0.38, -45, 225, {0.3, steel});
}

}  // namespace

void draw_sign(gfx::Canvas& canvas, Sign sign, Vec2 centre, double radius, gfx::Color color) {
  const auto scope = canvas.scope();
  canvas.translate(centre);
  canvas.scale(radius);
  switch (sign) {
    case Sign::minerals: return crystal(canvas);
    case Sign::gas:
      canvas.polygon(Outline{{0, -1}, {0.56, 0}, {-0.56, 0}}, gas_color);
      canvas.circle({0, 0.3}, 0.64, {gas_color, gfx::rgb(0x2fb860)});
      return canvas.circle({-0.22, 0.25}, 0.16, gfx::white.faded(0.8));
    case Sign::supply:
      canvas.circle({0, -0.5}, 0.42, work_color);
      return canvas.polygon(
          Outline{{-0.45, 0.05}, {0.45, 0.05}, {0.75, 0.4}, {0.75, 0.9}, {-0.75, 0.9}, {-0.75, 0.4}},
          work_color);
    case Sign::clock:
      canvas.ring({-0.8, -0.8, 1.6, 1.6}, {0.2, color});
      return strokes(canvas, {{0, -0.45}, {0, 0}, {0.35, 0.2}}, color, 0.2);
    case Sign::lock:
      canvas.ring({-0.45, -0.85, 0.9, 1.3}, {0.24, color});
      return canvas.round_rect({-0.75, -0.15, 1.5, 1.1}, 0.18, color);
    case Sign::back: return arrow(canvas, {0.8, 0}, {-0.95, 0}, color, 0.8);
    case Sign::home:
      canvas.polygon(Outline{{0, -0.95}, {1, 0}, {-1, 0}}, color);
      canvas.rect({-0.68, -0.05, 0.48, 0.9}, color);
      canvas.rect({-0.3, -0.05, 0.6, 0.3}, color);
      return canvas.rect({0.2, -0.05, 0.48, 0.9}, color);
    case Sign::alert:
      canvas.polygon(Outline{{0, -1}, {1.05, 0.85}, {-1.05, 0.85}}, color);
      canvas.line({0, -0.35}, {0, 0.2}, {0.22, soot});
      return canvas.circle({0, 0.56}, 0.13, soot);
    case Sign::queue:
      strokes(canvas, {{-0.8, 0.6}, {-0.3, -0.5}, {0.3, 0.45}, {0.8, -0.6}}, color, 0.16);
      for (const Vec2 stop : {Vec2{-0.8, 0.6}, Vec2{-0.3, -0.5}, Vec2{0.3, 0.45}, Vec2{0.8, -0.6}})
        canvas.circle(stop, 0.25, color);
      return;
    case Sign::plus: return plus(canvas, color, 0.26);
    case Sign::cross: canvas.rotate(45); return plus(canvas, color, 0.26);
    case Sign::tick: return strokes(canvas, {{-0.7, 0.05}, {-0.2, 0.55}, {0.75, -0.55}}, color, 0.32);
    case Sign::ping:
      canvas.ring({-1, -1, 2, 2}, {0.16, color});
      canvas.ring({-0.6, -0.6, 1.2, 1.2}, {0.16, color});
      return canvas.circle({}, 0.22, color);
    case Sign::energy: return spark(canvas);
    case Sign::health: return plus(canvas, friend_color, 0.5);
    case Sign::more:
      for (const double x : {-0.6, 0.15}) strokes(canvas, {{x, -0.6}, {x + 0.55, 0}, {x, 0.6}}, color);
      return;
    case Sign::help:
      canvas.ring({-1, -1, 2, 2}, {0.15, color});
      canvas.arc({0, -0.24}, 0.3, 180, 450, {0.19, color});
      canvas.line({0, 0.08}, {0, 0.2}, {0.19, color});
      return canvas.circle({0, 0.54}, 0.12, color);
    case Sign::eye: canvas.ring({-1, -0.6, 2, 1.2}, {0.2, color}); return canvas.circle({}, 0.34, color);
  }
}

void draw_verb_sign(gfx::Canvas& canvas, Verb verb, Vec2 centre, double radius) {
  const auto scope = canvas.scope();
  canvas.translate(centre);
  canvas.scale(radius);
  const gfx::Color salmon = gfx::rgb(0xff8a70);
  const double way = verb == Verb::enter || verb == Verb::deploy ? 1 : -1;
  switch (verb) {
    case Verb::move: return arrow(canvas, {-0.65, 0.65}, {0.8, -0.8}, friend_color, 0.85);
    case Verb::patrol:
      arrow(canvas, {-0.7, -0.45}, {1, -0.45}, crystal_color);
      return arrow(canvas, {0.7, 0.45}, {-1, 0.45}, crystal_color);
    case Verb::attack:
      canvas.ring({-0.7, -0.7, 1.4, 1.4}, {0.2, salmon});
      for (int i = 0; i < 4; ++i) canvas.line(direction(90 * i) * 0.4, direction(90 * i), {0.2, salmon});
      return;
    case Verb::hold:
      return canvas.polygon(
          Outline{{0, -0.95}, {0.8, -0.65}, {0.68, 0.35}, {0, 1}, {-0.68, 0.35}, {-0.8, -0.65}},
          {gfx::rgb(0xb8dcff), gfx::rgb(0x5c9cf0)});
    case Verb::stop: return canvas.round_rect({-0.7, -0.7, 1.4, 1.4}, 0.25, work_color);
    case Verb::gather: return crystal(canvas);
    case Verb::repair:
    case Verb::build: return tool(canvas, verb);
    case Verb::heal: return plus(canvas, friend_color, 0.55);
    case Verb::enter:
    case Verb::unload:
      strokes(canvas, {{-0.9, 0}, {-0.9, 0.85}, {0.9, 0.85}, {0.9, 0}}, gfx::rgb(0xb8dcff), 0.22);
      return arrow(canvas, {0, -0.25 - 0.6 * way}, {0, -0.25 + 0.75 * way}, friend_color, 0.7);
    case Verb::deploy:
    case Verb::undeploy:
      canvas.round_rect({-1, 0.65, 2, 0.3}, 0.1, gfx::rgb(0xd6dcec));
      return arrow(canvas, {0, -0.25 - 0.55 * way}, {0, -0.25 + 0.75 * way}, work_color, 0.8);
    case Verb::drop:
      canvas.oval({-0.95, -1, 1.9, 0.6}, gfx::rgb(0xb8dcff));
      return arrow(canvas, {0, -0.25}, {0, 1}, friend_color, 0.7);
    case Verb::use: return spark(canvas);
    case Verb::rally: return flag(canvas, friend_color);
    default: canvas.rotate(45); return plus(canvas, salmon, 0.34);
  }
}

}  // namespace quarters::outpost

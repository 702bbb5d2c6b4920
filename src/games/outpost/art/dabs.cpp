#include "games/outpost/art/dabs.hpp"

#include "core/trig.hpp"
#include "games/outpost/art/noise.hpp"

namespace quarters::outpost {
namespace {

constexpr int dab_count = static_cast<int>(Dab::scorch) + 1;
constexpr int dabs_a_row = 5;
// In pixels.
constexpr int dab_side = 62;

Cell corner_of_dab(int index) { return {index % dabs_a_row * dab_side, index / dabs_a_row * dab_side}; }

double mottle(Vec2 point, double scale, int seed) {
  return art::Noise::clouds().at(static_cast<float>(point.x * scale + 40 * seed),
                                 static_cast<float>(point.y * scale + 70));
}

// A heap of balls: how deep in it a point is, and how much of the sun it gets there.
struct Billow {
  double depth = -1;
  double light = 0;

  Billow(Vec2 point, int seed) {
    for (int i = 0; i < 11; ++i) {
      const double angle = i * 2.4 + seed;
      const Vec2 centre = Vec2{std::cos(angle), std::sin(angle)} * (0.175 * std::sqrt(10 - i));
      const double radius = 0.32 + 0.1 * art::chance(i, seed, 3);
      const Vec2 offset = (point - centre) / radius;
      const double inside = 1 - length(offset) + 0.1 * mottle(point, 60, seed);
      light =
          mix(light, 0.55 - 0.3 * offset.x - 0.4 * offset.y, depth < 0 ? 1 : smoothstep(-0.1, 0.3, inside));
      depth = std::max(depth, inside);
    }
  }
};

// From 0, barely alight, to 1, white hot.
gfx::Color fire_color(double heat) {
  constexpr std::array<std::uint32_t, 5> ramp{0x8c2414, 0xe8501a, 0xff9a26, 0xffdc5c, 0xfffbe0};
  const double along = saturate(heat) * 3.999;
  const auto step = static_cast<std::size_t>(along);
  return gfx::mix(gfx::rgb(ramp[step]), gfx::rgb(ramp[step + 1]), along - std::floor(along));
}

// The point runs from -1 to 1 both ways.
gfx::Color dab_color(Dab dab, Vec2 point) {
  const double out = length(point);
  const auto white = [](double opacity) { return gfx::white.faded(saturate(opacity)); };
  const Vec2 folded{std::max(std::abs(point.x), std::abs(point.y)),
                    std::min(std::abs(point.x), std::abs(point.y))};
  switch (dab) {
    case Dab::glow: return white(smoothstep(1, 0, out) * (1 - 0.5 * out));
    case Dab::smoke: {
      const Billow billow(point, 1);
      return gfx::darker(gfx::white, 0.4 * saturate(1 - billow.light))
          .faded(smoothstep(-0.08, 0.45, billow.depth));
    }
    case Dab::wisp: return white(smoothstep(1, 0.1, out) * (0.75 + 0.6 * mottle(point, 34, 2)));
    case Dab::fireball: {
      const Billow billow(point, 4);
      return fire_color(0.72 - 0.72 * out + 0.42 * billow.light).faded(smoothstep(-0.05, 0.2, billow.depth));
    }
    case Dab::flame: {
      // The shape stands upright.
      const double up = (1 - point.y) / 2;
      const double width = 2.3 * std::sqrt(up) * (1 - up) + 1e-3;
      const double inside = 1 - std::abs(point.x + 0.35 * up * mottle(point, 26, 3)) / width;
      return fire_color(0.18 + inside * (1.1 - up)).faded(smoothstep(0, 0.35, inside));
    }
    case Dab::flash: {
      // A long tongue and two short ones, from a root near the west edge.
      const Vec2 ray = point + Vec2{0.7, 0};
      const double angle = std::abs(std::atan2(ray.y, ray.x));
      const double reach = 0.26 + 1.4 * std::exp(-angle * 3.4) + 0.62 * std::exp(-std::abs(angle - 0.95) * 5);
      const double inside = 1 - length(ray) / reach;
      return fire_color(0.45 + 1.1 * inside).faded(smoothstep(-0.05, 0.2, inside));
    }
    case Dab::streak:
      return white(smoothstep(1, 0.2, std::abs(point.y)) * smoothstep(-1, 0.6, point.x) *
                   smoothstep(1, 0.85, point.x));
    case Dab::ring: return white(smoothstep(1, 0.9, out) * std::pow(smoothstep(0.45, 0.92, out), 2));
    case Dab::chip:
      return gfx::darker(gfx::white, point.y > 0.3 * point.x ? 0.35 : 0)
          .faded(smoothstep(0.95, 0.75, std::abs(point.x + 0.3 * point.y) + 1.3 * std::abs(point.y)));
    case Dab::cross: return white(smoothstep(0.95, 0.8, folded.x) * smoothstep(0.38, 0.24, folded.y));
    case Dab::glint:
      return white(smoothstep(1, 0.45, std::sqrt(folded.x) + std::sqrt(folded.y) - 0.12) +
                   smoothstep(0.45, 0, out));
    case Dab::drop:
      return gfx::darker(gfx::white, 0.42 * smoothstep(0.1, 1, distance(point, {-0.25, -0.3})))
          .faded(smoothstep(0.9, 0.72, out));
    case Dab::thorn:
      return gfx::darker(gfx::white,
                         0.3 * smoothstep(-0.1, 0.1, point.y) + 0.3 * smoothstep(-0.2, -1, point.x))
          .faded(smoothstep(0.08, -0.08, std::abs(point.y) - 0.45 * (0.92 - point.x)));
    case Dab::briar: {
      // A stem that winds in to the middle, with barbs.
      const double angle = std::atan2(point.y, point.x) / (2 * pi);
      const double coil = out * 2.3 + angle;
      const double barb = std::max(0.0, 1 - 5 * std::abs(9 * angle - std::round(9 * angle)));
      const double off = std::abs(coil - std::round(coil)) / (0.15 + 0.27 * barb);
      return gfx::darker(gfx::white, 0.45 * saturate(off))
          .faded(smoothstep(1.25, 0.8, off) * smoothstep(0.95, 0.85, out));
    }
    case Dab::bubble:
      return white(smoothstep(0.93, 0.86, out) * (0.12 + 0.85 * std::pow(out, 5) +
                                                  0.6 * smoothstep(0.3, 0, distance(point, {-0.35, -0.42}))));
    case Dab::beam: return white(smoothstep(1, 0.15, std::abs(point.y)));
    case Dab::crescent:
      return white(smoothstep(0.92, 0.84, out) * smoothstep(0.9, 1.12, distance(point, {-0.32, 0})));
    case Dab::rune: {
      const auto line = [](double off) { return smoothstep(0.05, 0.015, std::abs(off)); };
      const double squares = std::max(line(folded.x - 0.58), line((folded.x + folded.y) * 0.707 - 0.58));
      return white(std::max(line(out - 0.86), out < 0.86 ? std::max(0.8 * squares, 0.15) : 0));
    }
    case Dab::star: {
      const double fifths = std::atan2(point.x, -point.y) * 2.5 / pi;
      const double angle = std::abs(fifths - std::round(fifths)) * pi / 2.5;
      const double edge = out * (0.4 * std::cos(angle) + 0.92 * std::sin(angle));
      return gfx::mix(gfx::white, gfx::black, smoothstep(0.25, 0.3, edge)).faded(smoothstep(0.4, 0.35, edge));
    }
    case Dab::scorch:
      return white(smoothstep(0.95, 0.15, out * (1 + 0.4 * mottle(normalized(point), 36, 5))) *
                   (0.9 + 0.4 * mottle(point, 90, 1)));
  }
  return {};
}

gfx::Picture paint_dabs() {
  gfx::Picture sheet{{dabs_a_row * dab_side, (dab_count + dabs_a_row - 1) / dabs_a_row * dab_side}};
  for (int index = 0; index < dab_count; ++index) {
    const Cell corner = corner_of_dab(index);
    for (int y = 0; y < dab_side; ++y) {
      for (int x = 0; x < dab_side; ++x) {
        const Vec2 point = centre_of({x, y}) * (2.0 / dab_side) - Vec2{1, 1};
        // Clear at its edges, so that filtering brings in no neighbour.
        const double margin = smoothstep(0.98, 0.9, std::max(std::abs(point.x), std::abs(point.y)));
        sheet.image.at(corner.x + x, corner.y + y) = dab_color(static_cast<Dab>(index), point).faded(margin);
      }
    }
  }
  return sheet;
}

}  // namespace

Dabs::Dabs(gfx::Canvas& canvas)
    : canvas_(canvas), sheet_(canvas.atlas().get(gfx::sprite_key("outpost.dabs"), paint_dabs)) {}

void Dabs::draw(Dab dab, Vec2 centre, Vec2 radii, gfx::Color tint, double degrees) const {
  const Vec2 corner = sheet_.source.top_left() + corner_of(corner_of_dab(static_cast<int>(dab)));
  const gfx::Sprite part{sheet_.texture, {corner.x, corner.y, dab_side, dab_side}};
  if (degrees == 0) return canvas_.sprite(part, Rect::around(centre, radii * 2), tint);
  const auto scope = canvas_.scope();
  canvas_.translate(centre);
  canvas_.rotate(degrees);
  canvas_.sprite(part, Rect::around({}, radii * 2), tint);
}

}  // namespace quarters::outpost

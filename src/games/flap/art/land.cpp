#include "games/flap/art/land.hpp"

#include "core/trig.hpp"
#include "games/flap/art/strip.hpp"

namespace quarters::flap {
namespace {

using gfx::rgb;

// How fast each layer moves, beside the ground.
constexpr double far_pace = 0.2;
constexpr double middle_pace = 0.4;
constexpr double near_pace = 0.7;

gfx::Paint shaded(gfx::Color color) { return {gfx::lighter(color, 0.08), gfx::darker(color, 0.18)}; }

using Plant = void (*)(gfx::Canvas& canvas, const Daylight& light);

// Each plant stands on the origin, and is about 45 high.
void draw_tree(gfx::Canvas& canvas, const Daylight& light) {
  canvas.line({}, {0, -20}, {4, light.distant(rgb(0x6b5238), 0.3)});
  canvas.oval(Rect::around({0, -29}, {25, 34}), shaded(light.distant(rgb(0x3fae62), 0.25)));
}

void draw_cactus(gfx::Canvas& canvas, const Daylight& light) {
  const gfx::Color color = light.distant(rgb(0x3c9460), 0.2);
  canvas.line({}, {0, -42}, {9, color});
  for (const Vec2 elbow : {Vec2{-12, -16}, Vec2{12, -23}}) {
    canvas.line({0, elbow.y}, elbow, {6.5, color});
    canvas.line(elbow, elbow - Vec2{0, 13}, {6.5, color});
  }
}

void draw_pine(gfx::Canvas& canvas, const Daylight& light) {
  for (int tier = 0; tier < 3; ++tier) {
    const double foot = -2 - 12.0 * tier;
    const double half = 15 - 3.5 * tier;
    canvas.polygon(std::array<Vec2, 3>{{{-half, foot}, {0, foot - 24}, {half, foot}}},
                   {light.distant(rgb(0x8fc9bd), 0.2), light.distant(rgb(0x1f6b66), 0.2)});
  }
}

void draw_palm(gfx::Canvas& canvas, const Daylight& light) {
  const Vec2 top{10, -58};
  canvas.polyline(std::array<Vec2, 4>{{{0, 2}, {1, -20}, {5, -42}, top}},
                  {4.5, light.distant(rgb(0x96683f), 0.2)});
  for (const double degrees : {-205, -165, -120, -60, -15, 25}) {
    const auto scope = canvas.scope();
    canvas.translate(top);
    canvas.rotate(degrees);
    canvas.oval({-1, -4, 29, 8}, light.distant(rgb(0x2fa866), 0.18));
  }
}

// Low round hills with plants on them.
void draw_knolls(gfx::Canvas& canvas, const Daylight& light, double shift, gfx::Color color, double height,
                 Plant plant) {
  along_strip(canvas, shift, 210, 3, [&](double x, Random& random) {
    const Vec2 size{random.real(320, 420), random.real(1.2, 2) * height};
    for (int count = random.between(1, 3); count > 0; --count) {
      const Vec2 on_top = direction(-128 + 20 * count + random.real(-6, 6));
      const auto scope = canvas.scope();
      canvas.translate({x + on_top.x * size.x / 2, ground_y + 3 + on_top.y * size.y / 2});
      canvas.scale(random.real(0.7, 1.15));
      plant(canvas, light);
    }
    canvas.oval(Rect::around({x, ground_y}, size), {light.distant(gfx::lighter(color, 0.1), 0.25),
                                                    light.distant(gfx::darker(color, 0.3), 0.25)});
  });
}

// Bushes, boulders or snowdrifts, just behind the ground.
void draw_clumps(gfx::Canvas& canvas, double travelled, double spacing, gfx::Color color) {
  along_strip(canvas, travelled * near_pace, spacing, 4, [&](double x, Random& random) {
    canvas.circle({x + random.real(0, spacing / 3), ground_y + 4}, random.real(20, 38),
                  {color, gfx::darker(color, 0.4)});
  });
}

void draw_meadow(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  along_strip(canvas, travelled * far_pace, 170, 2, [&](double x, Random& random) {
    const Vec2 size{random.real(260, 360), random.real(260, 440)};
    canvas.oval(Rect::around({x, ground_y}, size),
                {light.distant(rgb(0x5fc0b4), 0.5), light.distant(rgb(0x5fc0b4), 1)});
  });
  draw_knolls(canvas, light, travelled * middle_pace, rgb(0x66c97e), 125, draw_tree);
  draw_clumps(canvas, travelled, 38, light.distant(rgb(0x58c270), 0.03));
}

void draw_canyon(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  along_strip(canvas, travelled * far_pace, 165, 7, [&](double x, Random& random) {
    const double half = random.real(22, 62);
    const double top = ground_y - random.real(150, 280);
    const double haze = random.real(0.35, 0.55);
    const gfx::Color rock = light.distant(rgb(0xb8503e), haze);
    const double shoulder = mix(top, ground_y, 0.38);
    canvas.polygon(std::array<Vec2, 4>{{{x - half - 6, shoulder},
                                        {x + half + 6, shoulder},
                                        {x + half + 120, ground_y},
                                        {x - half - 120, ground_y}}},
                   {rock, light.distant(rgb(0xb8503e), 0.8)});
    canvas.round_rect(Rect::between({x - half, top}, {x + half, shoulder + 8}), 7, rock);
    for (const double down : {0.3, 0.62}) {
      const double y = mix(top, shoulder, down);
      canvas.line({x - half + 5, y}, {x + half * random.real(0, 0.85), y}, {4, gfx::lighter(rock, 0.14)});
    }
  });
  draw_knolls(canvas, light, travelled * middle_pace, rgb(0xeeb25f), 80, draw_cactus);
  draw_clumps(canvas, travelled, 130, light.distant(rgb(0xc9824e), 0.03));
}

void draw_towers(gfx::Canvas& canvas, const Daylight& light, double shift, double haze, double tallest) {
  const gfx::Color lamp =
      gfx::mix(rgb(0xdff1ff).faded(0.4), rgb(0xffd978).faded(0.9 - haze), saturate(light.night * 2));
  along_strip(canvas, shift, 62, round_to_int(8 + haze * 4), [&](double x, Random& random) {
    const int columns = random.between(3, 5);
    const double height = random.real(0.4, 1) * tallest;
    const Rect tower{x, ground_y - height, 12.0 * columns + 8, height};
    const gfx::Color wall = light.distant(gfx::mix(rgb(0x56619c), rgb(0x7a6aa8), random.real()), haze);
    if (random.below(3) == 0)
      canvas.line({tower.centre().x, tower.y}, {tower.centre().x, tower.y - 26}, {2, wall});
    canvas.round_rect(tower, 3, wall);
    for (int row = 0; 17.0 * row + 24 < height; ++row) {
      for (int column = 0; column < columns; ++column) {
        if (random.below(5) < 2) canvas.rect({x + 7 + 12.0 * column, tower.y + 10 + 17.0 * row, 6, 8}, lamp);
      }
    }
  });
}

void draw_city(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  draw_towers(canvas, light, travelled * far_pace, 0.55, 300);
  draw_towers(canvas, light, travelled * middle_pace, 0.1, 170);
  draw_clumps(canvas, travelled, 44, light.distant(rgb(0x3f9c6c), 0.03));
}

void draw_peaks(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  along_strip(canvas, travelled * far_pace, 180, 12, [&](double x, Random& random) {
    const Vec2 summit{x, ground_y - random.real(210, 350)};
    const double half = random.real(170, 230);
    const auto down = [&](double across, double part) {
      return mix(summit, Vec2{x + across * half, ground_y}, part);
    };
    const gfx::Color foot = light.distant(rgb(0x7f8fc4), 0.75);
    canvas.polygon(std::array{summit, down(1, 1), down(-1, 1)}, {light.distant(rgb(0x5668a8), 0.3), foot});
    canvas.polygon(
        std::array{summit, down(1, 0.27), down(0.5, 0.22), down(0.1, 0.33), down(-0.4, 0.23), down(-1, 0.29)},
        light.distant(gfx::white, 0.1));
    canvas.polygon(std::array{summit, down(0.1, 1), down(-1, 1)}, rgb(0x1c2a66).faded(0.15));
  });
  draw_knolls(canvas, light, travelled * middle_pace, rgb(0xeaf3ff), 95, draw_pine);
  draw_clumps(canvas, travelled, 52, light.distant(gfx::white, 0.03));
}

void draw_boat(gfx::Canvas& canvas, const Daylight& light, Vec2 at) {
  const gfx::Color sail = light.distant(gfx::white, 0.1);
  canvas.polygon(std::array{at + Vec2{1, -3}, at + Vec2{1, -36}, at + Vec2{19, -3}}, sail);
  canvas.polygon(std::array{at + Vec2{-2, -3}, at + Vec2{-2, -27}, at + Vec2{-14, -3}}, sail);
  canvas.polygon(std::array{at + Vec2{-18, -1}, at + Vec2{21, -1}, at + Vec2{14, 6}, at + Vec2{-13, 6}},
                 light.distant(rgb(0xe2562f), 0.2));
}

void draw_coast(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  constexpr double sea_line = ground_y - 165;
  const Rect seen = canvas.visible().grown(20);
  along_strip(canvas, travelled * far_pace / 2, 330, 13, [&](double x, Random& random) {
    canvas.oval(
        Rect::around({x + random.real(0, 120), sea_line}, {random.real(110, 220), random.real(40, 100)}),
        light.distant(rgb(0x3f9c8c), 0.55));
  });
  canvas.rect(Rect::between({seen.x, sea_line}, {seen.right(), ground_y}),
              {light.distant(rgb(0x1f86d8), 0.25), light.distant(rgb(0x52e0dc), 0.1)});
  along_strip(canvas, travelled * far_pace, 26, 14, [&](double x, Random& random) {
    const double near = random.real(0.05, 1);
    const Vec2 at{x, mix(sea_line, ground_y - 30, near)};
    canvas.line(at, at + Vec2{6 + 18 * near, 0}, {1 + near, light.cloud.faded(0.45)});
  });
  along_strip(canvas, travelled * far_pace, 290, 15, [&](double x, Random& random) {
    draw_boat(canvas, light, {x + random.real(0, 150), sea_line + random.real(14, 50)});
  });
  draw_knolls(canvas, light, travelled * near_pace, rgb(0xffdf9a), 38, draw_palm);
}

constexpr std::array<Land, 5> lands{{{"flap.land.meadow", rgb(0xf7672f), draw_meadow},
                                     {"flap.land.canyon", rgb(0x14b8ad), draw_canyon},
                                     {"flap.land.city", rgb(0xff5fa8), draw_city},
                                     {"flap.land.peaks", rgb(0xe83b4a), draw_peaks},
                                     {"flap.land.coast", rgb(0x9a5cf0), draw_coast}}};

}  // namespace

const Land& land_of(int pipe) {
  return lands[static_cast<std::size_t>(pipe / pipes_in_a_land) % lands.size()];
}

void draw_land(gfx::Canvas& canvas, const Daylight& light, double travelled) {
  // More than anything's height.
  constexpr double depth = 370;
  // The first pipe scores at 1.
  const double pipes =
      std::max((travelled - (first_pipe_x + pipe_width - bird_start.x)) / pipe_spacing + 1, 0.0);
  const int passed = floor_to_int(pipes);
  const double change = passed < pipes_in_a_land ? 2 : std::fmod(pipes, pipes_in_a_land);
  const auto draw_sunk = [&](const Land& land, double part) {
    if (part >= 1) return;
    const auto scope = canvas.scope();
    const Rect seen = canvas.visible();
    canvas.clip(Rect::between(seen.top_left(), {seen.right(), ground_y + 4}));
    canvas.translate({0, depth * part});
    land.draw(canvas, light, travelled);
  };
  draw_sunk(land_of(passed), 1 - smoothstep(0, 1.3, change));
  if (change < 2) draw_sunk(land_of(passed - pipes_in_a_land), smoothstep(0.3, 2, change));
}

}  // namespace quarters::flap

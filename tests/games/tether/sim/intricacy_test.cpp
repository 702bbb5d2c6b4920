#include "games/tether/sim/intricacy.hpp"

#include <fstream>

#include "core/random.hpp"
#include "games/tether/bot/bot.hpp"
#include "support/obey.hpp"
#include "support/pngs.hpp"
#include "support/runs.hpp"

namespace quarters::tether::intricacy_test {
namespace {

using LevelRun = RunOf<Sim, Bot>;
using testing::HasSubstr;

std::string link_in(std::string_view name) {
  std::string link;
  std::ifstream(format(QUARTERS_SOURCE_DIR "/tests/games/tether/sim/cases/{}.link", name)) >> link;
  return link;
}

std::string verdict_on(std::size_t copies, const Shape& shape, int side = longest_side) {
  tether::Setup level;
  level.width = level.height = side;
  level.shapes.assign(copies, shape);
  return test::error_of([&] { check_intricacy(level); });
}

std::vector<Vec2> zigzag(int corners, double height) {
  std::vector<Vec2> points(corners);
  for (int i = 0; i < corners; ++i) points[i] = {i * 0.25, i % 2 * height};
  return points;
}

TEST(TetherIntricacy, APixelThatUnpacksToAGigabyteIsRefused) {
  EXPECT_THAT(test::error_of([] { test::open_as<LevelRun>(link_in("one-pixel-png")); }),
              HasSubstr("shapes[0].png: the PNG image is damaged"));
}

TEST(TetherIntricacy, TheLargestOvalsStayValidAndKeepTheirHash) {
  const auto run = test::open_as<LevelRun>(link_in("large-ovals"));
  test::obey(*run, R"({"commands": [{"do": "point", "x": 700, "y": 650}]})", "line");
  EXPECT_EQ(run->result().status, Status::lost);
  EXPECT_EQ(run->hash(), "80c9c73327c11a49");
  for (const ShapeKind kind : {ShapeKind::rect, ShapeKind::oval, ShapeKind::star})
    EXPECT_EQ(verdict_on(most_shapes, {.kind = kind, .size = {reach_limit, reach_limit}}), "no error");
}

TEST(TetherIntricacy, WhatAPersonCouldDrawPassesAndWhatTakesMinutesDoesNot) {
  const std::string too_much =
      "shapes: the level's outlines are too long or have too many corners, taken together";
  EXPECT_EQ(verdict_on(most_shapes, {.kind = ShapeKind::polygon, .points = zigzag(20, 100)}, 600),
            "no error");
  EXPECT_EQ(verdict_on(500, {.kind = ShapeKind::stroke, .points = zigzag(100, 10), .thickness = 20}, 600),
            "no error");
  EXPECT_EQ(verdict_on(1, {.kind = ShapeKind::polygon, .points = zigzag(10'000, 4000)}), too_much);
  EXPECT_EQ(verdict_on(500, {.kind = ShapeKind::polygon, .points = zigzag(10'000, 0)}), too_much);
  EXPECT_EQ(verdict_on(1, {.kind = ShapeKind::stroke, .points = zigzag(10'000, 0), .thickness = 4000}),
            too_much);
  EXPECT_EQ(verdict_on(20, {.kind = ShapeKind::polygon, .points = zigzag(10'000, 20)}, 20), too_much);
  EXPECT_EQ(verdict_on(most_shapes, {.size = {0.1, reach_limit}, .spin = 1}), too_much);

  Shape image{
      .kind = ShapeKind::image, .size = {1000, 1000}, .stencil = Stencil::from_png(test::black_png(200))};
  EXPECT_EQ(verdict_on(most_shapes / 10, image), "no error");
  image.angle = 45;
  EXPECT_EQ(verdict_on(most_shapes / 10, image), too_much);
}

TEST(TetherIntricacy, AnImageIsDecodedOnceAndAllOfThemAreBounded) {
  const std::string image =
      format(R"({{"kind": "image", "x": 300, "y": 50, "width": 9, "height": 9, "png": "{}"}})",
             to_base64(test::black_png(8)));
  const auto level =
      read_setup<Sim>(format(R"({{"game": "tether", "shapes": [{0}, {0}]}})", image), "a.json");
  EXPECT_EQ(level.shapes.at(0).stencil, level.shapes.at(1).stencil);

  tether::Setup large;
  for (int count = 0; count < 9; ++count) {
    EXPECT_NO_THROW(check_intricacy(large));
    large.shapes.push_back(
        {.kind = ShapeKind::image,
         .stencil = std::make_shared<Stencil>(Stencil{.pixels = {longest_side, longest_side}})});
  }
  EXPECT_THAT(test::error_of([&] { check_intricacy(large); }), HasSubstr("too many pixels"));
}

TEST(TetherIntricacy, LeavingOutHiddenAndRepeatedShapesChangesNoPixel) {
  Random random(1);
  const auto any = [&](int most) { return 1 + random.below(10 * most) / 10.0; };
  for (int picture = 0; picture < 200; ++picture) {
    const double scale = picture % 2 == 0 ? 1 : 0.3;
    Coverage together({10, 10, 9, 9});
    Coverage apart = together;
    std::vector<Shape> shapes;
    for (int i = 0; i < 5; ++i) {
      const Shape shape{.kind = static_cast<ShapeKind>(random.below(3)),
                        .centre = Vec2{any(30), any(30)} / scale,
                        .angle = any(360),
                        .hole = random.below(2) == 0,
                        .size = Vec2{any(60), any(60)} / scale};
      shapes.insert(shapes.end(), 1 + random.below(3), shape);
    }
    paint_fixed(together, shapes, scale);
    for (const Shape& shape : shapes) paint_fixed(apart, std::span(&shape, 1), scale);
    for (int at = 0; at < 81; ++at)
      ASSERT_EQ(together.at({10 + at % 9, 10 + at / 9}), apart.at({10 + at % 9, 10 + at / 9}));
  }
}

TEST(TetherIntricacy, OneTickCannotBeMadeToLastForMinutes) {
  tether::Setup level;
  level.length = 1;
  level.shapes.assign(most_shapes, {.centre = {300, 50}, .size = {1, 1}, .door = 1});
  Sim sim(level);
  Report<Event> report;
  for (int command = 0; command < limits::commands_in_a_tick; ++command)
    sim.apply(0, {.at = {30, 200}}, report);
  EXPECT_THAT(report.refusals, testing::Contains(testing::Field(
                                   &Refused::reason, "the string can move no further in this tick")));
  sim.step(report);
  sim.apply(0, {.at = {40, 200}}, report);
  EXPECT_EQ(sim.state().string.front(), (Vec2{40, 200}));
}

}  // namespace
}  // namespace quarters::tether::intricacy_test

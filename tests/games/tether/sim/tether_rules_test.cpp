#include <rapidcheck/gtest.h>

#include "core/trig.hpp"
#include "games/tether/bot/bot.hpp"
#include "support/runs.hpp"

namespace quarters::tether::rules_test {
namespace {

using LevelRun = RunOf<Sim, Bot>;
using testing::HasSubstr;

std::unique_ptr<LevelRun> start(std::string_view shapes, std::string_view more = "") {
  return test::open_as<LevelRun>(format(R"({{"game": "tether", "shapes": [{}]{}}})", shapes, more));
}

void lead(LevelRun& run, std::initializer_list<Vec2> places) {
  for (const Vec2 place : places) run.give({.at = place});
}

double any_between(double low, double high) {
  return mix(low, high, *rc::gen::resize(100, rc::gen::inRange(0, 100'000)) / 100'000.0);
}

constexpr std::string_view wall = R"({"kind": "rect", "x": 300, "y": 200, "width": 20, "height": 100})";

TEST(TetherString, PaysOutFromTheStartAPixelApart) {
  const auto run = start("");
  lead(*run, {{130.9, 200}});
  const String& string = run->sim().state().string;
  ASSERT_EQ(string.size(), 300U);
  EXPECT_EQ(string[0], (Vec2{130, 200}));
  EXPECT_EQ(string[40], (Vec2{90, 200}));
  EXPECT_EQ(string[299], (Vec2{30, 200}));
}

TEST(TetherString, MovesAsThePlainRuleSaysStepByStep) {
  String plain(50, {100, 100});
  String walked = plain;
  for (const Vec2 target : {Vec2{171.5, 120}, Vec2{130, 161}, Vec2{128, 99}}) {
    while (distance(plain[0], target) >= 1) {
      plain[0] += normalized(target - plain[0]);
      for (std::size_t i = 1; i < plain.size(); ++i) {
        if (distance(plain[i], plain[i - 1]) > 1)
          plain[i] = plain[i - 1] + normalized(plain[i] - plain[i - 1]);
      }
    }
    Walker().walk(walked, target, {0, 0, 600, 400});
  }
  for (std::size_t i = 0; i < plain.size(); ++i) EXPECT_LT(distance(plain[i], walked[i]), 1e-9);
}

RC_GTEST_PROP(TetherString, NoFlickCrossesAWallOnePixelThick, ()) {
  const Shape thin{
      .centre = {any_between(55, 65), any_between(55, 65)}, .angle = any_between(0, 360), .size = {1, 400}};
  const Vec2 across = direction(thin.angle + any_between(-60, 60));
  Sim sim({.width = 120,
           .height = 120,
           .length = 3,
           .start = {thin.centre - across * any_between(20, 50)},
           .goal = {{0, 0}, 1},
           .shapes = {thin}});
  Report<Event> report;
  sim.apply(0, {.at = thin.centre + across * any_between(5, 5000)}, report);
  RC_ASSERT(sim.state().status == Status::lost);
  RC_ASSERT(rest_pose(thin).to_shape(sim.state().string.front()).x < 0);
}

RC_GTEST_PROP(TetherString, AStraightMoveSplitAnywhereLeavesTheSameString, ()) {
  const auto any_place = [] { return Vec2{any_between(10, 290), any_between(10, 190)}; };
  const auto walk = [](String& string, Vec2 to) { Walker().walk(string, to, {0, 0, 300, 200}); };
  String whole(300, any_place());
  walk(whole, any_place());
  String split = whole;
  const Vec2 from = whole.front();
  const Vec2 to = any_place();
  walk(whole, to);
  for (double part = 0; (part += any_between(0.001, 0.4)) < 1;) walk(split, mix(from, to, part));
  walk(split, to);
  for (std::size_t i = 0; i < whole.size(); ++i) RC_ASSERT(distance(whole[i], split[i]) <= 3);
}

TEST(TetherTouch, BeginsOneAndAHalfPixelsFromASolidPixelsCentre) {
  const Course course(start(wall)->setup());
  const auto touches = [&](Vec2 point) { return course.touch(std::span(&point, 1), {}).has_value(); };
  EXPECT_TRUE(touches({289, 200.5}));
  EXPECT_FALSE(touches({288.9, 200.5}));
  EXPECT_TRUE(touches({1.4, 200}));
  EXPECT_FALSE(touches({1.5, 200}));
}

TEST(TetherTouch, EveryKindOfShapeIsSolidWhereItIsDrawn) {
  const Course course(start(R"({"kind": "oval", "x": 100, "y": 60, "width": 80, "height": 40},
    {"kind": "star", "x": 200, "y": 60, "width": 80, "height": 80},
    {"kind": "rect", "x": 300, "y": 60, "width": 80, "height": 6, "angle": 45},
    {"kind": "polygon", "x": 400, "y": 60, "points": [[-30, -30], [0, 20], [30, -30], [30, 30], [-30, 30]]},
    {"kind": "stroke", "x": 500, "y": 60, "points": [[-30, 0], [0, 0], [0, 30]], "thickness": 10},
    {"kind": "rect", "x": 300, "y": 300, "width": 100, "height": 100},
    {"kind": "oval", "x": 300, "y": 300, "width": 60, "height": 60, "hole": true},
    {"kind": "rect", "x": 300, "y": 300, "width": 10, "height": 10})")
                          ->setup());
  for (const Cell pixel :
       {Cell{138, 60}, {200, 26}, {320, 80}, {400, 85}, {466, 60}, {503, 57}, {340, 300}, {300, 300}}) {
    EXPECT_TRUE(course.fixed().solid(pixel)) << pixel.x << ", " << pixel.y;
  }
  for (const Cell pixel : {Cell{136, 44}, {200, 90}, {320, 40}, {400, 50}, {465, 55}, {320, 300}}) {
    EXPECT_FALSE(course.fixed().solid(pixel)) << pixel.x << ", " << pixel.y;
  }
}

TEST(TetherRun, IsReadyUntilTheFirstCommandAndTimedFromThere) {
  const auto run = start("");
  run->advance(50);
  EXPECT_EQ(run->result().status, Status::ready);
  lead(*run, {{100, 200}});
  run->advance(30);
  lead(*run, {{600, 200}});
  EXPECT_EQ(run->result().status, Status::won);
  EXPECT_EQ(run->sim().state().string.front(), (Vec2{555, 200}));
  EXPECT_EQ(run->result().score, 31);
  EXPECT_EQ(run->tick(), 81);
}

TEST(TetherRun, TheTailLosesAtACornerThatTheHeadCleared) {
  const auto run = start(wall);
  lead(*run, {{285, 145}, {315, 145}, {315, 390}});
  EXPECT_EQ(run->result().status, Status::lost);
  EXPECT_GT(distance(*run->sim().state().touched_at, run->sim().state().string.front()), 10);
}

TEST(TetherRun, InPracticeATouchOnlyLastsWhileItLastsAndNoBestCounts) {
  const auto run = start(wall, R"(, "practice": true, "length": 20)");
  lead(*run, {{300, 200}});
  EXPECT_TRUE(run->sim().state().touching);
  lead(*run, {{400, 200}, {400, -500}});
  EXPECT_EQ(run->sim().state().string.front(), (Vec2{400, 0}));
  lead(*run, {{400, 200}});
  EXPECT_FALSE(run->sim().state().touching);
  lead(*run, {{570, 200}});
  EXPECT_EQ(run->result().status, Status::won);
  EXPECT_FALSE(run->result().counts);
}

TEST(TetherMotion, EachKindOfMotionTouchesAStringThatLiesStill) {
  for (const std::string_view shape :
       {R"("y": 100, "width": 20, "height": 20, "slide": {"path": [[0, 200]], "seconds": 2})",
        R"("y": 150, "width": 200, "height": 1, "spin": 1440)",
        R"("y": 150, "width": 40, "height": 40, "pulse": {"scale": 3, "seconds": 2})"}) {
    const auto run = start(format(R"({{"kind": "rect", "x": 150, {}}})", shape));
    run->advance(300);
    lead(*run, {{300, 200}});
    EXPECT_EQ(run->result().status, Status::playing) << shape;
    run->advance(100);
    EXPECT_EQ(run->result().status, Status::lost) << shape;
  }
}

TEST(TetherMotion, AHoleDoesNotCutAMovingShape) {
  const auto run = start(R"({"kind": "oval", "x": 300, "y": 200, "width": 40, "height": 40, "spin": 10},
                            {"kind": "rect", "x": 300, "y": 200, "width": 90, "height": 90, "hole": true})");
  lead(*run, {{570, 200}});
  EXPECT_EQ(run->result().status, Status::lost);
}

TEST(TetherDoors, AKeyOpensOnlyItsOwnDoor) {
  for (const int key : {1, 2}) {
    const auto run = start(R"({"kind": "rect", "x": 300, "y": 200, "width": 10, "height": 400, "door": 2})",
                           format(R"(, "keys": [{{"x": 100, "y": 205, "door": {}}}])", key));
    lead(*run, {{570, 200}});
    EXPECT_EQ(run->result().status, key == 2 ? Status::won : Status::lost);
  }
}

TEST(TetherCheckpoints, ATouchAfterOneSendsTheStringBackWithTheClockRunning) {
  const auto run = start(wall, R"(, "checkpoints": [{"x": 150, "y": 200}])");
  lead(*run, {{570, 200}});
  run->advance(10);
  EXPECT_EQ(run->sim().state().string, String(300, {150, 200}));
  lead(*run, {{300, 20}, {570, 100}, {570, 200}});
  EXPECT_EQ(run->result().status, Status::won);
  EXPECT_EQ(run->result().score, 11);
}

TEST(TetherSetup, WithoutShapesItIsTheFirstLevel) {
  const auto run = test::open_as<LevelRun>(R"({"game": "tether", "practice": true})");
  EXPECT_EQ(run->setup().name, "First bend");
  EXPECT_FALSE(run->setup().shapes.empty());
  EXPECT_TRUE(run->setup().practice);
}

TEST(TetherSetup, BadLevelsSayWhatIsWrong) {
  const auto error = [](std::string_view shapes, std::string_view more = "") {
    return test::error_of([&] { start(shapes, more); });
  };
  EXPECT_EQ(error(wall, R"(, "start": {"x": 300, "y": 200})"),
            "test.json: start: the start (300, 200) is inside a shape, or touches one");
  EXPECT_THAT(error("", R"(, "width": 300)"), HasSubstr("goal: the goal (570, 200) is outside the field"));
  EXPECT_THAT(error(R"({"kind": "image", "x": 1, "y": 1, "width": 9, "height": 9, "png": "aGVsbG8="})"),
              HasSubstr("shapes[0].png: it is not a PNG image"));
  EXPECT_THAT(error(R"({"kind": "image", "x": 1, "y": 1, "width": 9, "height": 9, "png": "?"})"),
              HasSubstr("shapes[0].png: the image is not in base64"));
  EXPECT_THAT(error(R"({"kind": "image", "x": 1, "y": 1, "width": 9, "height": 9})"),
              HasSubstr(R"(shapes[0]: the key "png" is missing)"));
  EXPECT_THAT(error(R"({"kind": "rect", "x": 1, "y": 1, "width": 9, "height": 9, "hole": true, "spin": 5})"),
              HasSubstr("shapes[0]: a hole cannot move"));
  EXPECT_THAT(error(R"({"kind": "polygon", "x": 1, "y": 1, "points": [[0, 0]]})"),
              HasSubstr("shapes[0].points: has 1 items; it must have at least 3"));
}

TEST(TetherCourse, AnEditedMaskIsTheSameAsAFreshOne) {
  tether::Setup level = start(wall, R"(, "width": 580, "height": 260)")->setup();
  Course edited(level);
  level.shapes.push_back({.kind = ShapeKind::star, .centre = {305.3, 170}, .angle = 20, .hole = true});
  edited.update(level);
  level.shapes[0].centre.x += 13.4;
  edited.update(level);
  const Course fresh(level);
  for (int y = 130; y < 260; ++y) {
    for (int x = 270; x < 340; ++x)
      ASSERT_EQ(edited.fixed().touches(corner_of({x, y})), fresh.fixed().touches(corner_of({x, y})));
  }
}

}  // namespace
}  // namespace quarters::tether::rules_test

#include "games/outpost/view/desk.hpp"
#include "gfx/rasterise.hpp"

namespace quarters::outpost {
namespace {

using OutpostCamera = OutpostDesk;

TEST_F(OutpostCamera, StartsOnTheHeadquarters) { EXPECT_EQ(point(thing(base).position), (Vec2{640, 360})); }

TEST_F(OutpostCamera, ScrollsByKeysAtOneSpeedUntilPaused) {
  const auto scrolled_in_frames = [&](int frames) {
    press(Key::backspace);
    view->input({.kind = What::key_down, .key = Key::right});
    for (int frame = 0; frame < frames; ++frame) view->animate(0.5 / frames);
    view->release();
    view->animate(1);
    return camera().centre().x - 40;
  };
  EXPECT_NEAR(scrolled_in_frames(15), 9.9, 0.1);
  EXPECT_NEAR(scrolled_in_frames(72), 9.9, 0.1);
}

TEST_F(OutpostCamera, AKeyTappedWithinAFrameStillScrolls) {
  press(Key::up);
  view->animate(1.0 / 60);
  EXPECT_LT(camera().centre().y, 30.5);
}

TEST_F(OutpostCamera, ScrollsAtTheEdgeOnlyWhileThePointerIsInTheWindow) {
  send(What::pointer_move, {1, 300});
  wait(12);
  const Vec2 centre = camera().centre();
  EXPECT_LT(centre.x, 35);
  send(What::pointer_leave, {1, 300});
  wait(12);
  EXPECT_EQ(camera().centre(), centre);
}

TEST_F(OutpostCamera, TheMapFollowsAMiddleDragOrAFinger) {
  drag({640, 360}, {500, 300}, ui::Button::middle);
  EXPECT_LT(distance(point(thing(base).position), {500, 300}), 0.01);
  touch = true;
  drag({500, 300}, {700, 400});
  EXPECT_LT(distance(point(thing(base).position), {700, 400}), 0.01);
  EXPECT_TRUE(selected().empty());
}

TEST_F(OutpostCamera, TheWheelZoomsAboutThePointerAndClicksStillLand) {
  const Vec2 at = point_on(soldier);
  for (int i = 0; i < 2; ++i) view->input({.kind = What::wheel, .at = at, .wheel = -0.5});
  EXPECT_EQ(camera().units_a_tile(), 60);
  click(at);
  EXPECT_THAT(selected(), testing::ElementsAre(soldier));
}

TEST_F(OutpostCamera, TheMinimapLooksAndOrders) {
  click(point_on(soldier));
  click(minimap().point_of({20, 40}));
  EXPECT_LT(distance(camera().centre(), {20, 40}), 0.01);
  click(minimap().point_of({60, 15}), ui::Button::right);
  ASSERT_TRUE(thing(soldier).is_ordered_to(Verb::move));
  EXPECT_EQ(thing(soldier).order()->place, (Vec2{60, 15}));
}

TEST_F(OutpostCamera, TheCornerUnderThePanelCanBeBroughtIntoSight) {
  click(minimap().point_of({79.5, 0.5}));
  EXPECT_LT(point({80, 0}).x, panel().x);
  EXPECT_GT(point({80, 0}).x, 900);
}

TEST_F(OutpostCamera, AnAttackOutOfSightIsToldOfAndSpaceGoesThere) {
  open({.things = one("rifleman", {9, 5}, 1)});
  wait(30);
  EXPECT_TRUE(is_told("Your base is under attack!"));
  press(Key::space);
  EXPECT_TRUE(camera().sight().contains(thing(far_depot).position));
}

TEST_F(OutpostCamera, RoughTerrainStandsInOnlyWhileMoreFramesAreComing) {
  gfx::Canvas fresh{outside};
  const auto frame = [&] {
    fresh.begin(640, 360, 0.5);
    view->draw(fresh, 1);
    return gfx::rasterise(fresh.list()).pixels;
  };
  view->animate(0);
  const auto moving = frame();
  const auto paused = frame();
  EXPECT_FALSE(moving == paused);
  EXPECT_TRUE(frame() == paused);
}

TEST_F(OutpostCamera, APosterFramesTheFightAndHasNoPanel) {
  open({.things = one("rifleman", {9, 5}, 1), .role = quarters::Role::poster});
  wait(30);
  EXPECT_TRUE(camera().sight().contains(thing(far_depot).position));
  EXPECT_TRUE(panel().empty());
}

}  // namespace
}  // namespace quarters::outpost

#include "games/outpost/view/desk.hpp"
#include "support/desk_user.hpp"

namespace quarters::outpost {
namespace {

// Through the whole program. The desk's own view tells where things are on the screen.
class OutpostPitfalls : public OutpostDesk {
 protected:
  OutpostPitfalls() {
    user.pixels_per_unit = 0.25;
    user.app->resize(320, 180, user.pixels_per_unit);
    user.open(setup_of(Yard()));
  }

  const Sim& played() const { return user.run<OutpostRun>().sim(); }
  void right_click(Vec2 at) {
    for (const What what : {What::pointer_down, What::pointer_up})
      user.send({.kind = what, .at = at, .button = right_button});
  }

  test::DeskUser user;
};

TEST_F(OutpostPitfalls, AFasterGameKeepsItsSpeedAtAnyFrameRateAndNeverRacesAfterAStall) {
  for (int i = 0; i < 2; ++i) user.press(Key::right_bracket);
  for (const int rate : {30, 144}) {
    const int before = played().state().tick;
    user.wait(0.5, rate);
    EXPECT_NEAR(played().state().tick - before, 24, 1) << rate;
  }
  const int before = played().state().tick;
  user.frame(60);
  EXPECT_LE(played().state().tick - before, 5);
}

TEST_F(OutpostPitfalls, TheSystemsKeyRepeatTrainsNothing) {
  user.click(point_on(base));
  user.key_down(Key::w);
  for (int i = 0; i < 3; ++i) user.send({.kind = What::key_repeat, .key = Key::w});
  EXPECT_EQ(played().find(base)->works->queue.size(), 1U);
}

TEST_F(OutpostPitfalls, LosingFocusLetsGoOfAnArrowAndABox) {
  user.click(point_on(soldier));
  user.key_down(Key::left);
  user.send({.kind = What::pointer_down, .at = point({34.5, 27})});
  user.move(point({37.5, 32}));
  user.send({.kind = What::focus_lost});
  user.press(Key::escape);
  user.wait(0.2);
  user.send({.kind = What::pointer_up, .at = point({37.5, 32})});
  right_click(point({42, 25}));
  ASSERT_TRUE(played().find(soldier)->is_ordered_to(Verb::move));
  EXPECT_EQ(played().find(soldier)->order()->place, (Vec2{42, 25}));
}

TEST_F(OutpostPitfalls, ThePointerLandsWhereItIsDrawnAtAnyPixelRatioAndAfterAResize) {
  user.app->resize(375, 300, 0.375);
  user.pixels_per_unit = 0.375;
  view->resize({0, 0, 1000, 800});
  user.frame();
  user.click(point_on(soldier));
  right_click(point({42, 25}));
  ASSERT_TRUE(played().find(soldier)->is_ordered_to(Verb::move));
  EXPECT_EQ(played().find(soldier)->order()->place, (Vec2{42, 25}));
}

TEST_F(OutpostPitfalls, AClickIntoWaterEndsOnTheShoreAndTheGroupStandsStill) {
  select_units();
  click(point({31, 35.5}), right_button);
  wait(200);
  for (const int id : {worker_a, worker_b, soldier}) {
    EXPECT_THAT(thing(id).orders, IsEmpty());
    EXPECT_EQ(thing(id).position, thing(id).previous);
    EXPECT_LT(distance(thing(id).position, {31, 35.5}), 3);
  }
}

TEST_F(OutpostPitfalls, RandomInputNeverGivesACommandForWhatIsNotOurs) {
  Random random(7);
  for (const bool by_finger : {false, true}) {
    open({.things = one("barracks", {44, 25.5}) + one("bunker", {36.5, 36}) + one("buggy", {45, 33}, 1) +
                    one("medic", {35, 33}),
          .player = R"("minerals": 9000, "gas": 9000)",
          .keys = "",
          .screen = by_finger ? Vec2{844, 390} : Vec2{1280, 720}});
    touch = by_finger;
    const auto somewhere = [&] {
      return Vec2{1.0 * random.below(round_to_int(camera().area().width)),
                  1.0 * random.below(round_to_int(camera().area().height))};
    };
    for (int step = 0; step < 300; ++step) {
      shift = random.below(5) == 0;
      const int what = random.below(8);
      if (what < 2) click(somewhere(), what == 0 || touch ? ui::Button::left : right_button);
      if (what == 2) hold(somewhere(), somewhere());
      if (what == 3) wait(12);
      if (what == 4) click(point_on(run->sim().things()[random.below(5)].id));
      if (what > 4) press(static_cast<Key>(4 + random.below(60)), random.below(9) == 0);
      for (const std::string& refusal : run->take_refusals())
        EXPECT_THAT(refusal, testing::Not(testing::ContainsRegex("no thing|not belong|is not a")));
    }
  }
}

}  // namespace
}  // namespace quarters::outpost

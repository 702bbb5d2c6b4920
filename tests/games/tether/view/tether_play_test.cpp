#include <gmock/gmock.h>

#include "core/trig.hpp"
#include "games/tether/bot/solver.hpp"
#include "games/tether/view/cabinet.hpp"
#include "games/tether/view/daily.hpp"
#include "games/tether/view/level_map.hpp"
#include "games/tether/view/view.hpp"
#include "runner/link.hpp"
#include "support/desk_user.hpp"
#include "support/lone_view.hpp"
#include "support/runs.hpp"
#include "support/slow_build.hpp"
#include "ui/look.hpp"

namespace quarters::tether {
namespace {

class TetherPlay : public testing::Test, public test::DeskUser {
 protected:
  TetherPlay() {
    open(
        R"({"game": "tether", "shapes": [{"kind": "rect", "x": 300, "y": 200, "width": 1, "height": 300}]})");
  }

  // A field of 600 x 400 fills the room under the heading.
  static Vec2 on_screen(Vec2 place) { return Vec2{184, 64} + place * 1.52; }
  const State& state() const { return run<TetherRun>().sim().state(); }
  Vec2 head() const { return state().string.front(); }
};

TEST_F(TetherPlay, TheHeadWaitsUntilItIsTaken) {
  click(on_screen({100, 200}));
  EXPECT_EQ(state().status, Status::ready);
  click(on_screen({30, 200}));
  move(on_screen({100, 200}));
  EXPECT_EQ(head(), (Vec2{100, 200}));
}

TEST_F(TetherPlay, ASlowedBestIsMarkedOnTheLevelMapAndBesideTheField) {
  const CampaignLevel& first = campaign().front();
  TetherRun game(first.level);
  const auto picture = [&](bool slowed) {
    host::Headless store;
    Scores(store.storage).offer(Sim::info, first.contest, 600, slowed);
    View view(game, {Role::player, app->texts(), app->sounds(), 600, store.storage});
    view.resize({0, 0, 640, 480});
    gfx::Canvas canvas(store);
    canvas.begin(320, 240, 0.5);
    view.draw(canvas, 1);
    return gfx::encode_png(gfx::rasterise(canvas.list()));
  };
  EXPECT_TRUE(picture(false) == picture(false));
  EXPECT_FALSE(picture(true) == picture(false));

  app->scores().offer(Sim::info, first.contest, 600, true);
  app->push(level_map(*app));
  frame();
  EXPECT_THAT(widget(first.id)->spoken, testing::HasSubstr("(slowed)"));
}

TEST_F(TetherPlay, AThumbThatRestsOnTheScreenLeavesTheLeadToTheOther) {
  finger(Kind::finger_down, 1, {100, 650});
  finger(Kind::finger_down, 2, on_screen({200, 350}));
  finger(Kind::finger_move, 1, {100, 500});
  finger(Kind::finger_move, 2, on_screen({220, 350}));
  finger(Kind::finger_up, 1, {100, 500});
  finger(Kind::finger_move, 2, on_screen({250, 350}));
  EXPECT_EQ(head(), (Vec2{80, 200}));
}

TEST_F(TetherPlay, ThePauseNamesNoKeysToAFinger) {
  tap({30, 30});
  EXPECT_THAT(spoken(),
              testing::AllOf(testing::HasSubstr("Lead the head"), testing::Not(testing::HasSubstr("keys"))));
}

TEST_F(TetherPlay, EveryLevelsButtonHasItsNameAndShowsItsBestTime) {
  const auto face_of_last_level = [this] {
    app->push(level_map(*app));
    frame();
    gfx::Canvas canvas(outside);
    canvas.begin(60, 60, 1);
    widget("5-6")->painter(canvas, {0, 0, 60, 60}, {});
    return gfx::encode_png(gfx::rasterise(canvas.list()));
  };
  app->scores().offer(Sim::info, campaign().back().contest, 124);
  const std::string slower = face_of_last_level();
  app->scores().offer(Sim::info, campaign().back().contest, 123);
  EXPECT_NE(face_of_last_level(), slower);
  EXPECT_THAT(widget("5-6")->spoken, testing::EndsWith("Mandala, Best 1.23, gold medal"));
  for (const CampaignLevel& entry : campaign())
    EXPECT_THAT(spoken(), testing::HasSubstr(level_name(entry.level, &entry, app->texts())));
}

TEST_F(TetherPlay, LeavingTheWindowOrPausingLetsGo) {
  click(on_screen({30, 200}));
  send({.kind = Kind::pointer_leave});
  move(on_screen({500, 200}));
  click(on_screen({30, 200}));
  press(ui::Key::escape);
  move(on_screen({500, 100}));
  press(ui::Key::escape);
  move(on_screen({501, 200}));
  EXPECT_EQ(head(), (Vec2{30, 200}));
  EXPECT_EQ(state().status, Status::playing);
}

TEST_F(TetherPlay, AFingerMovesTheHeadFromAnOffset) {
  touch(Kind::pointer_down, on_screen({60, 300}));
  touch(Kind::pointer_move, on_screen({110, 300}));
  EXPECT_EQ(head(), (Vec2{80, 200}));
}

TEST_F(TetherPlay, AFingerThatLandsOnTheHeadLeavesItBeforeItPulls) {
  const Vec2 start = on_screen({30, 200});
  touch(Kind::pointer_down, start);
  for (int x = 4; x <= 200; x += 4) {
    const Vec2 finger = start + Vec2{static_cast<double>(x), 0};
    touch(Kind::pointer_move, finger);
    EXPECT_NEAR(distance(finger, on_screen(head())), std::min<double>(x, Grip::shortest_lead), 2.5);
  }
}

TEST_F(TetherPlay, OnAnUprightPhoneUpIsTowardsTheGoalForFingerAndPad) {
  app->resize(390, 844, 1);
  const Layout layout({600, 400}, {0, 0, 390, 844});
  EXPECT_GT(layout.scale(), 0.85);
  touch(Kind::pointer_down, {200, 800});
  touch(Kind::pointer_move, {200, 700});
  EXPECT_GT(head().x, 100);
  EXPECT_EQ(head().y, 200);
  const double x = head().x;
  key_down(ui::Key::pad_up);
  wait(0.3);
  EXPECT_GT(head().x, x + 10);
  EXPECT_EQ(head().y, 200);
}

TEST_F(TetherPlay, APadCreepsAndHurries) {
  const auto distance_in_a_fifth = [&] {
    const Vec2 from = head();
    wait(0.2);
    return distance(from, head());
  };
  key_down(ui::Key::pad_right);
  wait(0.5);
  EXPECT_NEAR(distance_in_a_fifth(), 30, 3);
  key_down(ui::Key::pad_south);
  EXPECT_NEAR(distance_in_a_fifth(), 60, 5);
  key_down(ui::Key::pad_west);
  EXPECT_NEAR(distance_in_a_fifth(), 6, 2);
}

// A hand that never rests: it sweeps curves at a changing speed, about 200 screen pixels a second, and
// trembles.
TEST_F(TetherPlay, AMinuteWithAMouseFitsInALinkOfTwelveThousandCharacters) {
  for (const int reports_a_second : {125, 1000}) {
    if (test::is_slow_build && reports_a_second > 125) break;
    auto level = campaign()[3].level;
    level.practice = true;
    const auto run = test::open_as<TetherRun>(write_setup<Sim>(level));
    test::LoneView view(cabinet(), *run);
    view->resize({0, 0, 1280, 720});
    const Layout layout(level.field().size(), {0, 0, 1280, 720});
    Vec2 hand = layout.on_screen(level.start.at);
    view->input({.kind = Kind::pointer_down, .at = hand});

    Random nerves;
    Vec2 velocity;
    Vec2 aim = hand;
    for (int millisecond = 0; millisecond < 60'000; ++millisecond) {
      if (distance(hand, aim) < 30) aim = layout.on_screen({nerves.real(60, 660), nerves.real(60, 340)});
      const Vec2 wanted = normalized(aim - hand) * (0.21 + 0.12 * direction(millisecond * 0.23).x);
      velocity = mix(velocity, wanted + direction(nerves.real(0, 360)) * 0.5, 0.01);
      hand += velocity;
      if (millisecond % (1000 / reports_a_second) == 0)
        view->input({.kind = Kind::pointer_move, .at = corner_of(cell_at(hand))});
      if (millisecond % 10 == 9) run->advance();
      // The goal would end the run.
      ASSERT_FALSE(run->over());
    }
    const std::string link = link_to(run->replay());
    RecordProperty(format("characters_at_{}", reports_a_second), static_cast<int>(link.size()));
    EXPECT_LT(link.size(), 12'000U) << reports_a_second;
    const auto opened = test::open_as<TetherRun>(link);
    opened->finish_playback();
    EXPECT_EQ(opened->hash(), run->hash());
  }
}

TEST(TetherDaily, EachDayHasItsOwnLevelAndTheBotWinsGoldOnIt) {
  std::set<std::string> courses;
  std::vector<std::int64_t> days{20270131, 20270201, 20280229};
  if (test::is_slow_build) days.resize(1);
  for (const std::int64_t day : days) {
    const auto run = test::open_as<TetherRun>(cabinet().daily(day));
    courses.insert(run->contest());
    run->seat_bots();
    run->advance(10'000);
    EXPECT_EQ(run->result().status, Status::won);
    EXPECT_EQ(run->setup().medals.value_or(Medals{}).earned_by(run->result().score), 3);
  }
  EXPECT_EQ(courses.size(), days.size());
  EXPECT_TRUE(courses.contains(daily_level(20270131).contest()));
}

TEST(TetherView, AGhostIsDrawn) {
  const auto run = test::open_as<TetherRun>("tether");
  const auto ghost = test::open_as<TetherRun>("tether");
  ghost->give({.at = {90, 200}});
  EXPECT_FALSE(test::LoneView(cabinet(), *run, ghost.get()).picture() ==
               test::LoneView(cabinet(), *run).picture());
}

TEST(TetherView, AJumpBackShutsADoorAgain) {
  const auto run = test::open_as<TetherRun>(R"({"game": "tether", "keys": [{"x": 90, "y": 200}],
      "shapes": [{"kind": "rect", "x": 300, "y": 200, "width": 20, "height": 400, "door": 1}]})");
  test::LoneView view(cabinet(), *run, nullptr, {.less_motion = true});
  const std::string at_first = view.picture();
  run->advance();
  run->give({.at = {100, 200}});
  run->advance();
  view->animate(0.3);
  EXPECT_FALSE(view.picture() == at_first);
  run->seek(0);
  view->jumped();
  EXPECT_TRUE(view.picture() == at_first);
}

TEST_F(TetherPlay, ArrowsSteerTheHead) {
  key_down(ui::Key::right);
  wait(0.5);
  EXPECT_GT(head().x, 60);
}

TEST(TetherHand, SomeoneWhoSteersByKeysIsNotAskedToTakeHold) {
  Grip hand;
  EXPECT_TRUE(hand.must_take_hold());
  for (const auto kind : {ui::Input::Kind::key_down, ui::Input::Kind::key_up})
    hand.input({.kind = kind, .key = ui::Key::right}, {}, {});
  EXPECT_FALSE(hand.must_take_hold());
  hand.let_go();
  EXPECT_TRUE(hand.must_take_hold());
}

TEST_F(TetherPlay, AClickOnTheStartAfterATouchIsAlreadyTheNextTry) {
  click(on_screen({30, 200}));
  move(on_screen({500, 200}));
  EXPECT_EQ(state().status, Status::lost);
  wait(0.5);
  click(on_screen({30, 200}));
  move(on_screen({50, 200}));
  EXPECT_EQ(head(), (Vec2{50, 200}));
}

TEST_F(TetherPlay, AWinIsRememberedAndLeadsToTheNextLevel) {
  open("tether");
  const Attempt attempt = solve(run<TetherRun>().sim());
  click(on_screen({30, 200}));
  for (const Vec2 place : attempt.route) move(on_screen(place));
  ASSERT_EQ(state().status, Status::won);
  wait(0.5);
  click("next");
  EXPECT_EQ(run<TetherRun>().setup().name, campaign()[1].level.name);

  relaunch();
  frame();
  EXPECT_EQ(medals_won(app->scores()), 3);
  click("tether.play");
  EXPECT_EQ(run<TetherRun>().setup().name, campaign()[1].level.name);
}

TEST_F(TetherPlay, TheLevelMapStartsAnyLevelAlsoForPractice) {
  relaunch();
  frame();
  click("tether.entry.tether.levels");
  click("practice");
  click("5-6");
  EXPECT_EQ(run<TetherRun>().setup().name, campaign().back().level.name);
  EXPECT_TRUE(run<TetherRun>().setup().practice);
}

}  // namespace
}  // namespace quarters::tether

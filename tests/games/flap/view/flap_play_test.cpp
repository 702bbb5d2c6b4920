#include "games/flap/view/cabinet.hpp"
#include "games/flap/view/controls.hpp"
#include "games/flap/view/view.hpp"
#include "support/desk_user.hpp"
#include "support/lone_view.hpp"
#include "support/runs.hpp"

namespace quarters::flap {
namespace {

using ui::Key;

class FlapPlay : public testing::Test, public test::DeskUser {
 protected:
  const FlapRun& flight() const { return run<FlapRun>(); }
  const State& state() const { return flight().sim().state(); }
  bool climbs(std::size_t player) const { return state().birds[player].flight.velocity < 0; }
  std::optional<std::int64_t> best() { return app->scores().best(Sim::info, "modern"); }

  void fall() {
    while (!flight().over()) frame(0.01);
  }

  // Presses Space where the bot would, and then lets the bird fall.
  void fly_to(int score) {
    Bot pilot(flight().setup(), 0);
    for (int asked = -1; state().pipes_passed < score && !flight().over();) {
      if (std::exchange(asked, flight().tick()) != flight().tick() && pilot.flaps(flight().sim().sight(0))) {
        app->input({.kind = Kind::key_down, .key = Key::space}, now);
      }
      // Time passes with any input, and nothing need be drawn.
      app->input({.kind = Kind::key_up, .key = Key::space}, now += 0.005);
    }
  }
};

TEST_F(FlapPlay, ABirdChosenInANewerVersionIsLeftAlone) {
  const std::string newer = R"({"version": 2, "flock": ["dodo"]})";
  outside.storage.write("flap/bird.json", newer);
  EXPECT_EQ(&chosen_species(outside.storage), &aviary().front());
  EXPECT_FALSE(choose_species(outside.storage, aviary()[1]));
  EXPECT_EQ(outside.storage.read("flap/bird.json"), newer);
  EXPECT_THAT(outside.storage.list("damaged/"), testing::IsEmpty());
}

TEST_F(FlapPlay, AFingerIsToldOfNoKeys) {
  ui::Texts texts;
  texts.set_touch(true);
  for (const int players : {1, 3}) {
    flap::Setup setup;
    setup.players = players;
    setup.practice = true;
    const std::vector<Control> controls = controls_for(setup, FlapRun(setup).own_seats(), true);
    ASSERT_EQ(controls.size(), 2U);
    EXPECT_EQ(texts(controls[0].caps), players == 1 ? "Tap" : "Tap by your number");
    EXPECT_EQ(texts(controls[1].caps), "Hold");
  }
}

TEST_F(FlapPlay, RewindingGoesOnWhileAnotherFingerLifts) {
  open(R"({"game": "flap", "practice": true})");
  tap({600, 300});
  wait(0.6);
  finger(Kind::finger_down, 1, {40, 680});
  finger(Kind::finger_down, 2, {600, 300});
  finger(Kind::finger_up, 2, {600, 300});
  const int tick = flight().tick();
  wait(0.1);
  EXPECT_LT(flight().tick(), tick - 10);
}

TEST_F(FlapPlay, KeysPointerTouchAndPadAllFlapOnThePress) {
  for (const ui::Input& press :
       {ui::Input{.key = Key::space}, ui::Input{.key = Key::up}, ui::Input{.key = Key::pad_east, .pad = 1},
        ui::Input{.kind = Kind::pointer_down, .at = {900, 500}, .touch = true}}) {
    open("flap");
    send(press);
    EXPECT_TRUE(climbs(0));
  }
}

TEST_F(FlapPlay, ANewTryIsInTheAirWithinHalfASecond) {
  open("flap");
  press(Key::space);
  fall();
  wait(0.45);
  click(Vec2{300, 400});
  EXPECT_EQ(state().status, Status::playing);
  EXPECT_EQ(flight().tick(), 0);

  fall();
  wait(0.45);
  press(Key::space);
  EXPECT_FALSE(flight().over());
}

TEST_F(FlapPlay, EachOfFourBirdsHasItsKeyItsPadAndItsColumn) {
  constexpr std::array keys{Key::a, Key::l, Key::c, Key::up};
  for (int player = 0; player < 4; ++player) {
    for (const ui::Input& press :
         {ui::Input{.key = keys[player]}, ui::Input{.key = Key::pad_south, .pad = player},
          ui::Input{.kind = Kind::pointer_down, .at = {160.0 + 320 * player, 500}, .touch = true}}) {
      open(R"({"game": "flap", "players": 4})");
      send(press);
      for (int bird = 0; bird < 4; ++bird) EXPECT_EQ(climbs(bird), bird == player);
    }
  }
}

TEST_F(FlapPlay, PracticeRewindsOutOfACrashAndKeepsNoScore) {
  open(R"({"game": "flap", "seed": 3, "practice": true})");
  fly_to(2);
  fall();
  wait(0.5);
  const int crash = flight().tick();
  key_down(Key::left);
  wait(0.5);
  key_up(Key::left);
  EXPECT_NEAR(flight().tick(), crash - 90, 2);
  EXPECT_EQ(state().status, Status::playing);

  // What is left is a replay like any other.
  press(Key::space);
  wait(1);
  const auto replayed = test::open_as<FlapRun>(flight().replay());
  replayed->finish_playback();
  EXPECT_EQ(replayed->hash(), flight().hash());
  EXPECT_EQ(app->scores().best(Sim::info, flight().contest()), std::nullopt);
}

TEST_F(FlapPlay, InPracticeAFlapAfterACrashGoesBackButNoFurtherThanTheFirstFlap) {
  open(R"({"game": "flap", "practice": true})");
  wait(0.2);
  const int first_flap = flight().tick();
  press(Key::space);
  fall();
  wait(0.4);
  press(Key::space);
  wait(0.4);
  EXPECT_EQ(flight().tick(), first_flap);
  wait(1);
  EXPECT_GT(flight().tick(), first_flap);
}

TEST_F(FlapPlay, TheModesScreenStartsWhatWasChosen) {
  app->push(cabinet().entries[0].open(*app));
  frame();
  click("players.3");
  click("practice");
  click("classic-120");
  EXPECT_EQ(flight().contest(), "classic-120-3-birds-practice");
  EXPECT_EQ(cabinet().caption(flight(), app->texts()), "Classic 120, 3 birds, practice");
  EXPECT_FALSE(cabinet().races(flight()));
}

TEST_F(FlapPlay, TenPipesEarnABirdWhichStaysChosen) {
  const auto choose_canary = [&] {
    app->push(cabinet().entries[1].open(*app));
    frame();
    click("canary");
    relaunch();
    return chosen_species(app->host().storage).id;
  };
  EXPECT_EQ(choose_canary(), "bluebird");
  open(R"({"game": "flap", "seed": 3})");
  fly_to(10);
  EXPECT_EQ(best(), 10);
  EXPECT_EQ(choose_canary(), "canary");
}

TEST(FlapPractice, TheArcIsWhereTheBirdGoes) {
  for (const char* rules : {"classic", "modern"}) {
    for (int start = 300; start < 900; start += 37) {
      const auto run = test::open_as<FlapRun>(format(R"({{"game": "flap", "rules": "{}"}})", rules));
      run->seat_bots();
      run->advance(start);
      Sim sim = run->sim();
      const double travelled = sim.state().travelled;
      const Arc arc = coming_arc(sim.state(), run->setup().rules, sim.state().birds[0].flight, 200);
      Report<Event> report;
      for (const Vec2 point : arc.points) {
        ASSERT_EQ(sim.state().status, Status::playing);
        sim.step(report);
        EXPECT_NEAR(point.x, bird_start.centre().x + sim.state().travelled - travelled, 1e-6);
        EXPECT_EQ(std::min(point.y, 588.0), sim.state().birds[0].flight.box().centre().y);
      }
      EXPECT_TRUE(arc.ends_in_crash);
      EXPECT_EQ(sim.state().status, Status::lost);
    }
  }
}

TEST(FlapView, AGhostIsDrawn) {
  const auto run = test::open_as<FlapRun>("flap");
  const auto ghost = test::open_as<FlapRun>("flap");
  ghost->give({});
  ghost->advance(20);
  EXPECT_FALSE(test::LoneView(cabinet(), *run, ghost.get()).picture() ==
               test::LoneView(cabinet(), *run).picture());
}

TEST(FlapView, AfterAJumpNothingOfTheCrashIsLeft) {
  const auto run = test::open_as<FlapRun>("flap");
  test::LoneView view(cabinet(), *run);
  run->give({});
  run->advance(1000);
  view->animate(0.01);
  run->seek(30);
  view->jumped();
  EXPECT_TRUE(view.picture() == test::LoneView(cabinet(), *run).picture());
}

TEST(FlapFlier, ATumbleEndsInOneThudOnTheGroundFromAnyHeightAtAnyFrameRate) {
  for (const double y : {0, 20, 300, 576}) {
    for (const int frames_a_second : {30, 144}) {
      Bird bird{.flight = {.y = y}, .hovering = false};
      BirdMotion motion(bird);
      bird.crashed_at = 0;
      int thuds = 0;
      for (int i = 0; i < 2 * frames_a_second; ++i) {
        thuds += motion.animate(bird, 1.0 / frames_a_second, false) ? 1 : 0;
        EXPECT_THAT(motion.pose(bird, 0, 1).centre.y, testing::AllOf(testing::Ge(12), testing::Le(588)));
      }
      EXPECT_EQ(thuds, 1);
      EXPECT_NEAR(motion.pose(bird, 0, 1).centre.y, 588, 1e-6);
    }
  }
}

}  // namespace
}  // namespace quarters::flap

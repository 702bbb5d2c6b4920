#include "games/outpost/view/desk.hpp"
#include "support/obey.hpp"
#include "support/proof_reader.hpp"

namespace quarters::outpost {
namespace {

using testing::HasSubstr;
using testing::Not;

// Each player has a base, a barracks and two idle workers. Ids: 1 and 2 are the first one's buildings.
std::string camps(int players) {
  Setup setup;
  setup.terrain.assign(12, std::string(16 * players, '.'));
  for (int player = 0; player < players; ++player) {
    setup.players.push_back({.control = player == 0 ? Control::human : Control::none, .minerals = 5000});
    const double x = 16.0 * player + 4;
    setup.things.push_back({kind_named("headquarters").id, player, {x, 2.5}});
    setup.things.push_back({kind_named("barracks").id, player, {x, 8.5}});
    for (const double y : {2.0, 4.0}) setup.things.push_back({kind_named("worker").id, player, {x + 3, y}});
  }
  return write_setup<Sim>(setup);
}

class OutpostDebrief : public testing::Test, public test::ProofReader {
 protected:
  quarters::Run& game() { return for_writing(*app->top().run()); }

  void play_half_a_minute() {
    test::obey(game(), R"({"commands": [{"do": "train", "building": 2, "kind": "rifleman"},
                                        {"do": "train", "building": 2, "kind": "rifleman"}]})");
    game().advance(30 * game_info.ticks_per_second);
  }

  void win() {
    for (int player = 1; player < game().players(); ++player)
      test::obey(game(), format(R"({{"commands": [{{"do": "surrender", "player": {}}}]}})", player));
    wait(2, 5);
  }

  void expect_the_figures() {
    push("outpost.debrief.habits");
    EXPECT_THAT(spoken(), HasSubstr("Blue, Commands a minute 4, Idle workers 1:00, Short of supply 0:00"));
    push("outpost.debrief.build_order");
    EXPECT_THAT(spoken(), HasSubstr("Blue, 0:00, supply 2: Rifleman ×2"));
  }
};

TEST_F(OutpostDebrief, IsTheSameAfterASaveAndInTheReplayAndInNoView) {
  relaunch({.language = ui::Language::en});
  open(camps(2));
  play_half_a_minute();
  EXPECT_THAT(game().view({.player = 1}), Not(HasSubstr("build_order")));
  press(Key::f5);
  game().advance(100);
  press(Key::f9);
  wait(0.5, 20);
  ASSERT_EQ(game().tick() / 24, 30);
  win();
  // A game that is loaded counts its player in.
  wait(4, 5);
  EXPECT_THAT(spoken(), HasSubstr("Resigned: Red"));
  expect_the_figures();

  push("watch");
  wait(0.5, 10);
  press(Key::end);
  wait(2, 5);
  ASSERT_NE(widget("race"), nullptr);
  expect_the_figures();
}

TEST_F(OutpostDebrief, IsLegibleForTwoAndForEightAndLeavesTheFocusOnPlayAgain) {
  at_each_size_in_each_language([&] {
    for (const int players : {2, 8}) {
      open(camps(players));
      play_half_a_minute();
      win();
      EXPECT_EQ(app->top().widgets()->focus(), "again");
      for (const char* tab : {"habits", "build_order", "graphs"}) {
        push(format("outpost.debrief.{}", tab));
        expect_legible(format("debrief-{}-{}", tab, players));
      }
    }
  });
}

class OutpostAllies : public OutpostDesk {
 protected:
  // We, a computer with one soldier, and an enemy.
  void open_with(std::string_view ally) {
    open(format(R"({{"game": "outpost", "map": "saltpan", "seed": 1,
                     "players": [{{"team": 1}}, {{"control": "{}", "team": 1}}, {{"control": "easy"}}]}})",
                ally),
         {}, 0);
  }
  std::optional<Vec2> pinged() const {
    const std::optional<Alarm>& ping = run->sim().player(0).ping;
    return ping ? std::optional(ping->place) : std::nullopt;
  }
  void expect_ping_at(Vec2 place) {
    EXPECT_LT(distance(pinged().value_or(Vec2{}), place), 0.1);
    wait(12);
  }
};

TEST_F(OutpostAllies, APingByKeyMouseOrFingerIsACommandOnlyWhereAComputerCanHearIt) {
  open_with("none");
  EXPECT_EQ(view->hud().find("ping"), nullptr);
  press(Key::f7);
  EXPECT_FALSE(pinged());

  open_with("hard");
  press(Key::f7);
  expect_ping_at(camera().centre());
  view->input({.kind = What::pointer_down, .at = {500, 200}, .alt = true});
  view->input({.kind = What::pointer_up, .at = {500, 200}, .alt = true});
  expect_ping_at(camera().place_at({500, 200}));
  touch = true;
  press_button("ping");
  click(minimap().area().centre());
  expect_ping_at(minimap().place_at(minimap().area().centre()));
  EXPECT_EQ(std::count_if(view->parts().notices.pings().begin(), view->parts().notices.pings().end(),
                          [](const Notices::Ping& ping) { return ping.caller == 0; }),
            3);
  wait(10 * game_info.ticks_per_second);
  EXPECT_TRUE(is_told("Red has sent no soldiers yet"));
}

TEST_F(OutpostAllies, AComputerThatSendsSoldiersOrResignsSaysSo) {
  outpost::Setup setup = built_in_map("saltpan");
  setup.players[1].control = Control::hard;
  setup.players[0].team = setup.players[1].team = 1;
  const auto is_its_base = [](const ThingSetup& it) { return it.player == 1 && it.kind->is_building(); };
  const Vec2 home = std::find_if(setup.things.begin(), setup.things.end(), is_its_base)->position;
  const Vec2 yard = mix(home, {62, 62}, 0.2);
  setup.things.push_back({kind_named("rifleman").id, 1, yard});
  open(write_setup<Sim>(setup), {}, 0);
  press(Key::f7);
  test::obey(*run, format(R"({{"ticks": 0, "commands": [
                        {{"do": "attack", "player": 1, "units": [{}], "x": {}, "y": {}}}]}})",
                          setup.things.size(), camera().centre().x, camera().centre().y));
  wait(1);
  EXPECT_TRUE(is_told("Red: on my way"));
  test::obey(*run, R"({"commands": [{"do": "surrender", "player": 2}]})");
  EXPECT_TRUE(is_told("Green has resigned"));
}

}  // namespace
}  // namespace quarters::outpost

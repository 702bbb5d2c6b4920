#include <gtest/gtest.h>

#include "games/blocks/play/controller.hpp"
#include "support/desk_user.hpp"

namespace quarters::blocks {
namespace {

using ui::Key;

class BlocksEarlyKeys : public testing::Test, public quarters::test::DeskUser {
 protected:
  void start(std::string_view fields, const Preferences& preferences = {}) {
    ASSERT_TRUE(preferences.save(outside.storage));
    open(format(R"({{"game": "blocks", "queue": "OTLJSZ", {}}})", fields));
  }
  const Player& state() const { return run<BlocksRun>().sim().player(); }
  Piece piece() const { return state().piece.value(); }

  static constexpr std::string_view delayed = R"("custom": {"entry_delay": 20})";
  static constexpr Timing instant{.repeat_delay = 100, .repeat_interval = 0};
};

TEST_F(BlocksEarlyKeys, EachSettingTakesItsOwnKindOfPress) {
  for (const Early early : {Early::tap, Early::held, Early::off}) {
    for (const bool stays_down : {false, true}) {
      start(delayed, {.early = {early, early}});
      press(Key::space);
      for (const Key key : {Key::x, Key::c}) stays_down ? key_down(key) : press(key);
      wait(0.5);
      const bool acts = early == Early::tap || (early == Early::held && stays_down);
      EXPECT_EQ(std::pair(piece().kind, piece().turns),
                acts ? std::pair(kind_of('L'), 1) : std::pair(kind_of('T'), 0))
          << name_of(early) << stays_down;
    }
  }
}

TEST_F(BlocksEarlyKeys, ATapActsOnOnePieceAndAHeldKeyOnNoneThatComesAtOnce) {
  start(delayed);
  press(Key::space);
  press(Key::x);
  wait(0.5);
  press(Key::space);
  wait(0.5);
  EXPECT_EQ(piece().turns, 0);

  start(R"("mode": "endless")", {.early = {Early::held, Early::held}});
  key_down(Key::x);
  press(Key::space);
  wait(0.1);
  EXPECT_EQ(piece().turns, 0);
}

TEST_F(BlocksEarlyKeys, ATurnComesBeforeAChargedDirectionAndInstantGravity) {
  start(R"("custom": {"entry_delay": 20, "gravity": 1200})", {.timing = instant});
  press(Key::space);
  press(Key::z);
  key_down(Key::right);
  wait(0.4);
  EXPECT_EQ(std::pair(piece().turns, piece().centre.x), std::pair(3, 9));
}

TEST_F(BlocksEarlyKeys, BetweenRoundsADirectionStaysChargedAndAnOldTapIsForgotten) {
  start(R"("mode": "versus", "opponent": 1, "rounds": 2)", {.timing = instant});
  while (state().status == Status::playing) press(Key::space);
  press(Key::c);
  key_down(Key::left);
  while (!state().piece) frame(1.0 / 60);
  wait(0.05);
  EXPECT_FALSE(state().hold);
  EXPECT_FALSE(state().well.fits(piece().moved({-1, 0})));
}

TEST_F(BlocksEarlyKeys, TheCutHoldsBackARepeatAfterADropOrATurn) {
  Timing timing = instant;
  timing.repeat_cut = 200;
  start(R"("mode": "zen")", {.timing = timing});
  key_down(Key::left);
  wait(0.2);
  press(Key::space);
  wait(0.15);
  press(Key::x);
  wait(0.15);
  EXPECT_EQ(piece().centre.x, 4);
  wait(0.1);
  EXPECT_EQ(piece().centre.x, 0);
}

TEST_F(BlocksEarlyKeys, TheNewModesBeginWithACount) {
  for (const std::string_view mode : {"cheese", "master", "survival"}) {
    start(format(R"("mode": "{}")", mode));
    wait(1);
    EXPECT_EQ(run<BlocksRun>().tick(), 0) << mode;
  }
}

TEST_F(BlocksEarlyKeys, KeysThatTheRulesLackAreNotGivenOrCounted) {
  start(R"("custom": {"hold": false, "half_turns": "off"})");
  for (const Key key : {Key::c, Key::v, Key::space}) press(key);
  EXPECT_EQ(run<BlocksRun>().mark().commands, 1);
  EXPECT_EQ(run<BlocksRun>().note(keys_note), 1);
}

TEST_F(BlocksEarlyKeys, AnotherSeatUnderADelayGoesToTheWallWithNoSpareCommand) {
  ASSERT_TRUE(Preferences{.timing = instant}.save(outside.storage));
  blocks::Setup setup;
  setup.mode = Mode::versus;
  setup.seats = {0, 0};
  setup.queue = "T";
  BlocksRun match(setup);
  match.set_delay(5);
  Controller controller(
      match,
      {Role::player, app->texts(), app->sounds(), {}, outside.storage, "", nullptr, usual_comfort, {1}});
  controller.input({.kind = Kind::key_down, .key = Key::left});
  controller.animate(0.2);
  match.advance(6);
  EXPECT_EQ(match.sim().player(1).piece.value().centre.x, 1);
  EXPECT_EQ(match.sim().player(0).piece.value().centre.x, 4);
  EXPECT_EQ(match.mark().commands, 3);
}

TEST_F(BlocksEarlyKeys, PreferencesFromBeforeTheseSettingsLoad) {
  outside.storage.write("blocks/preferences.json", R"({"version": 1, "repeat_delay": 90, "theme": "light"})");
  const Preferences loaded = Preferences::load(outside.storage);
  EXPECT_EQ(loaded.timing, (Timing{.repeat_delay = 90}));
  EXPECT_EQ(loaded.early.turn, Early::tap);
}

TEST(BlocksFinesse, TheFewestKeysFollowTheMovement) {
  const Piece upside_down{Kind::t, {4, 18}, 2};
  EXPECT_EQ(fewest_keys(upside_down, {}), 1);
  EXPECT_EQ(fewest_keys(upside_down, {.half_turns = HalfTurns::off}), 2);
  EXPECT_EQ(fewest_presses(Well(), {Kind::t, {2, 19}}, {}).value().size(), 2);
  EXPECT_EQ(fewest_presses(Well(), {Kind::t, {1, 19}}, {}), (std::vector<KeyPress>{{Verb::left, true}}));
  const std::vector<std::string> roof{"###.......", "..........", ".........."};
  EXPECT_FALSE(fewest_presses(Well(roof), {Kind::t, {1, 19}}, {}));
}

}  // namespace
}  // namespace quarters::blocks

#include "games/blocks/play/wording.hpp"

#include <gmock/gmock.h>

#include "cabinet/cabinet.hpp"
#include "games/blocks/play/bindings.hpp"
#include "support/runs.hpp"

namespace quarters::blocks {
namespace {

class BlocksWording : public testing::Test {
 protected:
  static std::unique_ptr<BlocksRun> opened(std::string_view fields) {
    return quarters::test::open_as<BlocksRun>(format(R"({{"game": "blocks", {}}})", fields));
  }
  std::string caption(std::string_view fields) const { return caption_of(opened(fields)->setup(), texts); }
  std::string readouts(std::string_view fields) const {
    std::string all;
    for (const Readout& readout : readouts_of(*opened(fields), 0, texts))
      append_part(all, readout.name + " " + readout.value);
    return all;
  }

  ui::Texts texts;
};

TEST_F(BlocksWording, ACaptionTellsLengthsRivalsAndChangedRules) {
  EXPECT_EQ(caption(R"("mode": "sprint", "custom": {"lines": 20})"), "Sprint · 20 lines");
  EXPECT_EQ(caption(R"("custom": {"seconds": 90, "hold": false})"), "Endless · 1:30 · Custom rules");
  EXPECT_EQ(caption(R"("mode": "versus", "boards": 8, "rounds": 3)"),
            "Versus · 8 boards · Casual · First to 3");
  EXPECT_EQ(caption(R"("mode": "versus", "seats": [0, 1, 2])"), "Versus · 3 boards");
}

TEST_F(BlocksWording, ReadoutsFollowTheGoalAndTheLimitInAnyMode) {
  EXPECT_EQ(readouts(R"("mode": "zen", "custom": {"lines": 7, "seconds": 30})"),
            "Score 0 · Time left 30.00 · Lines 0 / 7");
  EXPECT_EQ(readouts(R"("mode": "ultra", "custom": {"seconds": 0})"), "Score 0 · Lines 0 · PPS 0.00");
  EXPECT_EQ(readouts(R"("mode": "dig", "custom": {"lines": 0})"), "Score 0 · Garbage dug 0 · Level 1");
  EXPECT_EQ(readouts(R"("mode": "cheese")"), "Time 0.00 · Garbage dug 0 / 10 · Pieces 0 · PPS 0.00");
  EXPECT_EQ(readouts(R"("mode": "master")"), "Grade 9 · To grade 8 1,500 · Level 1 · Lines 0 / 200");
}

TEST_F(BlocksWording, ResultsGiveAGradeATimeOrTheEndOfTime) {
  EXPECT_EQ(epilogue_of(*opened(R"("mode": "master")"), std::array{0}, texts).verdict, "Grade 9");
  EXPECT_EQ(score_text(opened(R"("mode": "survival")")->info(), 83), "1:23");
  const auto race = opened(R"("mode": "sprint", "custom": {"seconds": 1})");
  race->advance(60);
  EXPECT_EQ(epilogue_of(*race, std::array{0}, texts).title, "Time is up");
}

TEST_F(BlocksWording, OtherPiecesSpinsAndLongChainsAreNamed) {
  const Callout callout =
      callout_of({.rows = 3, .spin = Spin::mini, .back_to_back = true, .chain = 4, .kind = Kind::s},
                 Rules::modern, texts);
  EXPECT_EQ(callout.headline, "Mini S-spin triple");
  EXPECT_THAT(callout.details, testing::ElementsAre("B2B × 4"));
}

TEST_F(BlocksWording, ControlsLeaveOutWhatTheRulesLack) {
  const auto lists = [](std::string_view fields, std::string_view action) {
    const std::vector<Control> controls = controls_of(opened(fields)->setup(), std::array{0}, 0);
    return std::any_of(controls.begin(), controls.end(),
                       [&](const Control& each) { return each.action == action; });
  };
  EXPECT_FALSE(lists(R"("custom": {"hold": false})", "blocks.hold"));
  EXPECT_TRUE(lists(R"("custom": {"hold": false})", "blocks.flip"));
  EXPECT_FALSE(lists(R"("custom": {"half_turns": "off"})", "blocks.flip"));
  EXPECT_FALSE(lists(R"("mode": "versus")", "blocks.next_target"));
  EXPECT_TRUE(lists(R"("mode": "versus", "boards": 3)", "blocks.next_target"));
}

}  // namespace
}  // namespace quarters::blocks

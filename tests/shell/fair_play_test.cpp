#include <gmock/gmock.h>

#include "runner/drive.hpp"
#include "runner/library.hpp"
#include "shell/games.hpp"
#include "support/desk_user.hpp"
#include "support/obey.hpp"
#include "support/small_outpost.hpp"

namespace quarters::shell {
namespace {

class FairPlay : public testing::Test, public test::DeskUser {
 protected:
  bool counts(const std::string& text) {
    open(text);
    return app->top().run()->unaided();
  }

  // As version 1 wrote it, with no mark of who played.
  static std::string after(const std::string& setup, std::string_view line) {
    const auto run = open_run(starters(), setup, "setup").run;
    test::obey(*run, line);
    return run->replay();
  }

  const std::string order = R"({"commands": [{"do": "move", "units": [1], "x": 5, "y": 3}], "ticks": 20})";
};

TEST_F(FairPlay, ARunInWhichSomeoneElseHasMovedDoesNotCount) {
  EXPECT_FALSE(counts(after("flap", R"({"commands": [{"do": "flap"}]})")));
  EXPECT_FALSE(counts(after(test::small_outpost(), order)));
  EXPECT_FALSE(
      counts(after("outpost", R"({"commands": [{"do": "stop", "units": [6], "player": 1}], "ticks": 20})")));
}

TEST_F(FairPlay, AnOutpostGameThatIsOpenedJustBeforeTheWinLeavesNoBestEvenThroughASave) {
  open(after(test::small_outpost(), order));
  press(ui::Key::f5);
  press(ui::Key::f9);
  press(ui::Key::f7);
  test::obey(for_writing(*app->top().run()), R"({"commands": [{"do": "surrender", "player": 1}]})");
  wait(2, 10);
  ASSERT_EQ(app->top().run()->result().status, Status::won);
  EXPECT_THAT(outside.storage.list("scores/"), testing::IsEmpty());
}

TEST_F(FairPlay, ASharedRunInWhichNoOneHasYetMovedCounts) {
  EXPECT_TRUE(counts(after("flap", R"({"ticks": 200})")));
  EXPECT_TRUE(counts(after("flap", R"({"ticks": 20000})")));
  EXPECT_TRUE(counts(after("outpost", R"({"ticks": 30})")));
}

TEST_F(FairPlay, OnesOwnSaveCountsEvenAsAFile) {
  open(test::small_outpost());
  test::obey(for_writing(*app->top().run()), order);
  press(ui::Key::f5);
  const Library library(outside.storage, "outpost");
  const std::string save = library.replay(library.cards(Shelf::saved).at(0).name).value_or("");
  EXPECT_TRUE(counts(save));

  test::DeskUser someone_else;
  someone_else.open(save);
  EXPECT_FALSE(someone_else.app->top().run()->unaided());
}

TEST_F(FairPlay, ADailyCountsOnlyOnThatDaysCourse) {
  EXPECT_TRUE(counts(R"({"game": "flap", "daily": "2027-01-31", "seed": 20270131})"));
  EXPECT_FALSE(counts(R"({"game": "flap", "daily": "2027-01-31", "seed": 5})"));
  EXPECT_FALSE(counts(R"({"game": "flap", "daily": "2027-01-31", "seed": 20270131, "gap": 500})"));
}

}  // namespace
}  // namespace quarters::shell

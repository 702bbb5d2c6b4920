#include "games/outpost/lobby/campaign.hpp"
#include "games/outpost/lobby/missions_screen.hpp"
#include "games/outpost/view/cabinet.hpp"
#include "games/outpost/view/desk.hpp"
#include "support/desk_user.hpp"

namespace quarters::outpost {
namespace {

class OutpostMissionPlay : public OutpostDesk {
 protected:
  OutpostMissionPlay() {
    open(
        {.keys =
             R"(, "mission": {"title": {"en": "Errand", "zh": "差事"}, "briefing": {"en": "Fetch some minerals."},
      "goals": [{"name": "mine", "text": {"en": "Mine"}, "done_when": [{"if": "mined", "at_least": 16}]}],
      "triggers": [{"then": [{"do": "say", "text": {"en": "First"}}, {"do": "say", "text": {"en": "Second"}},
                             {"do": "ping", "at": [70, 10]}]}]})"});
  }

  std::string message() const {
    const script::Action* said = view->hud().radio().current();
    return said ? said->text.en : "";
  }

  static std::string words_in(const ui::Widget& widget) {
    std::string words = widget.text;
    for (const ui::Widget& child : widget.children) words += words_in(child);
    return words;
  }
};

TEST_F(OutpostMissionPlay, TheGameWaitsUntilTheBriefingIsRead) {
  EXPECT_EQ(view->speed(), 0);
  select_units();
  EXPECT_THAT(selected(), IsEmpty());
  EXPECT_FALSE(press(Key::escape));
  press(Key::enter);
  EXPECT_EQ(view->speed(), 1);
  EXPECT_EQ(view->hud().hints().current(), "");
}

TEST_F(OutpostMissionPlay, MessagesComeOneAtATimeAndCanBeCalledBack) {
  press_button("begin");
  wait(25);
  EXPECT_EQ(message(), "First");
  wait(24 * 4);
  EXPECT_EQ(message(), "Second");
  press_button("next_message");
  EXPECT_EQ(message(), "");
  for (int i = 0; i < 2; ++i) press_button("goals");
  EXPECT_EQ(message(), "First");
  press(Key::space);
  EXPECT_TRUE(camera().sight().contains({70, 10}));
}

TEST_F(OutpostMissionPlay, AGoalCountsUpAndIsAnnounced) {
  press_button("begin");
  EXPECT_EQ(words_in(*view->hud().find("goals")), "Mine0/16");
  select_units();
  click(point_on(patch), right_button);
  for (int i = 0; i < 50 && !is_told("Goal reached"); ++i) wait(12);
  EXPECT_TRUE(is_told("Goal reached"));
}

TEST_F(OutpostMissionPlay, ARunIsCaptionedByItsMissionOrItsMapAndRival) {
  texts.set_language(ui::Language::zh);
  EXPECT_EQ(cabinet().caption(*run, texts), "差事");
  EXPECT_EQ(cabinet().caption(*test::open_as<OutpostRun>(R"({"game": "outpost"})"), texts), "尘谷 · 普通");
}

TEST(OutpostCampaign, TheCardAndTheScreenFollowWhatHasBeenWon) {
  ASSERT_GE(chapters().size(), 2U);
  test::DeskUser user;
  EXPECT_EQ(campaign_progress(*user.app).setup, chapters()[0].text);
  user.app->scores().offer(game_info, chapters()[0].contest, 900);
  EXPECT_THAT(campaign_progress(*user.app).summary, testing::StartsWith("1 of "));
  EXPECT_EQ(chapter_after(read_setup<Sim>(chapters()[0].text, "")), &chapters()[1]);
  EXPECT_EQ(chapter_after(chapters().back().setup), nullptr);

  user.app->push(missions_screen(*user.app));
  user.frame();
  user.press(Key::enter);
  EXPECT_EQ(user.run<OutpostRun>().contest(), chapters()[1].contest);

  user.app->scores().offer(game_info, chapters().back().contest, 900);
  EXPECT_EQ(campaign_progress(*user.app).setup, "outpost");
}

}  // namespace
}  // namespace quarters::outpost

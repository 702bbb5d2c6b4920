#include "games/outpost/lobby/campaign.hpp"
#include "games/outpost/lobby/missions_screen.hpp"
#include "games/outpost/view/cabinet.hpp"
#include "games/outpost/view/desk.hpp"
#include "support/desk_user.hpp"
#include "support/outpost_tutorial.hpp"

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

TEST_F(OutpostMissionPlay, ALoneGoalStandsInTheMiddleOfItsBox) {
  press_button("begin");
  const ui::Widget& box = *view->hud().find("goals");
  const auto list = std::find_if(box.children.begin(), box.children.end(),
                                 [](const ui::Widget& part) { return !part.children.empty(); });
  EXPECT_NEAR(list->children.front().area.centre().y, box.area.centre().y, 0.5);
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

class OutpostTutorialPlay : public OutpostDesk {
 protected:
  // A pupil plays it at 8×, in frames of an eighth of a second.
  void play_through(const std::function<void()>& after_frame) {
    view.reset();
    run = test::open_as<OutpostRun>(chapters()[0].text());
    view.emplace(*run, ViewContext{quarters::Role::player, texts, jukebox, std::nullopt, outside.storage});
    view->resize({0, 0, 1280, 720});
    draw();
    press_button("begin");
    tutorial::Pupil pupil(run->setup(), 0, {.muster = Vec2{30, 36}});
    while (!run->over() && run->tick() < 30 * 60 * game_info.ticks_per_second) {
      for (int tick = 0; tick < game_info.ticks_per_second && !run->over(); ++tick) {
        for (const Command& command : pupil.think(run->sim())) run->give(command, 0);
        view->before_tick();
        run->advance();
      }
      view->animate(1.0 / 8);
      after_frame();
    }
    EXPECT_EQ(run->result().status, Status::won);
  }
};

TEST_F(OutpostTutorialPlay, NoMessageAsksForWhatHasBeenDoneAtTheHighestSpeed) {
  std::set<std::string> asked_for;
  play_through([&] {
    const script::Action* said = view->hud().radio().current();
    for (const script::Trigger& trigger : run->sim().mission().triggers) {
      const auto is_said = [&](const script::Action& action) { return &action == said; };
      const auto shows = [](const script::Action& action) { return action.deed == script::Deed::show; };
      const auto show = std::find_if(trigger.then.begin(), trigger.then.end(), shows);
      if (show == trigger.then.end() || std::none_of(trigger.then.begin(), trigger.then.end(), is_said))
        continue;
      asked_for.insert(show->goal);
      // A goal is closed a moment before the next is given.
      for (const ShownGoal& shown : run->sim().goals()) {
        if (shown.goal->name == show->goal && view->hud().radio().has_more()) {
          ASSERT_EQ(shown.status, GoalStatus::open) << show->goal;
        }
      }
    }
  });
  // The pupil meets the other goals before they are given.
  EXPECT_THAT(asked_for, testing::IsSupersetOf({"workers", "depot", "barracks", "raid", "camp"}));
}

TEST_F(OutpostTutorialPlay, ItNamesNoClicksToAPlayerWhoUsesTouch) {
  texts.set_touch(true);
  std::string heard;
  const script::Action* last = nullptr;
  play_through([&] {
    if (std::exchange(last, view->hud().radio().current()) == view->hud().radio().current()) return;
    draw();
    for (const ui::Surface* surface : view->widgets()) {
      for (const host::Spoken& each : shell::spoken_in(*surface)) heard += each.text + "\n";
    }
  });
  using testing::HasSubstr;
  EXPECT_THAT(heard, testing::AllOf(HasSubstr("Double-tap a worker"), HasSubstr("Tap the soldier button"),
                                    HasSubstr("Minerals 50, gas 0"), testing::Not(HasSubstr("click"))));
}

class OutpostMissionLook : public OutpostDesk {
 protected:
  static constexpr Vec2 far_away{20, 15};

  void open_with(std::string_view keys) {
    open({.keys =
              format(R"(, "mission": {{"triggers": [{{"when": [{{"if": "seconds", "at_least": 2}}], "then": [
      {{"do": "look", "at": [20, 15]{0}}}, {{"do": "say", "text": {{"en": "Look"}}{0}}}]}}]}}, "fog": false)",
                     keys)});
    wait(2 * game_info.ticks_per_second);
  }
};

TEST_F(OutpostMissionLook, AShortMessageLeavesItsSpeakerOnOneLine) {
  const auto middle_of_banner = [&](std::string_view speaker) {
    open({.keys = format(R"(, "mission": {{"triggers": [{{"then": [
      {{"do": "say", "speaker": {{"en": "{}"}}, "text": {{"en": "Out."}}}}]}}]}})",
                         speaker)});
    wait(game_info.ticks_per_second);
    draw();
    return view->hud().find("next_message")->area.centre().y;
  };
  EXPECT_EQ(middle_of_banner("The Keeper of the Lamps"), middle_of_banner("Jo"));
}

TEST_F(OutpostMissionLook, GlidesThere) {
  open_with("");
  const double way = distance(camera().centre(), far_away);
  wait(12);
  EXPECT_NEAR(distance(camera().centre(), far_away), way * 0.6, way * 0.2);
  wait(24);
  EXPECT_LT(distance(camera().centre(), far_away), 0.1);
}

TEST_F(OutpostMissionLook, EndsWhenThePlayerScrollsAndLeavesAnAlert) {
  open_with("");
  wait(6);
  press(Key::right);
  wait(1);
  const Vec2 chosen = camera().centre();
  wait(120);
  EXPECT_EQ(camera().centre(), chosen);
  EXPECT_EQ(view->parts().notices.next_alert(), far_away);
}

TEST_F(OutpostMissionLook, AndAMessageAreOnlyForTheSeatThatIsNamed) {
  open_with(R"(, "for": 1)");
  const Vec2 home = camera().centre();
  wait(48);
  EXPECT_EQ(camera().centre(), home);
  EXPECT_EQ(view->hud().radio().current(), nullptr);
}

TEST(OutpostCampaign, AChangedMissionLeadsToNoNextOne) {
  outpost::Setup copy = chapters().front().setup();
  copy.players[0].minerals = 9000;
  EXPECT_EQ(chapter_after(copy), nullptr);
}

TEST(OutpostCampaign, EveryLineThatNamesTheMouseHasWordsForTouch) {
  const ui::Texts texts;
  std::set<std::array<std::string, 2>> with_mouse;
  for (const Chapter& chapter : chapters()) {
    const Mission& mission = chapter.setup().mission.value();
    EXPECT_THAT(mission.briefing.en, testing::Not(testing::HasSubstr("lick")));
    for (const script::Trigger& trigger : mission.triggers) {
      for (const script::Action& action : trigger.then) {
        if (action.text.en.find("click") != std::string::npos)
          with_mouse.insert({action.text.en, action.text.in(true)});
      }
    }
  }
  std::set<std::array<std::string, 2>> listed;
  for (const auto& [key, row] : texts.rows_under("outpost.line.")) {
    if (texts.has(key + "_touch")) listed.insert(row);
  }
  EXPECT_EQ(listed, with_mouse);
}

TEST(OutpostCampaign, TheCardAndTheScreenFollowWhatHasBeenWon) {
  ASSERT_GE(chapters().size(), 2U);
  test::DeskUser user;
  EXPECT_EQ(campaign_progress(*user.app).setup, chapters()[0].text());
  user.app->scores().offer(game_info, chapters()[0].contest(), 900);
  EXPECT_THAT(campaign_progress(*user.app).summary, testing::StartsWith("1 of "));
  EXPECT_EQ(chapter_after(read_setup<Sim>(chapters()[0].text(), "")), &chapters()[1]);
  EXPECT_EQ(chapter_after(chapters().back().setup()), nullptr);

  user.app->push(missions_screen(*user.app));
  user.frame();
  user.press(Key::enter);
  EXPECT_EQ(user.run<OutpostRun>().contest(), chapters()[1].contest());

  user.app->scores().offer(game_info, chapters()[13].contest(Difficulty::easy), 900);
  EXPECT_EQ(campaign_progress(*user.app).setup, "outpost");
  EXPECT_EQ(chapter_after(chapters()[13].setup()), nullptr) << "the next is for a room";
}

TEST(OutpostCampaign, EachDifficultyIsPlayedAndWonOnItsOwn) {
  test::DeskUser user;
  const Chapter& first = chapters()[6];
  user.app->scores().offer(game_info, first.contest(Difficulty::hard), 900);
  EXPECT_EQ(campaign_progress(*user.app).setup, chapters()[7].text(Difficulty::hard));
  user.app->push(missions_screen(*user.app));
  user.frame();
  EXPECT_THAT(user.spoken(), testing::AllOf(testing::HasSubstr("First Green: Hard, won"),
                                            testing::Not(testing::HasSubstr("Normal, won"))));
  user.click("mission.6.easy");
  EXPECT_EQ(user.run<OutpostRun>().contest(), first.contest(Difficulty::easy));
  EXPECT_TRUE(user.run<OutpostRun>().has_true_setup());
}

TEST(OutpostCampaign, AWinInARoomIsKeptOnlyForAMissionThatIsForOne) {
  test::DeskUser user;
  for (const Chapter* chapter : {&chapters().front(), &chapters().back()}) {
    keep_win_in_room(chapter->setup(), {.status = Status::lost, .score = 5}, user.outside.storage);
    EXPECT_FALSE(chapter->hardest_won(user.app->scores()));
    keep_win_in_room(chapter->setup(), {.status = Status::won, .score = 5}, user.outside.storage);
    EXPECT_EQ(chapter->hardest_won(user.app->scores()).has_value(), chapter->is_for_a_room());
  }
}

TEST(OutpostChapters, AreListedAsTheirFilesHaveThem) {
  ASSERT_EQ(chapters().size(), built_in_missions().size());
  for (std::size_t index = 0; index < chapters().size(); ++index) {
    const Chapter& chapter = chapters()[index];
    EXPECT_EQ(chapter.name, built_in_missions()[index]);
    outpost::Setup setup = chapter.setup();
    const auto people =
        std::count_if(setup.players.begin(), setup.players.end(),
                      [](const PlayerSetup& player) { return player.control == Control::human; });
    EXPECT_EQ(chapter.campaign, people > 1 ? room_campaign : setup.faction_of(0)) << chapter.name;
    for (const Difficulty difficulty : difficulties) {
      setup.mission.value().difficulty = difficulty;
      EXPECT_EQ(chapter.contest(difficulty), setup.contest()) << chapter.name;
    }
  }
}

}  // namespace
}  // namespace quarters::outpost

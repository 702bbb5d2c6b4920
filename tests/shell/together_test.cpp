#include <gmock/gmock.h>

#include "rooms/guest/playout.hpp"
#include "runner/library.hpp"
#include "support/friends.hpp"
#include "support/small_outpost.hpp"

namespace quarters::shell {
namespace {

using testing::HasSubstr;
using ui::Key;

class Together : public testing::Test, public test::Friends {
 protected:
  static const quarters::Run& run_of(const Friend& one) { return *one.app->top().run(); }
  static std::vector<Card> cards_of(Friend& one, std::string_view game, Shelf shelf) {
    return Library(one.outside.storage, game).cards(shelf);
  }

  void start_small_outpost() {
    gather("flap");
    ada.app->receive({"small.json", test::small_outpost()});
    pass(0.3);
    start();
  }

  // With no input, as the platforms call it. Returns how many frames Ada has drawn.
  int idle_for(double seconds) {
    int drawn = 0;
    for (const double end = server.now + seconds; server.now < end;) {
      server.pass(0.1);
      bo.app->keep_in_touch(bo.now = server.now);
      ada.app->keep_in_touch(ada.now = server.now);
      if (!ada.app->idle()) drawn += ada.frame() ? 1 : 0;
    }
    bo.frame();
    return drawn;
  }

  Friend& ada = add();
  Friend& bo = add(0.1);
};

TEST_F(Together, AMatchOfBlocksIsPlayedToAResultAndPlayedAgainWithOtherPieces) {
  gather("blocks");
  bo.type("name", "Bo");
  bo.type("chat", "good luck");
  pass(0.3);
  EXPECT_THAT(ada.spoken(),
              testing::AllOf(HasSubstr("Bo: good luck"), HasSubstr("Anyone who has this link")));
  start();
  const std::string first_setup = run_of(bo).setup_text();
  bo.press(Key::space);
  EXPECT_THAT(bo.app->view().value(), testing::AllOf(HasSubstr(R"("seat":1)"), HasSubstr(R"("pieces":1)")));
  for (int i = 0; i < 15; ++i) bo.press(Key::space);
  pass(2);
  EXPECT_THAT(ada.spoken(), HasSubstr("You won"));
  EXPECT_THAT(bo.spoken(), HasSubstr("Ada wins"));
  EXPECT_EQ(run_of(ada).hash(), run_of(bo).hash());
  for (Friend& one : all) {
    EXPECT_EQ(cards_of(one, "blocks", Shelf::recent).size(), 1U);
    EXPECT_TRUE(one.outside.storage.list("scores/").empty());
    one.click("again");
  }
  pass(0.5);
  EXPECT_THAT(bo.spoken(), HasSubstr("Points: 1"));
  ada.click("go");
  pass(3.5);
  EXPECT_FALSE(run_of(bo).over());
  EXPECT_NE(run_of(bo).setup_text(), first_setup);
}

TEST_F(Together, AnEarlyEnterNeverLeavesAndTheFocusComesToReady) {
  gather("flap");
  Friend& cy = add(0.1);
  cy.open(ada.outside.clipboard);
  for (int presses = 0; presses < 40 && ada.spoken().find("Player 3\nReady") == std::string::npos;
       ++presses) {
    if (cy.spoken().find("Wait for me") == std::string::npos) cy.press(Key::enter);
    pass(0.05);
    ASSERT_EQ(cy.app->depth(), 1);
  }
  EXPECT_THAT(ada.spoken(), HasSubstr("Player 3\nReady"));
}

TEST_F(Together, NothingIsPlayedDuringTheCountOrAPause) {
  gather("blocks");
  bo.click("go");
  pass(0.3);
  ada.click("go");
  pass(1);
  EXPECT_THAT(ada.spoken(), HasSubstr("Starting in"));
  ada.press(Key::space);
  pass(3);
  bo.press(Key::escape);
  bo.click("pause_all");
  pass(0.5);
  EXPECT_THAT(ada.spoken(), HasSubstr("Paused by Player 2"));
  ada.press(Key::space);
  EXPECT_THAT(ada.app->view().value(), testing::Not(HasSubstr(R"("pieces":1)")));
}

TEST_F(Together, APausedOrFinishedGameDrawsNothingButFollowsTheRoom) {
  gather("blocks");
  start();
  ada.app->notify("");
  bo.press(Key::escape);
  bo.click("pause_all");
  idle_for(10);
  EXPECT_EQ(idle_for(5), 0);

  bo.press(Key::enter);
  bo.send({.kind = ui::Input::Kind::typed, .text = "back soon"});
  bo.press(Key::enter);
  idle_for(1);
  EXPECT_THAT(ada.spoken(), HasSubstr("back soon"));
  idle_for(9);
  EXPECT_THAT(ada.spoken(), testing::Not(HasSubstr("back soon")));
  EXPECT_EQ(idle_for(1), 0);

  ada.press(Key::escape);
  EXPECT_FALSE(ada.widget("pause_all"));
  idle_for(5);
  ada.click("pause_all");
  const int tick = run_of(ada).tick();
  EXPECT_GT(idle_for(4), 30);
  EXPECT_GT(run_of(ada).tick(), tick);

  bo.press(Key::escape);
  bo.click("ask_to_leave");
  bo.click("leave");
  idle_for(12);
  EXPECT_TRUE(ada.widget("again"));
  EXPECT_EQ(idle_for(6), 0);
}

TEST_F(Together, ARaceHasStandingsAndDoesNotWaitForOneWhoNeverSetsOff) {
  Friend& cy = add();
  gather("flap");
  start();
  ada.press(Key::space);
  bo.press(Key::space);
  pass(3);
  EXPECT_THAT(ada.spoken(), HasSubstr("Others are still racing"));
  pass(20, 0.25);
  EXPECT_THAT(cy.spoken(), HasSubstr("1 Ada"));
  EXPECT_THAT(ada.spoken(), testing::Not(HasSubstr("Others are still racing")));
}

TEST_F(Together, TheHostPicksOnTheGamesOwnScreensAndSeatsFollowThePeople) {
  gather("flap");
  ada.click("game.blocks");
  pass(0.3);
  ada.click("add_computer");
  pass(0.3);
  add().open(ada.outside.clipboard);
  pass(0.5);
  EXPECT_THAT(bo.spoken(), testing::AllOf(HasSubstr("Computer: Casual"), HasSubstr("Player 3")));
  EXPECT_EQ(bo.widget("game.flap"), nullptr);
  ada.click("pick.blocks.modes");
  ada.click("mode.marathon");
  pass(0.3);
  EXPECT_THAT(bo.spoken(), HasSubstr("Blocks\nMarathon"));
  ada.click("remove.3");
  pass(0.3);
  EXPECT_THAT(all.back().app->notice(), HasSubstr("removed"));
  EXPECT_EQ(all.back().app->depth(), 0);
  ada.click("pick.blocks.modes");
  ada.click("mode.zen");
  EXPECT_THAT(ada.app->notice(), HasSubstr("cannot be played in a room"));
}

TEST_F(Together, AMissionForTwoIsChosenInARoomOrMakesOne) {
  ada.click("outpost.entry.outpost.missions");
  ada.click("campaign.room");
  ada.click("mission.15.easy");
  ada.click("make");
  pass(0.5);
  EXPECT_THAT(ada.spoken(), HasSubstr("Root and Lamp · Easy"));
  ada.click("copy");
  bo.open(ada.outside.clipboard);
  pass(0.5);
  ada.click("pick.outpost.missions");
  ada.click("campaign.room");
  ada.click("mission.14.hard");
  pass(0.3);
  EXPECT_THAT(bo.spoken(), HasSubstr("Lock and Key · Hard"));
  start();
  pass(1);
  const auto tanks = HasSubstr("your tanks outrange");
  EXPECT_THAT(bo.app->view().value(), tanks);
  EXPECT_THAT(ada.app->view().value(), testing::AllOf(HasSubstr("see your shades"), testing::Not(tanks)));
}

TEST_F(Together, AReloadComesBackToTheSameSeatAndLeavingGivesTheGameUp) {
  start_small_outpost();
  EXPECT_THAT(bo.app->view().value(), testing::Not(HasSubstr(R"("kind":"worker")")));
  const std::string place = bo.app->place();
  relaunch(bo);
  bo.app->return_to(place);
  pass(1);
  EXPECT_THAT(bo.app->view().value(), HasSubstr(R"("seat":1)"));
  bo.open(ada.outside.clipboard);
  bo.app->go_up();
  pass(0.5);
  EXPECT_FALSE(run_of(ada).over()) << "neither the link nor Back leaves";
  bo.click("ask_to_leave");
  bo.click("leave");
  pass(2);
  EXPECT_EQ(run_of(ada).result().status, Status::won);
}

TEST_F(Together, NoWayBackFromTheLobbyGivesAGameUpUnasked) {
  start_small_outpost();
  bo.press(Key::escape);
  bo.click("lobby");
  for (const ui::Action& go_back : std::vector<ui::Action>{
           [&] { bo.click("back"); }, [&] { bo.press(Key::escape); }, [&] { bo.app->go_up(); }}) {
    go_back();
    pass(0.5);
    EXPECT_THAT(bo.spoken(), HasSubstr("you give this game up"));
    bo.press(Key::enter);
  }
  EXPECT_FALSE(run_of(ada).over());
  bo.click("back");
  bo.click("leave");
  pass(1);
  EXPECT_EQ(run_of(ada).result().status, Status::won);
}

TEST_F(Together, OneWhoGivesUpStaysForTheNextGame) {
  start_small_outpost();
  bo.press(Key::escape);
  for (const char* id : {"ask_to_give_up", "give_up"}) bo.click(id);
  pass(2);
  EXPECT_EQ(run_of(ada).result().status, Status::won);
  for (Friend& one : all) one.click("again");
  pass(0.5);
  EXPECT_THAT(ada.spoken(), HasSubstr("Everyone is ready"));
}

TEST_F(Together, ALineOfChatThatIsDroppedGivesTheKeysBack) {
  gather("blocks");
  start();
  for (const Key key : {Key::enter, Key::enter, Key::space, Key::enter, Key::escape, Key::space})
    bo.press(key);
  EXPECT_THAT(bo.app->view().value(), HasSubstr(R"("pieces":2)"));
}

TEST_F(Together, APauseIsKnownAfterAReloadAndForgottenIfItEndedMeanwhile) {
  start_small_outpost();
  bo.press(Key::escape);
  bo.click("pause_all");
  pass(0.5);
  ada.press(Key::escape);
  EXPECT_EQ(ada.widget("pause_all"), nullptr) << "it is not hers to end yet";
  const std::string place = bo.app->place();
  relaunch(bo);
  bo.app->return_to(place);
  ada.way->cut(3);
  pass(1);
  EXPECT_THAT(bo.spoken(), HasSubstr("Paused by Player 2"));
  bo.press(Key::escape);
  bo.click("pause_all");
  pass(6, 0.25);
  EXPECT_THAT(ada.spoken(), HasSubstr("The game goes on"));
}

TEST_F(Together, ARoomWaitsWhileItsMakerSendsTheLinkFromAnotherApp) {
  for (const char* id : {"flap.together", "make"}) ada.click(id);
  pass(0.5);
  ada.click("copy");
  ada.way->cut(200);
  pass(120, 2);
  bo.open(ada.outside.clipboard);
  pass(0.5);
  EXPECT_NE(bo.widget("go"), nullptr) << bo.app->notice();
}

TEST_F(Together, WhenTheServerIsLostEveryoneHasASaveThatANewRoomTakesUp) {
  start_small_outpost();
  pass(12, 0.25);
  const int tick = run_of(ada).tick();
  for (Friend& one : all) one.way->cut(5);
  pass(1);
  EXPECT_THAT(ada.spoken(), HasSubstr("Connecting again"));
  for (Friend& one : all) {
    EXPECT_NEAR(cards_of(one, "outpost", Shelf::saved).at(0).ticks, tick, 12);
    relaunch(one);
  }
  pass(5, 1);
  gather("outpost");
  ada.click("pick.save");
  pass(0.3);
  start();
  EXPECT_NEAR(run_of(bo).tick(), tick + 12, 12);
}

TEST_F(Together, AServerThatCannotBeReachedIsSaidSo) {
  ada.way->cut(100);
  ada.click("tether.together");
  ada.click("make");
  pass(0.2);
  EXPECT_THAT(ada.app->notice(), HasSubstr("cannot reach the server"));
  EXPECT_NE(ada.widget("make"), nullptr);
}

TEST(Playout, IsNotLeftBehindByAStallOfItsOwn) {
  rooms::Playout playout(24, 0);
  playout.pass(0.25, 0);
  for (int reach = 1; reach <= 6; ++reach) playout.pass(0.001, reach);
  EXPECT_EQ(playout.tick(), 6);
}

TEST(Playout, PlaysSteadilyThroughJitterAndStaysClose) {
  constexpr double frame = 1.0 / 60;
  Random random(5);
  rooms::Playout playout(24, 0);
  int reach = 0;
  double arrives = 0.05;
  int uneven_frames = 0;
  double before = 0;
  for (int frames = 1; frames <= 3600; ++frames) {
    for (; arrives <= frames * frame; arrives = (++reach + 1) / 24.0 + 0.05 + random.real(0, 0.02)) {
    }
    playout.pass(frame, reach);
    const double position = playout.tick() + playout.blend();
    ASSERT_LE(playout.tick(), reach);
    if (frames > 300 && std::abs((position - before) / (24 * frame) - 1) > 0.2) ++uneven_frames;
    before = position;
  }
  EXPECT_LT(uneven_frames, 30);
  EXPECT_GT(before / 24, 60 - 0.1);
}

}  // namespace
}  // namespace quarters::shell

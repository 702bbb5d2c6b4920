#include <gmock/gmock.h>

#include "rooms/guest/room_finder.hpp"
#include "rooms/protocol/limits.hpp"
#include "support/friends.hpp"
#include "support/party.hpp"

namespace quarters::shell {
namespace {

// Three people: the first two against the third, unless they are all alone.
std::string outpost_for_three(bool has_team, std::string_view more = "") {
  std::string rows = format(R"("{}")", std::string(32, '.'));
  for (int row = 1; row < 16; ++row) rows += format(R"(, "{}")", std::string(32, '.'));
  return format(R"({{"game": "outpost", "terrain": [{0}]{2},
    "players": [{{"control": "human", "team": 1}}, {{"control": "human", "team": {1}}}, {{"control": "human", "team": 2}}],
    "things": [{{"kind": "depot", "player": 0, "x": 2, "y": 6}}, {{"kind": "depot", "player": 1, "x": 14, "y": 14}},
               {{"kind": "depot", "player": 2, "x": 30, "y": 2}}, {{"kind": "worker", "player": 2, "x": 26, "y": 2}}]}})",
                rows, has_team ? 1 : 3, more);
}

class InARoom : public testing::Test, public test::Friends {
 protected:
  InARoom() {
    for (Friend& one : all) {
      one.relaunch({.network = one.way, .text_log = &drawn_});
      one.frame();
    }
  }

  static const quarters::Run& run_of(const Friend& one) { return *one.app->top().run(); }

  // Every text on that screen.
  std::string seen_by(Friend& one) {
    drawn_.clear();
    one.app->redraw();
    one.frame();
    std::string lines;
    for (const gfx::DrawnText& each : drawn_) lines += each.line + "\n";
    return lines;
  }
  bool sees(Friend& one, std::string_view words) { return seen_by(one).find(words) != std::string::npos; }

  static const ui::Widget* tool(Friend& one, std::string_view id) {
    for (const ui::Surface* surface : one.app->top().more_widgets()) {
      if (const ui::Widget* found = surface->find(id)) return found;
    }
    return nullptr;
  }

  void gather_for(const std::string& setup) {
    gather("flap");
    bo.type("name", "Bo");
    cy.type("name", "Cy");
    ada.app->receive({"setup.json", setup});
    pass(0.3);
  }

  void give_up(Friend& one) {
    one.click(tool(one, "speed")->area.centre());
    pass(1);
    one.click(tool(one, "really_give_up")->area.centre());
    pass(0.5);
  }

  Friend& ada = add();
  Friend& bo = add();
  Friend& cy = add();

 private:
  std::vector<gfx::DrawnText> drawn_;
};

TEST_F(InARoom, APingReachesTheTeamAloneAndIsNoPartOfTheGame) {
  gather_for(outpost_for_three(true));
  start();
  const int sounds_before = bo.outside.sounds_played;
  ada.send({.kind = ui::Input::Kind::pointer_down, .at = {500, 300}, .alt = true});
  ada.send({.kind = ui::Input::Kind::pointer_up, .at = {500, 300}, .alt = true});
  pass(0.3);
  EXPECT_TRUE(sees(bo, "Ada has pinged"));
  EXPECT_GT(bo.outside.sounds_played, sounds_before);
  EXPECT_FALSE(sees(cy, "pinged"));
  EXPECT_EQ(tool(cy, "ping"), nullptr);

  bo.tap(tool(bo, "ping")->area.centre());
  bo.tap({400, 300});
  pass(0.3);
  EXPECT_TRUE(sees(ada, "Bo has pinged"));
  EXPECT_EQ(run_of(ada).mark().commands, 0U);
}

TEST_F(InARoom, TheHostChoosesAComputersStyleAndAllSeeEveryonesFiguresOnlyAtTheEnd) {
  gather_for(R"({"game": "outpost", "map": "saltpan",
                 "players": [{"team": 1}, {"team": 2}, {"team": 2}, {"control": "hard", "team": 1}]})");
  for (const char* id : {"style.3", "control.3", "style.3", "style.3"}) {
    ada.click(id);
    pass(0.3);
  }
  EXPECT_TRUE(sees(bo, "Expert"));
  EXPECT_TRUE(sees(bo, "Heavy"));
  start();
  EXPECT_THAT(run_of(cy).setup_text(), testing::ContainsRegex(R"("style": ?"heavy")"));
  ada.press(ui::Key::f7);
  pass(12, 0.25);
  EXPECT_TRUE(sees(ada, "Purple has sent no soldiers yet"));
  EXPECT_FALSE(sees(bo, "Purple"));
  give_up(bo);
  EXPECT_FALSE(sees(bo, "Habits"));
  give_up(cy);
  pass(3);
  for (Friend* one : {&ada, &bo}) one->click("outpost.debrief.habits");
  const auto figures_in = [](const std::string& spoken) {
    const std::size_t first = spoken.find("Ada, Commands");
    return spoken.substr(first, spoken.find("Purple, Commands") - first);
  };
  EXPECT_THAT(figures_in(ada.spoken()), testing::HasSubstr("Cy, Commands a minute"));
  EXPECT_EQ(figures_in(ada.spoken()), figures_in(bo.spoken()));
}

TEST_F(InARoom, OneWhoIsOutWatchesFromBehindAndTheResultsHaveNames) {
  gather_for(outpost_for_three(false));
  start();
  EXPECT_FALSE(sees(ada, "×"));
  pass(35, 0.25);
  give_up(bo);
  EXPECT_TRUE(sees(ada, "Bo is out"));
  bo.click("resume");
  pass(1);
  EXPECT_NEAR(run_of(bo).tick(), run_of(ada).tick() - 30 * 24, 12);
  pass(32, 0.25);
  EXPECT_EQ(run_of(bo).result(1).status, Status::lost);
  EXPECT_NEAR(run_of(bo).tick(), run_of(ada).tick() - 30 * 24, 12);
  give_up(cy);
  pass(2);
  EXPECT_TRUE(sees(bo, "Won by Ada"));
  EXPECT_EQ(run_of(bo).hash(), run_of(ada).hash());
}

TEST_F(InARoom, ABriefingIsReadBesideTheGame) {
  gather_for(
      outpost_for_three(true, R"(, "mission": {"briefing": {"en": "Hold the ford.", "zh": "守住渡口。"}})"));
  bo.click("go");
  cy.click("go");
  pass(0.3);
  ada.click("go");
  pass(1);
  EXPECT_TRUE(sees(ada, "Hold the ford."));
  EXPECT_NE(tool(ada, "home"), nullptr);
}

class InARace : public InARoom, public testing::WithParamInterface<const char*> {};

TEST_P(InARace, EveryRivalIsNamedOnTheCourseAsWellAsInTheStandings) {
  gather_for(GetParam());
  start();
  bo.press(ui::Key::space);
  pass(0.3);
  const std::string seen = seen_by(ada);
  for (const char* name : {"Bo\n", "Cy\n"}) EXPECT_NE(seen.find(name), seen.rfind(name)) << name;
  EXPECT_FALSE(sees(ada, "Ghost"));
}

INSTANTIATE_TEST_SUITE_P(Games, InARace, testing::Values("flap", "tether"));

TEST_F(InARoom, ASprintShowsTheLeaderAndASpectatorChoosesWhomToFollow) {
  gather_for(R"({"game": "blocks", "mode": "sprint"})");
  Friend& watcher = add();
  ada.click("copy_watch");
  watcher.open(ada.outside.clipboard);
  bo.click("go");
  cy.click("go");
  pass(0.3);
  ada.click("go");
  pass(7, 0.1);
  EXPECT_TRUE(sees(ada, "Bo: even"));
  for (int i = 0; i < 20; ++i) bo.press(ui::Key::space);
  pass(0.5);
  EXPECT_TRUE(sees(ada, "Cy: even"));
  EXPECT_FALSE(run_of(watcher).over());
  watcher.press(ui::Key::tab);
  pass(2);
  EXPECT_EQ(run_of(watcher).hash(), run_of(bo).hash());
  watcher.click("follow");
  pass(0.5);
  EXPECT_FALSE(run_of(watcher).over());
  for (Friend& one : all) EXPECT_THAT(one.spoken(), testing::Not(testing::HasSubstr("differs")));
}

TEST_F(InARoom, ARunThatGoesAnotherWayHereIsReportedAndNoOtherIs) {
  gather_for("flap");
  // Her copy takes Bo's flaps for Cy's.
  ada.way->tamper = [](std::string& text) {
    if (const std::size_t at = text.find(R"(,1,"{)"); at != std::string::npos) text[at + 1] = '2';
  };
  start();
  // What Cy plays meanwhile comes too late, so that that run is put right.
  cy.way->stall(2.5);
  pass(0.3);
  cy.press(ui::Key::space);
  bo.press(ui::Key::space);
  pass(6);
  EXPECT_TRUE(sees(ada, "Bo's run differs"));
  cy.press(ui::Key::escape);
  EXPECT_FALSE(sees(cy, "differs"));
  bo.click("lobby");
  EXPECT_FALSE(sees(bo, "differs"));
}

TEST_F(InARoom, ARoomIsFoundOnlyWhileItsHostListsIt) {
  ada.click("blocks.together");
  ada.type("name", "<b>Ada");
  ada.click("make");
  bo.click("flap.together");
  pass(0.5);
  EXPECT_EQ(server.hub.counts().connections, 1U) << "nothing is asked before the press";
  bo.click("find");
  pass(0.3);
  EXPECT_TRUE(sees(bo, "No room"));
  ada.click("list");
  pass(0.3);
  bo.click("ask_again");
  pass(0.3);
  EXPECT_TRUE(sees(bo, "<b>Ada\nBlocks · People: 1"));
  bo.click("join.0");
  pass(0.3);
  EXPECT_TRUE(sees(bo, "It is listed"));
  EXPECT_EQ(bo.widget("list"), nullptr);
  ada.click("list");
  cy.click("flap.together");
  pass(0.3);
  cy.click("find");
  pass(0.3);
  EXPECT_TRUE(sees(cy, "No room"));
}

TEST(ListedRooms, AreBoundedAndOnlyTheHostListsOne) {
  test::Party party;
  const auto listed = [&] {
    party.pass(0.1);
    rooms::RoomFinder finder(party.server.new_way(), party.link, rooms::build_of(starters()));
    EXPECT_TRUE(party.pass_until([&] { return finder.pass(0), !finder.is_asking(); }));
    return finder.rooms().size();
  };
  const rooms::RoomLink server = party.link;
  party.host(test::Party::plan_of("flap"));
  const test::Party::Player& guest = party.join();
  party.pass(0.1);
  guest.guest->send(rooms::Publish{true});
  EXPECT_EQ(listed(), 0U);
  for (std::size_t count = 0; count <= rooms::most_listed; ++count) {
    const test::Party::Player& host = party.join({.link = server});
    party.pass(0.1);
    host.guest->send(rooms::Publish{true});
  }
  EXPECT_EQ(listed(), rooms::most_listed);
}

}  // namespace
}  // namespace quarters::shell

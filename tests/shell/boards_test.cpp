// Boards as a player meets them.

#include <gmock/gmock.h>

#include "boards/protocol/contest.hpp"
#include "boards/screens/wording.hpp"
#include "core/text.hpp"
#include "support/club_member.hpp"
#include "support/obey.hpp"

namespace quarters::boards {
namespace {

using test::club;
using test::entry;
using test::flight_of;
using test::item_of;
using test::meadow;
using test::Member;
using testing::HasSubstr;
using testing::IsEmpty;
using Failure = host::HttpAnswer::Failure;

class Boards : public testing::Test, public Member {};

TEST(WithNoServer, NothingIsOfferedButHowToGetOneAndThatIsTheRoomsToo) {
  Member ada("");
  EXPECT_FALSE(ada.widget("gallery") || ada.widget("flap.boards"));
  ada.click("flap.daily");
  ada.crash();
  EXPECT_FALSE(ada.widget("send") || ada.widget("board"));
  ada.click("share");
  EXPECT_FALSE(ada.widget("share.short"));
  ada.go_home();
  ada.click("boards");
  EXPECT_THAT(ada.spoken(), HasSubstr("quarters serve"));
  ada.type("server", "ftp://club.example");
  EXPECT_THAT(ada.app->notice(), HasSubstr("ftp://club.example"));
  EXPECT_THAT(ada.http.requests, IsEmpty());

  ada.app->resize(960, 540, 1);
  ada.frame();
  ada.type("server", "Club.Example");
  EXPECT_EQ(ada.app->top().widgets()->focus(), "play");
  EXPECT_LT(ada.widget("server")->area.bottom(), 540);
  ada.app->resize(1280, 720, 1);
  ada.frame();
  EXPECT_THAT(ada.asked().address,
              testing::StartsWith("https://club.example/api/boards/flap-daily-2027-01-31?"));
  EXPECT_THAT(ada.outside.storage.read("together.json").value_or(""), HasSubstr(club));
  EXPECT_FALSE(ada.key());
}

TEST_F(Boards, NothingGoesUntilThePlayerHasBeenToldWhatAndHasGivenAName) {
  click("flap.daily");
  crash();
  const std::string hash = app->top().run()->hash();
  click("send");
  EXPECT_THAT(spoken(), HasSubstr("the replay of this run, and your name, to club.example"));
  click("send");
  EXPECT_THAT(spoken(), HasSubstr("a name must have"));
  EXPECT_THAT(http.requests, IsEmpty());
  EXPECT_FALSE(key());

  type("name", "Ada");
  choose({"send", "send"});
  ASSERT_EQ(http.requests.size(), 1);
  hear(Refusal::name_taken);
  EXPECT_THAT(spoken(), HasSubstr("someone else has that name"));
  type("name", "</script> 小明");
  click("send");
  const auto sent = from_json<Submission>(asked().body, "body");
  EXPECT_EQ(sent.name, "</script> 小明");
  EXPECT_THAT(unpack_link(sent.replay), HasSubstr(hash));
  EXPECT_EQ(asked().key, http.requests.front().key);

  hear(Placing{.rank = 31, .improved = true, .total = 1200});
  EXPECT_EQ(asked().key.size(), 64);
  hear(
      BoardPage{{entry(1, "Bo")}, 1200, {entry(30, "Cy"), entry(31, sent.name, true), entry(32, "Di")}, "x"});
  EXPECT_THAT(spoken(),
              testing::AllOf(HasSubstr("Rank 31 of 1,200"), HasSubstr("rank 30, Cy"),
                             HasSubstr("31, </script> 小明 (you)"), HasSubstr("not that a person made it")));

  // The second time, one press is enough.
  click("play");
  crash();
  click("send");
  EXPECT_EQ(from_json<Submission>(asked().body, "body").name, sent.name);
  EXPECT_EQ(app->depth(), 2);
}

TEST_F(Boards, AnEntryIsWatchedOrRacedButNeverBecomesOnesOwn) {
  click("flap.boards");
  hear(BoardPage{{entry(1, "Bo")}, 1});
  click("watch.0");
  EXPECT_EQ(asked().address + asked().key, "https://club.example/api/links/000000000001");
  hear(Linked{flight_of("2027-01-31", 600)});
  press(ui::Key::end);
  wait(1, 5);
  const std::int64_t score = app->top().run()->result().score;
  EXPECT_GT(score, 0);
  press(ui::Key::escape);
  EXPECT_THAT(spoken(), HasSubstr("Bo · "));
  click("resume");
  EXPECT_THAT(outside.storage.list("scores/"), IsEmpty());

  click("deck.take_over");
  wait(8, 10);
  ASSERT_TRUE(widget("board"));
  EXPECT_FALSE(widget("send"));
  click("leave");
  hear(BoardPage{{entry(1, "Bo")}, 1});
  EXPECT_FALSE(widget("send_best"));

  click("race.0");
  hear(Linked{flight_of("2027-01-31", 600)});
  crash();
  EXPECT_THAT(spoken(), HasSubstr(format("Bo\n{}\n", score)));
  click("send");
  EXPECT_THAT(spoken(), HasSubstr("2027-01-31\n0\n"));
}

TEST_F(Boards, AWatchedEntryKeepsItsPlayersNameThroughAReloadAndIntoARace) {
  click("flap.boards");
  hear(BoardPage{{entry(1, "Bo")}, 1});
  click("watch.0");
  const auto fall = open_run(starters(), "flap", "setup", daily_seeding("2027-01-31")).run;
  test::obey(*fall, R"({"commands": [{"do": "flap"}], "ticks": 600})", "line");
  hear(Linked{link_to(fall->replay())});
  const std::string place = app->place();
  start();
  app->return_to(place);
  press(ui::Key::end);
  wait(1, 10);
  EXPECT_THAT(spoken(), HasSubstr("Played by Bo"));
  click("race");
  crash();
  EXPECT_THAT(spoken(), HasSubstr("Bo\n0\n"));
}

TEST_F(Boards, ANameForBoardsOrRoomsFillsTheOtherOnlyIfThatIsEmpty) {
  send_a_daily_as("Ada");
  click("flap.together");
  EXPECT_EQ(widget("name")->text, "Ada");

  Member bo;
  bo.click("flap.together");
  bo.type("name", "Bo");
  bo.go_home();
  bo.click("flap.daily");
  bo.crash();
  bo.click("send");
  EXPECT_EQ(bo.widget("name")->text, "Bo");
  bo.go_home();
  bo.send_a_daily_as("Robert");
  bo.click("flap.together");
  EXPECT_EQ(bo.widget("name")->text, "Bo");
}

TEST_F(Boards, AfterARaceAPhoneShowsEveryButtonOfTheResults) {
  click("flap.boards");
  hear(BoardPage{{entry(1, "Bo")}, 1});
  click("race.0");
  hear(Linked{flight_of("2027-01-31", 600)});
  app->resize(390, 664, 1);
  tap({200, 500});
  wait(4, 5);
  for (const auto& [width, height] : {std::pair(390, 664), std::pair(844, 390)}) {
    app->resize(width, height, 1);
    frame();
    ASSERT_TRUE(widget("send"));
    const double bottom = widget("send")->area.bottom();
    EXPECT_LE(bottom, height);
    // What is shown whole does not scroll.
    send({.kind = Kind::wheel, .wheel = 3});
    EXPECT_EQ(widget("send")->area.bottom(), bottom) << width;
  }
}

TEST_F(Boards, EnterTriesAFailedSendingAgain) {
  click("flap.daily");
  crash();
  click("send");
  type("name", "Ada");
  press(ui::Key::enter);
  hear(host::HttpAnswer{Failure::unreachable});
  // The server of the page itself need not allow any site.
  EXPECT_THAT(spoken(), HasSubstr("Check your connection, or try again later"));
  press(ui::Key::enter);
  EXPECT_EQ(http.requests.size(), 2);
  EXPECT_TRUE(http.is_awaited());
}

TEST_F(Boards, PastDaysProgramsModesAndFurtherPagesAreAskedFor) {
  const auto asks = [this](const std::vector<std::string>& ids) {
    choose(ids);
    return asked().address.substr(std::string(club).size());
  };
  EXPECT_THAT(asks({"flap.boards", "boards.previous", "boards.previous"}),
              HasSubstr("flap-daily-2027-01-29?"));
  EXPECT_THAT(asks({"game.blocks", "boards.programs"}), HasSubstr("blocks-daily-2027-01-29/programs?"));
  EXPECT_THAT(asks({"boards.people", "contests", "contest.1", "variant.1"}),
              HasSubstr("blocks-modern-sprint-1?"));
  hear(BoardPage{{entry(1, "Bo")}, 2, {}, "after-bo"});
  EXPECT_THAT(asks({"more"}), HasSubstr("after=after-bo"));
  hear(BoardPage{{entry(2, "Cy")}, 2});
  EXPECT_TRUE(widget("watch.1") && !widget("more"));

  const std::string place = app->place();
  start();
  app->return_to(place);
  frame();
  EXPECT_THAT(asks({}), HasSubstr("blocks-modern-sprint-1?"));
  click("play");
  const std::string first_try = app->top().run()->setup_text();
  press(ui::Key::r);
  EXPECT_NE(app->top().run()->setup_text(), first_try) << "each try has its own seed";

  go_home();
  EXPECT_THAT(asks({"tether.entry.tether.levels", "boards"}),
              HasSubstr(standing_contests("tether")[0].board));
}

TEST_F(Boards, ARunOfAClosedDayOrAtALowerSpeedIsNotOffered) {
  choose({"flap.boards", "boards.previous", "boards.previous", "play"});
  crash();
  EXPECT_TRUE(widget("board") && !widget("send"));
  go_home();
  app->change_settings([](shell::Settings& settings) { settings.speed = 85; });
  click("flap.daily");
  crash();
  EXPECT_TRUE(widget("board") && !widget("send"));
}

TEST_F(Boards, ASlowOrFailingServerIsExplainedAndCanBeLeftOrAskedAgain) {
  click("flap.boards");
  wait(6, 10);
  EXPECT_THAT(spoken(), HasSubstr("slow to answer"));
  for (const auto& [answer, words] : std::vector<std::pair<host::HttpAnswer, const char*>>{
           {{Failure::timed_out}, "not answered in time"},
           {{Failure::redirected}, "another address"},
           {{Failure::too_large}, "more than any answer"},
           {{Failure::unreachable, 0, "Connection refused"}, "Cannot reach club.example: Connection refused"},
           {{.status = 404, .body = "<html>"}, "HTTP status 404"},
           {{.status = 200, .body = to_json(BoardPage{{entry(1, std::string(5000, 'W'))}})},
            "no server of"}}) {
    hear(answer);
    EXPECT_THAT(spoken(), HasSubstr(words));
    EXPECT_FALSE(app->top().moving());
    press(ui::Key::enter);
    EXPECT_EQ(asked().address, http.requests.front().address);
  }
  press(ui::Key::escape);
  EXPECT_FALSE(http.is_awaited());

  click("flap.daily");
  crash();
  click("send");
  type("name", "Ada");
  choose({"send", "back"});
  EXPECT_FALSE(http.is_awaited());
  EXPECT_THAT(app->notice(), HasSubstr("If it has arrived all the same"));
  EXPECT_TRUE(key());
}

TEST_F(Boards, ALyingServerGetsNothingOpenedButWhatWasAskedFor) {
  click("flap.boards");
  hear(BoardPage{{{.rank = -5, .name = "x", .score = limits::seed, .id = "../own", .when = -limits::seed}}});
  for (const std::string& text :
       {flight_of("2027-01-30", 60), link_to_file(meadow), std::string(R"({"backup": 1, "files": []})"),
        flight_of("2027-01-31", 60) + " https://other.example/#room=a.b"}) {
    click("race.0");
    EXPECT_THAT(asked().address, testing::EndsWith("api/links/%2E%2E%2Fown"));
    hear(Linked{text});
    EXPECT_EQ(app->depth(), 1);
    EXPECT_THAT(spoken(), HasSubstr("That did not work"));
  }
  click("gallery");
  Item run = item_of(meadow);
  run.setup = flight_of("2027-01-31", 60);
  hear(GalleryPage{{run}, 1});
  click("item.0");
  EXPECT_THAT(app->notice(), HasSubstr("no server of"));
}

TEST(Names, OfARightToLeftScriptReadThatWayAndTurnNothingElseRound) {
  EXPECT_EQ(shown_line("Ada אב גד 12"), "Ada דג בא 12");
  EXPECT_EQ(shown_line(utf8_of(std::u32string{0x202e, U'a', U'\n', U'明'})), "a明");
}

}  // namespace
}  // namespace quarters::boards

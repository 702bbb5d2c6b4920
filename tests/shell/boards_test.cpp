// Boards, the gallery and short links as a player meets them, with a server that says what the test likes.

#include <gmock/gmock.h>

#include "boards/protocol/contest.hpp"
#include "boards/screens/wording.hpp"
#include "cabinet/fair_play.hpp"
#include "core/text.hpp"
#include "runner/backup.hpp"
#include "runner/link.hpp"
#include "runner/server_keys.hpp"
#include "shell/games.hpp"
#include "support/desk_user.hpp"
#include "support/scripted_http.hpp"

namespace quarters::boards {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Failure = host::HttpAnswer::Failure;

constexpr const char* club = "https://club.example/";
constexpr const char* an_id = "Kd8a1xQp0ZbT";
constexpr const char* meadow = R"({"game": "tether", "name": "Meadow", "shapes": []})";

class Member : public test::DeskUser {
 public:
  explicit Member(const char* served_by = club) {
    http.served_by = outside.page_address = served_by;
    start();
  }
  Member(const Member&) = delete;
  ~Member() { app.reset(); }

  void start() {
    relaunch({.http = &http, .clock = [] { return std::int64_t{1'801'353'600}; }});
    frame();
  }
  void choose(const std::vector<std::string>& ids) {
    for (const std::string& id : ids) click(id);
  }
  void go_home() {
    while (app->depth() > 0) app->go_up();
    frame();
  }
  template <class Body>
  void hear(const Body& body) {
    http.answer(body);
    wait(0.1);
  }
  void hear(Refusal why) {
    http.refuse(why);
    frame();
  }
  void hear(const host::HttpAnswer& answer) {
    http.end_with(answer);
    frame();
  }
  const host::HttpRequest& asked() const { return http.requests.back(); }
  std::optional<ServerKey> key() { return ServerKeys(outside.storage).find(club); }

  void crash() {
    press(ui::Key::space);
    wait(4, 5);
  }
  void win_the_level() {
    click(Vec2{230, 368});
    move({1050, 368});
    wait(3, 5);
    ASSERT_EQ(app->top().run()->result().status, Status::won);
  }
  void send_a_daily_as(const std::string& name) {
    click("flap.daily");
    crash();
    click("send");
    type("name", name);
    click("send");
    hear(Placing{.rank = 1, .improved = true, .total = 1});
    go_home();
  }
  std::string backup(const std::string& button) {
    outside.files.clear();
    choose({"settings", "export"});
    EXPECT_THAT(spoken(), HasSubstr("The backup holds your secrets"));
    click(button);
    go_home();
    return outside.files.begin()->second;
  }
  void receive(const std::string& text) {
    app->receive({"clipboard", text});
    frame();
  }

  test::ScriptedHttp http;
};

class Boards : public testing::Test, public Member {};

// The bot's flight on that day's course.
std::string flight_of(const std::string& date, int ticks) {
  const auto run = open_run(starters(), "flap", "setup", daily_seeding(date)).run;
  run->seat_bots();
  run->advance(ticks);
  return link_to(run->replay());
}

Entry entry(int rank, std::string name, bool own = false) {
  return {
      .rank = rank, .name = std::move(name), .score = 100 - rank, .id = format("{:012}", rank), .own = own};
}

Item item_of(const std::string& setup) {
  return {.id = an_id, .game = "tether", .title = "Green", .name = "Bo", .setup = link_to_file(setup)};
}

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

TEST_F(Boards, AShortLinkIsMadeOnlyWhenAskedAndOpensByAddressPasteOrInAnEditor) {
  app->share(meadow, "meadow");
  frame();
  click("share.short");
  EXPECT_THAT(http.requests, IsEmpty());
  click("send");
  const std::string text = from_json<Share>(asked().body, "body").text;
  hear(Kept{.id = an_id, .link = "https://elsewhere.example/"});
  click("copy");
  const std::string link = outside.clipboard;
  EXPECT_EQ(link, "https://club.example/#s=Kd8a1xQp0ZbT");

  go_home();
  app->open_link("#s=Kd8a1xQp0ZbT");
  hear(Linked{text});
  EXPECT_TRUE(app->is_link_open() && app->top().run() && app->depth() == 1);
  receive("Look: https://other.example/#s=Kd8a1xQp0ZbT!");
  EXPECT_EQ(asked().address + asked().key, "https://other.example/api/links/Kd8a1xQp0ZbT");
  hear(Refusal::not_found);
  EXPECT_THAT(spoken(), HasSubstr("may have taken it back"));
  click("back");
  EXPECT_TRUE(app->top().run()) << "the game goes on";

  go_home();
  click("tether.entry.editor.entry");
  receive(link);
  hear(Linked{text});
  EXPECT_EQ(app->depth(), 1);
  EXPECT_THAT(spoken(), HasSubstr("Meadow"));
}

TEST_F(Boards, ALevelIsPublishedWithAWinOfItAsItIsNow) {
  click("tether.entry.editor.entry");
  receive(meadow);
  choose({"editor.share", "share.publish"});
  EXPECT_THAT(spoken(), HasSubstr("you have not won it yet"));
  click("try");
  win_the_level();
  EXPECT_THAT(outside.storage.list("replays/"), testing::ElementsAre(HasSubstr("tether/won/")));
  click("publish");
  EXPECT_TRUE(widget("send"));
  choose({"back", "back"});

  start();
  click("tether.entry.editor.entry");
  receive(
      R"({"game": "tether", "name": "Meadow", "shapes": [{"kind": "rect", "x": 9, "y": 9, "width": 9, "height": 9}]})");
  choose({"editor.save", "editor.share", "share.publish"});
  EXPECT_THAT(spoken(), HasSubstr("It has changed since you won it"));
  choose({"back", "back", "editor.play"});
  win_the_level();
  const std::string hash = app->top().run()->hash();
  go_home();
  choose({"gallery", "publish", "levels/tether/meadow.json"});
  type("name", "Ada");
  click("send");
  const auto sent = from_json<Publication>(asked().body, "body");
  EXPECT_EQ(sent.title, "Meadow");
  EXPECT_THAT(unpack_link(sent.setup), HasSubstr("rect"));
  EXPECT_THAT(unpack_link(sent.replay), HasSubstr(hash));
  hear(Kept{.id = an_id});
  EXPECT_THAT(spoken(), HasSubstr("by Ada"));
}

TEST_F(Boards, TheGalleryIsSearchedAndALevelIsKeptPlayedAndItsBestSent) {
  choose({"gallery", "game.tether", "gallery.order.plays"});
  type("search", "a&b 墙");
  EXPECT_THAT(asked().address, HasSubstr("game=tether&words=a%26b%20%E5%A2%99&order=plays&from=0"));
  hear(GalleryPage{{item_of(meadow)}, 13});
  click("gallery.next");
  EXPECT_THAT(asked().address, HasSubstr("from=12"));
  choose({"item.0", "keep", "keep"});
  EXPECT_THAT(outside.storage.list("levels/"), testing::ElementsAre("levels/tether/green.json"));

  click("play");
  EXPECT_THAT(asked().address, testing::EndsWith("/Kd8a1xQp0ZbT/plays"));
  win_the_level();
  click("send");
  EXPECT_THAT(spoken(), HasSubstr("Green"));
  choose({"back", "board"});
  EXPECT_THAT(spoken(), HasSubstr("Green\nby Bo"));
  choose({"back", "leave"});
  hear(BoardPage{});
  click("send_best");
  type("name", "Ada");
  click("send");
  hear(Placing{.rank = 1, .improved = true, .total = 1});
  hear(BoardPage{{}, 1, {{.rank = 1, .name = "Ada", .own = true}}});
  EXPECT_FALSE(widget("send_best"));
}

TEST_F(Boards, WhatWasSentIsTakenBackAtASecondPressEvenFromAFormerServer) {
  send_a_daily_as("Ada");
  choose({"settings", "server"});
  type("server", "other.example");
  click("sent.0");
  const Thing daily{
      .kind = Thing::Kind::entry, .id = an_id, .game = "flap", .board = "flap-daily-2027-01-31", .score = 7};
  hear(Belongings{{"Ada"}, {daily}});
  EXPECT_THAT(spoken(), HasSubstr("Daily challenge 2027-01-31 · 7"));
  click("take.0");
  EXPECT_EQ(asked().method, "GET");
  click("take.0");
  EXPECT_EQ(asked().method + asked().address, "DELETEhttps://club.example/api/links/Kd8a1xQp0ZbT");
  hear(Done{});
  hear(Belongings{{"Ada"}, {}});
  choose({"take_all", "take_all"});
  EXPECT_EQ(asked().method + asked().address, "DELETEhttps://club.example/api/own");
  hear(Done{});
  EXPECT_EQ(key().value_or(ServerKey{.name = "none"}).name, "");
}

TEST_F(Boards, AKeyFromABackupIsUsedOnlyIfThePlayerSaysSoAndNoneIsLost) {
  const auto name_of = [](Member& member) { return member.key().value_or(ServerKey{}).name; };
  send_a_daily_as("Ada");
  const std::string secret = http.requests.front().key;
  EXPECT_THAT(backup("without_keys"), Not(HasSubstr(secret)));
  const std::string adas = backup("with_keys");
  receive(adas);
  EXPECT_EQ(app->depth(), 0) << "there is nothing to ask about one's own";

  Member bo;
  bo.http.byte = 9;
  bo.receive(adas);
  EXPECT_THAT(bo.spoken(), HasSubstr("a key for club.example, with the name Ada. Is it yours?"));
  bo.press(ui::Key::enter);
  EXPECT_FALSE(bo.key());
  bo.send_a_daily_as("Bo");
  bo.receive(adas);
  bo.press(ui::Key::escape);
  EXPECT_EQ(name_of(bo), "Bo");

  bo.receive(adas);
  bo.click("use_key");
  EXPECT_EQ(name_of(bo), "Ada");
  bo.choose({"settings", "bin", "restore.0"});
  EXPECT_EQ(name_of(bo), "Bo");
}

TEST_F(Boards, ABackupForSomeoneElseHoldsNoSecretAndNoBestToSend) {
  open(meadow);
  win_the_level();
  go_home();
  for (const char* name :
       {"ice_servers.json", "together.json", "bin/1-replaced-1/ice_servers.json", "damaged/together.json.1"})
    outside.storage.write(name, R"({"password": "hush"})");
  for (const bool is_own : {true, false}) {
    const std::string text = backup(is_own ? "with_keys" : "without_keys");
    EXPECT_EQ(text.find("hush") != std::string::npos, is_own);
    Member newcomer;
    newcomer.receive(text);
    newcomer.app->show_board(meadow);
    newcomer.hear(BoardPage{});
    EXPECT_EQ(static_cast<bool>(newcomer.widget("send_best")), is_own);
    EXPECT_EQ(newcomer.spoken().find("came from a backup") == std::string::npos, is_own);
  }
}

TEST_F(Boards, ABestFromSomeoneElsesBackupCannotBeSent) {
  open(meadow);
  win_the_level();
  Member bo;
  bo.app->toggle_sound();
  bo.receive(backup_of(outside.storage, outside.storage.list("")));
  bo.app->show_board(meadow);
  bo.hear(BoardPage{});
  EXPECT_FALSE(bo.widget("send_best"));
  EXPECT_THAT(bo.spoken(), HasSubstr("came from a backup"));
}

}  // namespace
}  // namespace quarters::boards

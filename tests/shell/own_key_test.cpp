// What a player's key owns, and what a backup does with keys and bests.

#include <gmock/gmock.h>

#include "runner/backup.hpp"
#include "support/club_member.hpp"

namespace quarters::boards {
namespace {

using test::an_id;
using test::meadow;
using test::Member;
using testing::HasSubstr;
using testing::Not;

class OwnKey : public testing::Test, public Member {};

TEST_F(OwnKey, WhatWasSentIsTakenBackAtASecondPressEvenFromAFormerServer) {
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

TEST_F(OwnKey, AKeyFromABackupIsUsedOnlyIfThePlayerSaysSoAndNoneIsLost) {
  const auto name_of = [](Member& member) { return member.key().value_or(ServerKey{}).name; };
  send_a_daily_as("Ada");
  const std::string secret = http.requests.front().key;
  EXPECT_THAT(backup("for_other"), Not(HasSubstr(secret)));
  const std::string adas = backup("for_self");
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

TEST_F(OwnKey, ABackupForSomeoneElseHoldsNoSecretAndNoBestToSend) {
  open(meadow);
  win_the_level();
  go_home();
  for (const char* name :
       {"ice_servers.json", "together.json", "bin/1-replaced-1/ice_servers.json", "damaged/together.json.1"})
    outside.storage.write(name, R"({"password": "hush"})");
  for (const bool is_own : {true, false}) {
    const std::string text = backup(is_own ? "for_self" : "for_other");
    EXPECT_EQ(text.find("hush") != std::string::npos, is_own);
    Member newcomer;
    newcomer.receive(text);
    newcomer.app->show_board(meadow);
    newcomer.hear(BoardPage{});
    EXPECT_EQ(static_cast<bool>(newcomer.widget("send_best")), is_own);
    EXPECT_EQ(newcomer.spoken().find("came from a backup") == std::string::npos, is_own);
  }
}

TEST_F(OwnKey, APlayerWithBestsAndNoKeysIsAskedWhomABackupIsFor) {
  open(meadow);
  win_the_level();
  for (const bool is_own : {true, false}) {
    go_home();
    outside.files.clear();
    choose({"settings", "export"});
    EXPECT_THAT(spoken(), Not(HasSubstr("secrets")));
    click(is_own ? "for_self" : "for_other");
    Member newcomer;
    newcomer.receive(outside.files.begin()->second);
    newcomer.app->show_board(meadow);
    newcomer.hear(BoardPage{});
    EXPECT_EQ(static_cast<bool>(newcomer.widget("send_best")), is_own);
  }
}

TEST_F(OwnKey, ABestFromSomeoneElsesBackupCannotBeSent) {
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

#include <gmock/gmock.h>

#include "platform/desktop/files.hpp"
#include "runner/library.hpp"
#include "support/direct_friends.hpp"
#include "support/signals.hpp"
#include "support/small_outpost.hpp"

namespace quarters::shell {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Direct : public testing::Test, public test::DirectFriends {
 protected:
  static const quarters::Run& run_of(const Friend& one) { return *one.app->top().run(); }

  void start() {
    bo.click("go");
    pass(0.3);
    ada.click("go");
    pass(3.5);
  }

  void start_small_outpost() {
    host("flap");
    bring(bo);
    ada.app->receive({"small.json", test::small_outpost()});
    pass(0.3);
    start();
  }

  static void set_servers(Friend& one, const std::string& addresses, const std::string& password = "") {
    one.click("ice");
    one.type("addresses", addresses);
    if (!password.empty()) {
      one.type("user", "ada");
      one.type("password", password);
    }
    one.click("back");
  }

  // What the host is told when Bo cannot come.
  std::string failure(const std::string& button = "join") {
    bring(bo, button);
    pass(15, 1);
    return ada.spoken();
  }

  Friend& ada = add();
  Friend& bo = add();
};

TEST_F(Direct, AMatchIsPlayedThoughTheCodeTookMinutesAndNothingIsContacted) {
  host("blocks");
  EXPECT_EQ(ada.app->top().widgets()->focus(), "invite");
  const std::string link = invitation();
  EXPECT_THAT(link, testing::StartsWith("https://games.example/#invite1-"));
  bo.open("Come and play: " + link + "!");
  pass(1);
  EXPECT_EQ(bo.browser->opened, 0);
  bo.type("name", "Bo");
  const std::string code = code_of(bo, link);
  pass(300, 1);
  ada.paste("Bo wrote:\n> " + link + "\n\"" + code + "\".");
  pass(0.6);
  EXPECT_THAT(ada.spoken(), HasSubstr("Bo\nNot ready"));
  start();
  EXPECT_LE(ada.browser->wakes_within, 0.01);
  for (int i = 0; i < 16; ++i) bo.press(ui::Key::space);
  for (int frames = 0; frames < 12; ++frames) pass(0.2);
  EXPECT_THAT(ada.spoken(), HasSubstr("You won"));
  EXPECT_EQ(run_of(ada).hash(), run_of(bo).hash());

  ada.click("ask_to_leave");
  ada.click("leave");
  pass(1.5);
  EXPECT_THAT(bo.spoken(), HasSubstr("Ada wins"));
  bo.click("lobby");
  EXPECT_THAT(bo.spoken(), AllOf(HasSubstr("The host has left"), Not(HasSubstr("is saved"))));
  for (const Friend& one : all) EXPECT_THAT(one.browser->contacted, IsEmpty());
}

TEST_F(Direct, WhateverIsPastedInTheWrongPlaceOrTwiceIsExplained) {
  Friend& cy = add();
  host("flap");
  const std::string link = invitation();
  const std::string code = code_of(bo, link);
  const std::string second_code = code_of(cy, link);
  const auto answer = [](Friend& one, const std::string& text) { return one.paste(text), one.spoken(); };
  EXPECT_THAT(answer(ada, link), HasSubstr("That is an invitation"));
  EXPECT_THAT(answer(ada, "hello"), HasSubstr("There is no code"));
  EXPECT_THAT(answer(ada, code.substr(0, 60)), HasSubstr("cut off or changed"));
  EXPECT_THAT(answer(ada, test::sample_code().text()), HasSubstr("an old invitation"));
  EXPECT_THAT(answer(bo, code), HasSubstr("which the host pastes"));
  EXPECT_THAT(answer(bo, link), HasSubstr(code));
  ada.paste(code);
  pass(0.6);
  EXPECT_THAT(answer(ada, code), HasSubstr("pasted that code already"));
  EXPECT_THAT(answer(ada, second_code), HasSubstr("each works once"));

  // Neither loses the room by opening the link.
  ada.open(link);
  bo.open(link);
  EXPECT_THAT(bo.app->notice(), HasSubstr("still in this room"));
  bring(cy);
  EXPECT_THAT(bo.spoken(), AllOf(HasSubstr("Ada"), HasSubstr("Player 3")));
}

TEST_F(Direct, OneWhoReloadsOrIsCutOffGetsTheSeatBackByANewInvitation) {
  start_small_outpost();
  for (const bool reloads : {true, false}) {
    reloads ? reload(bo) : bo.browser->cut();
    pass(1);
    EXPECT_THAT(bo.spoken(), HasSubstr("Ask the host for a new invitation"));
    EXPECT_THAT(ada.spoken(), HasSubstr("Player 2 is cut off"));
    pass(40, 0.5);
    ada.press(ui::Key::escape);
    bring(bo);
    pass(2);
    EXPECT_THAT(bo.app->view().value(), HasSubstr(R"("seat":1)"));
    EXPECT_NEAR(run_of(bo).tick(), run_of(ada).tick(), 12);
    ada.click("resume");
  }
}

TEST_F(Direct, AStallIsBorneWithNoNewInvitation) {
  start_small_outpost();
  bo.browser->is_stalled = true;
  pass(20, 0.5);
  EXPECT_THAT(bo.spoken(), HasSubstr("does not answer"));
  bo.browser->is_stalled = false;
  pass(2);
  EXPECT_NEAR(run_of(bo).tick(), run_of(ada).tick(), 12);
}

TEST_F(Direct, WhenTheHostClosesThePageEveryoneHasASaveThatANewRoomTakesUp) {
  start_small_outpost();
  pass(12, 0.25);
  const int tick = run_of(ada).tick();
  ada.send({.kind = ui::Input::Kind::focus_lost});
  ada.kill({.network = ada.browser});
  pass(1);
  EXPECT_THAT(bo.spoken(), AllOf(HasSubstr("The host has left"), HasSubstr("The game is saved")));
  for (Friend& one : all)
    EXPECT_NEAR(Library(one.outside.storage, "outpost").cards(Shelf::saved).at(0).ticks, tick, 12);
  host("outpost");
  bring(bo);
  ada.click("pick.save");
  pass(0.3);
  start();
  EXPECT_NEAR(run_of(bo).tick(), tick + 12, 12);
}

TEST_F(Direct, AFailureSaysWhyAndAServerIsContactedOnlyWithLeave) {
  bo.browser->network = 2;
  host("flap");
  EXPECT_THAT(failure(), HasSubstr("different networks"));
  EXPECT_THAT(bo.spoken(), HasSubstr("This invitation works only on the host's own network"));
  pass(15 * 60, 5);
  EXPECT_THAT(bo.spoken(), HasSubstr("the code no longer holds"));
  set_servers(ada, "stun:nowhere.example");
  EXPECT_THAT(failure("join_without"), HasSubstr("On your side: The STUN or TURN server did not answer"));
  set_servers(ada, "stun:example.org");
  EXPECT_THAT(failure("join_without"), HasSubstr("must agree to use a STUN server"));
  EXPECT_THAT(bo.spoken(), HasSubstr("This code works only on the host's own network"));
  EXPECT_THAT(bo.browser->contacted, IsEmpty());
  bo.browser->is_strict = true;
  EXPECT_THAT(failure(), HasSubstr("strict NAT"));
  EXPECT_THAT(bo.spoken(), testing::Not(HasSubstr("strict NAT"))) << "the code may not have been pasted";
  pass(15 * 60, 5);
  EXPECT_THAT(bo.spoken(), HasSubstr("strict NAT"));
  bo.browser->network = 1;
  EXPECT_THAT(failure(), HasSubstr("behind one router"));
  set_servers(ada, "example.org", "wrong");
  pass(0.1);
  EXPECT_THAT(ada.spoken(), HasSubstr("refused the user or the password"));
  set_servers(ada, "example.org", "secret");
  bring(bo);
  EXPECT_THAT(bo.spoken(), HasSubstr("I am ready"));
  EXPECT_THAT(bo.browser->contacted, testing::ElementsAre("stun:example.org"));
}

TEST_F(Direct, AStoredSettingOfVersion2IsUsed) {
  ada.outside.storage.write(
      "ice_servers.json", desktop::read_file(QUARTERS_SOURCE_DIR "/tests/formats/2/stored/ice_servers.json"));
  host("flap");
  EXPECT_THAT(ada.browser->contacted, IsEmpty());
  const rooms::Signal read = rooms::Signals::in(invitation()).sound.at(0);
  EXPECT_TRUE(read.sender.endpoint.has(rooms::Candidate::Type::relayed));
}

TEST_F(Direct, ACopyThatCannotJoinSaysWhyBeforeAnyCodeIsMade) {
  host("flap");
  const std::string link = invitation();
  test::DeskUser desktop;
  desktop.open(link);
  EXPECT_THAT(desktop.spoken(), HasSubstr("only a browser can join"));

  rooms::Signal later = rooms::Signals::in(link).sound.at(0);
  ++later.build.edition;
  ++later.number;
  bo.open(later.text());
  EXPECT_THAT(bo.spoken(), HasSubstr("older than the room's"));
  bo.browser->has_address = false;
  bo.open(link);
  bo.click("join");
  EXPECT_THAT(bo.spoken(), HasSubstr("no network address"));
  bo.browser->has_webrtc = false;
  bo.click("copy_code");
  EXPECT_THAT(bo.spoken(), HasSubstr("has no WebRTC"));
}

}  // namespace
}  // namespace quarters::shell

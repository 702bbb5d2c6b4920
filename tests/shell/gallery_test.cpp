// The gallery and short links as a player meets them.

#include <gmock/gmock.h>

#include "support/club_member.hpp"

namespace quarters::boards {
namespace {

using test::an_id;
using test::item_of;
using test::meadow;
using test::Member;
using testing::HasSubstr;
using testing::IsEmpty;

class Gallery : public testing::Test, public Member {};

TEST_F(Gallery, AShortLinkIsMadeOnlyWhenAskedAndOpensByAddressPasteOrInAnEditor) {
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

TEST_F(Gallery, ALevelIsPublishedWithAWinOfItAsItIsNow) {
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

TEST_F(Gallery, TheGalleryIsSearchedAndALevelIsKeptPlayedAndItsBestSent) {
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

}  // namespace
}  // namespace quarters::boards

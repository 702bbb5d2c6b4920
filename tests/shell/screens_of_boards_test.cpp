// The screens of boards, the gallery and short links can be read.

#include <gmock/gmock.h>

#include "core/content.hpp"
#include "runner/backup.hpp"
#include "runner/link.hpp"
#include "runner/server_keys.hpp"
#include "support/scripted_http.hpp"
#include "support/tourist.hpp"

namespace quarters::shell {
namespace {

class ScreensOfAServer : public testing::Test, public test::Tourist {
 protected:
  ScreensOfAServer() {
    http.served_by = outside.page_address = "https://games.example.org/";
    come_by(nullptr, &http);
  }
  ~ScreensOfAServer() override { app.reset(); }

  template <class Body>
  void hear(const Body& body) {
    http.answer(body);
    do {
      frame(0.001);
    } while (!http.is_awaited() && app->top().moving());
  }

  boards::BoardPage board() {
    boards::BoardPage page{.total = 12'345, .next = "more"};
    for (int index = 0; index < 13; ++index) {
      const int rank = index < 10 ? index + 1 : 1000 + index;
      (index < 10 ? page.entries : page.around)
          .push_back({rank, names.at(index % names.size()), 400 + 17 * index, "", std::to_string(rank),
                      app->now() - 1500 * index, index == 11});
    }
    return page;
  }

  test::ScriptedHttp http;
  const std::array<std::string, 6> names{"Ada", "Christopher", "小明", "</script>", "Evangeline", "Bo"};
};

TEST_F(ScreensOfAServer, ItsBoardsCanBeRead) {
  inspect("server-menu");
  go({"flap.daily"});
  press(ui::Key::space);
  wait(4, 5);
  inspect("server-results");
  click("send");
  type("name", "Ada");
  click("send");
  http.refuse(boards::Refusal::name_taken);
  inspect("server-send");
  click("send");
  hear(boards::Placing{.rank = 1011, .best = 587, .improved = true, .total = 12'345});
  hear(board());
  inspect("server-placed");
  go({"tether.entry.tether.levels"});
  inspect("server-levels");
  click("boards");
  hear(board());
  inspect("server-board");
  click("contests");
  inspect("server-contests");
  go({"blocks.boards"});
  http.end_with({.failure = host::HttpAnswer::Failure::unreachable});
  inspect("server-unreachable");
  click("contests");
  click("contest.0");
  inspect("server-variants");

  go({"settings", "server"});
  inspect("server-settings");
  click("sent.0");
  using Sent = boards::Thing::Kind;
  hear(boards::Belongings{
      {"Ada"},
      {{.kind = Sent::item, .id = "a", .game = "outpost", .title = "Twin rivers"},
       {.kind = Sent::entry, .id = "b", .game = "flap", .board = "flap-modern", .score = 12},
       {.kind = Sent::link, .id = "c", .game = "blocks", .when = app->now()}}});
  click("take.0");
  inspect("server-sent");
  go({"settings", "export"});
  inspect("server-export");
  host::MemoryStorage elsewhere;
  ServerKeys(elsewhere).obtain(http.served_by, http);
  app->receive({"backup.json", backup_of(elsewhere, elsewhere.list(""))});
  inspect("server-import");
  come_by(nullptr);
  go({"boards"});
  inspect("server-none");
}

TEST_F(ScreensOfAServer, ItsGalleryCanBeRead) {
  boards::GalleryPage page{.total = 40};
  for (std::size_t index = 0; index < (std::getenv("SCREENS_FOLDER") ? 12 : 3); ++index) {
    const std::array folders{"tether/", "blocks/puzzle-", "outpost/"};
    const std::string_view setup =
        content_under(folders.at(index % 3))[index % 3 == 2 ? index / 2 : index + 2].bytes;
    page.items.push_back(
        {format("{:012}", index), "", std::array{"tether", "blocks", "outpost"}.at(index % 3),
         std::array{"Narrow way", "Two turns", "Twin rivers", "螺旋"}.at(index % 4),
         names.at(index % names.size()), link_to_file(with_newest_version(starters(), std::string(setup))),
         "", 1200, app->now() - 9000});
  }
  go({"gallery"});
  hear(page);
  inspect("server-gallery");
  click("item.0");
  hear(board());
  inspect("server-item");

  outside.storage.write("levels/tether/mine.json", R"({"game": "tether", "name": "Mine", "shapes": []})");
  go({"gallery", "publish"});
  inspect("server-own-levels");
  click("levels/tether/mine.json");
  inspect("server-no-win");
  go({"outpost.entry.editor.entry", "editor.share"});
  inspect("server-share");
  click("share.publish");
  inspect("server-publish");
  go({"tether.entry.editor.entry", "editor.share", "share.short", "send"});
  inspect("server-uploading");
  hear(boards::Kept{.id = "Kd8a1xQp0ZbT"});
  inspect("server-short-link");
}

}  // namespace
}  // namespace quarters::shell

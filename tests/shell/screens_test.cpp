// Visits every screen at five sizes in both languages. With SCREENS_FOLDER set, it leaves a picture there of
// each that has a fault; with SCREENS_ALL too, of every one.

#include <gmock/gmock.h>

#include <fstream>

#include "cabinet/panel_screen.hpp"
#include "cabinet/scorekeeper.hpp"
#include "core/content.hpp"
#include "gfx/rasterise.hpp"
#include "rooms/guest/guest.hpp"
#include "rooms/guest/planning.hpp"
#include "runner/backup.hpp"
#include "runner/drive.hpp"
#include "runner/link.hpp"
#include "runner/server_keys.hpp"
#include "shell/games.hpp"
#include "support/desk_user.hpp"
#include "support/legibility.hpp"
#include "support/obey.hpp"
#include "support/scripted_http.hpp"
#include "support/signals.hpp"
#include "support/simulated_browsers.hpp"
#include "support/simulated_network.hpp"
#include "support/slow_build.hpp"

namespace quarters::shell {
namespace {

constexpr std::array<Cell, 5> screen_sizes{{{390, 844}, {844, 390}, {1000, 640}, {1280, 720}, {1920, 1080}}};

class Tourist : public test::DeskUser {
 public:
  Tourist() { come_by(nullptr); }

  void come_by(host::Network* network, host::Http* http = nullptr) {
    relaunch({.network = network,
              .http = http,
              .clock = [] { return std::int64_t{1'801'353'600}; },
              .text_log = &texts_});
    frame();
  }

  void go(const std::vector<std::string>& ids) {
    while (app->depth() > 0) app->go_up();
    use_size({1280, 720});
    for (const std::string& id : ids) {
      if (id == "escape") {
        send({.kind = Kind::focus_lost});
      } else {
        click(id);
      }
      settle();
    }
  }

  // The widget `in_sight` must need no scrolling.
  void inspect(const std::string& name, const std::string& in_sight = "") {
    const Cell before = size_;
    for (const ui::Language language : {ui::Language::en, ui::Language::zh}) {
      for (const Cell size : screen_sizes) {
        if (test::is_slow_build && !std::getenv("SCREENS_FOLDER") &&
            size.x != (language == ui::Language::en ? 390 : 1280))
          continue;
        use_size(size);
        expect_legible(format("{}-{}x{}-{}", name, size.x, size.y, name_of(language)));
        if (in_sight.empty()) continue;
        EXPECT_LT(widget(in_sight)->area.bottom() * pixels_per_unit, size.y) << name << size.x;
        EXPECT_GT(widget(in_sight)->area.y, 0) << name << size.x;
      }
      app->toggle_language();
    }
    use_size(before);
  }

  // Presses each button of the screen, and inspects whatever screen or dialog that brings.
  void explore(const std::vector<std::string>& way) {
    go(way);
    inspect(way.back());
    if (test::is_slow_build && !std::getenv("SCREENS_FOLDER")) return;
    for (const Cell size : {Cell{1280, 720}, Cell{390, 844}}) {
      use_size(size);
      seen_.insert(layout());
      const int depth = app->depth();
      std::set<std::string> tried;
      for (const std::string& id : buttons()) {
        if (!widget(id) || widget(id)->on_text || id == "language" || !tried.insert(kind_of(id)).second)
          continue;
        click(id);
        settle();
        if (app->depth() >= depth && seen_.insert(layout()).second) inspect(way.back() + "-" + id);
        while (app->depth() > depth) app->go_up();
        app->top().close_dialog();
        if (app->depth() < depth) go(way);
        use_size(size);
      }
    }
  }

  void store_a_replay(const Cabinet& game, Shelf shelf) {
    const auto run = open_run(starters(), game.name(), "setup").run;
    run->seat_bots();
    run->advance(2 * run->info().ticks_per_second);
    Library library(outside.storage, game.name());
    library.keep(card_for(game, *run, app->texts(), library.name_on(shelf, "bot"), app->now()),
                 run->replay());
  }

 private:
  static std::string kind_of(std::string id) {
    std::erase_if(id, [](unsigned char letter) { return std::isdigit(letter) != 0; });
    return id;
  }

  static void collect(const ui::Widget& widget, std::vector<std::string>& ids) {
    if (widget.action) ids.push_back(widget.id);
    for (const ui::Widget& child : widget.children) collect(child, ids);
  }

  std::vector<std::string> buttons() const {
    std::vector<std::string> ids;
    if (app->top().widgets()) collect(app->top().widgets()->root(), ids);
    return ids;
  }

  std::set<std::string> layout() const {
    std::set<std::string> kinds{std::to_string(app->depth())};
    for (const std::string& id : buttons()) kinds.insert(kind_of(id));
    return kinds;
  }

  void settle() {
    app->notify("");
    frame(0.001);
    pixels_per_unit = app->pixels_per_unit();
  }

  void use_size(Cell size) {
    size_ = size;
    app->resize(size.x, size.y, 1);
    // A phone's screens are worded for a finger.
    app->input(
        {.kind = Kind::pointer_up, .at = {-1, -1}, .button = ui::Button::middle, .touch = size.x < 1000},
        now);
    settle();
  }

  void expect_legible(std::string name) {
    app->redraw();
    const gfx::DrawList& drawing = *app->frame(now);
    const std::vector<std::string> faults = test::Legibility(*app, drawing, texts_).faults;
    for (const std::string& fault : faults) ADD_FAILURE() << name << ": " << fault;
    const char* folder = std::getenv("SCREENS_FOLDER");
    if (!folder || (faults.empty() && !std::getenv("SCREENS_ALL"))) return;
    std::replace(name.begin(), name.end(), '/', '_');
    std::ofstream(format("{}/{}.png", folder, name)) << gfx::encode_png(gfx::rasterise(drawing));
  }

  std::vector<gfx::DrawnText> texts_;
  std::set<std::set<std::string>> seen_;
  Cell size_{1280, 720};
};

std::string ended_replay(const std::string& game) {
  const std::map<std::string, std::string> endings{
      {"outpost", R"({"commands": [{"do": "surrender"}]})"},
      {"blocks", R"({"commands": [{"do": "drop"}], "ticks": 10})"},
      {"flap", R"({"commands": [{"do": "flap"}], "ticks": 600})"},
      {"tether", "{}"}};
  const auto run = open_run(starters(), game, game).run;
  if (game == "tether") run->seat_bots();
  run->advance(20);
  for (int i = 0; i < 5000 && !run->over(); ++i) test::obey(*run, endings.at(game), "line");
  return run->replay();
}

class Screens : public testing::Test, public Tourist {};

TEST_F(Screens, OfTheShellCanBeRead) {
  inspect("menu");
  const Cabinet& long_game = cabinets().front();
  store_a_replay(long_game, Shelf::saved);
  for (const Cabinet& game : cabinets())
    app->scores().offer(game.starter.info, "daily-2027-01-31-a", 123'456);
  for (const char* game : {"flap", "blocks"}) {
    const auto run = open_run(starters(), game, game).run;
    app->scores().offer(run->info(), run->contest(), 1'234'567);
  }
  outside.storage.is_lasting = false;
  outside.page_address = "file:///home/me/quarters.html";
  app->top().appear();
  inspect("menu-in-use");

  explore({"settings"});
  go({"outpost.replays", "library.saved", "edit.0"});
  inspect("saves");
  click("delete.0");
  explore({"settings", "bin"});
  go({"flap.play", "escape", "share"});
  inspect("share");
}

class ScreensOf : public testing::TestWithParam<std::string>, public Tourist {
 protected:
  const Cabinet& game() const {
    return *std::find_if(cabinets().begin(), cabinets().end(),
                         [](const Cabinet& each) { return each.name() == GetParam(); });
  }
};

TEST_P(ScreensOf, ItsMenusCanBeRead) {
  for (const MenuEntry& entry : game().entries) explore({format("{}.entry.{}", game().name(), entry.label)});
  for (const MenuEntry& entry : game().pause_entries)
    explore({game().name() + ".play", "escape", std::string(entry.label)});
  go({"settings", "back"});
  app->resize(390, 844, 1);
  frame();
  click(game().name() + ".more");
  inspect(game().name() + ".more");
}

TEST_P(ScreensOf, ItsPlayPauseReplaysAndResultsCanBeRead) {
  const std::string name = game().name();
  go({name + ".play"});
  inspect(name + "-start");
  go({name + ".play", "escape"});
  inspect(name + "-pause");

  store_a_replay(game(), Shelf::recent);
  go({name + ".replays"});
  inspect(name + "-replays");
  click("replay.0");
  inspect(name + "-viewer");
  click("deck.take_over");
  frame(0.001);
  inspect(name + "-playing");

  open(ended_replay(name));
  press(ui::Key::end);
  wait(3, 10);
  ASSERT_NE(widget("again"), nullptr);
  inspect(name + "-results");
}

INSTANTIATE_TEST_SUITE_P(Game, ScreensOf, testing::Values("outpost", "tether", "blocks", "flap"),
                         [](const auto& game) { return game.param; });

// The tourist makes a room for a game, and so many people are in it.
class ScreensTogether : public testing::TestWithParam<std::pair<std::string, int>>, public Tourist {
 protected:
  ScreensTogether() {
    outside.page_address = "https://games.example.org/";
    come_by(&server.new_way(0.02));
  }
  ~ScreensTogether() override { app.reset(); }

  void pass(double seconds) {
    constexpr double step = 0.25;
    for (int left = ceil_to_int(seconds / step); left > 0; --left) {
      server.pass(step);
      for (rooms::Guest& other : others) {
        other.pass(server.now);
        if (other.game() && other.game()->is_current()) other.game()->shown().advance(1000);
      }
      app->input({.kind = Kind::key_up, .key = ui::Key::f12}, now += step);
    }
    frame();
  }

  void invite(int count) {
    constexpr std::array names{"Bo", "Christopher", "小明", "Dana", "Evangeline", "Fyodor", "Gus", "Hana"};
    click("copy");
    for (std::size_t index = 0; std::cmp_less(index, count); ++index)
      others.emplace_back(server.new_way(0.02), starters(),
                          rooms::Guest::Options{.link = rooms::RoomLink::in(outside.clipboard).value(),
                                                .name = names[index % names.size()]},
                          server.now);
    pass(2);
  }

  test::SimulatedServer server{{.qr_rows = [](const std::string& /*text*/) {
    return std::vector<std::string>(29, "## # ###  # ## #  ### # ## ##");
  }}};
  std::list<rooms::Guest> others;
};

TEST_P(ScreensTogether, CanBeRead) {
  const std::string game = GetParam().first;
  const std::string name = format("together-{}-{}", game, GetParam().second);
  go({game + ".together"});
  type("name", "Ada");
  inspect(name + "-entrance");
  click("make");
  pass(2);
  invite(GetParam().second - 1);
  // Whoever asks for a seat that is taken keeps their own.
  for (rooms::Guest& other : others) other.send(rooms::Sit{0, true});
  others.front().send(rooms::Chat{"Good luck, have fun!"});
  pass(1);
  inspect(name + "-lobby", "go");

  click("go");
  pass(4);
  ASSERT_NE(app->top().run(), nullptr);
  inspect(name + "-playing");
  press(ui::Key::enter);
  inspect(name + "-chat");
  app->go_up();
  frame();
  click("pause");
  inspect(name + "-menu");
  click("ask_to_give_up");
  inspect(name + "-giving-up");
  click("give_up");
  for (rooms::Guest& other : others) {
    rooms::OnlineGame& theirs = *other.game();
    if (theirs.plan().style == Style::race) {
      theirs.retire();
    } else if (&other != &others.back()) {
      read_drive_line(theirs.shown(), R"({"commands": [{"do": "forfeit"}]})", "line", theirs.seat())
          .give_commands();
    }
  }
  pass(5);
  ASSERT_NE(widget("again"), nullptr);
  inspect(name + "-results");

  // The room passes to the next in line, and the tourist comes back as a guest.
  click("ask_to_leave");
  pass(1);
  open(outside.clipboard);
  pass(2);
  inspect(name + "-guest", "go");
}

INSTANTIATE_TEST_SUITE_P(Room, ScreensTogether,
                         testing::Values(std::pair("outpost", 2), std::pair("blocks", 16),
                                         std::pair("tether", 2), std::pair("flap", 16)),
                         [](const auto& room) { return room.param.first; });

TEST(ScreensWithNoServer, CanBeRead) {
  test::SimulatedBrowsers browsers;
  Tourist tourist;
  tourist.outside.page_address = "https://games.example.org/";
  tourist.come_by(&browsers.add());
  const auto pass = [&](double seconds) {
    for (int step = 0; step < 4; ++step) {
      browsers.pass(seconds / 4);
      tourist.frame(seconds / 4);
    }
  };
  tourist.go({"outpost.together"});
  tourist.inspect("direct-entrance", "host");
  tourist.click("ice");
  tourist.type("addresses", "turn:example.org https://example.org");
  tourist.type("user", "ada");
  tourist.type("password", "wrong");
  tourist.inspect("direct-servers");
  tourist.click("back");
  tourist.click("host");
  pass(1);
  tourist.inspect("direct-lobby", "invite");
  tourist.click("invite");
  pass(1);
  tourist.inspect("direct-invitation", "paste_code");
  rooms::Signal code = test::sample_code();
  code.number = rooms::Signals::in(tourist.widget("copy_invitation.field")->text).sound.at(0).number;
  tourist.app->receive({"clipboard", code.text()});
  pass(15);
  tourist.app->receive({"clipboard", code.text()});
  tourist.inspect("direct-failure");

  tourist.go({});
  rooms::Signal invitation = test::sample_invitation();
  invitation.build = rooms::brief(rooms::build_of(starters()));
  tourist.open(invitation.text());
  tourist.inspect("direct-question", "join");
  tourist.click("join");
  pass(1);
  tourist.inspect("direct-code", "copy_code");
  tourist.go({});
  tourist.app->return_to(R"({"places": [{"kind": "room", "text": "direct:#room=a.b"}]})");
  tourist.inspect("direct-cut-off", "paste_invitation");
}

class ScreensOfAServer : public testing::Test, public Tourist {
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

TEST_F(Screens, OfBlocksTrainingCanBeRead) { explore({"blocks.entry.blocks.modes", "training"}); }

TEST_F(Screens, OfBlocksRulesAndPresetsCanBeRead) {
  outside.storage.write("blocks/presets/broken.json", "{");
  go({"blocks.entry.blocks.modes", "custom", "mode.less", "save"});
  inspect("preset-name");
  click("keep");
  inspect("rules-of-versus");
  click("save");
  inspect("preset-name-taken");
  go({"blocks.entry.blocks.modes", "custom", "presets"});
  inspect("presets");
  go({"blocks.entry.blocks.modes", "mode.versus", "boards.more", "preset.more"});
  inspect("versus");
  click("opponent.1");
  send({.kind = Kind::focus_lost});
  inspect("pause-under-a-preset");
  click("blocks.menu.rules");
  inspect("rules-of-a-run");

  open(R"({"game": "blocks", "seed": 1, "mode": "ultra", "custom": {"seconds": 1}})");
  wait(5, 10);
  ASSERT_NE(widget("blocks.menu.rules"), nullptr);
  inspect("results-under-custom-rules");
}

TEST_F(Screens, AFaultOfEachKindIsFound) {
  class Faulty final : public PanelScreen {
    using PanelScreen::PanelScreen;
    std::string title() const override { return "Faulty"; }
    ui::Widget body(gfx::Canvas& /*canvas*/) override {
      const auto scrawl = [](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
        for (const char* line : {"one", "two"}) canvas.text(line, area.centre(), {});
        canvas.text("beyond the edge", {-20, 10}, {});
      };
      return ui::row({ui::button("plus", "+", [] {}), ui::label("far too long", 16).one_line().width(30),
                      ui::picture(scrawl).width(100)});
    }
  };
  std::vector<gfx::DrawnText> texts;
  relaunch({.text_log = &texts});
  app->push(std::make_unique<Faulty>(*app));
  EXPECT_THAT(test::Legibility(*app, *app->frame(now), texts).faults,
              testing::UnorderedElementsAre("no name: plus", "does not fit: far too long",
                                            "overlap: one / two", "cut: beyond the edge"));
  app.reset();
}

}  // namespace
}  // namespace quarters::shell

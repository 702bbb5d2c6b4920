// The screens of the shell and of each game can be read.

#include <gmock/gmock.h>

#include "cabinet/panel_screen.hpp"
#include "support/obey.hpp"
#include "support/tourist.hpp"

namespace quarters::shell {
namespace {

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

class Screens : public testing::Test, public test::Tourist {};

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

class ScreensOf : public testing::TestWithParam<std::string>, public test::Tourist {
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

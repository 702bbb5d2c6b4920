#include "games/blocks/menus/menus.hpp"

#include <set>

#include "games/blocks/play/controller.hpp"
#include "games/blocks/play/puzzles.hpp"
#include "support/desk_user.hpp"
#include "support/runs.hpp"

namespace quarters::blocks {
namespace {

using testing::HasSubstr;
using ui::Key;

class BlocksMenus : public testing::Test, public quarters::test::DeskUser {
 protected:
  void show(std::unique_ptr<Screen> (*screen)(AppServices&)) {
    app->push(screen(*app));
    frame();
  }
  const blocks::Setup& played() const { return run<BlocksRun>().setup(); }
  static std::string words_of(const ui::Widget& widget) {
    std::string words = widget.text;
    for (const ui::Widget& child : widget.children) words += words_of(child);
    return words;
  }
};

TEST_F(BlocksMenus, ClassicIsOneChoiceAwayAndIsRemembered) {
  show(modes_screen);
  click("rules.classic");
  click("faster");
  relaunch();
  show(modes_screen);
  click("mode.marathon");
  EXPECT_EQ(played().contest(), "classic-marathon-2");
}

TEST_F(BlocksMenus, EachModeShowsItsOwnBest) {
  app->scores().offer(Sim::info, "modern-ultra-1", 4321);
  app->scores().offer(Sim::info, "modern-versus-1-bot-3", 1);
  show(modes_screen);
  EXPECT_THAT(words_of(*widget("mode.ultra")), HasSubstr("4,321"));
  EXPECT_THAT(words_of(*widget("mode.dig")), HasSubstr("No best yet"));
  EXPECT_THAT(words_of(*widget("mode.versus")), HasSubstr("1 of 8"));
  click("mode.versus");
  click("opponent.4");
  EXPECT_EQ(played().contest(), "modern-versus-1-bot-4");
}

TEST_F(BlocksMenus, ThePuzzleListOpensOnTheFirstThatIsNotSolved) {
  ASSERT_GE(puzzles().size(), 2);
  app->scores().offer(Sim::info, puzzles()[0].setup.contest(), 100);
  show(puzzles_screen);
  press(Key::enter);
  EXPECT_EQ(puzzle_of(played()), &puzzles()[1]);
}

TEST_F(BlocksMenus, APuzzleWithAnotherHoldOrOtherRulesIsNotTheBuiltInOne) {
  blocks::Setup easier = puzzles()[0].setup;
  easier.hold = kind_of('I');
  EXPECT_EQ(puzzle_of(easier), nullptr);
  blocks::Setup classic = puzzles()[0].setup;
  classic.rules = Rules::classic;
  EXPECT_EQ(puzzle_of(classic), nullptr);
}

TEST_F(BlocksMenus, HandlingIsSetToTheMillisecondAndTriedOnTheSpot) {
  show(handling_screen);
  click("preset.fast");
  click("repeat_delay.less");
  EXPECT_EQ(Preferences::load(outside.storage).timing, (Timing{99, 0, 0}));
  click("try");
  key_down(Key::left);
  wait(0.12);
  const Player& player = run<BlocksRun>().sim().player();
  EXPECT_FALSE(player.well.fits(player.piece.value().moved({-1, 0})));
  press(Key::escape);
  EXPECT_EQ(words_of(*widget("try")), "Try it");
}

TEST_F(BlocksMenus, APlayerAddsAThemeAndABadOneChangesNothing) {
  show(themes_screen);
  click("theme.light");
  click("copy");
  EXPECT_EQ(read_theme(outside.files.at("light.json"), "").style, CellStyle::flat);

  app->receive({"sea.json", "\xEF\xBB\xBF{\r\n\"well\": \"#001A2b\" // deep\r\n}"});
  app->receive({"mud.json", R"({"T": {"color": "brown"}})"});
  frame();
  EXPECT_THAT(app->notice(), HasSubstr(R"(T.color: "brown" is not a colour)"));
  EXPECT_EQ(chosen_theme(outside.storage).well, gfx::rgb(0x001a2b));
  EXPECT_NE(widget("theme.sea"), nullptr);
  EXPECT_EQ(widget("theme.mud"), nullptr);
}

TEST_F(BlocksMenus, AThemeThatIsReplacedOrRemovedGoesToTheBin) {
  const std::string blue = R"({"well": "#0000aa"})";
  const std::string green = R"({"well": "#00aa00"})";
  const auto binned = [this] {
    std::multiset<std::string> texts;
    for (const Bin::Entry& entry : Bin(outside.storage, 0).entries())
      texts.insert(outside.storage.read(entry.name).value());
    return texts;
  };
  show(themes_screen);
  for (const std::string& text : {blue, blue}) app->receive({"sea.json", text});
  EXPECT_THAT(binned(), testing::IsEmpty());
  app->receive({"sea.json", green});
  EXPECT_THAT(binned(), testing::ElementsAre(blue));
  EXPECT_EQ(app->notice(), "The earlier sea is in the bin.");
  frame();
  EXPECT_EQ(widget("remove.dark"), nullptr);

  click("remove.sea");
  EXPECT_THAT(binned(), testing::ElementsAre(blue, green));
  EXPECT_EQ(widget("theme.sea"), nullptr);
  EXPECT_EQ(chosen_theme(outside.storage).name, "dark");
}

TEST_F(BlocksMenus, AThemeWithAMistakeOrTheNameOfAButtonIsListedByItsNameAndCanBeRemoved) {
  outside.storage.write("blocks/themes/add.json", "{");
  show(themes_screen);
  EXPECT_THAT(words_of(*widget("theme.add")), testing::EndsWith("add"));
  click("remove.add");
  EXPECT_EQ(widget("theme.add"), nullptr);
}

TEST_F(BlocksMenus, PreferencesOfANewerVersionAreLeftAlone) {
  const std::string newer = R"({"version": 2, "grid": false})";
  outside.storage.write("blocks/preferences.json", newer);
  show(modes_screen);
  for (const char* id : {"rules.classic", "themes", "theme.light", "back", "handling", "preset.fast"})
    click(id);
  EXPECT_EQ(outside.storage.read("blocks/preferences.json"), newer);
}

TEST_F(BlocksMenus, AFriendIsOfferedOnlyWithKeysAndRoomForTwo) {
  show(opponents_screen);
  EXPECT_NE(widget("opponent.0"), nullptr);
  tap({5, 5});
  EXPECT_EQ(widget("opponent.0"), nullptr);
  press(Key::pad_down);
  EXPECT_NE(widget("opponent.0"), nullptr);
  app->resize(390, 844, 1);
  frame();
  EXPECT_EQ(widget("opponent.0"), nullptr);
}

TEST_F(BlocksMenus, ABadThemeNamesTheFileAndThePlace) {
  const auto error = [](std::string_view text) {
    return quarters::test::error_of([&] { read_theme(text, "mine.json"); });
  };
  EXPECT_THAT(error(R"({"wall": "#000000"})"), testing::AllOf(HasSubstr("mine.json"), HasSubstr("wall")));
  EXPECT_THAT(error(R"({"frames": ["#12345"]})"), HasSubstr(R"(frames: "#12345")"));
  EXPECT_THAT(error(R"({"I": {"text": "\u001b["}})"), HasSubstr("I.text: "));
  EXPECT_THAT(error(R"({"style": "shiny"})"), HasSubstr("bevel"));
  EXPECT_THAT(quarters::test::error_of([&] { load_theme("neon", outside.storage); }),
              HasSubstr("dark, light"));
}

TEST_F(BlocksMenus, ThePatternThemeTellsEveryPieceApartWithoutColour) {
  const Theme theme = load_theme("patterns", outside.storage);
  std::set<Pattern> patterns;
  for (const CellLook& look : theme.pieces) patterns.insert(look.pattern);
  EXPECT_EQ(patterns.size(), 7);
}

}  // namespace
}  // namespace quarters::blocks

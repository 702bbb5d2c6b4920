#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/blocks/editor/editor.hpp"
#include "games/blocks/editor/typed_queue.hpp"
#include "games/blocks/play/blocks_run.hpp"
#include "games/blocks/position/position.hpp"
#include "support/desk_user.hpp"

namespace quarters::blocks {
namespace {

class PositionMaker : public test::DeskUser {
 public:
  PositionMaker() { enter(); }

  void enter() {
    app->push(open_board_editor(*app, nullptr));
    frame();
  }
  void paste(const std::string& text) {
    app->receive({"clipboard", text});
    frame();
  }
  void stroke(Cell from, Cell to) { drag(at(from), at(to)); }
  void dab(Cell cell) { click(at(cell)); }

  const BoardEditor& editor() const { return dynamic_cast<const BoardEditor&>(app->top()); }
  const blocks::Setup& position() const { return editor().setup(); }
  Vec2 at(Cell cell) const { return editor().camera().to_screen(centre_of(cell)); }
};

std::string text_of(const std::string& test_file) {
  std::ostringstream text;
  text << std::ifstream(QUARTERS_SOURCE_DIR "/tests/" + test_file).rdbuf();
  return text.str();
}

// Four rows with a gap of four, and then an I laid in it.
constexpr const char* two_pages = "v115@9gF8DeF8DeF8DeF8NexRJvhAAAA";

TEST(BoardEditor, APaintedPositionIsPlayedWithItsQueueAndHold) {
  PositionMaker maker;
  maker.stroke({0, 19}, {9, 19});
  maker.stroke({3, 19}, {6, 19});
  maker.press(ui::Key::i);
  maker.click("queue O");
  maker.click("hold T");
  maker.click("mode puzzle");
  EXPECT_THAT(maker.position().board, testing::ElementsAre("###....###"));

  maker.press(ui::Key::tab);
  EXPECT_EQ(maker.run<BlocksRun>().sim().player().hold, Kind::t);
  maker.press(ui::Key::space);
  EXPECT_EQ(maker.run<BlocksRun>().result().status, Status::won);
}

TEST(BoardEditor, FourCellsTakeTheColourOfTheirPieceAndARowKeepsItsHole) {
  PositionMaker maker;
  maker.click("paint row");
  maker.stroke({2, 19}, {2, 18});
  maker.click("paint piece");
  maker.stroke({0, 17}, {2, 17});
  maker.dab({1, 16});
  maker.stroke({6, 17}, {9, 17});
  EXPECT_THAT(maker.position().board,
              testing::ElementsAre(".T........", "TTT...IIII", "##.#######", "##.#######"));
}

TEST(BoardEditor, MirrorsAndShifts) {
  PositionMaker maker;
  maker.paste(R"({"game": "blocks", "board": ["J.........", "JJJ......S"], "queue": "LZT", "hold": "S"})");
  maker.press(ui::Key::m);
  maker.press(ui::Key::right);
  maker.press(ui::Key::up);
  EXPECT_THAT(maker.position().board, testing::ElementsAre("L.........", "LZ......LL", ".........."));
  EXPECT_EQ(maker.position().queue, "JST");
  EXPECT_EQ(maker.position().hold, Kind::z);
}

TEST(BoardEditor, AQueueIsTakenAsPeopleTypeIt) {
  PositionMaker maker;
  maker.type("blocks.editor.queue", "t, i ｏ，S");
  EXPECT_EQ(maker.position().queue, "TIOS");
  maker.type("blocks.editor.queue", "TIX");
  EXPECT_EQ(maker.position().queue, "TIOS");
  EXPECT_THAT([] { typed_queue("T IX"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("character 4 is \"X\"")));
}

TEST(BoardEditor, ANameIsCutByCharactersAndNotByBytes) {
  PositionMaker maker;
  const std::string name = utf8_of(std::u32string(longest_name, U'名'));
  maker.type("editor.name", name);
  EXPECT_EQ(read_setup<Sim>(write_setup<Sim>(maker.position()), "position").name, name);
  EXPECT_EQ(position_name(name + "more"), name);
}

TEST(BoardEditor, PastesAFumenTurnsItsPagesAndCopiesIt) {
  PositionMaker maker;
  maker.shortcut(ui::Key::v);
  EXPECT_TRUE(maker.outside.wants_paste);
  maker.paste(std::string("https://example.org/?") + two_pages);
  EXPECT_EQ(maker.position().board, BoardRows(4, "######...."));
  EXPECT_EQ(maker.position().queue, "I");

  maker.click("blocks.editor.page_after");
  EXPECT_EQ(maker.position().board, BoardRows(3, "######...."));
  maker.shortcut(ui::Key::z);
  maker.shortcut(ui::Key::c);
  const std::vector<FumenPage> copied = read_fumen(maker.outside.clipboard, "clipboard");
  EXPECT_EQ(copied.at(0).board, BoardRows(4, "######...."));
  EXPECT_EQ(copied.at(0).queue, "I");

  const blocks::Setup before = maker.position();
  maker.paste("v115@9gF8De");
  EXPECT_EQ(maker.position(), before);
}

TEST(BoardEditor, EachPageKeepsItsEditsThroughTurningLeavingAndSaving) {
  PositionMaker maker;
  maker.paste(two_pages);
  maker.press(ui::Key::page_down);
  maker.relaunch();
  maker.enter();
  ASSERT_EQ(maker.position().board, BoardRows(3, "######...."));

  maker.dab({9, 19});
  maker.click("hold T");
  maker.press(ui::Key::page_up);
  maker.click("queue O");
  maker.click("mode puzzle");
  const blocks::Setup first = maker.position();
  maker.press(ui::Key::page_down);
  const blocks::Setup second = maker.position();
  EXPECT_EQ(second.board.back(), "######...#");
  EXPECT_EQ(second.hold, Kind::t);
  EXPECT_EQ(first.queue, "IO");

  maker.relaunch();
  maker.enter();
  EXPECT_EQ(maker.position(), second);
  maker.press(ui::Key::tab);
  EXPECT_EQ(maker.run<BlocksRun>().setup().board, second.board);
  maker.press(ui::Key::tab);

  maker.shortcut(ui::Key::s);
  maker.click("editor.new");
  maker.click("blocks.editor.shelf");
  maker.click("levels/blocks/untitled.json");
  EXPECT_EQ(maker.position(), first);
  maker.press(ui::Key::page_down);
  EXPECT_EQ(maker.position(), second);
  EXPECT_THAT(maker.outside.storage.list("drafts/"), testing::IsEmpty());
}

TEST(BoardEditor, OpensTheSampleBook) {
  PositionMaker maker;
  maker.paste(text_of("formats/2/blocks-book.json"));
  EXPECT_EQ(std::pair(maker.position().mode, maker.position().queue),
            std::pair(Mode::puzzle, std::string("I")));
  maker.press(ui::Key::page_down);
  EXPECT_EQ(maker.position().board, BoardRows{"######...#"});
  EXPECT_EQ(maker.position().hold, Kind::t);

  maker.paste(R"({"book": 1, "fumen": "v115@vhAAgH", "rules": {"game": "blocks"},
                  "edited": [{"page": 2, "position": {"game": "blocks"}}]})");
  EXPECT_THAT(maker.app->notice(), testing::HasSubstr("the fumen has no page 2"));
}

TEST(BoardEditor, WhatARuleOrAModeLeavesOutIsBackAfterIt) {
  PositionMaker maker;
  maker.paste(
      R"({"game": "blocks", "mode": "puzzle", "queue": "T", "hold": "S", "goal": {"spin": "double"}})");
  const blocks::Setup before = maker.position();
  maker.click("blocks.rules.classic");
  EXPECT_FALSE(maker.position().hold);
  for (const char* id :
       {"mode sprint", "blocks.rules.classic", "mode puzzle", "blocks.editor.remove_last", "queue T"})
    maker.click(id);
  EXPECT_EQ(maker.position(), before);
}

TEST(BoardEditor, WhatClassicLeavesOutIsBackOnTheNextVisit) {
  PositionMaker maker;
  maker.paste(
      R"({"game": "blocks", "mode": "puzzle", "queue": "T", "hold": "S", "goal": {"spin": "double"}})");
  const blocks::Setup before = maker.position();
  maker.click("blocks.rules.classic");
  maker.relaunch();
  maker.enter();
  EXPECT_FALSE(maker.position().hold);
  maker.click("blocks.rules.classic");
  EXPECT_EQ(maker.position(), before);
}

TEST(BoardEditor, CustomRulesSeatsAndRoundsOutlastEditsOtherModesAndAVisit) {
  PositionMaker maker;
  maker.paste(R"({"game": "blocks", "mode": "versus", "seats": [0, 3, 5], "rounds": 2,
                  "custom": {"cap": 4, "spins": "all", "previews": 1}})");
  maker.dab({0, 19});
  const blocks::Setup before = maker.position();
  ASSERT_EQ(before.setting(Setting::cap), 4);
  for (const char* id : {"mode master", "blocks.rules.classic", "mode cheese"}) {
    maker.click(id);
    EXPECT_EQ(read_setup<Sim>(write_setup<Sim>(maker.position()), "position"), maker.position()) << id;
  }
  maker.relaunch();
  maker.enter();
  for (const char* id : {"blocks.rules.classic", "mode versus"}) maker.click(id);
  EXPECT_EQ(maker.position(), before);
}

TEST(BoardEditor, MoreBoardsBringVersion1sVersusUpToDate) {
  PositionMaker maker;
  maker.paste(R"({"game": "blocks", "version": 1, "mode": "versus", "opponent": 4})");
  EXPECT_EQ(maker.position().version, 1);
  maker.type("blocks.menu.boards", "3");
  EXPECT_THAT(read_setup<Sim>(write_setup<Sim>(maker.position()), "position").seats,
              testing::ElementsAre(0, 4, 4));
}

TEST(Fumen, IsFoundInsideAMessage) {
  const std::string bare = "v115@RhB8BeI8AeF8JeAgH";
  const std::optional<std::string> expected = imported_position({"clipboard", bare});
  ASSERT_TRUE(expected);
  const std::string cases = text_of("games/blocks/editor/fumen-in-messages.txt");
  std::vector<std::string> messages{"看看这个：" + bare + "，很好用",
                                    "\"" + bare + "\" {sic}",
                                    "{1} seen " + bare + "? It is good",
                                    "[v115@RhB8B…](https://example.org/?" + bare + ")",
                                    bare + "\nhe we be",
                                    "> v115@RhB8BeI8\n> AeF8JeAgH\n\nthanks",
                                    cases};
  for (const std::string_view line : split_at(trimmed(cases), '\n')) messages.emplace_back(line);
  PositionMaker maker;
  for (const std::string& message : messages) {
    EXPECT_EQ(imported_position({"clipboard", message}), expected) << message;
    maker.click("editor.new");
    maker.paste(message);
    EXPECT_EQ(write_setup<Sim>(maker.position()), expected) << message;
  }
  EXPECT_EQ(read_fumen("v115@9gF8DeF8DeF8DeF8NexRJ\nvhAAAA and so on", "f").size(), 2U);
  EXPECT_THROW(read_fumen("(v115@9gF8DeF8DeF8DeF8NexRJvhAA)", "f"), InputError);
  EXPECT_FALSE(is_fumen("// From " + bare + "\n{ // a comment\n\"game\": \"blocks\"}"));
}

TEST(BoardEditor, AnyEditsCanBeUndoneAndComeBackAfterACrash) {
  const std::vector<std::string> buttons{"paint piece",
                                         "paint row",
                                         "paint T",
                                         "paint erase",
                                         "queue S",
                                         "hold J",
                                         "shift up",
                                         "shift left",
                                         "mode puzzle",
                                         "mode puzzle",
                                         "mode versus",
                                         "blocks.rules.classic",
                                         "blocks.editor.remove_last",
                                         "blocks.editor.mirror",
                                         "blocks.editor.any_spin",
                                         "blocks.editor.empty",
                                         "blocks.strength.2"};
  for (int seed = 1; seed <= 4; ++seed) {
    PositionMaker maker;
    Random random(seed);
    const auto cell = [&] { return Cell{random.between(-1, 12), random.between(0, 19)}; };
    for (int step = 0; step < 40; ++step) {
      const std::string& button =
          buttons[static_cast<std::size_t>(random.below(static_cast<int>(buttons.size())))];
      if (maker.widget(button)) maker.click(button);
      if (step % 4 == 0) maker.stroke(cell(), cell());
      ASSERT_EQ(read_setup<Sim>(write_setup<Sim>(maker.position()), "position"), maker.position()) << seed;
    }
    const blocks::Setup edited = maker.position();
    for (int step = 0; step < 50; ++step) maker.shortcut(ui::Key::z);
    ASSERT_EQ(maker.position(), blank_position());
    for (int step = 0; step < 50; ++step) maker.shortcut(ui::Key::y);
    maker.relaunch();
    maker.enter();
    ASSERT_EQ(maker.position(), edited);
  }
}

TEST(Fumen, ADamagedOneIsReadOrRefusedWithItsPlace) {
  const std::string sound =
      write_fumen(read_setup<Sim>(
          R"({"game": "blocks", "board": ["IJLOSTZ#.."], "queue": "TIO", "hold": "S", "name": "名 😀"})",
          "setup")) +
      "vhBxRJAAA";
  ASSERT_EQ(read_fumen(sound, "f").size(), 3U);
  Random random(1);
  int refused = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string text = sound;
    text[static_cast<std::size_t>(random.between(5, static_cast<int>(text.size()) - 1))] =
        static_cast<char>(random.between(33, 130));
    try {
      read_setup<Sim>(imported_position({"f", text}).value_or(""), "imported");
    } catch (const InputError& error) {
      ASSERT_THAT(error.what(), testing::ContainsRegex("^f: (page|character) [0-9]+: ")) << text;
      ++refused;
    }
  }
  EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace quarters::blocks

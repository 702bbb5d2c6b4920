#include <gmock/gmock.h>

#include "games/blocks/menus/menus.hpp"
#include "games/blocks/play/controller.hpp"
#include "games/blocks/play/drill_wording.hpp"
#include "games/blocks/position/fumen.hpp"
#include "games/blocks/training/openers.hpp"
#include "games/blocks/training/perfect_clears.hpp"
#include "support/proof_reader.hpp"

namespace quarters::blocks {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using ui::Key;

// A drill with a controller and no picture.
class BlocksCoach : public testing::Test {
 protected:
  void start(std::string_view fields) {
    start(read_setup<Sim>(format(R"({{"game": "blocks", "mode": "drill", {}}})", fields), "test"));
  }
  void start(const blocks::Setup& setup) {
    controller.reset();
    run.emplace(setup);
    controller.emplace(*run, ViewContext{Role::player, texts, sounds, {}, outside.storage});
    run->listen([this](const Event& event) { controller->hear(event); });
  }
  void press(std::initializer_list<Key> keys) {
    for (const Key key : keys) {
      controller->input({.kind = ui::Input::Kind::key_down, .key = key});
      controller->input({.kind = ui::Input::Kind::key_up, .key = key});
      controller->animate(0.01);
    }
  }
  const Player& state() const { return run->sim().player(); }
  Advice advice() const { return controller->coach().value().advice(texts); }
  std::vector<std::string> keys_shown() const {
    std::vector<std::string> lines;
    for (const Advice::Line& line : advice().keys) lines.push_back(line.cap + ":" + line.action);
    return lines;
  }

  static constexpr std::string_view free_ts = R"("drill": {"type": "stacking"}, "queue": "TTTT")";
  host::Headless outside;
  ui::Texts texts;
  audio::Jukebox sounds;
  std::optional<BlocksRun> run;
  std::optional<Controller> controller;
};

TEST_F(BlocksCoach, AWastedKeyBringsThePieceBackAndShowsThePlayersOwnKeys) {
  start(free_ts);
  press({Key::a, Key::a, Key::a, Key::space});
  EXPECT_EQ(state().counts.pieces, 0);
  EXPECT_EQ(advice().detail, "You used 3; it takes 1:");
  EXPECT_THAT(keys_shown(), ElementsAre("A:Move left, held", "Space:Hard drop"));
  texts.set_touch(true);
  EXPECT_THAT(keys_shown(), ElementsAre(":Move left, held", ":Hard drop"));

  controller->press(Verb::left, 0);
  controller->animate(0.5);
  controller->lift(Verb::left, 0);
  press({Key::space, Key::space});
  EXPECT_FALSE(advice().is_fault);
  EXPECT_EQ(drill_epilogue(*run, 0, texts).verdict, "50%");
}

TEST_F(BlocksCoach, TwoQuarterTurnsADragAndATuckAreNoFaults) {
  start(free_ts);
  press({Key::x, Key::x, Key::space});
  for (int step = 0; step < 3; ++step) controller->tap(Verb::right, 0);
  controller->tap(Verb::drop, 0);
  EXPECT_EQ(state().counts.pieces, 2);

  start(
      R"("drill": {"type": "stacking"}, "queue": "T", "board": ["###.......", "..........", ".........."])");
  for (int row = 0; row < Well::height; ++row) press({Key::down});
  press({Key::left, Key::left, Key::left, Key::space});
  EXPECT_EQ(state().counts.pieces, 1);
}

TEST_F(BlocksCoach, TheKeysShownAfterAMissHitEachTarget) {
  start(R"("drill": {"pieces": 40}, "custom": {"i_kicks": "symmetric"})");
  const std::map<std::string, Key> keys{
      {"←", Key::left}, {"→", Key::right}, {"X", Key::x}, {"Z", Key::z}, {"Space", Key::space}};
  for (int piece = 1; piece <= 40; ++piece) {
    press({Key::space});
    for (const Advice::Line& line : advice().keys) {
      controller->input({.kind = ui::Input::Kind::key_down, .key = keys.at(line.cap)});
      controller->animate(line.action.ends_with("held") ? 0.6 : 0.01);
      controller->input({.kind = ui::Input::Kind::key_up, .key = keys.at(line.cap)});
    }
    ASSERT_EQ(state().counts.pieces, piece);
  }
  EXPECT_EQ(state().status, Status::won);
}

TEST_F(BlocksCoach, AnOpenerTellsAWrongPlaceAndADeadEndWhichUndoTakesBack) {
  blocks::Setup setup = openers().front().setup;
  setup.queue = "ZIOLSJT";
  start(setup);
  press({Key::space});
  EXPECT_EQ(advice().headline, "Not there");
  press({Key::h});
  EXPECT_EQ(advice().headline, "Hold first");
  press({Key::c});
  EXPECT_EQ(controller->hint().value().kind, Kind::i);
  press({Key::space});
  EXPECT_EQ(state().counts.pieces, 1);

  setup.queue = "IZJSLOT";
  start(setup);
  press({Key::c});
  EXPECT_EQ(advice().headline, "No way on found");
  press({Key::u});
  EXPECT_FALSE(advice().is_fault);
  EXPECT_FALSE(state().hold);
}

class BlocksTraining : public testing::Test, public quarters::test::ProofReader {
 protected:
  void show() {
    app->push(training_screen(*app));
    frame();
  }
  const blocks::Setup& played() const { return run<BlocksRun>().setup(); }
};

TEST_F(BlocksTraining, AgainKeepsThePiecesAndNextBringsOthersOfTheSameDrill) {
  for (const char* id : {"opener.tki", "clear.3"}) {
    show();
    click(id);
    while (!app->top().run()) frame(0.01);
    const blocks::Setup first = played();
    press(Key::r);
    frame();
    EXPECT_EQ(played(), first);
    push("skip");
    wait(0.6, 10);
    click("next");
    EXPECT_EQ(played().drill, first.drill);
    EXPECT_NE(played().queue, first.queue);
    EXPECT_FALSE(app->scores().best(Sim::info, first.contest()));
  }
}

TEST_F(BlocksTraining, AFumenIsPlayedMirroredAndKeptAndABadOneChangesNothing) {
  blocks::Setup drawn;
  drawn.board = {"J.........", "JJJ......."};
  show();
  click("mirror");
  app->receive({"clipboard", write_fumen(drawn)});
  const Drill::Page mirrored{".........L", ".......LLL"};
  EXPECT_THAT(played().drill.pages, ElementsAre(mirrored));

  relaunch();
  show();
  app->receive({"clipboard", "hello"});
  EXPECT_THAT(app->notice(), HasSubstr("not a fumen"));
  frame();
  click("opener.own");
  EXPECT_THAT(played().drill.pages, ElementsAre(mirrored));
}

TEST_F(BlocksTraining, TheHandlingScreenStoresTheCutAndTheEarlyKeys) {
  app->push(handling_screen(*app));
  frame();
  click("repeat_cut.more");
  click("early_hold.held");
  const Preferences stored = Preferences::load(outside.storage);
  EXPECT_EQ(std::tuple(stored.timing.repeat_cut, stored.early.turn, stored.early.hold),
            std::tuple(1, Early::tap, Early::held));
}

TEST_F(BlocksTraining, EveryDrillIsLegible) {
  at_each_size_in_each_language([&] {
    show();
    expect_legible("training");
    app->push(handling_screen(*app));
    expect_legible("handling");
    open(R"({"game": "blocks", "mode": "drill", "seed": 3})");
    press(Key::space);
    expect_legible("finesse");
    press(Key::n);
    wait(0.6, 5);
    expect_legible("finesse-results");
    open(write_setup<Sim>(openers()[3].setup));
    expect_legible("opener");
    open(write_setup<Sim>(ClearMaker(4, 1).finish()));
    press(Key::h);
    expect_legible("perfect-clear");
  });
}

}  // namespace
}  // namespace quarters::blocks

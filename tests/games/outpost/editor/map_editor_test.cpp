#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <fstream>
#include <sstream>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/setup_file.hpp"
#include "games/outpost/editor/map_file.hpp"
#include "games/outpost/editor/modding.hpp"
#include "games/outpost/sim/sim.hpp"
#include "nav/moving_ai.hpp"
#include "support/baseline_search.hpp"
#include "support/made_up_maps.hpp"
#include "support/map_maker.hpp"

namespace quarters::outpost::editor {
namespace {

using testing::HasSubstr;

class MapEditor : public testing::Test, protected test::MapMaker {
 protected:
  int count(std::string_view kind) const {
    return static_cast<int>(
        std::count_if(map().things().begin(), map().things().end(),
                      [&](const ThingSetup& thing) { return kind_of(thing.kind).name == kind; }));
  }
  bool warns_of(Warning::Fault fault) const {
    const std::vector<Warning>& all = editor().warnings();
    return std::any_of(all.begin(), all.end(), [&](const Warning& one) { return one.fault == fault; });
  }
  void place_start(Vec2 place) {
    choose("start");
    stroke(place, place);
  }
  void take_kind(const std::string& name) {
    click(format("page.{}.1", map().rules().kind_named(name)->faction));
    click("outpost.kind." + name);
    choose("land");
  }
  void tap(Vec2 at) {
    for (const auto kind : {ui::Input::Kind::pointer_down, ui::Input::Kind::pointer_up}) touch(kind, at);
  }
  void tap(std::string_view id) {
    ASSERT_NE(widget(id), nullptr) << id;
    tap(widget(id)->area.centre());
  }
};

void change_rules(Map& map, const Kind& kind, Random& random) try {
  const std::vector<Figure> figures = figures_of(kind, map.rules());
  if (is_made_by_mod(map, kind) && random.below(3) == 0) {
    delete_kind(map, kind);
  } else {
    set_figure(map, kind, figures[random.below(static_cast<int>(figures.size()))], "0.9");
  }
} catch (const InputError&) {
  // Many of these values are bad, and must leave no trace.
}

void make_any_edit(Map& map, ActiveTool& active, Random& random) {
  const auto below = [&](int end) { return static_cast<int>(random.below(end)); };
  const auto point = [&](ui::Input::Kind kind) {
    active.input(
        {.kind = kind, .at = {random.real(-3, map.size().x + 3), random.real(-3, map.size().y + 3)}});
  };
  const auto& kinds = map.rules().kinds;
  const Kind& kind = kinds[below(static_cast<int>(kinds.size()))];
  switch (below(15)) {
    case 0: active.deselect(); return map.resize({1 + below(48), 1 + below(48)});
    case 1: active.deselect(); return map.history.undo();
    case 2: return below(2) == 0 ? active.cut() : active.copy();
    case 3: map.set_players(1 + below(most_players)); return map.commit();
    case 4:
      // Reading the rules is slow, so this is rarer than the rest.
      if (below(3) > 0) break;
      if (below(2) == 0) return change_rules(map, kinds.back(), random);
      return make_kind(map, format("made{}", map.revision()), kind);
    default: break;
  }
  active.take(static_cast<Tool>(std::min(below(11), 7 + below(2))));
  active.letter = ".@TW.012"[below(8)];
  active.width = brush_widths[below(3)];
  active.symmetry = static_cast<Symmetry>(below(6));
  active.stamp = {static_cast<Stamp::Form>(below(3)), kind.id, below(most_players)};
  point(ui::Input::Kind::pointer_down);
  point(ui::Input::Kind::pointer_move);
  below(10) == 0 ? active.let_go() : point(ui::Input::Kind::pointer_up);
}

void edit_at_random(Map& map, int seed) {
  Random random(seed);
  ActiveTool active(map, [](std::string_view) {});
  for (int edit = 0; edit < 40; ++edit) make_any_edit(map, active, random);
}

TEST(MapEdits, AllUndoneGiveBackTheSameFileAndAllRedoneTheEditedOne) {
  EXPECT_TRUE(rc::check([](int seed) {
    Map map;
    map.load(seed % 2 == 0 ? map.blank_text() : R"({"game": "outpost"})", "map");
    const std::string original = map.text();
    edit_at_random(map, seed);
    while (map.history.can_redo()) map.history.redo();
    const std::string edited = map.text();
    while (map.history.can_undo()) map.history.undo();
    RC_ASSERT(map.text() == original);
    while (map.history.can_redo()) map.history.redo();
    RC_ASSERT(map.text() == edited);
  }));
}

TEST(MapEdits, SavingAndOpeningChangesNothing) {
  EXPECT_TRUE(rc::check([](int seed) {
    Map map;
    map.load(map.blank_text(), "map");
    edit_at_random(map, seed);
    Map opened;
    opened.load(map.text(), "saved");
    RC_ASSERT(opened.text() == map.text());
  }));
}

bool comes_back_with_the_same_tiles(const std::string& name, const std::string& bytes) {
  Map map;
  map.load(map.imported({name, bytes}).value_or(""), "map");
  return nav::read_map(exported_map(map.setup().terrain), "out").rows == nav::read_map(bytes, "in").rows;
}

// It stands in for the next test where the benchmark maps are missing.
TEST(MapFiles, MadeUpMapsUpToTheLargestImportAndExportWithTheSameTiles) {
  for (const Cell size : {Cell{49, 49}, Cell{530, 481}, Cell{most_tiles_a_side, most_tiles_a_side}})
    EXPECT_TRUE(comes_back_with_the_same_tiles("made.map", test::made_up_map(size.x, size.x, size.y)))
        << size.x;
}

TEST(MapFiles, EveryBenchmarkMapImportsAndExportsWithTheSameTiles) {
  if (!std::filesystem::exists(test::benchmark_folder())) GTEST_SKIP() << "the benchmark maps are not here";
  int maps = 0;
  for (const auto& entry : std::filesystem::directory_iterator(test::benchmark_folder())) {
    if (entry.path().extension() != ".map") continue;
    std::ostringstream bytes;
    bytes << std::ifstream(entry.path()).rdbuf();
    EXPECT_TRUE(comes_back_with_the_same_tiles(entry.path(), bytes.str())) << entry.path();
    ++maps;
  }
  EXPECT_EQ(maps, 13);
}

TEST_F(MapEditor, ImportsAndExportsAMapFile) {
  const std::string file = "type octile\nheight 2\nwidth 4\nmap\n.G@T\nSOW.\n";
  click("editor.open");
  EXPECT_EQ(outside.wanted_file, ".json,.map");
  give("maps/Yard.map", file);
  click("outpost.editor.export_map");
  EXPECT_EQ(outside.files["yard.map"], file);
}

TEST_F(MapEditor, ABadFileNamesTheRowOrTheThingAndTheMapStaysOpen) {
  stroke({5, 5}, {20, 9});
  const std::string before = map().text();
  const auto message_for = [&](const std::string& name, const std::string& bytes) {
    give(name, bytes);
    EXPECT_EQ(map().text(), before);
    return app->notice();
  };
  const auto with = [&](const std::string& rows, const std::string& things) {
    return message_for("bad.json",
                       format(R"({{"game": "outpost", "terrain": [{}], "things": [{}]}})", rows, things));
  };
  const std::string patch = R"({"kind": "minerals", "x": 1, "y": 0.5})";
  EXPECT_THAT(with(R"("...", "..")", ""), HasSubstr("terrain[1]: the row has 2 tiles"));
  EXPECT_THAT(with(R"("...", ".x.")", ""), HasSubstr("terrain[1]: unknown letter"));
  EXPECT_THAT(with(R"("...")", R"({"kind": "dragon", "x": 1, "y": 0})"), HasSubstr("things[0].kind"));
  EXPECT_THAT(with(R"("@..")", patch), HasSubstr("things[0]: the minerals at (1, 0.5) is on rock"));
  EXPECT_THAT(with(R"("...")", patch + "," + patch),
              HasSubstr("things[1]: the minerals at (1, 0.5) is on the minerals"));
  EXPECT_THAT(message_for("bad.map", "type octile\nheight 2\nwidth 2\nmap\n..\n.\n"),
              HasSubstr("bad.map: line 6"));
  EXPECT_THAT(message_for("wide.map", exported_map(std::vector{std::string(1025, '.')})),
              HasSubstr("wide.map: line 3"));
  shortcut(ui::Key::z);
  EXPECT_EQ(map().text(), map().blank_text());
}

TEST_F(MapEditor, SymmetryCarriesLandAndGivesStartsToTheOtherPlayers) {
  choose("symmetry5");
  stroke({30.5, 4.5}, {30.5, 4.5});
  for (const Cell tile : {Cell{30, 4}, Cell{59, 30}, Cell{33, 59}, Cell{4, 33}})
    EXPECT_EQ(map().letter(tile), '@');
  place_start({12, 14});
  EXPECT_EQ(first_player_without_base(map()), 4);
  EXPECT_EQ(count("minerals"), 36);
  EXPECT_EQ(count("geyser"), 4);
  EXPECT_EQ(count("worker"), 16);
  EXPECT_TRUE(editor().warnings().empty());
}

TEST_F(MapEditor, AThingAfterTheStartsIsForThePlayerWhoWasChosen) {
  const auto owner_of_a_tank_at = [&](Vec2 place) {
    take_kind("tank");
    stroke(place, place);
    return map().things().back().player;
  };
  place_start({12, 32});
  stroke({52, 32}, {52, 32});
  EXPECT_EQ(owner_of_a_tank_at({30, 30}), 0);
  EXPECT_EQ(map().players(), 2);
  click("player3");
  EXPECT_EQ(owner_of_a_tank_at({30, 34}), 3);
  type("outpost.editor.players", "2");
  EXPECT_EQ(owner_of_a_tank_at({30, 38}), 0);
  EXPECT_EQ(map().players(), 2);
}

TEST_F(MapEditor, PlayWithNoStartSaysSoAndHandsOverTheStamp) {
  click("player1");
  take_kind("tank");
  stroke({30, 30}, {30, 30});
  press(ui::Key::tab);
  ASSERT_EQ(app->top().run(), nullptr);
  EXPECT_THAT(app->notice(), HasSubstr("Player 1 has nothing to play with"));
  stroke({12, 32}, {12, 32});
  press(ui::Key::tab);
  EXPECT_NE(app->top().run(), nullptr);
}

TEST_F(MapEditor, SeatsEightPlayersInTeams) {
  type("outpost.editor.width", "128");
  press(ui::Key::home);
  choose("symmetry3");
  place_start({14, 12});
  place_start({44, 12});
  EXPECT_EQ(count("headquarters"), most_players);
  EXPECT_TRUE(editor().warnings().empty());
  for (const char* seat : {"player0", "player7"}) {
    click(seat);
    type("outpost.editor.team", "2");
  }
  const Sim sim(map().setup());
  EXPECT_TRUE(sim.player(0).is_friend_of(7));
  EXPECT_FALSE(sim.player(0).is_friend_of(1));
}

TEST_F(MapEditor, ARefinerySnapsToAGeyserAndGoesWithIt) {
  take_kind("geyser");
  stroke({20, 20}, {20, 20});
  take_kind("refinery");
  for (const Vec2 place : {Vec2{40, 40}, {18.3, 19.3}, {20, 20}}) stroke(place, place);
  EXPECT_EQ(count("refinery"), 1);
  choose("select");
  stroke({20, 20}, {30, 30});
  EXPECT_EQ(Sim(map().setup()).things().back().under, 1);
  Map copy;
  copy.load(map().text(), "map");
  copy.remove_if([](const ThingSetup& thing) { return thing.player == nobody; });
  EXPECT_TRUE(copy.things().empty());
}

TEST(MapEdits, AMissionStaysPlayable) {
  for (const std::string_view name : built_in_missions()) {
    Map map;
    map.load(write_setup<Sim>(built_in_mission(name)), name);
    edit_at_random(map, 1);
    Map opened;
    opened.load(map.text(), "saved");
    EXPECT_TRUE(opened.setup().mission) << name;
  }
}

TEST_F(MapEditor, WarnsOfEachFaultAndJumpsToIt) {
  place_start({12, 32});
  place_start({52, 32});
  EXPECT_TRUE(editor().warnings().empty());
  choose("line");
  stroke({40, 0.5}, {40, 63.5});
  EXPECT_TRUE(warns_of(Warning::Fault::cut_off));
  click("warning0");
  EXPECT_EQ(editor().camera().centre(), on_stage(map().things()[15].position));

  press(ui::Key::home);
  shortcut(ui::Key::z);
  choose("rectangle");
  stroke({0.5, 0.5}, {7.5, 63.5});
  EXPECT_TRUE(warns_of(Warning::Fault::out_of_reach));
  EXPECT_FALSE(warns_of(Warning::Fault::no_room));
  stroke({0.5, 0.5}, {30, 63.5});
  EXPECT_TRUE(warns_of(Warning::Fault::no_room));
  EXPECT_TRUE(warns_of(Warning::Fault::no_minerals));
}

TEST_F(MapEditor, ShowsEveryDigitOfALargeAmount) {
  take_kind("minerals");
  stroke({9, 5.5}, {9, 5.5});
  choose("select");
  stroke({6.5, 2.5}, {12.5, 8.5});
  type("outpost.editor.amount", "１２３４５６７");
  EXPECT_THAT(spoken(), testing::HasSubstr("1234567"));
}

TEST_F(MapEditor, MovesCopiesAndPastesARegionAndSetsAmounts) {
  stroke({5.5, 5.5}, {5.5, 5.5});
  take_kind("minerals");
  stroke({9, 5.5}, {9, 5.5});
  choose("select");
  stroke({2.5, 2.5}, {12.5, 8.5});
  type("outpost.editor.amount", "700");
  stroke({3.5, 3.5}, {23.5, 13.5});
  EXPECT_EQ(map().letter({5, 5}), '.');
  EXPECT_EQ(map().letter({25, 15}), '@');
  shortcut(ui::Key::c);
  shortcut(ui::Key::v);
  stroke({27.5, 45.5}, {27.5, 45.5});
  EXPECT_EQ(map().letter({25, 45}), '@');
  ASSERT_EQ(count("minerals"), 2);
  EXPECT_EQ(map().things()[1].position, (Vec2{29, 45.5}));
  EXPECT_EQ(map().things()[1].amount, 700);
}

TEST_F(MapEditor, FillStopsAtALineAndWalksGoRoundIt) {
  place_start({12, 32.5});
  const auto walk_to = [&](Cell tile) { return walks_of(map(), open_ground(map())).front().tiles_to(tile); };
  EXPECT_EQ(walk_to({43, 32}), 30);
  choose("line");
  stroke({30.5, 10.5}, {30.5, 63.5});
  EXPECT_GT(walk_to({43, 32}), 55);
  stroke({30.5, 10.5}, {30.5, 0.5});
  EXPECT_EQ(walk_to({43, 32}), std::nullopt);
  choose("water");
  choose("fill");
  stroke({50, 5}, {50, 5});
  EXPECT_EQ(map().letter({63, 63}), 'W');
  EXPECT_EQ(map().letter({28, 63}), '.');
}

TEST_F(MapEditor, TipsSuitWhatIsDoingThePointing) {
  EXPECT_THAT(spoken(), HasSubstr("wheel"));
  app->resize(195, 422, 0.5);
  frame();
  pixels_per_unit = 0.5;
  tap("outpost.editor.tip.brush");
  EXPECT_THAT(spoken(), HasSubstr("Two fingers"));
  click("outpost.editor.tip.brush");
  EXPECT_THAT(spoken(), HasSubstr("wheel"));

  const ui::Texts texts;
  for (const auto& row : texts.table()) {
    if (!row.first.starts_with("outpost.editor.tip.") || texts.has(row.first + "_touch")) continue;
    EXPECT_THAT(row.second.front(),
                testing::Not(testing::ContainsRegex("[Cc]lick|wheel|Ctrl|Esc|T turns|[(]")));
  }
}

TEST_F(MapEditor, AFingerCanPasteAndTurnAStart) {
  tap("page..1");
  tap("outpost.kind.minerals");
  tap("outpost.editor.tip.land");
  tap(point_of({9, 5.5}));
  tap("outpost.editor.tip.select");
  tap(point_of({9, 5.5}));
  tap("outpost.editor.cut");
  tap("outpost.editor.paste");
  tap(point_of({30.5, 20.5}));
  ASSERT_EQ(count("minerals"), 1);
  EXPECT_EQ(map().things().front().position, (Vec2{30, 20.5}));
  tap("outpost.editor.tip.start");
  tap("outpost.editor.turn");
  EXPECT_EQ(editor().active().stamp.turns, 1);
}

TEST_F(MapEditor, AMinimapThatIsPutAwayWhileHeldLetsGoOfTheCamera) {
  using What = ui::Input::Kind;
  pixels_per_unit = 0.25;
  app->resize(200, 150, pixels_per_unit);
  frame();
  click("editor.details");
  const Vec2 minimap = widget("outpost.editor.tip.minimap")->area.centre();
  send({.kind = What::pointer_down, .at = minimap});
  press(ui::Key::escape);
  send({.kind = What::pointer_up, .at = minimap});
  const Vec2 centre = editor().camera().centre();
  move({150, 100});
  EXPECT_EQ(editor().camera().centre(), centre);
}

TEST_F(MapEditor, ATinyMapIsNotBlownUpToFillTheScreen) {
  give("dot.json", bare_map_text("", {"."}));
  EXPECT_LT(editor().camera().zoom(), 64);
}

TEST_F(MapEditor, PlaysAndComesBackAndThenDrawsNothing) {
  place_start({12, 32});
  press(ui::Key::tab);
  ASSERT_NE(app->top().run(), nullptr);
  press(ui::Key::tab);
  EXPECT_TRUE(map().history.can_undo());
  wait(1);
  EXPECT_FALSE(frame(0.1));
}

TEST_F(MapEditor, ALargeMapKeepsItsDraftWhenTheEditorIsLeftAtOnce) {
  type("outpost.editor.width", "900");
  stroke({100, 20}, {300, 40});
  const std::string drawn = map().text();
  press(ui::Key::escape);
  enter();
  EXPECT_EQ(map().size().x, 900);
  EXPECT_TRUE(map().text() == drawn);
}

}  // namespace
}  // namespace quarters::outpost::editor

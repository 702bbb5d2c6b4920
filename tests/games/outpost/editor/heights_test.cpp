#include <gmock/gmock.h>

#include "core/setup_file.hpp"
#include "games/outpost/sim/sim.hpp"
#include "support/map_maker.hpp"

namespace quarters::outpost::editor {
namespace {

class HeightsEditor : public testing::Test, protected test::MapMaker {
 protected:
  // The west part of the map, up to x = 24.
  void raise_west(const std::string& height = "middle") {
    choose(height);
    choose("rectangle");
    stroke({0.5, 0.5}, {23.5, 63.5});
  }
  std::string letters(int y, int x = 20) const { return map().setup().terrain[y].substr(x, 8); }
  std::string levels(int y, int x = 20) const { return map().setup().heights[y].substr(x, 8); }
  std::vector<Warning::Fault> faults() const {
    std::vector<Warning::Fault> all;
    for (const Warning& warning : editor().warnings()) all.push_back(warning.fault);
    return all;
  }
  void two_starts() {
    choose("start");
    for (const Vec2 place : {Vec2{10, 32}, Vec2{52, 32}}) stroke(place, place);
  }
};

TEST_F(HeightsEditor, ACliffFollowsTheEdgeAndUndoLeavesAFlatFile) {
  raise_west();
  EXPECT_EQ(levels(9), "11110000");
  EXPECT_EQ(letters(9), "...@@...");
  stroke({0.5, 0.5}, {25.5, 63.5});
  EXPECT_EQ(letters(9), ".....@@.");
  EXPECT_EQ(Sim(read_setup<Sim>(map().text(), "map")).terrain().height_at({25, 9}), 1);
  shortcut(ui::Key::z);
  EXPECT_EQ(letters(9), "...@@...");
  shortcut(ui::Key::z);
  EXPECT_EQ(map().text(), map().blank_text());
}

TEST_F(HeightsEditor, WithoutCliffsTheEdgeIsASlopeAndFillTakesOneLevel) {
  press(ui::Key::c);
  raise_west();
  EXPECT_EQ(letters(9), "........");
  press(ui::Key::digit3);
  press(ui::Key::f);
  stroke({5, 5}, {5, 5});
  EXPECT_EQ(levels(60), "22220000");
}

TEST_F(HeightsEditor, AStrokeAcrossAWoodLeavesTheTreesBetweenItsCliffs) {
  choose("trees");
  choose("rectangle");
  stroke({22.5, 9.5}, {25.5, 9.5});
  choose("high");
  choose("brush");
  choose("width9");
  stroke({10.5, 9.5}, {40.5, 9.5});
  EXPECT_EQ(letters(9), "..TTTT..");
}

TEST_F(HeightsEditor, ARampOpensACliffAndItsReflection) {
  choose("symmetry1");
  raise_west();
  choose("ramp");
  stroke({23.5, 9.5}, {23.5, 9.5});
  EXPECT_EQ(letters(9) + letters(9, 36), std::string(16, '.'));
  EXPECT_EQ(letters(13), "...@@...");
  stroke({32.5, 40.5}, {32.5, 40.5});
  EXPECT_THAT(app->notice(), testing::HasSubstr("needs a change of height"));
}

TEST_F(HeightsEditor, ARampThatIsDraggedDownTwoLevelsPassesTheOneBetween) {
  raise_west("high");
  press(ui::Key::a);
  stroke({20.5, 30.5}, {28.5, 30.5});
  EXPECT_EQ(levels(30), "22211110");
  EXPECT_EQ(letters(30), "........");
  EXPECT_EQ(map().letter({26, 32}), '@') << "its flank";
}

TEST_F(HeightsEditor, HeightsAreCopiedAndSurviveAResizeThatIsUndone) {
  raise_west();
  choose("select");
  stroke({20.5, 4.5}, {27.5, 8.5});
  shortcut(ui::Key::c);
  shortcut(ui::Key::v);
  stroke({44.5, 20.5}, {44.5, 20.5});
  EXPECT_EQ(levels(20, 40), "11110000");
  press(ui::Key::del);
  EXPECT_EQ(levels(20, 40), "00000000");
  const std::string before = map().text();
  type("outpost.editor.width", "10");
  EXPECT_EQ(read_setup<Sim>(map().text(), "map").heights[0], "1111111111");
  shortcut(ui::Key::z);
  EXPECT_EQ(map().text(), before);
}

TEST_F(HeightsEditor, WarnsOfACliffWithNoRampANarrowOneAndOneThatIsBlocked) {
  using Fault = Warning::Fault;
  using testing::ElementsAre;
  two_starts();
  raise_west();
  EXPECT_THAT(faults(), ElementsAre(Fault::cut_off));
  choose("ground");
  stroke({23.5, 10.5}, {24.5, 10.5});
  EXPECT_THAT(faults(), ElementsAre(Fault::narrow));
  stroke({23.5, 11.5}, {24.5, 11.5});
  EXPECT_THAT(faults(), ElementsAre());
  click("page..1");
  click("outpost.kind.rubble");
  stroke({24, 11}, {24, 11});
  EXPECT_THAT(faults(), ElementsAre(Fault::walled_in));
}

TEST(MapChecks, NoBuiltInMapHasAWarningForAllItsIslandsAndBoulders) {
  for (const std::string_view name : built_in_maps()) {
    Map map;
    map.load(write_setup<Sim>(built_in_map(name)), name);
    EXPECT_EQ(warnings_of(map, open_ground(map)).size(), 0U) << name;
  }
}

TEST(MapChecks, AnIslandIsOutOfReachUnderRulesWithNoTransport) {
  Map map;
  map.load(write_setup<Sim>(built_in_map("skerries")), "skerries");
  std::string rows;
  for (const Kind& kind : map.rules().kinds) {
    if (kind.carries > 0)
      rows += format(R"({}{{"name": "{}", "carries": 0}})", rows.empty() ? "" : ",", kind.name);
  }
  map.set_rules(game_info.version, format(R"({{"kinds": [{}]}})", rows));
  EXPECT_THAT(warnings_of(map, open_ground(map)),
              testing::Contains(testing::Field(&Warning::fault, Warning::Fault::out_of_reach)));
}

}  // namespace
}  // namespace quarters::outpost::editor

#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

constexpr std::string_view yard = R"({"game": "outpost", "name": "Yard", "fog": false,
  "terrain": ["............", "............", "............", "......@@....", "............"],
  "players": [{"control": "Human", "minerals": 50, "gas": 0}],
  "things": [{"kind": "headquarters", "player": 0, "x": 2.2, "y": 1.4},
             {"kind": "minerals", "x": 10, "y": 0.5, "amount": 700},
             {"kind": "worker", "player": 0, "x": 4.5, "y": 3.5}]})";

std::string setup_error(const std::string& fields) {
  return test::error_of([&] { test::open_as<Match>(R"({"game": "outpost", )" + fields + "}"); });
}

std::string things_error(const std::string& things) {
  return setup_error(R"("terrain": ["......", "....@.", "W....."], "things": [)" + things + "]");
}

TEST(OutpostSetup, TheViewHoldsWhatTheFileSays) {
  const auto run = test::open_as<Match>(yard);
  const std::string view = run->view();
  for (
      const char* part :
      {R"("status":"playing")", R"("winner":null)",
       R"("minerals":50,"gas":0,"supply":1,"supply_cap":10,"upgrades":[]})",
       R"({"id":1,"kind":"headquarters","player":0,"x":2,"y":1.5,"hp":1500,"width":4,"height":3,"done":true)",
       R"({"id":2,"kind":"minerals","player":null,"x":10,"y":0.5,"width":2,"height":1,"amount":700})",
       R"({"id":3,"kind":"worker","player":0,"x":4.5,"y":3.5,"hp":60,"radius":0.375,"facing":4,"order":"idle")"}) {
    EXPECT_THAT(view, testing::HasSubstr(part));
  }
  EXPECT_THAT(view, testing::Not(testing::HasSubstr("terrain")));
  EXPECT_THAT(run->view({.first = true}), testing::HasSubstr(R"("terrain":["............",)"));
}

TEST(OutpostSetup, ARecordedSetupStandsAlone) {
  const auto run = test::open_as<Match>("outpost");
  const std::string text = run->setup_text();
  for (const char* key :
       {"\"terrain\"", "\"things\"", "\"pathfinding\"", "\"fog\"", "\"amount\"", "\"gas\""}) {
    EXPECT_THAT(text, testing::HasSubstr(key));
  }
  EXPECT_THAT(text, testing::Not(testing::HasSubstr("\"map\"")));
  const auto again = test::open_as<Match>(text);
  EXPECT_EQ(again->hash(), run->hash());
  EXPECT_EQ(again->contest(), run->contest());
  EXPECT_NE(test::open_as<Match>(yard)->contest(), run->contest());
}

TEST(OutpostSetup, TheDefaultMapIsTheSameForBothPlayers) {
  const auto run = test::open_as<Match>("outpost");
  const Sim& sim = run->sim();
  EXPECT_EQ(run->setup().players[0].control, Control::human);
  EXPECT_EQ(run->setup().players[1].control, Control::normal);
  EXPECT_EQ(sim.player(1).supply, 4);
  EXPECT_EQ(sim.player(1).minerals, 50);
  std::vector<std::string> turned(sim.terrain().rows().rbegin(), sim.terrain().rows().rend());
  for (std::string& row : turned) std::reverse(row.begin(), row.end());
  EXPECT_EQ(turned, sim.terrain().rows());
  int resources_at_four_tiles = 0;
  for (const Thing& thing : sim.things()) {
    const auto is_twin = [&](const Thing& other) {
      return other.kind == thing.kind &&
             other.position + thing.position == sim.world().grid().bounds().size();
    };
    EXPECT_TRUE(std::any_of(sim.things().begin(), sim.things().end(), is_twin)) << thing.id;
    resources_at_four_tiles +=
        thing.row().is_resource() && thing.box().grown(4.5).overlaps(sim.find(1)->box());
  }
  // Nine of minerals, and the geyser.
  EXPECT_EQ(resources_at_four_tiles, 10);
}

TEST(OutpostSetup, ABuiltInMapTakesOtherPlayersAndMoreThings) {
  const auto run = test::open_as<Match>(R"({"game": "outpost", "map": "Dustbowl", "fog": true,
      "players": [{"minerals": 900}], "things": [{"kind": "rifleman", "x": 20.5, "y": 14.5}]})");
  EXPECT_TRUE(run->setup().fog);
  EXPECT_EQ(run->sim().players(), 1);
  EXPECT_EQ(run->sim().find(1)->row().name, "rifleman");
  EXPECT_EQ(run->sim().player(0).supply, 5);
  EXPECT_EQ(run->sim().player(0).minerals, 900);
}

TEST(OutpostSetup, BadTerrainIsNamedByItsRow) {
  EXPECT_EQ(setup_error(R"("terrain": ["...", ".."])"),
            "test.json: terrain[1]: the row has 2 tiles, but the first has 3");
  EXPECT_EQ(setup_error(R"("terrain": ["...", ".é."])"),
            R"(test.json: terrain[1]: unknown letter "é" at x = 1; known: . G S @ O T W)");
  EXPECT_EQ(setup_error(R"("terrain": [")" + std::string(1025, '.') + R"("])"),
            "test.json: terrain[0]: the row has 1025 tiles; it must have from 1 to 1024");
  EXPECT_THAT(setup_error(R"("terrain": [])"), testing::HasSubstr("terrain: has 0 items"));
  EXPECT_THAT(setup_error(R"("terain": ["."], "things": [{"kind": "worker", "x": 0.5, "y": 0.5}])"),
              testing::HasSubstr(R"(unknown key "terain")"));
  EXPECT_THAT(setup_error(R"("map": "moon")"),
              testing::HasSubstr(R"(map: unknown value "moon"; choose from: )"));
}

TEST(OutpostSetup, BadThingsAreNamedByTheirPlace) {
  const std::string depot = R"({"kind": "depot", "x": 1.5, "y": 1})";
  const std::string worker = R"({"kind": "worker", "x": 2.5, "y": 0.5})";
  EXPECT_THAT(things_error(R"({"kind": "dragon", "x": 1, "y": 1})"),
              testing::HasSubstr(R"(things[0].kind: unknown value "dragon")"));
  EXPECT_EQ(things_error(R"({"kind": "worker", "x": 4.5, "y": 1.5})"),
            "test.json: things[0]: the worker at (4.5, 1.5) is on rock at tile (4, 1)");
  EXPECT_EQ(things_error(R"({"kind": "depot", "x": 1.5, "y": 2})"),
            "test.json: things[0]: the depot at (1.5, 2) is on water at tile (0, 2)");
  EXPECT_EQ(things_error(R"({"kind": "minerals", "x": 6, "y": 0.5})"),
            "test.json: things[0]: the minerals at (6, 0.5) is off the map, which is 6 by 3 tiles");
  EXPECT_EQ(things_error(worker + "," + depot),
            "test.json: things[0]: the worker at (2.5, 0.5) is on the depot at (1.5, 1)");
  EXPECT_THAT(things_error(depot + "," + depot),
              testing::HasSubstr("things[1]: the depot at (1.5, 1) is on the depot"));
  EXPECT_THAT(things_error(worker + "," + worker),
              testing::HasSubstr("things[1]: the worker at (2.5, 0.5) is on the worker"));
  EXPECT_THAT(things_error(R"({"kind": "worker", "player": 1, "x": 1, "y": 1})"),
              testing::HasSubstr("belongs to player 1"));
  EXPECT_THAT(things_error(R"({"kind": "minerals", "player": 0, "x": 1, "y": 0.5})"),
              testing::HasSubstr("things[0].player: nobody can own minerals"));
}

TEST(OutpostSetup, TooManyPlayersAreAnError) {
  EXPECT_THAT(setup_error(R"("terrain": ["."], "players": [{}, {}, {}, {}, {}, {}, {}, {}, {}])"),
              testing::HasSubstr("players: has 9 items; it must have at most 8"));
  EXPECT_THAT(setup_error(R"("players": [{}, {}, {}])"),
              testing::HasSubstr("players: the map dustbowl has room for 2 players"));
}

TEST(OutpostSetup, AUnitThatBrushesAWallStartsClearOfIt) {
  Scene scene(4, 4);
  scene.rock(0, 0, 1, 4);
  const int worker = scene.put("worker", 1, 2);
  EXPECT_EQ(scene[worker].position, (Vec2{1.375, 2}));
}

}  // namespace
}  // namespace quarters::outpost::scenes

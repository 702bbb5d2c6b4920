#include "games/outpost/sim/scene.hpp"
#include "support/obey.hpp"

// What each player knows, and who is on whose side.
namespace quarters::outpost::scenes {
namespace {

std::string view_of(Scene& scene, int player) { return scene.run().view({.player = player}); }

TEST(OutpostFog, HidesUnitsAndRemembersBuildingsAsTheyWereSeen) {
  Scene scene(50, 8, 3);
  scene.setup.fog = true;
  const int scout = scene.put("medic", 2.5, 4.5);
  const int depot = scene.put("depot", 30.5, 2, 1);
  const int worker = scene.put("worker", 30.5, 6.5, 1);
  scene.put("depot", 48.5, 7, 1);
  const int tank = scene.put("tank", 48.5, 0.5, 2);
  scene.rock(45, 2, 5, 4);
  const auto known = [&] { return scene.sim().known_to(0); };
  scene.mod(R"({"kinds": [{"name": "tank", "weapon": {"notice": 0, "range": 1}}]})");
  EXPECT_EQ(known().things().size(), 1U);
  EXPECT_FALSE(known().is_explored({30, 2}));

  scene.send(Verb::move, {scout}, {24, 4.5});
  scene.run().advance(8 * seconds);
  EXPECT_TRUE(known().sees(scene[depot]) && known().sees(scene[worker]));

  scene.send(Verb::move, {scout}, {2, 4.5});
  // Player 2 has not seen the depot, so the order comes from no seat.
  test::obey(scene.run(),
             format(R"({{"commands": [{{"do": "attack", "player": 2, "units": [{}], "target": {}}}]}})", tank,
                    depot));
  scene.play_until(60 * seconds, [&] { return !scene.sim().find(depot); });
  EXPECT_TRUE(known().is_explored({30, 2}) && !known().is_visible({30, 2}));
  EXPECT_EQ(known().find(worker), nullptr);
  ASSERT_NE(known().find(depot), nullptr);
  EXPECT_EQ(known().find(depot)->hp, 500);
  EXPECT_THAT(view_of(scene, 0), testing::HasSubstr(R"("remembered":true)"));

  scene.send(Verb::move, {scout}, {24, 4.5});
  scene.run().advance(8 * seconds);
  EXPECT_EQ(known().find(depot), nullptr);
}

TEST(OutpostFog, APlayersViewKeepsTheOthersSecrets) {
  Scene scene(50, 8, 2);
  scene.setup.fog = true;
  scene.setup.players[1].minerals = 777;
  scene.put("medic", 2.5, 4.5);
  const int barracks = scene.put("barracks", 8, 4.5, 1);
  scene.put("tank", 45, 4.5, 1);
  scene.give({.verb = Verb::train, .building = barracks, .kind = kind_named("rifleman").id}, 1);
  for (const char* secret : {"727", "tank", "rifleman"}) {
    const std::string ours = view_of(scene, 0);
    EXPECT_THAT(ours.substr(ours.find("winner")), testing::Not(testing::HasSubstr(secret)));
    EXPECT_THAT(view_of(scene, 1), testing::HasSubstr(secret));
    EXPECT_THAT(scene.run().view(), testing::HasSubstr(secret));
  }
  EXPECT_THAT(view_of(scene, 0), testing::HasSubstr("barracks"));
}

TEST(OutpostFog, OneThatFiresOutOfItShowsItself) {
  Scene scene(30, 8, 2);
  scene.setup.fog = true;
  scene.put("depot", 1.5, 4);
  const int tank = scene.put("tank", 11.5, 4, 1);
  scene.setup.players[1].upgrades = {upgrade_named("deploy").id};
  scene.give({.verb = Verb::deploy, .units = {tank}}, 1);
  scene.run().advance(50);
  EXPECT_FALSE(scene.sim().known_to(0).sees(scene[tank]));
  scene.play_until(Happening::under_attack, 2 * seconds);
  scene.run().advance(4);
  EXPECT_TRUE(scene.sim().known_to(0).sees(scene[tank]));
}

TEST(OutpostFog, ACrowdSeesJustWhatEachOfItsThingsDoes) {
  constexpr Cell size{140, 30};
  Random random(1);
  Eyes eyes(size);
  for (const double radius : {0.0, 1.0, 5.0, 6.5, 8.0, 40.0, 5.0}) {
    std::array<TileSet, 2> sets;
    for (TileSet& set : sets) set.fit_to(size);
    auto& [one_by_one, together] = sets;
    // Some rows of them run on round the edge of the map, and one fills a whole word.
    for (const int first : {0, size.x - 3, 62, random.below(size.x * size.y - 70), size.x * size.y - 70}) {
      const Vec2 within_tile = corner_of({random.below(2), random.below(2)}) / 2;
      for (int tile = first; tile < first + (first == 62 ? 70 : 6); ++tile) {
        const Vec2 place = corner_of({tile % size.x, tile / size.x}) + within_tile;
        eyes.open({place, radius, 1});
        one_by_one.add_disc(place, radius);
      }
    }
    EXPECT_FALSE(eyes.add_sight_from(0, together));
    EXPECT_TRUE(eyes.add_sight_from(1, together));
    EXPECT_TRUE(together == one_by_one) << radius;
    EXPECT_EQ(together.has({0, 0}), radius > 0);
  }
}

TEST(OutpostFog, AnAreaIsSeenIfAnyOfItsTilesIs) {
  constexpr Cell size{130, 5};
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    TileSet set;
    set.fit_to(size);
    const Cell tile{random.below(size.x), random.below(size.y)};
    set.add(tile);
    const Rect area{1.0 * random.between(-3, size.x), 1.0 * random.between(-2, size.y),
                    1.0 * random.below(130), 1.0 * random.below(6)};
    EXPECT_EQ(set.has_any_of(area), area.contains(centre_of(tile)));
  }
}

TEST(OutpostTeams, AlliesShareSightKeepThePeaceAndWinTogether) {
  Scene scene(60, 8, 3);
  scene.setup.fog = true;
  scene.setup.players[0].team = scene.setup.players[2].team = 5;
  const int ours = scene.put("rifleman", 2.5, 4.5);
  const int enemy = scene.put("medic", 58.5, 4.5, 1);
  const int neighbour = scene.put("rifleman", 3.5, 4.5, 2);
  const int far_ally = scene.put("buggy", 50.5, 4.5, 2);
  EXPECT_TRUE(scene.sim().known_to(0).sees(scene[enemy]));
  EXPECT_EQ(scene.aim(Verb::attack, {ours}, neighbour), Refusal::bad_target);
  EXPECT_EQ(scene.send(Verb::stop, {neighbour}, {}), Refusal::not_yours);
  scene.give({.verb = Verb::attack, .units = {far_ally}, .target = enemy}, 2);
  scene.play_until(10 * seconds, [&] { return scene.run().over(); });
  EXPECT_EQ(scene[ours].hp, 40);
  EXPECT_EQ(scene.sim().status_of(0), Status::won);
  EXPECT_EQ(scene.sim().status_of(1), Status::lost);
  EXPECT_EQ(scene.sim().status_of(2), Status::won);
}

TEST(OutpostTeams, OnlyItsOwnTeamHearsOfAPing) {
  Scene scene(60, 8, 3);
  scene.setup.fog = true;
  scene.setup.players[1].team = scene.setup.players[2].team = 1;
  for (const int player : {0, 1, 2}) scene.put("depot", 20 * player + 1.5, 4, player);
  scene.give({.verb = Verb::ping, .place = {2, -50}}, 1);
  EXPECT_EQ(scene.player(1).ping.value_or(Alarm{}).place, (Vec2{2, 0}));
  ASSERT_EQ(scene.events.back().what, Happening::pinged);
  EXPECT_FALSE(scene.sim().known_to(0).notices(scene.events.back()));
  EXPECT_TRUE(scene.sim().known_to(2).notices(scene.events.back()));
}

TEST(OutpostTeams, EightPlayUntilOneTeamIsLeft) {
  Scene scene(160, 8, most_players);
  scene.setup.fog = true;
  for (int player = 0; player < most_players; ++player) {
    scene.setup.players[player].team = player % 2;
    scene.put("depot", 20 * player + 1.5, 4, player);
  }
  for (const int player : {1, 0, 2, 4}) scene.give({.verb = Verb::surrender}, player);
  EXPECT_FALSE(scene.run().over());
  EXPECT_EQ(scene.sim().things().size(), 4U);
  scene.give({.verb = Verb::surrender}, 6);
  EXPECT_TRUE(scene.run().over());
  EXPECT_EQ(scene.sim().state().winner, 3);
  EXPECT_EQ(scene.sim().status_of(7), Status::won);
}

}  // namespace
}  // namespace quarters::outpost::scenes

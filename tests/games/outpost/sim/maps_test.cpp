#include <set>

#include "core/hash.hpp"
#include "core/setup_file.hpp"
#include "games/outpost/sim/opening.hpp"
#include "games/outpost/sim/random_maps/map_fairness.hpp"
#include "games/outpost/sim/random_maps/random_map.hpp"
#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

std::vector<const ThingSetup*> things_on_map(const Setup& map, std::string_view kind) {
  std::vector<const ThingSetup*> found;
  for (const ThingSetup& thing : map.things) {
    if (thing.kind == kind_named(kind).id) found.push_back(&thing);
  }
  return found;
}

nav::Grid ground_without_obstacles(const World& world) {
  nav::Grid ground = world.grid();
  for (const Thing& thing : world.state().things) {
    if (thing.row().role == Role::obstacle) ground.set_all_open(thing.box(), true);
  }
  return ground;
}

// Once the obstacles are gone, everything must be within reach of every start, or on an island with room for
// a base. Returns how many things are on islands.
int count_islanders(const Setup& map) {
  const World world = opening_world(map);
  const nav::Regions regions(ground_without_obstacles(world));
  const int mainland = regions.of(cell_at(things_on_map(map, "worker").front()->position));
  int islanders = 0;
  for (const Thing& thing : world.state().things) {
    const Vec2 beside = centre_of(regions.nearest_in(mainland, thing.position));
    if (distance(thing.box().nearest_to(beside), beside) < 0.71) continue;
    int island = 0;
    each_tile_in(thing.box().grown(1), [&](Cell tile) {
      if (regions.of(tile) != nav::Regions::none)
        island = std::max(island, regions.tiles_in(regions.of(tile)));
    });
    EXPECT_TRUE(thing.row().is_resource() && island > 200) << "thing " << thing.id;
    ++islanders;
  }
  return islanders;
}

// How many buildings of 4 x 3 fit near a start and on its level, with lanes round them and clear of the
// miners.
int sites_near(const World& world, Vec2 start) {
  nav::Grid free = world.grid();
  const Rect yard = square_round(corner_of(cell_at(start)), 28).intersection(free.bounds());
  const nav::Regions regions(free);
  const int home = regions.of(cell_at(start) + Cell{0, 2});
  each_tile_in(yard, [&](Cell tile) {
    if (regions.of(tile) != home ||
        world.terrain().height_at(tile) != world.terrain().height_at(cell_at(start)))
      free.set_open(tile, false);
  });
  for (const Thing& thing : world.state().things) {
    if (thing.row().is_resource()) free.set_all_open(thing.box().grown(2).intersection(free.bounds()), false);
  }
  int sites = 0;
  each_tile_in(yard, [&](Cell corner) {
    const Rect site = Rect::between(corner_of(corner), corner_of(corner + Cell{4, 3}));
    if (yard.intersection(site.grown(1)) != site.grown(1) || !free.all_open(site.grown(1))) return;
    free.set_all_open(site, false);
    ++sites;
  });
  return sites;
}

void expect_room_for_everyone(const Setup& map) {
  const World world = opening_world(map);
  for (const ThingSetup* start : things_on_map(map, "headquarters"))
    EXPECT_GE(sites_near(world, start->position), 25) << "player " << start->player;
}

std::string print_of(const Setup& map) {
  std::string all;
  for (const std::string& row : map.terrain) all += row + "\n";
  for (const ThingSetup& thing : map.things)
    all += format("{} {} {} {} {}\n", thing.kind->name, thing.player, thing.position.x, thing.position.y,
                  thing.amount);
  return map.heights.empty() ? hash_text(hash_bytes(all)) : "not flat";
}

// The walks from a start to all the patches but its rivals' own and those on islands, from the shortest up.
std::vector<double> walks_to_minerals(const Setup& map, nav::Navigator& navigator, const ThingSetup& start) {
  const std::vector<const ThingSetup*> starts = things_on_map(map, "headquarters");
  std::vector<double> walks;
  for (const ThingSetup* patch : things_on_map(map, "minerals")) {
    EXPECT_EQ(patch->amount, 1500);
    bool is_a_rivals = false;
    for (const ThingSetup* other : starts)
      is_a_rivals = is_a_rivals || (other != &start && distance(other->position, patch->position) < 10);
    if (is_a_rivals) continue;
    nav::Path path =
        navigator.path(cell_at(start.position), cell_at(patch->position), nav::Method::any_angle);
    if (path.empty()) continue;
    path.front() = start.position;
    path.back() = patch->position;
    walks.push_back(nav::length_of(path));
  }
  std::sort(walks.begin(), walks.end());
  return walks;
}

void expect_fair_map(const Setup& map) {
  ASSERT_EQ(things_on_map(map, "headquarters").size(), map.players.size());
  ASSERT_EQ(things_on_map(map, "worker").size(), 4 * map.players.size());
  ASSERT_GE(things_on_map(map, "geyser").size(), 2 * map.players.size());
  const auto fault = first_misplaced(map, map.things.size());
  ASSERT_FALSE(fault) << fault->cause.english();
  EXPECT_TRUE(has_wide_ways(map));
  if (!map.heights.empty()) expect_room_for_everyone(map);
  nav::Navigator navigator(Terrain(map.terrain).walkable());
  std::vector<std::vector<double>> walks;
  for (const ThingSetup* start : things_on_map(map, "headquarters")) {
    walks.push_back(walks_to_minerals(map, navigator, *start));
    ASSERT_EQ(walks.back().size(), walks.front().size());
  }
  // Nine patches at home, and an expansion for each player.
  ASSERT_GE(walks.front().size(), 9 + 7 * map.players.size());
  for (std::size_t rank = 0; rank < walks.front().size(); ++rank) {
    const auto [nearest, furthest] = std::minmax_element(
        walks.begin(), walks.end(), [rank](const auto& a, const auto& b) { return a[rank] < b[rank]; });
    ASSERT_LE((*furthest)[rank], 1.05 * (*nearest)[rank]) << "patch " << rank;
  }
}

TEST(OutpostMaps, TheDesignedOnesAreFairAndSeatTwoToEight) {
  std::vector<std::size_t> sizes;
  for (const std::string_view name : built_in_maps()) {
    SCOPED_TRACE(name);
    const outpost::Setup map = built_in_map(name);
    expect_fair_map(map);
    EXPECT_TRUE(is_fair(map));
    EXPECT_EQ(count_islanders(map) > 0, name == "skerries" || name == "lagoons");
    sizes.push_back(map.players.size());
    const auto duel =
        test::open_as<Match>(format(R"({{"game": "outpost", "map": "{}", "players": [{{}}, {{}}]}})", name));
    EXPECT_EQ(things_on_map(duel->setup(), "headquarters").size(), 2U);
  }
  EXPECT_THAT(sizes, testing::UnorderedElementsAre(2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 6, 6, 8, 8));
}

TEST(OutpostMaps, RandomOnesAreFairForAnyNumberOfPlayers) {
  for (int seed = 0; seed < (test::is_slow_build ? 7 : 70); ++seed) {
    const int players = 2 + seed % 7;
    SCOPED_TRACE(format("seed {}, {} players", seed, players));
    const outpost::Setup map = random_map(seed, players);
    ASSERT_EQ(std::ssize(map.players), players);
    ASSERT_NO_FATAL_FAILURE(expect_fair_map(map));
    EXPECT_EQ(count_islanders(map), 0);
    EXPECT_GE(std::ssize(things_on_map(map, "boulders")), players);
    EXPECT_EQ(things_on_map(map, "watchtower").size(), 1U);
    const Terrain land(map.terrain, map.heights);
    // The last boulders are a back door, which must join two levels once it is broken.
    std::set<int> levels;
    const ThingSetup& door = *things_on_map(map, "boulders").back();
    each_tile_in(door.kind->footprint(door.position).grown(1), [&](Cell tile) {
      if (land.at(tile) == Tile::ground && distance(centre_of(tile), door.position) > 2.3)
        levels.insert(land.height_at(tile));
    });
    EXPECT_GE(levels.size(), 2U);
    const int home = land.height_at(cell_at(map.things.front().position));
    EXPECT_LT(land.height_at(cell_at(things_on_map(map, "geyser").back()->position)), home);
  }
  expect_fair_map(random_map(1, 1));
}

TEST(OutpostMaps, ThoseOfVersion1KeepTheirLandAndThings) {
  const auto print_under_version_1 = [](std::string_view map, int seed, int players) {
    std::string seats = "{}";
    for (int seat = 1; seat < players; ++seat) seats += ", {}";
    const std::string text = format(
        R"({{"game": "outpost", "version": 1, "map": "{}", "seed": {}, "players": [{}]}})", map, seed, seats);
    return print_of(read_setup<Sim>(text, "map"));
  };
  constexpr std::array random{"3af4b811b094e4e2", "359fd19a75ede3a1", "608696ee7cab5ac7", "ada18e03adb55690",
                              "70a4bb25fb1a56b5", "0a01000ff485605d", "6edd097d1bacd291", "18dbf94b06ffbd14"};
  for (int players = 1; players <= most_players; ++players)
    EXPECT_EQ(print_under_version_1(random_map_name, 11 * players, players), random[players - 1]) << players;
  EXPECT_EQ(print_under_version_1("dustbowl", 1, 2), "86c710f342b1f645");
  EXPECT_EQ(print_under_version_1("goatpass", 1, 2), "88ca210376cb5297");
  EXPECT_EQ(print_under_version_1("threefords", 1, 3), "90b4c3f8921e1fba");
  EXPECT_EQ(print_under_version_1("saltpan", 1, 4), "172dfc43ecac0d85");
  EXPECT_EQ(print_under_version_1("lakering", 1, 6), "3eb7b34408312c7e");
  EXPECT_EQ(print_under_version_1("paydirt", 1, 8), "1863e18e30116835");
}

TEST(OutpostMaps, ALaneIsTheCornerOfAnOpenSquare) {
  const nav::Grid ground = Terrain(built_in_map(default_map).terrain).walkable();
  const nav::Grid lanes = lanes_of(ground, 3);
  each_tile_in(ground.bounds(), [&](Cell tile) {
    bool is_open = true;
    each_tile_in(square_of(tile + Cell{1, 1}).grown(1),
                 [&](Cell part) { is_open = is_open && ground.open(part); });
    ASSERT_EQ(lanes.open(tile), is_open) << tile.x << ", " << tile.y;
  });
}

TEST(OutpostMaps, TheCrackOfNeedleIsAShortCutThatNoLargeUnitTakes) {
  const outpost::Setup map = built_in_map("needle");
  const std::vector<const ThingSetup*> starts = things_on_map(map, "headquarters");
  const auto walk = [&](int width) {
    nav::Navigator navigator(lanes_of(Terrain(map.terrain).walkable(), width));
    return nav::length_of(
        navigator.path(cell_at(starts[0]->position), cell_at(starts[1]->position), nav::Method::any_angle));
  };
  EXPECT_GT(walk(2), 1.2 * walk(1));
}

TEST(OutpostMaps, ALowerHomeAMovedTowerAnOpenDoorOrAPoorerIslandIsUnfair) {
  const auto is_fair_after = [](std::string_view name, const std::function<void(outpost::Setup&)>& change) {
    outpost::Setup map = built_in_map(name);
    change(map);
    return is_fair(map);
  };
  EXPECT_FALSE(is_fair_after("highnoon", [](auto& map) {
    std::fill_n(map.heights.begin(), 25, std::string(map.terrain[0].size(), '1'));
  }));
  EXPECT_FALSE(is_fair_after("highnoon", [](auto& map) { map.things.back().position += Vec2{-5, -5}; }));
  EXPECT_FALSE(is_fair_after("highnoon", [](auto& map) { map.things.erase(map.things.end() - 2); }));
  EXPECT_FALSE(is_fair_after("skerries", [](auto& map) {
    std::erase_if(map.things, [](const ThingSetup& thing) { return distance(thing.position, {62, 11}) < 3; });
  }));
  EXPECT_FALSE(is_fair(built_in_map("skerries"), Islands::none));
}

TEST(OutpostMaps, AWallOrAMissingPatchIsUnfair) {
  outpost::Setup poorer = built_in_map(default_map);
  poorer.things.pop_back();
  EXPECT_FALSE(is_fair(poorer));
  outpost::Setup parted = built_in_map(default_map);
  for (std::string& row : parted.terrain) row[48] = '@';
  EXPECT_FALSE(is_fair(parted));
  parted.terrain[20].replace(40, 16, 16, '.');
  EXPECT_FALSE(has_wide_ways(parted));
}

TEST(OutpostMaps, ARandomOneFollowsTheSeedOfTheRun) {
  const auto terrain_of = [](std::string_view seed_field, const Seeding& seeding) {
    const std::string text = format(R"({{"game": "outpost", "map": "random"{}}})", seed_field);
    return test::open_as<Match>(text, seeding)->setup().terrain;
  };
  const std::vector<std::string> seventh = random_map(7, 2).terrain;
  EXPECT_EQ(terrain_of(R"(, "seed": 7)", {}), seventh);
  EXPECT_EQ(terrain_of("", {.fallback = 7}), seventh);
  EXPECT_EQ(terrain_of(R"(, "seed": 8)", {.forced = 7}), seventh);
  EXPECT_NE(terrain_of(R"(, "seed": 8)", {}), seventh);
}

TEST(OutpostMaps, ARecordedRandomOneNeedsNoGenerator) {
  const auto run = test::open_as<Match>(R"({"game": "outpost", "map": "random", "players": [{}, {}, {}]})");
  EXPECT_THAT(run->setup_text(), testing::Not(testing::HasSubstr("\"map\"")));
  const auto again = test::open_as<Match>(run->setup_text(), {.forced = 99});
  EXPECT_EQ(again->sim().players(), 3);
  EXPECT_EQ(again->contest(), run->contest());
}

TEST(OutpostMaps, APlayerWithoutAColourTakesAFreeOne) {
  const auto run =
      test::open_as<Match>(R"({"game": "outpost", "players": [{"color": "Red"}, {"control": "normal"}]})");
  EXPECT_EQ(run->sim().livery(0), static_cast<int>(Livery::red));
  EXPECT_EQ(run->sim().livery(1), static_cast<int>(Livery::green));
  EXPECT_EQ(run->contest(), test::open_as<Match>("outpost")->contest());
}

}  // namespace
}  // namespace quarters::outpost::scenes

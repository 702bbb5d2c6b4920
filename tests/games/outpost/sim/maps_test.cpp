#include "core/hash.hpp"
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

// Everything must be within reach of every start once the buildings and minerals are in the way.
void expect_one_country(const Setup& map) {
  const auto fault = first_misplaced(map, map.things.size());
  ASSERT_FALSE(fault) << fault->cause.english();
  const World world = opening_world(map);
  const nav::Regions regions(world.grid());
  const int mainland = regions.of(cell_at(things_on_map(map, "worker").front()->position));
  for (const Thing& thing : world.state().things) {
    const Vec2 beside = centre_of(regions.nearest_in(mainland, thing.position));
    ASSERT_LT(distance(thing.box().nearest_to(beside), beside), 0.71) << "thing " << thing.id;
  }
}

// The walks from a start to all the patches but its rivals' own, from the shortest up.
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
    path.at(0) = start.position;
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
  ASSERT_NO_FATAL_FAILURE(expect_one_country(map));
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
    sizes.push_back(map.players.size());
    const auto duel =
        test::open_as<Match>(format(R"({{"game": "outpost", "map": "{}", "players": [{{}}, {{}}]}})", name));
    EXPECT_EQ(things_on_map(duel->setup(), "headquarters").size(), 2U);
  }
  EXPECT_THAT(sizes, testing::UnorderedElementsAre(2, 2, 3, 4, 6, 8));
}

TEST(OutpostMaps, RandomOnesAreFairForAnyNumberOfPlayers) {
  for (int seed = 0; seed < (test::is_slow_build ? 4 : 70); ++seed) {
    const int players = 2 + seed % 7;
    SCOPED_TRACE(format("seed {}, {} players", seed, players));
    const outpost::Setup map = random_map(seed, players);
    ASSERT_EQ(std::ssize(map.players), players);
    ASSERT_NO_FATAL_FAILURE(expect_fair_map(map));
  }
  expect_fair_map(random_map(1, 1));
}

TEST(OutpostMaps, AWallOrAMissingPatchIsUnfair) {
  outpost::Setup poorer = built_in_map(default_map);
  poorer.things.pop_back();
  EXPECT_FALSE(is_fair(poorer));
  outpost::Setup parted = built_in_map(default_map);
  for (std::string& row : parted.terrain) row[48] = '@';
  EXPECT_FALSE(is_fair(parted));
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

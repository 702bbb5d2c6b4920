#include <numeric>

#include "core/hash.hpp"
#include "games/outpost/sim/scene.hpp"
#include "support/outpost_scenes.hpp"

// Groups ordered about at random on cluttered ground, while buildings go up among them and come down.
namespace quarters::outpost::scenes {
namespace {

constexpr Cell churn_size{28, 20};
constexpr int churn_builders = 6;

void set_up_churn(Scene& scene, Random& random) {
  scene.setup.terrain = armies::strewn(churn_size, random.between(4, 24), 3, random);
  scene.setup.players[0].minerals = 100'000;
  const nav::Grid grid = Terrain(scene.setup.terrain).walkable();
  std::vector<Cell> tiles = armies::block_of({0, 0}, churn_size);
  std::erase_if(tiles, [&](Cell tile) { return !grid.open(tile); });
  for (int index = 0; index < (test::is_slow_build ? 20 : 45); ++index) {
    const auto tile = tiles.begin() + random.below(static_cast<int>(tiles.size()));
    scene.put(index < churn_builders ? "worker" : "rifleman", tile->x + 0.5, tile->y + 0.5);
    tiles.erase(tile);
  }
}

Command any_churn(const Sim& sim, int units, Random& random) {
  const Thing& builder = *sim.find(random.between(1, churn_builders));
  const Thing& newest = sim.things().back();
  const int choice = random.below(8);
  if (choice < 4) {
    const Vec2 site = builder.position + Vec2{random.real(-4, 4), random.real(-4, 4)};
    return {.verb = Verb::build,
            .units = {builder.id},
            .kind = surely(Ruleset::standard(1)->kind_named("depot")).id,
            .place = site};
  }
  if (choice == 4) return {.verb = Verb::cancel, .building = newest.id};
  const std::array verbs{Verb::move, Verb::move, Verb::attack, Verb::patrol, Verb::hold, Verb::stop};
  Command command{.verb = verbs[random.below(verbs.size())],
                  .place = {random.real(0, churn_size.x), random.real(0, churn_size.y)},
                  .queue = random.below(4) == 0};
  for (int id = churn_builders + 1; id <= units; ++id) {
    if (random.below(2) == 0) command.units.push_back(id);
  }
  return command;
}

TEST(OutpostChurn, NoUnitIsEverInsideAnythingAndARestoredStateGoesOnAlike) {
  int buildings = 0;
  int losses = 0;
  for (int seed = 1; seed <= (test::is_slow_build ? 1 : 10); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Scene scene(1, 1);
    set_up_churn(scene, random);
    Ids units(scene.setup.things.size());
    std::iota(units.begin(), units.end(), 1);
    std::optional<Sim> restored;
    Report<Event> report;
    for (int tick = 0; tick < 400; ++tick) {
      if (tick % 12 == 0) {
        const Command command = any_churn(scene.sim(), units.back(), random);
        scene.give(command);
        if (restored) restored->apply(0, command, report);
      }
      if (tick % 42 == 0) {
        ASSERT_TRUE(!restored || hash_of(restored->state()) == hash_of(scene.sim().state())) << tick;
        restored.emplace(scene.setup, state_from(to_json(scene.sim().state()), scene.setup.rules()));
      }
      ASSERT_TRUE(scene.play_a_tick());
      restored->step(report);
    }
    scene.send(Verb::stop, units, {});
    scene.play_until_still(10 * seconds);
    EXPECT_LE(scene.worst_overlap(), 0.2);
    buildings += scene.count(Happening::broke_ground);
    losses += scene.count(Happening::died);
  }
  EXPECT_GT(buildings, losses);
  EXPECT_GT(losses, 0);
}

}  // namespace
}  // namespace quarters::outpost::scenes

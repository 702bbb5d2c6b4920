#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

struct Site {
  std::string_view kind;
  Vec2 place;
};

// Builds the sites in their order, as the bounties come in. Returns how it ended.
Status play_last_ditch(const std::vector<Site>& sites) {
  const Setup setup = built_in_mod("last-ditch");
  Sim sim(setup);
  Report<Event> report;
  constexpr int keep = 1;
  constexpr int mason = 2;
  auto next = sites.begin();
  while (!sim.state().over && sim.state().tick < 15 * 60 * seconds) {
    const Thing* builder = sim.find(mason);
    if (sim.state().tick % seconds == 0 && builder && builder->orders.empty() && !sites.empty()) {
      if (next == sites.end()) {
        sim.apply(0,
                  {.verb = Verb::research,
                   .building = keep,
                   .upgrade = surely(setup.rules().upgrade_named("sharpen")).id},
                  report);
      } else if (const Kind& kind = surely(setup.rules().kind_named(next->kind));
                 sim.player(0).minerals >= kind.minerals) {
        sim.apply(0, {.verb = Verb::build, .units = {mason}, .kind = kind.id, .place = next++->place},
                  report);
      }
    }
    sim.step(report);
    report = {};
  }
  return sim.status_of(0);
}

TEST(OutpostTowerDefence, IsLostByDoingNothing) { EXPECT_EQ(play_last_ditch({}), Status::lost); }

std::vector<Site> gauntlet(const std::vector<std::string_view>& kinds) {
  std::vector<Site> sites;
  for (int x = 35; x > 14; x -= 2) {
    for (const double y : {12, 16}) {
      const std::size_t turn = sites.size() < 4 ? 0 : sites.size() % kinds.size();
      // The two rows part round the rock in the middle of the field.
      sites.push_back({kinds[turn], {1.0 * x, x > 29 || x < 24 ? y : 14 + (y - 14) * 3}});
    }
  }
  return sites;
}

TEST(OutpostTowerDefence, IsLostWithGunsAloneAndWonWithEveryTower) {
  EXPECT_EQ(play_last_ditch(gauntlet({"gun_tower"})), Status::lost);
  EXPECT_EQ(
      play_last_ditch(gauntlet({"gun_tower", "gun_tower", "gun_tower", "gun_tower", "mortar", "arc_tower",
                                "frost_tower", "arc_tower", "mortar", "arc_tower", "frost_tower", "arc_tower",
                                "mortar", "arc_tower", "mortar", "arc_tower"})),
      Status::won);
}

}  // namespace
}  // namespace quarters::outpost::scenes

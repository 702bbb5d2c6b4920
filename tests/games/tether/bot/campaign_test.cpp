#include <gtest/gtest.h>

#include <set>

#include "core/format.hpp"
#include "games/tether/bot/plays.hpp"
#include "games/tether/bot/solver.hpp"
#include "support/slow_build.hpp"
#include "support/tether_levels.hpp"

namespace quarters::tether::campaign_test {

// "2-3", of "tether/2-3-rush-hour.json".
std::string id_of(const EmbeddedFile& file) {
  return std::string(file.name.substr(file.name.find('/') + 1, 3));
}
int world_of(const EmbeddedFile& file) { return id_of(file).front() - '0'; }

// In a slow build, only one short level with something moving.
std::vector<EmbeddedFile> levels_to_solve() {
  return content_under(test::is_slow_build ? "tether/2-1" : "tether/");
}

TEST(TetherCampaign, HasFiveWorldsOfSixNamedLevels) {
  const std::vector<EmbeddedFile> files = content_under("tether/");
  ASSERT_EQ(files.size(), 30U);
  const std::string_view texts = content("texts/tether_levels.json");
  for (std::size_t i = 0; i < files.size(); ++i) {
    const std::string id = id_of(files[i]);
    EXPECT_EQ(id, format("{}-{}", i / 6 + 1, i % 6 + 1));
    for (const std::string& row : {format(R"("tether.level.{}", "{}")", id, scenes::level_in(files[i]).name),
                                   format("tether.hint.{}", id), format("tether.world.{}", i / 6 + 1)})
      EXPECT_NE(texts.find(row), std::string_view::npos) << row;
  }
}

TEST(TetherCampaign, BringsEachIdeaInItsOwnWorld) {
  std::set<ShapeKind> kinds;
  for (const EmbeddedFile& file : content_under("tether/")) {
    SCOPED_TRACE(file.name);
    const auto level = scenes::level_in(file);
    const auto has = [&](auto is_wanted) {
      return std::any_of(level.shapes.begin(), level.shapes.end(), is_wanted);
    };
    const int world = world_of(file);
    const bool slides = has([](const Shape& shape) { return shape.slide.has_value(); });
    const bool spins = has([](const Shape& shape) { return shape.spin != 0; });
    const bool pulses_or_opens = has([](const Shape& shape) { return shape.pulse || shape.door != 0; });
    const std::array ideas{true, slides, spins, pulses_or_opens, !level.checkpoints.empty()};
    EXPECT_TRUE(ideas[static_cast<std::size_t>(world - 1)]);
    EXPECT_TRUE(world > 1 || !(slides || spins));
    EXPECT_TRUE(world > 3 || !pulses_or_opens);
    for (const Shape& shape : level.shapes) kinds.insert(shape.kind);
  }
  EXPECT_EQ(kinds.size(), names_of(ShapeKind{}).size());
}

TEST(TetherCampaign, TheSolverWinsEveryLevelInTheTimeThatItsMedalsComeFrom) {
  for (const EmbeddedFile& file : levels_to_solve()) {
    SCOPED_TRACE(file.name);
    const Sim sim(scenes::level_in(file));
    const Attempt attempt = solve(sim);
    EXPECT_EQ(attempt.verdict, Attempt::Verdict::solved);
    const plays::Outcome outcome = plays::play(sim, attempt.route);
    EXPECT_TRUE(outcome.won);
    EXPECT_LE(outcome.longest_step, 3 + 1e-9);
    const Medals medals = medals_for(static_cast<int>(attempt.route.size()));
    EXPECT_TRUE(sim.level().medals == medals)
        << format(R"(It should have "medals": {{"gold": {}, "silver": {}, "bronze": {}}})", medals.gold,
                  medals.silver, medals.bronze);
  }
}

TEST(TetherCampaign, ASlowerAndLessExactHandEarnsSilverInEveryLevel) {
  constexpr double haste = 1.5;
  constexpr std::array slack_by_world{8.0, 6.0, 5.0, 5.0, 4.0};
  for (const EmbeddedFile& file : levels_to_solve()) {
    const double slack = slack_by_world[static_cast<std::size_t>(world_of(file) - 1)];
    const Sim sim(scenes::harder(scenes::level_in(file), slack, haste));
    const Attempt attempt = solve(sim);
    EXPECT_EQ(attempt.verdict, Attempt::Verdict::solved) << file.name;
    EXPECT_LE(haste * static_cast<double>(attempt.route.size()), sim.level().medals.value_or(Medals{}).silver)
        << file.name;
  }
}

TEST(TetherCampaign, InMostLevelsTheHeadsShortestSafeRouteLosesByTheTail) {
  int count = 0;
  for (const EmbeddedFile& file : content_under(test::is_slow_build ? "tether/1-3" : "tether/"))
    count += plays::shortest_way_loses_by_the_tail(scenes::level_in(file)) ? 1 : 0;
  EXPECT_GE(count, test::is_slow_build ? 1 : 20);
}

TEST(TetherCampaign, NothingSweepsACheckpoint) {
  for (const EmbeddedFile& file : content_under(test::is_slow_build ? "tether/5-1" : "tether/5-")) {
    const auto level = scenes::level_in(file);
    const Course course(level);
    for (const Spot& spot : level.checkpoints) {
      bool is_swept = false;
      for (int tick = 0; tick < 2000; tick += 5)
        is_swept |= course.nearest_wall(spot.at, 8, course.moment(tick, 0)).has_value();
      EXPECT_FALSE(is_swept) << file.name << " at " << spot.at.x << ", " << spot.at.y;
    }
  }
}

}  // namespace quarters::tether::campaign_test

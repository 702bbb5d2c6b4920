// What keeps the files of a game with very many units small, and writes them a little at a time.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/setup_file.hpp"
#include "games/outpost/bot/bot.hpp"
#include "games/outpost/sim/sim.hpp"
#include "runner/replay_writer.hpp"
#include "runner/run_of.hpp"

namespace quarters::outpost {
namespace {

using testing::HasSubstr;
using LegionRun = RunOf<Sim, Bot>;

Setup formed_up(std::string_view formations) {
  const std::vector<std::string> rows(30, '"' + std::string(40, '.') + '"');
  return read_setup<Sim>(format(R"({{"game": "outpost", "fog": false, "terrain": [{}], "formations": [{}],
                  "things": [{{"kind": "tank", "player": 0, "x": 38, "y": 1}}]}})",
                                joined(std::vector<std::string_view>(rows.begin(), rows.end())), formations),
                         "legion");
}

std::string fault_in_formations(std::string_view formations) try {
  formed_up(formations);
  return "";
} catch (const InputError& error) {
  return error.what();
}

constexpr std::string_view regiment =
    R"({"kind": "rifleman", "player": 0, "x": 2, "y": 20, "facing": 0, "count": 270, "files": 25, "step": [1, -1.5]})";

TEST(OutpostLegions, AFormationStandsInRanksAfterTheListedThings) {
  const Sim sim(formed_up(regiment));
  ASSERT_EQ(sim.things().size(), 271U);
  EXPECT_EQ(sim.find(2)->position, (Vec2{2, 20}));
  EXPECT_EQ(sim.find(2 + 26)->position, (Vec2{3, 18.5}));
  EXPECT_EQ(sim.find(271)->facing, 0);
  EXPECT_EQ(sim.find(1)->facing, 4);
}

TEST(OutpostLegions, AFormationIsWrittenAsOneUntilItsThingsAreChanged) {
  outpost::Setup setup = formed_up(regiment);
  EXPECT_LT(write_setup<Sim>(setup).size(), 2500U);
  EXPECT_EQ(read_setup<Sim>(write_setup<Sim>(setup), "again").things.size(), 271U);
  setup.things[100].position.x += 0.25;
  const outpost::Setup again = read_setup<Sim>(write_setup<Sim>(setup), "again");
  EXPECT_TRUE(again.formations.empty());
  EXPECT_TRUE(again.things == setup.things);
}

TEST(OutpostLegions, AnErrorNamesTheFormation) {
  EXPECT_THAT(
      fault_in_formations(format(
          R"({}, {{"kind": "medic", "player": 0, "x": 30, "y": 28, "count": 20, "files": 2}})", regiment)),
      HasSubstr("formations[1]"));
  EXPECT_THAT(
      fault_in_formations(R"({"kind": "medic", "player": 0, "x": 1, "y": 1, "count": 20000, "files": 2})"),
      HasSubstr("more than 20000"));
}

TEST(OutpostLegions, ManyIdsAreWrittenAsRuns) {
  Command command{.verb = Verb::hold};
  for (int id = 5; id < 10'005; ++id) {
    if (id != 77) command.units.push_back(id);
  }
  EXPECT_EQ(to_json(command), R"({"unit_runs":[[4,72],[1,9927]]})");
  const auto read = [](std::string_view text) {
    Command found{.verb = Verb::hold};
    read_json(text, "command", [&](Fields& fields) { found.describe(fields); });
    return found;
  };
  const Command folded = read(to_json(command));
  EXPECT_TRUE(folded.units.empty()) << "a log of such commands would take 2,000 times its file's size";
  EXPECT_EQ(folded.unfolded().units, command.units);
  EXPECT_EQ(to_json(folded), to_json(command));
  std::swap(command.units[0], command.units[1]);
  EXPECT_EQ(read(to_json(command)).units, command.units);
  EXPECT_THROW(read(R"({"unit_runs":[[0,15000],[0,15000]]})"), InputError);
  EXPECT_THROW(read(R"({"unit_runs":[[10000000,1]]})"), InputError);
}

TEST(OutpostLegions, AReplayThatIsWrittenWhileTheGameGoesOnIsThatOfItsMoment) {
  LegionRun run(formed_up(regiment));
  LegionRun twin(formed_up(regiment));
  for (LegionRun* each : {&run, &twin}) {
    each->set_note("keys", 3);
    for (int id = 2; id < 72; ++id) each->give({.verb = Verb::move, .units = {id}, .place = {35, 25}});
    each->advance(5);
  }
  ReplayWriter writer(run);
  int steps = 0;
  for (; !writer.work(); ++steps) {
    run.give({.verb = Verb::stop, .units = {2}});
    run.advance();
  }
  EXPECT_GT(steps, 4);
  const auto without_snapshots = [](const std::string& text) {
    return text.substr(0, text.find(R"("state":)"));
  };
  EXPECT_EQ(without_snapshots(writer.text()), without_snapshots(twin.replay()));
  const std::size_t packed_state = writer.text().find(R"("state":")") + 9;
  const Snapshot snapshot{.state =
                              writer.text().substr(packed_state, writer.text().size() - packed_state - 4)};
  EXPECT_EQ(snapshot.json(), twin.state_json());
}

}  // namespace
}  // namespace quarters::outpost

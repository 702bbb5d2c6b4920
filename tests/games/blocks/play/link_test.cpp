#include "runner/link.hpp"

#include "games/blocks/play/blocks_run.hpp"
#include "support/runs.hpp"

namespace quarters::blocks {
namespace {

// The commands with which the bot would place the piece in play.
std::vector<Command> commands_for_a_piece(Sim sim) {
  Bot bot(sim.setup(), 0);
  Report<Event> report;
  std::vector<Command> commands;
  for (const int before = sim.player().counts.pieces; sim.player().counts.pieces == before;
       sim.step(report)) {
    for (const Command& command : bot.think(sim)) {
      sim.apply(0, command, report);
      commands.push_back(command);
    }
  }
  return commands;
}

TEST(BlocksLink, AMinuteAtTwoPiecesASecondIsUnderTwoThousandCharacters) {
  blocks::Setup setup;
  setup.mode = Mode::zen;
  BlocksRun run(setup);
  // A person's presses are uneven, which is what makes a link long.
  Random random(5);
  for (int piece = 1; piece <= 120; ++piece) {
    for (const Command& command : commands_for_a_piece(run.sim())) {
      run.advance(command.verb == Verb::down ? 0 : 1 + random.below(7));
      run.give(command);
    }
    run.advance(std::max(30 * piece - run.tick() - random.below(8), 0));
  }
  EXPECT_NEAR(run.tick(), 3600, 60);
  EXPECT_GT(run.sim().player().lines, 30);

  const std::string link = link_to(run.replay());
  RecordProperty("characters", static_cast<int>(link.size()));
  EXPECT_LT(link.size(), 2000);
  const auto opened = quarters::test::open_as<BlocksRun>(link);
  opened->finish_playback();
  EXPECT_EQ(opened->hash(), run.hash());
}

}  // namespace
}  // namespace quarters::blocks

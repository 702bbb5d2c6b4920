#include <benchmark/benchmark.h>

#include "games/blocks/bot/bot.hpp"
#include "runner/run_of.hpp"

namespace quarters::blocks {
namespace {

// Ticks a second, through the runner, of five minutes that the bot has played. The argument is the level.
void blocks_ticks(benchmark::State& state) {
  Setup setup;
  setup.level = static_cast<int>(state.range(0));
  RunOf<Sim, Bot> run(setup);
  run.seat_bots();
  run.advance(5 * 60 * Sim::info.ticks_per_second);
  const int ticks = run.tick();
  const std::string hash = run.hash();

  for ([[maybe_unused]] const auto pass : state) {
    run.seek(0);
    run.finish_playback();
  }
  if (run.hash() != hash) state.SkipWithError("the replay differs");
  state.SetItemsProcessed(state.iterations() * ticks);
}
BENCHMARK(blocks_ticks)->Arg(1)->Arg(15);

}  // namespace
}  // namespace quarters::blocks

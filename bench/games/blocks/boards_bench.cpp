#include <benchmark/benchmark.h>

#include "core/timing.hpp"
#include "games/blocks/view/view.hpp"
#include "host/headless.hpp"

namespace quarters::blocks {
namespace {

// The frames of bench/boards.js: sixteen bots of one strength, until the first is out.
void sixteen_boards(benchmark::State& state) {
  Setup setup;
  setup.mode = Mode::versus;
  setup.seed = 1;
  setup.seats.assign(most_boards, static_cast<int>(state.range(0)));
  for ([[maybe_unused]] const auto round : state) {
    host::Headless outside;
    const ui::Texts texts;
    audio::Jukebox silence;
    BlocksRun run(setup);
    View view(run, {Role::audience, texts, silence, {}, outside.storage});
    view.resize({0, 0, 1280, 720});
    gfx::Canvas canvas(outside);
    double ticking = 0;
    double drawing = 0;
    std::size_t most_vertices = 0;
    std::size_t most_batches = 0;
    while (boards_left(run.sim()) == most_boards && run.tick() < 1200) {
      ticking += processor_micros([&] { run.advance(); });
      drawing += processor_micros([&] {
        view.animate(1.0 / ticks_per_second);
        canvas.begin(1280, 720, 1);
        view.draw(canvas, 0);
      });
      most_vertices = std::max(most_vertices, canvas.list().vertices.size());
      most_batches = std::max(most_batches, canvas.list().batches.size());
    }
    const double frames = run.tick();
    state.counters = {{"frames", frames},
                      {"tick_us", ticking / frames},
                      {"draw_us", drawing / frames},
                      {"most_vertices", static_cast<double>(most_vertices)},
                      {"most_batches", static_cast<double>(most_batches)}};
  }
}
BENCHMARK(sixteen_boards)->Arg(2)->Arg(5)->Arg(strongest)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace quarters::blocks

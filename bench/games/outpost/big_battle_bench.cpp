// Big battles through the whole program at 1280 x 720 and 60 frames a second. A frame is its input, its tick
// if it has one, and its draw list.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include "core/timing.hpp"
#include "runner/link.hpp"
#include "support/big_battle.hpp"
#include "support/frame_times.hpp"

namespace quarters::outpost {
namespace {

double heap_in_megabytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

// Here files are kept in memory.
double stored_megabytes(host::Storage& storage) {
  std::size_t bytes = 0;
  for (const std::string& name : storage.list("")) bytes += storage.read(name).value_or("").size();
  return static_cast<double>(bytes) / 1e6;
}

// Ten thousand a side. The player selects all and attacks, zooms in on the front and out again, saves, and
// pauses, which autosaves. The heap is what the battle adds to the menu's.
void big_battle_frames(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    test::General user;
    user.patience = 1;
    user.relaunch();
    const double before = heap_in_megabytes();
    user.fight({.size = 10'000, .factions = {0, 0}});
    double heap = 0;
    const auto measure = [&](const std::string& name, int frames, const std::function<void(int)>& act) {
      test::FrameTimes times;
      for (int frame = 0; frame < frames; ++frame) {
        times.add([&] { act(frame); });
        if (frame % 30 == 0)
          heap = std::max(heap, heap_in_megabytes() - stored_megabytes(user.outside.storage));
      }
      times.report(state, name);
    };
    const auto wait = [&](int /*frame*/) { user.frame(1.0 / 60); };
    measure("opening", 120, wait);
    measure("ordering", 240, [&](int frame) {
      if (frame == 0) return user.key_down(ui::Key::f2);
      frame == 30
          ? user.send({.kind = ui::Input::Kind::pointer_down, .at = {500, 150}, .button = ui::Button::right})
          : wait(frame);
    });
    measure("fighting", 600, wait);
    measure("zooming", 480,
            [&](int frame) { frame % 20 == 0 ? user.zoom(frame < 240 ? 1 : -1) : wait(frame); });
    // Past the first snapshot, at 30 seconds.
    measure("snapshot", 600, wait);
    state.counters["units"] = static_cast<double>(user.sim().things().size());
    user.key_up(ui::Key::f2);
    measure("saving", 900, [&](int frame) { frame == 0 ? user.key_down(ui::Key::f5) : wait(frame); });
    if (user.outside.storage.list("replays/outpost/saved/").empty()) state.SkipWithError("it was not saved");
    test::FrameTimes pausing;
    pausing.add([&] { user.key_down(ui::Key::p); });
    while (user.app->top().moving()) pausing.add([&] { wait(0); });
    pausing.report(state, "pausing");
    state.counters["heap_mb"] = heap - before;
    state.counters["hash_ms"] = processor_micros([&] { user.game().hash(); }) / 1000;
    state.counters["setup_link"] = static_cast<double>(link_to_file(user.game().setup_text()).size());
    state.counters["replay_link"] = static_cast<double>(link_to(user.game().replay()).size());
  }
}
BENCHMARK(big_battle_frames)->Iterations(1)->Unit(benchmark::kSecond);

// Each pair of factions, with both armies charging: the winner's survivors, as a percentage that is negative
// if the second has won.
void big_battle_balance(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    for (const auto [first, second] : {std::array{0, 1}, {1, 2}, {2, 0}}) {
      const BigBattle battle{
          .size = static_cast<int>(state.range(0)), .factions = {first, second}, .charges = true};
      Sim sim(battle.setup());
      for (Report<Event> report; !sim.state().over && sim.state().tick < 15'000; report = {})
        sim.step(report);
      if (!sim.state().over) state.SkipWithError("a battle did not end");
      const int winner = sim.state().winner.value_or(0);
      state.counters[format("{}v{}_left", first, second)] =
          (winner == 0 ? 100.0 : -100.0) * static_cast<double>(sim.things().size()) / battle.units_of(winner);
      state.counters[format("{}v{}_seconds", first, second)] =
          1.0 * sim.state().tick / game_info.ticks_per_second;
    }
  }
}
BENCHMARK(big_battle_balance)->Arg(1000)->Arg(5000)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace quarters::outpost

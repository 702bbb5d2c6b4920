#include <benchmark/benchmark.h>

#include <fstream>
#include <numeric>

#include "core/random.hpp"
#include "core/timing.hpp"
#include "support/frame_times.hpp"
#include "support/mission_maker.hpp"

namespace quarters::outpost::editor {
namespace {

double resident_megabytes() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word && word != "VmRSS:";) {
  }
  double kilobytes = 0;
  status >> kilobytes;
  return kilobytes / 1024;
}

// 1,000 strokes of 8 frames on the largest map, 9 tiles wide and mirrored both ways, through the whole
// program at 1280 x 720. After every 20th the user pauses, and the draft and warnings are made.
// The argument is the zoom in pixels a tile; 0 shows the whole map.
void outpost_editor_strokes(benchmark::State& state) {
  using Kind = ui::Input::Kind;
  test::MapMaker user;
  user.give("large",
            bare_map_text("", std::vector(most_tiles_a_side, std::string(most_tiles_a_side, ground_letter))));
  user.choose("symmetry3");
  user.choose("start");
  user.stroke({100, 100}, {100, 100});
  user.choose("width9");
  if (state.range(0) > 0) user.editor().camera().close_in({300, 240}, static_cast<double>(state.range(0)));
  user.wait(1);

  Random random;
  std::vector<double> frames;
  test::FrameTimes pauses;
  int strokes = 0;
  for ([[maybe_unused]] const auto round : state) {
    user.choose(std::array{"rock", "water", "trees", "ground"}[strokes % 4]);
    Vec2 at{random.real(300, 850), random.real(200, 540)};
    const Vec2 step{random.real(-14, 14), random.real(-14, 14)};
    for (int frame = 0; frame < 8; ++frame) {
      const Kind kind = frame == 0 ? Kind::pointer_down : frame == 7 ? Kind::pointer_up : Kind::pointer_move;
      frames.push_back(processor_micros([&] { user.send({.kind = kind, .at = at += step}); }) / 1000);
    }
    if (++strokes % 20 != 0) continue;
    while (user.editor().moving()) pauses.add([&] { user.frame(0.1); });
  }
  if (user.map().revision() < strokes * 0.9) state.SkipWithError("the strokes did not paint");
  std::sort(frames.begin(), frames.end());
  state.counters["frame_ms"] =
      std::accumulate(frames.begin(), frames.end(), 0.0) / static_cast<double>(frames.size());
  state.counters["frame_p99_ms"] = frames[frames.size() * 99 / 100];
  pauses.report(state, "pause");
  state.counters["resident_MB"] = resident_megabytes();
}
BENCHMARK(outpost_editor_strokes)->Arg(0)->Arg(8)->Arg(32)->Iterations(1000)->Unit(benchmark::kMillisecond);

// The Triggers page with as many triggers as a mission may have, and a test of a mission from 5:00: first
// with the computer standing in, and then with the orders of that test.
void outpost_editor_mission(benchmark::State& state) {
  test::MissionMaker user;
  Setup setup = built_in_mission("2-long-night");
  user.give("night", write_setup<Sim>(setup));
  user.press(ui::Key::g);
  user.push("tab.test");
  user.fill("test.from", "5:00");
  for (const char* counter : {"by_computer_ms", "by_last_test_ms"}) {
    const ui::Action go = user.widget("test.go")->action;
    state.counters[counter] = processor_micros(go) / 1000;
    if (user.test_run().tick() != 300 * game_info.ticks_per_second) state.SkipWithError("it ended sooner");
    user.press(ui::Key::tab);
  }

  std::vector<script::Trigger>& triggers = setup.mission.emplace(setup.mission.value_or(Mission{})).triggers;
  for (std::size_t index = 0; triggers.size() < 200; ++index) {
    triggers.push_back(triggers[index]);
    triggers.back().name.clear();
  }
  user.give("full", write_setup<Sim>(setup));
  user.press(ui::Key::g);
  user.push("tab.triggers");
  user.wait(2);
  for ([[maybe_unused]] const auto round : state) user.move({1000, 400});
}
BENCHMARK(outpost_editor_mission)->Iterations(100)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace quarters::outpost::editor

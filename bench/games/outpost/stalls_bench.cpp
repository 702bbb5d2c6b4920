// The longest frame of what used to be done all at once, through the whole program at 1280 x 720.
#include <benchmark/benchmark.h>

#include "games/outpost/lobby/missions_screen.hpp"
#include "runner/library.hpp"
#include "shell/routes/opening.hpp"
#include "support/big_battle.hpp"
#include "support/frame_times.hpp"

namespace quarters::outpost {
namespace {

class HurriedUser : public test::General {
 public:
  HurriedUser() {
    patience = 1;
    relaunch();
  }

  void play(test::FrameTimes& times, int frames) {
    for (int left = frames; left > 0; --left) times.add([&] { frame(1.0 / 60); });
  }
};

// A random map of eight, which is full of cliffs and bases, with no fog. The argument is the steps of the
// zoom.
void stalls_scrolling(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    HurriedUser user;
    user.open(
        R"({"game": "outpost", "map": "random", "seed": 5, "fog": false, "players": [{}, {"faction": "bloom"},
        {"faction": "vigil"}, {}, {"faction": "bloom"}, {"faction": "vigil"}, {}, {}]})");
    user.zoom(static_cast<int>(state.range(0)));
    user.wait(1);
    test::FrameTimes scrolling;
    for (const ui::Key key : {ui::Key::left, ui::Key::up, ui::Key::right, ui::Key::down, ui::Key::left}) {
      user.key_down(key);
      user.play(scrolling, 300);
      user.key_up(key);
    }
    scrolling.report(state, "scrolling");
    user.press(ui::Key::backspace);
    user.wait(1);
    test::FrameTimes zooming;
    for (int step = 0; step < 32; ++step) {
      zooming.add([&] { user.zoom(step < 16 ? -1 : 1); });
      user.play(zooming, 12);
    }
    zooming.report(state, "zooming");
  }
}
BENCHMARK(stalls_scrolling)->Arg(-3)->Arg(0)->Arg(2)->Iterations(1)->Unit(benchmark::kSecond);

// Eight allied computers have built for 15 minutes, and the game goes on through the autosave after two more.
void stalls_autosave(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    auto long_game = std::make_unique<OutpostRun>(
        read_setup<Sim>(R"({"game": "outpost", "map": "random", "seed": 5, "players": [{"team": 1},
        {"control": "easy", "team": 1}, {"control": "normal", "team": 1}, {"control": "normal", "team": 1}, {"control": "easy", "team": 1},
        {"control": "easy", "team": 1}, {"control": "normal", "team": 1}, {"control": "easy", "team": 1}]})",
                        "game"));
    constexpr int ticks = 15 * 60 * game_info.ticks_per_second;
    long_game->seat(0, Source::bot);
    long_game->advance(ticks);
    long_game->seat(0, Source::person);
    HurriedUser user;
    user.app->push(shell::screen_to_go_on(*user.app, std::move(long_game)));
    user.wait(118, 10);
    test::FrameTimes times;
    user.play(times, 1200);
    times.report(state, "autosave");
    state.counters["things"] = static_cast<double>(user.sim().things().size());
    const auto is_of_now = [&](const Card& card) { return card.is_autosave() && card.ticks > ticks + 2000; };
    const std::vector<Card> saves = Library(user.outside.storage, "outpost").cards(Shelf::saved);
    if (std::none_of(saves.begin(), saves.end(), is_of_now)) state.SkipWithError("it was not saved");
  }
}
BENCHMARK(stalls_autosave)->Iterations(1)->Unit(benchmark::kSecond);

// Run it alone, or the missions will have been read already.
void stalls_missions(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    HurriedUser user;
    user.wait(0.5);
    test::FrameTimes times;
    times.add([&] {
      user.app->push(missions_screen(*user.app));
      user.frame();
    });
    for (const std::string campaign : {"bloom", "vigil", "room", "pioneers"}) {
      user.play(times, 60);
      const ui::Action choose = user.widget("campaign." + campaign)->action;
      choose();
    }
    times.report(state, "missions");
  }
}
BENCHMARK(stalls_missions)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace quarters::outpost

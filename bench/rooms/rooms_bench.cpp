#include <benchmark/benchmark.h>

#include "core/timing.hpp"
#include "support/stormy_room.hpp"

namespace quarters::rooms {
namespace {

using test::Party;

void rooms_stormy(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    double commands = 0;
    for (int seed = 1; seed <= state.range(0); ++seed) {
      test::StormyRoom room(seed);
      if (const std::string fault = room.play(); !fault.empty())
        return state.SkipWithError(format("seed {}: {}", seed, fault).c_str());
      commands += static_cast<double>(room.commands());
    }
    state.counters["commands"] = commands;
  }
}

// Eight built-in bots play until that minute. It is null if their game ends before.
std::unique_ptr<Party> game_of_eight(int seed, int minute) {
  auto party = std::make_unique<Party>(seed);
  party->step_seconds = 1.0 / 12;
  const std::string seats = "[{}, {}, {}, {}, {}, {}, {}, {}]";
  party->host(Party::plan_of(format(R"({{"game": "outpost", "map": "random", "seed": {}, "players": {}}})",
                                    seed, seats)),
              Source::bot);
  while (party->players.size() < 8) party->join({.source = Source::bot});
  const auto has_ended = [&] { return party->players.front().game().has_ended(); };
  return party->begin() && !party->pass_until(has_ended, 60.0 * minute) ? std::move(party) : nullptr;
}

// From a reload until that player has caught up. `seconds` adds the work of the server and all eight copies,
// one after another, to the waits of a round trip of 100 ms. The line is as fast as need be, so see
// `megabytes`.
void rooms_rejoin(benchmark::State& state) {
  std::unique_ptr<Party> party;
  for (int seed = 1; seed <= 5 && !party; ++seed)
    party = game_of_eight(seed, static_cast<int>(state.range(0)));
  if (!party) return state.SkipWithError("no game lasted so long");
  party->step_seconds = 0.01;
  Party::Player& player = party->players.back();
  double bytes = 0;
  player.way->delay = 0.05;
  player.way->tamper = [&](const std::string& text) { bytes += static_cast<double>(text.size()); };
  for ([[maybe_unused]] const auto round : state) {
    const int tick = party->players.front().game().shown().tick();
    const double began = seconds_now() + party->server.now;
    party->reload(player);
    if (!party->pass_until([&] { return player.is_in_game() && player.game().shown().tick() >= tick; }))
      return state.SkipWithError("the player did not come back");
    state.counters["seconds"] = seconds_now() + party->server.now - began;
  }
  state.counters["megabytes"] = bytes / 1e6;
  state.counters["commands"] = static_cast<double>(player.game().commands_heard());
  party->pass(5);
  if (!player.notices.empty()) state.SkipWithError("the player came back to another game than the others'");
}

BENCHMARK(rooms_stormy)->Arg(10)->Arg(1000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(rooms_rejoin)->Arg(2)->Arg(30)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace quarters::rooms

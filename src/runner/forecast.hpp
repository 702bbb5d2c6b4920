#pragma once

#include <span>

#include "runner/command_log.hpp"

namespace quarters {

// What is known of one seat beyond the tick that all have settled.
template <Game G>
struct Stream {
  int seat = 0;
  std::vector<Stamped<G>> commands;
  int until = 0;
  // The events of earlier ticks have been told already.
  int told_until = 0;
};

// Plays that seat's board on by itself, from the tick of the whole game, and reports what is new.
template <Streamed G>
void play_ahead(G& sim, int whole_tick, const Stream<G>& stream, Report<typename G::Event>& news) {
  auto next = stream.commands.begin();
  for (int tick = whole_tick; tick <= stream.until; ++tick) {
    Report<typename G::Event> told;
    auto& report = tick < stream.told_until ? told : news;
    for (; next != stream.commands.end() && next->tick <= tick; ++next)
      sim.apply_ahead(stream.seat, tick, next->command, report);
    if (tick < stream.until) sim.step_ahead(stream.seat, tick, report);
  }
}

}  // namespace quarters

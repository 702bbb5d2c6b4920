// Playing one board of a match ahead of the others, as a player in a room sees it.
#include "games/blocks/sim/match.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {

void Sim::apply_ahead(int seat, int tick, const Command& command, Report<Event>& report) {
  if (!state_.match) return;
  if (command.verb == Verb::garbage || command.verb == Verb::round) {
    // News from a board that has not been played this far cannot be checked yet.
    const bool is_too_new = command.verb == Verb::garbage ? Notice{seat, command}.at() >= state_.ticks
                                                          : Notice{seat, command}.at() > state_.ticks;
    if (!take_notice(*state_.match, seat, command) && !is_too_new) return;
  }
  WellRules rules = rules_at(seat, tick, report);
  rules.obey(command);
  pass_on(rules.sent(), report);
}

void Sim::step_ahead(int seat, int tick, Report<Event>& report) {
  if (!state_.match) return;
  WellRules rules = rules_at(seat, tick + 1, report);
  rules.tick();
  pass_on(rules.sent(), report);
  while (const std::optional<Notice> overdue = take_overdue(*state_.match, tick + 1, seat))
    rules.obey(overdue->command);
}

void Sim::go_on_alone(int seat, int tick) {
  alone_ = seat;
  state_.ticks = tick;
}

}  // namespace quarters::blocks

#pragma once

#include "games/blocks/sim/board.hpp"

namespace quarters::blocks {

class Sim {
 public:
  static constexpr GameInfo info{.name = "blocks",
                                 .version = rules_version,
                                 .ticks_per_second = ticks_per_second,
                                 .has_placements = true};
  using Setup = blocks::Setup;
  using Command = blocks::Command;
  using Event = blocks::Event;

  explicit Sim(Setup setup);
  // Begins again as if it were made with that seed, in the memory that it has.
  void restart(std::int64_t seed);

  int players() const { return setup_.players(); }
  void apply(int seat, const Command& command, Report<Event>& report);
  void step(Report<Event>& report);
  // In a match, a board takes attacks, the end of a round and its next target by commands of its own.
  std::vector<Command> owed(int seat) const;
  Result result(int seat = 0) const;
  bool is_over() const { return state_.match ? state_.match->is_over : player().status != Status::playing; }
  const Setup& setup() const { return setup_; }
  const State& state() const { return state_; }
  const Player& player(int seat = 0) const { return state_.players[static_cast<std::size_t>(seat)]; }
  Movement movement(int seat = 0) const { return movement_of(setup_, player(seat).level); }
  // A copy, which must not outlive this.
  Board board(int seat = 0) const { return {setup_, player(seat), seat, state_.ticks}; }
  void show(Fields& fields, ViewRequest request) const;

  bool has_streams() const { return setup_.is_match(); }
  void apply_ahead(int seat, int tick, const Command& command, Report<Event>& report);
  void step_ahead(int seat, int tick, Report<Event>& report);
  void go_on_alone(int seat, int tick);

 private:
  Status status_of(int seat) const;
  WellRules rules_for(int seat, Report<Event>& report) { return rules_at(seat, state_.ticks, report); }
  WellRules rules_at(int seat, int now, Report<Event>& report);
  void pass_on(const std::optional<Notice>& attack, Report<Event>& report);
  void settle(Match& match, Report<Event>& report);
  void settle_first_version(Report<Event>& report);
  void send_garbage_when_due(Report<Event>& report);

  Setup setup_;
  State state_;
  // The one board that is played, in a forecast.
  std::optional<int> alone_;
};

}  // namespace quarters::blocks

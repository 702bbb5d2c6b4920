#pragma once

#include "games/blocks/sim/event.hpp"
#include "games/blocks/sim/setup.hpp"
#include "games/blocks/sim/state.hpp"

namespace quarters::blocks {

struct Command {
  Verb verb = Verb::left;

  void describe(Fields& /*fields*/) {}
};

class Sim {
 public:
  static constexpr GameInfo info{.name = "blocks", .version = 1, .ticks_per_second = 60};
  using Setup = blocks::Setup;
  using Command = blocks::Command;
  using Event = blocks::Event;

  explicit Sim(Setup setup);

  int players() const { return setup_.players(); }
  void apply(int seat, const Command& command, Report<Event>& report);
  void step(Report<Event>& report);
  Result result(int seat = 0) const;
  const Setup& setup() const { return setup_; }
  const State& state() const { return state_; }
  const Player& player(int seat = 0) const { return state_.players[static_cast<std::size_t>(seat)]; }
  void show(Fields& fields, ViewRequest request) const;

 private:
  bool is_over() const { return player().status != Status::playing; }
  void settle_match(Report<Event>& report);
  void send_garbage_when_due();

  Setup setup_;
  State state_;
};

}  // namespace quarters::blocks

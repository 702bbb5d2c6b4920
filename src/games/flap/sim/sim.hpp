#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/flap/sim/rules.hpp"

namespace quarters::flap {

enum class Verb { flap };
Names names_of(Verb tag);

struct Command {
  Verb verb = Verb::flap;

  void describe(Fields& /*fields*/) {}
};

enum class Event { flapped, scored, crashed };

struct State {
  Status status = Status::ready;
  Flight bird;
  // From left to right, up to the first one beyond the right edge.
  std::vector<Pipe> pipes;
  int pipes_made = 0;
  int score = 0;
  // How far the ground has moved.
  double travelled = 0;
  Random random;

  void describe(Fields& fields);
};

class Sim {
 public:
  static constexpr GameInfo info{.name = "flap", .version = 1, .ticks_per_second = 100};
  using Setup = flap::Setup;
  using Command = flap::Command;
  using Event = flap::Event;

  explicit Sim(const Setup& setup);

  static int players() { return 1; }
  void apply(int player, const Command& command, Report<Event>& report);
  void step(Report<Event>& report);
  Result result() const { return {state_.status, state_.score, state_.status == Status::lost, true}; }
  const State& state() const { return state_; }
  void show(Fields& fields, ViewRequest request) const;

 private:
  void add_pipe();

  Setup setup_;
  State state_;
};

}  // namespace quarters::flap

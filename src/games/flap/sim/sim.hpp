#pragma once

#include <span>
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

struct Event {
  enum class Kind { flapped, scored, crashed };

  Kind kind = Kind::flapped;
  // Every bird in the air scores at once, so `scored` is nobody's.
  int player = 0;
};

struct Bird {
  Flight flight;
  // A bird hangs where it starts until its first flap, for a player who is a moment late.
  bool hovering = true;
  int score = 0;
  // How far the ground had moved when it crashed.
  std::optional<double> crashed_at;

  void describe(Fields& fields);
};

struct State {
  // The status of the whole run, which is lost when the last bird is down.
  Status status = Status::ready;
  std::vector<Bird> birds;
  // The pipes from left to right, up to the first one beyond the right edge.
  std::vector<Pipe> pipes;
  int pipes_made = 0;
  int pipes_passed = 0;
  // How far the ground has moved.
  double travelled = 0;
  Random random;

  void describe(Fields& fields);
};

// What the JSON view shows one player, and all that the bot may know.
struct Sight {
  Status status = Status::ready;
  int score = 0;
  double y = 0;
  double velocity = 0;
  std::span<const Pipe> pipes;
};

class Sim {
 public:
  static constexpr GameInfo info{.name = "flap", .version = 1, .ticks_per_second = 100};
  using Setup = flap::Setup;
  using Command = flap::Command;
  using Event = flap::Event;

  explicit Sim(const Setup& setup);
  // Begins again as if it were made with that seed, in the memory that it has.
  void restart(std::int64_t seed);

  int players() const { return setup_.players; }
  void apply(int player, const Command& command, Report<Event>& report);
  void step(Report<Event>& report);
  Result result(int seat = 0) const {
    if (setup_.players > 1) return result_among_several(seat);
    return {state_.status, state_.pipes_passed, state_.status == Status::lost, !setup_.practice};
  }
  const State& state() const { return state_; }
  void show(Fields& fields, ViewRequest request) const;
  Sight sight(int player) const;
  // Once several birds are all down: the one that flew furthest, unless it is a tie.
  std::optional<int> winner() const;

 private:
  Result result_among_several(int seat) const;
  void add_pipe();
  bool fly(Bird& bird) const;

  Setup setup_;
  State state_;
};

}  // namespace quarters::flap

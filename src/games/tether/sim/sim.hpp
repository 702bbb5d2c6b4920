#pragma once

#include <memory>

#include "games/tether/sim/course.hpp"
#include "games/tether/sim/string.hpp"

namespace quarters::tether {

enum class Verb { point };
Names names_of(Verb tag);

struct Command {
  Verb verb = Verb::point;
  Vec2 at;

  void describe(Fields& fields);
};

struct Event {
  enum class Kind { began, touched, sent_back, took_key, reached_checkpoint, won };

  Kind kind = Kind::began;
  Vec2 at;
};

struct State {
  Status status = Status::ready;
  String string;
  // Since the run began. Shapes move by this clock.
  int ticks = 0;
  bool touching = false;
  // Where the last touch was.
  std::optional<Vec2> touched_at;
  // See `has_key`.
  int keys_held = 0;
  std::optional<int> checkpoint;
  // The string has been sent back to the checkpoint, and nothing touches it until it moves.
  bool resting = false;

  void describe(Fields& fields);
};

// Copies share the course, so a search can try many futures cheaply.
class Sim {
 public:
  static constexpr GameInfo info{
      .name = "tether", .version = 1, .ticks_per_second = ticks_per_second, .timed = true};
  using Setup = tether::Setup;
  using Command = tether::Command;
  using Event = tether::Event;

  // Throws an InputError if the level cannot be played.
  explicit Sim(const Setup& setup);

  static int players() { return 1; }
  void apply(int player, const Command& command, Report<Event>& report);
  void step(Report<Event>& report);
  Result result(int seat = 0) const;
  const State& state() const { return state_; }
  void show(Fields& fields, ViewRequest request) const;

  const Setup& level() const { return shared_->level; }
  const Course& course() const { return shared_->course; }

 private:
  struct Shared {
    Setup level;
    Course course;
  };

  // Both return whether the head may walk on.
  bool meet(std::optional<Touch> touch, Report<Event>& report);
  bool arrive(Vec2 head, Moment& moment, Report<Event>& report);
  void go_back_if_spared(Report<Event>& report);

  std::shared_ptr<const Shared> shared_;
  State state_;
  Walker walker_;
  std::int64_t work_in_this_tick_ = 0;
};

}  // namespace quarters::tether

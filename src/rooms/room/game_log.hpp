#pragma once

#include <deque>

#include "rooms/protocol/messages.hpp"

namespace quarters::rooms {

// One game as its room knows it: the clock, the commands, and how far each seat has settled. Times are in
// seconds.
class GameLog {
 public:
  // Who is in a seat, as far as it bears on whether the game waits for it.
  enum class Presence { playing, away };

  // The clock starts at `begins`.
  GameLog(Plan plan, double begins);

  const Plan& plan() const { return plan_; }
  std::size_t size() const { return commands_.size(); }
  std::size_t bytes() const;
  // The tick before which every seat has settled.
  int settled() const;
  int settled_by(int seat) const { return streams_[plan_.index_of(seat).value_or(0)].until; }

  // Logs what is in time, and drops the rest. It is false, and does nothing, if the seat's log would be too
  // large.
  bool take(int seat, Play play, double now);
  // Settles for the seats that the room does not wait for. `presence` is in the order of the plan's seats.
  void follow_clock(std::span<const Presence> presence, double now);
  // The room stamps commands, its clock runs, and the next tick is not yet due.
  bool is_between_ticks(double now) const {
    return plan_.is_stamped_by_room() && !has_news_ && !was_held_ && !paused_at_ &&
           clock(now) <= streams_.front().until;
  }
  bool is_paused() const { return paused_at_.has_value(); }
  void pause(double now);
  // The clock starts again after a count.
  void resume(double now);
  void end() { is_over_ = has_news_ = true; }
  bool is_over() const { return is_over_; }

  // Whether everyone should hear of it now. It is true once for each change.
  bool take_news(double now);
  // The commands from that one on, as many as suit a message. `next` moves past them.
  Ticks ticks_from(std::size_t& next, bool is_delayed, double now) const;

 private:
  struct Stream {
    int until = 0;
    std::size_t bytes = 0;
    // For the room to stamp.
    std::deque<std::string> waiting;
  };

  int clock(double now) const;
  bool is_held(double now) const { return plan_.is_paced && (paused_at_ || now < held_until_); }
  // So that no seat can crowd another out of a tick.
  std::size_t commands_a_tick() const;
  void stamp_waiting(int until);

  Plan plan_;
  // When the plan's first tick was due, or would have been with no pause.
  double origin_;
  double held_until_;
  std::optional<double> paused_at_;
  std::vector<Stream> streams_;
  std::vector<Relayed> commands_;
  bool is_over_ = false;
  bool has_news_ = true;
  bool was_held_ = false;
  double next_news_ = 0;
};

}  // namespace quarters::rooms

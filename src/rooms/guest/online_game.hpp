#pragma once

#include <map>

#include "rooms/guest/room_clock.hpp"
#include "rooms/protocol/messages.hpp"
#include "runner/open.hpp"

namespace quarters::rooms {

// One game of a room, as one guest has it: the runs that follow the room's log, and what goes back.
//
// In lockstep, and without a pace, the guest plays in the whole game. With streams it plays in a forecast of
// that, and in a race it has a run of its own.
class OnlineGame {
 public:
  using Send = std::function<void(const Request&)>;

  // `source` fills the guest's seat. Throws an InputError if the plan is bad.
  OnlineGame(std::span<const Starter> games, Start start, Source source, Send send);
  OnlineGame(const OnlineGame&) = delete;
  OnlineGame& operator=(const OnlineGame&) = delete;

  int number() const { return start_.game; }
  const Plan& plan() const { return start_.plan; }
  // A spectator has none.
  std::optional<int> seat() const { return start_.seat; }
  // The guest's seat in `shown`.
  std::optional<int> seat_in_run() const {
    return seat() && plan().style == Style::race ? std::optional(0) : seat();
  }
  std::size_t commands_heard() const { return log_.size(); }

  // The run to look at and give commands to. Once it `is_current`, only a save that mends it takes its place.
  Run& shown() const { return own_ ? *own_ : behind_ ? *behind_ : *whole_; }
  // The run whose replay is kept: the whole game, or one's own race.
  Run& record() const { return whole_ ? *whole_ : *own_; }
  // In a race, that seat's run as far as it is known.
  const Run& racer(int seat);
  // Whether that racer's run has gone another way here. It is true once at most, and only if `racer` has been
  // asked for it.
  bool differs_from(const Hash& theirs);
  // The racer whose run is `shown`.
  int followed() const { return seat().value_or(followed_); }
  // For a spectator of a race. It replaces `shown` with that seat's run, at its start.
  void follow(int racer);
  // For a player who is out of a game in lockstep. `shown` becomes a copy that is as far behind as a
  // spectator's, so that all of it may be seen; or the game itself again.
  void watch_from_behind(bool is_behind);
  bool is_behind() const { return behind_ != nullptr; }

  // Lets `shown` go as far as the room's clock and log allow. It waits beyond that.
  void follow_clock(double now, double round_trip);
  // Without a pace: the game may run until that tick, with no more commands from `drive` before it.
  void settle(int until);
  // Sends what has been given. Just after the last time it waits a moment, unless nothing will follow.
  void flush(double now, bool is_last = false);
  // The tick before which every seat's commands are known.
  int settled() const;
  // The tick up to which `shown` may be played.
  int reach() const;
  // The room's clock stands still, for a count or a pause.
  bool is_held() const { return is_held_; }
  // Whether it has caught up with the room since it joined.
  bool is_current() const { return has_heard_ && !awaits_save_; }
  // The guest's game is over and the room has confirmed that, or the room will send no more.
  bool has_ended() const;
  // The room will send no more of it.
  bool is_closed() const { return is_closed_; }
  // In a race, the others need not wait for this guest.
  void retire() { has_retired_ = true; }

  void hear(Ticks ticks, double now);
  void hear(const Save& save);
  void share_save() const;
  // What was on its way may have been lost.
  void reconnected();

 private:
  // By tick.
  using Hashes = std::map<int, std::string>;

  struct Racer {
    std::unique_ptr<Run> run;
    // How many of the log's commands it has been given.
    std::size_t fed = 0;
    // The last few.
    Hashes hashes;
    bool has_differed = false;
  };

  bool has_stream() const { return own_ != nullptr; }
  int until_of(int seat) const;
  bool take(Relayed command);
  void adopt(std::unique_ptr<Run> run);
  void feed(Run& run, std::optional<int> racer, std::size_t first) const;
  void report_hash();
  void note_hash(const Run& run, int racer, Hashes& hashes) const;
  void report_race_hashes();
  void confirm(int confirmed_before);
  void follow_log();
  void name_desync(Run& theirs);

  std::span<const Starter> games_;
  Start start_;
  Source source_;
  Send send_;
  RoomClock clock_;

  // A spectator of a race has the run that they follow here.
  std::unique_ptr<Run> whole_;
  std::unique_ptr<Run> own_;
  std::unique_ptr<Run> behind_;
  std::map<int, Racer> racers_;
  int followed_ = 0;
  // Of our own race. Each waits until the room has confirmed the commands that led to it.
  Hashes unsent_hashes_;

  std::vector<Relayed> log_;
  // How much of it `whole_` has been given, and how much has been compared with our own commands.
  std::size_t fed_ = 0;
  std::size_t compared_ = 0;
  // In the order of the plan's seats.
  std::vector<int> until_;
  bool has_heard_ = false;
  bool is_held_ = false;
  bool is_closed_ = false;
  bool awaits_save_ = false;

  // Ours that the room has not sent back, or, where it stamps them, that have not been sent.
  std::vector<Relayed> unconfirmed_;
  // We give no command before `promised_`, and have told the room so up to `sent_until_`.
  int promised_;
  int sent_until_;
  // How far a race without a pace may go.
  int allowed_ = 0;
  int reach_ = 0;
  double next_flush_ = 0;
  bool has_retired_ = false;
  bool has_said_done_ = false;
};

}  // namespace quarters::rooms

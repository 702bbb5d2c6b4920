#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/game.hpp"
#include "core/json.hpp"

namespace quarters {

struct Tally {
  std::string name;
  std::int64_t value = 0;

  void describe(Fields& fields);
};

// One play of any game: its clock, its record and its computer players.
//
// A run opened from a replay first plays its record back, and is live from the record's end.
class Run {
 public:
  virtual ~Run() = default;

  virtual const GameInfo& info() const = 0;
  virtual Result result() const = 0;
  virtual std::string contest() const = 0;
  virtual int players() const = 0;
  // Whether the setup gives that seat to the computer.
  virtual bool is_computer(int player) const = 0;
  int people() const;
  int tick() const { return tick_; }
  // Where playback ends; 0 for a run that was opened from a setup.
  int recorded_ticks() const { return recorded_ticks_; }
  // The game has ended, or has had the most ticks that a run may.
  bool over() const;
  bool playing_back() const { return tick_ < recorded_ticks_ && !over(); }
  // Whether a person did all of the playing, so that the score may stand as their best.
  bool unaided() const { return !aided_; }

  // Runs a tick: the record's commands or the computer players', then the rules.
  void advance();
  void advance(int ticks);
  void finish_playback();
  // Ends the record at this tick, so that the run goes on live.
  void take_over();
  // Goes back to an earlier tick. The record is kept, and plays back from there.
  void rewind_to(int tick);

  // A place in the record, finer than a tick.
  struct Mark {
    int tick = 0;
    std::size_t commands = 0;
  };
  Mark mark() const { return {tick_, commands_played()}; }
  // Undo: goes back to the mark, forgets what came after, and goes on live. No listener hears the way there.
  void cut_back_to(Mark mark);

  // A count that only the view knows, such as the keys pressed. It is kept in the replay; 0 until it is set.
  std::int64_t note(std::string_view name) const;
  void set_note(std::string_view name, std::int64_t value);

  // Puts the built-in bot in each human's seat.
  void seat_bots();

  // Carries out a line of the drive protocol. A malformed one throws an InputError and changes nothing.
  void obey(std::string_view line, std::string_view source);
  // Why the rules turned down a person's commands, since the last call.
  std::vector<std::string> take_refusals() { return std::exchange(refusals_, {}); }

  std::string hash() const;
  std::string view(ViewRequest request = {}) const;
  std::string replay() const;
  // The setup with every default spelled out.
  std::string setup_text() const;

  // Reads all of a replay but its setup.
  void read_record(Fields& fields);
  // After playback: how the end differs from the recorded one, if it does.
  std::optional<std::string> mismatch() const;

 protected:
  // Counts a tick in which the rules have run.
  void count_tick();
  void refuse(std::string reason) { refusals_.push_back(std::move(reason)); }
  bool is_seeking() const { return is_seeking_; }

 private:
  virtual void restart() = 0;
  virtual std::size_t commands_played() const = 0;
  virtual void play_recorded_commands() = 0;
  virtual void keep_commands(std::size_t count) = 0;
  virtual void let_bots_play() = 0;
  virtual void fill_human_seats() = 0;
  virtual void step() = 0;
  // Reads "commands" of a drive line; what it returns gives them.
  virtual std::function<void()> read_commands(Fields& fields) = 0;
  virtual void describe_setup(Fields& fields) = 0;
  // Returns the tick of the last command.
  virtual std::optional<int> describe_commands(Fields& fields) = 0;
  virtual void describe_bots(Fields& fields) = 0;
  virtual void describe_state(Fields& fields) = 0;
  virtual void show(Fields& fields, ViewRequest request) const = 0;

  int tick_ = 0;
  int recorded_ticks_ = 0;
  std::optional<std::string> recorded_hash_;
  bool aided_ = false;
  bool is_seeking_ = false;
  std::vector<Tally> tallies_;
  std::vector<std::string> refusals_;
};

inline constexpr int replay_version = 1;

}  // namespace quarters

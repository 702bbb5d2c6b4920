#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/game.hpp"
#include "core/json.hpp"
#include "runner/snapshots.hpp"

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
  using Mark = quarters::Mark;

  virtual ~Run() = default;

  virtual const GameInfo& info() const = 0;
  virtual Result result() const = 0;
  virtual std::string contest() const = 0;
  // The date, if it is that day's challenge.
  virtual const std::string& daily() const = 0;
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
  bool unaided() const { return !aided_ && !leans_on_snapshots_; }
  void set_aided();
  // It is called while the run is still as the person made it, just before a first hint or undo.
  void before_aid(std::function<void()> listener) { before_aid_ = std::move(listener); }
  // For a run that is only watched: what a view gives is ignored, even past the end of the record.
  void set_hands_off(bool is_off) { hands_off_ = is_off; }

  // Runs a tick: the record's commands or the computer players', then the rules.
  void advance();
  void advance(int ticks);
  void finish_playback();
  // Goes to a tick of the record, either way, and plays back from there. No listener hears the way there.
  // It stops short once `has_time` says no, and tells whether it has arrived.
  bool seek(int tick, const std::function<bool()>& has_time = {});
  // Ends the record at this tick, so that the run goes on live.
  void take_over();

  Mark mark() const { return {tick_, commands_played()}; }
  // Undo: goes back to the mark, forgets what came after, and goes on live.
  void cut_back_to(Mark mark);

  // A count that only the view knows, such as the keys pressed. It is kept in the replay; 0 until it is set.
  std::int64_t note(std::string_view name) const;
  void set_note(std::string_view name, std::int64_t value);

  // Puts the built-in bot in each human's seat.
  void seat_bots();

  // Gives the commands of a line of the drive protocol, and returns the ticks that it asks for. A malformed
  // line throws an InputError and changes nothing.
  int accept(std::string_view line, std::string_view source);
  void obey(std::string_view line, std::string_view source) { advance(accept(line, source)); }
  // Why the rules turned down a person's commands, since the last call.
  std::vector<std::string> take_refusals() { return std::exchange(refusals_, {}); }

  std::string hash() const;
  std::string view(ViewRequest request = {}) const;
  std::string replay() const;
  // The setup with every default spelled out.
  std::string setup_text() const;

  // Reads all of a replay but its setup.
  void read_record(Fields& fields);
  // For a replay from our own storage: `seek` may then use snapshots that playback has not reached.
  void trust_snapshots() { snapshots_.trust_all(); }
  // It was made under other rules, and only its snapshots keep it on its course.
  bool leans_on_snapshots() const { return leans_on_snapshots_; }
  // After playback: how the end differs from the recorded one, if it does.
  std::optional<std::string> mismatch() const;

 protected:
  explicit Run(Snapshots snapshots) : snapshots_(std::move(snapshots)) {}

  // Counts a tick in which the rules have run.
  void count_tick() { ++tick_; }
  void refuse(std::string reason) { refusals_.push_back(std::move(reason)); }
  bool is_seeking() const { return is_seeking_; }
  bool hands_off() const { return hands_off_; }

 private:
  void follow_snapshots();
  // Whether the snapshot was sound. If not, it is dropped and nothing else has changed.
  bool go_to(const Snapshot& snapshot);
  std::string state_json() const;
  void keep_last_snapshot();

  virtual void restart() = 0;
  // Throws an InputError, and changes nothing, if the state or its place in the record is not sound.
  virtual void restore(std::string_view state, Mark at) = 0;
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
  std::function<void()> before_aid_;
  bool leans_on_snapshots_ = false;
  bool is_seeking_ = false;
  bool hands_off_ = false;
  Snapshots snapshots_;
  std::vector<Tally> tallies_;
  std::vector<std::string> refusals_;
};

inline constexpr int replay_version = 1;
// What to say of a replay that leans on its snapshots.
inline constexpr std::string_view other_rules =
    "it was made under other rules, so this build can only show it from its snapshots";

}  // namespace quarters

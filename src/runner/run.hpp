#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/game.hpp"
#include "core/json.hpp"
#include "runner/notes.hpp"
#include "runner/relay.hpp"
#include "runner/snapshots.hpp"
#include "runner/source.hpp"

namespace quarters {

// One play of any game: a timeline, and a source for each of its seats. `RunOf` joins the two for one game,
// and this is how the rest of the program sees them. A `Session` gives it time.
//
// A run opened from a replay first plays its record back, and is live from the record's end.
class Run {
 public:
  using Mark = quarters::Mark;

  Run() = default;
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  virtual ~Run() = default;

  // The setup.

  virtual const GameInfo& info() const = 0;
  virtual std::string contest() const = 0;
  // False for a changed copy of the setup that the contest is named after.
  virtual bool has_true_setup() const = 0;
  // The date, if it is that day's challenge.
  virtual const std::string& daily() const = 0;
  // The setup as JSON, with every default spelled out.
  std::string setup_text() const;

  // The seats. At first the setup's computers are bots, and the others are people.

  // The table that its setup is played by, as one line of JSON, if the game has one.
  virtual std::optional<std::string> rules_text() const = 0;

  virtual int players() const = 0;
  // Whether the setup gives that seat to the computer.
  virtual bool is_computer(int seat) const = 0;
  // How many seats it does not.
  int people() const;
  // Whether the setup gives that seat to nobody, as a mission does its enemies. A room does not offer it.
  virtual bool is_prop(int seat) const = 0;
  virtual Source source_of(int seat) const = 0;
  std::vector<int> seats_of(Source source) const;
  // Any source but the first one and `record` makes the run aided.
  void seat(int seat, Source source);
  // Puts the built-in bot in each person's seat.
  void seat_bots();
  // The seats whose side a view takes: the people's; or, if it is only watched, those that people played.
  // There is always one, and no more unless the game shares a screen.
  std::vector<int> own_seats() const;
  // A command then acts that many ticks after it is given. With none it acts at once. In a room this is only
  // what views should expect.
  virtual void set_delay(int ticks) = 0;
  // Reads "commands" as in a line of `drive`; what it returns gives them. A seat holds them to itself and to
  // what it can know.
  virtual std::function<void()> read_commands(Fields& fields, std::optional<int> seat) = 0;
  // For a run that outlives its view.
  virtual void stop_listening() = 0;
  // Why the rules have turned down commands since the last call. Those of the setup's bots are left out.
  std::vector<std::string> take_refusals();

  // In a room.

  // Nothing if it cannot be played in one.
  virtual std::optional<Style> style() const = 0;
  // The setup with seats for that many people, in a game that has no fixed number.
  virtual std::string setup_for(int people) const = 0;
  // From now on a tick waits until it has been settled.
  void join(Relay relay) { relay_ = std::move(relay); }
  bool is_in_room() const { return relay_.has_value(); }
  // What the person in that seat is called; empty if nothing is known.
  std::string name_in(int seat) const {
    return seat < std::ssize(names_) ? names_[static_cast<std::size_t>(seat)] : "";
  }
  void set_names(std::vector<std::string> names) { names_ = std::move(names); }
  // Holds a command until its tick. One that is malformed does nothing, in every copy alike.
  virtual void expect(const Relayed& command) = 0;
  // No more commands will come for the ticks before that one.
  void settle(int until) { settled_until_ = until; }
  // For `streams`. It plays the whole game as far as that is settled, and becomes a copy of it in which each
  // seat has played on by itself until its tick in `untils`. The whole game expects those seats' commands,
  // but for the `unconfirmed` ones of our own. Then it plays only our own board.
  virtual void forecast(Run& whole, std::span<const int> untils, std::span<const Relayed> unconfirmed) = 0;

  // The timeline.

  virtual Result result(int seat) const = 0;
  // The result of the first of `own_seats`.
  Result result() const { return result(first_own_seat()); }
  virtual Mark mark() const = 0;
  int tick() const { return mark().tick; }
  // Where a view first showed that tick.
  virtual Mark start_of(int tick) const = 0;
  // Where playback ends; 0 for a run that was opened from a setup.
  virtual int recorded_ticks() const = 0;
  // The game has ended, or has had the most ticks that a run may.
  virtual bool over() const = 0;
  bool playing_back() const { return tick() < recorded_ticks() && !over(); }
  // Whether the next tick waits for a room.
  bool is_waiting() const { return relay_ && !playing_back() && tick() >= settled_until_; }
  // Runs a tick, unless it waits: the record's commands or the sources', and then the rules.
  virtual void advance() = 0;
  void advance(int ticks);
  void finish_playback();
  // Goes to a tick of the record, either way, and plays back from there. No listener hears the way there.
  // It stops short once `has_time` says no, and tells whether it has arrived.
  bool seek(int tick, const std::function<bool()>& has_time = {});
  // For a run that will be neither written nor gone back in: it takes no more checkpoints or snapshots.
  virtual void forgo_keeping() = 0;
  // For a run in which a program may go back, and then expects the bots to do the same again. One in which a
  // program has a seat needs no telling.
  virtual void expect_rewinds() = 0;
  // Undo: goes back to the mark, forgets what came after, and goes on live.
  void cut_back_to(Mark mark);
  // Ends the record at the mark, or else here, and seats people where they sat.
  void take_over(std::optional<Mark> at = {});

  // What only the runner or a view knows. It is kept in the replay.

  // Whether people gave all of their seats' commands, here and with no help.
  bool unaided() const { return !notes_.aided && !leans_on_snapshots(); }
  void set_aided();
  // The listener is called while the run is still as the person made it, just before a first hint or undo.
  void before_aid(std::function<void()> listener) { before_aid_ = std::move(listener); }
  // A count, such as the keys pressed; 0 until it is set.
  std::int64_t note(std::string_view name) const { return notes_.count(name); }
  void set_note(std::string_view name, std::int64_t value) { notes_.set_count(name, value); }

  // The run as text.

  std::string hash() const;
  std::string state_json() const;
  std::string view(ViewRequest request = {}) const;
  // A brief one has only the last snapshot.
  std::string replay(bool is_brief = false) const;
  // Reads all of a replay but its setup.
  void read_record(Fields& fields);
  // Call this for a replay from our own storage. `seek` may then use snapshots that playback has not reached.
  virtual void trust_snapshots() = 0;
  // Whether the replay was made under other rules, so that only its snapshots keep it on its course.
  virtual bool leans_on_snapshots() const = 0;
  // After playback: how the end differs from the recorded one, if it does.
  std::optional<std::string> mismatch() const;

 protected:
  enum class Part { setup, state, log, bots, snapshots, last_snapshot };

  void hear(Refused refused);
  int first_seat() const { return relay_ ? relay_->first_seat : 0; }
  // Null outside a room.
  const Relay* relay() const { return relay_ ? &*relay_ : nullptr; }

 private:
  int first_own_seat() const;

  friend class ReplayWriter;
  virtual Members freeze() = 0;
  virtual Snapshots& snapshots() = 0;
  virtual void describe_commands(Fields& fields, std::size_t first, std::size_t count) = 0;

  virtual void describe(Part part, Fields& fields) = 0;
  virtual void show(Fields& fields, ViewRequest request) const = 0;
  virtual void assign(int seat, Source source) = 0;
  virtual std::optional<int> last_logged_tick() const = 0;
  virtual void begin_playback(int ticks) = 0;
  virtual bool go_to(int tick, const std::function<bool()>& has_time) = 0;
  virtual void go_back_to(Mark mark) = 0;

  std::optional<std::string> recorded_hash_;
  Notes notes_;
  std::function<void()> before_aid_;
  std::vector<Refused> refusals_;
  std::optional<Relay> relay_;
  int settled_until_ = 0;
  std::vector<std::string> names_;
};

inline constexpr int replay_version = 1;
// What to say of a replay that leans on its snapshots.
inline constexpr std::string_view other_rules =
    "it was made under other rules, so this build can only show it from its snapshots";

}  // namespace quarters

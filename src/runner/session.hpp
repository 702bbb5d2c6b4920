#pragma once

#include "runner/clock.hpp"
#include "runner/ghost.hpp"

namespace quarters {

// What a session needs of the view of its run, in a window or a terminal.
class SessionView {
 public:
  virtual ~SessionView() = default;

  // Play has stopped: let go of every key, button and drag.
  virtual void release() {}
  // Play goes on after a pause, in which preferences may have changed.
  virtual void resume() {}
  // The run has jumped to another tick: forget effects and remembered positions, but keep the camera.
  virtual void jumped() {}
  // Just before each tick: the place to remember positions for drawing between ticks, and to repeat keys.
  virtual void before_tick() {}
  // Moves effects and the camera on. Not called while paused, but still called once the game is over.
  virtual void animate(double seconds) = 0;
  // How fast the player wants time to go. At 0 no tick runs, but the view still gets input and `animate`.
  virtual double speed() const { return 1; }
  // While this is true the end of the game brings no results, since the view may yet undo it.
  virtual bool holds_results() const { return false; }
  // Someone who is out has left the results to watch the others. Hold them until the game is over.
  virtual void watch_on() {}
};

// The one play loop. It turns time into a run's ticks: it pauses, counts back in, goes at the chosen speed,
// and waits for connections and catches up with them.
class Session {
 public:
  enum class Phase { playing, paused, counting_in, over };

  explicit Session(Run& run, std::optional<Ghost> ghost = {})
      : run_(run), ghost_(std::move(ghost)), clock_(run.info().ticks_per_second) {}

  // The view must be set before any time passes.
  void show_in(SessionView& view) { view_ = &view; }
  // This is called after ticks and commands.
  std::function<void()> after_play;
  // This is called after a change of phase.
  std::function<void()> after_change;

  const Run* ghost() const { return ghost_ ? &ghost_->run() : nullptr; }
  Phase phase() const { return phase_; }
  double seconds_in_phase() const { return seconds_in_phase_; }
  // The whole seconds left of a count.
  int count() const;
  // How far time has gone from the last tick to the next, from 0 to 1.
  double blend() const { return run_.over() || owed_ticks_ > 0 ? 1 : clock_.blend(); }

  // `percent` is the player's setting of the speed.
  void pass(double seconds, int percent = 100);
  // Call it after the view has had input, since a command can end the game.
  void follow_result();
  void pause();
  // A run that has begun is counted back in first, if so asked.
  void resume(bool counts_in);
  // Ends the count at once, as a press does.
  void end_count();
  // Goes from the results back to a game that others are still playing.
  void watch_on();

  // A screen that keeps its own time, as a replay's viewer does, uses these two in place of `pass`.
  TickClock& clock() { return clock_; }
  void tick();

 private:
  void enter(Phase phase);
  void run_ticks(int due, int percent);

  Run& run_;
  std::optional<Ghost> ghost_;
  SessionView* view_ = nullptr;
  TickClock clock_;
  Phase phase_ = Phase::playing;
  double seconds_in_phase_ = 0;
  // The ticks that were due while a connection was late.
  int owed_ticks_ = 0;
};

// Whether there is nothing left for a person here to do in it, though computers might play on.
bool has_ended(const Run& run);
// The seat whose result stands for the run: of several people at one screen, the one who won.
int featured_seat(const Run& run);

}  // namespace quarters

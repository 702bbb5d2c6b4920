#pragma once

#include <functional>

#include "games/blocks/play/preferences.hpp"
#include "games/blocks/sim/state.hpp"
#include "ui/input.hpp"

namespace quarters::blocks {

// Turns one player's presses into commands, and repeats those that are held. Its clock is in milliseconds
// and finer than a tick.
class Handling {
 public:
  // Gives a command and tells whether it did anything.
  using Give = std::function<bool(Verb)>;

  Handling(Give give, std::function<bool()> has_piece)
      : give_(std::move(give)), has_piece_(std::move(has_piece)) {}

  void set_timing(const Timing& timing) { timing_ = timing; }
  void set_early(const EarlyKeys& early) { early_ = early; }
  void press(ui::Key key, Verb verb);
  void lift(ui::Key key);
  void release();
  // One command, with no repeat.
  void tap(Verb verb);
  // Repeats what has come due by then. An earlier time than the last is taken as the last.
  void run_to(double time);
  // `by_itself` makes it ignore a drop that comes just after, which was meant for that piece.
  void piece_locked(bool by_itself);

 private:
  struct Held {
    ui::Key key;
    Verb verb;
  };

  // A turn or a hold that was pressed while no piece was in play.
  struct Kept {
    Verb verb;
    double at;
  };

  void act(Verb verb);
  void greet_new_piece();
  std::vector<Verb> early_verbs(bool of_hold) const;
  bool is_down(Verb verb) const;
  std::optional<Verb> held_side() const;
  bool repeat(Verb verb, double& due, int interval);

  Give give_;
  std::function<bool()> has_piece_;
  Timing timing_;
  EarlyKeys early_;
  // Held keys are kept in the order in which they were pressed.
  std::vector<Held> held_;
  std::vector<Kept> kept_;
  bool awaits_piece_ = false;
  double now_ = 0;
  double side_due_ = 0;
  double down_due_ = 0;
  double no_drop_until_ = 0;
};

}  // namespace quarters::blocks

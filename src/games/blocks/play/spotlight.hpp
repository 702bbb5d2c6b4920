#pragma once

#include "cabinet/game_view.hpp"
#include "games/blocks/play/blocks_run.hpp"

namespace quarters::blocks {

// Which boards of a match are shown large: the view's own, or one that is still in play while that is out.
class Spotlight {
 public:
  Spotlight(const BlocksRun& run, const ViewContext& context);

  // One seat, or the two of friends.
  const std::vector<int>& seats() const { return seats_; }
  bool shows(int seat) const { return std::find(seats_.begin(), seats_.end(), seat) != seats_.end(); }
  bool is_away() const { return seats_.front() != home_; }
  // Whether another board may be chosen, since no piece here needs steering.
  bool is_free() const;
  void choose(int seat);
  // Leaves a board a moment after it goes out, and comes home for the next round.
  void animate(double seconds);

  // Whether the match is shown on, though nobody here is in it: bots', a replay's, or by `watch_on`.
  bool holds_results() const;
  bool shows_results() const { return has_ended(run_) && !holds_results(); }
  bool can_watch_on() const { return is_played_ && !run_.over() && !run_.is_in_room(); }
  void watch_on();

 private:
  bool is_in(int seat) const { return run_.sim().player(seat).status != Status::lost; }

  const BlocksRun& run_;
  std::vector<int> seats_;
  int home_;
  bool is_played_;
  bool was_chosen_ = false;
  bool watches_on_ = false;
  double seconds_out_ = 0;
};

}  // namespace quarters::blocks

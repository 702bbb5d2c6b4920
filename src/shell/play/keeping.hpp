#pragma once

#include <deque>

#include "cabinet/scorekeeper.hpp"
#include "runner/replay_writer.hpp"

namespace quarters::shell {

// Writes a run's replay as of one moment and then stores it, over as many frames as that takes. Nothing that
// is stored is touched until the text is whole.
class Keeping {
 public:
  Keeping(Run& run, std::deque<Scorekeeper::Store> stores, Haste haste)
      : writer_(run), stores_(std::move(stores)), haste_(haste) {}

  Mark mark() const { return writer_.mark(); }
  bool is_done() const { return stores_.empty(); }
  // Whether all that it has tried to store could be.
  bool is_stored() const { return is_stored_; }

  void step() {
    if (!std::exchange(is_written_, is_written_ || writer_.work())) return;
    is_stored_ = stores_.front()(writer_.text(), haste_) && is_stored_;
    stores_.pop_front();
  }

 private:
  ReplayWriter writer_;
  std::deque<Scorekeeper::Store> stores_;
  Haste haste_;
  bool is_written_ = false;
  bool is_stored_ = true;
};

}  // namespace quarters::shell

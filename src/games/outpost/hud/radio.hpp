#pragma once

#include <deque>

#include "games/outpost/control/viewpoint.hpp"

namespace quarters::outpost {

// A mission's messages, one at a time. Each stays long enough to be read, unless the game has moved on: the
// news never falls behind the goals, at any speed.
class Radio {
 public:
  explicit Radio(const Viewpoint& viewpoint) : viewpoint_(viewpoint), sim_(viewpoint.sim) { repeat_last(); }

  void hear(const Event& event);
  void animate(double seconds);
  void next();
  // Shows the latest messages again, in place of any that are waiting.
  void repeat_last();

  // The message on show, or null.
  const script::Action* current() const { return waiting_.empty() ? nullptr : &sim_.said(waiting_.front()); }
  bool has_more() const { return waiting_.size() > 1; }

 private:
  // Of the goals, optional ones aside, that were shown together with the first message.
  enum class Errand { none, open, closed };

  // The messages of the last tick in which there was one for us.
  std::vector<Message> latest() const;
  Errand errand() const;
  // Whether another trigger, or a later firing, has spoken since the first message.
  bool is_overtaken() const;
  void drop_stale();

  const Viewpoint& viewpoint_;
  const Sim& sim_;
  std::deque<Message> waiting_;
  // How long the first message has been shown.
  double seconds_ = 0;
  int shown_at_tick_ = 0;
};

}  // namespace quarters::outpost

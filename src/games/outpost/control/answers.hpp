#pragma once

#include "games/outpost/control/viewpoint.hpp"

namespace quarters::outpost {

// Watches what the team's computers do about its people's last ping.
class Answers {
 public:
  struct Answer {
    int player = 0;
    // If not, it has let the time pass.
    bool is_coming = false;
  };

  explicit Answers(const Viewpoint& viewpoint) : viewpoint_(viewpoint) {}

  // The computers of our team that are still in the game.
  std::vector<int> computers() const;
  void await(Vec2 place);
  // A computer may answer with a ping of its own. Tells whether this was one.
  bool hear_ping(int player, Vec2 place);
  // Call this before each tick. Each computer answers once.
  std::vector<Answer> take();
  void forget() { awaited_.clear(); }

 private:
  bool has_sent_soldiers(int player) const;

  const Viewpoint& viewpoint_;
  Vec2 place_;
  int since_ = 0;
  std::vector<Answer> awaited_;
};

}  // namespace quarters::outpost

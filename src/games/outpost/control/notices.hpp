#pragma once

#include "cabinet/game_view.hpp"
#include "games/outpost/control/answers.hpp"
#include "games/outpost/control/camera.hpp"
#include "games/outpost/control/viewpoint.hpp"

namespace quarters::outpost {

// News for the player, in words, sounds and marks on the minimap: refusals, finished work and attacks.
class Notices {
 public:
  struct Line {
    std::string text;
    gfx::Color color;
    double seconds_left = 0;
  };
  // A place that the minimap calls attention to.
  struct Ping {
    Vec2 place;
    gfx::Color color;
    // It only answers an order. Any other is an alert, which the camera can jump to.
    bool is_small = false;
    bool is_attack = false;
    bool is_visited = false;
    // In seconds.
    double age = 0;
    // The player who has pointed it out to their team.
    std::optional<int> caller;
  };

  Notices(const Viewpoint& viewpoint, const Camera& camera, const ViewContext& context)
      : viewpoint_(viewpoint), camera_(camera), context_(context) {}

  void hear(const Event& event);
  // The view calls this before each tick.
  void watch();
  void animate(double seconds);
  void forget();

  void post(std::string text, gfx::Color color, double seconds);
  void refuse(std::string complaint);
  void ping(const Ping& ping) { pings_.push_back(ping); }

  // Whether our team has a computer, or another person in a room, who can be shown a place.
  bool has_teammates() const { return !people().empty() || !answers_.computers().empty(); }
  // Shows it to the people. Tells whether computers are to hear of it too, which takes a command.
  bool call_team(Vec2 place);
  // Tells whether it is shown. An enemy's is not.
  bool hear_call(int seat, Vec2 place);

  // Each call gives the alert before the last one given, attacks first, and nothing once all are visited.
  std::optional<Vec2> next_alert();
  bool has_new_attack() const;

  const std::vector<Line>& lines() const { return lines_; }
  const std::vector<Ping>& pings() const { return pings_; }
  bool shows(std::string_view text) const;

 private:
  std::vector<int> people() const;
  void hear_of_ping(const Event& event);
  void hear_of_ours(const Event& event);
  void hear_of_goal(const Event& event);
  void raise_alarm(const Event& attack);
  void warn_of_the_unseen(const Event& blow);

  const Viewpoint& viewpoint_;
  const Camera& camera_;
  const ViewContext& context_;
  Answers answers_{viewpoint_};
  std::vector<Line> lines_;
  // The newest last.
  std::vector<Ping> pings_;
  bool short_of_supply_ = false;
  // Until an unseen attacker is warned of again.
  double quiet_seconds_ = 0;
};

}  // namespace quarters::outpost

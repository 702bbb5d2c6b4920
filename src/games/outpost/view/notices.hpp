#pragma once

#include "cabinet/game_view.hpp"
#include "games/outpost/sim/sim.hpp"
#include "games/outpost/view/camera.hpp"

namespace quarters::outpost {

// News for the viewer, in words and sounds: refusals, finished buildings and attacks.
class Notices {
 public:
  struct Alarm {
    Vec2 place;
    // In seconds.
    double age = 0;
  };

  Notices(const Sim& sim, const Camera& camera, const ViewContext& context)
      : sim_(sim), camera_(camera), context_(context) {}

  void hear(const Event& event);
  // Once a tick.
  void watch();
  void refuse(Refusal refusal, KindId kind);
  void animate(double seconds);
  // From the top of the area down.
  void draw(gfx::Canvas& canvas, const Rect& area) const;

  // The latest attack, while it is still news.
  const std::optional<Alarm>& alarm() const { return alarm_; }
  bool shows(std::string_view text) const;

 private:
  struct Notice {
    std::string text;
    gfx::Color color;
    double seconds_left;
  };

  void post(std::string text, gfx::Color color, double seconds);
  void raise_alarm(const Event& shot);

  const Sim& sim_;
  const Camera& camera_;
  ViewContext context_;
  std::vector<Notice> notices_;
  std::optional<Alarm> alarm_;
  bool short_of_supply_ = false;
};

}  // namespace quarters::outpost

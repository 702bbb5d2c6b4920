#pragma once

#include <functional>

#include "games/outpost/art/projection.hpp"
#include "games/outpost/stage/fireworks.hpp"
#include "games/outpost/stage/roll_call.hpp"
#include "games/outpost/stage/world_sounds.hpp"
#include "games/outpost/stage/wrecks.hpp"

namespace quarters::outpost {

// What events leave to be seen and heard. It draws on the stage.
class Effects {
 public:
  Effects(const Sim& sim, int seat, const std::function<Rect()>& sight, audio::Jukebox& sounds,
          const Comfort& comfort)
      : sim_(sim),
        seat_(seat),
        sight_(sight),
        comfort_(comfort),
        world_sounds_(sounds),
        fireworks_(comfort),
        wrecks_(sim) {}

  // It shows only what those eyes notice; without a player, everything.
  void hear(const Event& event, std::optional<int> eyes);
  // The view calls this before each tick.
  void watch(std::optional<int> eyes);
  // See `Stage::Frame::distance`. From far off, effects are few and large.
  void watch_from(double distance) { distance_ = distance; }
  // Rings that close on where an order was given.
  void mark(Vec2 place, Vec2 size, gfx::Color color);
  void animate(double seconds);
  // The run has jumped to another tick.
  void forget();

  const staging::Fireworks& fireworks() const { return fireworks_; }
  const staging::Wrecks& wrecks() const { return wrecks_; }
  void draw_marks(gfx::Canvas& canvas) const;
  void draw_numbers(gfx::Canvas& canvas) const;

 private:
  struct Marker {
    Rect oval;
    gfx::Color color;
    double age = 0;
  };
  struct Number {
    Vec2 at;
    int amount;
    gfx::Color color;
    double age = 0;
  };

  // Each returns the sound, if there is one.
  const audio::Sound* show(const Event& event, bool is_own);
  const audio::Sound* show_aimed(const Event& event, bool source_is_seen, bool end_is_seen);
  const audio::Sound* show_growth(const Event& event);

  void show_shield_hit(const Thing& thing, const Rect& sight);
  void show_activity(const Thing& unit, const Rect& sight);

  const Sim& sim_;
  int seat_;
  double distance_ = 1;
  const std::function<Rect()>& sight_;
  const Comfort& comfort_;
  staging::WorldSounds world_sounds_;
  staging::Fireworks fireworks_;
  staging::RollCall roll_call_;
  staging::Wrecks wrecks_;
  std::vector<Marker> markers_;
  std::vector<Number> numbers_;
};

}  // namespace quarters::outpost

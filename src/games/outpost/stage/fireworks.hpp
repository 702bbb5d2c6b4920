#pragma once

#include "cabinet/game_view.hpp"
#include "core/random.hpp"
#include "games/outpost/stage/particle_layer.hpp"

namespace quarters::outpost::staging {

inline constexpr gfx::Color fire_light = gfx::rgb(0xffb648);
inline constexpr gfx::Color spark_color = gfx::rgb(0xffe9a0);
inline constexpr gfx::Color dark_smoke = gfx::rgb(0x463e48);
inline constexpr gfx::Color pale_smoke = gfx::rgb(0xb4acb0);
inline constexpr gfx::Color dust_color = gfx::rgb(0xe8d0ac);
inline constexpr gfx::Color healing_color = gfx::rgb(0x6cffb4);

// How long what is thrown takes to land.
inline constexpr double flight_seconds = 0.18;

// The flashes, smoke and sparks that effects are put together from. Points are on the stage, and sizes are
// radii.
class Fireworks {
 public:
  explicit Fireworks(const Comfort& comfort) : comfort_(comfort) {}

  void flash(Vec2 at, double size, gfx::Color color, double seconds, double delay = 0);
  void muzzle_flash(Vec2 at, Vec2 towards, double size);
  void tracer(Vec2 from, Vec2 to, double width, double seconds);
  // A shot that flies in an arc and leaves a trail.
  void missile(Vec2 from, Vec2 to, double arc, double seconds, double delay = 0);
  void jet_of_flame(Vec2 from, Vec2 to);
  void sparks(Vec2 at, gfx::Color color, int count, double reach, double delay = 0);
  void fling(Dab dab, Vec2 at, gfx::Color color, int count, double reach, double delay = 0);
  void debris(Vec2 at, gfx::Color color, int count, double reach) {
    fling(Dab::chip, at, color, count, reach);
  }
  void puff(Vec2 at, double size, gfx::Color color, double delay = 0);
  void blast(Vec2 at, double size, double delay = 0);
  // A ring that runs out along the ground.
  void wave(Vec2 at, double size, gfx::Color color, double seconds, double delay = 0);
  void dust_round(const Rect& area, int count);
  // Dust behind wheels.
  void trail(Vec2 at);
  void scorch(Vec2 at, double size, double delay = 0);
  void rising_cross(Vec2 at);

  void glob(Vec2 from, Vec2 to, double size, gfx::Color color, double arc);
  void splat(Vec2 at, gfx::Color color, int count, double reach, double delay = 0);
  void stain(Vec2 at, double size, gfx::Color color, double delay = 0);
  // A thorn that flies, and one that springs from the ground.
  void dart(Vec2 from, Vec2 to, double size, double delay = 0);
  void spike(Vec2 foot, double height, double delay);
  void slash(Vec2 at, Vec2 way, double size, gfx::Color color);
  void beam(Vec2 from, Vec2 to, double width, gfx::Color color, double seconds, double delay = 0);
  // A bright shape that fades where it is. It tells something, so fewer flashes only dim it.
  void shine(Dab dab, Vec2 at, Vec2 radii, gfx::Color color, double seconds, double growth = 1,
             double delay = 0);
  // Specks of light that float up.
  void motes(const Rect& area, gfx::Color color, int count, double rise);

  // As the air fills, this says no more and more often, so that a great battle is thinned out evenly.
  bool has_room(bool is_notable) {
    return air_.room() > 0.4 || air_.room() > random_.real(is_notable ? 0 : 0.1, is_notable ? 0.2 : 0.4);
  }
  Vec2 scatter(Vec2 reach) { return {random_.real(-reach.x, reach.x), random_.real(-reach.y, reach.y)}; }
  std::size_t size() const { return ground_.size() + air_.size() + light_.size(); }
  void animate(double seconds);
  void draw_on_ground(const Dabs& dabs) const { ground_.draw(dabs); }
  void draw_in_air(const Dabs& dabs) const { air_.draw(dabs); }
  // The canvas must add.
  void draw_light(const Dabs& dabs) const { light_.draw(dabs); }

 private:
  double any_turn() { return random_.real(0, 360); }

  const Comfort& comfort_;
  Random random_;
  ParticleLayer ground_{300};
  ParticleLayer air_{1600};
  ParticleLayer light_{600};
};

}  // namespace quarters::outpost::staging

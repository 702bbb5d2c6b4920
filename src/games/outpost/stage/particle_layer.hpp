#pragma once

#include <vector>

#include "games/outpost/art/dabs.hpp"

namespace quarters::outpost::staging {

// A small sprite that flies, grows and fades. Its places are on the stage.
struct Particle {
  Dab dab = Dab::glow;
  Vec2 at;
  double radius = 0.1;
  gfx::Color color = gfx::white;
  double seconds = 0.3;

  // How far it flies. It slows down on its way, unless it is `steady`.
  Vec2 travel;
  bool steady = false;
  // How high it is thrown.
  double arc = 0;
  // Its last radius, as a multiple of its first.
  double growth = 1;
  // Its last colour, if that is another.
  gfx::Color turns;
  // The share of its time before it begins to fade.
  double holds = 0.3;
  double delay = 0;
  // Its height as a share of its width, before it is turned.
  double aspect = 1;
  double degrees = 0;
  double spin = 0;
};

// The particles of one layer. Where there are too many, new ones are left out.
class ParticleLayer {
 public:
  explicit ParticleLayer(std::size_t most) : most_(most) {}

  void add(const Particle& particle);
  // Trimmings should be left out, to keep room for what tells the story.
  bool is_crowded() const { return particles_.size() > most_ / 2; }
  std::size_t size() const { return particles_.size(); }
  // From 1 when it is empty to 0.
  double room() const { return 1 - static_cast<double>(particles_.size()) / static_cast<double>(most_); }
  void animate(double seconds);
  void draw(const Dabs& dabs) const;

 private:
  std::size_t most_;
  // A particle's delay runs on below zero, as its age.
  std::vector<Particle> particles_;
};

}  // namespace quarters::outpost::staging

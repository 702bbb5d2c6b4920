#pragma once

#include <vector>

#include "gfx/canvas.hpp"

namespace quarters::outpost::staging {

// Sprites that look as if drawn in the order they were added, but take few batches. A crowd's sprites lie on
// several pages of the atlas, and each change of page costs a browser more than many sprites do.
class SpriteStack {
 public:
  struct Card {
    const gfx::Sprite* sprite;
    Vec2 point;
    // This means the same as `Cutout::pixel`.
    double pixel = 0;
    gfx::Color tint = gfx::white;
  };

  // The canvas must keep its transform until they are drawn.
  explicit SpriteStack(gfx::Canvas& canvas);

  void add(const Card& card);
  void add_in_any_order(const Card& card) { put(card, 0); }
  void draw() const;

 private:
  struct Pile {
    const gfx::Texture* texture;
    std::vector<Card> cards;
  };

  // On the first pile from `lowest` up that has its texture, whose index it returns.
  std::size_t put(const Card& card, std::size_t lowest);

  gfx::Canvas& canvas_;
  double pixel_;
  Rect seen_;
  std::vector<Pile> piles_;
  // For each narrow column of the screen, the highest pile with a card there.
  std::array<std::size_t, 256> tops_{};
};

}  // namespace quarters::outpost::staging

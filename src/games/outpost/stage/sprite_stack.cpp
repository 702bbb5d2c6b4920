#include "games/outpost/stage/sprite_stack.hpp"

#include "games/outpost/art/sheet.hpp"

namespace quarters::outpost::staging {

SpriteStack::SpriteStack(gfx::Canvas& canvas)
    : canvas_(canvas), pixel_(1 / canvas.pixels_per_unit()), seen_(canvas.visible()) {}

std::size_t SpriteStack::put(const Card& card, std::size_t lowest) {
  std::size_t pile = lowest;
  while (pile < piles_.size() && piles_[pile].texture != card.sprite->texture) ++pile;
  if (pile == piles_.size()) piles_.push_back({card.sprite->texture, {}});
  piles_[pile].cards.push_back(card);
  return pile;
}

void SpriteStack::add(const Card& card) {
  if (seen_.empty()) return;
  const auto column_at = [&](double x) {
    return tops_.data() +
           static_cast<int>(saturate((x - seen_.x) / seen_.width) * static_cast<double>(tops_.size() - 1));
  };
  const double pixel = card.pixel == 0 ? pixel_ : card.pixel;
  const double left = card.point.x - card.sprite->origin.x * pixel;
  auto* const first = column_at(left - pixel_);
  auto* const end = column_at(left + card.sprite->source.width * pixel + pixel_) + 1;
  std::fill(first, end, put(card, *std::max_element(first, end)));
}

void SpriteStack::draw() const {
  for (const Pile& pile : piles_) {
    for (const Card& card : pile.cards)
      Cutout{card.sprite, nullptr, card.pixel}.draw_body(canvas_, card.point, card.tint);
  }
}

}  // namespace quarters::outpost::staging

#include "games/tether/bot/flood.hpp"

namespace quarters::tether {

Flood::Flood(const Sim& from)
    : walls_(from.course().fixed()),
      goal_(from.level().goal),
      wet_(static_cast<std::size_t>(walls_.box().width * walls_.box().height)) {
  enter(cell_at(from.state().string.front()));
}

bool Flood::advance(Effort& effort) {
  if (reached_goal_ || front_.empty()) return true;
  const Cell pixel = front_.front();
  front_.pop_front();
  // Any part of the pixel may be the part that is in the goal.
  reached_goal_ = distance(centre_of(pixel), goal_.at) <= goal_.radius + 1;
  for (const Cell side : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) enter(pixel + side);
  effort.spend(6);
  return false;
}

void Flood::enter(Cell pixel) {
  if (!walls_.box().contains(pixel) || walls_.solid(pixel)) return;
  const int index = pixel.y * walls_.box().width + pixel.x;
  if (wet_[index]) return;
  wet_[index] = true;
  front_.push_back(pixel);
}

}  // namespace quarters::tether

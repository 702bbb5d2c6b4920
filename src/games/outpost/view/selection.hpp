#pragma once

#include <vector>

#include "games/outpost/sim/sim.hpp"

namespace quarters::outpost {

// The thing whose picture is at this place, or null. A unit wins over what stands behind it.
// `slack` widens every unit, in tiles.
const Thing* thing_at(const Sim& sim, Vec2 place, double slack);
// The same for an order, which passes through the viewer's units to the minerals or the enemy behind.
const Thing* target_at(const Sim& sim, Vec2 place);

// Any number of the viewer's units, or one other thing.
class Selection {
 public:
  explicit Selection(const Sim& sim) : sim_(sim) {}

  void clear() { ids_.clear(); }
  // With `adding`, one of the viewer's units joins the others, or leaves them if it was among them.
  void pick(const Thing& thing, bool adding);
  // These two return whether they found anything. If not, the selection stays as it was.
  bool pick_within(const Rect& tiles, bool adding);
  bool pick_all_like(const Thing& thing, const Rect& tiles, bool adding);

  void keep_only(KindId kind);

  bool contains(int id) const { return std::binary_search(ids_.begin(), ids_.end(), id); }
  const std::vector<int>& ids() const { return ids_; }
  // Those that still live, by id. The pointers last until the next command or tick.
  std::vector<const Thing*> things() const;
  // Of those that take the viewer's orders.
  std::vector<const Thing*> units() const;
  const Thing* building() const;

 private:
  bool take(const std::vector<int>& found, bool adding);

  const Sim& sim_;
  // Sorted.
  std::vector<int> ids_;
};

}  // namespace quarters::outpost

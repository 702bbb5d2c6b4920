#pragma once

#include <vector>

#include "games/outpost/control/viewpoint.hpp"

namespace quarters::outpost {

// Pointers to things last until the next command or tick.
using Things = std::vector<const Thing*>;
std::vector<int> ids_of(const Things& things);

// Some of our units, or some of our buildings, or one other thing. To an audience, any one player's are ours.
class Selection {
 public:
  explicit Selection(const Viewpoint& viewpoint) : viewpoint_(viewpoint) {}

  void clear();
  // With `adding`, it joins the others if it can, or leaves them if it was among them.
  void pick(const Thing& thing, bool adding);
  // These three return whether they found anything. If not, the selection stays as it was.
  bool pick_within(const Rect& tiles, bool adding);
  bool pick_all_like(const Thing& thing, const Rect& tiles, bool adding);
  // If `found` has both units and buildings, only the units are taken.
  bool take(Things found, bool adding);

  void keep_only(KindId kind);
  void drop(KindId kind);
  // Lets go of what has died, taken shelter, gone into the fog or changed sides.
  void prune();

  bool contains(int id) const { return std::binary_search(ids_.begin(), ids_.end(), id); }
  const std::vector<int>& ids() const { return ids_; }
  // The revision changes whenever something else is chosen.
  int revision() const { return revision_; }
  // The selected things, in the order of their ids.
  Things things() const;
  // The selected units or buildings that take our orders.
  Things ours() const;
  Things units() const { return own(Role::unit); }
  Things buildings() const { return own(Role::building); }

 private:
  bool is_ours(const Thing& thing) const;
  Things own(Role role) const;

  const Viewpoint& viewpoint_;
  // Sorted.
  std::vector<int> ids_;
  int revision_ = 0;
  OnceAFrame<Things> things_;
  OnceAFrame<Things> ours_;
};

}  // namespace quarters::outpost

#include "games/outpost/control/selection.hpp"

#include "games/outpost/art/look.hpp"
#include "games/outpost/art/projection.hpp"

namespace quarters::outpost {
namespace {

// A box need only touch the middle of a thing.
bool is_boxed(const Thing& thing, const Rect& tiles) {
  return thing.inside == 0 && tiles.grown(2 * longest_side).contains(thing.position) &&
         silhouette(thing.row(), thing.position).grown(-0.15).overlaps(on_stage(tiles));
}

bool go_together(const Thing& a, const Thing& b) {
  return a.player == b.player && a.row().role == b.row().role;
}

}  // namespace

std::vector<int> ids_of(const Things& things) {
  std::vector<int> ids;
  ids.reserve(things.size());
  for (const Thing* thing : things) ids.push_back(thing->id);
  return ids;
}

bool Selection::is_ours(const Thing& thing) const {
  return viewpoint_.commands ? thing.player == viewpoint_.seat : thing.player != nobody;
}

void Selection::clear() {
  ids_.clear();
  ++revision_;
}

void Selection::pick(const Thing& thing, bool adding) {
  if (adding && contains(thing.id)) {
    std::erase(ids_, thing.id);
    ++revision_;
  } else {
    take({&thing}, adding && is_ours(thing));
  }
}

bool Selection::pick_within(const Rect& tiles, bool adding) {
  Things found = viewpoint_.known().things();
  std::erase_if(found,
                [&](const Thing* thing) { return !is_boxed(*thing, tiles) || thing->player == nobody; });
  const auto strangers =
      std::stable_partition(found.begin(), found.end(), [&](const Thing* thing) { return is_ours(*thing); });
  if (strangers != found.begin()) {
    found.erase(strangers, found.end());
    // A box that is meant to add units and catches only a building has missed.
    const auto is_unit = [](const Thing* thing) { return thing->row().is_unit(); };
    if (adding && !units().empty() && std::none_of(found.begin(), found.end(), is_unit)) return false;
    return take(found, adding);
  }
  return !adding && !found.empty() && take({found.front()}, false);
}

bool Selection::pick_all_like(const Thing& thing, const Rect& tiles, bool adding) {
  if (!is_ours(thing)) return take({&thing}, false);
  Things found = viewpoint_.known().things();
  std::erase_if(found, [&](const Thing* other) {
    return other->player != thing.player || other->kind != thing.kind || !is_boxed(*other, tiles);
  });
  return take(found, adding);
}

bool Selection::take(Things found, bool adding) {
  std::erase_if(found, [](const Thing* thing) { return thing->is_passenger(); });
  if (found.empty()) return false;
  const auto unit =
      std::find_if(found.begin(), found.end(), [](const Thing* thing) { return thing->row().is_unit(); });
  const Thing& model = unit == found.end() ? *found.front() : **unit;
  const Things before = things();
  if (adding) found.insert(found.end(), before.begin(), before.end());
  std::erase_if(found, [&](const Thing* thing) { return !go_together(*thing, model); });
  ids_ = ids_of(found);
  std::sort(ids_.begin(), ids_.end());
  ids_.erase(std::unique(ids_.begin(), ids_.end()), ids_.end());
  ++revision_;
  return true;
}

void Selection::keep_only(KindId kind) {
  Things kept = things();
  std::erase_if(kept, [&](const Thing* thing) { return thing->kind != kind; });
  take(kept, false);
}

void Selection::drop(KindId kind) {
  Things kept = things();
  std::erase_if(kept, [&](const Thing* thing) { return thing->kind == kind; });
  if (!take(kept, false)) clear();
}

void Selection::prune() {
  Things kept = things();
  if (kept.size() > 1) std::erase_if(kept, [&](const Thing* thing) { return !is_ours(*thing); });
  ids_ = ids_of(kept);
}

Things Selection::things() const {
  return things_.get(viewpoint_, [&] {
    const Knowledge known = viewpoint_.known();
    Things present;
    present.reserve(ids_.size());
    for (const int id : ids_) {
      if (const Thing* thing = known.find(id); thing && !thing->is_passenger()) present.push_back(thing);
    }
    return present;
  });
}

Things Selection::ours() const {
  return ours_.get(viewpoint_, [&] {
    Things found = viewpoint_.commands ? things() : Things();
    std::erase_if(found, [&](const Thing* thing) { return thing->player != viewpoint_.seat; });
    return found;
  });
}

// All that is selected has one role.
Things Selection::own(Role role) const {
  Things found = ours();
  return !found.empty() && found.front()->row().role == role ? found : Things();
}

}  // namespace quarters::outpost

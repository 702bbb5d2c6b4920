#include "games/outpost/view/selection.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/sheet.hpp"
#include "games/outpost/view/camera.hpp"

namespace quarters::outpost {
namespace {

bool is_own_unit(const Thing& thing) { return thing.player == viewer && thing.row().is_unit(); }

// A box need only touch the middle of a thing.
bool is_boxed(const Thing& thing, const Rect& tiles) {
  return silhouette(thing.row(), thing.position).grown(-0.15).overlaps(on_stage(tiles));
}

const Thing* front_thing(const Sim& sim, Vec2 place, double slack, bool own_units) {
  const Vec2 spot = on_stage(place);
  const Thing* best = nullptr;
  double best_cost = 0;
  const auto consider = [&](const Thing& thing) {
    if (!own_units && is_own_unit(thing)) return;
    const bool is_unit = thing.row().is_unit();
    const Rect shape = silhouette(thing.row(), thing.position);
    if (!shape.grown(is_unit ? slack : 0).contains(spot)) return;
    const double cost = distance(shape.centre(), spot) + (is_unit ? 0 : longest_side);
    if (best && cost >= best_cost) return;
    best = &thing;
    best_cost = cost;
  };
  sim.world().each_unit_near(square_round(place, 1.5 + slack), consider);
  sim.world().each_structure_near(square_round(place, 1), consider);
  return best;
}

}  // namespace

const Thing* thing_at(const Sim& sim, Vec2 place, double slack) {
  return front_thing(sim, place, slack, true);
}

const Thing* target_at(const Sim& sim, Vec2 place) { return front_thing(sim, place, 0, false); }

void Selection::pick(const Thing& thing, bool adding) {
  if (adding && contains(thing.id)) {
    std::erase(ids_, thing.id);
  } else {
    take({thing.id}, adding && is_own_unit(thing));
  }
}

bool Selection::pick_within(const Rect& tiles, bool adding) {
  std::vector<int> found;
  const Thing* own_building = nullptr;
  for (const Thing& thing : sim_.things()) {
    if (thing.player != viewer || !is_boxed(thing, tiles)) continue;
    if (thing.row().is_unit()) {
      found.push_back(thing.id);
    } else if (!own_building) {
      own_building = &thing;
    }
  }
  if (found.empty() && own_building && !adding) found.push_back(own_building->id);
  return take(found, adding);
}

bool Selection::pick_all_like(const Thing& thing, const Rect& tiles, bool adding) {
  if (!is_own_unit(thing)) return take({thing.id}, false);
  std::vector<int> found;
  for (const Thing& other : sim_.things()) {
    if (other.player == viewer && other.kind == thing.kind && is_boxed(other, tiles))
      found.push_back(other.id);
  }
  return take(found, adding);
}

void Selection::keep_only(KindId kind) {
  std::erase_if(ids_, [&](int id) { return !sim_.find(id) || sim_.find(id)->kind != kind; });
}

bool Selection::take(const std::vector<int>& found, bool adding) {
  if (found.empty()) return false;
  if (!adding || units().empty()) ids_.clear();
  ids_.insert(ids_.end(), found.begin(), found.end());
  std::sort(ids_.begin(), ids_.end());
  ids_.erase(std::unique(ids_.begin(), ids_.end()), ids_.end());
  return true;
}

std::vector<const Thing*> Selection::things() const {
  std::vector<const Thing*> alive;
  for (const int id : ids_) {
    if (const Thing* thing = sim_.find(id)) alive.push_back(thing);
  }
  return alive;
}

std::vector<const Thing*> Selection::units() const {
  std::vector<const Thing*> own = things();
  std::erase_if(own, [](const Thing* thing) { return !is_own_unit(*thing); });
  return own;
}

const Thing* Selection::building() const {
  const Thing* thing = ids_.empty() ? nullptr : sim_.find(ids_.front());
  return thing && thing->player == viewer && thing->row().is_building() ? thing : nullptr;
}

}  // namespace quarters::outpost

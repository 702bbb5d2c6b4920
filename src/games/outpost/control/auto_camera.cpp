#include "games/outpost/control/auto_camera.hpp"

namespace quarters::outpost {

Vec2 home_of(const Sim& sim, int player) {
  const Thing* first = nullptr;
  for (const Thing& thing : sim.things()) {
    if (thing.player != player) continue;
    if (thing.row().takes_deliveries) return thing.position;
    if (!first) first = &thing;
  }
  return first ? first->position : corner_of({sim.terrain().width(), sim.terrain().height()}) / 2;
}

std::optional<Vec2> AutoCamera::fight() const {
  std::vector<Vec2> clashes;
  for (const Thing& thing : sim_.things()) {
    const Thing* foe = thing.activity == Activity::fighting ? sim_.find(thing.foe) : nullptr;
    if (foe && viewpoint_.known().sees(thing)) clashes.push_back(mix(thing.position, foe->position, 0.5));
  }
  if (clashes.empty()) return std::nullopt;
  const Vec2 nearest = *std::min_element(clashes.begin(), clashes.end(), [&](Vec2 a, Vec2 b) {
    return distance(a, subject_) < distance(b, subject_);
  });
  std::erase_if(clashes, [&](Vec2 clash) { return distance(clash, nearest) > 8; });
  Vec2 sum;
  for (const Vec2 clash : clashes) sum += clash;
  return sum / static_cast<double>(clashes.size());
}

Vec2 AutoCamera::base() const {
  // Between the headquarters and its minerals, where the workers are.
  const Vec2 home = home_of(sim_, viewpoint_.side());
  Vec2 sum;
  int patches = 0;
  sim_.world().each_structure_near(square_round(home, 8), [&](const Thing& thing) {
    if (!thing.row().is_resource() || distance(thing.position, home) > 10) return;
    sum += thing.position;
    ++patches;
  });
  return patches == 0 ? home : mix(home, sum / patches, 0.4);
}

void AutoCamera::watch() {
  const int tick = sim_.state().tick;
  const Vec2 before = subject_;
  if (const std::optional<Vec2> place = fight()) {
    subject_ = *place;
    lingers_until_ = tick + 4 * game_info.ticks_per_second;
  } else if (tick >= lingers_until_) {
    subject_ = base();
  }
  if (distance(before, subject_) > 10) cut();
}

void AutoCamera::animate(double seconds) {
  const Vec2 from = camera_.centre();
  cut();
  camera_.look_at(mix(camera_.centre(), from, std::exp(-1.2 * seconds)));
}

}  // namespace quarters::outpost

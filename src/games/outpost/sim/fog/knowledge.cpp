#include "games/outpost/sim/fog/knowledge.hpp"

#include <algorithm>

namespace quarters::outpost {

bool Knowledge::notices(const Event& event) const {
  if (player_ == nobody) return true;
  const bool is_ours = event.player != nobody && world_.state().players[player_].is_friend_of(event.player);
  switch (event.what) {
    case Happening::refused: return event.player == player_;
    case Happening::under_attack:
    case Happening::researched: return is_ours;
    case Happening::player_out:
    case Happening::said:
    case Happening::goal_shown:
    case Happening::goal_done:
    case Happening::goal_failed:
    case Happening::pinged: return true;
    default: return is_ours || is_visible(cell_at(event.at)) || is_visible(cell_at(event.to));
  }
}

std::vector<const Thing*> Knowledge::things() const {
  std::vector<const Thing*> known;
  const auto remembered = sight_ ? std::span(sight_->remembered) : std::span<const Thing>();
  auto memory = remembered.begin();
  for (const Thing& thing : world_.state().things) {
    if (!sees(thing)) continue;
    for (; memory != remembered.end() && memory->id <= thing.id; ++memory) {
      if (memory->id != thing.id) known.push_back(&*memory);
    }
    known.push_back(&thing);
  }
  for (; memory != remembered.end(); ++memory) known.push_back(&*memory);
  return known;
}

const Thing* Knowledge::find(int id) const {
  if (const Thing* thing = world_.find(id); thing && sees(*thing)) return thing;
  if (!sight_) return nullptr;
  const auto memory = std::partition_point(sight_->remembered.begin(), sight_->remembered.end(),
                                           [&](const Thing& thing) { return thing.id < id; });
  return memory != sight_->remembered.end() && memory->id == id ? &*memory : nullptr;
}

}  // namespace quarters::outpost

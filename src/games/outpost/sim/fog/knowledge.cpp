#include "games/outpost/sim/fog/knowledge.hpp"

#include <algorithm>

namespace quarters::outpost {

bool Knowledge::notices(const Event& event) const {
  if (player_ == nobody) return true;
  if ((event.hidden_from >> player_ & 1) != 0) return false;
  const bool is_ours = event.player != nobody && world_.state().players[player_].is_friend_of(event.player);
  switch (event.what) {
    case Happening::refused: return event.player == player_;
    case Happening::under_attack:
    case Happening::researched: return is_ours;
    case Happening::surrendered:
    case Happening::player_out: return true;
    case Happening::said:
    case Happening::goal_shown:
    case Happening::goal_done:
    case Happening::looked:
    case Happening::goal_failed: return knows_mission();
    case Happening::pinged: return event.player == nobody ? knows_mission() : is_ours;
    default: return is_ours || shows(*event.kind, event.at) || is_visible(cell_at(event.to));
  }
}

std::vector<const Thing*> Knowledge::things() const {
  std::vector<const Thing*> known;
  const auto remembered = sight_ ? std::span(sight_->remembered) : std::span<const Thing>();
  known.reserve(world_.state().things.size());
  auto memory = remembered.begin();
  // The structures are in the same order, and have the answer ready.
  auto structure = world_.structures().begin();
  const auto is_in_sight = [&](const Thing& thing) {
    if (!sight_ || thing.row().is_unit()) return sees(thing);
    const bool is_seen = structure++->is_seen[world_.state().players[player_].team];
    return (is_seen || thing.is_friend_of(player_)) && !thing.is_hidden_from(player_);
  };
  for (const Thing& thing : world_.state().things) {
    if (!is_in_sight(thing)) continue;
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

bool Knowledge::sees_all_of(const Rect& area) const {
  const Cell first = cell_at(area.top_left());
  const Cell end = cell_at(area.bottom_right());
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) {
      if (!is_visible({x, y})) return false;
    }
  }
  return true;
}

}  // namespace quarters::outpost

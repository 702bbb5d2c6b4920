#include "games/outpost/sim/fog/eyes.hpp"

#include <bit>
#include <utility>

namespace quarters::outpost {

Eyes::Group& Eyes::group_for(double sight, Vec2 within_tile, int level) {
  const auto fits = [&](const Group& group) {
    return group.sight == sight && group.level == level && group.within_tile == within_tile;
  };
  if (last_group_ < groups_.size() && fits(groups_[last_group_])) return groups_[last_group_];
  last_group_ = std::find_if(groups_.begin(), groups_.end(), fits) - groups_.begin();
  if (last_group_ < groups_.size()) return groups_[last_group_];

  Group& group = groups_.emplace_back(Group{sight, within_tile, level});
  group.words.resize(static_cast<std::size_t>(words_a_row()) * size_.y);
  each_chord_of(within_tile, sight, [&](Chord chord) { group.disc.push_back(chord); });
  return group;
}

void Eyes::open(const Eye& eye) {
  const Cell tile = cell_at(eye.place);
  Group& group = group_for(eye.sight, eye.place - corner_of(tile), eye.level);
  std::uint64_t& word = group.words[tile.y * words_a_row() + tile.x / 64];
  if (word == 0) group.words_in_use.push_back({tile.x / 64, tile.y});
  word |= std::uint64_t{1} << tile.x % 64;
}

bool Eyes::add_sight_from(int level, TileSet& seen) {
  bool has_any = false;
  for (Group& group : groups_) {
    if (group.level != level) continue;
    for (const Cell at : group.words_in_use) {
      for (std::uint64_t word = std::exchange(group.words[at.y * words_a_row() + at.x], 0); word != 0;) {
        const int first = std::countr_zero(word);
        seen.add_discs(group.disc, {at.x * 64 + first, at.y}, std::countr_one(word >> first));
        // The carry runs through the lowest ones, and clears them.
        word &= word + (std::uint64_t{1} << first);
      }
      has_any = true;
    }
    group.words_in_use.clear();
  }
  return has_any;
}

}  // namespace quarters::outpost

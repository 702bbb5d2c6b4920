#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "games/outpost/art/plane.hpp"
#include "games/outpost/sim/terrain.hpp"

namespace quarters::outpost::art {

// A map's rows of letters and of heights, which must outlive it. Beyond its edges all is rock, as high as the
// edge. A flat map needs no heights.
class Tiles {
 public:
  explicit Tiles(std::span<const std::string> rows, std::span<const std::string> heights = {})
      : rows_(rows), heights_(heights) {}

  int width() const { return rows_.empty() ? 0 : static_cast<int>(rows_.front().size()); }
  int height() const { return static_cast<int>(rows_.size()); }
  Tile at(Cell tile) const;
  bool is_flat() const { return heights_.empty(); }
  int level_at(Cell tile) const;
  // Whether the height changes within `reach` tiles, straight or on a diagonal.
  bool is_near_a_step(Cell tile, int reach) const;
  // Tells these rows' pictures from any others' in the atlas. It reads them all.
  std::uint64_t identity() const;

 private:
  std::span<const std::string> rows_;
  std::span<const std::string> heights_;
};

// How deep each point of an area lies inside one kind of cover, in tiles, with the corners rounded off.
// It is negative outside, and levels off at `limit` both ways.
class Depth {
 public:
  static constexpr float limit = 1.5F;

  Depth(const Tiles& tiles, Tile cover, const Rect& area);

  // Whether there is none of the cover in or near the area.
  bool absent() const { return samples_.samples.empty(); }
  float at(float x, float y) const {
    if (absent()) return -limit;
    return samples_.between((x - corner_.x) * samples_a_tile - 0.5F, (y - corner_.y) * samples_a_tile - 0.5F);
  }

  // For many points with the same y, where the cover is not absent.
  struct Row {
    int left = 0;
    std::vector<float> samples;

    float at(float x) const {
      const float place = (x - left) * samples_a_tile - 0.5F;
      const int index = static_cast<int>(place);
      return samples[index] + (samples[index + 1] - samples[index]) * (place - index);
    }
  };
  Row row(float y) const;

 private:
  static constexpr int samples_a_tile = 4;

  // `covered` reaches two tiles further on every side.
  void measure(const Plane<char>& covered, Cell tile);

  Cell corner_;
  Plane<float> samples_;
};

}  // namespace quarters::outpost::art

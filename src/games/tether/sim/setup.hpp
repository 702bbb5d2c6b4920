#pragma once

#include "core/game.hpp"
#include "games/tether/sim/shape.hpp"

namespace quarters::tether {

inline constexpr int longest_side = 4096;
inline constexpr int shortest_side = 20;
inline constexpr std::size_t most_shapes = 2000;
inline constexpr std::size_t most_markers = 32;
inline constexpr int longest_string = 2000;
// The head takes a key or reaches a checkpoint within this distance.
inline constexpr double marker_radius = 12;

struct Goal {
  Vec2 at{570, 200};
  double radius = 15;

  void describe(Fields& fields);
  friend bool operator==(const Goal&, const Goal&) = default;
};

struct DoorKey {
  Vec2 at;
  int door = 1;

  void describe(Fields& fields);
  friend bool operator==(const DoorKey&, const DoorKey&) = default;
};

// A place that a file spells {"x": …, "y": …}.
struct Spot {
  Vec2 at;

  void describe(Fields& fields);
  friend bool operator==(const Spot&, const Spot&) = default;
};

// The most ticks that earn each.
struct Medals {
  int gold = 0;
  int silver = 0;
  int bronze = 0;

  // Ranks go from 1 for bronze up to this, for gold.
  static constexpr int top_rank = 3;

  int limit_for(int rank) const { return rank == top_rank ? gold : rank == 2 ? silver : bronze; }
  // A rank, or 0 for none.
  int earned_by(std::int64_t ticks) const {
    return ticks <= gold ? 3 : ticks <= silver ? 2 : ticks <= bronze ? 1 : 0;
  }
  void describe(Fields& fields);
  friend bool operator==(const Medals&, const Medals&) = default;
};

struct Setup : SetupBase {
  std::string name;
  int width = 600;
  int height = 400;
  int length = 300;
  bool practice = false;
  Spot start{{30, 200}};
  Goal goal;
  std::optional<Medals> medals;
  std::vector<DoorKey> keys;
  std::vector<Spot> checkpoints;
  std::vector<Shape> shapes;

  Rect field() const { return Rect::between({}, corner_of({width, height})); }
  void describe(Fields& fields);
  // The same for levels that play the same, whatever their names and medals.
  std::string contest() const;
  friend bool operator==(const Setup&, const Setup&) = default;
};

}  // namespace quarters::tether

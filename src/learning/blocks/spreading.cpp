#include "learning/blocks/spreading.hpp"

#include <cstring>

#if defined(__x86_64__) && defined(__GLIBC__)
#define QUARTERS_FOR_WIDE_VECTORS __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define QUARTERS_FOR_WIDE_VECTORS
#endif

namespace quarters::learning::for_blocks {
namespace {

using Lanes [[gnu::vector_size(columns_in_a_vector * sizeof(Column))]] = Column;

// No kick moves a corner further, either way. So many rows at the top are never free, so that a column can be
// rotated in the place of being shifted up or down.
constexpr int longest_kick = 4;
constexpr Column ceiling = (1U << longest_kick) - 1;

[[gnu::always_inline]] inline Lanes lanes_at(const Column* first) {
  Lanes lanes;
  std::memcpy(&lanes, first, sizeof lanes);
  return lanes;
}

[[gnu::always_inline]] inline Lanes lowered(const Lanes& lanes, int rows) {
  return lanes << (rows & (rows_in_a_column - 1)) | lanes >> (-rows & (rows_in_a_column - 1));
}

[[gnu::always_inline]] inline bool has_any(const Lanes& lanes) {
  std::array<bot::Pair, 3> pairs;
  std::memcpy(&pairs, &lanes, sizeof pairs);
  const bot::Pair all = pairs[0] | pairs[1] | pairs[2];
  return (all[0] | all[1]) != 0;
}

// The carry runs down from each place for as long as there is room.
[[gnu::always_inline]] inline Lanes fallen(const Lanes& places, const Lanes& free) {
  return places | (((places + free) ^ free) & free);
}

// Vectors in memory, from where they are read some columns to the side. The lanes beyond the well's are
// empty, and stand between each and the next.
template <std::size_t Count>
class Shelf {
 public:
  [[gnu::always_inline]] Shelf() { lanes_.front() = lanes_.back() = Lanes{}; }

  [[gnu::always_inline]] Lanes& operator[](std::size_t index) { return lanes_[index + 1]; }
  [[gnu::always_inline]] Lanes from(std::size_t index, int column) const {
    return lanes_at(reinterpret_cast<const Column*>(&lanes_[index + 1]) + column);
  }

 private:
  std::array<Lanes, Count + 2> lanes_;
};

// Each of these two is a wave, and tells whether it has reached anything new.
[[gnu::always_inline]] inline bool step_aside(Shelf<4>& free, Shelf<4>& reached) {
  std::array<Lanes, 4> beside;
#pragma GCC unroll 4
  for (std::size_t turns = 0; turns < 4; ++turns)
    beside[turns] = reached.from(turns, -1) | reached.from(turns, 1);
  Lanes gained{};
#pragma GCC unroll 4
  for (std::size_t turns = 0; turns < 4; ++turns) {
    const Lanes entered = beside[turns] & free[turns] & ~reached[turns];
    gained |= entered;
    reached[turns] |= fallen(entered, free[turns]);
  }
  return has_any(gained);
}

[[gnu::always_inline]] inline bool turn(const bot::Shapes& shapes, Column rows, Shelf<4>& free,
                                        Shelf<4>& reached) {
  // The places from which each kick is the first that has room.
  Shelf<4 * 3 * bot::most_kicks> kicked;
  std::size_t count = 0;
  for (std::size_t to = 0; to < 4; ++to) {
#pragma GCC unroll 3
    for (std::size_t quarters = 1; quarters <= 3; ++quarters) {
      const std::size_t from = (to - quarters) % 4;
      const bot::Turn& kicks = shapes[from].turns[quarters - 1];
      Lanes waiting = reached[from];
      for (const Cell by : std::span(kicks.offsets.data(), static_cast<std::size_t>(kicks.tries))) {
        const Lanes fitting = lowered(free.from(to, by.x), by.y);
        kicked[count++] = lowered(waiting & fitting, -by.y);
        waiting &= ~fitting;
      }
    }
  }
  kicked[count] = Lanes{};
  count = 0;
  Lanes gained{};
  for (std::size_t to = 0; to < 4; ++to) {
    Lanes entered{};
#pragma GCC unroll 3
    for (std::size_t quarters = 1; quarters <= 3; ++quarters) {
      const bot::Turn& kicks = shapes[(to - quarters) % 4].turns[quarters - 1];
      for (const Cell by : std::span(kicks.offsets.data(), static_cast<std::size_t>(kicks.tries)))
        entered |= kicked.from(count++, -by.x);
    }
    entered &= free[to] & rows & ~reached[to];
    gained |= entered;
    reached[to] |= fallen(entered, free[to]);
  }
  return has_any(gained);
}

QUARTERS_FOR_WIDE_VECTORS void fill_columns(const Well& well, int height, Column* columns) {
  constexpr Lanes own_bits{1, 2, 4, 8, 16, 32, 64, 128, 256, 512};
  constexpr Lanes numbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  Lanes filled{};
  for (int row = 0; row < std::min(height, rows_in_a_column); ++row)
    filled |=
        (own_bits & Column{well.bits(bot::upside_down(row))}) << (rows_in_a_column - 1 - numbers) >> row;
  std::memcpy(columns, &filled, sizeof filled);
  std::fill(columns + Well::width, columns + 2 * columns_in_a_vector, ~Column{0});
}

// Without a start, the piece can come down any column with any turns.
QUARTERS_FOR_WIDE_VECTORS bool spread_in(const Column* filled, const bot::Shapes& shapes,
                                         const bot::Placement* start, Column* resting, Waves* waves) {
  constexpr Lanes numbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  Shelf<4> free;
  Shelf<4> reached;
  for (std::size_t turns = 0; turns < 4; ++turns) {
    Lanes blocked = Lanes{} | ceiling;
#pragma GCC unroll 4
    for (const Cell cell : shapes[turns].cells) blocked |= lanes_at(filled + cell.x) << cell.y;
    free[turns] = ~blocked;
    Lanes first = free[turns] & bit_of_row(Well::height);
    if (start)
      first = (1U << start->column() >> numbers & 1) *
              (start->turns == static_cast<int>(turns) ? bit_of_row(start->row()) : 0);
    reached[turns] = fallen(first, free[turns]);
  }

  // Nothing is to be found above where it came down from.
  const Column rows = start ? ~Column{0} : ~(bit_of_row(Well::height) - 1);
  for (bool has_grown = true; has_grown;) {
    if (waves && waves->count < waves->after.size())
      std::memcpy(&waves->after[waves->count++], &reached[0], sizeof(Places));
    if (step_aside(free, reached)) continue;
    Lanes lacking{};
#pragma GCC unroll 4
    for (std::size_t turns = 0; turns < 4; ++turns) lacking |= free[turns] & ~reached[turns];
    has_grown = has_any(lacking & rows) && turn(shapes, rows, free, reached);
  }

  std::array<Lanes, 4> found{};
  Lanes anywhere{};
  for (std::size_t turns = 0; turns < 4; ++turns) {
    found[static_cast<std::size_t>(shapes[turns].twin)] |= reached[turns] & ~(free[turns] >> 1);
    anywhere |= reached[turns];
  }
  for (std::size_t turns = 0; turns < 4; ++turns)
    std::memcpy(resting + turns * Well::width, &found[turns], sizeof(Lanes));
  return !has_any(anywhere & ceiling << longest_kick);
}

}  // namespace

Filled::Filled(const Well& well) : height_(Well::height - well.skyline()) {
  fill_columns(well, height_, columns_.data());
}

bool Filled::spread(const bot::Shapes& shapes, const Piece& start, Column* resting, Waves* waves) const {
  const bot::Placement place = bot::Placement::of(start);
  if (place.row() >= rows_in_a_column - 2 * longest_kick) return false;
  // No cell of a piece is more than two rows below its centre.
  const bool is_in_the_open = bot::upside_down(std::max(start.centre.y, 0)) - 2 >= height_;
  return spread_in(columns_.data(), shapes, is_in_the_open ? nullptr : &place, resting, waves);
}

PieceShapes shapes_under(Rules rules, Movement movement) {
  PieceShapes all = bot::all_shapes[static_cast<std::size_t>(rules)];
  for (std::size_t kind = 0; kind < all.size(); ++kind) {
    for (int turns = 0; turns < 4; ++turns) {
      const Piece piece{static_cast<Kind>(kind), {}, turns, rules};
      for (int quarters = 1; quarters <= 3; ++quarters)
        bot::set_turn(all[kind], turns, quarters, kicks_of(piece, quarters, movement));
    }
  }
  return all;
}

}  // namespace quarters::learning::for_blocks

#pragma once

#include "core/coverage.hpp"

namespace quarters {

// Fills one outline after another, in a time that grows with their edges and not with their areas. The cover
// holds the result once the filler is gone.
class Filler {
 public:
  // It draws only within the area, which must lie inside the cover.
  Filler(Coverage& cover, const PixelBox& area);
  Filler(const Filler&) = delete;
  Filler& operator=(const Filler&) = delete;
  ~Filler();

  // As `Coverage::fill`, that many times over.
  void fill(const Outline& outline, Coverage::Ink ink, int times = 1);

 private:
  static constexpr int block_width = 64;
  // A block of a row that is wholly painted or erased is only noted, since a later shape may cover it again.
  enum class Block : std::uint8_t { written, clear, full };

  struct Row {
    std::uint8_t* pixels;
    Block* blocks;
  };

  // Places are counted from the area's left.
  Row row_at(int y);
  static void write_out(Row row, int block);
  static void blend(Row row, int from, int to, int change);
  static void cover_wholly(Row row, int from, int to, Block with);

  Coverage& cover_;
  PixelBox area_;
  int blocks_in_a_row_;
  std::vector<Block> blocks_;
};

}  // namespace quarters

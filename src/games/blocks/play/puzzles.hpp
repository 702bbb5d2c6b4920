#pragma once

#include <span>

#include "games/blocks/sim/setup.hpp"
#include "ui/texts.hpp"

namespace quarters::blocks {

// One of those under content/blocks/.
struct Puzzle {
  int number = 0;
  std::string_view file;
  Setup setup;

  std::string name(const ui::Texts& texts) const;
  std::string lesson(const ui::Texts& texts) const;
};

std::span<const Puzzle> puzzles();

// The built-in puzzle that the setup is, if any.
const Puzzle* puzzle_of(const Setup& setup);

}  // namespace quarters::blocks

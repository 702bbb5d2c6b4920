#include "games/blocks/play/puzzles.hpp"

#include "core/content.hpp"
#include "core/setup_file.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {

std::string Puzzle::name(const ui::Texts& texts) const {
  return texts(format("blocks.puzzle.{:02}.name", number));
}

std::string Puzzle::lesson(const ui::Texts& texts) const {
  return texts(format("blocks.puzzle.{:02}.lesson", number));
}

std::span<const Puzzle> puzzles() {
  static const std::vector<Puzzle> all = [] {
    std::vector<Puzzle> found;
    for (const EmbeddedFile& file : content_under("blocks/puzzle-"))
      found.push_back(
          {static_cast<int>(found.size()) + 1, file.bytes, read_setup<Sim>(file.bytes, file.name)});
    return found;
  }();
  return all;
}

const Puzzle* puzzle_of(const Setup& setup) {
  if (setup.mode != Mode::puzzle) return nullptr;
  for (const Puzzle& puzzle : puzzles()) {
    const Setup& own = puzzle.setup;
    if (own.board == setup.board && own.queue == setup.queue && own.hold == setup.hold &&
        own.goal == setup.goal && own.rules == setup.rules)
      return &puzzle;
  }
  return nullptr;
}

}  // namespace quarters::blocks

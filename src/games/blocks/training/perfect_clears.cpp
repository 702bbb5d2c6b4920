#include "games/blocks/training/perfect_clears.hpp"

#include "games/blocks/bot/solver.hpp"
#include "games/blocks/sim/reach.hpp"
#include "games/blocks/sim/sim.hpp"
#include "games/blocks/training/bags.hpp"

namespace quarters::blocks {
namespace {

constexpr int clear_rows = 4;
constexpr int clear_pieces = clear_rows * Well::width / 4;

using Heights = std::array<int, Well::width>;

// Nothing if the piece would leave a hole or stick out of the rows.
std::optional<Heights> heights_with(Heights heights, const Piece& piece) {
  Cells cells = piece.cells();
  std::sort(cells.begin(), cells.end(), [](Cell a, Cell b) { return a.y > b.y; });
  for (const Cell cell : cells) {
    if (cell.x < 0 || cell.x >= Well::width) return std::nullopt;
    int& height = heights[static_cast<std::size_t>(cell.x)];
    if (++height != Well::height - cell.y || height > clear_rows) return std::nullopt;
  }
  return heights;
}

// The walls count as full columns, so a smooth stack is packed against them, as players build it. Nothing if
// a row is full, or a full column shuts off cells that no pieces can fill.
std::optional<int> roughness_of(const Heights& heights) {
  int roughness = 0;
  int last = clear_rows;
  int empty_cells = 0;
  for (const int height : heights) {
    if (height == clear_rows && empty_cells % 4 != 0) return std::nullopt;
    empty_cells += clear_rows - height;
    roughness += std::abs(height - std::exchange(last, height));
  }
  if (std::count(heights.begin(), heights.end(), 0) == 0) return std::nullopt;
  return roughness + clear_rows - last;
}

// Nothing if a piece finds no place.
std::optional<Well> stack_of(std::string_view letters, Random& random) {
  Well well;
  Heights heights{};
  for (const char letter : letters) {
    std::optional<std::pair<Piece, Heights>> best;
    int least = std::numeric_limits<int>::max();
    for (int place = 0; place < 4 * Well::width; ++place) {
      const int x = place % Well::width;
      Piece piece{kind_of(letter), {}, place / Well::width};
      const Cells& cells = offsets_of(Rules::modern, piece.kind, piece.turns);
      const Cell foot =
          *std::max_element(cells.begin(), cells.end(), [](Cell a, Cell b) { return a.y < b.y; });
      piece.centre = Cell{x, Well::height - 1 - heights[static_cast<std::size_t>(x)]} - foot;
      const std::optional<Heights> after = heights_with(heights, piece);
      const std::optional<int> roughness = after ? roughness_of(*after) : std::nullopt;
      if (!after || !roughness) continue;
      if (const int cost = 2 * *roughness + random.below(7); cost < least) {
        least = cost;
        best = {piece, *after};
      }
    }
    if (!best) return std::nullopt;
    well.lock(best->first);
    heights = best->second;
  }
  return well;
}

}  // namespace

ClearMaker::ClearMaker(int pieces, std::int64_t seed)
    : pieces_(std::clamp(pieces, fewest_pieces, most_pieces)), seed_(seed), random_(seed) {}

std::optional<Setup> ClearMaker::search() {
  constexpr int stacks_in_a_frame = 20;
  constexpr int positions_in_a_frame = 4000;
  const auto placed = static_cast<std::size_t>(clear_pieces - pieces_);
  for (int tries = 0; tries < stacks_in_a_frame; ++tries) {
    std::string letters = shuffled_bag(random_);
    letters += shuffled_bag(random_);
    const std::optional<Well> well = stack_of(letters.substr(0, placed), random_);
    if (!well || well->skyline() != Well::height - clear_rows) continue;

    Setup setup;
    setup.seed = seed_;
    setup.mode = Mode::drill;
    setup.drill.type = Drill::Type::perfect_clear;
    setup.goal.empty = true;
    for (int y = well->skyline(); y < Well::height; ++y) setup.board.push_back(well->row_text(y));
    setup.hold = kind_of(letters[placed]);
    setup.queue = letters.substr(placed + 1, static_cast<std::size_t>(pieces_));
    if (way_to_clear(setup, Sim(setup).player(), positions_in_a_frame)) return setup;
    break;
  }
  return std::nullopt;
}

int pieces_to_clear(const Setup& setup) {
  int pieces = clear_pieces * 4;
  for (const std::string& row : setup.board)
    pieces -= Well::width - static_cast<int>(std::count(row.begin(), row.end(), Well::empty));
  return pieces / 4;
}

std::optional<DrillStep> way_to_clear(const Setup& setup, const Player& player, int most_positions) {
  if (!player.piece) return std::nullopt;
  // Someone else's drill may have any number of pieces.
  constexpr std::size_t most_unseen = 10;
  const std::string coming =
      player.next + setup.queue.substr(static_cast<std::size_t>(player.dealt), most_unseen);
  // The player may have lowered the piece into a corner, and can still take that back.
  const Piece piece = entering(player.well, player.piece->kind, setup.rules).value_or(*player.piece);
  const Board board(setup, player, 0, 0);
  const bot::Tree tree(board, piece, coming, true, can_hold(setup, player));
  const std::optional<bot::Choice> choice = bot::solving_choice(tree, setup.goal, player, most_positions);
  return choice ? std::optional(DrillStep{choice->target.piece, choice->holds}) : std::nullopt;
}

}  // namespace quarters::blocks

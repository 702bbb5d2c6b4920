#include "games/blocks/bot/solver.hpp"

#include "games/blocks/bot/columns.hpp"

namespace quarters::blocks::bot {
namespace {

// No piece crosses between two columns that are nowhere both empty, so whole pieces must fill each side.
bool can_be_filled(const Stack& stack, int ceiling) {
  const Columns columns(stack);
  const auto empty_in = [&](int x) { return x < Well::width ? rows_under(ceiling) & ~columns.filled(x) : 0; };
  int cells = 0;
  for (int x = 0; x < Well::width; ++x) {
    cells += std::popcount(empty_in(x));
    if ((empty_in(x) & empty_in(x + 1)) == 0 && cells % 4 != 0) return false;
  }
  return true;
}

// A depth-first search that keeps the stack under a ceiling. Low ceilings are quick to try, and most
// solutions fit under one.
class Solver {
 public:
  Solver(const Tree& tree, const Goal& goal, int most_positions)
      : tree_(tree), goal_(goal), positions_left_(most_positions) {}

  // What is still to be done, and the rows that there are to do it in.
  struct Task {
    int lines = 0;
    int spins = 0;
    int ceiling = 0;
  };

  std::optional<Move> first_move(const Position& from, const Task& task) {
    std::optional<Move> found;
    if (!is_within_reach(from, task) || --positions_left_ < 0) return found;
    tree_.for_each_move(from, true, [&](const Move& move, const Position& after) {
      if (found || move.placement.row() + move.placement.shape->height > task.ceiling) return;
      const Task rest{task.lines - move.clear.rows, task.spins - (goal_.counts_spin(move.clear) ? 1 : 0),
                      task.ceiling - move.clear.rows};
      const bool wins = rest.lines <= 0 && rest.spins <= 0 && (move.clear.empties_well || !goal_.empty);
      if (wins || first_move(after, rest)) found = move;
    });
    return found;
  }

 private:
  bool is_within_reach(const Position& position, const Task& task) const {
    const std::string_view left = tree_.left_at(position);
    const int pieces = static_cast<int>(left.size()) + (position.hold ? 1 : 0);
    const auto ts = std::count(left.begin(), left.end(), 'T') + (position.hold == Kind::t ? 1 : 0);
    const int rows_to_fill = std::max(task.lines, goal_.empty ? task.ceiling : 0);
    return pieces > 0 && ts >= task.spins &&
           position.stack.cells() + 4 * pieces >= rows_to_fill * Well::width &&
           (!goal_.empty || can_be_filled(position.stack, task.ceiling));
  }

  const Tree& tree_;
  const Goal& goal_;
  int positions_left_;
};

}  // namespace

std::optional<Choice> solving_choice(const Tree& tree, const Goal& goal, const Player& player,
                                     int most_positions) {
  Solver solver(tree, goal, most_positions);
  for (int ceiling = tree.root().stack.height(); ceiling <= Well::height; ++ceiling) {
    const Solver::Task task{goal.lines - player.lines, goal.spins_needed() - player.counts.spins, ceiling};
    if (const std::optional<Move> move = solver.first_move(tree.root(), task)) return tree.choice_of(*move);
  }
  return std::nullopt;
}

}  // namespace quarters::blocks::bot

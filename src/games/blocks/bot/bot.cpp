#include "games/blocks/bot/bot.hpp"

namespace quarters::blocks {
namespace {

// Ticks between its moves while there is time, so that it can be watched.
constexpr int pace = 6;

// Dellacherie's features: low and clearing is good; ragged rows and columns, holes and pits are bad.
int merit_of(Well well, const Piece& resting) {
  well.lock(resting);
  int heights = 0;
  int cleared_cells = 0;
  for (const Cell cell : resting.cells()) {
    heights += Well::height - cell.y;
    cleared_cells += well.is_full(cell.y) ? 1 : 0;
  }
  int merit = 4 * cleared_cells * well.full_rows() - heights;
  well.remove_full_rows();

  const auto filled = [&](int x, int y) {
    return x < 0 || x >= Well::width || y >= Well::height || well.at({x, y}) != Well::empty;
  };
  for (int x = 0; x <= Well::width; ++x) {
    bool covered = false;
    int pit_depth = 0;
    for (int y = 0; y < Well::height; ++y) {
      const bool here = filled(x, y);
      covered = covered || here;
      pit_depth = !here && filled(x - 1, y) && filled(x + 1, y) ? pit_depth + 1 : 0;
      const int faults = (here != filled(x - 1, y) ? 1 : 0) + (here != filled(x, y + 1) ? 1 : 0) +
                         (covered && !here ? 4 : 0) + pit_depth;
      merit -= 4 * faults;
    }
  }
  return merit;
}

std::vector<Verb> best_moves(const Well& well, const Piece& piece) {
  std::vector<Verb> best;
  std::optional<int> best_merit;
  const std::array<std::vector<Verb>, 4> turns{{{}, {Verb::ccw}, {Verb::cw}, {Verb::ccw, Verb::ccw}}};
  for (const std::vector<Verb>& turn : turns) {
    Piece turned = piece;
    const bool can_turn = std::all_of(turn.begin(), turn.end(), [&](Verb verb) {
      const auto moved = try_move(well, turned, verb);
      if (moved) turned = moved->piece;
      return moved.has_value();
    });
    if (!can_turn) continue;
    for (const Verb side : {Verb::left, Verb::right}) {
      std::vector<Verb> moves = turn;
      for (Piece at = turned; well.fits(at);
           at = at.moved({side == Verb::left ? -1 : 1, 0}), moves.push_back(side)) {
        const int merit = merit_of(well, well.dropped(at));
        if (best_merit >= merit) continue;
        best_merit = merit;
        best = moves;
      }
    }
  }
  best.push_back(Verb::drop);
  return best;
}

}  // namespace

std::vector<Command> Bot::think(const Sim& sim) {
  const Player& state = sim.player(seat_);
  if (!state.piece) return {};
  if (planned_for_ != state.dealt) {
    planned_for_ = state.dealt;
    plan_ = best_moves(state.well, *state.piece);
    std::reverse(plan_.begin(), plan_.end());
  }

  // With the stack near, or the piece falling fast, every move but the drop is made at once.
  const int rows_in_plan = static_cast<int>(plan_.size()) * pace * fall_time_per_tick /
                               fall_time_per_row(sim.setup().rules, state.level) +
                           4;
  bool hurried = rows_in_plan > 8;
  for (int y = 0; y < state.piece->centre.y + rows_in_plan && !hurried; ++y) {
    hurried = y >= Well::height || state.well.row_text(y).find_first_not_of(Well::empty) != std::string::npos;
  }

  std::vector<Command> commands;
  const bool is_due = ++ticks_waited_ >= pace;
  while (!plan_.empty() && ((is_due && commands.empty()) || (hurried && plan_.size() > 1))) {
    commands.push_back({plan_.back()});
    plan_.pop_back();
    ticks_waited_ = 0;
  }
  return commands;
}

void Bot::describe(Fields& fields) {
  fields.required("plan", plan_);
  fields.required("planned_for", planned_for_);
  fields.required("ticks_waited", ticks_waited_);
}

}  // namespace quarters::blocks

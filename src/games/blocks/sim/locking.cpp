#include <utility>

#include "games/blocks/sim/well_rules.hpp"

namespace quarters::blocks {

void WellRules::lock(Piece piece) {
  Well& well = player_.well;
  const Spin spin = spin_of(well, piece, player_.flight.kick, movement());
  well.lock(piece);
  player_.piece.reset();
  player_.has_held = false;
  ++player_.counts.pieces;
  if (is_modern() && piece.bottom() < 0 && !survives_topping_out()) return;

  if (player_.practice) follow_lock(*player_.practice, piece);
  const int rows = well.full_rows();
  Clear clear = player_.streak.add(rows, spin, rows > 0 && well.is_empty_but_for_full_rows());
  clear.kind = piece.kind;
  if (rows > 0 || spin != Spin::none) score(piece, clear);
  if (setup_.mode == Mode::versus || setup_.mode == Mode::survival) attack(clear);

  const bool wins = has_won(clear);
  if (rows > 0 && (is_modern() || wins)) well.remove_full_rows();
  if (wins) return end(Status::won);
  if (rows > 0 && !is_modern()) {
    player_.blink_ticks_left = blink_ticks;
    return;
  }
  constexpr int fewest_dig_rows = 4;
  if (rows == 0 && setup_.digs()) top_up_garbage(fewest_dig_rows);
  if (rows == 0 && !raise_garbage() && !survives_topping_out()) return;
  player_.entry_ticks_left = pace().entry_ticks;
  if (player_.entry_ticks_left == 0) bring_next_piece();
}

void WellRules::score(const Piece& piece, const Clear& clear) {
  Event& event = tell(Event::Type::scored, piece, clear.rows);
  event.clear = clear;
  event.points = points_for(clear, setup_.rules, player_.level);
  player_.score += event.points;
  player_.lines += clear.rows;

  Counts& counts = player_.counts;
  for (int y = Well::top; y < Well::height; ++y) {
    if (!player_.well.is_full(y)) continue;
    event.full_rows.push_back({y, player_.well.row_text(y)});
    if (player_.well.has_garbage(y)) ++counts.dug;
  }
  if (setup_.goal.counts_spin(clear)) ++counts.spins;
  if (clear.rows >= 4) ++counts.fours;
  counts.longest_combo = std::max(counts.longest_combo, clear.combo);

  if (!is_levelled_by_time(setup_)) reach_level(setup_.level + player_.lines / lines_per_level);
}

void WellRules::reach_level(int level) {
  if (std::exchange(player_.level, level) != level) tell(Event::Type::levelled);
}

bool WellRules::has_won(const Clear& clear) const {
  if (const std::optional<int> lines = setup_.lines_to_win()) return player_.lines >= *lines;
  if (setup_.digs())
    return setup_.is_on(Setting::lines) && player_.counts.dug >= setup_.setting(Setting::lines);
  if (player_.practice && has_finished(*player_.practice)) return true;
  const Goal& goal = setup_.goal;
  return setup_.has_last_piece() && player_.lines >= goal.lines &&
         player_.counts.spins >= goal.spins_needed() && (clear.empties_well || !goal.empty);
}

bool WellRules::survives_topping_out() {
  if (setup_.mode != Mode::zen && !setup_.drills(Drill::Type::stacking)) {
    end(Status::lost);
    return false;
  }
  player_.well = Well();
  tell(Event::Type::swept);
  return true;
}

void WellRules::end(Status status) {
  player_.status = status;
  player_.piece.reset();
  tell(status == Status::won ? Event::Type::won : Event::Type::lost);
}

}  // namespace quarters::blocks

#include <utility>

#include "games/blocks/sim/well_rules.hpp"

namespace quarters::blocks {

void WellRules::lock(Piece piece) {
  Well& well = player_.well;
  const Spin spin = spin_of(well, piece, player_.flight.kick);
  well.lock(piece);
  player_.piece.reset();
  player_.has_held = false;
  ++player_.counts.pieces;
  if (is_modern() && piece.bottom() < 0 && !survives_topping_out()) return;

  const int rows = well.full_rows();
  const Clear clear = player_.streak.add(rows, spin, rows > 0 && well.is_empty_but_for_full_rows());
  if (rows > 0 || spin != Spin::none) score(piece, clear);
  if (setup_.mode == Mode::versus) attack(attack_of(clear));

  const bool wins = has_won(clear);
  if (rows > 0 && (is_modern() || wins)) well.remove_full_rows();
  if (wins) return end(Status::won);
  if (rows > 0 && !is_modern()) {
    player_.blink_ticks_left = blink_ticks;
    return;
  }
  constexpr int fewest_dig_rows = 4;
  if (rows == 0 && setup_.mode == Mode::dig) top_up_garbage(fewest_dig_rows);
  if (rows > 0 || raise_garbage() || survives_topping_out()) bring_next_piece();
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

  const int level = setup_.level + player_.lines / lines_per_level;
  if (std::exchange(player_.level, level) != level) tell(Event::Type::levelled);
}

void WellRules::attack(int rows) {
  player_.counts.sent += rows;
  std::vector<int>& incoming = player_.incoming;
  const int cancelled = std::min(rows, player_.incoming_rows());
  for (int row = 0; row < cancelled; ++row) {
    if (--incoming.front() == 0) incoming.erase(incoming.begin());
  }
  if (cancelled > 0) tell(Event::Type::cancelled, {}, cancelled);
  if (rows == cancelled) return;
  state_.players[static_cast<std::size_t>(1 - seat_)].incoming.push_back(rows - cancelled);
  tell(Event::Type::sent, {}, rows - cancelled);
}

bool WellRules::has_won(const Clear& clear) const {
  if (const std::optional<int> lines = setup_.lines_to_win()) return player_.lines >= *lines;
  if (setup_.mode == Mode::dig) return player_.counts.dug >= dig_rows;
  const Goal& goal = setup_.goal;
  return setup_.mode == Mode::puzzle && player_.lines >= goal.lines &&
         player_.counts.spins >= goal.spins_needed() && (clear.empties_well || !goal.empty);
}

void WellRules::top_up_garbage(int rows) {
  for (int have = player_.well.garbage_rows() + player_.incoming_rows(); have < rows; ++have)
    player_.incoming.push_back(1);
}

// Returns false if it pushed cells out at the top.
bool WellRules::raise_garbage() {
  if (player_.incoming.empty()) return true;
  Well& well = player_.well;
  tell(Event::Type::rose, {}, player_.incoming_rows());
  player_.counts.risen += player_.incoming_rows();
  bool has_room = true;
  for (const int rows : std::exchange(player_.incoming, {})) {
    // A batch has one hole, which is never under that of the batch before.
    int hole = 0;
    do {
      hole = player_.garbage_random.below(Well::width);
    } while (well.bits(Well::height - 1) == (Well::full_bits ^ (1U << hole)));
    for (int row = 0; row < rows; ++row) has_room = well.raise(hole) && has_room;
  }
  return has_room;
}

bool WellRules::survives_topping_out() {
  if (setup_.mode != Mode::zen) {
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

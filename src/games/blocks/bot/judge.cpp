#include "games/blocks/bot/judge.hpp"

#include <cstdlib>

#include "games/blocks/bot/slots.hpp"
#include "games/blocks/bot/weights.hpp"

namespace quarters::blocks::bot {
namespace {

constexpr int last_column = Well::width - 1;

// Plain x86-64 has no instruction for it, so std::popcount would be a call.
int count_of(Rows rows) {
  static constexpr auto counts = [] {
    std::array<std::uint8_t, 1024> all{};
    for (unsigned bits = 0; bits < all.size(); ++bits) all[bits] = std::popcount(bits);
    return all;
  }();
  return counts[rows & 1023] + counts[rows >> 10 & 1023] + counts[rows >> 20 & 1023];
}

int squared_over(int height, int limit) { return height > limit ? (height - limit) * (height - limit) : 0; }

// A wall is higher than any column.
int height_at(const Columns& stack, int x) { return x < 0 || x > last_column ? 31 : stack.height(x); }

Rows rows_with_holes(const Columns& stack) {
  Rows rows = 0;
  for (int x = 0; x < Well::width; ++x) rows |= stack.holes(x);
  return rows;
}

// Digging goes from the top down, so what lies on a hole matters less the more holes come before it.
int cover_merit(const Columns& stack, int x, Rows holed_rows, const std::array<int, 3>& by_turn) {
  constexpr int most_cover = 6;
  const int top = std::bit_width(stack.holes(x));
  const int before = count_of(holed_rows >> top);
  return by_turn[before == 0 ? 0 : before <= 4 ? 1 : 2] * std::min(stack.height(x) - top, most_cover);
}

// Dellacherie's features, with Thiery and Scherrer's two for holes.
int tidy_merit(const Columns& stack, bool digs) {
  constexpr int deepest_burial = 5;
  const int height = stack.height();
  const Rows wall = rows_under(height);
  const Rows holed_rows = rows_with_holes(stack);
  // Beyond the two that an empty row has at its walls.
  int row_edges = count_of(wall ^ stack.filled(last_column)) - 2 * height;
  int merit = -60 * count_of(holed_rows);
  for (int x = 0; x < Well::width; ++x) {
    row_edges += count_of(stack.filled(x) ^ (x == 0 ? wall : stack.filled(x - 1)));
    const int pit = std::max(std::min(height_at(stack, x - 1), height_at(stack, x + 1)) - stack.height(x), 0);
    merit -= 13 * pit * (pit + 1);
    const Rows holes = stack.holes(x);
    if (holes == 0) continue;
    merit -= 100 * count_of(holes & ~(holes >> 1));
    for (Rows left = holes; left != 0; left &= left - 1)
      merit -= 33 + 4 * std::min(stack.height(x) - std::countr_zero(left) - 1, deepest_burial);
    if (digs) merit += cover_merit(stack, x, holed_rows, {-70, -30, -10});
  }
  return merit - 23 * row_edges;
}

// A surface that is even but for one shaft, with rows beside the shaft that wait only for an I.
int surface_merit(const Columns& stack) {
  int shaft = 0;
  for (int x = 1; x < Well::width; ++x) shaft = stack.height(x) <= stack.height(shaft) ? x : shaft;
  int merit = weights.shaft[std::min(shaft, last_column - shaft)];
  Rows ready = ~Rows{0};
  int before = stack.height(shaft == 0 ? 1 : 0);
  const std::array steps{0, weights.step[0], weights.step[1], weights.step[2]};
  for (int x = 0; x < Well::width; ++x) {
    if (x == shaft) continue;
    ready &= stack.filled(x);
    const int step = std::abs(stack.height(x) - before);
    const int low_step = std::min(step, 3);
    merit += steps[low_step] + weights.cliff * (step - low_step);
    before = stack.height(x);
  }
  if (shaft != 0 && stack.height(0) + 2 <= stack.height(1)) merit += weights.low_edge;
  if (shaft != last_column && stack.height(last_column) + 2 <= stack.height(last_column - 1))
    merit += weights.low_edge;
  return merit + weights.ready_row * std::min(std::countr_one(ready >> stack.height(shaft)), 5);
}

int holes_merit(const Columns& stack) {
  Rows holed_rows = 0;
  unsigned holed_columns = 0;
  for (int x = 0; x < Well::width; ++x) {
    holed_rows |= stack.holes(x);
    holed_columns |= (stack.holes(x) != 0 ? 1U : 0U) << x;
  }
  int merit = weights.row_with_holes * count_of(holed_rows);
  for (; holed_columns != 0; holed_columns &= holed_columns - 1) {
    const int x = std::countr_zero(holed_columns);
    const Rows holes = stack.holes(x);
    const int way_in = std::min(std::max(height_at(stack, x - 1), height_at(stack, x - 2)),
                                std::max(height_at(stack, x + 1), height_at(stack, x + 2)));
    const int overhangs = count_of(holes >> way_in);
    merit += weights.overhang * overhangs + weights.cavity * (count_of(holes) - overhangs) +
             weights.roof * count_of(holes & ~(holes >> 1)) +
             cover_merit(stack, x, holed_rows, weights.cover);
  }
  return merit;
}

// A stack with a slot is judged as it will be once the T is in, so that the lip does not count as a fault.
int spinning_merit(Columns stack, const Outlook& outlook) {
  int merit = 0;
  for (const int extra : {outlook.has_t ? weights.slot_with_t : 0, weights.second_slot}) {
    const std::optional<Slot> slot = spin_into_slot(stack);
    if (!slot) break;
    merit += weights.slot[slot->rows - 2] + weights.slot_missing * slot->missing + extra;
  }
  if (const int links = outlook.streak.difficult; links > 0)
    merit += weights.back_to_back + weights.chain * std::min(links - 1, 8);
  if (outlook.hold == Kind::t) merit += weights.held_t;
  if (outlook.hold == Kind::i) merit += weights.held_i;
  return merit + surface_merit(stack) + holes_merit(stack);
}

int height_merit(const Columns& stack, const Outlook& outlook) {
  const int lift = outlook.risen + outlook.incoming;
  const int height = stack.height() + lift;
  const int sum = stack.area() + Well::width * lift;
  const int sixteenths = weights.height * height + weights.mean_height * (sum * sum / 10) / 10 +
                         weights.high * squared_over(height, 10) +
                         weights.high_in_middle * squared_over(middle_height(stack) + lift, 14);
  return sixteenths / 16 + weights.risen_row * outlook.risen;
}

// A piece that is always on the floor cannot climb on its way out from the middle.
int slope_merit(const Columns& stack) {
  int climbs = 0;
  for (int x = 0; x < 4; ++x) climbs += std::max(stack.height(x) - stack.height(x + 1), 0);
  for (int x = 5; x < Well::width; ++x) climbs += std::max(stack.height(x) - stack.height(x - 1), 0);
  return -60 * climbs;
}

}  // namespace

int merit_of_stack(Style style, const Columns& stack, const Outlook& outlook) {
  const int slope = outlook.is_heavy ? slope_merit(stack) : 0;
  if (style <= Style::tidy) {
    const int height = stack.height() + outlook.risen + outlook.incoming;
    return slope + tidy_merit(stack, style == Style::digs) - 25 * squared_over(height, 10) -
           200 * squared_over(height, 15);
  }
  return slope + height_merit(stack, outlook) +
         (style == Style::spins ? spinning_merit(stack, outlook) : surface_merit(stack) + holes_merit(stack));
}

int merit_of_move(Style style, const Placement& placement, const Clear& clear, int attack, int depth) {
  if (style <= Style::tidy) return 30 * clear.rows - 16 * (2 * placement.row() + placement.shape->height);
  int merit = weights.landing_row * placement.row();
  const bool is_spin = clear.rows > 0 && clear.spin == Spin::full;
  if (style == Style::spins && clear.kind == Kind::t && !is_spin) merit += weights.wasted_t;
  if (clear.kind == Kind::i && clear.rows < 4) merit += weights.wasted_i;
  if (clear.rows == 0) return merit;
  merit += is_spin                    ? weights.spin_clear[std::min(clear.rows, 3) - 1]
           : clear.spin == Spin::mini ? weights.mini_clear
                                      : weights.plain_clear[std::min(clear.rows, 4) - 1];
  return merit + (merit_per_row + weights.delay * depth) * attack +
         weights.combo * std::min(clear.combo - 1, 4);
}

}  // namespace quarters::blocks::bot

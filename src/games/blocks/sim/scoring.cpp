#include "games/blocks/sim/scoring.hpp"

namespace quarters::blocks {
namespace {

// The last entry stands for all beyond it: a set board may begin with full rows.
template <std::size_t Size>
int entry_of(const std::array<int, Size>& table, int index) {
  return table[std::min(static_cast<std::size_t>(index), Size - 1)];
}

int points_for_rows(const Clear& clear) {
  if (clear.spin == Spin::full) return entry_of(std::array{400, 800, 1200, 1600}, clear.rows);
  // Only another piece than a T clears more than two rows as a mini, which is worth no less than a plain
  // clear.
  if (clear.spin == Spin::mini && (clear.rows <= 2 || clear.kind == Kind::t))
    return entry_of(std::array{100, 200, 400}, clear.rows);
  return entry_of(std::array{0, 100, 300, 500, 800}, clear.rows);
}

int bonus_for_chain(int chain) { return chain >= 24 ? 4 : chain >= 8 ? 3 : chain >= 3 ? 2 : 1; }

}  // namespace

Clear Streak::add(int rows, Spin spin, bool empties_well) {
  combo = rows > 0 ? combo + 1 : 0;
  Clear clear{.rows = rows, .spin = spin, .combo = combo, .empties_well = empties_well};
  if (rows > 0) difficult = clear.is_difficult() ? difficult + 1 : 0;
  clear.back_to_back = rows > 0 && difficult > 1;
  clear.chain = clear.back_to_back ? difficult - 1 : 0;
  return clear;
}

void Streak::describe(Fields& fields) {
  fields.required("combo", combo);
  fields.required("difficult", difficult);
}

std::int64_t points_for(const Clear& clear, Rules rules, int level) {
  if (rules == Rules::classic) return entry_of(std::array{0, 100, 300, 700, 1500}, clear.rows);
  int points = points_for_rows(clear);
  if (clear.back_to_back) points += points / 2;
  if (clear.empties_well) points += entry_of(std::array{0, 800, 1200, 1800, 2000}, clear.rows);
  return (points + std::int64_t{50} * std::max(clear.combo - 1, 0)) * level;
}

int attack_of(const Clear& clear, bool chains) {
  const int for_rows = clear.spin == Spin::full ? entry_of(std::array{0, 2, 4, 6}, clear.rows)
                                                : entry_of(std::array{0, 0, 1, 2, 4}, clear.rows);
  const int for_streak = !clear.back_to_back ? 0 : chains ? bonus_for_chain(clear.chain) : 1;
  return for_rows + for_streak + (clear.empties_well ? 10 : 0) +
         entry_of(std::array{0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5}, clear.combo);
}

int grade_of(std::int64_t points) {
  int grade = 0;
  while (grade < top_grade && points >= points_for_grade(grade + 1)) ++grade;
  return grade;
}

std::string grade_name(int grade) {
  if (grade == top_grade) return "M";
  return grade < 9 ? std::to_string(9 - grade) : "S" + std::to_string(grade - 8);
}

}  // namespace quarters::blocks

#include "games/blocks/bot/beam.hpp"

namespace quarters::blocks::bot {
namespace {

struct Line {
  Position position;
  // The index of the move with which this line of play began.
  int opening = 0;
  int incoming = 0;
  // The merit of its moves, and that with the merit of its stack.
  int earned = 0;
  int merit = 0;
};

// Keeps the best lines in order. Of two that are as good, the earlier stays in front.
void offer(std::vector<Line>& best, const Line& line, std::size_t width) {
  if (best.size() == width && line.merit <= best.back().merit) return;
  // The same pieces in another order often make the same position.
  const auto same = std::find_if(best.begin(), best.end(), [&](const Line& other) {
    return other.merit - other.earned == line.merit - line.earned &&
           other.position.hold == line.position.hold && other.position.stack == line.position.stack;
  });
  if (same != best.end() && same->merit >= line.merit) return;
  if (same != best.end()) best.erase(same);
  if (best.size() == width) best.pop_back();
  best.insert(
      std::find_if(best.begin(), best.end(), [&](const Line& other) { return other.merit < line.merit; }),
      line);
}

// With `only`, every line begins with the move of that index.
std::optional<Rated> search(const Tree& tree, const Skill& skill, int incoming, std::optional<int> only) {
  constexpr int back_to_back_merit = 80;
  std::vector<Move> openings;
  std::vector<Line> lines{{.position = tree.root(), .incoming = incoming}};
  for (int depth = 0; depth < skill.depth; ++depth) {
    const std::size_t width = depth + 1 == skill.depth ? 1 : skill.width;
    std::vector<Line> longer;
    for (const Line& line : lines) {
      tree.for_each_move(line.position, skill.holds, [&](const Move& move, const Position& after) {
        if (depth == 0) openings.push_back(move);
        const int opening = depth == 0 ? static_cast<int>(openings.size()) - 1 : line.opening;
        if (only && opening != only) return;
        const int rising = line.incoming > 0 ? std::max(line.incoming - attack_of(move.clear), 0) : 0;
        const int earned = line.earned + merit_of_move(skill.style, move.kind, move.placement, move.clear);
        const int streak = skill.style != Style::tidy && after.streak.difficult > 0 ? back_to_back_merit : 0;
        const int merit = earned + streak + merit_of_stack(skill.style, after.stack, rising);
        offer(longer, {after, opening, rising, earned, merit}, width);
      });
    }
    if (longer.empty()) break;
    lines = std::move(longer);
  }
  if (std::ssize(openings) <= only.value_or(0)) return std::nullopt;
  return Rated{tree.choice_of(openings[lines.front().opening]), lines.front().merit};
}

}  // namespace

std::optional<Choice> best_choice(const Tree& tree, const Skill& skill, int incoming) {
  const std::optional<Rated> best = search(tree, skill, incoming, std::nullopt);
  return best ? std::optional(best->choice) : std::nullopt;
}

std::vector<Rated> rated_choices(const Tree& tree, const Skill& skill, int incoming) {
  std::vector<Rated> all;
  while (const std::optional<Rated> next = search(tree, skill, incoming, static_cast<int>(all.size())))
    all.push_back(*next);
  std::stable_sort(all.begin(), all.end(), [](const Rated& a, const Rated& b) { return a.merit > b.merit; });
  return all;
}

}  // namespace quarters::blocks::bot

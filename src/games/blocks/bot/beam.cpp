#include "games/blocks/bot/beam.hpp"

namespace quarters::blocks::bot {
namespace {

// What a line pays for topping out: more than anything else can earn or cost.
constexpr int cost_of_losing = 1'000'000;

struct Line {
  Position position;
  // The index of the move with which this line of play began.
  int opening = 0;
  // Of the rows that were on their way in.
  int cancelled = 0;
  int risen = 0;
  // The merit of its moves, and that with the merit of its stack.
  int earned = 0;
  int merit = 0;
};

// Half of all moves leave several holes, and are not worth judging. The roof of a triple's slot leaves four.
bool is_ruinous(int new_holes) { return new_holes > 1 && new_holes != 4; }

// The best lines of one length. Of two that are as good, the earlier stays in front.
class Beam {
 public:
  explicit Beam(int width) : width_(static_cast<std::size_t>(width)) {}

  bool is_full() const { return ranks_.size() == width_; }
  bool wants(int merit) const { return !is_full() || merit > ranks_.back().merit; }

  // The same pieces in another order often make the same position. Those have one key, and only the better
  // is kept.
  void offer(const Line& line, Word key) {
    const auto same =
        std::find_if(ranks_.begin(), ranks_.end(), [&](const Rank& rank) { return rank.key == key; });
    if (same != ranks_.end() && same->merit >= line.merit) return;
    Rank rank{key, line.merit, static_cast<int>(lines_.size())};
    if (same == ranks_.end() && !is_full()) {
      lines_.push_back(line);
    } else {
      const auto ousted = same != ranks_.end() ? same : ranks_.end() - 1;
      rank.index = ousted->index;
      lines_[rank.index] = line;
      ranks_.erase(ousted);
    }
    ranks_.insert(std::partition_point(ranks_.begin(), ranks_.end(),
                                       [&](const Rank& other) { return other.merit >= line.merit; }),
                  rank);
  }

  std::vector<Line> best_first() const {
    std::vector<Line> lines;
    lines.reserve(ranks_.size());
    for (const Rank& rank : ranks_) lines.push_back(lines_[rank.index]);
    return lines;
  }

 private:
  struct Rank {
    Word key;
    int merit;
    int index;
  };

  std::size_t width_;
  std::vector<Rank> ranks_;
  std::vector<Line> lines_;
};

class BeamSearch {
 public:
  BeamSearch(const Board& board, const Tree& tree, const Skill& skill)
      : board_(board),
        tree_(tree),
        skill_(skill),
        depth_(std::min(skill.depth, static_cast<int>(tree.left_at(tree.root()).size()))),
        incoming_(board.player().incoming_rows()),
        chains_(board.setup().is_on(Setting::chains)),
        is_heavy_(pace_of(board.setup(), board.player().level).is_instant),
        whims_(skill.seed + board.player().counts.pieces) {
    const Setup& setup = board.setup();
    const std::optional<Fight>& fight = board.player().fight;
    if (setup.is_on(Setting::cap)) cap_ = setup.setting(Setting::cap);
    if (setup.offers(Setting::cancel) ? setup.is_on(Setting::cancel) : setup.mode == Mode::versus)
      cancel_percent_ = attack_percent(setup, board.tick() - (fight ? fight->round_began : 0));
  }

  // The lines of one move.
  std::vector<Line> open(int width) { return lengthen({{.position = tree_.root()}}, 0, width); }

  // The best line that follows from those, of which there must be one.
  Rated finish(std::vector<Line> lines) {
    int depth = 1;
    for (; depth < depth_; ++depth) {
      std::vector<Line> longer = lengthen(lines, depth, depth + 1 == depth_ ? 1 : skill_.width);
      if (longer.empty()) break;
      lines = std::move(longer);
    }
    const Line& best = lines.front();
    return {tree_.choice_of(openings_[best.opening]), best.merit - (depth < depth_ ? cost_of_losing : 0)};
  }

 private:
  // A width of 0 keeps every line.
  std::vector<Line> lengthen(const std::vector<Line>& lines, int depth, int width) {
    const int due = board_.player().due_rows(board_.tick() + (depth + 1) * skill_.ticks_per_piece);
    Beam beam(width);
    std::vector<Line> all;
    for (const Line& line : lines) {
      const Columns columns(line.position.stack);
      const int area = columns.area();
      tree_.for_each_placement(line.position, skill_.holds, [&](const Position& before, const Move& move) {
        Columns stack = columns;
        const int rows = stack.lock(move.placement);
        if (depth > 0 && rows == 0 && beam.is_full() && is_ruinous(stack.area() - area - 4)) return;
        const Outcome outcome = weigh(line, before, move, stack, rows, depth, due);
        if (depth == 0) openings_.push_back(move);
        if (width > 0 && !beam.wants(outcome.merit)) return;
        Line longer{before,
                    depth == 0 ? static_cast<int>(openings_.size()) - 1 : line.opening,
                    incoming_ - outcome.outlook.incoming - outcome.outlook.risen,
                    outcome.outlook.risen,
                    outcome.earned,
                    outcome.merit};
        longer.position.stack.lock(move.placement);
        longer.position.streak = outcome.outlook.streak;
        if (width == 0) return all.push_back(longer);
        const int held = before.hold ? static_cast<int>(*before.hold) + 1 : 0;
        beam.offer(longer, stack.hash() + static_cast<Word>(held + 8 * outcome.outlook.streak.combo));
      });
    }
    return width == 0 ? all : beam.best_first();
  }

  struct Outcome {
    Outlook outlook;
    int earned = 0;
    int merit = 0;
  };

  // `stack` is what the move has left, by clearing `rows`. Nobody knows where the holes of new garbage will
  // be, so its rows are only counted.
  Outcome weigh(const Line& line, const Position& before, const Move& move, const Columns& stack, int rows,
                int depth, int due) {
    const std::string_view left = tree_.left_at(before);
    Outlook outlook{.risen = line.risen,
                    .incoming = incoming_ - line.cancelled - line.risen,
                    .streak = before.streak,
                    .hold = before.hold,
                    .has_t = before.hold == Kind::t || (!left.empty() && left[0] == 'T') ||
                             (left.size() > 1 && left[1] == 'T'),
                    .is_heavy = is_heavy_};
    Clear clear;
    int attack = 0;
    if (rows > 0) {
      clear = outlook.streak.add(rows, move.placement.spin, stack.height() == 0);
      attack = attack_of(clear, chains_);
      outlook.incoming = std::max(outlook.incoming - attack * cancel_percent_ / 100, 0);
    } else {
      const int rising = std::clamp(due - line.cancelled - line.risen, 0, cap_);
      outlook.streak.combo = 0;
      outlook.risen += rising;
      outlook.incoming -= rising;
    }
    clear.kind = move.kind;
    // Far more than a well holds is no worse, and would overflow the merit.
    Outlook bounded = outlook;
    bounded.incoming = std::min(outlook.incoming, Well::height);
    bounded.risen = std::min(outlook.risen, all_rows);

    int earned = line.earned + merit_of_move(skill_.style, move.placement, clear, attack, depth);
    if (depth == 0 && skill_.whim > 0) earned += whims_.below(skill_.whim);
    if (outlook.risen > 0 && middle_height(stack) + outlook.risen > Well::height) earned -= cost_of_losing;
    return {outlook, earned, earned + merit_of_stack(skill_.style, stack, bounded)};
  }

  const Board& board_;
  const Tree& tree_;
  const Skill& skill_;
  int depth_;
  int incoming_;
  int cap_ = all_rows;
  int cancel_percent_ = 0;
  bool chains_;
  bool is_heavy_;
  Random whims_;
  std::vector<Move> openings_;
};

}  // namespace

std::optional<Choice> best_choice(const Board& board, const Tree& tree, const Skill& skill) {
  BeamSearch search(board, tree, skill);
  std::vector<Line> lines = search.open(skill.width);
  if (lines.empty()) return std::nullopt;
  return search.finish(std::move(lines)).choice;
}

std::vector<Rated> rated_choices(const Board& board, const Tree& tree, const Skill& skill) {
  BeamSearch search(board, tree, skill);
  std::vector<Rated> all;
  for (const Line& line : search.open(0)) {
    const Rated rated = search.finish({line});
    all.insert(
        std::find_if(all.begin(), all.end(), [&](const Rated& other) { return other.merit < rated.merit; }),
        rated);
  }
  return all;
}

}  // namespace quarters::blocks::bot

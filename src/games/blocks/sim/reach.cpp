#include "games/blocks/sim/reach.hpp"

#include <bitset>
#include <queue>

#include "games/blocks/sim/dealing.hpp"

namespace quarters::blocks {
namespace {

Cells in_order(Cells cells) {
  std::sort(cells.begin(), cells.end(),
            [](Cell a, Cell b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
  return cells;
}

// Visits the places that a piece can get to, those with the cheapest routes first.
class Search {
 public:
  Search(const Setup& setup, const Player& player, bool holds)
      : well_(player.well), movement_(movement_of(setup, player.level)), holds_(holds) {
    if (!player.piece || (holds && !can_hold(setup, player))) return;
    if (!holds) {
      offer({*player.piece, player.flight.kick}, {});
      return;
    }
    const Kind kind = player.hold ? *player.hold : coming_kind(setup, player);
    if (const std::optional<Piece> piece = entering(well_, kind, setup.rules)) offer({*piece}, {});
  }

  // Where a drop from the next place would lock. The same landing may come again.
  std::optional<Landing> next() {
    while (!open_.empty()) {
      const Visit visit = offered_[open_.top().second];
      open_.pop();
      if (seen_[visit.index]) continue;
      seen_.set(visit.index);
      visits_.push_back(visit);
      for (const Verb verb : {Verb::left, Verb::right, Verb::cw, Verb::ccw, Verb::flip, Verb::down}) {
        const int cost = visit.step.cost + (verb == Verb::down ? cost_of_down : 1);
        if (const auto moved = try_move(well_, visit.piece, verb, movement_))
          offer(*moved, {verb, visits_.size() - 1, cost});
      }
      // After a `down`, a drop ends where it would have before.
      if (visit.step.verb != Verb::down) return Landing{well_.dropped(visit.piece), holds_, visit.spin};
    }
    return std::nullopt;
  }

  // The commands for the landing that `next` gave last.
  std::vector<Verb> verbs() const {
    std::vector verbs{Verb::drop};
    for (std::size_t at = visits_.size() - 1; at != 0; at = visits_[at].step.from)
      verbs.push_back(visits_[at].step.verb);
    if (holds_) verbs.push_back(Verb::hold);
    std::reverse(verbs.begin(), verbs.end());
    return verbs;
  }

 private:
  // A centre may lie a cell outside the well.
  static constexpr int columns = Well::width + 2;
  static constexpr int places = columns * (Well::height - Well::top + 2) * 4 * 3;
  // More than any number of other commands.
  static constexpr int cost_of_down = places;

  struct Step {
    Verb verb = Verb::hold;
    std::size_t from = 0;
    int cost = 0;
  };

  struct Visit {
    Piece piece;
    Spin spin = Spin::none;
    std::size_t index = 0;
    Step step;
  };

  void offer(const Moved& moved, const Step& step) {
    const Piece& piece = moved.piece;
    const Spin spin =
        moved.kick && well_.supports(piece) ? spin_of(well_, piece, moved.kick, movement_) : Spin::none;
    const int cell = (piece.centre.y - Well::top + 1) * columns + piece.centre.x + 1;
    const int index = (cell * 4 + piece.turns) * 3 + static_cast<int>(spin);
    if (seen_[static_cast<std::size_t>(index)]) return;
    open_.emplace(step.cost, offered_.size());
    offered_.push_back({piece, spin, static_cast<std::size_t>(index), step});
  }

  const Well& well_;
  Movement movement_;
  bool holds_;
  std::bitset<places> seen_;
  std::vector<Visit> offered_;
  // Costs, each with its place in `offered_`, which settles ties alike in every standard library.
  using Entry = std::pair<int, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
  std::vector<Visit> visits_;
};

}  // namespace

[[gnu::flatten]] bool can_hold(const Setup& setup, const Player& player) {
  return player.piece && setup.is_on(Setting::hold) && !player.has_held &&
         (player.hold || has_coming_piece(setup, player));
}

Spot Landing::spot() const { return {in_order(piece.cells()), hold, spin}; }

std::vector<Landing> landings_of(const Setup& setup, const Player& player) {
  std::vector<Landing> landings;
  std::vector<Spot> spots;
  for (const bool holds : {false, true}) {
    Search search(setup, player, holds);
    while (const std::optional<Landing> landing = search.next()) {
      const Spot spot = landing->spot();
      if (std::find(spots.begin(), spots.end(), spot) != spots.end()) continue;
      spots.push_back(spot);
      landings.push_back(*landing);
    }
  }
  return landings;
}

std::vector<Verb> verbs_to(const Setup& setup, const Player& player, const Spot& spot) {
  const Cells wanted = in_order(spot.cells);
  std::vector<Verb> verbs;
  std::optional<Spin> best;
  Search search(setup, player, spot.hold);
  while (const std::optional<Landing> landing = search.next()) {
    if (landing->spot().cells != wanted || (spot.spin ? spot.spin != landing->spin : best >= landing->spin))
      continue;
    verbs = search.verbs();
    best = landing->spin;
    if (spot.spin) break;
  }
  return verbs;
}

}  // namespace quarters::blocks

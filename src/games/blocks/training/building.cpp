#include "games/blocks/training/building.hpp"

#include <deque>
#include <map>
#include <set>

#include "games/blocks/sim/dealing.hpp"
#include "games/blocks/sim/reach.hpp"
#include "games/blocks/sim/wanted.hpp"
#include "games/blocks/training/bags.hpp"

namespace quarters::blocks {

// The stages of a build and the placements between them, worked out as they are asked for.
class Stages {
 public:
  struct Edge {
    Piece piece;
    std::size_t to = 0;
  };

  // The stage that it starts from is number 0.
  Stages(const Setup& setup, const Well& well, const Well& wanted, std::size_t page) : setup_(setup) {
    number_of({well, wanted, page});
  }

  bool is_built(std::size_t stage) const { return stages_[stage].page == setup_.drill.pages.size(); }
  std::size_t furthest_page() const { return furthest_page_; }
  int effort_left() const { return effort_left_; }
  bool has_given_up() const { return effort_left_ <= 0; }

  // Begins a search, which may take about as long as visiting so many states.
  void allow(int effort) {
    effort_left_ = effort;
    visited_.clear();
  }
  // Whether a search should go on from there. `rest` tells apart the ways in which pieces may still come.
  bool visit(std::size_t stage, char held, std::size_t rest) {
    return --effort_left_ > 0 && visited_.insert({stage, rest * 128 + static_cast<std::size_t>(held)}).second;
  }

  const std::vector<Edge>& edges(std::size_t number, char letter) {
    Stage& stage = stages_[number];
    std::optional<std::vector<Edge>>& known = stage.edges[static_cast<std::size_t>(kind_of(letter))];
    if (known) return *known;
    std::vector<Edge>& found = known.emplace();
    for (const Piece& piece : resting_places(stage, letter)) {
      if (can_reach(stage.well, piece)) found.push_back({piece, number_of(after(stage, piece))});
    }
    return found;
  }

 private:
  struct Stage {
    Well well;
    Well wanted;
    std::size_t page = 0;
    std::array<std::optional<std::vector<Edge>>, kind_letters.size()> edges{};
  };

  static std::vector<Piece> resting_places(const Stage& stage, char letter) {
    std::vector<Piece> places;
    for (int y = stage.wanted.skyline(); y < Well::height; ++y) {
      for (int x = 0; x < Well::width; ++x) {
        for (int turns = 0; turns < 4 && letter_for(stage.wanted.at({x, y})) == letter; ++turns) {
          const Kind kind = kind_of(letter);
          const Piece piece{kind, Cell{x, y} - offsets_of(Rules::modern, kind, turns).front(), turns};
          if (stage.well.fits(piece) && stage.well.supports(piece) && is_wanted(stage.wanted, piece) &&
              std::none_of(places.begin(), places.end(), [&](const Piece& old) { return old.covers(piece); }))
            places.push_back(piece);
        }
      }
    }
    return places;
  }

  bool can_reach(const Well& well, const Piece& piece) {
    constexpr int room_to_turn = 3;
    if (well.skyline() >= room_to_turn && well.dropped(piece.moved({0, -piece.centre.y - 1})) == piece)
      return true;
    effort_left_ -= 50;
    Player player;
    player.well = well;
    player.piece = entering(well, piece.kind, Rules::modern);
    // The open rows above the stack lead nowhere new, and are most of the search.
    if (player.piece)
      player.piece->centre.y = std::max(player.piece->centre.y, well.skyline() - room_to_turn);
    return !verbs_to(setup_, player, {piece.cells()}).empty();
  }

  Stage after(const Stage& stage, const Piece& piece) const {
    Stage next{stage.well, Well(), stage.page};
    next.well.lock(piece);
    next.wanted = still_wanted(stage.wanted, next.well, piece);
    next.well.remove_full_rows();
    if (next.wanted.skyline() == Well::height && ++next.page < setup_.drill.pages.size())
      next.wanted = Well(setup_.drill.pages[next.page]);
    return next;
  }

  std::size_t number_of(Stage stage) {
    std::string key = std::to_string(stage.page);
    for (int y = std::min(stage.well.skyline(), stage.wanted.skyline()); y < Well::height; ++y)
      key += stage.well.row_text(y) + stage.wanted.row_text(y);
    const auto [entry, is_new] = numbers_.emplace(std::move(key), stages_.size());
    effort_left_ -= 5;
    furthest_page_ = std::max(furthest_page_, stage.page);
    if (is_new) stages_.push_back(std::move(stage));
    return entry->second;
  }

  const Setup& setup_;
  // A search holds on to a stage's edges while it adds stages.
  std::deque<Stage> stages_;
  std::map<std::string, std::size_t> numbers_;
  std::set<std::pair<std::size_t, std::size_t>> visited_;
  std::size_t furthest_page_ = 0;
  int effort_left_ = 0;
};

// Both searches treat the first piece as held. With an empty hold the choice is then also of two pieces: the
// one in play, and the next.

// Makes the queue up as it goes. It keeps its own stack, so that it can stop after any step.
class QueueSearch {
 public:
  QueueSearch(Stages& stages, std::int64_t seed, bool keeps_to_bags)
      : stages_(stages), random_(seed), keeps_to_bags_(keeps_to_bags), firsts_(shuffled_bag(random_)) {
    stages_.allow(40'000);
  }

  bool keeps_to_bags() const { return keeps_to_bags_; }
  bool is_over() const { return is_found_ || (path_.empty() && firsts_.empty()); }
  std::string found() const { return is_found_ ? queue_ : ""; }

  void step() {
    if (path_.empty()) {
      const char first = firsts_.front();
      firsts_.erase(0, 1);
      queue_ = first;
      return enter(0, first, dealt_after(0, first));
    }
    Fork& fork = path_.back();
    if (fork.option == 2 * fork.bag.size()) return path_.pop_back();
    const char letter = fork.bag[fork.option / 2];
    const bool holds = fork.option % 2 == 1;
    const std::vector<Stages::Edge>& edges = stages_.edges(fork.stage, holds ? fork.held : letter);
    if (fork.edge == edges.size()) {
      ++fork.option;
      fork.edge = 0;
      return;
    }
    queue_.resize(path_.size());
    queue_ += letter;
    enter(edges[fork.edge++].to, holds ? letter : fork.held, dealt_after(fork.dealt, letter));
  }

 private:
  struct Fork {
    std::size_t stage = 0;
    char held = 0;
    std::size_t dealt = 0;
    // The pieces that may come next. Each gives two options: to place it, or the held one.
    std::string bag;
    std::size_t option = 0;
    std::size_t edge = 0;
  };

  static std::size_t bit_of(char letter) { return std::size_t{1} << static_cast<int>(kind_of(letter)); }

  // A bit for each piece of the bag that has been dealt.
  std::size_t dealt_after(std::size_t dealt, char letter) const {
    return keeps_to_bags_ && queue_.size() % kind_letters.size() != 0 ? dealt | bit_of(letter) : 0;
  }

  void enter(std::size_t stage, char held, std::size_t dealt) {
    std::string bag = shuffled_bag(random_);
    std::erase_if(bag, [dealt](char letter) { return (dealt & bit_of(letter)) != 0; });
    if (stages_.is_built(stage)) {
      if (dealt != 0) queue_ += bag;
      is_found_ = true;
    } else if (stages_.visit(stage, held, dealt)) {
      path_.push_back({stage, held, dealt, std::move(bag)});
    }
  }

  Stages& stages_;
  Random random_;
  bool keeps_to_bags_;
  // The first pieces that are yet to be tried.
  std::string firsts_;
  std::vector<Fork> path_;
  std::string queue_;
  bool is_found_ = false;
};

// Follows the pieces that a player will get.
class WaySearch {
 public:
  WaySearch(Stages& stages, const Setup& setup, Player player)
      : stages_(stages), setup_(setup), dealer_(std::move(player)) {}

  char coming(std::size_t index) {
    while (coming_.size() <= index) coming_ += letter_of(take_coming(setup_, dealer_));
    return coming_[index];
  }

  // Where `placed` goes so that the rest can be built from `held` and the coming pieces from `next` on.
  std::optional<Piece> place(std::size_t stage, char placed, char held, std::size_t next) {
    for (const Stages::Edge& edge : stages_.edges(stage, placed)) {
      if (stages_.is_built(edge.to)) return edge.piece;
      if (!stages_.visit(edge.to, held, next)) continue;
      if (place(edge.to, coming(next), held, next + 1) || place(edge.to, held, coming(next), next + 1))
        return edge.piece;
    }
    return std::nullopt;
  }

 private:
  Stages& stages_;
  const Setup& setup_;
  Player dealer_;
  std::string coming_;
};

struct QueueFinder::Progress {
  explicit Progress(const Setup& setup)
      : seed(setup.seed),
        stages(setup, Well(setup.board), Well(setup.drill.pages.front()), 0),
        search(std::make_unique<QueueSearch>(stages, seed, true)) {}

  std::int64_t seed;
  Stages stages;
  std::unique_ptr<QueueSearch> search;
};

QueueFinder::QueueFinder(const Setup& setup) : progress_(std::make_unique<Progress>(setup)) {}
QueueFinder::~QueueFinder() = default;

std::optional<OpenerQueue> QueueFinder::work() {
  constexpr int effort_in_a_frame = 1000;
  Stages& stages = progress_->stages;
  QueueSearch& search = *progress_->search;
  const int until = stages.effort_left() - effort_in_a_frame;
  while (!search.is_over() && stages.effort_left() > until) search.step();
  if (!search.is_over()) return std::nullopt;
  if (!search.found().empty() || !search.keeps_to_bags())
    return OpenerQueue{search.found(), stages.furthest_page()};
  progress_->search = std::make_unique<QueueSearch>(stages, progress_->seed, false);
  return std::nullopt;
}

OpenerQueue queue_to_build(const Setup& setup) {
  QueueFinder finder(setup);
  for (;;) {
    if (std::optional<OpenerQueue> queue = finder.work()) return std::move(*queue);
  }
}

WayOn way_to_build(const Setup& setup, const Player& player) {
  if (!player.piece || !player.practice) return {};
  Stages stages(setup, player.well, player.practice->wanted, static_cast<std::size_t>(player.practice->page));
  stages.allow(10'000);
  WaySearch search(stages, setup, player);
  const char in_play = letter_of(player.piece->kind);
  const char other = player.hold ? letter_of(*player.hold) : search.coming(0);
  const std::size_t next = player.hold ? 0 : 1;
  if (const std::optional<Piece> piece = search.place(0, in_play, other, next)) return {DrillStep{*piece}};
  if (can_hold(setup, player)) {
    if (const std::optional<Piece> piece = search.place(0, other, in_play, next))
      return {DrillStep{*piece, true}};
  }
  return {.is_dead_end = !stages.has_given_up()};
}

}  // namespace quarters::blocks

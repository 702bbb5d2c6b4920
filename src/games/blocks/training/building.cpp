#include "games/blocks/training/building.hpp"

#include <deque>
#include <map>
#include <set>

#include "games/blocks/sim/dealing.hpp"
#include "games/blocks/sim/reach.hpp"
#include "games/blocks/sim/wanted.hpp"
#include "games/blocks/training/bags.hpp"

namespace quarters::blocks {
namespace {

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

// Makes the queue up as it goes.
class QueueSearch {
 public:
  QueueSearch(Stages& stages, std::int64_t seed, bool keeps_to_bags)
      : stages_(stages), random_(seed), keeps_to_bags_(keeps_to_bags) {}

  std::string find() {
    stages_.allow(40'000);
    for (const char first : shuffled_bag(random_)) {
      queue_ = first;
      if (goes_on(0, first, dealt_after(0, first))) return queue_;
    }
    return "";
  }

 private:
  static std::size_t bit_of(char letter) { return std::size_t{1} << static_cast<int>(kind_of(letter)); }

  // A bit for each piece of the bag that has been dealt.
  std::size_t dealt_after(std::size_t dealt, char letter) const {
    return keeps_to_bags_ && queue_.size() % kind_letters.size() != 0 ? dealt | bit_of(letter) : 0;
  }

  bool goes_on(std::size_t stage, char held, std::size_t dealt) {
    std::string bag = shuffled_bag(random_);
    std::erase_if(bag, [dealt](char letter) { return (dealt & bit_of(letter)) != 0; });
    if (stages_.is_built(stage)) {
      if (dealt != 0) queue_ += bag;
      return true;
    }
    if (!stages_.visit(stage, held, dealt)) return false;
    for (const char letter : bag) {
      queue_ += letter;
      for (const bool holds : {false, true}) {
        for (const Stages::Edge& edge : stages_.edges(stage, holds ? held : letter)) {
          if (goes_on(edge.to, holds ? letter : held, dealt_after(dealt, letter))) return true;
        }
      }
      queue_.pop_back();
    }
    return false;
  }

  Stages& stages_;
  Random random_;
  bool keeps_to_bags_;
  std::string queue_;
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

}  // namespace

OpenerQueue queue_to_build(const Setup& setup) {
  Stages stages(setup, Well(setup.board), Well(setup.drill.pages.front()), 0);
  std::string letters = QueueSearch(stages, setup.seed, true).find();
  if (letters.empty()) letters = QueueSearch(stages, setup.seed, false).find();
  return {std::move(letters), stages.furthest_page()};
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

#pragma once

#include <deque>

#include "games/blocks/play/blocks_run.hpp"
#include "games/blocks/review/verdict.hpp"

namespace quarters::blocks {

// The bot's look back over one seat of a replay. It is made a little at a time.
class Review {
 public:
  // Of a longer game, only the last so many pieces are kept.
  static constexpr std::size_t most_pieces = 1000;
  static constexpr std::size_t most_mistakes = 6;
  // What costs less is a matter of taste.
  static constexpr double least_mistake = 2;

  struct Turn {
    // Just after the piece appeared.
    Mark at;
    Player before;
    Piece played;
    Spin spin = Spin::none;
    Verdict verdict;
  };

  // Throws an InputError if the replay is bad.
  Review(std::string_view replay, int seat);
  Review(const Review&) = delete;
  Review& operator=(const Review&) = delete;

  // Takes a step, and more while there is time.
  void work(const std::function<bool()>& has_time);
  bool is_done() const { return is_done_; }
  // From 0 to 1.
  double progress() const;

  const Setup& setup() const { return run_->setup(); }
  int seat() const { return seat_; }
  const std::deque<Turn>& turns() const { return turns_; }
  // The indexes of the costliest turns, the worst first.
  const std::vector<std::size_t>& mistakes() const { return mistakes_; }

 private:
  void hear(const Event& event);
  void note_new_piece();
  void pick_mistakes();

  std::unique_ptr<BlocksRun> run_;
  int seat_;
  std::optional<Turn> in_play_;
  std::deque<Turn> turns_;
  std::size_t judged_ = 0;
  std::vector<std::size_t> mistakes_;
  bool is_done_ = false;
};

}  // namespace quarters::blocks

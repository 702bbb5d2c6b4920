#include "games/blocks/review/review.hpp"

#include "catalogue/catalogue.hpp"

namespace quarters::blocks {

Review::Review(std::string_view replay, int seat) : seat_(seat) {
  const Starter& starter = starter_named(Sim::info.name);
  run_.reset(static_cast<BlocksRun*>(open_replay(std::span(&starter, 1), replay, "replay").release()));
  run_->listen([this](const Event& event) { hear(event); });
  note_new_piece();
}

// The state is already that after the whole command or tick.
void Review::hear(const Event& event) {
  using Type = Event::Type;
  if (event.player != seat_) return;
  const int pieces = run_->sim().player(seat_).counts.pieces;
  const bool locks = event.type == Type::dropped || event.type == Type::landed;
  if (locks && in_play_ && in_play_->before.counts.pieces + 1 == pieces) {
    in_play_->played = event.piece;
    turns_.push_back(std::move(*in_play_));
    if (turns_.size() > most_pieces) turns_.pop_front();
  }
  if (locks || event.type == Type::restarted) in_play_.reset();
  if (event.type == Type::scored && !turns_.empty() && turns_.back().before.counts.pieces + 1 == pieces)
    turns_.back().spin = event.clear.spin;
  note_new_piece();
}

void Review::note_new_piece() {
  const Sim& sim = run_->sim();
  // The run counts a tick only after its events have been heard, so the tick is the sim's.
  if (!in_play_ && sim.player(seat_).piece)
    in_play_ = Turn{{sim.state().ticks, run_->mark().commands}, sim.player(seat_)};
}

void Review::work(const std::function<bool()>& has_time) {
  while (!is_done_) {
    if (run_->playing_back()) {
      run_->advance();
      run_->take_refusals();
      note_new_piece();
    } else if (judged_ < turns_.size()) {
      Turn& turn = turns_[judged_++];
      turn.verdict = verdict_on(Board(setup(), turn.before, seat_, turn.at.tick), turn.played, turn.spin);
    } else {
      pick_mistakes();
      is_done_ = true;
    }
    if (!has_time()) return;
  }
}

double Review::progress() const {
  constexpr double share_of_playback = 0.1;
  if (run_->playing_back()) return share_of_playback * run_->tick() / run_->recorded_ticks();
  return mix(share_of_playback, 1.0,
             static_cast<double>(judged_ + 1) / static_cast<double>(turns_.size() + 1));
}

void Review::pick_mistakes() {
  // A puzzle that was solved has none, though a short search may have missed the player's way.
  if (setup().has_last_piece() && run_->result(seat_).status == Status::won) {
    for (Turn& turn : turns_) turn.verdict = {turn.played};
  }
  // The pieces next to a mistake tend to miss the same thing again.
  const auto is_beside_one = [&](std::size_t index) {
    return std::any_of(mistakes_.begin(), mistakes_.end(),
                       [&](std::size_t other) { return index <= other + 2 && other <= index + 2; });
  };
  while (mistakes_.size() < most_mistakes) {
    std::optional<std::size_t> worst;
    for (std::size_t index = 0; index < turns_.size(); ++index) {
      const double cost = turns_[index].verdict.cost;
      if ((worst ? cost > turns_[*worst].verdict.cost : cost >= least_mistake) && !is_beside_one(index))
        worst = index;
    }
    if (!worst) return;
    mistakes_.push_back(*worst);
  }
}

}  // namespace quarters::blocks

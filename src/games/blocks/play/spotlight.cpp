#include "games/blocks/play/spotlight.hpp"

#include "games/blocks/play/standings.hpp"

namespace quarters::blocks {
namespace {

constexpr double farewell_seconds = 2.5;

}  // namespace

Spotlight::Spotlight(const BlocksRun& run, const ViewContext& context)
    : run_(run),
      seats_(context.seats),
      home_(seats_.front()),
      is_played_(context.role == Role::player && run.source_of(home_) == Source::person) {
  // A keyboard has room for two.
  if (seats_.size() > 2) seats_.resize(is_played_ ? 2 : 1);
}

bool Spotlight::is_free() const {
  return is_crowd(run_.setup()) && seats_.size() == 1 &&
         (!is_played_ || (!is_in(home_) && count_to_next_round(run_.sim()) == 0));
}

void Spotlight::choose(int seat) {
  if (!is_free()) return;
  seats_ = {seat};
  was_chosen_ = true;
  seconds_out_ = 0;
}

bool Spotlight::holds_results() const {
  return !run_.over() && (run_.people() == 0 || run_.playing_back() || watches_on_);
}

void Spotlight::watch_on() {
  watches_on_ = true;
  seconds_out_ = farewell_seconds;
}

void Spotlight::animate(double seconds) {
  if (!is_free() || (!was_chosen_ && is_in(home_))) {
    seats_.front() = home_;
    was_chosen_ = false;
  }
  // Results are about the board that they lie over.
  const int watched = seats_.front();
  seconds_out_ = is_free() && !is_in(watched) && !shows_results() ? seconds_out_ + seconds : 0;
  if (seconds_out_ < farewell_seconds) return;
  const int first = knocked_out_by(run_.sim(), watched).value_or(watched);
  for (int step = 0; step < run_.players(); ++step) {
    const int seat = (first + step) % run_.players();
    if (!is_in(seat)) continue;
    seats_ = {seat};
    was_chosen_ = false;
    seconds_out_ = 0;
    return;
  }
}

}  // namespace quarters::blocks

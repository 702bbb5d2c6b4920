#include "runner/session.hpp"

namespace quarters {
namespace {

constexpr double count_in_seconds = 3;
// Beyond these, catching up would be a blur or hold up a frame.
constexpr int most_owed_seconds = 2;
constexpr int most_extra_ticks_a_frame = 4;

}  // namespace

int Session::count() const { return ceil_to_int(count_in_seconds - seconds_in_phase_); }

void Session::enter(Phase phase) {
  if (phase != Phase::playing) view_->release();
  if (phase != Phase::paused && phase_ == Phase::paused) view_->resume();
  phase_ = phase;
  seconds_in_phase_ = 0;
  if (after_change) after_change();
}

void Session::pause() {
  if (phase_ == Phase::playing || phase_ == Phase::counting_in) enter(Phase::paused);
}

void Session::resume(bool counts_in) {
  const bool has_begun = run_.tick() > 0 && run_.result().status != Status::ready;
  enter(counts_in && has_begun ? Phase::counting_in : Phase::playing);
}

void Session::end_count() {
  if (phase_ == Phase::counting_in) enter(Phase::playing);
}

void Session::watch_on() {
  view_->watch_on();
  enter(Phase::playing);
}

void Session::tick() {
  view_->before_tick();
  const bool had_begun = ghost_ && run_.result().status != Status::ready;
  if (had_begun) ghost_->advance();
  run_.advance();
  // A game's own countdown ends within a tick, and not by a command before it.
  if (ghost_ && !had_begun && run_.result().status != Status::ready) ghost_->advance();
}

void Session::run_ticks(int due, int percent) {
  owed_ticks_ += due;
  for (int left = due + most_extra_ticks_a_frame;
       left > 0 && owed_ticks_ > 0 && !run_.over() && !run_.is_waiting(); --left, --owed_ticks_) {
    const std::int64_t slowest = run_.note(slowed_note);
    if (percent < (slowest > 0 ? slowest : 100)) run_.set_note(slowed_note, percent);
    tick();
  }
  owed_ticks_ = run_.over() ? 0 : std::min(owed_ticks_, most_owed_seconds * run_.info().ticks_per_second);
}

void Session::pass(double seconds, int percent) {
  if (phase_ == Phase::paused) return;
  seconds_in_phase_ += seconds;
  if (phase_ == Phase::counting_in) {
    if (seconds_in_phase_ >= count_in_seconds) enter(Phase::playing);
    return;
  }
  if (phase_ == Phase::playing)
    run_ticks(clock_.ticks_after(seconds, view_->speed() * percent / 100), percent);
  run_.take_refusals();
  view_->animate(seconds);
  follow_result();
}

void Session::follow_result() {
  if (phase_ != Phase::playing) return;
  if (after_play) after_play();
  if (has_ended(run_) && !view_->holds_results()) enter(Phase::over);
}

bool has_ended(const Run& run) {
  if (run.over()) return true;
  const std::vector<int> seats = run.own_seats();
  // The other end of a connection needs our ticks.
  return std::all_of(seats.begin(), seats.end(),
                     [&](int seat) { return run.result(seat).status == Status::lost; }) &&
         run.seats_of(Source::connection).empty();
}

int featured_seat(const Run& run) {
  const std::vector<int> seats = run.own_seats();
  const auto standing = [&](int seat) {
    const Result result = run.result(seat);
    return std::pair(result.status == Status::won, result.score);
  };
  return *std::max_element(seats.begin(), seats.end(),
                           [&](int a, int b) { return standing(a) < standing(b); });
}

}  // namespace quarters

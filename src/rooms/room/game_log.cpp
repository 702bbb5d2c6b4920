#include "rooms/room/game_log.hpp"

#include <algorithm>
#include <utility>

#include "rooms/protocol/limits.hpp"

namespace quarters::rooms {
namespace {

// Streams are passed on in batches.
constexpr double seconds_between_news = 1.0 / 30;
constexpr std::size_t bytes_a_message = std::size_t{128} * 1024;

std::size_t bytes_of(const Relayed& each) { return each.command.size() + sizeof each; }

}  // namespace

GameLog::GameLog(Plan plan, double begins)
    : plan_(std::move(plan)),
      origin_(begins),
      held_until_(begins),
      streams_(plan_.seats.size(), Stream{plan_.first_tick}) {}

std::size_t GameLog::bytes() const {
  std::size_t bytes = plan_.text.size();
  for (const Stream& stream : streams_) bytes += stream.bytes;
  return bytes;
}

int GameLog::settled() const {
  int until = limits::ticks;
  for (const Stream& stream : streams_) until = std::min(until, stream.until);
  return until;
}

int GameLog::clock(double now) const {
  const double ticks = (std::max(paused_at_.value_or(now), held_until_) - origin_) * plan_.ticks_per_second;
  return static_cast<int>(std::min<double>(plan_.first_tick + ticks, limits::ticks));
}

std::size_t GameLog::commands_a_tick() const {
  return limits::commands_in_a_tick / (plan_.style == Style::race ? 1 : streams_.size());
}

bool GameLog::take(int seat, Play play, double now) {
  const std::optional<std::size_t> index = plan_.index_of(seat);
  if (!index || is_over_) return true;
  Stream& stream = streams_[*index];
  std::size_t bytes = stream.bytes;
  for (const Relayed& each : play.commands) bytes += bytes_of(each);
  if (bytes > log_bytes) return false;
  if (plan_.is_stamped_by_room()) {
    stream.bytes = bytes;
    for (Relayed& each : play.commands) stream.waiting.push_back(std::move(each.command));
    return true;
  }

  const int furthest = plan_.is_paced ? clock(now) + leeway_seconds * plan_.ticks_per_second : limits::ticks;
  const int until = std::min(play.until, furthest);
  int tick = stream.until;
  std::size_t at_tick = 0;
  for (Relayed& each : play.commands) {
    if (each.tick < tick || each.tick >= until) continue;
    at_tick = each.tick == std::exchange(tick, each.tick) ? at_tick + 1 : 1;
    if (at_tick > commands_a_tick()) continue;
    stream.bytes += bytes_of(each);
    commands_.push_back({each.tick, seat, std::move(each.command)});
  }
  has_news_ = has_news_ || until > stream.until;
  stream.until = std::max(stream.until, until);
  return true;
}

// What does not fit in a tick waits for the next.
void GameLog::stamp_waiting(int until) {
  const int tick = streams_.front().until;
  if (until <= tick) return;
  for (std::size_t index = 0; index < streams_.size(); ++index) {
    Stream& stream = streams_[index];
    for (std::size_t left = commands_a_tick(); left > 0 && !stream.waiting.empty(); --left) {
      commands_.push_back({tick, plan_.seats[index], std::move(stream.waiting.front())});
      stream.waiting.pop_front();
    }
    stream.until = until;
  }
  has_news_ = true;
}

void GameLog::follow_clock(std::span<const Presence> presence, double now) {
  if (is_over_) return;
  if (std::exchange(was_held_, is_held(now)) != is_held(now)) has_news_ = true;
  if (plan_.is_stamped_by_room()) return stamp_waiting(clock(now));

  // Without a clock, those who are away keep up with the slowest who is playing.
  int furthest = 0;
  std::optional<int> slowest;
  for (std::size_t index = 0; index < streams_.size(); ++index) {
    furthest = std::max(furthest, streams_[index].until);
    if (presence[index] == Presence::playing)
      slowest = std::min(slowest.value_or(limits::ticks), streams_[index].until);
  }
  const int due = plan_.is_paced ? clock(now) : slowest.value_or(furthest);
  for (std::size_t index = 0; index < streams_.size(); ++index) {
    const int least = presence[index] == Presence::away ? due : due - leeway_seconds * plan_.ticks_per_second;
    if (least <= streams_[index].until) continue;
    streams_[index].until = least;
    has_news_ = true;
  }
}

void GameLog::pause(double now) {
  if (!paused_at_) paused_at_ = std::max(now, held_until_);
}

void GameLog::resume(double now) {
  if (!paused_at_) return;
  held_until_ = now + count_seconds;
  origin_ += held_until_ - *paused_at_;
  paused_at_.reset();
}

bool GameLog::take_news(double now) {
  const bool is_batched = plan_.is_paced && !plan_.is_stamped_by_room() && !is_over_;
  if (is_batched && now < next_news_) return false;
  if (!std::exchange(has_news_, false) && (!is_batched || is_held(now))) return false;
  next_news_ = now + seconds_between_news;
  return true;
}

Ticks GameLog::ticks_from(std::size_t& next, bool is_delayed, double now) const {
  // Only the room's own stamps are sure to be in the order of their ticks.
  const bool lags = is_delayed && plan_.is_stamped_by_room() && !is_over_;
  const int horizon =
      std::max(settled() - (lags ? plan_.watch_delay * plan_.ticks_per_second : 0), plan_.first_tick);
  Ticks ticks;
  for (std::size_t bytes = 0; next < commands_.size() && (!lags || commands_[next].tick < horizon); ++next) {
    if (bytes > bytes_a_message) return ticks;
    bytes += bytes_of(ticks.commands.emplace_back(commands_[next]));
  }
  if (plan_.is_stamped_by_room()) {
    ticks.until = {horizon};
  } else {
    for (const Stream& stream : streams_) ticks.until.push_back(stream.until);
    if (plan_.is_paced) ticks.clock = clock(now);
  }
  ticks.is_held = is_held(now);
  ticks.is_last = is_over_;
  return ticks;
}

}  // namespace quarters::rooms

#include "games/tether/bot/shaper.hpp"

namespace quarters::tether {
namespace {

constexpr double enough_room = touch_radius + 0.4;
constexpr int smoothing_passes = 12;
constexpr int most_passes = 150;
constexpr int passes_without_progress = 15;
// Less than the string is wide, so that no push takes the route through a wall.
constexpr double longest_shift = 1.5;
constexpr std::size_t most_moves = 60'000;

}  // namespace

Shaper::Shaper(const Sim& from, const DistanceField& distances, const Route& route)
    : from_(from), distances_(distances), route_(evened(route)), shifts_(route_.size()) {
  // A point strays from the head's line by the root of its place in the string.
  const std::size_t last = from.state().string.size() - 1;
  for (std::size_t root = 0; root * root < last; ++root) watched_.push_back(root * root);
  watched_.push_back(last);
}

double Shaper::wanted_room() const { return std::max(enough_room + 0.6, 6 - 0.15 * passes_); }

std::optional<Trouble> Shaper::trouble() const {
  return least_room_ < enough_room ? std::optional(tightest_) : std::nullopt;
}

bool Shaper::advance(Effort& effort) {
  if (cursor_ < route_.size()) {
    if (phase_ == Phase::dragging) {
      drag(effort);
    } else if (phase_ == Phase::spreading) {
      spread_pushes(cursor_++, effort);
    } else {
      shift(cursor_++, effort);
    }
    return false;
  }
  if (phase_ == Phase::dragging && is_settled()) return true;
  cursor_ = 0;
  if (phase_ == Phase::dragging) {
    phase_ = Phase::spreading;
  } else if (phase_ == Phase::spreading) {
    phase_ = Phase::shifting;
  } else if (phase_ == Phase::shifting || ++smoothings_ == smoothing_passes) {
    begin_pass();
    effort.spend(5 * route_.size());
  }
  return false;
}

void Shaper::begin_pass() {
  phase_ = Phase::dragging;
  ++passes_;
  route_ = evened(route_);
  string_ = from_.state().string;
  moves_.clear();
  pushes_.assign(route_.size(), {});
  shifts_.assign(route_.size(), {});
  weights_.assign(route_.size(), 0);
  least_room_ = Clearance::horizon;
  overlap_ = 0;
}

void Shaper::drag(Effort& effort) {
  const Vec2 head = string_.front();
  const Vec2 target = aim_along(route_, cursor_, head);
  if (cursor_ == route_.size()) return;
  moves_.push_back({target, route_[cursor_].keys_held, cursor_});
  walker_.walk(string_, target, distances_.field());
  effort.spend(head_speed * string_.size() + 3 * watched_.size() + 20);

  for (const std::size_t point : watched_) {
    // Nothing can be done for a point that is still where it was found.
    if (distance(string_[point], from_.state().string[point]) < head_speed) continue;
    const double room = distances_.room_at(string_[point], moves_.back().keys_held);
    if (room < wanted_room()) note_squeeze(point, room, effort);
  }
  if (string_.front() == head || moves_.size() == most_moves) cursor_ = route_.size();
}

void Shaper::note_squeeze(std::size_t point, double room, Effort& effort) {
  const Vec2 place = string_[point];
  const int keys_held = moves_.back().keys_held;
  overlap_ += std::max(enough_room - room, 0.0);
  if (room < least_room_) {
    least_room_ = room;
    tightest_ = {place, keys_held};
  }

  // The head passed here at least `point` pixels ago: more, by the corners that the string has cut since.
  const auto behind = static_cast<double>(point);
  std::size_t nearest = 0;
  double back = 0;
  std::size_t index = cursor_;
  for (double least = 1e18; index > 0 && back < 1.6 * behind + 12; --index) {
    const double apart = length_squared(route_[index].at - place);
    if (back >= behind - 3 && apart < least) {
      least = apart;
      nearest = index;
    }
    back += distance(route_[index].at, route_[index - 1].at);
  }
  effort.spend(15 + cursor_ - index);

  // Deep in a wall, or beyond a thin one, the way out is the way that the head went.
  const Vec2 to_route = route_[nearest].at - place;
  Vec2 away = distances_.away_from_walls(place, keys_held);
  if (away == Vec2{} || dot(away, to_route) < -wanted_room()) away = normalized(to_route);
  const Vec2 by = away * (wanted_room() - room);
  if (length_squared(by) >= length_squared(pushes_[nearest].by))
    pushes_[nearest] = {by, 5 + 2.5 * std::sqrt(behind)};
}

bool Shaper::is_settled() {
  if (least_room_ >= std::max(enough_room, wanted_room() - 1.5)) return true;
  if (passes_ == 1 || overlap_ < 0.95 * least_overlap_ || overlap_ == 0) {
    least_overlap_ = overlap_;
    best_pass_ = passes_;
  }
  return passes_ == most_passes || passes_ - best_pass_ == passes_without_progress;
}

void Shaper::spread_pushes(std::size_t index, Effort& effort) {
  const Push& push = pushes_[index];
  effort.spend(1 + 2 * push.spread);
  if (push.by == Vec2{}) return;
  const auto add = [&](std::size_t to, double along) {
    const double weight = smoothstep(push.spread, 0, along);
    shifts_[to] += push.by * weight;
    weights_[to] += weight;
  };
  add(index, 0);
  double along = 0;
  for (std::size_t i = index; i > 0 && along < push.spread; --i)
    add(i - 1, along += distance(route_[i].at, route_[i - 1].at));
  along = 0;
  for (std::size_t i = index + 1; i < route_.size() && along < push.spread; ++i)
    add(i, along += distance(route_[i].at, route_[i - 1].at));
}

void Shaper::shift(std::size_t index, Effort& effort) {
  Waypoint& waypoint = route_[index];
  effort.spend(10);
  if (waypoint.pinned) return;
  Vec2 by = mix(route_[index - 1].at, route_[index + 1].at, 0.5) - waypoint.at;
  if (phase_ == Phase::shifting) by = by * 0.15 + shifts_[index] / std::max(weights_[index] / 2, 1.0);
  Vec2 place = waypoint.at + by * (longest_shift / std::max(length(by), longest_shift));

  // The head slides along a wall that it is pushed against, and so finds corners and pockets.
  double room = distances_.room_at(place, waypoint.keys_held);
  for (int tries = 0; tries < 3 && room < wanted_room(); ++tries) {
    const Vec2 freer =
        place + distances_.away_from_walls(place, waypoint.keys_held) * std::min(wanted_room() - room, 1.0);
    const double more = distances_.room_at(freer, waypoint.keys_held);
    effort.spend(15);
    if (more <= room) break;
    place = freer;
    room = more;
  }
  if (room >= enough_room || room >= distances_.room_at(waypoint.at, waypoint.keys_held)) waypoint.at = place;
}

}  // namespace quarters::tether

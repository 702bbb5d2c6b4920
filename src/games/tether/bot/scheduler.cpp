#include "games/tether/bot/scheduler.hpp"

namespace quarters::tether {
namespace {

constexpr std::size_t most_stored_points = 2'000'000;

}  // namespace

Scheduler::Scheduler(const Sim& from, const DistanceField& distances, std::vector<Move> moves, double margin)
    : from_(from),
      distances_(distances),
      moves_(std::move(moves)),
      margin_(margin),
      stride_(2 + moves_.size() * from.state().string.size() / most_stored_points),
      patience_(ceil_to_int(std::clamp(2.5 * distances.longest_period(), 600.0, 12'000.0))),
      string_(from.state().string) {}

bool Scheduler::advance(Effort& effort) {
  if (postures_.size() > moves_.size()) return search(effort);
  add_posture(effort);
  return false;
}

void Scheduler::add_posture(Effort& effort) {
  Posture& posture = postures_.emplace_back();
  effort.spend(10);
  if (distances_.movers().empty()) return;
  const Vec2 old_end = string_.back();
  if (postures_.size() > 1) {
    walker_.walk(string_, moves_[postures_.size() - 2].target, distances_.field());
  } else if (from_.state().resting) {
    return;
  }
  for (std::size_t i = 0; i < string_.size(); i += stride_) posture.points.push_back(string_[i]);
  posture.points.push_back(mix(string_.back(), old_end, 0.25));
  posture.points.push_back(old_end);

  posture.bounds = Rect::around(old_end, {});
  for (const Vec2 point : posture.points) posture.bounds = posture.bounds.including(point);
  posture.bounds = posture.bounds.grown(Clearance::horizon);
  if (std::none_of(distances_.movers().begin(), distances_.movers().end(),
                   [&](const Obstacle* mover) { return mover->sweep.overlaps(posture.bounds); }))
    posture.points = std::vector<Vec2>();
  effort.spend((head_speed + 1) * string_.size() + distances_.movers().size());
}

bool Scheduler::search(Effort& effort) {
  effort.spend(5);
  Step& step = path_.back();
  if (step.posture == moves_.size()) {
    trouble_.reset();
    return true;
  }
  if (step.next == Step::Next::retreat) {
    path_.pop_back();
    shared_ = std::min(shared_, path_.size());
    return path_.empty();
  }
  const bool waits = step.next == Step::Next::wait;
  step.next = waits ? Step::Next::retreat : Step::Next::wait;

  const std::size_t index = step.posture + (waits ? 0 : 1);
  const auto tick = static_cast<int>(path_.size());
  Posture& posture = postures_[index];
  if (posture.tried.empty()) posture.first_tick = tick;
  const int late = tick - posture.first_tick;
  // Having stood here through every phase of every shape, it would gain nothing by coming later.
  if (waits && late > patience_ && path_[path_.size() - static_cast<std::size_t>(patience_)].posture == index)
    return true;
  if (late < 0 || late > 2 * patience_) return false;
  const auto slot = static_cast<std::size_t>(late);
  if (slot >= posture.tried.size()) posture.tried.resize(slot + 1);
  if (posture.tried[slot]) return false;
  posture.tried[slot] = true;

  if (const auto place = contact(index, from_.state().ticks + tick, effort)) {
    if (index > furthest_.back().posture) trouble_ = Trouble{*place, keys_at(index)};
    return false;
  }
  path_.push_back({index});
  if (index > furthest_.back().posture) {
    furthest_.resize(shared_);
    furthest_.insert(furthest_.end(), path_.begin() + static_cast<std::ptrdiff_t>(shared_), path_.end());
    shared_ = path_.size();
  }
  return false;
}

std::optional<Vec2> Scheduler::contact(std::size_t posture, int tick, Effort& effort) const {
  const std::vector<Vec2>& points = postures_[posture].points;
  if (points.empty()) return std::nullopt;
  const auto gap = static_cast<double>(stride_);
  effort.spend(distances_.movers().size());
  for (const Obstacle* mover : distances_.movers()) {
    const Body& body = *mover->body;
    if (body.is_open(keys_at(posture)) || !mover->sweep.overlaps(postures_[posture].bounds)) continue;
    const int looks = std::clamp(ceil_to_int(std::min(body.speed, 1e3) / 2), 1, 32);
    // What the shape moves between looks, and the string between its stored points, is allowed for.
    const double needed = touch_radius + margin_ + std::min(body.speed / looks, 2.0) / 2 + gap / 4;
    for (int look = 0; look < looks; ++look) {
      const Pose pose = pose_at(body.shape, tick - (look + 0.5) / looks);
      const Rect reach = field_bounds(body.mask.box().area(), pose);
      effort.spend(25);
      for (std::size_t i = 0; i < points.size();) {
        const Vec2 outside = points[i] - reach.nearest_to(points[i]);
        double spare = std::max(std::abs(outside.x), std::abs(outside.y)) - needed;
        if (spare < 4) {
          const double room = mover->distance_at(points[i], pose);
          if (room < std::min(needed, (Clearance::horizon - 1) * pose.scale)) return points[i];
          spare = room - needed;
        }
        // The points that follow within `spare` along the string are clear too.
        i += static_cast<std::size_t>(std::max((spare - 1) / gap, 1.0));
        effort.spend(3);
      }
    }
  }
  return std::nullopt;
}

std::vector<Vec2> Scheduler::targets() const {
  std::vector<Vec2> targets;
  for (std::size_t tick = 1; tick < furthest_.size(); ++tick) {
    const std::size_t posture = furthest_[tick].posture;
    targets.push_back(posture == 0 ? to_half_pixels(from_.state().string.front())
                                   : moves_[posture - 1].target);
  }
  return targets;
}

}  // namespace quarters::tether

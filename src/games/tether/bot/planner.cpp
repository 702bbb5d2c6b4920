#include "games/tether/bot/planner.hpp"

namespace quarters::tether {
namespace {

constexpr int most_nodes = 500'000;

// With the knight's moves, a line at any angle comes out nearly straight.
constexpr std::array<Cell, 8> strides{{{1, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 1}, {-1, 2}, {-1, 1}, {-2, 1}}};

}  // namespace

Planner::Planner(const Sim& from, const DistanceField& distances, Caution caution)
    : level_(from.level()),
      distances_(distances),
      caution_(caution),
      start_(from.state().string.front()),
      key_sets_{from.state().keys_held} {
  for (const DoorKey& key : level_.keys) {
    const auto& bodies = from.course().bodies();
    const bool opens_something = std::any_of(bodies.begin(), bodies.end(),
                                             [&](const Body& body) { return body.shape.door == key.door; });
    if (!opens_something || has_key(key_sets_.back(), key.door)) continue;
    for (std::size_t i = 0, without = key_sets_.size(); i < without; ++i)
      key_sets_.push_back(key_sets_[i] | 1 << key.door);
  }
  for (;; ++spacing_) {
    size_ = {(level_.width - 1) / spacing_ + 1, (level_.height - 1) / spacing_ + 1};
    if (cells() * static_cast<int>(key_sets_.size()) <= most_nodes) break;
  }
}

int Planner::layer_of(int keys_held) const {
  const auto found = std::find(key_sets_.begin(), key_sets_.end(), keys_held);
  return found == key_sets_.end() ? -1 : static_cast<int>(found - key_sets_.begin());
}

double Planner::estimate(const Node& from) const { return distance(from.at, level_.goal.at); }

bool Planner::advance(Effort& effort) {
  if (const std::size_t total = static_cast<std::size_t>(cells()) * key_sets_.size(); nodes_.size() < total) {
    nodes_.reserve(total);
    add_node(effort);
    return false;
  }
  if (!std::exchange(begun_, true)) begin();
  if (finish_ || open_.empty()) return true;
  const Entry best = open_.top();
  open_.pop();
  effort.spend(20);
  if (best.first <= node(best.second).cost + estimate(node(best.second))) expand(best.second, effort);
  return false;
}

void Planner::add_node(Effort& effort) {
  const auto index = static_cast<int>(nodes_.size());
  const int keys_held = keys_of(index);
  const Vec2 corner = corner_of(cell_of(index)) * spacing_;
  Node& added = nodes_.emplace_back();
  added.at = corner + Vec2{0.5, 0.5} * spacing_;
  added.room = distances_.room_at(added.at, keys_held);
  if (added.room < spacing_ + 2) {
    const int stride = spacing_ / 8 + 1;
    for (int y = 0; y < spacing_; y += stride) {
      for (int x = 0; x < spacing_; x += stride) {
        const Vec2 place = corner + centre_of({x, y});
        const double room = distances_.room_at(place, keys_held);
        effort.spend(2);
        if (room > added.room) added = {place, room};
      }
    }
  }
  effort.spend(10 + distances_.movers().size());
  if (added.room < caution_.least_room) return;

  const double narrowness = 9 / added.room;
  double risk = narrowness * narrowness * narrowness;
  for (const Obstacle* mover : distances_.movers()) {
    if (mover->body->is_open(keys_held) || !mover->may_come_near(added.at)) continue;
    const Traffic traffic = mover->traffic_at(added.at);
    if (traffic.exposure > 0) risk += 1 + 12 * traffic.exposure * traffic.exposure;
    added.current += traffic.heading * 8;
    effort.spend(3 * mover->poses.size());
  }
  added.toll = 1 + caution_.wariness * risk;
}

void Planner::begin() {
  for (int y = -2; y <= 2; ++y) {
    for (int x = -2; x <= 2; ++x) {
      const Cell cell = cell_at(start_ / spacing_) + Cell{x, y};
      if (!contains(cell)) continue;
      const Node& first = node(index_of(cell, 0));
      if (first.room >= caution_.least_room && is_open(start_, first.at, key_sets_.front()))
        offer(index_of(cell, 0), -1, distance(start_, first.at) * first.toll);
    }
  }
}

void Planner::expand(int index, Effort& effort) {
  const Node& from = node(index);
  const int keys_held = keys_of(index);
  finish_ = way_into(index, level_.goal.at, level_.goal.radius);
  if (finish_ || last_ < 0 || estimate(from) < estimate(node(last_))) last_ = index;

  for (const DoorKey& key : level_.keys) {
    if (has_key(keys_held, key.door) || !way_into(index, key.at, marker_radius)) continue;
    if (const int layer = layer_of(keys_held | 1 << key.door); layer >= 0)
      offer(index_of(cell_of(index), layer), index, from.cost + 2 * from.toll * distance(from.at, key.at));
  }
  for (const Cell stride : strides) {
    for (const Cell cell : {cell_of(index) + stride, cell_of(index) - stride}) {
      if (!contains(cell)) continue;
      const int next = index_of(cell, index / cells());
      const Node& to = node(next);
      if (to.room < caution_.least_room) continue;
      const double apart = distance(from.at, to.at);
      const double upstream = std::max(dot(from.at - to.at, to.current), 0.0);
      const double cost = from.cost + apart * (from.toll + to.toll) / 2 + upstream;
      if (to.search == search_ && to.cost <= cost) continue;
      if (from.room + to.room < apart + 2 * caution_.least_room) {
        effort.spend(2 * apart);
        if (!is_open(from.at, to.at, keys_held)) continue;
      }
      offer(next, index, cost);
    }
  }
  effort.spend(50 + level_.keys.size());
}

void Planner::offer(int index, int parent, double cost) {
  Node& to = nodes_[static_cast<std::size_t>(index)];
  if (to.search == search_ && to.cost <= cost) return;
  to.search = search_;
  to.cost = cost;
  to.parent = parent;
  open_.emplace(cost + estimate(to), index);
}

bool Planner::is_open(Vec2 from, Vec2 to, int keys_held) const {
  const int steps = ceil_to_int(distance(from, to));
  for (int step = 1; step <= steps; ++step) {
    if (distances_.room_at(mix(from, to, static_cast<double>(step) / steps), keys_held) < caution_.least_room)
      return false;
  }
  return true;
}

std::optional<Vec2> Planner::way_into(int index, Vec2 centre, double radius) const {
  const Vec2 from = node(index).at;
  // The head may stop a pixel short of a target that is itself rounded.
  const double inner = std::max(radius - 2, 0.0);
  const double apart = distance(from, centre);
  if (apart > inner + spacing_) return std::nullopt;
  const Vec2 inside = apart <= inner ? from : mix(centre, from, inner / apart);
  return is_open(from, inside, keys_of(index)) ? std::optional(inside) : std::nullopt;
}

Route Planner::route() const {
  Route route;
  if (last_ >= 0) route.push_back({finish_.value_or(node(last_).at), keys_of(last_), true});
  for (int index = last_; index >= 0; index = node(index).parent) {
    route.push_back({node(index).at, keys_of(index)});
    const int parent = node(index).parent;
    if (parent < 0 || keys_of(parent) == keys_of(index)) continue;
    for (const DoorKey& key : level_.keys) {
      if ((keys_of(index) ^ keys_of(parent)) != 1 << key.door) continue;
      if (const auto place = way_into(parent, key.at, marker_radius))
        route.push_back({*place, keys_of(parent), true});
    }
  }
  route.push_back({start_, key_sets_.front(), true});
  std::reverse(route.begin(), route.end());
  return route;
}

void Planner::avoid(const Trouble& trouble, double radius) {
  const Cell middle = cell_at(trouble.at / spacing_);
  const int span = ceil_to_int(radius / spacing_);
  for (int y = -span; y <= span; ++y) {
    for (int x = -span; x <= span; ++x) {
      const Cell cell = middle + Cell{x, y};
      if (!contains(cell)) continue;
      Node& near = nodes_[static_cast<std::size_t>(index_of(cell, layer_of(trouble.keys_held)))];
      near.toll += (10 + near.toll / 2) * saturate(1 - distance(near.at, trouble.at) / radius);
    }
  }
}

void Planner::restart() {
  ++search_;
  begun_ = false;
  open_ = {};
  last_ = -1;
  finish_.reset();
}

}  // namespace quarters::tether

#include "games/outpost/sim/movement/bodies.hpp"

#include <bit>
#include <numeric>

#include "games/outpost/sim/movement/crowd.hpp"

namespace quarters::outpost {
namespace {

constexpr int pressing_ticks = 4 * game_info.ticks_per_second;

Body body_of(Thing& unit) {
  const double radius = unit.row().radius;
  Body body{unit.position, unit.position, {}, radius, stride_of(unit), excess_of(radius), &unit, unit.id};
  body.player = static_cast<std::int8_t>(unit.player);
  body.team = static_cast<std::int8_t>(std::countr_zero(unit.friends));
  if ((unit.activity == Activity::walking || unit.route.yield.is_on()) && is_under_way(unit) &&
      !unit.is_anchored() && body.stride > 0 && !unit.is_stunned()) {
    body.stance = Stance::walking;
    body.presses = unit.route.stalled >= pressing_ticks;
    body.way = heading_of(unit);
    body.gets_there = !unit.route.yield.is_on() &&
                      length_squared(unit.route.points.back() - unit.position) <= body.stride * body.stride;
  } else if (stands_firm(unit)) {
    body.stance = Stance::firm;
  }
  return body;
}

}  // namespace

void Bodies::gather(std::vector<Thing>& things) {
  unsorted_.clear();
  hovering_.clear();
  for (Thing& thing : things) {
    prefetch_after(thing, things);
    if (!thing.row().is_unit()) continue;
    if (is_solid(thing)) {
      unsorted_.push_back(body_of(thing));
    } else if (is_hovering(thing)) {
      hovering_.push_back(&thing);
    }
  }
  rings_ = std::any_of(unsorted_.begin(), unsorted_.end(), [](const Body& body) { return body.excess > 0; })
               ? 2
               : 1;
  slots_ = std::bit_ceil(64 + 3 * static_cast<unsigned>(unsorted_.size()));
  stride_ = static_cast<unsigned>(std::sqrt(slots_)) + 3;

  firsts_.assign(slots_ + 1, 0);
  for (const Body& body : unsorted_) ++firsts_[slot_of(body.start)];
  std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
  sorted_.resize(unsorted_.size());
  for (const Body& body : unsorted_) sorted_[--firsts_[slot_of(body.start)]] = body;

  in_turn_.clear();
  for (Body& body : sorted_) in_turn_.push_back(&body);
  sort_turns_by(&Vec2::x);
  sort_turns_by(&Vec2::y);
  int turn = 0;
  for (Body* body : in_turn_) body->turn = turn++;
}

// A counting sort, which keeps the order of equals.
void Bodies::sort_turns_by(double Vec2::*axis) {
  counts_.clear();
  for (const Body* body : in_turn_) {
    const std::size_t next = square_of(body->start.*axis) + 1;
    if (counts_.size() <= next) counts_.resize(next + 1);
    ++counts_[next];
  }
  std::partial_sum(counts_.begin(), counts_.end(), counts_.begin());
  spare_turns_.resize(in_turn_.size());
  for (Body* body : in_turn_) spare_turns_[counts_[square_of(body->start.*axis)]++] = body;
  std::swap(in_turn_, spare_turns_);
}

}  // namespace quarters::outpost

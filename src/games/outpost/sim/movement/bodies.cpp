#include "games/outpost/sim/movement/bodies.hpp"

#include <bit>
#include <cstring>
#include <numeric>
#include <tuple>

#include "games/outpost/sim/movement/crowd.hpp"

namespace quarters::outpost {
namespace {

constexpr int pressing_ticks = 4 * game_info.ticks_per_second;

// It sets each field in place, since a copy of a body that was just made has to wait for its stores.
void take_shape(Body& body, Thing& unit, int tick, std::uint8_t legions) {
  body.position = body.start = unit.position;
  body.radius = unit.row().radius;
  body.stride = stride_of(unit);
  body.excess = excess_of(body.radius);
  body.unit = &unit;
  body.id = unit.id;
  body.player = static_cast<std::int8_t>(unit.player);
  body.team = static_cast<std::int8_t>(std::countr_zero(unit.friends));
  if ((unit.activity == Activity::walking || unit.route.yield.is_on()) && is_under_way(unit) &&
      !unit.is_anchored() && body.stride > 0 && !unit.is_stunned()) {
    body.stance = Stance::walking;
    body.presses = unit.route.stalled >= pressing_ticks;
    body.steps = !sits_out(unit, tick, (legions >> unit.player & 1) != 0);
    body.way = heading_of(unit);
    body.gets_there = !unit.route.yield.is_on() &&
                      length_squared(unit.route.points.back() - unit.position) <= body.stride * body.stride;
  } else {
    body.stance = stands_firm(unit) ? Stance::firm : Stance::idle;
    body.way = {};
    body.presses = body.steps = body.gets_there = false;
  }
}

// Two friends that walk can come no nearer in a tick than their strides allow.
void put_in(Sieve& sieve, unsigned index, const Body& body) {
  const double girth = std::max(body.radius, passing_spacing * body.radius + body.stride);
  sieve.set(index, body.start, body.way, girth, body.walks() ? body.team : most_players);
}

// In WebAssembly a copy of more than 64 bytes is a call.
void copy_in_halves(const Body& from, Body& to) {
  constexpr std::size_t half = 48;
  std::memcpy(static_cast<void*>(&to), &from, half);
  std::memcpy(reinterpret_cast<char*>(&to) + half, reinterpret_cast<const char*>(&from) + half,
              sizeof from - half);
}

}  // namespace

// A state that is read may have twice the usual limit.
static_assert(2 * most_things + Sieve::lanes <= std::numeric_limits<Sieve::Index>::max());

[[gnu::flatten]] void Bodies::gather(std::vector<Thing>& things, int tick, std::uint8_t legions) {
  unsorted_.resize(things.size());
  whereabouts_.resize(things.size());
  std::size_t count = 0;
  hovering_.clear();
  most_excess_ = most_speed_ = 0;
  for (Thing& thing : things) {
    prefetch_after(thing, things);
    if (!thing.row().is_unit()) continue;
    if (is_solid(thing)) {
      take_shape(unsorted_[count], thing, tick, legions);
      most_speed_ = std::max({most_speed_, unsorted_[count].stride, thing.row().speed});
      most_excess_ = std::max(most_excess_, unsorted_[count].excess);
      whereabouts_[count++] = {square_of(thing.position.x), square_of(thing.position.y)};
    } else if (is_hovering(thing)) {
      hovering_.push_back(&thing);
    }
  }
  whereabouts_.resize(count);
  sort_into_slots();
  sort_turns_by(&Whereabouts::x);
  sort_turns_by(&Whereabouts::y);
  in_turn_.resize(sorted_.size());
  for (std::size_t turn = 0; turn < count; ++turn) in_turn_[turn] = &sorted_[whereabouts_[turn].index];
  sifted_.resize(sorted_.size() + Sieve::lanes);
  neighbours_.resize(sorted_.size());
}

// Within a slot the highest id comes first, and the whereabouts end up in that order too.
void Bodies::sort_into_slots() {
  slots_ = std::bit_ceil(64 + 2 * static_cast<unsigned>(whereabouts_.size()));
  stride_ = static_cast<unsigned>(std::sqrt(slots_)) + 3;
  firsts_.assign(slots_ + 1, 0);
  for (const Whereabouts& at : whereabouts_) ++firsts_[slot_of(at.x, at.y)];
  std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
  sorted_.resize(whereabouts_.size());
  sieve_.resize(whereabouts_.size());
  for (Whereabouts& at : whereabouts_) at.index = --firsts_[slot_of(at.x, at.y)];
  for (std::size_t index = 0; index < whereabouts_.size(); ++index) {
    constexpr std::size_t lead = 8;
    if (index + lead < whereabouts_.size()) {
      const Body& later = sorted_[whereabouts_[index + lead].index];
      __builtin_prefetch(&later.position, 1);
      __builtin_prefetch(&later.id, 1);
    }
    copy_in_halves(unsorted_[index], sorted_[whereabouts_[index].index]);
    put_in(sieve_, whereabouts_[index].index, unsorted_[index]);
  }
  std::reverse(whereabouts_.begin(), whereabouts_.end());
}

// A counting sort, which keeps the order of equals.
void Bodies::sort_turns_by(std::uint16_t Whereabouts::*axis) {
  std::uint16_t most = 0;
  for (const Whereabouts& at : whereabouts_) most = std::max(most, at.*axis);
  counts_.assign(most + 2U, 0);
  for (const Whereabouts& at : whereabouts_) ++counts_[at.*axis + 1];
  std::partial_sum(counts_.begin(), counts_.end(), counts_.begin());
  spare_whereabouts_.resize(whereabouts_.size());
  for (const Whereabouts& at : whereabouts_) spare_whereabouts_[counts_[at.*axis]++] = at;
  std::swap(whereabouts_, spare_whereabouts_);
}

bool Bodies::goes_before(const Body& one, const Body& other) {
  const auto rank_of = [](const Body& body) {
    return std::tuple(square_of(body.start.y), square_of(body.start.x), -body.id);
  };
  return rank_of(one) < rank_of(other);
}

// It leaves their indices in `sifted_`.
std::size_t Bodies::sift(const Sieve::Search& search, const Body& body) {
  // A neighbour may be two squares away if any body is large.
  const unsigned rings = most_excess_ > 0 ? 2 : 1;
  const unsigned across = 2 * rings + 1;
  const unsigned last_slot = slots_ - 1;
  unsigned first = slot_of(square_of(body.start.x) - rings, square_of(body.start.y) - rings);
  std::size_t found = 0;
  for (unsigned row = 0; row < across; ++row, first = (first + stride_) & last_slot) {
    found += search.sift(firsts_[first], firsts_[std::min(first + across, slots_)], &sifted_[found]);
    // The row wraps round the table's end.
    if (first + across > slots_) found += search.sift(0, firsts_[first + across - slots_], &sifted_[found]);
  }
  return found;
}

template <class Test>
BodyList Bodies::those_sifted(const Sieve::Search& search, const Body& body, Test passes) {
  std::size_t count = 0;
  // This loop has no branch, since no processor could predict it.
  for (const Sieve::Index index : std::span(sifted_.data(), sift(search, body))) {
    neighbours_[count] = &sorted_[index];
    count += passes(sorted_[index]) ? 1 : 0;
  }
  return {neighbours_.data(), count};
}

[[gnu::flatten]] BodyList Bodies::in_sight_of(const Body& body, bool minds_flock) {
  const double reach = sight + body.excess + most_excess_;
  return those_sifted(sieve_.search_round(&body - sorted_.data(), reach, minds_flock), body,
                      [&](const Body& other) { return body.started_within(sight, other); });
}

[[gnu::flatten]] BodyList Bodies::now_within(double tiles, const Body& body) {
  return those_sifted(
      sieve_.search_round(&body - sorted_.data(), tiles + 2 * most_speed_, false), body,
      [&](const Body& other) { return length_squared(other.position - body.position) <= tiles * tiles; });
}

}  // namespace quarters::outpost

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace quarters::nav {

// The corners that a search has yet to go on from, best first. Most are never taken, so they are only thrown
// into buckets by rank, and a bucket becomes a heap when the search gets to it.
class Frontier {
 public:
  // A rank has a cost above so many bits.
  static constexpr int cost_shift = 26;

  struct Candidate {
    // The least cost of a path through it, and in the low bits how much of that is still to go.
    std::uint64_t rank;
    // It makes the order total, so that the path depends on nothing but the map.
    std::uint32_t tile_index;
    int corner;

    bool is_before(const Candidate& other) const {
      return rank < other.rank + (tile_index < other.tile_index ? 1 : 0);
    }
  };

  void clear() {
    size_ = heaped_ = 0;
    filed_ = 0;
    first_band_ = -overflow;
    empty_buckets();
  }

  // It comes before the children of a corner are added.
  void expect(std::size_t children) {
    if (filed_ + children + 1 >= heap_.size()) grow(2 * (filed_ + children + 1));
    first_child_ = size_;
  }

  // It goes in a bucket even if it is due, which spares a branch.
  void add(Candidate candidate) {
    all_[filed_] = candidate;
    heap_[size_] = candidate;
    size_ += file(filed_++, band_of(candidate)) <= bucket_ ? 1 : 0;
  }

  // Where the landmarks are exact, a child ranks before its parent and so before all else.
  Candidate take_best(std::uint64_t parent_rank) {
    std::size_t child = size_;
    for (std::size_t index = first_child_; index < size_; ++index) {
      child = heap_[index].rank < parent_rank ? index : child;
      parent_rank = std::min(parent_rank, heap_[index].rank);
    }
    if (child < size_) {
      const Candidate best = heap_[child];
      heap_[child] = heap_[--size_];
      return best;
    }
    if (size_ == 0) open_next_bucket();
    for (; heaped_ < size_; ++heaped_) lift(heaped_, heap_[heaped_]);
    const Candidate best = heap_[0];
    size_ = --heaped_;
    std::size_t hole = 0;
    for (std::size_t next = 1; next < size_; hole = next, next = 2 * next + 1) {
      next += static_cast<std::size_t>(heap_[next + 1].is_before(heap_[next])) &
              static_cast<std::size_t>(next + 1 < size_);
      heap_[hole] = heap_[next];
    }
    lift(hole, heap_[size_]);
    return best;
  }

 private:
  // A bucket holds a band of ranks, worth about half a step. The last holds all later bands.
  static constexpr int overflow = 63;
  static constexpr int none = -1;
  static std::int64_t band_of(const Candidate& candidate) {
    return static_cast<std::int64_t>(candidate.rank >> (cost_shift + 13));
  }

  void grow(std::size_t size) {
    all_.resize(size);
    next_in_bucket_.resize(size);
    heap_.resize(size);
  }

  void empty_buckets() {
    latest_.fill(none);
    filled_ = 0;
    bucket_ = 0;
  }

  int file(int index, std::int64_t band) {
    const auto bucket = static_cast<int>(std::clamp<std::int64_t>(band - first_band_, 0, overflow));
    next_in_bucket_[index] = latest_[bucket];
    latest_[bucket] = index;
    filled_ |= std::uint64_t{1} << bucket;
    return bucket;
  }

  void open_next_bucket() {
    bucket_ += 1 + std::countr_zero(filled_ >> (bucket_ + 1));
    if (bucket_ == overflow) spread_overflow();
    for (int index = latest_[bucket_]; index != none; index = next_in_bucket_[index])
      heap_[size_++] = all_[index];
  }

  void spread_overflow() {
    const int first = latest_[overflow];
    first_band_ = INT64_MAX;
    for (int index = first; index != none; index = next_in_bucket_[index])
      first_band_ = std::min(first_band_, band_of(all_[index]));
    empty_buckets();
    for (int index = first; index != none;) {
      const int next = next_in_bucket_[index];
      file(index, band_of(all_[index]));
      index = next;
    }
  }

  void lift(std::size_t hole, Candidate candidate) {
    for (; hole > 0 && candidate.is_before(heap_[(hole - 1) / 2]); hole = (hole - 1) / 2)
      heap_[hole] = heap_[(hole - 1) / 2];
    heap_[hole] = candidate;
  }

  // Each bucket is a chain through these, from its latest.
  std::vector<Candidate> all_;
  std::vector<int> next_in_bucket_;
  int filed_ = 0;
  std::array<int, overflow + 1> latest_{};
  std::uint64_t filled_ = 0;
  std::int64_t first_band_ = 0;
  // The bucket that is open.
  int bucket_ = 0;
  // A heap up to `heaped_`. The rest join it only when the search has to look there.
  std::vector<Candidate> heap_;
  std::size_t heaped_ = 0;
  std::size_t size_ = 0;
  std::size_t first_child_ = 0;
};

}  // namespace quarters::nav

#include "nav/corner_flood.hpp"

#include <utility>

namespace quarters::nav {
namespace {

// Dijkstra's algorithm with buckets for a heap. A bucket spans less than the shortest link, so its corners
// cannot improve on each other, and may be taken in any order.
class CornerFlood {
 public:
  explicit CornerFlood(const CornerGraph& graph)
      : graph_(graph),
        most_links_(graph.corners().most_links()),
        distances_(graph.size(), farthest),
        buckets_(ring_size(graph.corners().grid()), none),
        fresh_(most_links_ + 1) {}

  std::vector<std::int32_t> run(std::span<const int> sources) {
    for (const int source : sources) distances_[source] = 0;
    for (const int source : sources) {
      const auto all = static_cast<std::uint16_t>(graph_.links_of(source).size());
      reach(0, {graph_.links_of(source).data(), 0, all, all});
    }
    file_arrivals();
    for (std::size_t bucket = 1; waiting_ > 0; ++bucket) {
      go_on_from(buckets_[bucket & (buckets_.size() - 1)]);
      file_arrivals();
    }
    return std::move(distances_);
  }

 private:
  static constexpr int bucket_span = 8192;
  static_assert(bucket_span <= straight_cost);
  static constexpr int none = -1;

  struct Arrival {
    int corner;
    std::int32_t cost;
    Onward onward;
    // In its bucket, or among the spare ones.
    int next;
  };

  // An arrival that is in no bucket yet.
  struct Fresh {
    Link by;
    std::int32_t cost;
  };

  // No link reaches round the ring.
  static std::size_t ring_size(const Grid& grid) {
    return std::bit_ceil(2U + open_ground_cost({}, {grid.width(), grid.height()}) / bucket_span);
  }

  // It moves the end of the list instead of branching.
  void reach(std::int32_t cost_before, Onward onward) {
    if (fresh_count_ + most_links_ >= fresh_.size()) fresh_.resize(2 * fresh_.size());
    Fresh* end = &fresh_[fresh_count_];
    std::int32_t* const distances = distances_.data();
    onward.each([&](Link link) {
      const std::int32_t cost = cost_before + link.cost;
      const std::int32_t known = distances[link.to];
      distances[link.to] = std::min(cost, known);
      *end = {link, cost};
      end += cost < known ? 1 : 0;
    });
    fresh_count_ = end - fresh_.data();
  }

  void go_on_from(int& bucket) {
    for (; bucket != none; --waiting_) {
      Arrival& arrival = arrivals_[bucket];
      bucket = std::exchange(arrival.next, std::exchange(spare_, bucket));
      if (arrival.cost == distances_[arrival.corner]) reach(arrival.cost, arrival.onward);
    }
  }

  void file_arrivals() {
    std::size_t alive = 0;
    for (const Fresh fresh : std::span(fresh_).first(std::exchange(fresh_count_, 0))) {
      fresh_[alive] = fresh;
      graph_.fetch(fresh.by.to);
      alive += static_cast<std::size_t>(graph_.leads_on(fresh.by)) &
               static_cast<std::size_t>(fresh.cost == distances_[fresh.by.to]);
    }
    for (const auto [by, cost] : std::span(fresh_).first(alive)) {
      const Onward onward = graph_.onward(by.to, by.heading);
      onward.fetch();
      // The places of arrivals that are done with are used again, as they are still in the caches.
      if (spare_ == none) {
        spare_ = static_cast<int>(arrivals_.size());
        arrivals_.push_back({.next = none});
      }
      const int place = std::exchange(spare_, arrivals_[spare_].next);
      arrivals_[place] = {by.to, cost, onward,
                          std::exchange(buckets_[cost / bucket_span & (buckets_.size() - 1)], place)};
    }
    waiting_ += alive;
  }

  const CornerGraph& graph_;
  std::size_t most_links_;
  std::vector<std::int32_t> distances_;
  // A ring. Each has its latest arrival.
  std::vector<int> buckets_;
  std::vector<Arrival> arrivals_;
  int spare_ = none;
  std::size_t waiting_ = 0;
  std::vector<Fresh> fresh_;
  std::size_t fresh_count_ = 0;
};

}  // namespace

std::vector<std::int32_t> distances_from(const CornerGraph& graph, std::span<const int> sources) {
  return CornerFlood(graph).run(sources);
}

}  // namespace quarters::nav

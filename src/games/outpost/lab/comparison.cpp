#include "games/outpost/lab/comparison.hpp"

#include "core/timing.hpp"

namespace quarters::outpost::lab {
namespace {

// A browser's clock is far coarser than a query, so the query is asked over and over.
template <class Query>
double mean_micros_of(Query query) {
  constexpr double long_enough_micros = 400;
  constexpr int batch = 16;
  const double began = seconds_now();
  for (int rounds = batch;; rounds += batch) {
    for (int round = 0; round < batch; ++round) query();
    const double micros = (seconds_now() - began) * 1e6;
    if (micros >= long_enough_micros) return micros / rounds;
  }
}

// The first spell ends on a tick of the clock. Of the others, the quickest was the least disturbed.
Comparison::Outcome timed(nav::Navigator& navigator, const Obstacles& layout, nav::Method method) {
  Comparison::Outcome outcome;
  const auto query = [&] { outcome.path = navigator.path(layout.start, layout.goal, method); };
  mean_micros_of(query);
  outcome.micros = std::min({mean_micros_of(query), mean_micros_of(query), mean_micros_of(query)});
  return outcome;
}

}  // namespace

Comparison::Comparison(const Obstacles& layout) {
  nav::Navigator navigator(layout.grid);
  for (const nav::Method method : methods)
    outcomes_[static_cast<int>(method)] = timed(navigator, layout, method);
  if (found_a_way()) nav::crossing_path(layout.grid, layout.start, layout.goal, &steps_);
}

}  // namespace quarters::outpost::lab

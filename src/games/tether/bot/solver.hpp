#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "games/tether/sim/sim.hpp"

namespace quarters::tether {

struct Attempt {
  // `solved`: the route has been played to a win with no touch. `sealed_off`: fixed shapes alone part the
  // head from the goal. `gave_up` claims nothing about the level.
  enum class Verdict { searching, solved, gave_up, sealed_off };

  Verdict verdict = Verdict::searching;
  // The head's target in each tick, in half pixels. If not solved, the furthest it got safely.
  std::vector<Vec2> route;
  // Where the best try so far came to grief.
  std::optional<Vec2> stuck_at;
};

// Looks for a run that wins from any state, in slices. See docs/algorithms/tether-solver.md.
class Solver {
 public:
  explicit Solver(const Sim& from);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  // A few milliseconds of counted work. It does nothing once there is a verdict.
  void work();
  const Attempt& attempt() const;

 private:
  class Search;
  std::unique_ptr<Search> search_;
};

// Works until there is a verdict.
Attempt solve(const Sim& from);

// `solver_ticks` is the length of a solved route.
Medals medals_for(int solver_ticks);

}  // namespace quarters::tether

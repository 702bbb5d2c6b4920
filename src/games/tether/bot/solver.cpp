#include "games/tether/bot/solver.hpp"

#include "games/tether/bot/coiler.hpp"
#include "games/tether/bot/flood.hpp"
#include "games/tether/bot/rehearsal.hpp"
#include "games/tether/bot/scheduler.hpp"
#include "games/tether/bot/shaper.hpp"

namespace quarters::tether {
namespace {

constexpr std::int64_t slice_effort = 250'000;
constexpr int most_rounds = 60;
// A coil costs the run time, so other routes are tried first.
constexpr int rounds_before_coiling = 8;
constexpr std::size_t most_coils = 8;
// Round moving shapes: first what looks safe, then what is barely enough.
constexpr std::array timing_margins{4.0, 0.5};

std::int64_t effort_allowed(const Setup& level) {
  return 150'000'000 + std::int64_t{100} * level.width * level.height + std::int64_t{400'000} * level.length;
}

}  // namespace

// Each round plans a route, shapes it, times it and plays it. A round that fails marks where, for the next.
class Solver::Search {
 public:
  explicit Search(Sim from)
      : from_(std::move(from)), distances_(from_.course()), planner_(from_, distances_) {
    const State& state = from_.state();
    if (state.status == Status::won) {
      attempt_.verdict = Attempt::Verdict::solved;
    } else if (state.status == Status::lost || state.touching) {
      attempt_ = {Attempt::Verdict::gave_up, {}, state.touched_at};
    }
  }

  const Attempt& attempt() const { return attempt_; }

  void work() {
    const std::int64_t pause = effort_.spent() + slice_effort;
    while (is_searching() && effort_.spent() < pause) (this->*task_)();
    if (!is_searching() || effort_.spent() <= effort_allowed(from_.level())) return;
    // What has been timed so far is still played, to show how far it gets.
    if (task_ == &Search::schedule) begin_rehearsal();
    if (task_ != &Search::rehearse) give_up();
  }

 private:
  bool is_searching() const { return attempt_.verdict == Attempt::Verdict::searching; }

  void measure() {
    if (distances_.advance(effort_)) task_ = &Search::plan;
  }

  void plan() {
    if (!planner_.advance(effort_)) return;
    coils_.clear();
    begin_shape(planner_.route());
  }

  void begin_shape(const Route& route) {
    shaper_ = std::make_unique<Shaper>(from_, distances_, route);
    task_ = &Search::shape;
  }

  void shape() {
    if (shaper_->advance(effort_)) begin_schedule(0);
  }

  void begin_schedule(std::size_t margin) {
    margin_ = margin;
    scheduler_ = std::make_unique<Scheduler>(from_, distances_, shaper_->moves(), timing_margins[margin]);
    task_ = &Search::schedule;
  }

  void schedule() {
    if (!scheduler_->advance(effort_)) return;
    if (scheduler_->trouble() && !shaper_->trouble() && margin_ + 1 < timing_margins.size())
      return begin_schedule(margin_ + 1);
    begin_rehearsal();
  }

  void begin_rehearsal() {
    std::vector<Vec2> targets = scheduler_->targets();
    // A head that is in the goal already wins with its first command.
    if (targets.empty()) targets.push_back(to_half_pixels(from_.state().string.front()));
    rehearsal_ = std::make_unique<Rehearsal>(from_, std::move(targets));
    task_ = &Search::rehearse;
  }

  void rehearse() {
    if (!rehearsal_->advance(effort_)) return;
    if (rehearsal_->won()) {
      attempt_ = {Attempt::Verdict::solved, rehearsal_->safe_targets()};
      return;
    }
    const std::size_t made = keep_if_furthest();
    if (!planner_.reached_goal()) {
      flood_ = std::make_unique<Flood>(from_);
      task_ = &Search::flood;
      return;
    }
    if (shaper_->moves().empty()) return give_up();
    failed_ = shaper_->moves()[std::min(made, shaper_->moves().size() - 1)];
    if (rounds_ < rounds_before_coiling || !scheduler_->trouble() || shaper_->trouble() ||
        coils_.size() == most_coils)
      return next_round();
    coiler_ = std::make_unique<Coiler>(distances_, shaper_->route(), failed_.waypoint, from_.level().length,
                                       coils_);
    task_ = &Search::coil;
  }

  void coil() {
    if (!coiler_->advance(effort_)) return;
    const std::optional<Vec2> place = coiler_->place();
    if (!place) return next_round();
    coils_.push_back(*place);
    begin_shape(coiler_->route());
  }

  void flood() {
    if (!flood_->advance(effort_)) return;
    attempt_.verdict = flood_->reached_goal() ? Attempt::Verdict::gave_up : Attempt::Verdict::sealed_off;
  }

  // Returns how many of the route's moves were made.
  std::size_t keep_if_furthest() {
    std::vector<Vec2> safe = rehearsal_->safe_targets();
    const std::vector<Move>& moves = shaper_->moves();
    std::size_t made = 0;
    for (const Vec2 target : safe) made += made < moves.size() && moves[made].target == target ? 1 : 0;
    if (attempt_.stuck_at && moves.size() - made >= fewest_moves_left_) return made;
    fewest_moves_left_ = moves.size() - made;
    const Vec2 end = safe.empty() ? from_.state().string.front() : safe.back();
    const auto& blocked = scheduler_->trouble();
    attempt_.stuck_at = rehearsal_->touched_at().value_or(blocked ? blocked->at : end);
    attempt_.route = std::move(safe);
    return made;
  }

  void next_round() {
    if (++rounds_ == most_rounds) return give_up();
    // Rounds take each size in turn: a small one finds another line past the same shape, a large one another
    // way.
    const double radius = 16 + 12 * (rounds_ % 3);
    if (const auto squeezed = shaper_->trouble()) {
      planner_.avoid(*squeezed, radius);
    } else if (const auto& blocked = scheduler_->trouble()) {
      planner_.avoid(*blocked, 1.5 * radius);
    } else {
      planner_.avoid({rehearsal_->touched_at().value_or(failed_.target), failed_.keys_held}, radius);
    }
    planner_.restart();
    task_ = &Search::plan;
  }

  void give_up() {
    attempt_.verdict = Attempt::Verdict::gave_up;
    if (!attempt_.stuck_at) attempt_.stuck_at = from_.state().string.front();
  }

  Sim from_;
  DistanceField distances_;
  Planner planner_;
  std::unique_ptr<Shaper> shaper_;
  std::unique_ptr<Scheduler> scheduler_;
  std::unique_ptr<Rehearsal> rehearsal_;
  std::unique_ptr<Coiler> coiler_;
  std::unique_ptr<Flood> flood_;

  void (Search::*task_)() = &Search::measure;
  Effort effort_;
  int rounds_ = 0;
  std::size_t margin_ = 0;
  // Where this round has coiled the string, and the first move that it could not make.
  std::vector<Vec2> coils_;
  Move failed_;
  std::size_t fewest_moves_left_ = 0;
  Attempt attempt_;
};

Solver::Solver(const Sim& from) : search_(std::make_unique<Search>(from)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

void Solver::work() { search_->work(); }
const Attempt& Solver::attempt() const { return search_->attempt(); }

Attempt solve(const Sim& from) {
  Solver solver(from);
  while (solver.attempt().verdict == Attempt::Verdict::searching) solver.work();
  return solver.attempt();
}

Medals medals_for(int solver_ticks) {
  // A hand needs a moment to get going, and slows for corners that the solver takes at full speed.
  const auto allow = [&](int percent, int seconds) {
    constexpr int half_second = ticks_per_second / 2;
    const int ticks = solver_ticks * percent / 100 + seconds * ticks_per_second;
    return (ticks + half_second - 1) / half_second * half_second;
  };
  return {allow(150, 1), allow(225, 2), allow(350, 4)};
}

}  // namespace quarters::tether

#include "games/flap/bot/bot.hpp"

#include <unordered_set>

namespace quarters::flap {
namespace {

// A depth-first search for the ticks at which to flap. After a flap the future depends only on the
// tick and the height, so a pair that failed is never tried again.
class Planner {
 public:
  Planner(Rules rules, const State& state, double clearance) : rules_(rules), clearance_(clearance) {
    std::vector<Pipe> pipes = state.pipes;
    std::erase_if(pipes, [](const Pipe& pipe) { return pipe.passed; });
    for (int score = state.score; !pipes.empty();) {
      for (Pipe& pipe : pipes) pipe.x -= speed_after(score);
      next_pipe_.push_back(pipes.front());
      if (pipes.front().x + pipe_width < bird_start.x) {
        pipes.erase(pipes.begin());
        ++score;
      }
    }
  }

  // Adds the waits before each flap, last first.
  bool fly_on(Flight bird, int from, int earliest, std::vector<int>& waits) {
    std::vector<std::pair<int, Flight>> chances;
    for (int tick = from;; ++tick) {
      if (tick == static_cast<int>(next_pipe_.size())) return true;
      if (tick >= earliest) chances.emplace_back(tick, bird);
      bird.fly(rules_);
      if (!is_clear(bird, tick)) break;
    }
    std::stable_sort(chances.begin(), chances.end(), [&](const auto& a, const auto& b) {
      return off_course(a.second, a.first) < off_course(b.second, b.first);
    });
    for (auto [tick, flight] : chances) {
      if (!tried_.insert(tick * 1024 + round_to_int(flight.y)).second) continue;
      flight.flap(rules_);
      if (!fly_on(flight, tick, tick + fair_flap_interval, waits)) continue;
      waits.push_back(tick - from);
      return true;
    }
    return false;
  }

 private:
  bool is_clear(const Flight& bird, int tick) const {
    const Rect body = bird.box().grown(clearance_);
    return !leaves_field(body) && !touches(rules_, body, next_pipe_[static_cast<std::size_t>(tick)]);
  }

  // A flap lifts the bird about 55 pixels, so the best place for one is that hop's half below the gap's
  // middle.
  double off_course(const Flight& bird, int tick) const {
    const Pipe& pipe = next_pipe_[static_cast<std::size_t>(tick)];
    return std::abs(bird.box().centre().y - ((pipe.gap_top + pipe.gap_bottom) / 2.0 + 27));
  }

  Rules rules_;
  double clearance_;
  // For each coming tick, the pipe that the bird has to pass next.
  std::vector<Pipe> next_pipe_;
  std::unordered_set<int> tried_;
};

}  // namespace

std::vector<Command> Bot::think(const Sim& sim) {
  const State& state = sim.state();
  if (state.status == Status::playing && state.pipes_made != pipes_planned_for_) {
    pipes_planned_for_ = state.pipes_made;
    for (const double clearance : {4.0, 0.0}) {
      std::vector<int> waits;
      if (!Planner(rules_, state, clearance)
               .fly_on(state.bird, 0, fair_flap_interval - ticks_since_flap_, waits))
        continue;
      waits_ = waits;
      break;
    }
  }

  const bool due = !waits_.empty() && waits_.back() == 0;
  if (due) waits_.pop_back();
  if (!waits_.empty()) --waits_.back();
  const bool flaps = due || state.status == Status::ready;
  ticks_since_flap_ = flaps ? 1 : ticks_since_flap_ + 1;
  return std::vector<Command>(flaps ? 1 : 0);
}

void Bot::describe(Fields& fields) {
  fields.required("ticks_since_flap", ticks_since_flap_);
  fields.required("waits", waits_);
  fields.required("pipes_planned_for", pipes_planned_for_);
}

}  // namespace quarters::flap

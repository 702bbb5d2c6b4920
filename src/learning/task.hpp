#pragma once

#include "core/game.hpp"
#include "learning/environments.hpp"

namespace quarters::learning {

// A task turns a game into an environment. It never changes once it is made, so threads share it. It has:
//
//   Task(first sim, options, seats)       `seats` are the learners'
//   layout()
//   observe(sim, seat, memory, row)       fills the observation and the mask
//   act(sim, seat, memory, action, give)  calls `give(command)`; the sim changes with each
//   worth(sim, seat, memory, status)      a step's reward is how much this has grown
//   picture(sim, seat)
//
// and any of these that it needs to replace.
template <class G, class B>
struct Task {
  using Sim = G;
  using Bot = B;
  // What `observe` tells the next `act` of that seat. It must follow from the setup and the state, since it
  // is not saved.
  struct Memory {};

  // Whether the action is given again in each tick of a step.
  static constexpr bool repeats_action = false;

  static std::string usual_setup(std::int64_t /*seed*/, const Options& /*options*/) {
    return R"({"game": ")" + std::string(G::info.name) + R"("})";
  }
  // Whether a learner may have a seat that no bot has.
  static bool is_for_learners(const G& /*first*/, int /*seat*/) { return true; }
  // A little before its turn in a step: asks for memory that lies outside the sim.
  static void prefetch(const G& /*sim*/) {}
  // Before anything else of an episode.
  static void sit_down(const auto& /*episode*/, int /*seat*/, auto& /*memory*/) {}
  // Commands before the first observation.
  static void open(auto /*give*/) {}
  // Commands of seats that are neither a learner's nor a bot's, before a tick: `give(seat, command)`.
  static void direct_others(const G& /*sim*/, auto /*give*/) {}
  // A step goes on while no learner has anything to decide.
  static bool must_wait(const G& /*sim*/, int /*seat*/) { return false; }
  // Whether a game that is over was ended by its clock.
  static bool ran_out_of_time(const G& /*sim*/) { return false; }
};

// 1 for a win, and -1 for a loss.
constexpr int outcome_of(Status status) {
  return status == Status::won ? 1 : status == Status::lost ? -1 : 0;
}

// Writes the numbers in a row.
inline void write_floats(float* out, auto... numbers) { ((*out++ = static_cast<float>(numbers)), ...); }

}  // namespace quarters::learning

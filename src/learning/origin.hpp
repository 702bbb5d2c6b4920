#pragma once

#include <functional>

#include "core/setup_file.hpp"
#include "learning/environments.hpp"

namespace quarters::learning {

// What the episodes of some environments start from.
struct Origin {
  // A task's own setup for a seed, as JSON.
  using Usual = std::function<std::string(std::int64_t seed)>;

  // Throws an InputError unless the options hold a sound setup of that game, with a seat for a learner.
  Origin(std::string_view game, const Options& options, const Usual& usual);

  template <Game G>
  typename G::Setup setup_for(std::int64_t seed) const {
    typename G::Setup setup;
    read_json(text_for(seed), "setup", [&](Fields& fields) {
      describe_setup_base(fields, G::info, setup);
      // The rest of a setup may be made from its seed.
      setup.seed = seed;
      setup.daily.clear();
      setup.describe(fields);
    });
    return setup;
  }

  Usual text_for;
  // The learners'.
  std::vector<int> seats;
  bool has_bots = false;
};

// A learner's command, as in a line of `drive`.
struct Given {
  int tick = 0;
  std::string command;

  void describe(Fields& fields);
};

// Plays the commands in a whole run, whose replay has its bots' commands, its snapshots and the mark of a
// program. That run must come to the same state.
std::string replay_of_episode(const Origin& origin, std::int64_t seed, std::span<const Given> log, int ticks,
                              std::string_view state, const Poll& poll);

}  // namespace quarters::learning

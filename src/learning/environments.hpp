#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "learning/layout.hpp"
#include "learning/picture.hpp"
#include "learning/workers.hpp"

namespace quarters::learning {

struct Options {
  // "Flap", "Blocks" and so on.
  std::string task;
  // A game's name, a link, a setup or a replay, and what an error calls it. Without one the task has its own.
  std::optional<std::string> setup;
  std::string source;
  // The learner's seat, if it is not the first person's.
  std::optional<int> player;
  // Every person's seat is a learner's.
  bool seats_everyone = false;
  int count = 1;
  int threads = 1;
  int ticks_per_step = 1;
  // An episode is truncated after so many; 0 is no limit.
  std::int64_t most_steps = 0;
  bool records = false;
  // The step after an episode's last begins the next. Otherwise it does nothing.
  bool autoresets = false;
  // For "Blocks": the observation also tells what each placement would leave.
  bool afterstates = false;
};

// Some episodes of one task, stepped together. Wrong arguments throw an InputError and change nothing.
class Environments {
 public:
  // In the place of a seed: the one that follows from the last, or no reset at all.
  static constexpr std::int64_t next_seed = -1;
  static constexpr std::int64_t keep_going = -2;

  // The memory of each of `Layout::outputs`.
  using Buffers = std::span<const std::span<std::byte>>;

  static std::unique_ptr<Environments> make(const Options& options);
  virtual ~Environments() = default;

  const Layout& layout() const { return layout_; }
  // The learners' seats. Actions and outputs have a row for each of them in each environment.
  const std::vector<int>& seats() const { return seats_; }
  // False before the first reset, and after a reset or step that was stopped halfway.
  bool is_started() const { return is_started_; }
  virtual int ticks_per_second() const = 0;

  void reset(std::span<const std::int64_t> seeds, Buffers buffers, const Poll& poll);
  // Checks and keeps the actions for `step` or `commands`.
  void choose(std::span<const std::int64_t> actions);
  void choose(std::span<const double> actions);
  void step(Buffers buffers, const Poll& poll);

  // These are of one environment. The first is the JSON list of what its first seat's action stands for.
  std::string commands(int index);
  std::string replay(int index, const Poll& poll) const;
  Picture picture(int index) const;

  // JSON, from which others with the same options go on exactly as these would.
  std::vector<std::string> save() const;
  void load(std::span<const std::string> saved);
  std::unique_ptr<Environments> copy() const;

 protected:
  Environments(const Options& options, Layout layout, std::vector<int> seats);

  const Options& options() const { return options_; }
  const double* action_of(std::size_t row) const { return &actions_[row * action_size_]; }

 private:
  virtual void reset_some(std::size_t first, std::size_t end, int thread, std::span<const std::int64_t> seeds,
                          const Columns& columns) = 0;
  virtual void step_some(std::size_t first, std::size_t end, int thread, const Columns& columns) = 0;
  virtual std::string commands_of(std::size_t index) = 0;
  virtual std::string replay_of(std::size_t index, const Poll& poll) const = 0;
  virtual Picture picture_of(std::size_t index) const = 0;
  virtual std::string save_one(std::size_t index) const = 0;
  // The columns are for one environment, and no one reads them.
  virtual void load_one(std::size_t index, std::string_view saved, const Columns& scratch) = 0;
  // With the same options, and not started.
  virtual std::unique_ptr<Environments> blank() const = 0;

  std::size_t count() const { return static_cast<std::size_t>(options_.count); }
  std::size_t checked(int index) const;
  void check_started() const;
  void check_action_count(std::size_t numbers) const;
  Columns columns_in(Buffers buffers, std::size_t environments) const;
  void run(const Workers::Job& job, const Poll& poll);

  Options options_;
  Layout layout_;
  std::vector<Array> outputs_;
  std::vector<int> seats_;
  std::size_t action_size_;
  // A copy, since the caller's other threads run during a step.
  std::vector<double> actions_;
  Workers workers_;
  bool is_started_ = false;
};

}  // namespace quarters::learning

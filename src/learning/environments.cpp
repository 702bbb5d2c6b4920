#include "learning/environments.hpp"

#include "core/limits.hpp"
#include "learning/tasks.hpp"

namespace quarters::learning {

std::unique_ptr<Environments> Environments::make(const Options& options) {
  if (options.count < 1 || options.threads < 1 || options.ticks_per_step < 1)
    reject("there must be at least one environment, thread and tick in a step");
  if (options.afterstates && options.task != "Blocks") reject("afterstates: only Blocks has them");
  if (options.task == "Flap") return flap_environments(options);
  if (options.task == "Tether") return tether_environments(options);
  if (options.task == "Blocks") return placement_environments(options);
  if (options.task == "BlocksKeys") return key_environments(options);
  if (options.task == "OutpostFight") return fight_environments(options);
  if (options.task == "Outpost") return outpost_environments(options);
  reject(format("there is no environment named {}", options.task));
}

Environments::Environments(const Options& options, Layout layout, std::vector<int> seats)
    : options_(options),
      layout_(std::move(layout)),
      outputs_(layout_.outputs()),
      seats_(std::move(seats)),
      action_size_(layout_.action_size()),
      actions_(count() * seats_.size() * action_size_),
      workers_(options.threads) {}

void Environments::check_started() const {
  if (!is_started_) reject("the environment must be reset first");
}

std::size_t Environments::checked(int index) const {
  check_started();
  if (index < 0 || index >= options_.count)
    reject(format("index: expected a number from 0 to {}, found {}", options_.count - 1, index));
  return static_cast<std::size_t>(index);
}

Columns Environments::columns_in(Buffers buffers, std::size_t environments) const {
  if (buffers.size() != outputs_.size()) reject(format("expected {} arrays to fill", outputs_.size()));
  Columns columns;
  for (std::size_t index = 0; index < outputs_.size(); ++index) {
    const Array& array = outputs_[index];
    if (buffers[index].size() != array.bytes * environments * seats_.size())
      reject(format("the array for {} has the wrong size", array.name));
    columns.starts.at(index) = buffers[index].data();
    columns.row_bytes.at(index) = array.bytes;
  }
  return columns;
}

void Environments::run(const Workers::Job& job, const Poll& poll) {
  is_started_ = false;
  workers_.run(count(), job, poll);
  is_started_ = true;
}

void Environments::reset(std::span<const std::int64_t> seeds, Buffers buffers, const Poll& poll) {
  if (seeds.size() != count()) reject(format("seed: expected {}, found {}", count(), seeds.size()));
  for (const std::int64_t seed : seeds) {
    if (seed < keep_going || seed > limits::seed) reject(format("seed: {} is out of range", seed));
    if (seed < 0) check_started();
  }
  const Columns columns = columns_in(buffers, count());
  run([&](std::size_t first, std::size_t end, int thread) { reset_some(first, end, thread, seeds, columns); },
      poll);
}

void Environments::check_action_count(std::size_t numbers) const {
  if (numbers != actions_.size())
    reject(format("action: expected {} numbers, found {}", actions_.size(), numbers));
}

void Environments::choose(std::span<const std::int64_t> actions) {
  if (layout_.choices.empty()) reject("action: expected real numbers");
  check_action_count(actions.size());
  for (std::size_t part = 0; part < action_size_; ++part) {
    const int choices = layout_.choices[part];
    for (std::size_t index = part; index < actions.size(); index += action_size_) {
      const std::int64_t action = actions[index];
      if (action < 0 || action >= choices)
        reject(format("action: expected a number from 0 to {}, found {}", choices - 1, action));
      actions_[index] = static_cast<double>(action);
    }
  }
}

void Environments::choose(std::span<const double> actions) {
  if (!layout_.choices.empty()) reject("action: expected whole numbers");
  check_action_count(actions.size());
  for (std::size_t index = 0; index < actions.size(); ++index) {
    const double action = actions[index];
    if (std::isnan(action) || std::abs(action) > 1)
      reject(format("action: expected a number from -1 to 1, found {}", action));
    actions_[index] = action;
  }
}

void Environments::step(Buffers buffers, const Poll& poll) {
  check_started();
  const Columns columns = columns_in(buffers, count());
  run([&](std::size_t first, std::size_t end, int thread) { step_some(first, end, thread, columns); }, poll);
}

std::string Environments::commands(int index) { return commands_of(checked(index)); }

std::string Environments::replay(int index, const Poll& poll) const {
  if (!options_.records) reject("there is no replay, since the environment was made without record=True");
  return replay_of(checked(index), poll);
}

Picture Environments::picture(int index) const { return picture_of(checked(index)); }

std::vector<std::string> Environments::save() const {
  std::vector<std::string> saved;
  for (std::size_t index = 0; is_started_ && index < count(); ++index) saved.push_back(save_one(index));
  return saved;
}

void Environments::load(std::span<const std::string> saved) {
  if (!saved.empty() && saved.size() != count())
    reject(format("expected the states of {} environments, found {}", count(), saved.size()));
  std::vector<std::vector<std::byte>> memory;
  memory.reserve(outputs_.size());
  for (const Array& array : outputs_) memory.emplace_back(array.bytes * seats_.size());
  const Columns scratch = columns_in(std::vector<std::span<std::byte>>(memory.begin(), memory.end()), 1);
  is_started_ = false;
  for (std::size_t index = 0; index < saved.size(); ++index) load_one(index, saved[index], scratch);
  is_started_ = !saved.empty();
}

std::unique_ptr<Environments> Environments::copy() const {
  std::unique_ptr<Environments> other = blank();
  other->load(save());
  return other;
}

}  // namespace quarters::learning

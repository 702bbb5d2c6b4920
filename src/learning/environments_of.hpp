#pragma once

#include "learning/episode.hpp"
#include "learning/task.hpp"
#include "learning/tasks.hpp"

namespace quarters::learning {

// The environments of one task.
template <class T>
class EnvironmentsOf final : public Environments {
  using Sim = typename T::Sim;
  using Played = Episode<Sim, typename T::Bot>;
  using Unheard = typename Played::Unheard;

  // Copies share it.
  struct Fixed {
    explicit Fixed(const Options& options)
        : origin(Sim::info.name, options,
                 [options](std::int64_t seed) { return T::usual_setup(seed, options); }),
          first(origin.setup_for<Sim>(1)),
          seats(learners_of(origin, first, options)),
          task(first, options, seats) {}

    Origin origin;
    Sim first;
    std::vector<int> seats;
    T task;
  };

 public:
  explicit EnvironmentsOf(const Options& given)
      : EnvironmentsOf(given, std::make_shared<const Fixed>(given)) {}

  EnvironmentsOf(const Options& given, std::shared_ptr<const Fixed> fixed)
      : Environments(given, fixed->task.layout(), fixed->seats),
        fixed_(std::move(fixed)),
        task_(fixed_->task),
        width_(seats().size()),
        slots_(static_cast<std::size_t>(given.count)),
        learners_(slots_.size() * width_),
        reports_(static_cast<std::size_t>(given.threads)) {}

  int ticks_per_second() const override { return Sim::info.ticks_per_second; }

 private:
  struct Slot {
    Played episode;
    std::int64_t steps = 0;
    bool is_done = false;
  };

  struct Learner {
    double worth = 0;
    int seat = 0;
    bool is_done = false;
    typename T::Memory memory;
  };

  // Threads must not share a line of the cache.
  struct alignas(64) OwnReport {
    Unheard report;
  };

  static std::vector<int> learners_of(const Origin& origin, const Sim& first, const Options& options) {
    std::vector<int> seats = origin.seats;
    std::erase_if(seats, [&](int seat) { return !T::is_for_learners(first, seat); });
    if (seats.empty()) reject(format("the setup has no {}seat for a person", options.player ? "such " : ""));
    if (!options.seats_everyone) seats.resize(1);
    return seats;
  }

  // An environment's seeds follow from its first alone, wherever it stands in a vector.
  static std::int64_t seed_after(std::int64_t seed) {
    auto bits = static_cast<std::uint64_t>(seed) + 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return static_cast<std::int64_t>(bits ^ (bits >> 31)) & limits::seed;
  }

  std::span<Learner> learners_in(std::size_t index) { return {&learners_[index * width_], width_}; }

  void begin(std::size_t index, std::int64_t seed, Unheard& report) {
    Played& episode = slots_[index].episode;
    episode.begin(fixed_->origin, fixed_->first, seed == next_seed ? seed_after(episode.seed()) : seed,
                  options().records);
    slots_[index].steps = 0;
    auto seat = seats().begin();
    for (Learner& learner : learners_in(index)) {
      learner.seat = *seat++;
      task_.sit_down(episode, learner.seat, learner.memory);
      task_.open([&](const auto& command) { episode.give(learner.seat, command, report); });
    }
  }

  void play(std::size_t index, Unheard& report) {
    constexpr int longest_wait = 10 * Sim::info.ticks_per_second;
    Played& episode = slots_[index].episode;
    const std::span<Learner> learners = learners_in(index);
    const auto advance = [&] {
      task_.direct_others(episode.sim(),
                          [&](int seat, const auto& command) { episode.give(seat, command, report); });
      episode.advance(report);
    };
    for (int tick = 0; tick < options().ticks_per_step && !episode.is_over(); ++tick) {
      for (std::size_t place = 0; place < width_ && (tick == 0 || T::repeats_action); ++place) {
        Learner& learner = learners[place];
        if (learner.is_done) continue;
        task_.act(episode.sim(), learner.seat, learner.memory, action_of(index * width_ + place),
                  [&](const auto& command) { episode.give(learner.seat, command, report); });
      }
      advance();
    }
    const auto waits = [&](const Learner& learner) { return task_.must_wait(episode.sim(), learner.seat); };
    const auto plays_on = [&](const Learner& learner) {
      return outcome_of(episode.sim().result(learner.seat).status) == 0;
    };
    for (int tick = 0; tick < longest_wait && !episode.is_over(); ++tick) {
      if (!std::all_of(learners.begin(), learners.end(), waits)) break;
      if (std::none_of(learners.begin(), learners.end(), plays_on)) break;
      advance();
    }
    ++slots_[index].steps;
  }

  // Fills the rows from `row` on. Only a step that was played has a reward.
  void tell(std::size_t index, bool has_played, const Columns& columns, std::size_t row) {
    Slot& slot = slots_[index];
    const Sim& sim = slot.episode.sim();
    const bool is_long = slot.steps == options().most_steps && slot.steps > 0;
    const bool is_late =
        slot.episode.is_over() && (slot.episode.tick() >= limits::ticks || task_.ran_out_of_time(sim));
    bool are_done = true;
    for (Learner& learner : learners_in(index)) {
      const Row out(columns, row++);
      const Result result = sim.result(learner.seat);
      const Status status = is_late ? Status::playing : result.status;
      // A game that is over before it begins still takes a step to say so.
      const bool has_ended = !is_late && slot.steps > 0 && (result.over || outcome_of(status) != 0);
      const double worth = task_.worth(sim, learner.seat, learner.memory, status);
      *out.at<float>(Output::reward) =
          has_played && !learner.is_done ? static_cast<float>(worth - learner.worth) : 0;
      *out.at<bool>(Output::terminated) = has_ended;
      *out.at<bool>(Output::truncated) = is_long || is_late;
      *out.at<std::int64_t>(Output::score) = result.score;
      *out.at<bool>(Output::won) = result.status == Status::won;
      task_.observe(sim, learner.seat, learner.memory, out);
      learner.worth = worth;
      learner.is_done = has_ended || is_long || is_late;
      are_done = are_done && learner.is_done;
    }
    slot.is_done = are_done;
  }

  void reset_some(std::size_t first, std::size_t end, int thread, std::span<const std::int64_t> seeds,
                  const Columns& columns) override {
    for (std::size_t index = first; index < end; ++index) {
      if (seeds[index] != keep_going)
        begin(index, seeds[index], reports_[static_cast<std::size_t>(thread)].report);
      tell(index, false, columns, index * width_);
    }
  }

  void step_some(std::size_t first, std::size_t end, int thread, const Columns& columns) override {
    Unheard& report = reports_[static_cast<std::size_t>(thread)].report;
    for (std::size_t index = first; index < end; ++index) {
      if (index + 2 < end) task_.prefetch(slots_[index + 2].episode.sim());
      const bool plays = !slots_[index].is_done;
      if (plays) play(index, report);
      if (!plays && options().autoresets) begin(index, next_seed, report);
      tell(index, plays, columns, index * width_);
    }
  }

  std::string commands_of(std::size_t index) override {
    std::string list;
    Learner& learner = learners_in(index).front();
    const Sim& sim = slots_[index].episode.sim();
    const auto note = [&](const auto& command) {
      list += (list.empty() ? "" : ",") + Played::json_of(0, command);
    };
    if constexpr (requires { task_.spell(sim, 0, learner.memory, action_of(0), note); }) {
      task_.spell(sim, learner.seat, learner.memory, action_of(index * width_), note);
    } else {
      task_.act(sim, learner.seat, learner.memory, action_of(index * width_), note);
    }
    return "[" + list + "]";
  }

  std::string replay_of(std::size_t index, const Poll& poll) const override {
    return slots_[index].episode.replay(fixed_->origin, poll);
  }

  Picture picture_of(std::size_t index) const override {
    return task_.picture(slots_[index].episode.sim(), seats().front());
  }

  std::string save_one(std::size_t index) const override {
    return write_json([&](Fields& fields) {
      fields.show("seed", slots_[index].episode.seed());
      fields.show("steps", slots_[index].steps);
      for_writing(slots_[index].episode).describe(fields);
    });
  }

  void load_one(std::size_t index, std::string_view saved, const Columns& scratch) override {
    read_json(saved, "state", [&](Fields& fields) {
      std::int64_t seed = 0;
      fields.required("seed", seed, between(0, limits::seed));
      begin(index, seed, reports_.front().report);
      fields.required("steps", slots_[index].steps);
      slots_[index].episode.describe(fields);
    });
    tell(index, false, scratch, 0);
  }

  std::unique_ptr<Environments> blank() const override {
    return std::make_unique<EnvironmentsOf>(options(), fixed_);
  }

  std::shared_ptr<const Fixed> fixed_;
  const T& task_;
  // The learners in an environment.
  std::size_t width_;
  std::vector<Slot> slots_;
  std::vector<Learner> learners_;
  std::vector<OwnReport> reports_;
};

}  // namespace quarters::learning

#pragma once

#include <functional>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/setup_file.hpp"
#include "core/text.hpp"
#include "runner/run.hpp"

namespace quarters {

// A run of one game, as its view sees it: the sim to look at, commands in and events out.
template <Game G, BotFor<G> B>
class RunOf final : public Run {
 public:
  using Sim = G;
  using Setup = typename G::Setup;
  using Command = typename G::Command;
  using Event = typename G::Event;

  explicit RunOf(Setup setup)
      : Run(first_snapshots()), setup_(std::move(setup)), sim_(std::in_place, setup_) {
    for (int player = 0; player < sim_->players(); ++player) {
      if (B::plays(setup_, player)) bots_.push_back({player, B(setup_, player)});
    }
    setup_bots_ = bots_.size();
    if constexpr (requires { setup_.timed(); }) info_.timed = setup_.timed();
  }

  const GameInfo& info() const override { return info_; }
  Result result() const override { return sim_->result(); }
  std::string contest() const override {
    return setup_.daily.empty() ? setup_.contest() : format("daily-{}-{}", setup_.daily, setup_.contest());
  }
  const std::string& daily() const override { return setup_.daily; }
  int players() const override { return sim_->players(); }
  bool is_computer(int player) const override { return B::plays(setup_, player); }
  const Setup& setup() const { return setup_; }
  const G& sim() const { return *sim_; }

  // A person's command. It acts at once and is recorded; during playback it is ignored.
  void give(const Command& command, int player = 0) {
    if (!playing_back() && !hands_off()) record_and_play({tick(), player, command});
  }

  // The listener hears each event just after the command or tick that made it.
  void listen(std::function<void(const Event&)> listener) { listener_ = std::move(listener); }

 private:
  struct Entry {
    int tick = 0;
    int player = 0;
    Command command;
  };

  struct Seat {
    int player;
    B bot;
  };

  static Snapshots first_snapshots() {
    if constexpr (Resumable<G>) return {G::rules(), G::info.ticks_per_second};
    return {};
  }

  void record_and_play(const Entry& entry) {
    if (over() || tick_is_full(record_.size(), entry.tick)) return;
    record_.push_back(entry);
    play_recorded_commands();
  }

  // Whether the entries before `end` leave no room for another at the tick.
  bool tick_is_full(std::size_t end, int at_tick) const {
    constexpr auto most = static_cast<std::size_t>(limits::commands_in_a_tick);
    return end >= most && record_[end - most].tick == at_tick;
  }

  void play_recorded_commands() override {
    while (played_ < record_.size() && record_[played_].tick == tick() && !over()) {
      const Entry& entry = record_[played_++];
      sim_->apply(entry.player, entry.command, report_);
      if (B::plays(setup_, entry.player)) report_.refusals.clear();
      pass_on_report();
      // The tick in which a game ends is counted, and no command follows in it.
      if (sim_->result().over) {
        step();
        count_tick();
      }
    }
  }

  void step() override {
    sim_->step(report_);
    if (!report_.events.empty() || !report_.refusals.empty()) pass_on_report();
  }

  void pass_on_report() {
    for (std::string& reason : report_.refusals) refuse(std::move(reason));
    report_.refusals.clear();
    for (const Event& event : report_.events) {
      if (listener_ && !is_seeking()) listener_(event);
    }
    report_.events.clear();
  }

  void restart() override {
    sim_.emplace(setup_);
    played_ = 0;
  }

  void restore([[maybe_unused]] std::string_view json, [[maybe_unused]] Mark at) override {
    if constexpr (Resumable<G>) {
      const std::size_t next = at.commands;
      if (next > record_.size() || (next > 0 && record_[next - 1].tick > at.tick) ||
          (next < record_.size() && record_[next].tick < at.tick)) {
        throw InputError("it does not fit the commands");
      }
      auto state = from_json<typename G::State>(json, "snapshot");
      // Tried apart first, so that a bad one leaves the run as it was.
      const G trial(setup_, state);
      sim_.emplace(setup_, std::move(state));
      played_ = next;
    }
  }

  std::size_t commands_played() const override { return played_; }

  void keep_commands(std::size_t count) override {
    record_.resize(count);
    // Their memory is of a future that will not come.
    for (Seat& seat : bots_) seat.bot = B(setup_, seat.player);
  }

  void let_bots_play() override {
    for (Seat& seat : bots_) {
      if (over()) return;
      for (const Command& command : seat.bot.think(*sim_)) record_and_play({tick(), seat.player, command});
    }
  }

  void fill_human_seats() override {
    if (bots_.size() > setup_bots_) return;
    for (int player = 0; player < sim_->players(); ++player) {
      if (!B::plays(setup_, player)) bots_.push_back({player, B(setup_, player)});
    }
  }

  std::function<void()> read_commands(Fields& fields) override {
    std::vector<Entry> entries;
    fields.list("commands", 0, sized(0, limits::commands_in_a_tick), [&](std::size_t /*index*/) {
      if (const auto unknown = describe_command(fields, entries.emplace_back())) throw InputError(*unknown);
    });
    return [this, entries = std::move(entries)] {
      for (const Entry& entry : entries) {
        if (!playing_back()) record_and_play({tick(), entry.player, entry.command});
      }
    };
  }

  // Returns the complaint if "do" is not one of the game's verbs.
  std::optional<std::string> describe_command(Fields& fields, Entry& entry) {
    const Names verbs = names_of(entry.command.verb);
    std::string verb(verbs[static_cast<std::size_t>(entry.command.verb)]);
    if (fields.reading() && !fields.has("do")) fields.fail("the key \"do\" is missing");
    fields.required("do", verb);
    if (fields.reading()) {
      const auto found = find_name(verbs, verb);
      if (!found)
        return format("unknown command {}; {} has: {}", in_quotes(verb), G::info.name, joined(verbs));
      entry.command.verb = static_cast<decltype(entry.command.verb)>(*found);
    }
    fields.sparse("player", entry.player, between(0, sim_->players() - 1));
    entry.command.describe(fields);
    return std::nullopt;
  }

  std::optional<int> describe_commands(Fields& fields) override {
    if (!fields.enter("commands", Fields::Need::optional)) return std::nullopt;
    // A typed replay may list commands after the game's end, which a written one must not.
    const std::size_t count = fields.begin_list(over() ? played_ : record_.size(), {});
    for (std::size_t index = 0; index < count; ++index) {
      if (fields.reading()) record_.emplace_back();
      fields.enter_item(index);
      describe_entry(fields, index);
      fields.leave();
    }
    fields.end_list();
    fields.leave();
    return record_.empty() ? std::nullopt : std::optional(record_.back().tick);
  }

  // [tick, command]
  void describe_entry(Fields& fields, std::size_t index) {
    Entry& entry = record_[index];
    fields.begin_list(2, sized(2, 2));
    fields.enter_item(0);
    fields.value(entry.tick, between(0, limits::ticks));
    fields.leave();
    if (index > 0 && entry.tick < record_[index - 1].tick) {
      fields.fail(format("tick {} comes after tick {}; commands must be in order", entry.tick,
                         record_[index - 1].tick));
    }
    if (tick_is_full(index, entry.tick)) {
      fields.fail(format("tick {} has more than {} commands", entry.tick, limits::commands_in_a_tick));
    }
    fields.enter_item(1);
    fields.object([&] {
      if (const auto unknown = describe_command(fields, entry)) fields.fail(*unknown);
    });
    fields.leave();
    fields.end_list();
  }

  // The memory of the computer players that the setup seats, so that a save goes on as the run would have.
  void describe_bots(Fields& fields) override {
    if (setup_bots_ == 0 && !fields.reading()) return;
    fields.list("bots", setup_bots_, sized(setup_bots_, setup_bots_),
                [&](std::size_t index) { bots_[index].bot.describe(fields); });
  }

  void describe_setup(Fields& fields) override { quarters::describe_setup(fields, G::info, setup_); }
  void describe_state(Fields& fields) override { for_writing(sim_->state()).describe(fields); }
  void show(Fields& fields, ViewRequest request) const override { sim_->show(fields, request); }

  GameInfo info_ = G::info;
  Setup setup_;
  std::optional<G> sim_;
  std::vector<Entry> record_;
  std::size_t played_ = 0;
  // Those that the setup seats come first.
  std::vector<Seat> bots_;
  std::size_t setup_bots_ = 0;
  Report<Event> report_;
  std::function<void(const Event&)> listener_;
};

}  // namespace quarters

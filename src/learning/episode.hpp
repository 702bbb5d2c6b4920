#pragma once

#include "learning/origin.hpp"
#include "runner/seats.hpp"

namespace quarters::learning {

// A sim and its bots, played in the order in which a `Run` plays them. It keeps no checkpoints, and no log
// unless it records, so it costs next to nothing beside the rules.
template <Game G, BotFor<G> B>
class Episode {
 public:
  using Setup = typename G::Setup;
  using Command = typename G::Command;
  // No one reads it, so the episodes of a thread share one.
  using Unheard = Report<typename G::Event>;

  const G& sim() const { return *sim_; }
  // Only a resumable game and one with bots keep it.
  const Setup& setup() const { return extras_->setup; }
  std::int64_t seed() const { return seed_; }
  int tick() const { return tick_; }
  bool is_over() const { return is_over_; }

  // `first` is a sim of the origin that has not been played.
  void begin(const Origin& origin, const G& first, std::int64_t seed, bool records) {
    seed_ = seed;
    tick_ = given_in_tick_ = 0;
    if (Resumable<G> || origin.has_bots || records) extras_ = std::make_unique<Extras>();
    if (records) extras_->log.emplace();
    if (Resumable<G> || origin.has_bots) extras_->setup = origin.setup_for<G>(seed);
    if (origin.has_bots) extras_->seats.emplace(setup(), first.players());

    if constexpr (Resumable<G>) {
      sim_ = std::make_unique<G>(setup());
    } else if constexpr (requires { sim_->restart(seed); }) {
      if (!sim_) sim_.emplace(first);
      sim_->restart(seed);
    } else {
      // Nothing in it follows from the seed.
      sim_ = first;
    }
    is_over_ = has_ended();
  }

  // A learner's command, which is held to what its seat can know.
  void give(int seat, const Command& command, Unheard& report) {
    if constexpr (requires { sim_->admit(seat, command, report); }) {
      if (const std::optional<Command> admitted = sim_->admit(seat, command, report))
        log_and_play(seat, *admitted, report);
    } else {
      log_and_play(seat, command, report);
    }
  }

  void advance(Unheard& report) {
    if (is_over_) return;
    if (extras_ && extras_->seats) {
      extras_->seats->ask_bots(sim(),
                               [&](const Stamped<G>& entry) { play(entry.seat, entry.command, report); });
    }
    if constexpr (requires { sim_->owed(0); }) {
      for (int seat = 0, players = sim_->players(); players > 1 && seat < players; ++seat) {
        for (const Command& command : sim_->owed(seat)) play(seat, command, report);
      }
    }
    // A command that ends the game has finished its tick.
    if (!is_over_) step(report);
  }

  std::string replay(const Origin& origin, const Poll& poll) const {
    return replay_of_episode(origin, seed_, extras_->log.value(), tick_, to_json(sim_->state()), poll);
  }

  // Reading needs an episode that has begun with the same seed.
  void describe(Fields& fields) {
    fields.required("tick", tick_, between(0, limits::ticks));
    fields.required("given_in_tick", given_in_tick_);
    if constexpr (Resumable<G>) use_glossary_of(setup(), fields);
    fields.reading() ? read_state(fields) : fields.required("state", for_writing(sim_->state()));
    if (extras_ && extras_->seats) extras_->seats->describe_bots(fields);
    if (extras_ && extras_->log) fields.required("log", *extras_->log);
  }

  static std::string json_of(int seat, const Command& command) {
    return write_json([&](Fields& fields) { Stamped<G>{0, seat, command}.describe_command(fields, {}); });
  }

 private:
  // What the quick games do without.
  struct Extras {
    Setup setup;
    std::optional<Seats<G, B>> seats;
    std::optional<std::vector<Given>> log;
  };

  bool has_ended() const {
    if constexpr (requires { sim_->is_over(); }) {
      return sim_->is_over();
    } else {
      return sim_->result(0).over;
    }
  }

  bool takes_commands() const { return !is_over_ && given_in_tick_ < limits::commands_in_a_tick; }

  void log_and_play(int seat, const Command& command, Unheard& report) {
    if (extras_ && extras_->log && takes_commands()) extras_->log->push_back({tick_, json_of(seat, command)});
    play(seat, command, report);
  }

  void play(int seat, const Command& command, Unheard& report) {
    if (!takes_commands()) return;
    ++given_in_tick_;
    sim_->apply(seat, command, report);
    if (has_ended()) step(report);
  }

  void step(Unheard& report) {
    sim_->step(report);
    report.events.clear();
    report.refusals.clear();
    given_in_tick_ = 0;
    is_over_ = ++tick_ >= limits::ticks || has_ended();
  }

  void read_state(Fields& fields) {
    std::remove_cvref_t<decltype(sim_->state())> state;
    fields.required("state", state);
    if constexpr (Resumable<G>) {
      sim_ = std::make_unique<G>(setup(), std::move(state));
    } else {
      for_writing(sim_->state()) = std::move(state);
    }
    is_over_ = tick_ >= limits::ticks || has_ended();
  }

  std::int64_t seed_ = 0;
  int tick_ = 0;
  int given_in_tick_ = 0;
  bool is_over_ = false;
  std::unique_ptr<Extras> extras_;
  // A small sim lies beside its neighbours in memory.
  std::conditional_t<Resumable<G>, std::unique_ptr<G>, std::optional<G>> sim_;
};

}  // namespace quarters::learning

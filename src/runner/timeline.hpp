#pragma once

#include <functional>

#include "core/json.hpp"
#include "runner/checkpoints.hpp"
#include "runner/command_log.hpp"

namespace quarters {

// What a checkpoint holds of a game.
template <Game G>
struct CopyOf {
  using Type = G;
  static const G& from(const G& sim) { return sim; }
};

// A resumable game's sim has large caches that can be made again, so only its state is copied.
template <Resumable G>
struct CopyOf<G> {
  using Type = typename G::State;
  static const Type& from(const G& sim) { return sim.state(); }
};

// A sim with the log of its commands. It steps the sim, and goes to any tick that the log reaches. It does
// not know where commands come from, nor what time it is.
//
// Up to `recorded_ticks` it plays the log back, and from there it is live.
template <Game G>
class Timeline {
 public:
  using Setup = typename G::Setup;
  using Event = typename G::Event;

  static constexpr int ticks_between_checkpoints = 2 * G::info.ticks_per_second;

  explicit Timeline(Setup setup) : setup_(std::move(setup)), sim_(std::in_place, setup_) {
    if constexpr (Resumable<G>) {
      snapshots_ = {G::rules(), G::info.ticks_per_second};
    } else {
      keep_checkpoint();
    }
  }

  const Setup& setup() const { return setup_; }
  // Going back makes it anew, at the same address.
  const G& sim() const { return *sim_; }
  const std::vector<Stamped<G>>& log() const { return log_.entries; }
  int tick() const { return tick_; }
  Mark mark() const { return {tick_, played_}; }
  int recorded_ticks() const { return recorded_ticks_; }
  bool over() const { return sim_->result(0).over || tick_ >= limits::ticks; }
  bool playing_back() const { return tick_ < recorded_ticks_ && !over(); }
  bool leans_on_snapshots() const { return leans_on_snapshots_; }
  Snapshots& snapshots() { return snapshots_; }
  void forgo_keeping() { keeps_ = false; }

  // They hear of each event and refusal just after the command or tick that made it, but not while seeking.
  std::function<void(const Event&)> on_event;
  std::function<void(Refused)> on_refusal;

  // Logs a command of this tick, and applies it. During playback it is ignored.
  void play(const Stamped<G>& entry) {
    if (tick_ < recorded_ticks_ || over() || log_.is_full(log_.entries.size(), tick_)) return;
    log_.entries.push_back(entry);
    log_.entries.back().tick = tick_;
    apply_logged();
  }

  // Runs a tick. If that is live, `play_batch()` first plays what is left of its commands.
  template <class PlayBatch>
  void advance(PlayBatch play_batch) {
    if (over()) return;
    const int began = tick_;
    if (tick_ < recorded_ticks_) {
      apply_logged();
    } else {
      play_batch();
    }
    // A command that ends the game has already finished its tick.
    if (tick_ == began) step();
    const bool needs_draft = follow_snapshots();
    if (keeps_ && tick_ % ticks_between_checkpoints == 0 && !checkpoints_.has(mark()) &&
        (things() < multitude || tick_ % (5 * ticks_between_checkpoints) == 0))
      keep_checkpoint();
    if constexpr (Resumable<G>) needs_draft ? void(freeze()) : snapshots_.work();
    // A record may end with commands whose tick has not run yet.
    if (tick_ == recorded_ticks_) {
      apply_logged();
      if (follow_snapshots()) freeze();
    }
  }

  // Makes what has been played live a record, so that it can be played back.
  void close_record() {
    recorded_ticks_ = std::max(recorded_ticks_, tick_);
    keep_last_snapshot();
  }

  // Goes to a tick of the record, either way. It stops short once `has_time` says no, and tells whether it
  // has arrived.
  bool seek(int tick, const std::function<bool()>& has_time = {}) {
    tick = std::clamp(tick, 0, recorded_ticks_);
    return jump_towards({tick, log_.entries.size()}, tick < tick_, has_time) && play_back_to(tick, has_time);
  }

  // Goes back to the mark, forgets what came after, and is live from there.
  void cut_back_to(Mark at) {
    log_.entries.resize(at.commands);
    checkpoints_.drop_after(at);
    snapshots_.drop_after(at);
    recorded_ticks_ = at.tick;
    jump_towards(at, at < mark(), {});
    play_back_to(at.tick, {});
  }

  // Goes on from a sim that its log does not lead to. It can then no longer go back.
  void replace(G sim, int tick) {
    sim_.emplace(std::move(sim));
    tick_ = tick;
    log_.entries.clear();
    played_ = 0;
    checkpoints_.drop_after({});
  }

  // Does the work with no one listening.
  template <class Work>
  void quietly(Work work) {
    const bool was_quiet = std::exchange(is_quiet_, true);
    work();
    is_quiet_ = was_quiet;
  }

  void describe_state(Fields& fields) const { for_writing(sim_->state()).describe(fields); }

  void describe_log(Fields& fields) {
    use_glossary_of(setup_, fields);
    // A typed replay may list commands after the game's end, which a written one must not.
    log_.describe(fields, sim_->players(), over() ? played_ : log_.entries.size());
  }

  // Call this once a log has been read.
  void begin_playback(int ticks) {
    recorded_ticks_ = ticks;
    if (ticks == 0) apply_logged();
  }

  // Begins a snapshot of the game as it is now, unless there is one. What it returns describes that state,
  // however the game goes on. It is empty for a game without snapshots.
  Members freeze() {
    if constexpr (Resumable<G>) {
      // A checkpoint uses the memory of the one that it replaces, but must come before its tick's commands.
      if (things() >= multitude && !checkpoints_.has(mark()) &&
          (played_ == 0 || log_.entries[played_ - 1].tick < tick_))
        keep_checkpoint();
      const std::shared_ptr<typename G::State> state =
          checkpoints_.has(mark()) ? checkpoints_.last_up_to(mark())->copy
                                   : std::make_shared<typename G::State>(sim_->state());
      const Snapshot* here = snapshots_.find(mark());
      if (tick_ > 0 && !snapshots_.has_draft(mark()) &&
          (!here || (!here->is_trusted && !snapshots_.is_foreign(*here)))) {
        auto listed = std::exchange(state->things, {});
        const std::string outline = to_json(*state);
        state->things = std::move(listed);
        snapshots_.begin(mark(), {outline, things(),
                                  [state](std::size_t index) { return to_json(state->things[index]); }});
      }
      return [state](Fields& fields) { state->describe(fields); };
    } else {
      return nullptr;
    }
  }

  void keep_last_snapshot() {
    snapshots_.finish_drafts();
    if (snapshots_.are_kept() && tick_ > 0 && !snapshots_.find(mark())) snapshots_.keep(mark(), state_json());
  }

 private:
  // A snapshot of a crowd is made over many ticks. A multitude also has fewer of them, and fewer checkpoints.
  static constexpr std::size_t crowd = 200;
  static constexpr std::size_t multitude = 2000;

  std::size_t things() const {
    if constexpr (Resumable<G>) return sim_->state().things.size();
    return 0;
  }

  void apply_logged() {
    while (played_ < log_.entries.size() && log_.entries[played_].tick == tick_ && !over()) {
      const Stamped<G>& entry = log_.entries[played_++];
      sim_->apply(entry.seat, entry.command, report_);
      pass_on_report();
      // The tick in which a game ends is counted, and no command follows in it.
      if (sim_->result(0).over) step();
    }
  }

  void step() {
    sim_->step(report_);
    if (!report_.events.empty() || !report_.refusals.empty()) pass_on_report();
    ++tick_;
  }

  void pass_on_report() {
    if (on_refusal && !is_quiet_) {
      for (Refused& refused : report_.refusals) on_refusal(std::move(refused));
    }
    if (on_event && !is_quiet_) {
      for (const Event& event : report_.events) on_event(event);
    }
    report_.refusals.clear();
    report_.events.clear();
  }

  bool play_back_to(int tick, const std::function<bool()>& has_time) {
    const auto has_arrived = [&] { return tick_ >= tick || over(); };
    quietly([&] {
      while (!has_arrived()) {
        advance([] {});
        if (has_time && !has_time()) break;
      }
      if (tick_ == recorded_ticks_) apply_logged();
    });
    return has_arrived();
  }

  void keep_checkpoint() {
    std::size_t most = 64;
    if constexpr (Resumable<G>)
      most = std::clamp<std::size_t>(
          (things() < multitude ? 32 : 12) * limits::mebibyte / (sim_->checkpoint_bytes() + 1), 1, most);
    checkpoints_.keep(mark(), CopyOf<G>::from(*sim_), most);
  }

  // To the last checkpoint or snapshot up to the mark, if that is nearer to it than the game is now. It is
  // false if time runs out over snapshots that are not sound.
  bool jump_towards(Mark target, bool is_behind, const std::function<bool()>& has_time) {
    const auto* checkpoint = checkpoints_.last_up_to(target);
    const Mark from_checkpoint = checkpoint ? checkpoint->at : Mark{};
    const int reached = std::max(from_checkpoint.tick, is_behind ? 0 : tick_);
    for (const Snapshot* snapshot = nullptr;
         (snapshot = snapshots_.last_usable(target.tick)) && snapshot->at.tick > reached;) {
      if (jump_to(*snapshot)) return true;
      if (has_time && !has_time()) return false;
    }
    if (!is_behind && from_checkpoint.tick <= tick_) return true;
    if constexpr (Resumable<G>) {
      checkpoint ? sim_.emplace(setup_, *checkpoint->copy) : sim_.emplace(setup_);
    } else {
      sim_.emplace(*checkpoint->copy);
    }
    tick_ = from_checkpoint.tick;
    played_ = from_checkpoint.commands;
    return true;
  }

  std::string state_json() const {
    return write_json([this](Fields& fields) { describe_state(fields); });
  }

  // Tells whether the snapshot was sound. If not, it is dropped and nothing else has changed.
  bool jump_to([[maybe_unused]] const Snapshot& snapshot) {
    if constexpr (Resumable<G>) {
      const Mark at = snapshot.at;
      const std::vector<Stamped<G>>& log = log_.entries;
      const bool fits = at.tick <= recorded_ticks_ && at.commands <= log.size() &&
                        (at.commands == 0 || log[at.commands - 1].tick <= at.tick) &&
                        (at.commands == log.size() || log[at.commands].tick >= at.tick);
      if (auto state = fits ? sound_state_in(snapshot) : std::nullopt) {
        sim_.emplace(setup_, std::move(*state));
        tick_ = at.tick;
        played_ = at.commands;
        leans_on_snapshots_ = leans_on_snapshots_ || !snapshot.is_trusted;
        return true;
      }
      snapshots_.drop(at);
    }
    return false;
  }

  std::optional<typename CopyOf<G>::Type> sound_state_in(const Snapshot& snapshot) const try {
    typename CopyOf<G>::Type state;
    read_json(snapshot.json(), "snapshot", [&](Fields& fields) {
      use_glossary_of(setup_, fields);
      state.describe(fields);
    });
    const G trial(setup_, state);
    return state;
  } catch (const InputError&) {
    return std::nullopt;
  }

  bool is_time_for_a_snapshot() const {
    return snapshots_.is_due(tick_) && (things() < multitude || tick_ % ticks_between_checkpoints == 0);
  }

  // Takes the snapshots that are due, and follows those that were made under other rules. It tells
  // whether one is due that is too large to take at once.
  bool follow_snapshots() {
    if (!snapshots_.are_kept()) return false;
    Snapshot* here = snapshots_.find(mark());
    if (here && snapshots_.is_foreign(*here)) {
      if (here->json() == state_json()) {
        here->is_trusted = true;
      } else if (jump_to(*here)) {
        leans_on_snapshots_ = true;
      }
    } else if (keeps_ && (here ? !here->is_trusted : is_time_for_a_snapshot())) {
      if (things() >= crowd && !over()) return true;
      snapshots_.keep(mark(), state_json());
    }
    // Under new rules the game may end too soon. A file may hold any number of snapshots that lead nowhere.
    for (int tries = 0; tries < 4 && sim_->result(0).over; ++tries) {
      const Snapshot* next = snapshots_.first_foreign_after(mark());
      if (!next) break;
      if (jump_to(*next)) leans_on_snapshots_ = true;
    }
    return false;
  }

  Setup setup_;
  std::optional<G> sim_;
  int tick_ = 0;
  CommandLog<G> log_;
  // How many of the log's commands have been applied.
  std::size_t played_ = 0;
  int recorded_ticks_ = 0;
  Checkpoints<typename CopyOf<G>::Type> checkpoints_;
  Snapshots snapshots_;
  bool keeps_ = true;
  bool leans_on_snapshots_ = false;
  Report<Event> report_;
  bool is_quiet_ = false;
};

}  // namespace quarters

#include "runner/run.hpp"

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace quarters {
namespace {

// What only the runner or a view knows about a run.
struct Notes {
  bool aided = false;
  std::vector<Tally> counts;

  bool empty() const { return !aided && counts.empty(); }
  void describe(Fields& fields) {
    fields.sparse("aided", aided);
    fields.sparse("counts", counts, sized(0, 100));
  }
};

}  // namespace

void Tally::describe(Fields& fields) {
  fields.required("name", name, sized(1, 100));
  fields.required("value", value);
}

int Run::people() const {
  int count = 0;
  for (int player = 0; player < players(); ++player) count += is_computer(player) ? 0 : 1;
  return count;
}

std::int64_t Run::note(std::string_view name) const {
  for (const Tally& tally : tallies_) {
    if (tally.name == name) return tally.value;
  }
  return 0;
}

void Run::set_note(std::string_view name, std::int64_t value) {
  std::erase_if(tallies_, [&](const Tally& tally) { return tally.name == name; });
  tallies_.push_back({std::string(name), value});
}

void Run::set_aided() {
  if (!aided_ && before_aid_) before_aid_();
  aided_ = true;
}

bool Run::over() const { return result().over || tick_ >= limits::ticks; }

void Run::advance() {
  if (over()) return;
  const int began = tick_;
  if (tick_ < recorded_ticks_) {
    play_recorded_commands();
  } else {
    let_bots_play();
  }
  // A command that ends the game has already finished its tick.
  if (tick_ == began) {
    step();
    count_tick();
  }
  follow_snapshots();
  // A record may end with commands whose tick has not run yet.
  if (tick_ == recorded_ticks_) {
    play_recorded_commands();
    follow_snapshots();
  }
}

void Run::advance(int ticks) {
  for (int i = 0; i < ticks && !over(); ++i) advance();
}

void Run::finish_playback() {
  while (playing_back()) advance();
  refusals_.clear();
}

std::string Run::state_json() const {
  return write_json([&](Fields& fields) { for_writing(*this).describe_state(fields); });
}

void Run::follow_snapshots() {
  if (!snapshots_.are_kept()) return;
  Snapshot* here = snapshots_.find(mark());
  if (here && snapshots_.is_foreign(*here)) {
    if (here->json() == state_json()) {
      here->is_trusted = true;
    } else if (go_to(*here)) {
      leans_on_snapshots_ = true;
    }
  } else if (here ? !here->is_trusted : snapshots_.is_due(tick_)) {
    snapshots_.keep(mark(), state_json());
  }
  // Under new rules the game may end too soon. A file may hold any number of snapshots that lead nowhere.
  for (int tries = 0; tries < 4 && result().over; ++tries) {
    const Snapshot* next = snapshots_.first_foreign_after(mark());
    if (!next) break;
    if (go_to(*next)) leans_on_snapshots_ = true;
  }
}

bool Run::go_to(const Snapshot& snapshot) try {
  if (snapshot.at.tick > recorded_ticks_) throw InputError("it lies after the end");
  restore(snapshot.json(), snapshot.at);
  tick_ = snapshot.at.tick;
  leans_on_snapshots_ = leans_on_snapshots_ || !snapshot.is_trusted;
  return true;
} catch (const InputError&) {
  snapshots_.drop(snapshot.at);
  return false;
}

void Run::keep_last_snapshot() {
  if (snapshots_.are_kept() && tick_ > 0 && !snapshots_.find(mark())) snapshots_.keep(mark(), state_json());
}

bool Run::seek(int tick, const std::function<bool()>& has_time) {
  if (tick_ > recorded_ticks_) {
    recorded_ticks_ = tick_;
    recorded_hash_ = hash();
    keep_last_snapshot();
  }
  tick = std::clamp(tick, 0, recorded_ticks_);

  const auto is_nearer = [&](const Snapshot* start) {
    return start && (tick < tick_ || start->at.tick > tick_);
  };
  const Snapshot* start = snapshots_.last_usable(tick);
  while (is_nearer(start) && !go_to(*start)) {
    if (has_time && !has_time()) return false;
    start = snapshots_.last_usable(tick);
  }
  if (tick < tick_) {
    tick_ = 0;
    restart();
  }
  is_seeking_ = true;
  const auto has_arrived = [&] { return tick_ >= tick || over(); };
  while (!has_arrived()) {
    advance();
    if (has_time && !has_time()) break;
  }
  if (tick_ == recorded_ticks_) play_recorded_commands();
  is_seeking_ = false;
  refusals_.clear();
  return has_arrived();
}

void Run::take_over() {
  set_aided();
  if (!playing_back()) return;
  keep_commands(commands_played());
  snapshots_.drop_after(mark());
  recorded_ticks_ = tick_;
  recorded_hash_.reset();
}

void Run::cut_back_to(Mark mark) {
  set_aided();
  keep_commands(mark.commands);
  snapshots_.drop_after(mark);
  recorded_ticks_ = mark.tick;
  recorded_hash_.reset();
  tick_ = 0;
  restart();
  seek(mark.tick);
}

void Run::seat_bots() {
  set_aided();
  fill_human_seats();
}

int Run::accept(std::string_view line, std::string_view source) {
  std::function<void()> give_commands;
  int ticks = 1;
  read_json_line(line, source, [&](Fields& fields) {
    give_commands = read_commands(fields);
    fields.optional("ticks", ticks, between(1, limits::ticks));
  });
  if (over()) return 0;
  refusals_.clear();
  give_commands();
  return ticks;
}

std::string Run::hash() const {
  return hash_text(hash_fields([&](Fields& fields) {
    fields.show("tick", tick_);
    for_writing(*this).describe_state(fields);
  }));
}

std::string Run::view(ViewRequest request) const {
  return write_json([&](Fields& fields) {
    const Result now = result();
    fields.show("game", std::string(info().name));
    fields.show("tick", tick_);
    fields.show("status", now.status);
    fields.show("score", now.points.value_or(now.score));
    fields.show("hash", hash());
    fields.show("refused", refusals_);
    show(fields, request);
  });
}

std::string Run::setup_text() const {
  return write_json([&](Fields& fields) { for_writing(*this).describe_setup(fields); }, JsonLayout::rows);
}

std::string Run::replay() const {
  Run& self = for_writing(*this);
  if (!playing_back()) self.keep_last_snapshot();
  Notes notes{aided_, tallies_};
  // In the middle of a playback, the replay is still the whole record.
  std::optional<std::string> end = playing_back() ? recorded_hash_ : hash();
  return write_json([&](Fields& fields) {
    fields.show("replay", replay_version);
    fields.object("setup", [&] { self.describe_setup(fields); });
    self.describe_commands(fields);
    fields.show("ticks", playing_back() ? recorded_ticks_ : tick_);
    fields.sparse("hash", end);
    self.describe_bots(fields);
    fields.sparse("notes", notes);
    self.snapshots_.describe(fields);
  });
}

void Run::read_record(Fields& fields) {
  const std::optional<int> last_command = describe_commands(fields);
  recorded_ticks_ = last_command ? std::min(*last_command + 1, limits::ticks) : 0;
  fields.optional("ticks", recorded_ticks_, between(0, limits::ticks));
  if (last_command > recorded_ticks_) {
    fields.fail_at("ticks", format("the run ends at tick {}, before its command at tick {}", recorded_ticks_,
                                   *last_command));
  }

  fields.optional("hash", recorded_hash_, sized(16, 16));
  if (recorded_hash_ && recorded_hash_->find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
    fields.fail_at("hash", "expected 16 hexadecimal digits");
  }

  describe_bots(fields);
  Notes notes;
  fields.optional("notes", notes);
  aided_ = notes.aided;
  tallies_ = std::move(notes.counts);
  snapshots_.describe(fields);
  if (recorded_ticks_ == 0) play_recorded_commands();
}

std::optional<std::string> Run::mismatch() const {
  if (!recorded_hash_ || leans_on_snapshots_) return std::nullopt;
  if (tick_ != recorded_ticks_)
    return format("the game ends at tick {}, not at tick {} as recorded", tick_, recorded_ticks_);
  if (upper_case(hash()) == upper_case(*recorded_hash_)) return std::nullopt;
  return format("it ends on hash {}, not on {} as recorded", hash(), *recorded_hash_);
}

}  // namespace quarters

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

bool Run::over() const { return result().over || tick_ >= limits::ticks; }

void Run::advance() {
  if (over()) return;
  const int began = tick_;
  if (playing_back()) {
    play_recorded_commands();
  } else {
    let_bots_play();
  }
  // A command that ends the game has already finished its tick.
  if (tick_ != began) return;
  step();
  count_tick();
  // A record may end with commands whose tick has not run yet.
  if (tick_ == recorded_ticks_) play_recorded_commands();
}

void Run::advance(int ticks) {
  for (int i = 0; i < ticks && !over(); ++i) advance();
}

void Run::count_tick() { ++tick_; }

void Run::finish_playback() {
  advance(recorded_ticks_ - tick_);
  refusals_.clear();
}

void Run::take_over() {
  if (!playing_back()) return;
  keep_commands(commands_played());
  recorded_ticks_ = tick_;
  recorded_hash_.reset();
  aided_ = true;
}

void Run::rewind_to(int tick) {
  if (tick_ > recorded_ticks_) recorded_hash_ = hash();
  recorded_ticks_ = std::max(recorded_ticks_, tick_);
  tick_ = 0;
  restart();
  is_seeking_ = true;
  if (recorded_ticks_ == 0) play_recorded_commands();
  advance(tick);
  is_seeking_ = false;
  refusals_.clear();
}

void Run::cut_back_to(Mark mark) {
  keep_commands(mark.commands);
  tick_ = 0;
  recorded_ticks_ = mark.tick;
  recorded_hash_.reset();
  aided_ = true;
  rewind_to(mark.tick);
}

void Run::seat_bots() {
  aided_ = true;
  fill_human_seats();
}

void Run::obey(std::string_view line, std::string_view source) try {
  std::function<void()> give_commands;
  int ticks = 1;
  read_json(line, source, [&](Fields& fields) {
    give_commands = read_commands(fields);
    fields.optional("ticks", ticks, between(1, limits::ticks));
  });
  if (over()) return;
  refusals_.clear();
  give_commands();
  advance(ticks);
} catch (const InputError& error) {
  // The source is itself a line, so the parser's "line 1" would only mislead.
  const std::string both = format("{}: line 1, ", source);
  const std::string message = error.what();
  throw message.starts_with(both) ? InputError(message.substr(both.size())).inside(source) : error;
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
  if (recorded_ticks_ == 0) play_recorded_commands();
}

std::optional<std::string> Run::mismatch() const {
  if (!recorded_hash_) return std::nullopt;
  if (tick_ != recorded_ticks_)
    return format("the game ends at tick {}, not at tick {} as recorded", tick_, recorded_ticks_);
  if (upper_case(hash()) == upper_case(*recorded_hash_)) return std::nullopt;
  return format("it ends on hash {}, not on {} as recorded", hash(), *recorded_hash_);
}

}  // namespace quarters

#include "runner/run.hpp"

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace quarters {
namespace {

// A prop is taken over only in a setup that has no seat for a person, such as a poster's.
bool is_left_to_its_script(const Run& run, int seat) {
  for (int other = 0; run.is_prop(seat) && other < run.players(); ++other) {
    if (!run.is_prop(other) && !run.is_computer(other)) return true;
  }
  return false;
}

}  // namespace

std::string Run::setup_text() const {
  return write_json([&](Fields& fields) { for_writing(*this).describe(Part::setup, fields); },
                    JsonLayout::rows);
}

int Run::people() const {
  int count = 0;
  for (int seat = 0; seat < players(); ++seat) count += is_computer(seat) ? 0 : 1;
  return count;
}

std::vector<int> Run::seats_of(Source source) const {
  std::vector<int> seats;
  for (int seat = 0; seat < players(); ++seat) {
    if (source_of(seat) == source) seats.push_back(seat);
  }
  return seats;
}

void Run::seat(int seat, Source source) {
  if (source != Source::record && source != (is_computer(seat) ? Source::bot : Source::person)) {
    set_aided();
    if (source == Source::bot || source == Source::program) set_note(program_note, 1);
  }
  assign(seat, source);
}

void Run::seat_bots() {
  set_aided();
  for (const int person : seats_of(Source::person)) {
    if (!is_left_to_its_script(*this, person)) seat(person, Source::bot);
  }
}

std::vector<int> Run::own_seats() const {
  std::vector<int> seats = seats_of(Source::person);
  std::erase_if(seats, [&](int seat) { return is_left_to_its_script(*this, seat); });
  if (seats.empty()) seats = seats_of(Source::program);
  const bool is_watched = seats.empty();
  for (int seat = 0; is_watched && seat < players(); ++seat) {
    if (!is_computer(seat) && !is_left_to_its_script(*this, seat)) seats.push_back(seat);
  }
  if (seats.empty() || !info().shares_a_screen) seats.resize(1);
  return seats;
}

int Run::first_own_seat() const { return players() == 1 ? 0 : own_seats().front(); }

void Run::hear(Refused refused) {
  const bool is_computers = is_computer(refused.seat) && source_of(refused.seat) == Source::bot;
  if (!is_computers) refusals_.push_back(std::move(refused));
}

std::vector<std::string> Run::take_refusals() {
  std::vector<std::string> reasons;
  for (Refused& refused : std::exchange(refusals_, {})) reasons.push_back(std::move(refused.reason));
  return reasons;
}

void Run::advance(int ticks) {
  for (int i = 0; i < ticks && !over() && !is_waiting(); ++i) advance();
}

void Run::finish_playback() {
  while (playing_back()) advance();
  refusals_.clear();
}

bool Run::seek(int tick, const std::function<bool()>& has_time) {
  if (this->tick() > recorded_ticks()) recorded_hash_ = hash();
  refusals_.clear();
  return go_to(tick, has_time);
}

void Run::cut_back_to(Mark mark) {
  set_aided();
  recorded_hash_.reset();
  refusals_.clear();
  go_back_to(mark);
}

void Run::take_over(std::optional<Mark> at) {
  set_aided();
  for (const int watched : seats_of(Source::record))
    assign(watched, is_computer(watched) ? Source::bot : Source::person);
  if (!at && !playing_back()) return;
  cut_back_to(at.value_or(mark()));
  // The views' counts are of the whole record.
  std::erase_if(notes_.counts, [](const Notes::Count& count) {
    return count.name != slowed_note && count.name != program_note;
  });
}

void Run::set_aided() {
  if (!notes_.aided && before_aid_) before_aid_();
  notes_.aided = true;
}

std::string Run::hash() const {
  return hash_text(hash_fields([&](Fields& fields) {
    fields.show("tick", tick());
    for_writing(*this).describe(Part::state, fields);
  }));
}

std::string Run::state_json() const {
  return write_json([&](Fields& fields) { for_writing(*this).describe(Part::state, fields); });
}

std::string Run::view(ViewRequest request) const {
  const int seat = request.player.value_or(0);
  std::vector<std::string> reasons;
  for (const Refused& refused : refusals_) {
    if (!request.player || refused.seat == seat) reasons.push_back(refused.reason);
  }
  return write_json([&](Fields& fields) {
    const Result now = result(seat);
    fields.show("game", std::string(info().name));
    fields.show("tick", tick());
    fields.show("status", now.status);
    fields.show("score", now.score);
    fields.show("hash", hash());
    fields.show("refused", reasons);
    fields.show("seat", first_seat() + seat);
    show(fields, request);
  });
}

std::string Run::replay(bool is_brief) const {
  Run& self = for_writing(*this);
  // In the middle of a playback, the replay is still the whole record.
  std::optional<std::string> end = playing_back() ? recorded_hash_ : hash();
  return write_json([&](Fields& fields) {
    fields.show("replay", replay_version);
    fields.object("setup", [&] { self.describe(Part::setup, fields); });
    self.describe(Part::log, fields);
    fields.show("ticks", playing_back() ? recorded_ticks() : tick());
    fields.sparse("hash", end);
    self.describe(Part::bots, fields);
    fields.sparse("notes", self.notes_);
    self.describe(is_brief ? Part::last_snapshot : Part::snapshots, fields);
  });
}

void Run::read_record(Fields& fields) {
  describe(Part::log, fields);
  const std::optional<int> last_command = last_logged_tick();
  int ticks = last_command ? std::min(*last_command + 1, limits::ticks) : 0;
  fields.optional("ticks", ticks, between(0, limits::ticks));
  if (last_command > ticks) fields.fail_at("ticks", errors::replay_ends_early(ticks, *last_command));

  fields.optional("hash", recorded_hash_, sized(16, 16));
  if (recorded_hash_ && recorded_hash_->find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
    fields.fail_at("hash", errors::replay_hash());

  describe(Part::bots, fields);
  fields.optional("notes", notes_);
  describe(Part::snapshots, fields);
  begin_playback(ticks);
}

std::optional<std::string> Run::mismatch() const {
  if (!recorded_hash_ || leans_on_snapshots()) return std::nullopt;
  if (tick() != recorded_ticks())
    return format("the game ends at tick {}, not at tick {} as recorded", tick(), recorded_ticks());
  if (upper_case(hash()) == upper_case(*recorded_hash_)) return std::nullopt;
  return format("it ends on hash {}, not on {} as recorded", hash(), *recorded_hash_);
}

}  // namespace quarters

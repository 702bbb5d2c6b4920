#include "games/blocks/play/controller.hpp"

#include <utility>

#include "games/blocks/bot/hint.hpp"
#include "games/blocks/play/bindings.hpp"
#include "games/blocks/play/finesse.hpp"

namespace quarters::blocks {
namespace {

constexpr double count_seconds = 1.2;
constexpr double tick_length = 1000.0 / Sim::info.ticks_per_second;

bool starts_with_a_count(Mode mode) {
  return mode == Mode::sprint || mode == Mode::ultra || mode == Mode::versus;
}

ui::Key arrow_for(Verb verb) {
  if (verb == Verb::down) return ui::Key::down;
  return verb == Verb::left ? ui::Key::left : verb == Verb::right ? ui::Key::right : ui::Key::none;
}

}  // namespace

Controller::Controller(BlocksRun& run, const ViewContext& context)
    : run_(run),
      storage_(context.storage),
      is_played_(context.role == Role::player),
      seats_(context.seats),
      pieces_at_start_(run.sim().player(seats_.front()).counts.pieces),
      theme_(chosen_theme(storage_, context.theme)),
      stored_theme_(Preferences::load(storage_).theme) {
  for (int seat = 0; seat < run.players(); ++seat)
    handlings_.emplace_back([this, seat](Verb verb) { return give(verb, seat); });
  set_timing(Preferences::load(storage_).timing);
  if (is_played_ && run.tick() == 0 && !run.playing_back() && starts_with_a_count(run.setup().mode))
    count_left_ = count_seconds;
  mark_new_piece();
}

bool Controller::steers(int seat) const {
  return is_played_ && std::count(seats_.begin(), seats_.end(), seat) > 0 &&
         run_.source_of(seat) == Source::person;
}

bool Controller::input(const ui::Input& input) {
  using ui::Key;
  const std::optional<KeyAction> binding = binding_of(input.key, run_.setup().rules, seats_, input.pad);
  if (binding && input.kind == ui::Input::Kind::key_up)
    handlings_[static_cast<std::size_t>(binding->seat)].lift(input.key);
  if (input.presses(Key::t) && !is_between_friends(seats_)) return next_theme(), true;
  if (!is_played_) return false;
  if (offers_help()) {
    if (input.presses(Key::u) || input.presses(Key::backspace) || input.presses(Key::pad_north) ||
        input.is_shortcut(Key::z))
      return undo(), true;
    if (input.presses(Key::h) || input.presses(Key::pad_select)) return ask_for_hint(), true;
  }
  if (!binding || !steers(binding->seat) || !input.presses(input.key)) return false;
  if (binding->seat == seats_.front()) count_key(binding->verb);
  handlings_[static_cast<std::size_t>(binding->seat)].press(input.key, binding->verb);
  return true;
}

void Controller::tap(Verb verb, int seat) {
  if (steers(seat)) handlings_[static_cast<std::size_t>(seat)].tap(verb);
}

void Controller::press(Verb verb, int seat) {
  if (steers(seat)) handlings_[static_cast<std::size_t>(seat)].press(arrow_for(verb), verb);
}

void Controller::lift(Verb verb, int seat) {
  handlings_[static_cast<std::size_t>(seat)].lift(arrow_for(verb));
}

const Sim& Controller::expected_sim() {
  if (run_.delay() == 0) return run_.sim();
  if (!expected_ || run_.tick() > last_due_tick_) expected_.emplace(run_.sim());
  return *expected_;
}

// A command that would do nothing is not given, which keeps replays and links short.
bool Controller::give(Verb verb, int seat) {
  const Player& player = expected_sim().player(seat);
  if (!player.piece || run_.over() || run_.playing_back()) return false;
  const bool is_possible = verb == Verb::hold
                               ? !player.has_held && run_.setup().is_on(Setting::hold)
                               : verb == Verb::drop || try_move(player.well, *player.piece, verb,
                                                                movement_of(run_.setup(), player.level));
  if (!is_possible) return false;
  // The first piece may be steered during the count. Bringing it down starts the clock, if nobody else waits.
  if (count_left_ > 0 && (verb == Verb::down || verb == Verb::drop)) {
    if (run_.people() > 1) return false;
    count_left_ = 0;
  }
  mark_new_piece();
  const std::size_t before = run_.mark().commands;
  if (!run_.give({verb}, seat)) return false;
  if (!expected_ || run_.delay() == 0) return run_.mark().commands != before;
  Report<Event> unheard;
  expected_->apply(seat, {verb}, unheard);
  last_due_tick_ = run_.tick() + run_.delay();
  return true;
}

void Controller::count_key(Verb verb) {
  if (run_.over() || run_.playing_back()) return;
  mark_new_piece();
  if (run_.note(keys_note) == 0 && pieces_at_start_ > 0)
    run_.set_note(pieces_before_keys_note, pieces_at_start_);
  run_.set_note(keys_note, run_.note(keys_note) + 1);
  if (verb != Verb::down && verb != Verb::drop && verb != Verb::hold) ++steering_keys_;
}

void Controller::judge_finesse(const Piece& locked) {
  const int pressed = std::exchange(steering_keys_, 0);
  // Tucks and spins have no agreed fewest keys.
  if (std::exchange(was_lowered_, false) || pressed == 0) return;
  run_.set_note(finesse_note, run_.note(finesse_note) + std::max(pressed - fewest_keys(locked), 0));
}

void Controller::hear(const Event& event) {
  using Type = Event::Type;
  const bool locks = event.type == Type::dropped || event.type == Type::landed;
  if (locks) handlings_[static_cast<std::size_t>(event.player)].piece_locked(event.type == Type::landed);
  if (event.player != seats_.front()) return;
  if (event.type == Type::lowered) was_lowered_ = true;
  if (event.type == Type::held) {
    steering_keys_ = 0;
    was_lowered_ = false;
    hint_.reset();
  }
  if (!locks) return;
  judge_finesse(event.piece);
  hint_.reset();
}

void Controller::run_to(double time) {
  mark_new_piece();
  for (Handling& handling : handlings_) handling.run_to(time);
}

// Repeats fall between the same ticks however many of those a frame has.
void Controller::before_tick() {
  run_to(tick_time_ += tick_length);
  Report<Event> unheard;
  if (expected_ && run_.tick() <= last_due_tick_) expected_->step(unheard);
}

void Controller::animate(double seconds) {
  count_left_ = std::max(count_left_ - seconds, 0.0);
  run_to(time_ += 1000 * seconds);
  tick_time_ = std::clamp(tick_time_, time_ - tick_length, time_);
}

void Controller::release() {
  for (Handling& handling : handlings_) handling.release();
}

void Controller::resume() {
  const Preferences preferences = Preferences::load(storage_);
  set_timing(preferences.timing);
  const bool was_changed = std::exchange(stored_theme_, preferences.theme) != preferences.theme;
  theme_ = chosen_theme(storage_, was_changed ? preferences.theme : theme_.name);
}

void Controller::jumped() {
  expected_.reset();
  marks_.clear();
  marked_pieces_ = -1;
  hint_.reset();
}

void Controller::set_timing(const Timing& timing) {
  for (Handling& handling : handlings_) handling.set_timing(timing);
}

void Controller::next_theme() {
  theme_ = theme_after(theme_, storage_);
  if (choose_theme(theme_, storage_)) stored_theme_ = theme_.name;
}

void Controller::mark_new_piece() {
  const int pieces = run_.sim().player().counts.pieces;
  if (offers_help() && std::exchange(marked_pieces_, pieces) != pieces)
    marks_.push_back({run_.mark(), run_.note(keys_note), run_.note(finesse_note)});
}

void Controller::undo() {
  if (!offers_help()) return;
  mark_new_piece();
  if (marks_.size() > 1) marks_.pop_back();
  run_.cut_back_to(marks_.back().mark);
  run_.set_note(keys_note, marks_.back().keys);
  run_.set_note(finesse_note, marks_.back().finesse_faults);
  expected_.reset();
  marked_pieces_ = run_.sim().player().counts.pieces;
  steering_keys_ = 0;
  was_lowered_ = false;
  hint_.reset();
  ++undos_;
}

void Controller::ask_for_hint() {
  if (!offers_help()) return;
  hint_ = blocks::hint(run_.sim());
  run_.set_aided();
}

}  // namespace quarters::blocks

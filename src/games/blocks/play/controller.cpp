#include "games/blocks/play/controller.hpp"

#include <utility>

#include "games/blocks/bot/hint.hpp"
#include "games/blocks/play/bindings.hpp"
#include "games/blocks/sim/reach.hpp"

namespace quarters::blocks {
namespace {

constexpr double count_seconds = 1.2;
constexpr double tick_length = 1000.0 / Sim::info.ticks_per_second;

bool starts_with_a_count(const Setup& setup) {
  const Mode mode = setup.mode;
  return setup.timed() || mode == Mode::ultra || mode == Mode::versus || mode == Mode::master ||
         mode == Mode::survival;
}

// A button on the screen is held as this key would be.
ui::Key key_for_button(Verb verb) {
  using ui::Key;
  constexpr std::array keys{Key::left, Key::right, Key::down, Key::space, Key::x, Key::z, Key::v, Key::c};
  const auto index = static_cast<std::size_t>(verb);
  return index < keys.size() ? keys[index] : Key::none;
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
  for (std::size_t index = 0; index < seats_.size(); ++index) {
    hands_.push_back({seats_[index],
                      Handling([this, index](Verb verb) { return give(verb, hands_[index]); },
                               [this, index] { return expected_player(hands_[index]).piece.has_value(); })});
  }
  set_handling(Preferences::load(storage_));
  if (run.setup().mode == Mode::drill) coach_.emplace(run, own_seat(), is_played_);
  // A room counts everyone in together.
  if (is_played_ && run.tick() == 0 && !run.playing_back() && !run.is_in_room() &&
      starts_with_a_count(run.setup()))
    count_left_ = count_seconds;
  mark_new_piece();
}

bool Controller::steers(int seat) const {
  return is_played_ && std::count(seats_.begin(), seats_.end(), seat) > 0 &&
         run_.source_of(seat) == Source::person;
}

bool Controller::offers_help() const {
  const Setup& setup = run_.setup();
  return (setup.mode == Mode::zen || (coach_ && !setup.drill.counts_keys())) && steers(own_seat());
}

Controller::Hands* Controller::hands_of(int seat) {
  const auto found = std::find(seats_.begin(), seats_.end(), seat);
  return found == seats_.end() ? nullptr : &hands_[static_cast<std::size_t>(found - seats_.begin())];
}

bool Controller::input(const ui::Input& input) {
  using ui::Key;
  const std::optional<KeyAction> binding = binding_of(input.key, run_.setup().rules, seats_, input.pad);
  Hands* hands = binding ? hands_of(binding->seat) : nullptr;
  if (hands && input.kind == ui::Input::Kind::key_up) hands->handling.lift(input.key);
  if (input.presses(Key::t) && !is_between_friends(seats_)) return next_theme(), true;
  if (!is_played_) return false;
  if (offers_help()) {
    if (input.presses(Key::u) || input.presses(Key::backspace) || input.presses(Key::pad_north) ||
        input.is_shortcut(Key::z))
      return undo(), true;
    if (input.presses(Key::h) || input.presses(Key::pad_select)) return ask_for_hint(), true;
  }
  if (coach_ && (input.presses(Key::n) || input.presses(Key::pad_right_trigger))) return skip(), true;
  if (!binding || !hands || !steers(binding->seat) || !input.presses(input.key)) return false;
  if (!is_offered(binding->verb)) return true;
  if (binding->seat == own_seat()) {
    count_key();
    steer(binding->verb, input.key);
  }
  hands->handling.press(input.key, binding->verb);
  return true;
}

void Controller::tap(Verb verb, int seat) {
  if (!steers(seat) || !is_offered(verb)) return;
  if (coach_) steering_.slide(verb);
  hands_of(seat)->handling.tap(verb);
}

void Controller::press(Verb verb, int seat) {
  if (!steers(seat) || !is_offered(verb)) return;
  if (coach_) steer(verb, ui::Key::none);
  hands_of(seat)->handling.press(key_for_button(verb), verb);
}

void Controller::lift(Verb verb, int seat) {
  if (Hands* hands = hands_of(seat)) hands->handling.lift(key_for_button(verb));
}

bool Controller::is_offered(Verb verb) const {
  if (verb == Verb::hold) return run_.setup().is_on(Setting::hold);
  return verb != Verb::flip || run_.sim().movement(own_seat()).half_turns != HalfTurns::off;
}

const Player& Controller::expected_player(Hands& hands) {
  if (run_.tick() > hands.last_due_tick) hands.expected.reset();
  return hands.expected ? hands.expected->player() : run_.sim().player(hands.seat);
}

// A command that would do nothing is not given, which keeps replays and links short.
bool Controller::give(Verb verb, Hands& hands) {
  const Setup& setup = run_.setup();
  const Player& player = expected_player(hands);
  if (!player.piece || run_.over() || run_.playing_back()) return false;
  const bool is_possible =
      verb == Verb::hold ? can_hold(setup, player)
                         : verb == Verb::drop ||
                               try_move(player.well, *player.piece, verb, movement_of(setup, player.level));
  if (!is_possible) return false;
  // The first piece may be steered during the count. Bringing it down starts the clock, if nobody else waits.
  if (count_left_ > 0 && (verb == Verb::down || verb == Verb::drop)) {
    if (run_.people() > 1) return false;
    count_left_ = 0;
  }
  if (verb == Verb::drop && coach_ && coach_->wastes_keys(player, steering_)) verb = Verb::retry;
  mark_new_piece();
  const std::size_t before = run_.mark().commands;
  if (!run_.give({verb}, hands.seat)) return false;
  if (run_.delay() == 0) return run_.mark().commands != before;
  if (!hands.expected) hands.expected.emplace(setup, player, hands.seat, run_.tick());
  Report<Event> unheard;
  hands.expected->apply({verb}, unheard);
  hands.last_due_tick = run_.tick() + run_.delay();
  return true;
}

void Controller::count_key() {
  if (run_.over() || run_.playing_back() || run_.sim().player(own_seat()).status != Status::playing) return;
  mark_new_piece();
  if (run_.note(keys_note) == 0 && pieces_at_start_ > 0)
    run_.set_note(pieces_before_keys_note, pieces_at_start_);
  run_.set_note(keys_note, run_.note(keys_note) + 1);
}

// A key that is pressed before the piece appears may never act, so it is no fault.
void Controller::steer(Verb verb, ui::Key key) {
  if (coach_) coach_->see_key(verb, key);
  if (expected_player(hands_.front()).piece && !run_.playing_back()) steering_.press(verb);
}

void Controller::judge_finesse(const Piece& locked) {
  const Movement movement = steering_.judged_by(run_.sim().movement(own_seat()));
  // Tucks and spins have no agreed fewest keys, and nor has a piece that slides over the stack.
  if (was_lowered_ || movement.is_instant || steering_.keys() == 0) return;
  run_.set_note(finesse_note,
                run_.note(finesse_note) + std::max(steering_.keys() - fewest_keys(locked, movement), 0));
}

void Controller::forget_piece() {
  steering_ = {};
  was_lowered_ = false;
  hint_.reset();
}

void Controller::hear(const Event& event) {
  using Type = Event::Type;
  const bool locks = event.type == Type::dropped || event.type == Type::landed;
  if (Hands* hands = hands_of(event.player); hands && (locks || event.type == Type::returned))
    hands->handling.piece_locked(event.type == Type::landed);
  if (event.player != own_seat()) return;
  if (coach_) coach_->hear(event, steering_);
  if (event.type == Type::lowered) was_lowered_ = true;
  if (locks && !coach_) judge_finesse(event.piece);
  if (!locks && event.type != Type::held && event.type != Type::returned && event.type != Type::restarted)
    return;
  // A drill's hint may be for the piece that the hold has just brought.
  const std::optional<Piece> hint = hint_;
  forget_piece();
  if (hint && event.type == Type::held && hint->kind != event.piece.kind) hint_ = hint;
}

void Controller::run_to(double time) {
  mark_new_piece();
  for (Hands& hands : hands_) hands.handling.run_to(time);
}

// Repeats fall between the same ticks however many of those a frame has.
void Controller::before_tick() {
  run_to(tick_time_ += tick_length);
  Report<Event> unheard;
  for (Hands& hands : hands_) {
    if (hands.expected) hands.expected->step(unheard);
  }
}

void Controller::animate(double seconds) {
  count_left_ = std::max(count_left_ - seconds, 0.0);
  run_to(time_ += 1000 * seconds);
  tick_time_ = std::clamp(tick_time_, time_ - tick_length, time_);
  if (coach_) coach_->think();
}

void Controller::release() {
  for (Hands& hands : hands_) hands.handling.release();
}

void Controller::resume() {
  const Preferences preferences = Preferences::load(storage_);
  set_handling(preferences);
  const bool was_changed = std::exchange(stored_theme_, preferences.theme) != preferences.theme;
  theme_ = chosen_theme(storage_, was_changed ? preferences.theme : theme_.name);
}

void Controller::jumped() {
  for (Hands& hands : hands_) hands.expected.reset();
  marks_.clear();
  marked_pieces_ = -1;
  forget_piece();
  if (coach_) coach_->forget();
}

void Controller::set_handling(const Preferences& preferences) {
  for (Hands& hands : hands_) {
    hands.handling.set_timing(preferences.timing);
    hands.handling.set_early(preferences.early);
  }
}

void Controller::next_theme() {
  theme_ = theme_after(theme_, storage_);
  if (choose_theme(theme_, storage_)) stored_theme_ = theme_.name;
}

void Controller::mark_new_piece() {
  const int pieces = run_.sim().player(own_seat()).counts.pieces;
  if (offers_help() && std::exchange(marked_pieces_, pieces) != pieces)
    marks_.push_back({run_.mark(), run_.note(keys_note), run_.note(finesse_note)});
}

void Controller::undo() {
  if (!offers_help()) return;
  mark_new_piece();
  // In a drill the fault may be the hold, or a soft drop, so those are taken back first.
  const bool has_begun_piece = coach_ && (run_.sim().player(own_seat()).has_held || was_lowered_);
  if (marks_.size() > 1 && !has_begun_piece) marks_.pop_back();
  run_.cut_back_to(marks_.back().mark);
  run_.set_note(keys_note, marks_.back().keys);
  run_.set_note(finesse_note, marks_.back().finesse_faults);
  hands_.front().expected.reset();
  marked_pieces_ = run_.sim().player(own_seat()).counts.pieces;
  forget_piece();
  if (coach_) coach_->forget();
  ++undos_;
}

void Controller::ask_for_hint() {
  if (!offers_help()) return;
  hint_ = coach_ ? coach_->hint() : blocks::hint(run_.sim(), own_seat());
  run_.set_aided();
}

Epilogue Controller::with_next_drill(Epilogue epilogue) const {
  if (!coach_) return epilogue;
  epilogue.next_setup = coach_->next_setup();
  epilogue.next_label = "blocks.drill.next";
  return epilogue;
}

void Controller::skip() {
  if (coach_ && steers(own_seat())) run_.give(Command::forfeit(), own_seat());
}

}  // namespace quarters::blocks

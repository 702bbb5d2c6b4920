#include "platform/terminal/game_screen.hpp"

#include "cabinet/fair_play.hpp"
#include "core/error.hpp"
#include "runner/calendar.hpp"

namespace quarters::terminal {
namespace {

// Presses this soon after the end were meant for the game.
constexpr double results_wait = 0.5;
constexpr int seek_seconds = 5;

bool pauses(const ui::Input& input) { return input.presses(ui::Key::escape) || input.presses(ui::Key::p); }
bool picks(const ui::Input& input) {
  return input.presses(ui::Key::enter) || input.presses(ui::Key::keypad_enter);
}

}  // namespace

GameScreen::GameScreen(const Cabinet& game, const host::File& file, host::Storage& storage, Options options)
    : game_(game), storage_(storage), options_(std::move(options)) {
  texts_.set_language(options_.language);
  texts_.set_stand_ins(options_.caps(texts_));
  auto [run, is_replay] = open_run(std::span(&game.starter, 1), file.bytes, file.name, options_.seeding());
  setup_ = is_replay ? run->setup_text() : file.bytes;
  run->finish_playback();
  const bool differs = run->mismatch().has_value();
  const bool is_watched = is_replay && has_ended(*run);
  if (is_watched) {
    run->seek(0);
    for (const int seat : run->seats_of(Source::person)) run->seat(seat, Source::record);
  } else if (is_replay) {
    run = judge_moves(std::move(run), storage);
  }
  start(std::move(run), is_watched ? Role::audience : Role::player);
  if (run_->mark() != Mark{}) session_->pause();
  if (differs) notice_ = texts_("notice.not_as_recorded");
}

void GameScreen::start(std::unique_ptr<Run> run, Role role) {
  session_.reset();
  view_.reset();
  scorekeeper_.reset();
  run_ = std::move(run);
  if (role == Role::player && options_.before_play) options_.before_play(*run_);
  if (role == Role::player) scorekeeper_.emplace(game_, *run_, storage_, texts_, seconds_since_1970);
  const Scores scores(storage_);
  best_ = best_text(texts_, scores, *run_);
  view_ = game_.make_terminal_view(*run_, {.role = role,
                                           .texts = texts_,
                                           .sounds = silence_,
                                           .best = scores.best(run_->info(), run_->contest()),
                                           .storage = storage_,
                                           .theme = options_.theme,
                                           .comfort = options_.comfort,
                                           .seats = run_->own_seats()});
  session_ = std::make_unique<Session>(*run_);
  session_->show_in(*view_);
  session_->after_change = [this] { follow_phase(); };
  session_->after_play = [this] {
    if (scorekeeper_) complain_unless(scorekeeper_->follow());
  };
  follow_phase();
  if (!fits()) pause();
}

void GameScreen::play(std::string setup) {
  notice_.clear();
  keep();
  setup_ = std::move(setup);
  start(open_run(std::span(&game_.starter, 1), setup_, "setup", options_.seeding()).run, Role::player);
}

void GameScreen::follow_phase() {
  chosen_ = 0;
  menu_.reset();
  if (phase() == Phase::paused || phase() == Phase::over) keep();
}

void GameScreen::pause() { session_->pause(); }

void GameScreen::resume() {
  if (fits()) session_->resume(scorekeeper_.has_value());
}

void GameScreen::complain_unless(bool is_stored) {
  if (!is_stored) notice_ = texts_("notice.not_stored");
}

void GameScreen::leave() {
  if (scorekeeper_) complain_unless(scorekeeper_->keep());
  if (options_.record) options_.record(run_->replay());
}

void GameScreen::keep() try { leave(); } catch (const InputError& error) {
  notice_ = texts_(error.phrase());
}

bool GameScreen::fits() const { return size_.x >= view_->least_size().x && size_.y >= view_->least_size().y; }

void GameScreen::resize(Cell size) {
  size_ = size;
  if (!fits()) pause();
}

bool GameScreen::moving() const {
  return phase() != Phase::paused && (phase() != Phase::over || session_->seconds_in_phase() < results_wait);
}

void GameScreen::run_to(double now) {
  const double seconds = std::clamp(now - now_.value_or(now), 0.0, TickClock::longest_gap);
  now_ = now;
  if (moving()) session_->pass(seconds);
}

void GameScreen::input(const ui::Input& input) {
  if (input.kind == ui::Input::Kind::focus_lost) return pause();
  if (input.is_press()) session_->end_count();
  if (phase() == Phase::counting_in) return;
  if (phase() == Phase::playing) return input_while_playing(options_.meaning_of(input));
  // Between friends, Q too may have been meant for the game.
  if (moving() && (run_->people() > 1 || !input.presses(ui::Key::q))) return;
  if (input.presses(ui::Key::q)) {
    has_quit_ = true;
  } else if (menu_) {
    input_in_menu(input);
  } else {
    input_on_panel(input);
  }
}

void GameScreen::input_while_playing(const ui::Input& input) {
  using ui::Key;
  const bool used = view_->input(input);
  session_->follow_result();
  if (used || phase() != Phase::playing) return;
  if (pauses(input)) pause();
  if (input.presses(Key::q)) has_quit_ = true;
  if (input.presses(Key::r) && game_.instant_restart) play(setup_);
  if (input.presses(Key::m)) open_menu();
  if (!scorekeeper_ && input.is_key()) seek(round_to_int(ui::heading_of(input.key).x) * seek_seconds);
}

void GameScreen::seek(int seconds) {
  if (seconds == 0) return;
  run_->seek(std::clamp(run_->tick() + seconds * run_->info().ticks_per_second, 0, run_->recorded_ticks()));
  view_->jumped();
  session_->follow_result();
}

bool GameScreen::move_choice(const ui::Input& input, std::size_t count) {
  const double way = input.is_key() ? ui::heading_of(input.key).y : 0;
  if (way != 0) chosen_ = (chosen_ + (way > 0 ? 1 : count - 1)) % count;
  return way != 0;
}

void GameScreen::input_on_panel(const ui::Input& input) {
  const std::vector<Item> offered = items();
  if (move_choice(input, offered.size())) return;
  if (picks(input)) return offered[chosen_].act(*this);
  for (const Item& item : offered) {
    if (input.presses(item.key) || (item.key == ui::Key::p && pauses(input))) return item.act(*this);
  }
}

std::vector<GameScreen::Item> GameScreen::items() const {
  using ui::Key;
  const auto item = [&](std::string_view text, std::string cap, Key key, void (*act)(GameScreen&)) {
    return Item{{texts_(text), std::move(cap)}, key, act};
  };
  std::vector<Item> items;
  if (phase() == Phase::paused) {
    items.push_back(item("play.resume", "P", Key::p, [](GameScreen& self) { self.resume(); }));
  } else if (!view_->epilogue().next_setup.empty()) {
    items.push_back(item(view_->epilogue().next_label, "N", Key::n,
                         [](GameScreen& self) { self.play(self.view_->epilogue().next_setup); }));
  }
  items.push_back(item(phase() == Phase::paused ? "play.restart" : "play.again", "R", Key::r,
                       [](GameScreen& self) { self.play(self.setup_); }));
  if (phase() == Phase::over && view_->epilogue().can_watch_on)
    items.push_back(item("play.watch_on", "W", Key::w, [](GameScreen& self) { self.session_->watch_on(); }));
  items.push_back(item("terminal.modes", "M", Key::m, [](GameScreen& self) { self.open_menu(); }));
  items.push_back(item("menu.quit", "Q", Key::q, [](GameScreen& self) { self.has_quit_ = true; }));
  return items;
}

void GameScreen::open_menu() {
  pause();
  menu_ = view_->menu();
  menu_path_.clear();
  chosen_ = 0;
}

const TerminalChoice& GameScreen::open_choice() const {
  const TerminalChoice* open = &*menu_;
  for (const std::size_t index : menu_path_) open = &open->choices[index];
  return *open;
}

void GameScreen::input_in_menu(const ui::Input& input) {
  const std::vector<TerminalChoice>& choices = open_choice().choices;
  if (move_choice(input, choices.size())) return;
  const TerminalChoice& choice = choices[chosen_];
  const bool goes_back = input.cancels() || input.presses(ui::Key::left) || input.presses(ui::Key::backspace);
  if (!choice.choices.empty() && (input.confirms() || input.presses(ui::Key::right))) {
    menu_path_.push_back(std::exchange(chosen_, 0));
  } else if (input.confirms()) {
    play(choice.make_setup ? choice.make_setup() : choice.setup);
  } else if (goes_back && !menu_path_.empty()) {
    chosen_ = menu_path_.back();
    menu_path_.pop_back();
  } else if (goes_back || input.presses(ui::Key::m)) {
    menu_.reset();
    chosen_ = 0;
  }
}

}  // namespace quarters::terminal

#include "shell/play/play_screen.hpp"

#include "boards/screens/wins.hpp"
#include "shell/display/pause_panel.hpp"
#include "shell/display/results.hpp"
#include "shell/display/run_offers.hpp"
#include "shell/games.hpp"
#include "shell/routes/opening.hpp"

namespace quarters::shell {
namespace {

// Presses this soon after the end were meant for the game. Each one prolongs the wait, up to a point.
constexpr double results_wait = 0.4;
constexpr double longest_results_wait = 1;
// By now the game's last effects have died away.
constexpr double afterglow_seconds = 3;
constexpr double autosave_seconds = 120;
constexpr int saving_milliseconds = 2;

const audio::Sound best_sound{
    {.wave = audio::Wave::triangle, .pitch = 784, .seconds = 0.2, .volume = 0.2, .delay = 0.35},
    {.wave = audio::Wave::triangle, .pitch = 988, .seconds = 0.2, .volume = 0.2, .delay = 0.45},
    {.wave = audio::Wave::triangle, .pitch = 1175, .seconds = 0.2, .volume = 0.2, .delay = 0.55},
    {.wave = audio::Wave::triangle, .pitch = 1568, .seconds = 0.6, .volume = 0.2, .delay = 0.65}};

bool restarts(const ui::Input& input) {
  return input.presses(ui::Key::r) || input.presses(ui::Key::pad_select);
}

std::unique_ptr<Run> new_try(App& app, const Match& match) {
  return open_run(starters(), match.setup, match.source, match.seeding.value_or(app.fresh_seeding())).run;
}

ui::Action only_if(bool is_offered, ui::Action action) { return is_offered ? std::move(action) : nullptr; }

}  // namespace

std::unique_ptr<Screen> PlayScreen::begin(App& app, Match match) {
  std::unique_ptr<Run> run = new_try(app, match);
  return std::make_unique<PlayScreen>(app, std::move(match), std::move(run));
}

PlayScreen::PlayScreen(App& app, Match match, std::unique_ptr<Run> run, const std::optional<Card>& stored)
    : app_(app),
      panel_(app.sounds()),
      corner_(app.sounds(), ui::Surface::Keys::ignore),
      match_(std::move(match)),
      memory_(stored ? stored->view : "") {
  start(std::move(run), stored);
  session().resume(true);
}

PlayScreen::PlayScreen(App& app, Match match, std::shared_ptr<Trial> trial)
    : PlayScreen(app, std::move(match), std::move(trial->run)) {
  trial_ = std::move(trial);
  trial_start_ = run_->mark();
  memory_ = trial_->view;
}

PlayScreen::~PlayScreen() {
  keep();
  if (!trial_) return;
  trial_->view = display_->view().memory();
  display_.reset();
  run_->stop_listening();
  trial_->run = std::move(run_);
}

void PlayScreen::start(std::unique_ptr<Run> run, const std::optional<Card>& stored) {
  display_.reset();
  playthrough_.reset();
  scorekeeper_.reset();
  run_ = std::move(run);
  app_.before_play(*run_);
  display_ = std::make_unique<RunDisplay>(app_, *run_, Role::player, ghost_for(app_, match_, *run_));
  if (!match_.is_trial) {
    const bool is_recent = stored && stored->name.find("/recent/") != std::string::npos;
    scorekeeper_ = std::make_unique<Scorekeeper>(
        game(), *run_, app_.host().storage, app_.texts(), [&app = app_] { return app.now(); },
        is_recent ? stored->name : "");
    if (game().saves)
      playthrough_ = std::make_unique<Playthrough>(app_, game(), *run_, is_recent ? std::nullopt : stored);
  }
  was_best_slowed_ = app_.scores().was_slowed(run_->info(), run_->contest());
  kept_at_.reset();
  seconds_since_kept_ = 0;
  if (!area_.empty()) display_->view().resize(area_);
  session().after_change = [this] { follow_phase(); };
  session().after_play = [this] {
    if (scorekeeper_) app_.expect_stored(scorekeeper_->follow());
  };
  follow_phase();
}

void PlayScreen::play(Match match) {
  std::unique_ptr<Run> run = new_try(app_, match);
  keep();
  match_ = std::move(match);
  start(std::move(run));
}

void PlayScreen::play_again() {
  if (trial_) {
    run_->cut_back_to(trial_start_);
    start(std::move(run_));
    memory_ = trial_->view;
    return resize(area_);
  }
  const bool is_new_day = match_.is_daily && run_->daily() != day_of(app_.now());
  play(is_new_day ? daily_match(game(), app_.now()) : match_);
}

void PlayScreen::keep() {
  begin_keeping(Haste::none);
  work_on_saves();
}

void PlayScreen::begin_keeping(Haste haste) {
  // One of an earlier moment is of no more use.
  if (autosaving_ && autosaving_->mark() != run_->mark()) autosaving_.reset();
  if (autosaving_ || has_ended(*run_)) work_on_saves();
  seconds_since_kept_ = 0;
  const bool has_moved_on = std::exchange(kept_at_, run_->mark()) != run_->mark();
  if (has_moved_on || phase() == Phase::paused) app_.record(*run_);
  if (playthrough_ && !has_ended(*run_)) {
    std::deque stores{has_moved_on ? scorekeeper_->keep_later() : nullptr,
                      playthrough_->autosave(display_->view().memory())};
    std::erase(stores, nullptr);
    if (!stores.empty()) autosaving_.emplace(*run_, std::move(stores), haste);
  } else if (has_moved_on && scorekeeper_) {
    app_.expect_stored(scorekeeper_->keep());
    if (playthrough_) app_.expect_stored(playthrough_->finish());
  }
  // A player who came by a link may never see the menu, which asks too.
  if (playthrough_ || (scorekeeper_ && scorekeeper_->is_new_best())) app_.host().storage.make_lasting();
}

void PlayScreen::work_on_saves(const std::function<bool()>& has_time) {
  frames_drawn_ = 0;
  for (std::optional<Keeping>* keeping : {&saving_, &autosaving_}) {
    while (*keeping) {
      (*keeping)->step();
      if ((*keeping)->is_done()) {
        if (keeping == &saving_) app_.notify(app_.texts()("notice.saved"));
        app_.expect_stored((*keeping)->is_stored());
        keeping->reset();
      }
      if (has_time && !has_time()) return;
    }
  }
}

void PlayScreen::save() {
  if (saving_) work_on_saves();
  const std::function<bool()> has_time = app_.time_limit(saving_milliseconds);
  saving_.emplace(*run_, std::deque{playthrough_->save(display_->view().memory())}, Haste::none);
  app_.notify(app_.texts()("notice.saving"));
  work_on_saves(has_time);
}

void PlayScreen::load() {
  work_on_saves();
  const std::optional<Card> save = playthrough_->last_save();
  if (!save) return app_.notify(app_.texts()("notice.no_save"));
  open_stored(app_, game(), save->name, Intent::resume);
  // Leaving must not write over the very autosave to which the player has gone back.
  if (save->is_autosave()) playthrough_.reset();
}

Place PlayScreen::place() const {
  if (!scorekeeper_) return {};
  std::string stored = playthrough_ ? playthrough_->save_of_now() : "";
  if (stored.empty()) stored = scorekeeper_->recent_name();
  return {.kind = Place::Kind::play,
          .game = game().name(),
          .name = has_ended(*run_) ? "" : stored,
          .text = match_.setup,
          .is_daily = match_.is_daily};
}

void PlayScreen::follow_phase() {
  results_wait_ = results_wait;
  panel_.clear();
  corner_.clear();
  if (phase() == Phase::paused || phase() == Phase::over) {
    const std::function<bool()> has_time = app_.time_limit(saving_milliseconds);
    begin_keeping(Haste::none);
    work_on_saves(has_time);
  }
  if (phase() == Phase::over && scorekeeper_ && scorekeeper_->is_new_best()) app_.sounds().play(best_sound);
  if (phase() != Phase::over) return;
  const bool wins_own_level = match_.is_trial && boards::is_win_for_gallery(*run_);
  if (wins_own_level) app_.expect_stored(boards::keep_win(app_.host().storage, *run_));
  is_publishable_ = wins_own_level && app_.has_server();
  prospect_ = match_.is_trial ? boards::Prospect{} : boards::prospect_of(app_.access(), *run_);
}

// Only quick games are counted back in. In a game of an hour, the time to find the keys costs nothing.
void PlayScreen::resume() { session().resume(game().instant_restart); }

void PlayScreen::resize(const Rect& area) {
  area_ = area;
  display_->view().resize(area);
  if (memory_.empty()) return;
  app_.attempt([&] { display_->view().recall(std::exchange(memory_, "")); });
}

void PlayScreen::animate(double seconds) {
  display_->pass(seconds);
  // A save may outlast its notice.
  if (saving_ && app_.notice().empty()) app_.notify(app_.texts()("notice.saving"));
  if (phase() == Phase::playing) seconds_since_kept_ += seconds;
  // Saves get the frames that have no tick to pay for, unless those are too few. Input animates too.
  const bool has_ticked = run_->tick() != drawn_tick_;
  const bool is_due = playthrough_ && seconds_since_kept_ > autosave_seconds;
  if (frames_drawn_ < (has_ticked ? 4 : 1) || !(is_due || autosaving_ || saving_)) return;
  const std::function<bool()> has_time = app_.time_limit(saving_milliseconds);
  if (is_due) begin_keeping(Haste::in_play);
  frames_drawn_ = 0;
  if (!is_due || has_time()) work_on_saves(has_time);
}

bool PlayScreen::waits() const {
  return !autosaving_ && !saving_ && phase() == Phase::playing &&
         (display_->view().speed() == 0 || run_->result().status == Status::ready);
}

bool PlayScreen::moving() const {
  if (autosaving_ || saving_) return true;
  return phase() != Phase::paused &&
         (phase() != Phase::over || session().seconds_in_phase() < afterglow_seconds);
}

bool PlayScreen::shortcut(const ui::Input& input) {
  if (input.kind != ui::Input::Kind::key_down) return false;
  if (match_.is_trial && input.presses(ui::Key::tab)) {
    app_.pop();
  } else if (playthrough_ && phase() != Phase::over &&
             (input.presses(ui::Key::f5) || input.is_shortcut(ui::Key::s))) {
    save();
  } else if (playthrough_ && input.presses(ui::Key::f9)) {
    load();
  } else {
    return false;
  }
  return true;
}

void PlayScreen::input(const ui::Input& input) {
  if (input.kind == ui::Input::Kind::focus_lost) {
    // A page that is hidden gets no more frames, and may be closed.
    session().pause();
    work_on_saves();
  }
  if (shortcut(input)) return;
  const ui::Input meant = app_.meant_in(*run_, input);
  if (phase() == Phase::playing || phase() == Phase::counting_in) return input_while_playing(meant);
  if (phase() == Phase::over) return input_when_over(input, meant);
  if (panel_.input(input)) return;
  if (restarts(meant) && game().instant_restart) return play_again();
  if (pauses(meant) || input.cancels()) resume();
}

void PlayScreen::input_while_playing(const ui::Input& input) {
  if (corner_.input(input)) return;
  if (phase() == Phase::counting_in) {
    // The second click of a double one on "Resume" is no move in the game.
    if (!input.is_press() || (input.clicks > 1 && session().seconds_in_phase() < results_wait)) return;
    session().end_count();
  }
  const bool used = display_->input(input);
  session().follow_result();
  if (used || phase() == Phase::over) return;
  if (pauses(input)) session().pause();
  if (restarts(input) && game().instant_restart) play_again();
}

void PlayScreen::input_when_over(const ui::Input& pressed, const ui::Input& meant) {
  if (restarts(meant) && game().instant_restart) return play_again();
  if (!results_take_presses()) {
    if (pressed.is_press())
      results_wait_ = std::min(session().seconds_in_phase() + results_wait, longest_results_wait);
    return;
  }
  if (panel_.input(pressed)) return;
  if (pressed.cancels()) return app_.pop();

  const bool beside_results = pressed.presses(ui::Button::left) && !results_area_.contains(pressed.at);
  const bool is_games_key = std::any_of(game().bindings.begin(), game().bindings.end(),
                                        [&](const Binding& binding) { return meant.presses(binding.key); });
  if (!game().instant_restart || !(beside_results || is_games_key)) return;
  if (!display_->view().epilogue().retry_takes_press) return;
  play_again();
  display_->input(meant);
}

host::Cursor PlayScreen::cursor() const {
  return phase() == Phase::playing ? display_->view().cursor() : host::Cursor::arrow;
}

// The corner is empty while the results slide in, so a screen reader is offered nothing that is deaf.
const ui::Surface* PlayScreen::widgets() const {
  return phase() == Phase::paused || results_take_presses() ? &panel_ : &corner_;
}

std::vector<const ui::Surface*> PlayScreen::more_widgets() const {
  return phase() == Phase::playing ? display_->view().widgets() : std::vector<const ui::Surface*>();
}

Offer PlayScreen::leave_offer() {
  return {"leave",
          !match_.is_trial              ? "play.leave"
          : app_.access().is_publishing ? "menu.back"
                                        : "play.edit",
          [this] { app_.pop(); }};
}

Offers PlayScreen::pause_offers() {
  std::vector<Offer> entries;
  for (const MenuEntry& entry : game().pause_entries)
    entries.push_back(
        {std::string(entry.label), entry.label, [this, &entry] { app_.open_entry(game(), entry); }});
  const auto list = [this] { show_saves(app_, game()); };
  const bool saves = playthrough_ != nullptr;
  return {{{"resume", "play.resume", [this] { resume(); }}},
          {{"save", "play.save", only_if(saves, [this] { save(); })},
           {"load", "play.load", only_if(saves, list)}},
          std::move(entries),
          run_offers(app_, game(), *run_),
          {{"restart", "play.restart", [this] { play_again(); }},
           {"share", "share.title", only_if(!match_.is_trial, [this] { share_run(app_, *run_); })}},
          {leave_offer()}};
}

std::vector<Offer> PlayScreen::server_offers() {
  boards::Access& access = app_.access();
  const auto send = [this, &access] { app_.push(boards::submit_screen(access, *run_)); };
  const auto look = [this, &access] { app_.push(boards::board_screen_for(access, *run_)); };
  const auto publish = [this, &access] {
    app_.pop();
    if (!access.is_publishing) app_.push(boards::publish_screen(access, match_.setup));
  };
  return {{"send", "send.run", only_if(prospect_.can_send, send)},
          {"board", "boards.board", only_if(prospect_.has_board, look)},
          {"publish", "publish.title", only_if(is_publishable_, publish)}};
}

Offers PlayScreen::result_offers(const Epilogue& epilogue) {
  const Offer again{"again", "play.again", [this] { play_again(); }};
  if (!scorekeeper_) return {{again, leave_offer()}, server_offers()};
  const auto next = [this, setup = epilogue.next_setup] { play({.setup = setup}); };
  const auto watch = [this] { app_.push(own_replay_screen(app_, run_->replay())); };
  const auto race = [this] {
    const std::unique_ptr<Run> best = best_run(app_, *run_);
    if (best) best->finish_playback();
    const Run& rival = best ? *best : *run_;
    play(race_against(rival, rival.result()));
  };
  const bool has_best = scorekeeper_->old_best() || scorekeeper_->is_new_best();
  return {{{"next", epilogue.next_label, only_if(!epilogue.next_setup.empty(), next)}},
          {again, leave_offer()},
          {{"watch_on", "play.watch_on", only_if(epilogue.can_watch_on, [this] { session().watch_on(); })}},
          {{"watch", "replay.watch", watch},
           {"race", "replay.race_best", only_if(has_best && can_race(*run_), race)},
           {"share", "share.title", [this] { share_run(app_, *run_); }}},
          server_offers(),
          run_offers(app_, game(), *run_)};
}

void PlayScreen::draw(gfx::Canvas& canvas) {
  frames_drawn_ = std::min(frames_drawn_ + 1, 100);
  drawn_tick_ = run_->tick();
  display_->draw(canvas, phase() != Phase::over);
  if (phase() == Phase::paused) return draw_pause(canvas);
  if (phase() != Phase::over) return draw_corner(canvas);

  const Epilogue epilogue = display_->view().epilogue();
  const Results results{*run_,
                        epilogue,
                        result_offers(epilogue),
                        scorekeeper_ ? scorekeeper_->old_best() : std::nullopt,
                        scorekeeper_ && scorekeeper_->is_new_best(),
                        smoothstep(0.2, results_wait, session().seconds_in_phase()),
                        match_.rival.empty() ? std::nullopt : std::optional(match_.rivals_result),
                        was_best_slowed_,
                        match_.rivals_name};
  results_area_ = show_results(panel_, app_.texts(), results, area_, canvas);
}

void PlayScreen::draw_pause(gfx::Canvas& canvas) {
  std::vector<Control> controls = display_->view().controls();
  if (controls.empty()) controls = game().controls;
  if (!app_.texts().is_touch()) {
    if (game().instant_restart) controls.push_back({"caps.restart", "play.restart"});
    if (playthrough_) controls.push_back({"caps.save_and_load", "play.save_and_load"});
    if (match_.is_trial) controls.push_back({"caps.try_out", "play.edit"});
    controls.push_back({"caps.pause", "play.pause"});
  }
  show_pause_panel(panel_, app_,
                   {app_.texts()("play.paused"), pause_offers(), std::move(controls), game().color}, area_,
                   canvas);
}

void PlayScreen::draw_corner(gfx::Canvas& canvas) {
  show_pause_button(
      corner_, app_.texts(), [this] { session().pause(); }, area_, canvas);
  if (phase() != Phase::counting_in) return;
  const std::string words = app_.texts()("play.continuing", session().count());
  // Above the middle, where it hides neither the bird nor the stack.
  const Vec2 at{area_.centre().x, area_.y + area_.height * 0.27};
  ui::draw_panel(canvas, Rect::around(at, {canvas.text_width(words, 24, true) + 40, 52}), 26);
  canvas.text(words, at, {.size = 24, .color = ui::ink, .align = gfx::Align::centre, .tabular = true});
}

}  // namespace quarters::shell

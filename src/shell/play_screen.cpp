#include "shell/play_screen.hpp"

#include "shell/games.hpp"
#include "shell/panels.hpp"

namespace quarters::shell {
namespace {

constexpr double countdown_seconds = 3;
// Presses this soon after the end were meant for the game. Each one prolongs the wait, up to a point.
constexpr double results_wait = 0.4;
constexpr double longest_results_wait = 1;
// By now the game's last effects have died away.
constexpr double afterglow_seconds = 3;

const audio::Sound best_sound{
    {.wave = audio::Wave::triangle, .pitch = 784, .seconds = 0.2, .volume = 0.2, .delay = 0.35},
    {.wave = audio::Wave::triangle, .pitch = 988, .seconds = 0.2, .volume = 0.2, .delay = 0.45},
    {.wave = audio::Wave::triangle, .pitch = 1175, .seconds = 0.2, .volume = 0.2, .delay = 0.55},
    {.wave = audio::Wave::triangle, .pitch = 1568, .seconds = 0.6, .volume = 0.2, .delay = 0.65}};

bool pauses(const ui::Input& input) {
  return input.presses(ui::Key::escape) || input.presses(ui::Key::p) || input.presses(ui::Key::pad_start);
}

bool restarts(const ui::Input& input) {
  return input.presses(ui::Key::r) || input.presses(ui::Key::pad_select);
}

}  // namespace

std::unique_ptr<PlayScreen> PlayScreen::open(App& app, std::string_view text, std::string_view source) {
  auto [run, is_replay] = open_run(starters(), text, source, app.fresh_seeding());
  auto screen = std::make_unique<PlayScreen>(app);
  screen->setup_ = is_replay ? run->setup_text() : std::string(text);

  run->finish_playback();
  if (run->mismatch()) app.notify(app.texts()("notice.not_as_recorded"));
  const bool has_ended = is_replay && run->over();
  if (has_ended) run->seek(0);
  const bool is_under_way = run->tick() > 0 && run->result().status != Status::ready;

  screen->start(std::move(run), has_ended ? Role::audience : Role::player);
  if (is_under_way) screen->enter(Phase::counting_down);
  return screen;
}

std::unique_ptr<PlayScreen> PlayScreen::trial(App& app, std::string_view setup, std::string_view source) {
  auto screen = open(app, setup, source);
  screen->is_trial_ = true;
  return screen;
}

std::unique_ptr<PlayScreen> PlayScreen::still(App& app, std::unique_ptr<Run> run, int tick) {
  auto screen = std::make_unique<PlayScreen>(app);
  screen->start(std::move(run), Role::audience);
  screen->last_tick_ = tick;
  return screen;
}

void PlayScreen::start(std::unique_ptr<Run> run, Role role) {
  leave_run();
  view_.reset();
  run_ = std::move(run);
  role_ = role;
  clock_ = TickClock(run_->info().ticks_per_second);
  old_best_ = app_.scores().best(run_->info(), run_->contest());
  offered_.reset();
  is_new_best_ = false;
  is_recorded_ = false;
  view_ = cabinet_of(*run_).make_view(
      *run_, {role, app_.texts(), app_.sounds(), old_best_, app_.host().storage, app_.theme()});
  if (!area_.empty()) view_->resize(area_);
  enter(Phase::playing);
}

void PlayScreen::play(std::string setup) {
  setup_ = std::move(setup);
  start(open_run(starters(), setup_, "setup", app_.fresh_seeding()).run, Role::player);
}

void PlayScreen::leave_run() {
  if (run_ && !std::exchange(is_recorded_, true)) app_.record(*run_);
}

void PlayScreen::enter(Phase phase) {
  if (phase != Phase::playing) view_->release();
  if (phase == Phase::playing && phase_ == Phase::paused) view_->resume();
  if (phase == Phase::paused) app_.record(*run_);
  phase_ = phase;
  phase_seconds_ = 0;
  results_wait_ = results_wait;
  panel_.clear();
  corner_.clear();
}

void PlayScreen::resize(const Rect& area) {
  area_ = area;
  view_->resize(area);
}

void PlayScreen::appear() {
  if (!last_tick_) return;
  const double step = 1.0 / run_->info().ticks_per_second;
  while (run_->tick() < *last_tick_ && !run_->over()) {
    tick();
    view_->animate(step);
  }
  follow_result();
  for (; phase_ == Phase::over && phase_seconds_ < 1; phase_seconds_ += step) view_->animate(step);
}

void PlayScreen::tick() {
  view_->before_tick();
  run_->advance();
  run_->take_refusals();
}

void PlayScreen::animate(double seconds) {
  if (last_tick_ || phase_ == Phase::paused) return;
  phase_seconds_ += seconds;
  if (phase_ == Phase::counting_down) {
    if (phase_seconds_ >= countdown_seconds) enter(Phase::playing);
    return;
  }
  for (int ticks = clock_.ticks_after(seconds, view_->speed()); ticks > 0 && !run_->over(); --ticks) tick();
  view_->animate(seconds);
  follow_result();
}

void PlayScreen::follow_result() {
  if (phase_ == Phase::over) return;
  const Result result = run_->result();
  if (role_ == Role::player && !is_trial_ && run_->unaided() && result.counts && offered_ != result.score) {
    offered_ = result.score;
    const Scores::Verdict verdict = app_.scores().offer(run_->info(), run_->contest(), result.score);
    if (verdict == Scores::Verdict::not_stored && !is_new_best_)
      app_.notify(app_.texts()("notice.not_stored"));
    is_new_best_ = is_new_best_ || verdict != Scores::Verdict::not_best;
  }
  const bool has_ended = run_->over() || (result.status == Status::lost && run_->people() <= 1);
  if (!has_ended || view_->holds_results()) return;
  enter(Phase::over);
  if (is_new_best_) app_.sounds().play(best_sound);
  leave_run();
}

bool PlayScreen::moving() const {
  return phase_ != Phase::paused && (phase_ != Phase::over || phase_seconds_ < afterglow_seconds);
}

void PlayScreen::input(const ui::Input& input) {
  if (is_trial_ && input.presses(ui::Key::tab)) {
    app_.pop();
  } else if (phase_ == Phase::playing || phase_ == Phase::counting_down) {
    input_while_playing(input);
  } else if (restarts(input)) {
    play(setup_);
  } else if (phase_ == Phase::over) {
    input_when_over(input);
  } else if (pauses(input) || input.cancels()) {
    enter(Phase::playing);
  } else {
    panel_.input(input);
  }
}

void PlayScreen::input_while_playing(const ui::Input& input) {
  if (input.kind == ui::Input::Kind::focus_lost) return enter(Phase::paused);
  if (input.kind == ui::Input::Kind::key_repeat || corner_.input(input)) return;
  if (phase_ == Phase::counting_down) {
    if (!input.is_press()) return;
    enter(Phase::playing);
  }
  const bool used = view_->input(input);
  follow_result();
  if (used || phase_ == Phase::over) return;
  if (pauses(input)) enter(Phase::paused);
  if (restarts(input) && cabinet_of(*run_).instant_restart) play(setup_);
}

void PlayScreen::input_when_over(const ui::Input& input) {
  if (phase_seconds_ < results_wait_) {
    if (input.is_press()) results_wait_ = std::min(phase_seconds_ + results_wait, longest_results_wait);
    return;
  }
  if (panel_.input(input)) return;
  if (input.cancels()) return app_.pop();

  const bool beside_results = input.presses(ui::Button::left) && !results_area_.contains(input.at);
  if (beside_results && cabinet_of(*run_).instant_restart) {
    const bool takes_press = view_->epilogue().retry_takes_press;
    play(setup_);
    if (takes_press) view_->input(input);
  }
}

host::Cursor PlayScreen::cursor() const {
  return phase_ == Phase::playing ? view_->cursor() : host::Cursor::arrow;
}

void PlayScreen::draw(gfx::Canvas& canvas) {
  {
    const auto scope = canvas.scope();
    view_->draw(canvas, run_->over() || last_tick_ ? 1 : clock_.blend());
  }
  if (is_trial_) {
    ui::draw_key_caps(canvas, app_.texts()("caps.try_out"), area_.top_left() + Vec2{60, 30}, 12);
    canvas.text(app_.texts()("play.edit"), area_.top_left() + Vec2{100, 30},
                {.size = 13, .color = ui::ink, .outline = 1.5, .outline_color = ui::night});
  }
  if (phase_ == Phase::over) return draw_results(canvas);
  if (phase_ != Phase::paused) return draw_corner(canvas);

  canvas.rect(area_, ui::night.faded(0.6));
  const PanelActions actions{[this] { enter(Phase::playing); }, [this] { play(setup_); },
                             [this] { app_.pop(); }};
  panel_.show(
      ui::in_the_middle(pause_panel(app_, cabinet_of(*run_), view_->controls(), actions, area_, canvas)),
      area_, canvas);
}

void PlayScreen::draw_corner(gfx::Canvas& canvas) {
  corner_.show(pause_button([this] { enter(Phase::paused); }), {area_.x + 8, area_.y + 8, 44, 44}, canvas);
  const gfx::TextStyle style{.size = 18, .color = ui::ink, .outline = 2, .outline_color = ui::night};
  if (role_ == Role::audience && !last_tick_)
    canvas.text(app_.texts()("play.replay"), area_.top_left() + Vec2{62, 30}, style);
  if (phase_ == Phase::counting_down) {
    canvas.text(app_.texts()("play.continuing", ceil_to_int(countdown_seconds - phase_seconds_)),
                area_.centre(),
                {.size = 34,
                 .color = ui::ink,
                 .align = gfx::Align::centre,
                 .outline = 3,
                 .outline_color = ui::night});
  }
}

void PlayScreen::draw_results(gfx::Canvas& canvas) {
  const Epilogue epilogue = view_->epilogue();
  PanelActions actions{{}, [this] { play(setup_); }, [this] { app_.pop(); }};
  if (!epilogue.next_setup.empty() && !is_trial_)
    actions.go_on = [this, next = epilogue.next_setup] { play(next); };
  const Standing standing{run_->info(), run_->result(), is_new_best_ ? std::nullopt : old_best_,
                          is_new_best_};

  Rect room = area_;
  if (epilogue.keep_clear) room = half_away_from(*epilogue.keep_clear, area_);
  const double arrived = smoothstep(0.2, results_wait, phase_seconds_);
  const auto scope = canvas.scope();
  canvas.fade(arrived);
  canvas.rect(area_, ui::night.faded(epilogue.keep_clear ? 0 : 0.35));

  ui::Widget panel = results_panel(app_.texts(), cabinet_of(*run_), standing, epilogue, actions);
  panel.painter = [this, face = panel.painter](gfx::Canvas& on, const Rect& area, ui::Attention attention) {
    results_area_ = area;
    face(on, area, attention);
  };
  panel_.show(ui::in_the_middle(std::move(panel)), room.moved({0, 24 * (1 - arrived)}), canvas);
}

}  // namespace quarters::shell

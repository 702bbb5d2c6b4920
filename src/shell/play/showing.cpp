#include "shell/play/showing.hpp"

#include "shell/games.hpp"

namespace quarters::shell {

Showing::Showing(App& app, Run& run, Role role, std::optional<Ghost> ghost)
    : app_(app),
      run_(run),
      game_(cabinet_of(run)),
      clock_(run.info().ticks_per_second),
      ghost_(std::move(ghost)),
      sounds_(app.sounds()),
      view_(game_.make_view(run, {.role = role,
                                  .texts = app.texts(),
                                  .sounds = sounds_,
                                  .best = app.scores().best(run.info(), run.contest()),
                                  .storage = app.host().storage,
                                  .theme = app.theme(),
                                  .ghost = ghost_ ? &ghost_->run() : nullptr,
                                  .comfort = app.settings().comfort})) {
  run.set_hands_off(role != Role::player);
}

void Showing::follow_volume() { sounds_ = is_silent_ ? audio::Jukebox() : app_.sounds(); }

void Showing::tick() {
  follow_volume();
  view_->before_tick();
  const bool had_begun = run_.result().status != Status::ready;
  if (ghost_ && had_begun) ghost_->advance();
  run_.advance();
  // A countdown ends within a tick, and not by a command before it.
  if (ghost_ && !had_begun && run_.result().status != Status::ready) ghost_->advance();
}

bool Showing::input(const ui::Input& input) {
  follow_volume();
  return input.kind != ui::Input::Kind::key_repeat && view_->input(input);
}

void Showing::animate(double seconds) {
  follow_volume();
  view_->animate(seconds);
}

void Showing::draw(gfx::Canvas& canvas, bool is_running) {
  const auto scope = canvas.scope();
  view_->draw(canvas, is_running && !run_.over() ? clock_.blend() : 1);
}

bool has_ended(const Run& run) {
  return run.over() || (run.result().status == Status::lost && run.people() <= 1);
}

}  // namespace quarters::shell

#include "shell/display/run_display.hpp"

#include "shell/games.hpp"

namespace quarters::shell {

RunDisplay::RunDisplay(App& app, Run& run, Role role, std::optional<Ghost> ghost, const RoomContext& room)
    : app_(app), game_(cabinet_of(run)), session_(run, std::move(ghost)), sounds_(app.sounds()) {
  if (role != Role::player) {
    for (const int seat : run.seats_of(Source::person)) run.seat(seat, Source::record);
  }
  view_ = game_.make_view(run, {.role = role,
                                .texts = app.texts(),
                                .sounds = sounds_,
                                .best = app.scores().best(run.info(), run.contest()),
                                .storage = app.host().storage,
                                .theme = app.theme(),
                                .ghost = session_.ghost(),
                                .comfort = app.settings().comfort,
                                .seats = run.own_seats(),
                                .room = room});
  session_.show_in(*view_);
}

void RunDisplay::follow_volume() { sounds_ = is_silent_ ? audio::Jukebox() : app_.sounds(); }

void RunDisplay::pass(double seconds) {
  follow_volume();
  session_.pass(seconds, app_.settings().speed);
}

void RunDisplay::tick() {
  follow_volume();
  session_.tick();
}

void RunDisplay::animate(double seconds) {
  follow_volume();
  view_->animate(seconds);
}

bool RunDisplay::input(const ui::Input& input) {
  follow_volume();
  return input.kind != ui::Input::Kind::key_repeat && view_->input(input);
}

void RunDisplay::draw(gfx::Canvas& canvas, bool is_running) {
  const auto scope = canvas.scope();
  view_->draw(canvas, is_running ? session_.blend() : 1);
}

}  // namespace quarters::shell

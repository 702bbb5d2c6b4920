#include "shell/menu/poster.hpp"

#include "core/content.hpp"

namespace quarters::shell {
namespace {

// A card opens on a game that is under way.
constexpr int skipped_seconds = 3;
constexpr double longest_showing = 45;
constexpr double fade_seconds = 0.25;

}  // namespace

Poster::Poster(const Cabinet& cabinet, const ui::Texts& texts, host::Storage& storage)
    : cabinet_(cabinet), texts_(texts), storage_(storage), clock_(cabinet.starter.info.ticks_per_second) {}

void Poster::start() {
  const std::string file = "demos/" + cabinet_.name() + ".json";
  view_.reset();
  run_ = open_run(std::span(&cabinet_.starter, 1), content(file), file).run;
  run_->seat_bots();
  run_->advance(skipped_seconds * run_->info().ticks_per_second);
  view_ = cabinet_.make_view(*run_, {Role::poster, texts_, silence_, std::nullopt, storage_});
  view_->resize(Rect::between({}, size_));
  seconds_shown_ = 0;
  seconds_left_ = longest_showing;
}

void Poster::animate(double seconds) {
  if (!run_) return;
  for (int ticks = clock_.ticks_after(seconds); ticks > 0 && !run_->over(); --ticks) {
    view_->before_tick();
    run_->advance();
    if (run_->over()) seconds_left_ = 1.5;
  }
  view_->animate(seconds);
  seconds_shown_ += seconds;
  seconds_left_ -= seconds;
  if (seconds_left_ <= 0) start();
}

void Poster::draw(gfx::Canvas& canvas, const Rect& area) {
  if (area.empty()) return;
  const bool resized = std::exchange(size_, area.size()) != area.size();
  if (!run_) return;
  if (resized) view_->resize(Rect::between({}, size_));

  const auto scope = canvas.scope();
  canvas.clip(area);
  {
    const auto in_poster = canvas.scope();
    canvas.translate(area.top_left());
    view_->draw(canvas, run_->over() ? 1 : clock_.blend());
  }
  if (seconds_shown_ > 0 && seconds_shown_ < fade_seconds)
    canvas.rect(area, ui::night.faded(1 - seconds_shown_ / fade_seconds));
}

}  // namespace quarters::shell

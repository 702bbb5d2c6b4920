#include "shell/play/pilot_screen.hpp"

#include "shell/display/run_display.hpp"

namespace quarters::shell {
namespace {

class PilotScreen final : public Screen {
 public:
  PilotScreen(App& app, Pilot& pilot) : app_(app), pilot_(pilot) { follow_run(); }

  void resize(const Rect& area) override {
    area_ = area;
    display_->view().resize(area);
  }

  void input(const ui::Input& input) override {
    if (!display_->input(app_.meant_in(*run_, input)) && input.cancels()) app_.host().window.quit();
  }

  void animate(double seconds) override {
    for (int ticks = display_->session().clock().ticks_after(seconds); ticks > 0 && has_orders(); --ticks) {
      display_->tick();
      if (run_->over()) ticks_owed_ = 1;
      if (--ticks_owed_ == 0) pilot_.report();
    }
    display_->animate(seconds);
    if (!is_done_) return;
    // The end stays in sight for a moment.
    seconds_since_done_ += seconds;
    if (seconds_since_done_ > 1.5) app_.host().window.quit();
  }

  void draw(gfx::Canvas& canvas) override { display_->draw(canvas, !is_waiting_); }
  bool moving() const override { return true; }
  const Run* run() const override { return run_; }
  std::string tune() const override { return display_ ? display_->view().tune() : ""; }

 private:
  void follow_run() {
    if (std::exchange(run_, &pilot_.run()) == &pilot_.run()) return;
    display_.emplace(app_, *run_, Role::audience);
    if (!area_.empty()) display_->view().resize(area_);
  }

  bool has_orders() {
    if (ticks_owed_ == 0 && !is_done_) {
      const Mark before = run_->mark();
      const std::optional<int> ticks = pilot_.steer();
      if (run_->mark() < before) display_->view().jumped();
      follow_run();
      is_done_ = !ticks;
      ticks_owed_ = ticks.value_or(0);
    }
    is_waiting_ = ticks_owed_ == 0;
    return !is_waiting_;
  }

  App& app_;
  Pilot& pilot_;
  Run* run_ = nullptr;
  std::optional<RunDisplay> display_;
  Rect area_;
  int ticks_owed_ = 0;
  bool is_waiting_ = true;
  bool is_done_ = false;
  double seconds_since_done_ = 0;
};

}  // namespace

std::unique_ptr<Screen> pilot_screen(App& app, Pilot& pilot) {
  return std::make_unique<PilotScreen>(app, pilot);
}

}  // namespace quarters::shell

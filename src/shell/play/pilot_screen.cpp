#include "shell/play/pilot_screen.hpp"

#include "shell/play/showing.hpp"

namespace quarters::shell {
namespace {

class PilotScreen final : public Screen {
 public:
  PilotScreen(App& app, Run& run, Pilot& pilot)
      : app_(app), run_(run), pilot_(pilot), showing_(app, run, Role::audience) {}

  void resize(const Rect& area) override { showing_.view().resize(area); }

  void input(const ui::Input& input) override {
    if (!showing_.input(app_.meant_in(run_, input)) && input.cancels()) app_.host().window.quit();
  }

  void animate(double seconds) override {
    for (int ticks = showing_.clock().ticks_after(seconds); ticks > 0 && has_orders(); --ticks) {
      showing_.tick();
      if (run_.over()) ticks_owed_ = 1;
      if (--ticks_owed_ == 0) pilot_.report();
    }
    showing_.animate(seconds);
    if (!is_done_) return;
    // The end stays in sight for a moment.
    seconds_since_done_ += seconds;
    if (seconds_since_done_ > 1.5) app_.host().window.quit();
  }

  void draw(gfx::Canvas& canvas) override { showing_.draw(canvas, !is_waiting_); }
  bool moving() const override { return true; }
  const Run* run() const override { return &run_; }

 private:
  bool has_orders() {
    if (ticks_owed_ == 0 && !is_done_) {
      const std::optional<int> ticks = pilot_.steer();
      is_done_ = !ticks;
      ticks_owed_ = ticks.value_or(0);
    }
    is_waiting_ = ticks_owed_ == 0;
    return !is_waiting_;
  }

  App& app_;
  Run& run_;
  Pilot& pilot_;
  Showing showing_;
  int ticks_owed_ = 0;
  bool is_waiting_ = true;
  bool is_done_ = false;
  double seconds_since_done_ = 0;
};

}  // namespace

std::unique_ptr<Screen> pilot_screen(App& app, Run& run, Pilot& pilot) {
  return std::make_unique<PilotScreen>(app, run, pilot);
}

}  // namespace quarters::shell

#include "shell/play/still_screen.hpp"

#include "shell/display/pause_panel.hpp"
#include "shell/display/results.hpp"

namespace quarters::shell {
namespace {

class StillScreen final : public Screen {
 public:
  StillScreen(App& app, std::unique_ptr<Run> run, int tick)
      : app_(app),
        run_(std::move(run)),
        display_(app, *run_, Role::audience),
        surface_(app.sounds()),
        tick_(tick) {}

  void resize(const Rect& area) override {
    area_ = area;
    display_.view().resize(area);
  }

  void appear() override {
    const int ticks_per_second = run_->info().ticks_per_second;
    while (run_->tick() < tick_ && !run_->over()) {
      display_.tick();
      display_.animate(1.0 / ticks_per_second);
    }
    for (int i = 0; i < ticks_per_second && run_->over(); ++i) display_.animate(1.0 / ticks_per_second);
  }

  void input(const ui::Input& /*input*/) override {}

  void draw(gfx::Canvas& canvas) override {
    display_.draw(canvas, false);
    const auto nothing = [] {};
    if (!run_->over()) return show_pause_button(surface_, app_.texts(), nothing, area_, canvas);
    const Offers offers{{{"again", "play.again", nothing}, {"leave", "play.leave", nothing}}};
    show_results(surface_, app_.texts(), {*run_, display_.view().epilogue(), offers}, area_, canvas);
  }

 private:
  App& app_;
  std::unique_ptr<Run> run_;
  RunDisplay display_;
  ui::Surface surface_;
  int tick_;
  Rect area_;
};

}  // namespace

std::unique_ptr<Screen> still_screen(App& app, std::unique_ptr<Run> run, int tick) {
  return std::make_unique<StillScreen>(app, std::move(run), tick);
}

}  // namespace quarters::shell

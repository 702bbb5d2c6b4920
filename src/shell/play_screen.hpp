#pragma once

#include "cabinet/cabinet.hpp"
#include "runner/clock.hpp"
#include "shell/app.hpp"
#include "ui/surface.hpp"

namespace quarters::shell {

// One game on screen, through all its tries: the clock, pause, results and best score.
class PlayScreen final : public Screen {
 public:
  // Plays a setup, continues a replay that has not ended, or shows one that has.
  static std::unique_ptr<PlayScreen> open(App& app, std::string_view text, std::string_view source);
  // Plays a setup for an editor.
  static std::unique_ptr<PlayScreen> trial(App& app, std::string_view setup, std::string_view source);
  // Runs to a tick and stands there, looking as it would have in play.
  static std::unique_ptr<PlayScreen> still(App& app, std::unique_ptr<Run> run, int tick);

  explicit PlayScreen(App& app)
      : app_(app), panel_(app.sounds()), corner_(app.sounds(), ui::Surface::Keys::ignore) {}
  ~PlayScreen() override { leave_run(); }

  void appear() override;
  void resize(const Rect& area) override;
  void input(const ui::Input& input) override;
  void animate(double seconds) override;
  void draw(gfx::Canvas& canvas) override;
  bool moving() const override;
  host::Cursor cursor() const override;
  const ui::Surface* widgets() const override {
    return phase_ == Phase::paused || phase_ == Phase::over ? &panel_ : &corner_;
  }
  const Run* run() const override { return run_.get(); }

 private:
  enum class Phase { playing, paused, counting_down, over };

  void start(std::unique_ptr<Run> run, Role role);
  void play(std::string setup);
  void leave_run();
  void enter(Phase phase);
  void tick();
  void follow_result();
  void input_while_playing(const ui::Input& input);
  void input_when_over(const ui::Input& input);
  void draw_corner(gfx::Canvas& canvas);
  void draw_results(gfx::Canvas& canvas);

  App& app_;
  ui::Surface panel_;
  ui::Surface corner_;
  Rect area_;

  // What a restart plays.
  std::string setup_;
  std::unique_ptr<Run> run_;
  std::unique_ptr<GameView> view_;
  Role role_ = Role::player;
  TickClock clock_{1};
  // Set for a still picture.
  std::optional<int> last_tick_;
  bool is_recorded_ = false;
  bool is_trial_ = false;

  Phase phase_ = Phase::playing;
  double phase_seconds_ = 0;
  double results_wait_ = 0;
  Rect results_area_;

  std::optional<std::int64_t> old_best_;
  std::optional<std::int64_t> offered_;
  bool is_new_best_ = false;
};

}  // namespace quarters::shell

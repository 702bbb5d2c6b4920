#pragma once

#include <functional>
#include <memory>

#include "cabinet/screen.hpp"
#include "core/random.hpp"
#include "shell/settings.hpp"
#include "ui/widget.hpp"

namespace quarters::shell {

struct Options {
  // Overrides the stored language, for this time only.
  std::optional<ui::Language> language;
  // Overrides the stored theme, for this time only.
  std::string theme;
  // Overrides the seed of every setup that is played.
  std::optional<std::int64_t> seed;
  // Fresh seeds are drawn from this.
  std::int64_t entropy = 1;
  // Gets the replay of each run when it is paused, ends or is left.
  std::function<void(const std::string& replay)> record;
};

// The whole program as a platform sees it: input and time go in, and draw lists come out.
// Times are in seconds, from any start.
class App final : public Arcade {
 public:
  App(host::Host host, Options options);
  ~App() override;

  void resize(int width, int height, double pixel_ratio);
  void input(ui::Input input, double now);
  // Null while the last frame still holds.
  const gfx::DrawList* frame(double now);
  // The platform has lost the last frame.
  void redraw() { changed_ = true; }
  // Whether nothing will change before the next input.
  bool idle() const;

  // Opens something from outside in place of any game on screen. If it is bad, that game goes on.
  void open(std::string_view text, std::string_view source);
  // A file that was dropped or chosen, or a link. An error goes on screen.
  void receive(const host::File& file);
  Screen& top() const { return *screens_.back(); }
  // The message on screen, or nothing.
  std::string notice() const { return notice_seconds_ > 0 ? notice_ : ""; }
  // The view of the game on screen, as JSON.
  std::optional<std::string> view();

  const host::Host& host() override { return host_; }
  const ui::Texts& texts() override { return texts_; }
  audio::Jukebox& sounds() override { return sounds_; }
  Scores& scores() override { return scores_; }
  const std::string& theme() override { return options_.theme; }
  Seeding fresh_seeding() override;
  void push(std::unique_ptr<Screen> screen) override;
  void pop() override;
  void play(std::string_view text, std::string_view source) override;
  void try_out(std::string_view setup, std::string_view source) override;
  void share(std::string json, std::string name) override;
  void notify(std::string message) override;

  void record(const Run& run);
  // The switches for sound, language and full screen.
  ui::Widget settings_row();

 private:
  void fit_top();
  void catch_up(double now);
  bool shortcut(const ui::Input& input);
  void toggle_sound();
  void toggle_language();
  void save_settings();
  void draw_notice();

  host::Host host_;
  Options options_;
  Settings settings_;
  ui::Texts texts_;
  audio::Jukebox sounds_;
  Scores scores_;
  gfx::Canvas canvas_;
  Random seeds_;

  Cell pixels_{1280, 720};
  double pixel_ratio_ = 1;
  double pixels_per_unit_ = 1;
  Rect area_{0, 0, 1280, 720};
  std::optional<double> time_;
  bool changed_ = true;
  bool widgets_are_stale_ = true;
  std::string notice_;
  double notice_seconds_ = 0;
  bool has_recorded_ = false;
  bool first_view_ = true;

  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace quarters::shell

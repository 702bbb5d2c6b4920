#pragma once

#include "cabinet/cabinet.hpp"
#include "games/blocks/view/buttons.hpp"
#include "games/blocks/view/drill_view.hpp"
#include "games/blocks/view/garbage_trails.hpp"
#include "games/blocks/view/rivals.hpp"
#include "games/blocks/view/soundscape.hpp"
#include "games/blocks/view/touch_steering.hpp"
#include "games/blocks/view/well_view.hpp"
#include "runner/scores.hpp"

namespace quarters::blocks {

class View final : public GameView {
 public:
  View(BlocksRun& run, const ViewContext& context);

  void resize(const Rect& area) override { area_ = area; }
  bool input(const ui::Input& input) override;
  bool takes_each_finger() const override { return true; }
  void release() override;
  void resume() override { controller_.resume(); }
  void jumped() override;
  void before_tick() override { controller_.before_tick(); }
  void animate(double seconds) override;
  void draw(gfx::Canvas& canvas, double blend) override;
  double speed() const override { return controller_.speed(); }
  bool holds_results() const override { return spotlight_.holds_results(); }
  void watch_on() override { spotlight_.watch_on(); }
  std::vector<Control> controls() const override;
  std::vector<const ui::Surface*> widgets() const override;
  Epilogue epilogue() const override;

 private:
  void hear(const Event& event);
  void forget_effects();
  // Only the wells that may be large keep their effects.
  bool is_animated(int seat) const { return run_.players() <= 2 || spotlight_.shows(seat); }
  void follow_spotlight();
  WellView& well_of(int seat) { return wells_[static_cast<std::size_t>(seat)]; }
  bool point(const ui::Input& input);
  void obey(Buttons::Does does);
  bool has_buttons() const;
  void draw_advice(gfx::Canvas& canvas, int seat);
  void draw_aside(gfx::Canvas& canvas) const;
  void draw_count(gfx::Canvas& canvas, const SeatLayout& seat) const;
  ui::Widget legend(gfx::Canvas& canvas, int seat, double size) const;
  const SeatLayout& place_of(int seat) const { return layout_.of(seat); }

  BlocksRun& run_;
  ViewContext context_;
  bool was_best_slowed_ = Scores(context_.storage).was_slowed(run_.info(), run_.contest());
  int own_seat_;
  Controller controller_;
  Spotlight spotlight_{run_, context_};
  int lit_seat_ = own_seat_;
  Rivals rivals_{run_, spotlight_, context_};
  Soundscape soundscape_{run_, spotlight_, context_.sounds};
  TouchSteering gestures_;
  Buttons buttons_;
  SkipButton skip_{run_, controller_, context_};
  std::vector<WellView> wells_;
  GarbageTrails trails_;
  // Lays out words that take no input.
  ui::Surface words_;
  Rect area_;
  Layout layout_{std::vector<SeatLayout>(static_cast<std::size_t>(run_.players()))};
  // Whether the last press was a finger's; unknown until the first.
  std::optional<bool> is_touched_;
  double drift_ = 0;
  // The seconds since "Go!". They are negative until the count is over.
  double since_go_;
};

}  // namespace quarters::blocks

#pragma once

#include "cabinet/cabinet.hpp"
#include "games/blocks/play/controller.hpp"
#include "games/blocks/view/effects.hpp"
#include "runner/run_of.hpp"
#include "ui/surface.hpp"

namespace quarters::blocks {

class View final : public GameView {
 public:
  View(BlocksRun& run, const ViewContext& context);

  void resize(const Rect& area) override;
  bool input(const ui::Input& input) override { return handling_.input(input); }
  void release() override { handling_.release(); }
  void before_tick() override { handling_.before_tick(); }
  void animate(double seconds) override;
  void draw(gfx::Canvas& canvas, double blend) override;
  Epilogue epilogue() const override;

 private:
  const Player& state() const { return run_.sim().player(); }
  bool is_wide() const { return area_.width > area_.height * 1.15; }
  gfx::Color level_color() const;
  void draw_backdrop(gfx::Canvas& canvas) const;
  void draw_well(gfx::Canvas& canvas) const;
  void draw_stack(gfx::Canvas& canvas, double blend) const;
  void draw_figures(gfx::Canvas& canvas) const;

  BlocksRun& run_;
  ViewContext context_;
  Controller handling_;
  Effects effects_;
  ui::Surface help_;
  Rect area_;
  double cell_size_ = 1;
  double time_ = 0;
  // It runs up to the real one.
  double shown_score_ = 0;
};

}  // namespace quarters::blocks

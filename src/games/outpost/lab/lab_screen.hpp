#pragma once

#include "cabinet/screen.hpp"
#include "games/outpost/lab/board.hpp"
#include "games/outpost/lab/brush.hpp"
#include "ui/surface.hpp"

namespace quarters::outpost::lab {

// The path lab: a board to paint on, a card for each method, and `crossing` step by step.
class LabScreen final : public Screen {
 public:
  explicit LabScreen(AppServices& services);

  void resize(const Rect& area) override { area_ = area; }
  void input(const ui::Input& input) override;
  void animate(double seconds) override { story_.animate(seconds); }
  void draw(gfx::Canvas& canvas) override;
  bool moving() const override { return story_.moving(); }
  host::Cursor cursor() const override;
  const ui::Surface* widgets() const override { return &surface_; }

  const Obstacles& layout() const { return layout_; }
  const Comparison& comparison() const { return comparison_; }
  const Story& story() const { return story_; }
  const Board& board() const { return board_; }
  // What is said under the board.
  std::string caption() const;

 private:
  bool point(const ui::Input& input);
  bool press_key(const ui::Input& input);
  void load_scene(std::size_t index);
  void try_again();
  void feature(nav::Method method);
  void tell(void (Story::*how)());

  bool is_upright() const { return area_.height > area_.width; }
  bool is_roomy() const { return std::min(area_.width, area_.height) >= 560; }
  ui::Widget small_button(std::string id, std::string text, bool lit, ui::Action action) const;
  ui::Widget header();
  ui::Widget card(nav::Method method);
  ui::Widget step_bar();
  void draw_board(gfx::Canvas& canvas, const Rect& room);

  AppServices& services_;
  ui::Surface surface_;
  Rect area_;
  Obstacles layout_;
  // The ready scene that the layout still is.
  std::optional<std::size_t> scene_ = 0;
  Comparison comparison_{layout_};
  // Many strokes may come between two frames, and only the last is worth trying.
  bool trial_is_stale_ = false;
  Story story_{comparison_.steps()};
  nav::Method featured_ = nav::Method::crossing;
  Board board_;
  Brush brush_;
  std::optional<Vec2> hovered_place_;
};

std::unique_ptr<Screen> open_lab(AppServices& services);

}  // namespace quarters::outpost::lab

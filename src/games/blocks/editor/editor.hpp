#pragma once

#include "cabinet/editor_screen.hpp"
#include "games/blocks/editor/brush.hpp"
#include "games/blocks/play/theme.hpp"

namespace quarters::blocks {

// The editor's world is measured in cells, from the well's top left.
class BoardEditor final : public EditorScreen {
 public:
  BoardEditor(AppServices& services, const host::File* file);

  void appear() override;
  const Setup& setup() const { return draft_.setup(); }

 private:
  Rect world() const override;
  ui::Widget palette() override;
  void list_properties(ui::Properties& properties) override;
  std::vector<ui::Widget> switches() override;
  Status status() override;
  void draw_world(gfx::Canvas& canvas) override;
  bool edit(const ui::Input& input) override;
  bool is_dragging() const override { return brush_.is_down(); }
  void interrupt() override { brush_.cancel(); }
  host::Cursor world_cursor() const override;

  void point(const ui::Input& input);
  bool press_key(const ui::Input& input);
  // What goes wrong is put on screen.
  void attempt(const std::function<void()>& work);
  void change(const std::function<void(Setup&)>& edit);
  void add_to_queue(char letter);
  void take_from_queue(std::size_t index);
  void hold(std::optional<Kind> kind);
  void shift(Cell by);
  void copy_fumen();
  void turn_page(int by);

  void list_pages(ui::Properties& properties);
  void list_pieces(ui::Properties& properties);
  void list_rules(ui::Properties& properties);
  void list_match(ui::Properties& properties);
  void list_goal(ui::Properties& properties);
  void draw_pieces(gfx::Canvas& canvas) const;

  PositionDraft draft_;
  Brush brush_{draft_};
  Theme theme_;
  // Where a mouse is; a finger is nowhere once it is lifted.
  std::optional<Vec2> hover_;
};

std::unique_ptr<Screen> open_board_editor(AppServices& services, const host::File* file);

}  // namespace quarters::blocks

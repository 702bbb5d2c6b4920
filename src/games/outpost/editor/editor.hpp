#pragma once

#include "cabinet/editor_screen.hpp"
#include "games/outpost/editor/active_tool.hpp"
#include "games/outpost/editor/backdrop.hpp"
#include "games/outpost/editor/map_checks.hpp"
#include "games/outpost/editor/mission/sheet.hpp"
#include "games/outpost/editor/review.hpp"

namespace quarters::outpost::editor {

// The map editor.
class Editor final : public EditorScreen {
 public:
  Editor(AppServices& services, const Starter& game, const host::File* file);
  ~Editor() override;

  void animate(double seconds) override;
  bool moving() const override {
    return backdrop_.is_behind() || is_unreviewed() || review_ || (shows_own_sheet() && sheet_.is_moving());
  }

  const Map& map() const { return map_; }
  ActiveTool& active() { return active_; }
  const std::vector<Warning>& warnings() const { return warnings_; }
  using EditorScreen::camera;

 private:
  Rect world() const override;
  ui::Widget palette() override;
  void list_properties(ui::Properties& properties) override;
  std::vector<ui::Widget> switches() override;
  Status status() override;
  void draw_world(gfx::Canvas& canvas) override;
  bool edit(const ui::Input& input) override;
  bool is_dragging() const override { return active_.grip() || sheet_.is_dragging(); }
  void interrupt() override;
  bool prepare_to_play() override;
  void play() override { sheet_.test(0, Rehearsal::StandIn::nobody); }
  ui::Widget own_sheet(double width) override { return sheet_.body(width); }
  bool take_key(const ui::Input& input) override;

  bool is_unreviewed() const { return reviewed_ != map_.revision(); }
  bool is_small() const;
  // Has the draft stored, and works out the warnings and walks: for a large map, over the next frames.
  void review();
  void go_on_reviewing();

  void edit_rules();
  void show_mission(bool shows);

  // These are defined in side_panel.cpp.
  ui::Widget minimap();
  void look_through_minimap();
  void change_heading(const std::function<void(Map::Heading&)>& change);
  void list_player(ui::Properties& properties, int player);
  void list_faction(ui::Properties& properties, int player);
  void list_map(ui::Properties& properties);
  void list_tool(ui::Properties& properties);
  void list_selection(ui::Properties& properties, const Region& selection);
  void list_warnings(ui::Properties& properties);

  Map map_;
  ActiveTool active_;
  Backdrop backdrop_{map_};
  MissionSheet sheet_;
  std::vector<Warning> warnings_;
  // Of the toolbox.
  std::string page_;
  std::size_t first_warning_ = 0;
  std::vector<Walk> walks_;
  std::optional<Review> review_;
  int walks_edition_ = 0;
  int reviewed_ = 0;
  double quiet_seconds_ = 0;
  bool is_drawn_ = false;
  bool shows_grid_ = false;
  bool shows_walks_ = false;
  Rect minimap_area_;
  bool is_minimap_held_ = false;
};

}  // namespace quarters::outpost::editor

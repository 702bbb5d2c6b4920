#pragma once

#include "games/outpost/editor/region.hpp"
#include "games/outpost/editor/stamps.hpp"
#include "ui/input.hpp"

namespace quarters::outpost::editor {

enum class Tool { brush, line, rectangle, fill, ramp, stamp, erase, select, paste };

inline constexpr std::array brush_widths{1, 3, 5, 9, 15};

// The chosen tool and its settings. It turns the pointer and keys into changes of the map.
class ActiveTool {
 public:
  // `complain` gets a key of the text table.
  ActiveTool(Map& map, std::function<void(std::string_view)> complain)
      : map_(map), complain_(std::move(complain)) {
    follow_rules();
  }

  // `input.at` is in tiles. Returns whether a key was used.
  bool input(const ui::Input& input);
  // Drops a change that is half made.
  void let_go();

  Tool tool() const { return tool_; }
  void take(Tool tool);
  // A start is for the next player who has none. Anything else is for the player who was last chosen.
  void take_stamp(Stamp::Form form, const std::string& kind = {});
  // A letter or a level.
  void take_paint(char paint);
  void take_start(int player);
  void choose_player(int player) { stamp.player = chosen_player_ = player; }
  // For when players may have left the map, so that the next thing does not bring one back.
  void follow_players();
  // For when the rules have changed, since the stamp holds a kind of theirs.
  void follow_rules();
  bool paints() const { return tool_ <= Tool::fill; }
  Vec2 place() const { return place_; }
  // Where the drag began.
  const std::optional<Cell>& grip() const { return grip_; }
  // The tiles from there to the pointer.
  Rect dragged() const;

  const std::optional<Region>& selection() const { return selection_; }
  // What is being moved or pasted, and by how much.
  const Clip* carried() const;
  Vec2 carried_by() const;
  void deselect() { selection_.reset(); }
  void copy();
  void cut();
  void delete_selection();
  bool can_paste() const { return clipboard_.has_value(); }
  // `change` returns whether it has changed the thing.
  void change_selected(const std::function<bool(ThingSetup&)>& change);

  char letter = '@';
  int width = 3;
  bool lays_cliffs = true;
  Symmetry symmetry = Symmetry::none;
  Stamp stamp;

 private:
  bool key(const ui::Input& input);
  void press();
  void drag(Cell from);
  void release();
  void put_stamp();
  void put_ramp(Cell from, Cell to);
  void drop(const Clip& clip);

  Map& map_;
  std::function<void(std::string_view)> complain_;
  Ruleset::Shared rules_;
  // As they were when a stroke of a level began, if it lays cliffs.
  std::vector<std::string> old_heights_;
  Tool tool_ = Tool::brush;
  int chosen_player_ = 0;
  Vec2 place_{-1, -1};
  std::optional<Cell> grip_;
  std::optional<Region> selection_;
  std::optional<Clip> lifted_;
  std::optional<Clip> clipboard_;
};

}  // namespace quarters::outpost::editor

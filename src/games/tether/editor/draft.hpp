#pragma once

#include "games/tether/editor/item.hpp"
#include "ui/editing/workbench.hpp"

namespace quarters::tether {

// The level being edited, and what is selected in it. Every change goes through `preview`.
class Draft final : public ui::Document {
 public:
  using Edit = std::function<void(Setup& level, Selection& selection)>;

  const Setup& level() const { return level_; }
  const Selection& selection() const { return selection_; }
  Selection& selection() { return selection_; }
  // Grows with every preview, and with every settled change.
  int revision() const { return revision_; }

  // Shows an edit of the level as it last settled. A drag does this again at each move.
  void preview(const Edit& edit);
  // Makes the preview a step of the history.
  void commit();
  void cancel();
  void change(const Edit& edit);
  bool is_previewing() const { return selection_before_.has_value(); }

  // Of the polygon that is being placed. They outlast other changes, and undo takes them back one by one.
  // From the third on, the polygon is stored, saved and played as if it were closed.
  const Contour& corners() const { return corners_; }
  void add_corner(Vec2 corner);
  // Tells whether there were any. Redo brings them back.
  bool take_back_corners();
  // Tells whether there were enough for one.
  bool close_polygon();

  bool can_undo() const override { return !corners_.empty() || history.can_undo(); }
  bool can_redo() const override { return !undone_corners_.empty() || history.can_redo(); }
  void undo() override;
  void redo() override;

  std::string text() const override;
  void rename(const std::string& title) override;
  std::string title() const override { return level_.name; }
  void load(std::string_view text, std::string_view source) override;
  std::string blank_text() const override;
  std::string title_in(std::string_view text, std::string_view source) const override;

 private:
  std::function<void()> way_to(const Setup& from, const Setup& to, const Selection& selection);
  void settle();
  Shape polygon() const { return centred_on_points({.kind = ShapeKind::polygon, .points = corners_}); }

  Setup level_;
  Setup settled_;
  Selection selection_;
  std::optional<Selection> selection_before_;
  Contour corners_;
  Contour undone_corners_;
  int revision_ = 0;
};

}  // namespace quarters::tether

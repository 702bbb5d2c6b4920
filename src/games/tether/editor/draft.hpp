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

  std::string text() const override;
  std::string title() const override { return level_.name; }
  void load(std::string_view text, std::string_view source) override;
  std::string blank_text() const override;
  std::string title_in(std::string_view text, std::string_view source) const override;

 private:
  std::function<void()> way_to(const Setup& from, const Setup& to, const Selection& selection);
  void settle();

  Setup level_;
  Setup settled_;
  Selection selection_;
  std::optional<Selection> selection_before_;
  int revision_ = 0;
};

}  // namespace quarters::tether

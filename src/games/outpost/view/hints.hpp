#pragma once

#include "games/outpost/view/selection.hpp"
#include "ui/surface.hpp"
#include "ui/texts.hpp"

namespace quarters::outpost {

// Leads a newcomer through the opening, one step at a time. A step that has been taken never comes back.
class Hints {
 public:
  Hints(const Sim& sim, const Selection& selection, const ui::Texts& texts, audio::Jukebox& sounds);

  // Once a tick.
  void watch();
  // The key of the text to show, or nothing.
  std::string_view current() const;
  // At the foot of the area, with a button that puts the hints away.
  void draw(gfx::Canvas& canvas, const Rect& area, bool by_touch);
  void hide() { surface_.clear(); }
  bool input(const ui::Input& input) { return surface_.input(input); }

 private:
  enum class Step { mine, train_worker, build_depot, build_barracks, train_rifleman, attack, done };

  bool is_behind_us(Step step) const;
  bool has(std::string_view kind, bool finished = false) const;
  bool has_selected(std::string_view kind) const;

  const Sim& sim_;
  const Selection& selection_;
  const ui::Texts& texts_;
  ui::Surface surface_;
  Step step_ = Step::mine;
};

}  // namespace quarters::outpost

#pragma once

#include "games/blocks/play/wording.hpp"

namespace quarters::blocks {

// The words that name a clear or a new level, for a moment.
class Callouts {
 public:
  // In a fight a clear is told by its garbage, and not by its points.
  void hear(const Event& event, const Player& player, bool is_fight, const ui::Texts& texts);
  void announce(std::string headline);
  // It stays longer, and ordinary call-outs do not replace it at once.
  void proclaim(std::string headline);
  void animate(double seconds) { age_ += seconds; }
  bool is_showing() const {
    return age_ < seconds() && (!words_.headline.empty() || !words_.details.empty() || !gain_.empty());
  }
  // Draws from the top of the area down, or on one line if it is low. `size` is that of a cell.
  void draw(gfx::Canvas& canvas, const Theme& theme, const Rect& area, double size,
            const Comfort& comfort) const;

 private:
  double seconds() const { return is_proclaimed_ ? 2.5 : is_big_ ? 1.7 : 1.1; }

  Callout words_;
  std::string gain_;
  // The piece that spun.
  std::optional<Kind> spun_;
  bool is_big_ = false;
  bool is_proclaimed_ = false;
  double age_ = 1000;
};

}  // namespace quarters::blocks

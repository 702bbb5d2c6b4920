#pragma once

#include "cabinet/screen.hpp"
#include "games/outpost/guide/pages.hpp"

namespace quarters::outpost {

// The guide to a ruleset. It is a screen of its own, or lies over a game that may go on.
class Guide {
 public:
  // It opens at the faction's page, and its pictures wear the livery.
  Guide(Ruleset::Shared rules, const ui::Texts& texts, audio::Jukebox& sounds, int livery,
        std::string faction);
  Guide(const Guide&) = delete;
  Guide& operator=(const Guide&) = delete;

  void turn_to(KindId kind);
  void input(const ui::Input& input);
  // It keeps clear of so much at the left of its top row, and at its foot.
  void draw(gfx::Canvas& canvas, const Rect& area, Vec2 kept_clear = {});
  // The reader is done with it.
  bool is_closed() const { return is_closed_; }
  const ui::Surface& surface() const { return surface_; }

 private:
  void turn_to_faction(const std::string& faction);
  void step(int by);
  ui::Widget tabs(double width);
  ui::Widget way_round();

  Ruleset::Shared rules_;
  guide::Pages pages_;
  ui::Surface surface_;
  // Empty for the land.
  std::string faction_;
  std::optional<guide::Entry> entry_;
  bool is_closed_ = false;
};

std::unique_ptr<Screen> guide_screen(AppServices& services, Ruleset::Shared rules, int livery,
                                     std::string faction);

}  // namespace quarters::outpost

#pragma once

#include "cabinet/terminal_view.hpp"
#include "games/blocks/play/match_wording.hpp"
#include "games/blocks/play/spotlight.hpp"

namespace quarters::blocks {

// The boards of a match that have no large well: small wells if all of them fit, and otherwise a list.
struct TextRivals {
  static constexpr int least_width = 30;

  const BlocksRun& run;
  const Theme& theme;
  const ui::Texts& texts;
  const Spotlight& spotlight;
  MatchWording wording;

  // What it takes of a room of that size.
  int width_in(Cell room) const;
  int height_in(Cell room) const;
  void draw(TextScreen& screen, Cell corner, Cell room) const;
};

}  // namespace quarters::blocks

#pragma once

#include "cabinet/cabinet.hpp"
#include "shell/display/offers.hpp"
#include "ui/surface.hpp"

namespace quarters::shell {

// What is said at the end of a run.
struct Results {
  const Run& run;
  Epilogue epilogue;
  Offers offers;
  std::optional<std::int64_t> best;
  bool is_new_best = false;
  // This goes from 0 to 1 as the panel slides in.
  double arrived = 1;
  // How the ghost's run ended, if this was a race.
  std::optional<Result> rival;
  bool was_best_slowed = false;
  std::string rivals_name;
};

// Lays the panel over the screen, and returns its area.
Rect show_results(ui::Surface& surface, const ui::Texts& texts, const Results& results, const Rect& screen,
                  gfx::Canvas& canvas);

}  // namespace quarters::shell

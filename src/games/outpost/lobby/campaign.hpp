#pragma once

#include "cabinet/cabinet.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

// The tutorial or a mission. It has been won if it has a best score.
struct Chapter {
  std::string_view name;
  Setup setup;
  std::string text;
  std::string contest;
};

const std::vector<Chapter>& chapters();
// Returns null after the last chapter, and for a setup that is no chapter.
const Chapter* chapter_after(const Setup& setup);
// The first that is not won, after the furthest that is; null once there is none.
const Chapter* next_chapter(const Scores& scores);

// The card plays the next chapter, and after the last a skirmish.
Progress campaign_progress(AppServices& services);

}  // namespace quarters::outpost

#pragma once

#include "cabinet/cabinet.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

// The campaign of the missions that are for a room. Each other one is named after the faction that plays it.
inline constexpr std::string_view room_campaign = "room";

// The tutorial or a mission. It has been won at a difficulty if it has a best score there.
struct Chapter {
  std::string_view name;
  Setup setup;
  std::string campaign;
  // One for each difficulty. They are all the same in a mission that has only one.
  std::array<std::string, difficulties.size()> contests;

  bool is_for_a_room() const { return campaign == room_campaign; }
  bool has_difficulties() const { return contests.front() != contests.back(); }
  const std::string& contest(Difficulty difficulty = Difficulty::normal) const {
    return contests[static_cast<std::size_t>(difficulty)];
  }
  // It names no seed, so that each try meets other luck.
  std::string text(Difficulty difficulty = Difficulty::normal) const;
  std::optional<Difficulty> hardest_won(const Scores& scores) const;
};

// Campaign after campaign, and those for a room last.
const std::vector<Chapter>& chapters();
// Returns null for a setup that is no chapter, such as a copy that has been changed.
const Chapter* chapter_of(const Setup& setup);
// Returns null for that too, and after the last chapter that one plays alone.
const Chapter* chapter_after(const Setup& setup);
// The first that is not won, after the furthest that is; null once there is none to play alone.
const Chapter* next_chapter(const Scores& scores);
// That of the last win before the chapter.
Difficulty difficulty_for(const Chapter& chapter, const Scores& scores);

// The card plays the next chapter, and after the last a skirmish.
Progress campaign_progress(AppServices& services);

// A room keeps no bests, so the view keeps those of the chapters that are for one.
void keep_win_in_room(const Setup& setup, const Result& result, host::Storage& storage);

}  // namespace quarters::outpost

#pragma once

#include "cabinet/cabinet.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

// The campaign of the missions that are for a room. Each other one is named after the faction that plays it.
inline constexpr std::string_view room_campaign = "room";

// The tutorial or a mission. It has been won at a difficulty if it has a best score there.
// Reading all the missions would hold up a frame, so what the menu needs of each is listed here. A test holds
// that equal to the files.
class Chapter {
 public:
  Chapter(std::string_view file, std::string_view part_of, std::string_view contest, bool is_graded)
      : name(file), campaign(part_of), contest_(contest), has_difficulties_(is_graded) {}

  std::string_view name;
  std::string campaign;

  bool is_for_a_room() const { return campaign == room_campaign; }
  bool has_difficulties() const { return has_difficulties_; }
  // They are all the same in a mission that has only one difficulty.
  std::string contest(Difficulty difficulty = Difficulty::normal) const;
  // It is read when it is first asked for.
  const Setup& setup() const { return setup_ ? *setup_ : setup_.emplace(built_in_mission(name)); }
  bool is_read() const { return setup_.has_value(); }
  // It names no seed, so that each try meets other luck.
  std::string text(Difficulty difficulty = Difficulty::normal) const;
  std::optional<Difficulty> hardest_won(const Scores& scores) const;

 private:
  std::string_view contest_;
  bool has_difficulties_;
  mutable std::optional<Setup> setup_;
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

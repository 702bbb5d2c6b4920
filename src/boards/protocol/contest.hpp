#pragma once

#include <optional>
#include <span>
#include <string>

#include "runner/run.hpp"

// Which board a run competes on. Nothing here asks a server.
namespace quarters::boards {

struct Contest {
  enum class Kind {
    // Its true setup is the challenge of `date`, seed and all.
    daily,
    // Every server has its board: a level, puzzle or mode that comes with the game. Any seed will do.
    standing,
    // A level, puzzle or map of someone's own. A server has its board once it is in that server's gallery.
    gallery,
  };

  Kind kind = Kind::standing;
  // Letters, digits and dashes, such as "flap-daily-2027-01-31" or "blocks-modern-sprint-1".
  std::string board;
  std::string date;
};

// Nothing for a setup that no server has a board for: practice, custom rules, a versus, several players.
std::optional<Contest> contest_of(const Run& run);

std::string daily_board(std::string_view game, std::string_view date);
// A day's board takes runs for as long as it is that day anywhere on earth. `now` is seconds since 1970.
bool is_open(std::string_view date, std::int64_t now);

struct StandingContest {
  std::string board;
  // The true setup, but for its seed.
  std::string setup;
};

// In the order of the game's own menus. Outpost has none.
std::span<const StandingContest> standing_contests(std::string_view game);
const StandingContest* standing_contest(std::string_view board);

// Whether the gallery takes the run's setup, and whether it then asks for a replay that wins it. A map for
// several people is taken, but has no contest.
bool suits_gallery(const Run& run);
bool needs_a_win(const Run& run);

}  // namespace quarters::boards

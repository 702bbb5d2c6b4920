#pragma once

#include "boards/protocol/contest.hpp"
#include "boards/screens/access.hpp"

namespace quarters::boards {

// What a screen shows of a contest before a server has said anything.
struct Board {
  const Cabinet* game = nullptr;
  // Its name is empty for a map that has no board.
  Contest contest;
  // It tells how a score reads.
  GameInfo info;
  std::string caption;
  // What "Play" plays, unless it is a daily.
  std::string setup;
  // Where the replay of the player's best is stored. It is empty for a day that is closed.
  std::string best;
  // Only levels, puzzles and maps have one.
  ui::Painter picture;

  static Board of(Access& access, const Run& run);
  // The game must have a daily challenge.
  static Board of_day(Access& access, const Cabinet& game, const std::string& date);
  // Nothing unless it is a daily or a standing contest.
  static std::optional<Board> named(Access& access, std::string_view name);
  // Throws an InputError if it is not what the server says it is.
  static Board of(Access& access, const Item& item);

  bool is_daily() const { return contest.kind == Contest::Kind::daily; }
};

ui::Widget level_picture(const Board& board, double height);

// Throws an InputError unless a server's text is one long link and nothing else, such as a room's or a
// backup.
const std::string& checked_link(const std::string& text);

}  // namespace quarters::boards

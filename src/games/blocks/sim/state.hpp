#pragma once

#include "core/game.hpp"
#include "core/random.hpp"
#include "games/blocks/sim/command.hpp"
#include "games/blocks/sim/pace.hpp"

// What version 1 did not have is described only where it is in use, so that its replays keep their hashes.
namespace quarters::blocks {

inline constexpr int blink_ticks = 12;
inline constexpr int most_lock_resets = 15;
// A board must take an attack, or the end of a round, within so many ticks. Then it is taken for it.
inline constexpr int stamp_deadline = 2 * ticks_per_second;
inline constexpr int ticks_between_rounds = 3 * ticks_per_second;

// What has happened to the piece in play.
struct Flight {
  int fall_time = 0;
  int ticks_at_rest = 0;
  int lock_resets = 0;
  int lowest_row = Well::top;
  // The kick that its last move took, if that was a turn.
  std::optional<int> kick;

  void describe(Fields& fields);
};

struct Counts {
  // The pieces that have locked.
  int pieces = 0;
  // T-spins that cleared; in a puzzle, those that its goal asks for.
  int spins = 0;
  int fours = 0;
  int longest_combo = 0;
  // Rows of attack, with those that cancelled.
  int sent = 0;
  // Rows of garbage that have risen, and that were cleared.
  int risen = 0;
  int dug = 0;

  void describe(Fields& fields);
};

// Garbage on its way in. Its rows share a hole, unless messiness moves it.
struct Batch {
  int rows = 1;
  // The first tick at which it may rise.
  int due = 0;
  // Set once the cap has let only some of it rise.
  std::optional<int> hole;
};

// An attack that its receiver is not yet known to have taken.
struct Unanswered {
  int to = 0;
  // Less those that have cancelled an attack that crossed it.
  int rows = 0;
  int at = 0;

  void describe(Fields& fields);
};

// What a board keeps in a match. Like the rest of it, this follows from its own commands alone.
struct Fight {
  // From 1.
  int round = 1;
  int round_began = 0;
  // Set from the end of a round until the next begins.
  std::optional<int> next_round_at;
  // The ticks for which it has been in play, in all rounds.
  int ticks_played = 0;
  Aim aim = Aim::even;
  int target = 0;
  // It has attacked, been attacked or changed its aim since the target was picked.
  bool wants_target = false;
  std::optional<int> last_attacker;
  // For each seat, the tick after that of the last attack taken from it.
  std::array<int, most_boards> seen{};
  std::vector<Unanswered> unanswered;

  void describe(Fields& fields);
};

// How a drill stands.
struct Practice {
  // The cells that are still to be filled, each with the letter of its piece.
  Well wanted;
  // An opener's, from 0.
  int page = 0;
  // The times that a piece came back, and whether the one in play has.
  int faults = 0;
  bool is_retry = false;
  // The pieces that were right the first time: in all, in a row now, and in the longest row.
  int clean = 0;
  int streak = 0;
  int longest_streak = 0;

  void describe(Fields& fields);
};

struct Player {
  // In a match, how the board stands in this round.
  Status status = Status::playing;
  Well well;
  std::optional<Piece> piece;
  Flight flight;
  // The letters of the pieces in preview. A puzzle's run out.
  std::string next;
  std::optional<Kind> hold;
  bool has_held = false;
  // What is left of the bag, dealt from the back. The `history` randomiser keeps its last four pieces here.
  std::string bag;
  int dealt = 0;
  int blink_ticks_left = 0;
  int entry_ticks_left = 0;
  std::int64_t score = 0;
  int lines = 0;
  int level = 1;
  Streak streak;
  // Oldest first. What is due rises when a piece locks and clears nothing.
  std::vector<Batch> incoming;
  Counts counts;
  Random piece_random;
  Random garbage_random;
  std::optional<Fight> fight;
  std::optional<Forfeit> forfeit;
  std::optional<Practice> practice;

  int incoming_rows() const;
  // Those of them that have arrived by that tick.
  int due_rows(int tick) const;
  // The time by which its pace is judged. A board in a match stops its clock while it is out.
  int ticks_played(int tick) const { return fight ? fight->ticks_played : tick; }
  void describe(Fields& fields);
};

// An attack, or the end of a round, that a board has yet to take by a command of its own.
struct Notice {
  int to = 0;
  Command command;

  // The tick at which it was posted.
  int at() const {
    return command.verb == Verb::garbage ? command.as<Attack>().at : command.as<RoundEnd>().at;
  }
  void describe(Fields& fields);
};

struct Standing {
  int wins = 0;
  // The boards that went out with this one as their last attacker.
  int knockouts = 0;
  // Where it came in this round, from 1; 0 until that is known. Those out at one tick share a place.
  int place = 0;

  void describe(Fields& fields);
};

// What a match keeps beside its boards. No board reads it.
struct Match {
  std::vector<Standing> standings;
  std::vector<Notice> notices;
  // Set from the end of a round until the next begins.
  std::optional<int> next_round_at;
  bool is_over = false;
  // Nobody wins a match of one round whose last boards go out at the same tick.
  std::optional<int> winner;

  void describe(Fields& fields);
};

struct State {
  int ticks = 0;
  // Only `dig` and `survival` use this countdown.
  int ticks_to_garbage = 0;
  std::vector<Player> players;
  std::optional<Match> match;

  void describe(Fields& fields);
};

}  // namespace quarters::blocks

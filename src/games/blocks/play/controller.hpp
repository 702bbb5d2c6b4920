#pragma once

#include "cabinet/game_view.hpp"
#include "games/blocks/play/blocks_run.hpp"
#include "games/blocks/play/coach.hpp"
#include "games/blocks/play/handling.hpp"
#include "games/blocks/play/theme.hpp"

namespace quarters::blocks {

// The notes in which a run keeps the key presses of the view's first seat.
inline constexpr std::string_view keys_note = "keys";
inline constexpr std::string_view finesse_note = "wasted_keys";
// How many pieces had locked when those counts began, as after a take-over.
inline constexpr std::string_view pieces_before_keys_note = "pieces_before_keys";

// All of playing that has no picture: keys, the count before the start, undo, hints, key counts, drills
// and the theme. A view passes its own calls on to it, and every event of the run to `hear`.
class Controller {
 public:
  Controller(BlocksRun& run, const ViewContext& context);
  Controller(const Controller&) = delete;
  Controller& operator=(const Controller&) = delete;

  // Whether this view's keys and fingers move the seat's piece.
  bool steers(int seat) const;
  // Takes key_down and key_up. Returns whether a press was used.
  bool input(const ui::Input& input);
  // One command with no key behind it, such as a finger's.
  void tap(Verb verb, int seat);
  // For a button on the screen. One that moves the piece repeats until it is lifted, as its arrow key does.
  void press(Verb verb, int seat);
  void lift(Verb verb, int seat);
  void hear(const Event& event);
  void before_tick();
  void animate(double seconds);
  void release();
  // Reads the preferences again.
  void resume();
  void jumped();
  double speed() const { return count_left_ > 0 ? 0 : 1; }

  // The seconds until the clock starts, in a race or a match; 0 from then on.
  double count_left() const { return count_left_; }
  const Theme& theme() const { return theme_; }
  void next_theme();
  void set_handling(const Preferences& preferences);

  // Undo and hints are offered in `zen`, and in the drills that have a solution.
  bool offers_help() const;
  void undo();
  void ask_for_hint();
  // Where the bot would put the piece, from the request until it locks or is held.
  const std::optional<Piece>& hint() const { return hint_; }
  // Goes up with each undo, so that a view can drop its effects.
  int undos() const { return undos_; }

  // Only a drill has one.
  const std::optional<Coach>& coach() const { return coach_; }
  // Ends a drill, so that its results offer the next.
  void skip();
  // The results, with a drill's next queue or position.
  Epilogue with_next_drill(Epilogue epilogue) const;

 private:
  // Where a piece came into play, and the key counts until then.
  struct UndoPoint {
    Run::Mark mark;
    std::int64_t keys = 0;
    std::int64_t finesse_faults = 0;
  };

  // What is kept for each seat that the view may steer.
  struct Hands {
    int seat;
    Handling handling;
    // Under a delay: the board with the commands that have yet to act, and the tick of the last of them.
    std::optional<Board> expected{};
    int last_due_tick = 0;
  };

  int own_seat() const { return seats_.front(); }
  Hands* hands_of(int seat);
  bool give(Verb verb, Hands& hands);
  const Player& expected_player(Hands& hands);
  bool is_offered(Verb verb) const;
  void count_key();
  void steer(Verb verb, ui::Key key);
  void judge_finesse(const Piece& locked);
  void forget_piece();
  void mark_new_piece();
  void run_to(double time);

  BlocksRun& run_;
  host::Storage& storage_;
  bool is_played_;
  std::vector<int> seats_;
  int pieces_at_start_;
  std::vector<Hands> hands_;
  Theme theme_;
  std::string stored_theme_;
  double count_left_ = 0;
  // The time in milliseconds, as of the last frame and as of the last tick.
  double time_ = 0;
  double tick_time_ = 0;
  // Moves and turns pressed for the piece in play, and whether it was lowered by hand.
  Steering steering_;
  bool was_lowered_ = false;
  // These are kept only where help is offered.
  std::vector<UndoPoint> marks_;
  int marked_pieces_ = -1;
  int undos_ = 0;
  std::optional<Piece> hint_;
  std::optional<Coach> coach_;
};

}  // namespace quarters::blocks

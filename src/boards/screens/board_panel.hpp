#pragma once

#include "boards/screens/board.hpp"
#include "boards/screens/screens.hpp"
#include "boards/screens/server_panel.hpp"
#include "runner/library.hpp"

namespace quarters::boards {

// One board's entries, each to watch or race, beside whatever a subclass says of the board.
class BoardPanel : public ServerPanel, public Bookmarked {
 public:
  BoardPanel(Access& access, Board board) : ServerPanel(access, 860), board_(std::move(board)) {}

  // Tells how a run that has just been sent has placed.
  void announce(const Placing& placing);

 protected:
  const Board& board() const { return board_; }
  void show(Board board);
  bool is_wide() const { return body_width() >= 680; }
  ui::Widget play_button();

 private:
  // A column, above the entries or beside them.
  virtual ui::Widget about() = 0;
  // What comes last.
  virtual ui::Widget ways_on() { return ui::row(); }
  virtual void before_play() {}

  void load(bool is_other_server) final;
  ui::Widget contents() final;
  void load_more();
  void open(const Entry& entry, bool races);
  const Entry* own_entry() const;
  void look_at_best();
  ui::Widget best_offer();
  ui::Widget tabs();
  ui::Widget entries();
  ui::Widget entry_row(const Entry& entry, std::size_t index);

  Board board_;
  bool programs_ = false;
  std::optional<BoardPage> page_;
  std::string announcement_;
  bool seeks_own_ = false;
  // The card of the player's best, if that is better than their entry.
  std::optional<Card> unsent_best_;
};

// The board among its game's others; or, for a level of the gallery, alone.
std::unique_ptr<BoardPanel> panel_for(Access& access, Board board);
// `item` has no id if all that is known is the level.
std::unique_ptr<BoardPanel> item_screen(Access& access, Board board, Item item);
// Lists the game's standing contests. A press closes it, and hands over that one's board.
std::unique_ptr<Screen> contests_screen(Access& access, const Cabinet& game, std::string chosen,
                                        std::function<void(const std::string& board)> choose);
// `placed` is called once the screen has closed.
std::unique_ptr<Screen> submit_screen(Access& access, const Board& board, std::string replay,
                                      std::int64_t score, std::function<void(const Placing&)> placed);

}  // namespace quarters::boards

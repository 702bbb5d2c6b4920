#pragma once

#include "cabinet/game_view.hpp"

namespace quarters {

// Where colours are off or missing, only `bold` and `reversed` show.
struct Pen {
  gfx::Color ink;
  gfx::Color paper;
  bool bold = false;
  bool reversed = false;
};

// A terminal's grid of characters. All of it is drawn anew for each frame, and only what changed is sent.
class TextScreen {
 public:
  virtual ~TextScreen() = default;

  // Columns and rows.
  virtual Cell size() const = 0;
  // The text's width in columns.
  virtual int width_of(std::string_view text) const = 0;
  virtual void wipe(gfx::Color paper) = 0;
  // What falls outside the screen is left out.
  virtual void write(Cell at, std::string_view text, const Pen& pen) = 0;
  // Breaks a text into lines of at most so many columns.
  virtual std::vector<std::string> wrap(std::string_view text, int columns) const = 0;

  void write_centred(Cell middle, std::string_view text, const Pen& pen) {
    write({middle.x - width_of(text) / 2, middle.y}, text, pen);
  }
};

// What the pause, the results and the menus are drawn in.
struct TerminalColors {
  gfx::Color paper;
  gfx::Color text;
  gfx::Color dim_text;
  gfx::Color highlight;
};

// A line of a game's menu: a setup to play, or a further menu.
struct TerminalChoice {
  std::string label;
  std::string about;
  std::string setup;
  std::vector<TerminalChoice> choices;
  // In place of `setup`, for one that takes a search to make.
  std::function<std::string()> make_setup{};
};

// A GameView for a terminal. It draws below the top row, which holds the caption.
class TerminalView : public SessionView {
 public:
  // Returns whether a press was used. Most terminals cannot tell that a key is held: there, each key_down is
  // followed at once by its key_up, and then by key_repeat if the key seems to be held.
  virtual bool input(const ui::Input& input) = 0;

  // The smallest terminal that the game fits. In a smaller one the game is paused and not drawn.
  virtual Cell least_size() const = 0;
  virtual TerminalColors colors() const = 0;
  virtual void draw(TextScreen& screen) const = 0;
  // Each action with its keys.
  virtual std::vector<Stat> controls() const = 0;
  virtual Epilogue epilogue() const = 0;
  virtual TerminalChoice menu() const = 0;
};

}  // namespace quarters

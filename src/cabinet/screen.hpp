#pragma once

#include <memory>

#include "audio/jukebox.hpp"
#include "cabinet/trial.hpp"
#include "catalogue/catalogue.hpp"
#include "gfx/canvas.hpp"
#include "runner/scores.hpp"
#include "ui/input.hpp"
#include "ui/surface.hpp"
#include "ui/texts.hpp"

namespace quarters {

// Something that fills the window: the menu, a game, a list of levels.
class Screen {
 public:
  virtual ~Screen() = default;

  // The screen has come to the top, for the first time or again.
  virtual void appear() {}
  virtual void resize(const Rect& area) = 0;
  virtual void input(const ui::Input& input) = 0;
  // Whether every finger is a pointer of its own, told apart by `Input::finger`. Two then make no pinch.
  virtual bool takes_each_finger() const { return false; }
  // For a browser's Back: closes a dialog that is open on it, and tells whether there was one.
  virtual bool close_dialog() { return false; }
  // Whether it has used a file that was dropped or chosen. If not, the shell plays the file.
  virtual bool receive(const host::File& /*file*/) { return false; }
  virtual void animate(double /*seconds*/) {}
  virtual void draw(gfx::Canvas& canvas) = 0;

  // The size in units that the screen needs. In a smaller window, units shrink until it fits.
  virtual Vec2 least_size() const { return {}; }
  // While this is false, it is drawn only after input.
  virtual bool moving() const { return false; }
  // Whether all that moves is for show, as in the menu. After a while without input, it is then left still.
  virtual bool waits() const { return false; }
  // The cursor to show where the pointer is not over a widget.
  virtual host::Cursor cursor() const { return host::Cursor::arrow; }
  // The widgets that take input now, if there are any.
  virtual const ui::Surface* widgets() const { return nullptr; }
  // Further widgets in use at the same time, such as a game's own panel.
  virtual std::vector<const ui::Surface*> more_widgets() const { return {}; }
  // The run on screen, if there is one.
  virtual const Run* run() const { return nullptr; }
  // What the run's view asks for; see `GameView::tune`.
  virtual std::string tune() const { return ""; }
};

// What the shell does for a screen. Screens form a stack with the menu at the bottom.
class AppServices {
 public:
  virtual ~AppServices() = default;

  virtual const host::Host& host() = 0;
  virtual const ui::Texts& texts() = 0;
  virtual audio::Jukebox& sounds() = 0;
  virtual Scores& scores() = 0;
  // Seconds since 1970.
  virtual std::int64_t now() const = 0;
  // The value of --theme, or empty.
  virtual const std::string& theme() = 0;
  // Each call draws a new seed, for setups that name none.
  virtual Seeding fresh_seeding() = 0;
  // Screens get keys as they are pressed. This is what one means in the run's game, after any rebinding.
  virtual ui::Input meant_in(const Run& run, const ui::Input& pressed) = 0;

  virtual void push(std::unique_ptr<Screen> screen) = 0;
  // The screen lives until the input or frame that closed it is done.
  virtual void pop() = 0;
  // Plays a game's name, a setup or a replay on a new screen. Throws an InputError if it is bad.
  virtual void play(std::string_view text, std::string_view source) = 0;
  // Makes the setup the game of the room that is choosing one, or else offers to make a room for it.
  virtual void play_together(std::string_view setup, std::string_view source) = 0;
  // Lets the player go on from a mark of a replay, on a new screen and as a new run.
  virtual void take_over(std::string_view replay, Mark at) = 0;
  // For long work: it says whether fewer than that many milliseconds have passed since this call.
  virtual std::function<bool()> time_limit(int milliseconds) const = 0;
  // Plays an editor's work: no score is kept, and Tab comes straight back. Without a `trial`, which may
  // be null, it is played from its start.
  virtual void try_out(std::string_view setup, std::string_view source, std::shared_ptr<Trial> trial) = 0;
  // Offers a setup or replay as a link, a file or a page. `name` is for the file.
  virtual void share(std::string json, std::string name) = 0;
  // Whether the player has a server that could keep boards. Asking contacts no one.
  virtual bool has_server() = 0;
  // Shows the board of a setup's contest, among its game's other boards.
  virtual void show_board(std::string_view setup) = 0;
  // Lists what was deleted or replaced, to have it back.
  virtual void show_bin() = 0;
  // Shows a message over whatever is on screen, for a while.
  virtual void notify(std::string message) = 0;
  void show_error(const Phrase& error) { notify(texts()(error)); }
};

}  // namespace quarters

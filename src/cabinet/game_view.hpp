#pragma once

#include <optional>
#include <string>
#include <vector>

#include "audio/jukebox.hpp"
#include "gfx/canvas.hpp"
#include "runner/session.hpp"
#include "ui/input.hpp"
#include "ui/texts.hpp"

namespace quarters {

class Run;
namespace ui {
class Surface;
struct Widget;
}  // namespace ui

enum class Role {
  // Someone plays.
  player,
  // Someone watches a replay or a bot. The view still gets input, to look around, but its commands are
  // ignored.
  audience,
  // A card in the menu: the game alone, with no words, no input and no sound.
  poster,
};

// The player's settings, which may change during a pause.
struct Comfort {
  // No shaking, and as little swaying and flying about as the game can do with.
  bool less_motion = false;
  // Nothing blinks, and nothing large flashes.
  bool fewer_flashes = false;
};
inline constexpr Comfort usual_comfort;

// Someone who races the same course at the same time. Their run moves by itself, a little behind.
struct Racer {
  const Run* run = nullptr;
  std::string name;
};

// What a room adds to a view.
struct RoomContext {
  // In a race, everyone but the one whose run is shown. They stay the same for as long as the view lasts.
  std::vector<Racer> rivals;
  // Points out a place on the map to those seats. A spectator cannot.
  std::function<void(Vec2 place, std::vector<int> seats)> ping;
};
inline const RoomContext no_room;

struct ViewContext {
  Role role = Role::player;
  const ui::Texts& texts;
  audio::Jukebox& sounds;
  // The best score from before this run.
  std::optional<std::int64_t> best;
  // The game keeps its own preferences here, under "<name>/".
  host::Storage& storage;
  // The value of --theme, which overrides the stored theme.
  std::string theme;
  // Another run of the same game, to draw as a ghost. The shell ticks it just before the player's run, from
  // the moment when each stops being `ready`. It stands still once it is over.
  const Run* ghost = nullptr;
  const Comfort& comfort = usual_comfort;
  // The seats whose side the view takes, and for which a player gives commands. There is always one.
  std::vector<int> seats{0};
  const RoomContext& room = no_room;
};

// A line of a game's controls, as keys of the text table. Caps are parted by bars: "←|→".
struct Control {
  std::string_view caps;
  std::string_view action;
};

// A line of the results, already in the player's language.
struct Stat {
  std::string name;
  std::string value;
};

// Everyone's figures in the results. The first two columns are the place and the name.
struct Leaderboard {
  struct Row {
    std::vector<std::string> cells;
    // It is of a seat at this screen.
    bool is_own = false;
  };

  std::vector<std::string> headings;
  std::vector<Row> rows;
};

// What a game adds to its results.
struct Epilogue {
  // Replaces "You won" or "Game over".
  std::string title;
  // Shown large in place of the score, such as a grade.
  std::string verdict;
  // Sentences that say why it ended as it did.
  std::vector<std::string> remarks;
  std::vector<Stat> stats;
  Leaderboard leaderboard;
  // The setup to offer next, such as the following level.
  std::string next_setup;
  // The row of the text table that names its button.
  std::string_view next_label = "play.next";
  // Others are still playing, and the view can show them: see `watch_on`.
  bool can_watch_on = false;
  // Drawn under the score, in a strip 48 units high.
  std::function<void(gfx::Canvas&, const Rect&)> emblem;
  // Shown beside the results, or above them on a narrow screen, up to 460 units wide.
  std::function<ui::Widget()> charts;
  // A place on the screen that the results should leave in sight.
  std::optional<Vec2> keep_clear;
  // A press beside the results starts the next try. This passes that press on to the game too.
  bool retry_takes_press = false;
};

// Draws one run and turns input into its commands. Camera, selection, effects and key repeat live here.
// A view may be made in the middle of a run. The shell keeps the top left 60 x 60 units for its pause button.
class GameView : public SessionView {
 public:
  // Called before any input or drawing, and when the window changes.
  virtual void resize(const Rect& area) = 0;
  // Returns whether a press was used. If not, the shell may use it: Escape and P pause, R restarts.
  // The system's key repeat never arrives.
  virtual bool input(const ui::Input& input) = 0;
  // Whether every finger is a pointer of its own, told apart by `Input::finger`. Two then make no pinch.
  virtual bool takes_each_finger() const { return false; }
  // `blend` is how far time has gone from the last tick to the next, from 0 to 1.
  virtual void draw(gfx::Canvas& canvas, double blend) = 0;

  virtual host::Cursor cursor() const { return host::Cursor::arrow; }
  // Whether the arrows move its camera. If not, they seek in a replay.
  virtual bool pans() const { return false; }
  // The controls to list in the pause. If this is empty, the cabinet's are listed.
  virtual std::vector<Control> controls() const { return {}; }
  // The view's own widgets as they were last drawn, for a screen reader.
  virtual std::vector<const ui::Surface*> widgets() const { return {}; }
  // A name in content/music/. If it is empty, the game's own tune plays.
  virtual std::string tune() const { return ""; }
  virtual Epilogue epilogue() const { return {}; }
  // In a room, that seat has pointed out a place. Both may be anything.
  virtual void hear_ping(int /*seat*/, Vec2 /*place*/) {}

  // What a save keeps of the view, such as the camera and the selection: a JSON object, or nothing.
  virtual std::string memory() const { return ""; }
  // Called after the first `resize` of a game that is taken up again. The text may be anyone's. If it is bad,
  // this throws an InputError and changes nothing, and the game goes on without it.
  virtual void recall(std::string_view /*memory*/) {}
};

}  // namespace quarters

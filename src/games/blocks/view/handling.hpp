#pragma once

#include <functional>
#include <vector>

#include "cabinet/cabinet.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {

inline constexpr std::array<Control, 5> controls{{{"blocks.caps.move", "blocks.move"},
                                                  {"blocks.caps.turn", "blocks.turn"},
                                                  {"blocks.caps.turn_back", "blocks.turn_back"},
                                                  {"blocks.caps.down", "blocks.down"},
                                                  {"blocks.caps.drop", "blocks.drop"}}};

// Turns keys, pad and touch into commands, and repeats those that are held. It counts in ticks, so it
// feels the same at any frame rate.
class Handling {
 public:
  explicit Handling(std::function<void(Verb)> give) : give_(std::move(give)) {}

  // `cell_size` is how far a finger moves for a column.
  bool input(const ui::Input& input, double cell_size);
  void tick();
  void release();
  // A drop that comes just after this was meant for the piece that has locked, and is ignored.
  void piece_locked_by_itself();

 private:
  struct Held {
    ui::Key key;
    Verb verb;
  };

  struct Swipe {
    // Where the finger was at the last move that it made.
    Vec2 anchor;
    Vec2 start;
    int ticks = 0;
    bool has_moved = false;
  };

  bool press(ui::Key key);
  void lift(ui::Key key);
  bool follow_finger(const ui::Input& input, double cell_size);
  void drop();
  std::optional<Verb> held_side() const;

  std::function<void(Verb)> give_;
  // In the order of pressing.
  std::vector<Held> held_;
  int side_ticks_ = 0;
  int down_ticks_ = 0;
  int drop_guard_ticks_ = 0;
  std::optional<Swipe> swipe_;
};

}  // namespace quarters::blocks

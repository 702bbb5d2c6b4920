#pragma once

#include <deque>
#include <map>

#include "games/outpost/art/sheet.hpp"

namespace quarters::outpost {

// The pictures of units from afar. They lie on one texture, so that any number of units is one batch. Each is
// shrunk from a bake at a usual size, so zooming bakes nothing, and a plainer one stands in until its turn.
class Miniatures {
 public:
  enum Frame { standing, left_foot, right_foot, acting, deployed, fallen, frames };

  // Its stamps' places are offsets from the unit's pixel, before they are stretched.
  void begin_frame(gfx::Canvas& canvas, const Ruleset& rules, BakeBudget budget);
  const gfx::Stamp& of(const Kind& unit, int livery, int facing, Frame frame) {
    const std::size_t index = index_of(unit.index, livery, facing, frame);
    if (slots_[index].state == Slot::unknown) fill(unit, livery, facing, frame);
    return slots_[index].stamp;
  }
  // Paints a few of those that have stand-ins.
  void catch_up();

  // A white oval as wide as a soldier, and a white strip.
  const gfx::Stamp& spot() const { return spot_; }
  const gfx::Stamp& strip() const { return strip_; }
  gfx::Texture& texture() const { return *page_->texture; }
  float stretch() const { return stretch_; }
  bool are_pips() const { return scale_ < 6; }

 private:
  struct Slot {
    enum State { unknown, stand_in, painted };
    gfx::Stamp stamp;
    State state = unknown;
  };
  struct Wish {
    KindId kind;
    int livery;
    int facing;
    Frame frame;
  };

  static std::size_t index_of(std::size_t kind, int livery, int facing, int frame) {
    return ((kind * most_players + livery) * art::facings + facing) * frames + frame;
  }
  Slot& slot_of(const Wish& wish) {
    return slots_[index_of(wish.kind->index, wish.livery, wish.facing, wish.frame)];
  }
  void start_afresh(const Ruleset& rules);
  void fill(const Kind& unit, int livery, int facing, Frame frame);
  gfx::Stamp stand_in_for(const Wish& wish);
  // Tells whether the frame had time for it.
  bool paint(const Wish& wish, bool is_urgent);
  // It is empty if the texture is full.
  gfx::Stamp place(const gfx::Picture& picture);

  std::uint64_t identity_ = fresh_identity();
  static std::uint64_t fresh_identity();

  const gfx::Sprite* page_ = nullptr;
  double scale_ = 0;
  float stretch_ = 1;
  BakeBudget budget_ = BakeBudget::some;
  bool is_first_frame_ = true;
  // What is left of this frame's time.
  int micros_ = 0;
  std::vector<Slot> slots_;
  std::deque<Wish> wishes_;
  gfx::Stamp spot_;
  gfx::Stamp strip_;
  // For each height, the next free corner on the shelf that is being filled.
  std::map<int, Cell> shelves_;
  int free_row_ = 0;
};

}  // namespace quarters::outpost

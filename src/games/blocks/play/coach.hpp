#pragma once

#include "games/blocks/play/blocks_run.hpp"
#include "games/blocks/play/finesse.hpp"
#include "games/blocks/training/drill_maker.hpp"
#include "ui/input.hpp"
#include "ui/texts.hpp"

namespace quarters::blocks {

// What a drill tells its player now, in their language.
struct Advice {
  struct Line {
    // Empty for a finger or a pad, whose buttons go by their actions.
    std::string cap;
    std::string action;
  };

  std::string headline;
  std::string detail;
  bool is_fault = false;
  // The fewest keys, in order.
  std::vector<Line> keys;
};

// What a drill needs beyond its rules: it judges keys, explains faults, gives hints and makes the next drill.
class Coach {
 public:
  Coach(const BlocksRun& run, int seat, bool is_played);

  // Remembers which of its keys the player uses for the verb. `Key::none` is a button on the screen.
  void see_key(Verb verb, ui::Key key);
  // Whether a drop now would end a route of more keys than the fewest.
  bool wastes_keys(const Player& player, const Steering& steering) const;
  void hear(const Event& event, const Steering& steering);
  // Does a frame's share of searching.
  void think();
  // The run has gone to another moment.
  void forget();
  std::optional<Piece> hint();

  Advice advice(const ui::Texts& texts) const;
  // Where the piece in play was dropped before it came back.
  std::optional<Piece> missed() const { return fault_ ? std::optional(fault_->piece) : std::nullopt; }
  // Another queue or position, once this one is over.
  const std::string& next_setup() const { return next_setup_; }

 private:
  struct Fault {
    Piece piece;
    bool is_misplaced = false;
    int keys = 0;
    std::optional<std::vector<KeyPress>> fewest;
  };

  const Player& player() const { return run_.sim().player(seat_); }
  const Drill& drill() const { return run_.setup().drill; }
  Fault fault_of(const Piece& dropped, const Steering& steering) const;
  Advice advice_on(const Fault& fault, const ui::Texts& texts) const;
  Advice::Line line_of(KeyPress press, const ui::Texts& texts) const;

  const BlocksRun& run_;
  int seat_;
  // By Verb.
  std::array<ui::Key, 8> keys_{ui::Key::left, ui::Key::right, ui::Key::down, ui::Key::space,
                               ui::Key::x,    ui::Key::z,     ui::Key::v,    ui::Key::c};
  bool uses_pad_ = false;
  std::optional<Fault> fault_;
  bool has_looked_ahead_ = false;
  bool is_dead_end_ = false;
  bool hint_holds_ = false;
  std::unique_ptr<DrillMaker> maker_;
  std::string next_setup_;
};

}  // namespace quarters::blocks

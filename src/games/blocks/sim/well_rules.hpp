#pragma once

#include "games/blocks/sim/event.hpp"
#include "games/blocks/sim/setup.hpp"
#include "games/blocks/sim/state.hpp"

namespace quarters::blocks {

// Applies the rules to one player's well, for the length of one command or tick.
class WellRules {
 public:
  WellRules(const Setup& setup, State& state, int seat, Report<Event>& report)
      : setup_(setup),
        state_(state),
        seat_(seat),
        player_(state.players[static_cast<std::size_t>(seat)]),
        report_(report) {}

  void begin();
  void obey(Verb verb);
  void tick();
  void end(Status status);

 private:
  // falling.cpp: the piece in play.
  Kind deal();
  void fill_preview();
  void bring_next_piece();
  void bring(Kind kind);
  void hold(Kind kind);
  void move(const Piece& piece, Verb verb);
  void place(const Moved& moved);
  void drop(const Piece& piece);
  void fall_classic(const Piece& piece);
  void fall_modern(const Piece& piece);
  bool is_due_to_fall();

  // locking.cpp: what follows from a lock.
  // By value, since it ends the piece in play.
  void lock(Piece piece);
  void score(const Piece& piece, const Clear& clear);
  void attack(int rows);
  bool has_won(const Clear& clear) const;
  bool raise_garbage();
  void top_up_garbage(int rows);
  bool survives_topping_out();

  bool is_modern() const { return setup_.rules == Rules::modern; }
  Event& tell(Event::Type type, const Piece& piece = {}, int rows = 0) {
    return report_.events.emplace_back(Event{type, seat_, piece, rows});
  }

  const Setup& setup_;
  State& state_;
  int seat_;
  Player& player_;
  Report<Event>& report_;
};

}  // namespace quarters::blocks

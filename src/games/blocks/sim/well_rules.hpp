#pragma once

#include "games/blocks/sim/event.hpp"
#include "games/blocks/sim/state.hpp"

namespace quarters::blocks {

// Applies the rules to one player's well, for the length of one command or tick. It sees no other well.
class WellRules {
 public:
  // `now` is the number of ticks that have run, with the one that is running.
  WellRules(const Setup& setup, Player& player, int seat, int now, Report<Event>& report)
      : setup_(setup), player_(player), seat_(seat), now_(now), report_(report) {}

  void begin();
  // It takes `garbage` and `round` on trust. The match checks them.
  void obey(const Command& command);
  void tick();
  void end(Status status);
  // Sets garbage on its way in, which has travelled since that tick.
  void threaten(int rows, int since);

  // The attack that the command or tick has sent, if any.
  const std::optional<Notice>& sent() const { return sent_; }

 private:
  // falling.cpp: the piece in play.
  void deal_first_pieces();
  void press(Verb verb);
  void place_at(const Spot& spot);
  void bring_next_piece();
  void bring(Kind kind);
  void hold(Kind kind);
  void move(const Piece& piece, Verb verb);
  void place(const Moved& moved);
  void drop(const Piece& piece);
  void fall_classic(const Piece& piece);
  void fall_modern(const Piece& piece);

  // locking.cpp: what follows from a lock.
  // By value, since it ends the piece in play.
  void lock(Piece piece);
  void score(const Piece& piece, const Clear& clear);
  void reach_level(int level);
  bool has_won(const Clear& clear) const;
  bool survives_topping_out();

  // garbage.cpp: what is sent, cancelled and raised.
  void attack(const Clear& clear);
  void take(Attack attack);
  void top_up_garbage(int dig_rows);
  int new_hole();
  bool raise_garbage();

  // fighting.cpp: a board's own part in a match.
  void follow_clock();
  void aim(Fight& fight, const Aiming& aiming);
  void give_up(Forfeit why);
  void end_round(Fight& fight, int at);
  void begin_round(const Fight& fight);

  // drilling.cpp: targets, pages, and pieces that come back.
  void obey_in_drill(Practice& practice, Verb verb);
  void set_target(Practice& practice, Kind kind);
  bool misses(const Practice& practice, const Piece& resting) const;
  void give_back(Practice& practice, const Piece& resting);
  // The piece is in the well, and so are the rows that it has filled.
  void follow_lock(Practice& practice, const Piece& piece);
  bool has_finished(const Practice& practice) const;

  bool is_modern() const { return setup_.rules == Rules::modern; }
  Pace pace() const { return pace_of(setup_, player_.level); }
  Movement movement() const { return movement_of(setup_, player_.level); }
  int round_ticks() const { return now_ - (player_.fight ? player_.fight->round_began : 0); }
  Event& tell(Event::Type type, const Piece& piece = {}, int rows = 0) {
    return report_.events.emplace_back(Event{type, seat_, piece, rows});
  }

  const Setup& setup_;
  Player& player_;
  int seat_;
  int now_;
  Report<Event>& report_;
  std::optional<Notice> sent_;
};

}  // namespace quarters::blocks

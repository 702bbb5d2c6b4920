#pragma once

#include "games/blocks/play/bindings.hpp"
#include "games/blocks/play/standings.hpp"
#include "games/blocks/play/wording.hpp"

namespace quarters::blocks {

// What a versus says of its seats, its rounds and its end, to those at one screen.
class MatchWording {
 public:
  MatchWording(const BlocksRun& run, OwnSeats own_seats, const ui::Texts& texts)
      : run_(run), sim_(run.sim()), own_seats_(own_seats), texts_(texts) {}

  std::string name(int seat) const {
    const std::string given = run_.name_in(seat);
    return given.empty() || is_you(seat) ? seat_name(run_.setup(), own_seats_, seat, texts_) : given;
  }
  std::string aim(int seat) const;
  // Empty while the round is calm.
  std::string heat() const;
  // For a well in which nothing is being played: how its round ended, and the count to the next.
  Callout notice(int seat) const;
  // Gives the results their title, verdict, remarks and everyone's figures.
  void conclude(Epilogue& epilogue) const;

 private:
  bool is_own(int seat) const;
  bool is_you(int seat) const { return is_own(seat) && !is_between_friends(own_seats_); }
  std::string cause_of_loss(int seat) const;
  std::string title() const;
  std::string verdict() const;
  Leaderboard leaderboard() const;

  const BlocksRun& run_;
  const Sim& sim_;
  OwnSeats own_seats_;
  const ui::Texts& texts_;
};

}  // namespace quarters::blocks

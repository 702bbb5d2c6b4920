#pragma once

#include "shell/together/stay.hpp"

namespace quarters::shell {

// A room's next game as the lobby shows it, and what the host's copy does about it: it fits the seats to
// those who have come, and draws a new seed after each game.
class NextGame {
 public:
  NextGame(App& app, Stay& stay) : app_(app), stay_(stay) {}

  // Call it when the room has changed.
  void follow();
  // Null until a game has been chosen, or if this copy cannot open it.
  const Run* run() const { return run_.get(); }
  // It has no seats if they cannot be changed.
  const Seating& seating() const { return seating_; }

  // These two throw an InputError if that cannot be played in a room.
  void choose(std::string_view text, std::string_view source);
  void reseat(std::vector<Seating::Seat> seats);

 private:
  int people_here() const;
  void propose(const Opened& game, bool is_same_game);
  void propose_seats(const Run& run, const std::vector<Seating::Seat>& seats, bool is_same_game);

  App& app_;
  Stay& stay_;
  std::string text_;
  std::unique_ptr<Run> run_;
  Seating seating_;
  int fitted_for_ = 0;
  bool was_playing_ = false;
};

}  // namespace quarters::shell

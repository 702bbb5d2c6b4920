#include "shell/together/standings.hpp"

namespace quarters::shell {

std::vector<RoomStanding> standings_in(rooms::OnlineGame& game) {
  const bool is_race = game.plan().style == Style::race;
  std::vector<RoomStanding> standings;
  for (const int seat : game.plan().seats) {
    const bool is_own = seat == game.seat();
    standings.push_back({seat, !is_race ? game.record().result(seat)
                               : is_own ? game.shown().result(0)
                                        : game.racer(seat).result(0)});
  }
  const bool is_timed = game.record().info().timed;
  // A time counts only for one who got to the end.
  const auto merit = [&](const Result& result) {
    const bool has_won = result.status == Status::won;
    return std::pair(has_won, !is_race ? 0 : !is_timed ? result.score : has_won ? -result.score : 0);
  };
  for (RoomStanding& one : standings) {
    for (const RoomStanding& other : standings) {
      one.place += merit(other.result) > merit(one.result) ? 1 : 0;
      one.beaten += merit(other.result) < merit(one.result) ? 1 : 0;
    }
  }
  std::sort(standings.begin(), standings.end(), [](const RoomStanding& a, const RoomStanding& b) {
    return std::pair(a.place, a.seat) < std::pair(b.place, b.seat);
  });
  return standings;
}

}  // namespace quarters::shell

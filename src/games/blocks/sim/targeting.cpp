#include "games/blocks/sim/match.hpp"

namespace quarters::blocks {

std::optional<Command> new_target(const Setup& setup, std::span<const Player> players, int seat, int now) {
  const auto player_in = [&](int other) -> const Player& { return players[static_cast<std::size_t>(other)]; };
  const Player& own = player_in(seat);
  if (players.size() == 2 || !own.fight || own.status != Status::playing) return std::nullopt;
  const Fight& fight = *own.fight;
  const bool has_target = player_in(fight.target).status == Status::playing;
  const Aim aim = fight.aim == Aim::chosen && !has_target ? Aim::even : fight.aim;
  const bool looks_again = (aim == Aim::weakest || aim == Aim::leader) && now % ticks_per_second == 0;
  if (aim == Aim::chosen || (has_target && !fight.wants_target && !looks_again)) return std::nullopt;

  // In turn from the one after the present target, which also settles ties.
  std::vector<int> rivals;
  for (int step = 1; step <= setup.players(); ++step) {
    const int other = (fight.target + step) % setup.players();
    if (other != seat && player_in(other).status == Status::playing) rivals.push_back(other);
  }
  if (rivals.empty()) return std::nullopt;
  Random random(setup.seed + std::int64_t{now} * most_boards + seat);
  const int drawn = rivals[static_cast<std::size_t>(random.below(static_cast<int>(rivals.size())))];
  const auto appeal = [&](int other) {
    const Player& rival = player_in(other);
    if (aim == Aim::weakest) return rival.incoming_rows() - rival.well.skyline();
    if (aim == Aim::leader) return rival.counts.sent;
    return (aim == Aim::random && other == drawn) || (aim == Aim::payback && other == fight.last_attacker)
               ? 1
               : 0;
  };
  const int best =
      *std::max_element(rivals.begin(), rivals.end(), [&](int a, int b) { return appeal(a) < appeal(b); });
  if (has_target && !fight.wants_target && appeal(best) == appeal(fight.target)) return std::nullopt;
  return Command::target({aim, best});
}

}  // namespace quarters::blocks

#include "games/blocks/sim/match.hpp"

#include <numeric>
#include <tuple>

namespace quarters::blocks {
namespace {

template <class Test>
std::vector<int> seats_where(std::span<const Player> players, Test test) {
  std::vector<int> seats;
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    if (test(players[seat])) seats.push_back(static_cast<int>(seat));
  }
  return seats;
}

Standing& standing_of(Match& match, int seat) { return match.standings[static_cast<std::size_t>(seat)]; }

void end_match(Match& match, std::span<const int> winners) {
  match.is_over = true;
  match.notices.clear();
  if (!winners.empty()) match.winner = winners.front();
}

void place_losers(Match& match, std::span<const Player> players, int place) {
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    const Player& player = players[seat];
    if (player.status == Status::playing || match.standings[seat].place > 0) continue;
    match.standings[seat].place = place;
    if (player.fight && player.fight->last_attacker && !player.forfeit)
      ++standing_of(match, *player.fight->last_attacker).knockouts;
  }
}

}  // namespace

void post(Match& match, const Notice& attack) {
  if (standing_of(match, attack.to).place == 0) match.notices.push_back(attack);
}

bool take_notice(Match& match, int seat, const Command& command) {
  const auto next = std::find_if(match.notices.begin(), match.notices.end(), [&](const Notice& notice) {
    return notice.to == seat && notice.command.verb == command.verb &&
           notice.command.as<Attack>().from == command.as<Attack>().from;
  });
  if (next == match.notices.end() || next->command != command) return false;
  match.notices.erase(next);
  return true;
}

std::optional<Notice> take_overdue(Match& match, int now, std::optional<int> seat) {
  const auto found = std::find_if(match.notices.begin(), match.notices.end(), [&](const Notice& notice) {
    return notice.at() + stamp_deadline <= now && seat.value_or(notice.to) == notice.to;
  });
  if (found == match.notices.end()) return std::nullopt;
  const Notice oldest = *found;
  match.notices.erase(found);
  return oldest;
}

void judge_round(Match& match, const Setup& setup, std::span<const Player> players, int now) {
  const auto is_in = [](const Player& player) { return player.status == Status::playing; };
  const auto stays = [](const Player& player) { return !player.forfeit; };
  if (match.next_round_at == now) {
    match.next_round_at.reset();
    for (Standing& standing : match.standings) standing.place = 0;
  }
  if (!match.next_round_at) {
    const auto still_in = static_cast<int>(std::count_if(players.begin(), players.end(), is_in));
    place_losers(match, players, still_in + 1);
    if (still_in <= 1) {
      const std::vector<int> survivors = seats_where(players, is_in);
      for (const int seat : survivors) {
        standing_of(match, seat).place = 1;
        if (++standing_of(match, seat).wins == setup.rounds) return end_match(match, survivors);
      }
      if (setup.rounds == 1) return end_match(match, {});
      match.next_round_at = now + ticks_between_rounds;
      for (const int seat : seats_where(players, stays)) match.notices.push_back({seat, Command::round(now)});
    }
  }
  if (match.next_round_at && std::count_if(players.begin(), players.end(), stays) <= 1)
    end_match(match, seats_where(players, stays));
}

std::vector<int> ranking_of(const Match& match) {
  std::vector<int> seats(match.standings.size());
  std::iota(seats.begin(), seats.end(), 0);
  const auto rank = [&](int seat) {
    const Standing& standing = match.standings[static_cast<std::size_t>(seat)];
    return std::tuple(match.winner != seat, -standing.wins, standing.place, seat);
  };
  std::sort(seats.begin(), seats.end(), [&](int a, int b) { return rank(a) < rank(b); });
  return seats;
}

}  // namespace quarters::blocks

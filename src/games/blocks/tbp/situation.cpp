#include "games/blocks/tbp/situation.hpp"

namespace quarters::blocks::tbp {

Situation Situation::of(const Player& player) {
  return {player.well, letter_of(player.piece.value().kind) + player.next, player.hold, player.streak};
}

Player Situation::player() const {
  // No search looks further ahead.
  constexpr std::size_t most_previews = 32;
  Player player;
  player.well = well;
  player.hold = hold;
  player.streak = streak;
  if (queue.empty()) return player;
  player.piece = entering(well, kind_of(queue.front()), Rules::modern);
  player.next = queue.substr(1, most_previews);
  return player;
}

bool Situation::play(const Move& move) {
  if (queue.empty() || !well.fits(move.piece)) return false;
  const Kind first = kind_of(queue.front());
  const Kind kind = move.piece.kind;
  const bool takes_second = kind != first && !hold;
  if (takes_second ? queue.size() < 2 || queue[1] != letter_of(kind) : kind != first && kind != hold)
    return false;
  if (kind != first) hold = first;
  queue.erase(0, takes_second ? 2 : 1);

  well.lock(move.piece);
  const int rows = well.full_rows();
  streak.add(rows, move.spin, false);
  well.remove_full_rows();
  // The protocol does not count a chain.
  streak.difficult = std::min(streak.difficult, 1);
  return true;
}

bool Situation::grows_into(const Situation& other) const {
  for (int y = Well::top; y < Well::height; ++y) {
    if (well.bits(y) != other.well.bits(y)) return false;
  }
  return other.queue.starts_with(queue) && hold == other.hold && streak.combo == other.streak.combo &&
         (streak.difficult > 0) == (other.streak.difficult > 0);
}

std::optional<Landing> landing_for(const Move& move, Kind in_play, std::span<const Landing> landings) {
  std::optional<Landing> found;
  for (const Landing& landing : landings) {
    const bool is_there = landing.piece.kind == move.piece.kind && landing.piece.covers(move.piece) &&
                          landing.hold == (move.piece.kind != in_play);
    // Some programs call a mini a full spin, and it must not lose its spin for that.
    const auto miss = [&](const Landing& one) {
      return std::abs(static_cast<int>(one.spin) - static_cast<int>(move.spin));
    };
    if (is_there && (!found || miss(landing) < miss(*found))) found = landing;
  }
  return found;
}

}  // namespace quarters::blocks::tbp

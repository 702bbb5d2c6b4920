#include "games/blocks/bot/hint.hpp"

#include "games/blocks/bot/choose.hpp"

namespace quarters::blocks {

std::optional<Piece> hint(const Sim& sim, int seat) {
  const std::optional<bot::Choice> choice = bot::choose(sim, seat, false);
  return choice ? std::optional(choice->target.piece) : std::nullopt;
}

}  // namespace quarters::blocks

#include "games/blocks/play/finesse.hpp"

#include <algorithm>

namespace quarters::blocks {

std::optional<std::vector<KeyPress>> fewest_presses(const Well& well, const Piece& placed,
                                                    Movement movement) {
  struct Reached {
    Piece piece;
    std::vector<KeyPress> presses;
  };
  const std::optional<Piece> start = entering(well, placed.kind, placed.rules);
  if (!start) return std::nullopt;
  std::vector<Reached> reached{{*start, {}}};
  for (std::size_t index = 0; index < reached.size(); ++index) {
    const Reached from = reached[index];
    if (well.dropped(from.piece).covers(placed)) return from.presses;
    const auto reach = [&](const Piece& piece, KeyPress press) {
      const auto is_same = [&](const Reached& old) {
        return old.piece.centre.x == piece.centre.x && old.piece.turns == piece.turns;
      };
      if (std::any_of(reached.begin(), reached.end(), is_same)) return;
      reached.push_back({piece, from.presses});
      reached.back().presses.push_back(press);
    };
    for (const Verb verb : {Verb::left, Verb::right, Verb::cw, Verb::ccw, Verb::flip}) {
      std::optional<Moved> moved = try_move(well, from.piece, verb, movement);
      if (!moved) continue;
      reach(moved->piece, {verb});
      if (quarter_turns_of(verb) > 0) continue;
      Piece at_wall = moved->piece;
      while ((moved = try_move(well, at_wall, verb, movement))) at_wall = moved->piece;
      reach(at_wall, {verb, true});
    }
  }
  return std::nullopt;
}

int fewest_keys(const Piece& placed, Movement movement) {
  const Well well;
  const auto presses = fewest_presses(well, well.dropped(placed.moved({0, -placed.centre.y})), movement);
  return presses ? static_cast<int>(presses->size()) : 0;
}

void Steering::press(Verb verb) {
  if (verb == Verb::left || verb == Verb::right || quarter_turns_of(verb) > 0) verbs_.push_back(verb);
}

void Steering::slide(Verb verb) {
  // A terminal sends a held key as a few presses before it can tell that it is held.
  while (quarter_turns_of(verb) == 0 && !verbs_.empty() && verbs_.back() == verb) verbs_.pop_back();
  press(verb);
}

Movement Steering::judged_by(Movement movement) const {
  if (std::count(verbs_.begin(), verbs_.end(), Verb::flip) == 0) movement.half_turns = HalfTurns::off;
  return movement;
}

}  // namespace quarters::blocks

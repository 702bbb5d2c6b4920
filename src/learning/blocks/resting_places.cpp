#include "learning/blocks/resting_places.hpp"

#include <cstring>

#include "games/blocks/bot/placements.hpp"
#include "games/blocks/sim/dealing.hpp"
#include "games/blocks/sim/reach.hpp"

namespace quarters::learning::for_blocks {

void RestingPlaces::find(const Sim& sim, int seat, const PieceShapes& shapes, bool may_hold) {
  const Player& player = sim.player(seat);
  if (!player.piece) return columns_.fill(0);
  movement_ = sim.movement(seat);
  starts_[0] = *player.piece;
  std::optional<Piece> held;
  if (may_hold) {
    const Kind kind = player.hold           ? *player.hold
                      : player.next.empty() ? coming_kind(sim.setup(), player)
                                            : kind_of(player.next.front());
    held = entering(player.well, kind, sim.setup().rules);
  }
  if (held) starts_[1] = *held;

  if (movement_.is_instant) {
    columns_.fill(0);
    for (const Landing& landing : landings_of(sim.setup(), player))
      add(landing.hold ? 1 : 0, bot::Placement::of(landing.piece));
    return;
  }
  const Filled filled(player.well);
  for (const std::size_t hold : {0, 1}) {
    const Piece& start = starts_[hold];
    Column* own = &columns_[hold * in_a_layer / 2];
    const bool has_piece = hold == 0 || held;
    if (has_piece && filled.spread(shapes[static_cast<std::size_t>(start.kind)], start, own)) continue;
    std::fill_n(own, in_a_layer / 2, 0);
    if (has_piece)
      bot::Placements(bot::Stack(player.well), start, movement_).for_each([&](const bot::Placement& each) {
        add(hold, each);
      });
  }
}

void RestingPlaces::add(std::size_t hold, const bot::Placement& place) {
  const auto number =
      hold * in_a_layer / 2 + static_cast<std::size_t>(place.shape->twin * Well::width + place.column());
  if (place.row() < rows_in_a_column) columns_[number] |= bit_of_row(place.row());
}

void RestingPlaces::write_mask(std::int8_t* mask) const {
  // The compiler knows that this overlaps nothing, and so makes vector code.
  std::array<std::array<std::int8_t, in_a_layer>, layers> flags;
  for (std::size_t index = 0; index < in_a_layer; ++index) {
    Column left = columns_[index];
#pragma GCC unroll 3
    for (auto& layer : flags) {
      layer[index] = left != 0 ? 1 : 0;
      left &= left - 1;
    }
  }
  std::memcpy(mask, &flags, sizeof flags);
}

std::optional<bot::Placement> RestingPlaces::at(int number) const {
  Column left = columns_[static_cast<std::size_t>(number % in_a_layer)];
  for (int layer = 1; layer < layers; ++layer) left &= left - (number >= layer * in_a_layer ? 1 : 0);
  if (left == 0) return std::nullopt;
  const Piece& start = start_of(number);
  const int turns = number / Well::width % 4;
  const int row = rows_in_a_column - 1 - std::countr_zero(left);
  return bot::Placement{&bot::shapes_of(start.rules, start.kind)[static_cast<std::size_t>(turns)], turns,
                        row * Well::width + number % Well::width};
}

}  // namespace quarters::learning::for_blocks

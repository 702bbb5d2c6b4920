#include "games/blocks/bot/placements.hpp"

#include "games/blocks/bot/flood.hpp"

namespace quarters::blocks::bot {
namespace {

template <Kind Which>
struct ModernPiece {
  static constexpr const Shapes& shapes() { return shapes_of(Rules::modern, Which); }
  static constexpr bool can_spin() { return Which == Kind::t; }
};

struct AnyPiece {
  const Shapes* own;
  bool is_modern_t;

  const Shapes& shapes() const { return *own; }
  bool can_spin() const { return is_modern_t; }
};

template <Kind Which>
[[gnu::flatten]] void flood_low_stack(const Stack& stack, Technique technique, Placements& found) {
  Flood<1, ModernPiece<Which>> flood(stack, {}, technique);
  flood.start_in_the_open();
  flood.run(found);
}

constexpr std::array low_floods{flood_low_stack<Kind::i>, flood_low_stack<Kind::j>, flood_low_stack<Kind::l>,
                                flood_low_stack<Kind::o>, flood_low_stack<Kind::s>, flood_low_stack<Kind::t>,
                                flood_low_stack<Kind::z>};

// No state reaches more than two rows below the centre.
bool is_in_the_open(const Stack& stack, const Piece& piece) {
  return upside_down(piece.centre.y) - 2 >= stack.height();
}

[[gnu::noinline]] void flood_whole_well(const Stack& stack, const Piece& piece, const Shapes& shapes,
                                        Technique technique, Placements& found) {
  Flood<all_pairs, AnyPiece> flood(stack, {&shapes, piece.kind == Kind::t && piece.rules == Rules::modern},
                                   technique);
  is_in_the_open(stack, piece) ? flood.start_in_the_open() : flood.start_at(Placement::of(piece));
  flood.run(found);
}

}  // namespace

Placements::Placements(const Stack& stack, const Piece& piece, Technique technique)
    : shapes_(&shapes_of(piece.rules, piece.kind)) {
  find(stack, piece, technique);
}

Placements::Placements(const Stack& stack, const Piece& piece, Movement movement)
    : shapes_(&shapes_of(piece.rules, piece.kind)) {
  const Technique technique{movement.half_turns != HalfTurns::off, movement.spins != Spins::none};
  if (movement.half_turns != HalfTurns::full && (movement.i_kicks == IKicks::srs || piece.kind != Kind::i)) {
    find(stack, piece, technique);
    return;
  }
  Shapes shapes = *shapes_;
  for (int state = 0; state < 4; ++state) {
    for (int quarters = 1; quarters <= 3; ++quarters)
      set_turn(shapes, state, quarters, kicks_of({piece.kind, {}, state}, quarters, movement));
  }
  flood_whole_well(stack, piece, shapes, technique, *this);
}

[[gnu::always_inline]] inline void Placements::find(const Stack& stack, const Piece& piece,
                                                    Technique technique) {
  // The highest row from which a turn can be kicked into the stack.
  const int top_row = stack.height() + (piece.kind == Kind::i ? 1 : 0);
  if (piece.rules == Rules::modern && top_row < 2 * rows_per_word && is_in_the_open(stack, piece)) {
    low_floods[static_cast<std::size_t>(piece.kind)](stack, technique, *this);
  } else {
    flood_whole_well(stack, piece, *shapes_, technique, *this);
  }
}

bool Placements::has(const Placement& placement) const {
  const int state = placement.shape->twin;
  const int word = placement.cell / bits_per_word;
  const int bit = placement.cell % bits_per_word;
  return word < 2 * pairs_ && ((word_of(resting_, state, word) >> bit) & 1) != 0 &&
         spin_at(state, word, bit) >= placement.spin;
}

}  // namespace quarters::blocks::bot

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
  Kind kind;
  Rules rules;

  const Shapes& shapes() const { return shapes_of(rules, kind); }
  bool can_spin() const { return kind == Kind::t && rules == Rules::modern; }
};

template <int Words, Kind Which>
[[gnu::flatten]] void flood_low_stack(const Stack& stack, Technique technique, Placements& found) {
  Flood<Words, ModernPiece<Which>> flood(stack, {}, technique);
  flood.start_in_the_open();
  flood.run(found);
}

template <int Words>
constexpr std::array floods_by_kind{flood_low_stack<Words, Kind::i>, flood_low_stack<Words, Kind::j>,
                                    flood_low_stack<Words, Kind::l>, flood_low_stack<Words, Kind::o>,
                                    flood_low_stack<Words, Kind::s>, flood_low_stack<Words, Kind::t>,
                                    flood_low_stack<Words, Kind::z>};
constexpr std::array low_floods{floods_by_kind<1>, floods_by_kind<2>};

// No state reaches more than two rows below the centre.
bool is_in_the_open(const Stack& stack, const Piece& piece) {
  return upside_down(piece.centre.y) - 2 >= stack.height();
}

[[gnu::noinline]] void flood_whole_well(const Stack& stack, const Piece& piece, Technique technique,
                                        Placements& found) {
  Flood<all_words, AnyPiece> flood(stack, {piece.kind, piece.rules}, technique);
  is_in_the_open(stack, piece) ? flood.start_in_the_open() : flood.start_at(Placement::of(piece));
  flood.run(found);
}

}  // namespace

Placements::Placements(const Stack& stack, const Piece& piece, Technique technique)
    : shapes_(&shapes_of(piece.rules, piece.kind)) {
  // The highest row from which a turn can be kicked into the stack.
  const int top_row = stack.height() + (piece.kind == Kind::i ? 1 : 0);
  const auto last_word = static_cast<std::size_t>(top_row / rows_per_word);
  if (piece.rules == Rules::modern && last_word < low_floods.size() && is_in_the_open(stack, piece)) {
    low_floods[last_word][static_cast<std::size_t>(piece.kind)](stack, technique, *this);
  } else {
    flood_whole_well(stack, piece, technique, *this);
  }
}

bool Placements::has(const Placement& placement) const {
  const int state = placement.shape->twin;
  const int word = placement.cell / bits_per_word;
  const int bit = placement.cell % bits_per_word;
  return word < words_ && ((resting_[state][word] >> bit) & 1) != 0 &&
         spin_at(state, word, bit) >= placement.spin;
}

}  // namespace quarters::blocks::bot

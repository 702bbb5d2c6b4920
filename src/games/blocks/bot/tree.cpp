#include "games/blocks/bot/tree.hpp"

#include "games/blocks/sim/reach.hpp"

namespace quarters::blocks::bot {
namespace {

// A piece that no step can move was turned into its place.
bool is_wedged(const Stack& stack, const Placement& placement) {
  const auto fits = [&](int by) {
    return stack.fits({placement.shape, placement.turns, placement.cell + by});
  };
  return !fits(Well::width) && (placement.column() == 0 || !fits(-1)) &&
         (placement.column() + placement.shape->width == Well::width || !fits(1));
}

}  // namespace

Tree::Tree(const Board& board, const Piece& piece, std::string_view coming, bool the_last, bool may_hold_now)
    : Tree(board.player(), piece, coming, the_last, may_hold_now && can_hold(board.setup(), board.player())) {
  has_hold_ = board.setup().is_on(Setting::hold);
  movement_ = movement_of(board.setup(), board.player().level);
  if (!movement_.is_instant) return;
  std::array<Found, 2>& first = first_placements_.emplace();
  for (const Landing& landing : landings_of(board.setup(), board.player())) {
    Found& found = first[landing.hold ? 1 : 0];
    Placement placement = Placement::of(landing.piece);
    placement.spin = landing.spin;
    const auto same = std::find_if(found.begin(), found.end(), [&](const Placement& other) {
      return other.cell == placement.cell && other.shape->bits == placement.shape->bits;
    });
    if (same == found.end()) {
      found.push_back(placement);
    } else {
      same->spin = std::max(same->spin, placement.spin);
    }
  }
}

std::optional<Kind> Tree::take_piece(Position& position, bool holds) const {
  const std::string_view left = left_at(position);
  if (left.empty())
    return are_the_last_ && !holds ? std::exchange(position.hold, std::nullopt) : std::nullopt;
  const Kind kind = kind_of(left[0]);
  const bool is_root = position.taken++ == 0;
  if (!holds) return kind;
  if (!has_hold_ || (is_root && !may_hold_now_) || position.hold == kind) return std::nullopt;
  if (position.hold) return std::exchange(position.hold, kind);
  if (left.size() == 1) return std::nullopt;
  position.hold = kind;
  ++position.taken;
  return kind_of(left[1]);
}

Tree::Found Tree::placements_of(const Stack& stack, Kind kind, bool holds, bool is_root) const {
  if (is_root && first_placements_) return (*first_placements_)[holds ? 1 : 0];
  const std::optional<Piece> start = is_root && !holds ? piece_ : stack.entering(kind, piece_.rules);
  if (!start) return {};
  const Spin if_wedged = kind == Kind::t || kind == Kind::o   ? Spin::none
                         : movement_.spins == Spins::all      ? Spin::full
                         : movement_.spins == Spins::all_mini ? Spin::mini
                                                              : Spin::none;
  const Placements placements(stack, *start, movement_);
  Found found;
  found.reserve(static_cast<std::size_t>(placements.count()));
  placements.for_each([&](Placement placement) {
    if (if_wedged != Spin::none && is_wedged(stack, placement)) placement.spin = if_wedged;
    found.push_back(placement);
  });
  return found;
}

}  // namespace quarters::blocks::bot

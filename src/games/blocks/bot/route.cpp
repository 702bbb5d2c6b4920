#include "games/blocks/bot/route.hpp"

#include <bitset>

#include "games/blocks/bot/shape.hpp"

namespace quarters::blocks::bot {
namespace {

bool drops_on(const Well& well, const Moved& at, const Target& target, Movement movement) {
  const Placement own = Placement::of(at.piece);
  const Placement wanted = Placement::of(target.piece);
  if (own.shape->bits != wanted.shape->bits || own.column() != wanted.column()) return false;
  if (own.cell == wanted.cell) return spin_of(well, at.piece, at.kick, movement) >= target.spin;
  return target.spin == Spin::none && Placement::of(well.dropped(at.piece)).cell == wanted.cell;
}

// Breadth first, so the route has the fewest strokes.
std::optional<std::vector<Stroke>> search_route(const Well& well, const Piece& start, const Target& target,
                                                Movement movement, bool stops_in_mid_air) {
  struct Visit {
    Piece piece;
    std::size_t parent = 0;
    Stroke stroke;
  };
  std::vector<Visit> visits{{start}};
  std::bitset<std::size_t{4} * all_rows * Well::width> seen;
  const auto index_of = [](const Piece& piece) { return 4 * Placement::of(piece).cell + piece.turns; };
  seen.set(index_of(start));

  // A place that has been seen may still end the route, since a turn into it is a spin.
  const auto arrives = [&](const Moved& moved, std::size_t parent, Stroke stroke) {
    const bool is_there = drops_on(well, moved, target, movement);
    if (is_there || !seen[index_of(moved.piece)]) visits.push_back({moved.piece, parent, stroke});
    seen.set(index_of(moved.piece));
    return is_there;
  };
  const auto arrives_from = [&](std::size_t parent) {
    const Piece piece = visits[parent].piece;
    for (const Verb verb : {Verb::cw, Verb::ccw, Verb::flip, Verb::left, Verb::right, Verb::down}) {
      if (verb == Verb::down && !stops_in_mid_air) continue;
      const std::optional<Moved> moved = try_move(well, piece, verb, movement);
      if (moved && arrives(*moved, parent, {verb})) return true;
    }
    const Piece landed = well.dropped(piece);
    return landed != piece && arrives({landed}, parent, {Verb::down, landed.centre.y - piece.centre.y});
  };

  for (std::size_t next = 0; next < visits.size(); ++next) {
    if (!arrives_from(next)) continue;
    std::vector<Stroke> route;
    for (std::size_t at = visits.size() - 1; at != 0; at = visits[at].parent)
      route.push_back(visits[at].stroke);
    std::reverse(route.begin(), route.end());
    return route;
  }
  return std::nullopt;
}

}  // namespace

void Target::describe(Fields& fields) {
  fields.required("piece", piece);
  auto rank = static_cast<int>(spin);
  fields.required("spin", rank, between(0, static_cast<int>(Spin::full)));
  if (fields.reading()) spin = static_cast<Spin>(rank);
}

bool is_lined_up(const Player& player, const Target& target, Movement movement) {
  return player.piece && drops_on(player.well, {*player.piece, player.flight.kick}, target, movement);
}

std::optional<std::vector<Stroke>> route_to(const Player& player, const Target& target, Movement movement) {
  if (!player.piece) return std::nullopt;
  if (is_lined_up(player, target, movement)) return std::vector<Stroke>{};
  // Few routes need to stop in mid-air, and without that there is far less to search.
  auto route = search_route(player.well, *player.piece, target, movement, false);
  return route ? route : search_route(player.well, *player.piece, target, movement, true);
}

}  // namespace quarters::blocks::bot

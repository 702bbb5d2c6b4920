#include "games/outpost/sim/movement/ground.hpp"

namespace quarters::outpost {

Vec2 Ground::nearest_in(Cell cell, Vec2 place) const {
  const double play = 1 - 2 * radius_;
  return Rect::around(middle_of(cell), {play, play}).nearest_to(place);
}

bool Ground::passes(Vec2 from, Vec2 to) const {
  // Most legs are short and in the open, where it is enough that nothing lies in the box round them.
  constexpr int most_rows = 12;
  const Rect box = Rect::between(from, to).grown(radius_);
  const Cell first = cell_of(box.top_left());
  const Cell last = cell_of(box.bottom_right());
  if (last.x - first.x < 64 && last.y - first.y < most_rows && cells_->contains(first) &&
      cells_->contains(last)) {
    std::uint64_t blocked = 0;
    for (int y = first.y; y <= last.y; ++y) blocked |= cells_->rows().window(y, first.x);
    if (blocked << (63 - (last.x - first.x)) == 0) return true;
  }
  return nav::disc_passes(*cells_, from - shift_, to - shift_, radius_);
}

std::optional<Vec2> Ground::open_near(Vec2 place, int look) const {
  if (is_open(place)) return pushed_clear(place);
  std::optional<Vec2> best;
  const double side = 2 * look + 1;
  each_tile_in(Rect::around(centre_of(cell_of(place)), {side, side}), [&](Cell cell) {
    if (!cells_->open(cell)) return;
    const Vec2 near = nearest_in(cell, place);
    if (!best || distance(near, place) < distance(*best, place)) best = near;
  });
  return best;
}

std::vector<Vec2> Ground::places_beside(const Rect& box, Vec2 from) const {
  std::vector<Vec2> places;
  const auto add = [&](Cell cell) {
    if (cells_->open(cell)) places.push_back(nearest_in(cell, box.nearest_to(from)));
  };
  const Rect closed = cells_under(box);
  const Cell first = cell_at(closed.top_left());
  const Cell end = cell_at(closed.bottom_right());
  places.reserve(2 * static_cast<std::size_t>(end.x - first.x + end.y - first.y));
  for (int x = first.x; x < end.x; ++x) {
    add({x, end.y});
    add({x, first.y - 1});
  }
  for (int y = first.y; y < end.y; ++y) {
    add({end.x, y});
    add({first.x - 1, y});
  }
  return places;
}

int Ground::region_at(Vec2 place) const {
  if (navigator_) return navigator_->regions().of(cell_of(place));
  return is_open(place) ? 0 : nav::Regions::none;
}

int Ground::cells_in(int region) const {
  if (region == nav::Regions::none) return 0;
  return navigator_ ? navigator_->regions().tiles_in(region) : cells_->width() * cells_->height();
}

bool Ground::are_joined(Vec2 one, Vec2 other) const {
  const int region = region_at(one);
  return region != nav::Regions::none && region == region_at(other);
}

Vec2 Ground::nearest_reachable(Vec2 from, Vec2 wanted) const {
  if (!navigator_) return cells_->bounds().grown(-radius_).nearest_to(wanted);
  return navigator_->nearest_reachable(from - shift_, wanted - shift_, radius_) + shift_;
}

nav::Path Ground::route(Vec2 from, Vec2 wanted, std::vector<Cell> avoid) const {
  if (!navigator_) return {nearest_reachable(from, wanted)};
  nav::Path path =
      navigator_->route_avoiding(std::move(avoid), from - shift_, wanted - shift_, radius_, method_);
  for (Vec2& point : path) point += shift_;
  return path;
}

}  // namespace quarters::outpost

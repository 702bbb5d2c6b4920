#include "nav/taut.hpp"

#include <array>
#include <span>
#include <utility>

namespace quarters::nav {
namespace {

using Stretch = TautRoom::Stretch;
using Post = TautRoom::Post;

// The stretches that the legs pass through, less any that they enter only to come back the same way.
std::span<const Stretch> corridor_of(const BitLines& rows, const std::vector<Cell>& tiles, TautRoom& room) {
  std::size_t most = 1;
  for (std::size_t index = 1; index < tiles.size(); ++index)
    most += std::abs(tiles[index].y - tiles[index - 1].y);
  if (room.corridor.size() < most) room.corridor.resize(most);
  Stretch* const corridor = room.corridor.data();
  std::size_t count = 0;
  const auto enter = [&](int x, int y) {
    if (count > 1 && corridor[count - 2].y == y && corridor[count - 2].first <= x &&
        x < corridor[count - 2].end) {
      --count;
    } else {
      const std::size_t bit = rows.bit_of(y, x);
      corridor[count++] = {y, x - rows.far_open_from(bit - 1, -1), x + 1 + rows.far_open_from(bit + 1, 1)};
    }
  };
  Cell from = tiles[0];
  enter(from.x, from.y);
  for (const Cell to : tiles) {
    if (to.y != from.y) {
      // Rounding matters only where a leg is between two tiles at mid-row, and then both are open.
      constexpr std::int64_t one = std::int64_t{1} << 32;
      const std::int64_t slope = (to.x - from.x) * one / std::abs(to.y - from.y);
      const int way = to.y > from.y ? 1 : -1;
      std::int64_t x = from.x * one + one / 2;
      for (int y = from.y; y != to.y;) enter(static_cast<int>((x += slope) >> 32), y += way);
    }
    from = to;
  }
  return {corridor, count};
}

constexpr int west = 0;
constexpr int east = 1;
constexpr int far_aside = 1 << 20;

// The funnel algorithm, for a string that only goes down or only goes up.
class Funnel {
 public:
  // The room is for twice as many places as there are gates, and the ends.
  Funnel(std::span<Cell> room, Path& path) : posts_(room), path_(path) {}

  void pull(Cell from, std::span<const Post> posts, Cell to) {
    way_ = to.y > from.y ? 1 : -1;
    walls_ = {Wall{posts_.data(), posts_.data()},
              Wall{&posts_[posts_.size() / 2], &posts_[posts_.size() / 2]}};
    *walls_[west].apex = *walls_[east].apex = from;
    fix(from);
    for (const Post& post : posts) add(post);
    add({to, west});
    for (const Cell* post = walls_[west].apex; post != walls_[west].last;) fix(*++post);
  }

 private:
  // The posts that the string would bend round if it were pulled to that side.
  struct Wall {
    Cell* apex;
    Cell* last;
  };

  void add(const Post& post) {
    Wall& own = walls_[post.side];
    Wall& other = walls_[1 - post.side];
    const int inwards = (1 - 2 * post.side) * way_;
    const auto inside = [&](Cell from, Cell to) {
      return inwards *
             ((post.place.x - from.x) * (to.y - from.y) - (to.x - from.x) * (post.place.y - from.y));
    };
    while (own.last != own.apex && inside(own.last[-1], *own.last) >= 0) --own.last;
    while (own.last == own.apex && other.apex != other.last && inside(*other.apex, other.apex[1]) > 0) {
      fix(*own.apex = *++other.apex);
    }
    *++own.last = post.place;
  }

  void fix(Cell place) {
    const Vec2 point = corner_of(place) * 0.5;
    const std::size_t size = path_.size();
    if (size > 1 && cross(path_[size - 1] - path_[size - 2], point - path_[size - 1]) == 0) path_.pop_back();
    path_.push_back(point);
  }

  std::span<Cell> posts_;
  std::array<Wall, 2> walls_{};
  int way_ = 1;
  Path& path_;
};

Cell centre_in_halves(Cell tile) { return {2 * tile.x + 1, 2 * tile.y + 1}; }

// An end of the edge that two stretches share.
Cell gate_post(const Stretch& a, const Stretch& b, int side) {
  return {2 * (side == west ? std::max(a.first, b.first) : std::min(a.end, b.end)), 2 * std::max(a.y, b.y)};
}

Path pull_taut(const Grid& grid, const std::vector<Cell>& tiles, TautRoom& room) {
  if (tiles.front() == tiles.back()) return {centre_of(tiles.front())};
  const std::span<const Stretch> corridor = corridor_of(grid.rows(), tiles, room);
  if (room.posts.size() < 2 * corridor.size()) {
    room.posts.resize(2 * corridor.size());
    room.walls.resize(2 * (corridor.size() + 2));
  }
  Path path;
  path.reserve(tiles.size());
  Funnel funnel(room.walls, path);
  Post* const posts = room.posts.data();
  Cell from = centre_in_halves(tiles.front());
  // Gate n is the edge between stretch n and the one before. Each pass takes the gates as far as the corridor
  // goes one way.
  for (std::size_t index = 1;;) {
    Post* end = posts;
    const std::size_t last = corridor.size() - 1;
    // The ends of the last gate and of this one.
    int last_west = -far_aside;
    int last_east = far_aside;
    int to_west = index <= last ? gate_post(corridor[index - 1], corridor[index], west).x : 0;
    int to_east = index <= last ? gate_post(corridor[index - 1], corridor[index], east).x : 0;
    for (; index < last && corridor[index + 1].y != corridor[index - 1].y; ++index) {
      const int next_west = gate_post(corridor[index], corridor[index + 1], west).x;
      const int next_east = gate_post(corridor[index], corridor[index + 1], east).x;
      const int y = gate_post(corridor[index - 1], corridor[index], west).y;
      // A post matters only if it juts out between those of the gates on either hand.
      *end = {{to_west, y}, west};
      end += 2 * to_west > last_west + next_west ? 1 : 0;
      *end = {{to_east, y}, east};
      end += 2 * to_east < last_east + next_east ? 1 : 0;
      last_west = std::exchange(to_west, next_west);
      last_east = std::exchange(to_east, next_east);
    }
    if (index == last) {
      for (const int side : {west, east})
        *end++ = {gate_post(corridor[index - 1], corridor[index], side), side};
    }
    // Where it turns back round an obstacle, it touches both ends of that obstacle's edge.
    const auto turning_post = [&](std::size_t side_of, std::size_t other) {
      return gate_post(corridor[side_of], corridor[index],
                       corridor[other].first < corridor[side_of].first ? west : east);
    };
    const bool is_last = index >= last;
    funnel.pull(from, {posts, static_cast<std::size_t>(end - posts)},
                is_last ? centre_in_halves(tiles.back()) : turning_post(index - 1, index + 1));
    if (is_last) return path;
    from = turning_post(index + 1, index - 1);
    // It may turn again at once, and then this gate ends the next pass too.
    index += index + 2 <= last && corridor[index + 2].y == corridor[index].y ? 1 : 2;
  }
}

}  // namespace

// It gains from the instructions for bits that come with the vectors.
Path pulled_taut(const Grid& grid, const std::vector<Cell>& tiles, TautRoom& room, Vectors vectors) {
  return with_vectors<Vectors::avx2>(vectors, [&](auto /*bytes*/) { return pull_taut(grid, tiles, room); });
}

}  // namespace quarters::nav

#include "nav/taut.hpp"

#include <array>
#include <span>
#include <utility>

namespace quarters::nav {
namespace {

// The open tiles [first, end) of a row, between two blocked ones.
struct Stretch {
  int y;
  int first;
  int end;
};

// The stretches that the legs pass through, less any that they enter only to come back the same way.
std::vector<Stretch> corridor_of(const BitLines& rows, const std::vector<Cell>& tiles) {
  std::size_t most = 1;
  for (std::size_t index = 1; index < tiles.size(); ++index)
    most += std::abs(tiles[index].y - tiles[index - 1].y);
  std::vector<Stretch> corridor(most);
  std::size_t count = 0;
  const auto enter = [&](int x, int y) {
    if (count > 1 && corridor[count - 2].y == y && corridor[count - 2].first <= x &&
        x < corridor[count - 2].end) {
      --count;
    } else {
      corridor[count++] = {y, x - rows.open_beyond(y, x, -1), x + 1 + rows.open_beyond(y, x, 1)};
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
  corridor.resize(count);
  return corridor;
}

// A point that the string must pass on a given side. Places are in half tiles.
struct Post {
  Cell place;
  int side;
};
constexpr int west = 0;
constexpr int east = 1;

// The funnel algorithm, for a string that only goes down or only goes up.
class Funnel {
 public:
  Funnel(std::size_t most_posts, Path& path) : posts_(2 * (most_posts + 2)), path_(path) {}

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

  std::vector<Cell> posts_;
  std::array<Wall, 2> walls_{};
  int way_ = 1;
  Path& path_;
};

Cell centre_in_halves(Cell tile) { return {2 * tile.x + 1, 2 * tile.y + 1}; }

// An end of the edge that two stretches share.
Cell gate_post(const Stretch& a, const Stretch& b, int side) {
  return {2 * (side == west ? std::max(a.first, b.first) : std::min(a.end, b.end)), 2 * std::max(a.y, b.y)};
}

}  // namespace

Path pulled_taut(const Grid& grid, const std::vector<Cell>& tiles) {
  if (tiles.front() == tiles.back()) return {centre_of(tiles.front())};
  const std::vector<Stretch> corridor = corridor_of(grid.rows(), tiles);
  Path path;
  path.reserve(tiles.size());
  Funnel funnel(corridor.size(), path);
  std::vector<Post> posts(2 * corridor.size());
  std::size_t count = 0;
  Cell from = centre_in_halves(tiles.front());
  for (std::size_t index = 1; index < corridor.size(); ++index) {
    const Stretch& before = corridor[index - 1];
    const Stretch& here = corridor[index];
    // Where it turns back round an obstacle, it touches both ends of that obstacle's edge.
    const bool has_turned = index > 1 && corridor[index - 2].y == here.y;
    const bool will_turn = index + 1 < corridor.size() && corridor[index + 1].y == before.y;
    if (has_turned) from = gate_post(before, here, corridor[index - 2].first < here.first ? west : east);
    if (will_turn) {
      funnel.pull(from, std::span(posts).first(std::exchange(count, 0)),
                  gate_post(before, here, corridor[index + 1].first < before.first ? west : east));
    }
    if (has_turned || will_turn) continue;
    // A post matters only if it juts out between those of the gates on either hand.
    const bool is_outermost = index == 1 || index + 1 == corridor.size();
#pragma GCC unroll 2
    for (int side = west; side <= east; ++side) {
      posts[count] = {gate_post(before, here, side), side};
      const int juts = is_outermost ? 1
                                    : (1 - 2 * side) * (2 * posts[count].place.x -
                                                        gate_post(corridor[index - 2], before, side).x -
                                                        gate_post(here, corridor[index + 1], side).x);
      count += juts > 0 ? 1 : 0;
    }
  }
  funnel.pull(from, std::span(posts).first(count), centre_in_halves(tiles.back()));
  return path;
}

}  // namespace quarters::nav

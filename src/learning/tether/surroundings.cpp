#include "learning/tether/surroundings.hpp"

#include "core/trig.hpp"

namespace quarters::learning::for_tether {
namespace {

// The first four share a side. The first and the third pair come before a pixel, row by row.
constexpr std::array<Cell, 8> neighbours{
    {{-1, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

// Narrows a stretch of a ray to where one of its coordinates is between two values.
void clip(double from, double step, double low, double high, double& enters, double& leaves) {
  if (step == 0) {
    if (from < low || from > high) leaves = -1;
    return;
  }
  const double one = (low - from) / step;
  const double other = (high - from) / step;
  enters = std::max(enters, std::min(one, other));
  leaves = std::min(leaves, std::max(one, other));
}

}  // namespace

Surroundings::Surroundings(const Sim& sim) : box_(sim.course().fixed().box()) {
  for (std::size_t ray = 0; ray < rays; ++ray)
    directions_[ray] = direction(360.0 * static_cast<double>(ray) / rays);
  measure_room(sim.course().fixed());
  measure_ways(sim.level().goal);
}

void Surroundings::measure_room(const Mask& walls) {
  const int pixels = box_.width * box_.height;
  room_.assign(static_cast<std::size_t>(pixels), 255);
  for (const int way : {1, -1}) {
    for (int done = 0; done < pixels; ++done) {
      const int index = way > 0 ? done : pixels - 1 - done;
      const Cell pixel{index % box_.width, index / box_.width};
      int room = walls.solid(pixel) ? 0 : room_[index_of(pixel)];
      for (const Cell side : {neighbours[0], neighbours[1], neighbours[4], neighbours[5]}) {
        const Cell before = way > 0 ? pixel + side : pixel - side;
        room = std::min(room, 1 + (box_.contains(before) ? room_[index_of(before)] : 0));
      }
      room_[index_of(pixel)] = static_cast<std::uint8_t>(room);
    }
  }
}

void Surroundings::measure_ways(const Goal& goal) {
  constexpr int unknown = -1;
  ways_.assign(room_.size(), unknown);
  std::vector<Cell> reached;
  const auto reach = [&](Cell pixel, int way, int least_room) {
    if (!box_.contains(pixel) || ways_[index_of(pixel)] != unknown || room_[index_of(pixel)] < least_room)
      return;
    ways_[index_of(pixel)] = way;
    reached.push_back(pixel);
  };
  each_tile_in(box_.area(), [&](Cell pixel) {
    if (length_squared(centre_of(pixel) - goal.at) <= (goal.radius + 1) * (goal.radius + 1))
      reach(pixel, 0, 0);
  });
  // First where the string fits, and then the rest, where a head can be in practice.
  for (const int least_room : {2, 0}) {
    for (std::size_t next = 0; next < reached.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows.
      const Cell pixel = reached[next];
      const int way = ways_[index_of(pixel)];
      // Going aslant at every other step comes near to true distances.
      for (const Cell side : std::span(neighbours).first(way % 2 == 0 ? 4 : 8))
        reach(pixel + side, way + 1, least_room);
    }
  }
}

int Surroundings::way_from(Vec2 place) const {
  const Cell pixel = cell_at(place);
  return ways_[index_of({std::clamp(pixel.x, 0, box_.width - 1), std::clamp(pixel.y, 0, box_.height - 1)})];
}

void Surroundings::look_at_walls(Vec2 from, std::span<float> shares) const {
  const Rect field = box_.area();
  // The rays take turns, so that none waits for memory or for its own last stride.
  std::array<double, rays> gone{};
  std::array<std::uint8_t, rays> open{};
  std::iota(open.begin(), open.end(), 0);
  for (std::size_t left = rays; left > 0;) {
    std::size_t kept = 0;
    for (const std::uint8_t ray : std::span(open).first(left)) {
      const Vec2 at = from + directions_[ray] * gone[ray];
      const int room =
          field.contains(at) ? room_[index_of({static_cast<int>(at.x), static_cast<int>(at.y)})] : 0;
      gone[ray] += room - (room > 1 ? 1 : 0);
      open[kept] = ray;
      kept += room > 0 && gone[ray] < ray_reach ? 1 : 0;
    }
    left = kept;
  }
  for (std::size_t ray = 0; ray < rays; ++ray)
    shares[ray] = static_cast<float>(saturate(gone[ray] / ray_reach));
}

void Surroundings::look_at_bodies(const Sim& sim, Vec2 from, std::span<float> shares) const {
  std::array<double, rays> nearest{};
  nearest.fill(ray_reach);
  for (const Body& body : sim.course().bodies()) {
    if (body.is_open(sim.state().keys_held)) continue;
    const Pose pose = pose_at(body.shape, sim.state().ticks);
    const Rect box = body.mask.box().area();
    const Vec2 origin = pose.to_shape(from);
    if (distance(box.nearest_to(origin), origin) * pose.scale > ray_reach) continue;
    const Vec2 turn_back = Vec2{pose.turn.x, -pose.turn.y} / pose.scale;
    for (std::size_t ray = 0; ray < rays; ++ray) {
      const Vec2 step = rotated(directions_[ray], turn_back);
      double enters = 0;
      double leaves = nearest[ray];
      clip(origin.x, step.x, box.x, box.right(), enters, leaves);
      clip(origin.y, step.y, box.y, box.bottom(), enters, leaves);
      if (enters >= leaves) continue;
      for (int gone = ceil_to_int(enters); gone < leaves; ++gone) {
        if (body.mask.solid(cell_at(origin + step * gone))) nearest[ray] = leaves = gone;
      }
    }
  }
  for (std::size_t ray = 0; ray < rays; ++ray) shares[ray] = static_cast<float>(nearest[ray] / ray_reach);
}

}  // namespace quarters::learning::for_tether

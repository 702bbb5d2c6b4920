#include <bit>

#include "games/tether/bot/bot.hpp"
#include "learning/environments_of.hpp"
#include "learning/tether/surroundings.hpp"

namespace quarters::learning::for_tether {

class Leading : public Task<Sim, Bot> {
 public:
  static constexpr bool repeats_action = true;

  Leading(const Sim& first, const Options& /*options*/, std::span<const int> /*seats*/)
      : surroundings_(first) {}

  static Layout layout() {
    return {.observation = {Array::of<float>("head", {2 * rays + 6 + 2 * tail_points}, -1, 1)}, .amounts = 2};
  }

  static void act(const Sim& sim, int /*seat*/, Memory& /*memory*/, const double* action, auto give) {
    give(Command{
        .at = to_half_pixels(sim.state().string.front() + Vec2{action[0], action[1]} * pixels_a_tick)});
  }

  void observe(const Sim& sim, int /*seat*/, Memory& /*memory*/, const Row& row) const {
    const String& string = sim.state().string;
    const Vec2 head = string.front();
    auto* out = row.observation<float>();
    surroundings_.look_at_walls(head, {out, rays});
    surroundings_.look_at_bodies(sim, head, {out + rays, rays});
    out += 2 * rays;
    const auto tell = [&](Vec2 offset, double unit) {
      for (const double part : {offset.x, offset.y})
        *out++ = static_cast<float>(std::clamp(part / unit, -1.0, 1.0));
    };
    const Setup& level = sim.level();
    const double side = std::max(level.width, level.height);
    tell(head, side);
    tell(level.goal.at - head, side);
    tell(nearest_key(sim, head).value_or(head) - head, side);
    for (std::size_t point = 1; point <= tail_points; ++point)
      tell(string[(string.size() - 1) * point / tail_points] - head, level.length);
  }

  double worth(const Sim& sim, int /*seat*/, const Memory& /*memory*/, Status status) const {
    const double ending = status == Status::won ? 5 : outcome_of(status);
    const int keys = std::popcount(static_cast<unsigned>(sim.state().keys_held));
    return ending + keys - surroundings_.way_from(sim.state().string.front()) / 100.0;
  }

  static Picture picture(const Sim& sim, int /*seat*/) {
    constexpr std::array<Picture::Color, door_count + 1> door_colors{0xff7a59, 0xffd23f, 0x4cc9f0, 0xc77dff,
                                                                     0x80ed99};
    const Setup& level = sim.level();
    const State& state = sim.state();
    Picture picture(level.field().size(), 1, 0x14182b);
    picture.fill_where(level.field(), 0x5c6bc0,
                       [&](Vec2 point) { return sim.course().fixed().solid(cell_at(point)); });
    for (const Moment::Placed& placed : sim.course().moment(state.ticks, state.keys_held).bodies) {
      picture.fill_where(
          placed.reach, door_colors[static_cast<std::size_t>(placed.body->shape.door)],
          [&](Vec2 point) { return placed.body->mask.solid(cell_at(placed.pose.to_shape(point))); });
    }
    picture.disc(level.goal.at, level.goal.radius, 0x3ddc84);
    for (const Spot& checkpoint : level.checkpoints) picture.disc(checkpoint.at, marker_radius / 2, 0x2a7f62);
    for (const DoorKey& key : level.keys) {
      if (!has_key(state.keys_held, key.door))
        picture.disc(key.at, marker_radius / 2, door_colors[static_cast<std::size_t>(key.door)]);
    }
    for (const Vec2 point : state.string) picture.disc(point, touch_radius, 0xf5f5f5);
    picture.disc(state.string.front(), 3, state.touching ? 0xff3b30 : 0xffffff);
    return picture;
  }

 private:
  static constexpr int rays = Surroundings::rays;
  static constexpr int tail_points = 8;
  // Along each axis, at full tilt.
  static constexpr double pixels_a_tick = 3;

  static std::optional<Vec2> nearest_key(const Sim& sim, Vec2 head) {
    std::optional<Vec2> nearest;
    for (const DoorKey& key : sim.level().keys) {
      if (has_key(sim.state().keys_held, key.door)) continue;
      if (!nearest || distance(key.at, head) < distance(*nearest, head)) nearest = key.at;
    }
    return nearest;
  }

  Surroundings surroundings_;
};

}  // namespace quarters::learning::for_tether

namespace quarters::learning {

std::unique_ptr<Environments> tether_environments(const Options& options) {
  return std::make_unique<EnvironmentsOf<for_tether::Leading>>(options);
}

}  // namespace quarters::learning

#include "games/flap/bot/bot.hpp"
#include "learning/environments_of.hpp"

namespace quarters::learning::for_flap {

using namespace flap;

class Flying : public Task<Sim, Bot> {
 public:
  Flying(const Sim& /*first*/, const Options& /*options*/, std::span<const int> /*seats*/) {}

  static Layout layout() { return {.observation = {Array::of<float>("bird", {9}, -4, 4)}, .choices = {2}}; }

  // Nothing moves before the first flap, so a learner could wait for ever.
  static void open(auto give) { give(Command{}); }

  static void act(const Sim& /*sim*/, int /*seat*/, Memory& /*memory*/, const double* action, auto give) {
    if (*action != 0) give(Command{});
  }

  static void observe(const Sim& sim, int seat, Memory& /*memory*/, const Row& row) {
    constexpr double scale = 1 / pipe_spacing;
    const State& state = sim.state();
    const Flight& flight = bird_of(sim, seat).flight;
    const std::size_t next = state.pipes.front().is_passed() ? 1 : 0;
    const Pipe& near = state.pipes[next];
    // One that is still to be made is told as if it were like the one before it.
    const Pipe& far = state.pipes[std::min(next + 1, state.pipes.size() - 1)];
    const double bottom = flight.y + bird_start.height;
    const double ahead = (near.x + pipe_width - bird_start.x) * scale;
    write_floats(row.observation<float>(), (flight.y - bird_start.y) * scale, flight.velocity * 0.2,
                 speed_after(state.pipes_passed), ahead, (flight.y - near.gap_top) * scale,
                 (near.gap_bottom - bottom) * scale, ahead + 1, (flight.y - far.gap_top) * scale,
                 (far.gap_bottom - bottom) * scale);
  }

  static double worth(const Sim& sim, int seat, const Memory& /*memory*/, Status /*status*/) {
    return bird_of(sim, seat).crashed_at.value_or(sim.state().travelled) * (1 / pipe_spacing);
  }

  static Picture picture(const Sim& sim, int seat) {
    Picture picture(field_size, 1, 0x8fd3f4);
    for (const Pipe& pipe : sim.state().pipes) {
      for (const Rect& wall : {pipe.upper(), pipe.lower()}) picture.fill(wall, 0x2f9e58);
    }
    for (const Bird& bird : sim.state().birds) {
      if (!bird.crashed_at) picture.disc(bird.flight.box().centre(), bird_start.height / 2, 0xffffff);
    }
    const Vec2 centre = bird_of(sim, seat).flight.box().centre();
    picture.disc(centre, bird_start.height / 2, 0xffc62e);
    picture.disc(centre + Vec2{5, -3}, 2.5, 0x1d1b45);
    return picture;
  }

 private:
  static const Bird& bird_of(const Sim& sim, int seat) {
    return sim.state().birds[static_cast<std::size_t>(seat)];
  }
};

}  // namespace quarters::learning::for_flap

namespace quarters::learning {

std::unique_ptr<Environments> flap_environments(const Options& options) {
  return std::make_unique<EnvironmentsOf<for_flap::Flying>>(options);
}

}  // namespace quarters::learning

#include "games/flap/view/flock.hpp"

#include "games/flap/art/land.hpp"
#include "games/flap/view/flap_run.hpp"

namespace quarters::flap {
namespace {

const State& state_of_racer(const Racer& racer) {
  return static_cast<const FlapRun&>(*racer.run).sim().state();
}

Vec2 place_of_racer(const State& state, double travelled) {
  return {state.travelled - travelled, state.birds.front().flight.y};
}

}  // namespace

void Flock::jumped(double travelled) {
  fliers_.clear();
  for (const Racer& racer : racers_) {
    const State& state = state_of_racer(racer);
    fliers_.push_back({BirdMotion(state.birds.front()), place_of_racer(state, travelled)});
  }
}

void Flock::animate(double travelled, double seconds, bool less_motion) {
  for (std::size_t index = 0; index < fliers_.size(); ++index) {
    const State& state = state_of_racer(racers_[index]);
    Flier& flier = fliers_[index];
    flier.motion.animate(state.birds.front(), seconds, less_motion);
    const Vec2 known = place_of_racer(state, travelled);
    flier.place = {mix(known.x, flier.place.x, std::exp(-12 * seconds)),
                   mix(known.y, flier.place.y, std::exp(-30 * seconds))};
  }
}

void Flock::draw(gfx::Canvas& canvas, double travelled) const {
  constexpr double name_size = 11;
  const Rect sight = canvas.visible();
  std::vector<Rect> names;
  for (std::size_t index = 0; index < fliers_.size(); ++index) {
    const Bird& bird = state_of_racer(racers_[index]).birds.front();
    BirdPose pose = fliers_[index].motion.pose(bird, travelled, 1);
    if (!bird.crashed_at) pose.centre += fliers_[index].place - Vec2{0, bird.flight.y};
    const double x = std::max(sight.x + 20, std::min(pose.centre.x, sight.right() - 20));
    if (bird.crashed_at && !sight.grown(20).contains(pose.centre)) continue;
    const auto scope = canvas.scope();
    if (!bird.crashed_at && std::exchange(pose.centre.x, x) != x) canvas.fade(0.6);
    draw_bird_outline(canvas, gfx::white.faded(0.6), pose);

    // In a crowd, names stack up to three high, and the rest are left out.
    const double width = canvas.text_width(racers_[index].name, name_size);
    Rect name = Rect::around(pose.centre - Vec2{0, 24}, {width, name_size + 1});
    name.x = std::max(sight.x + 3, std::min(name.x, sight.right() - width - 3));
    const auto is_covered = [&] {
      return std::any_of(names.begin(), names.end(),
                         [&](const Rect& other) { return !other.intersection(name).empty(); });
    };
    for (int tries = 0; tries < 2 && is_covered(); ++tries) name.y -= name.height + 1;
    if (is_covered()) continue;
    canvas.text(racers_[index].name, names.emplace_back(name).centre(),
                {.size = name_size,
                 .color = gfx::white.faded(0.85),
                 .align = gfx::Align::centre,
                 .outline = 1.2,
                 .outline_color = line_color.faded(0.6)});
  }
}

}  // namespace quarters::flap

#include "games/flap/sim/rules.hpp"

#include "core/format.hpp"

namespace quarters::flap {
namespace {

constexpr double classic_rise = 5;

constexpr double modern_lift = 4.2;
constexpr double modern_gravity = 0.16;
constexpr double modern_terminal_velocity = 7;

bool body_overlaps(const Rect& bird, const Rect& wall) {
  return length_squared(wall.nearest_to(bird.centre()) - bird.centre()) < bird.height * bird.height / 4;
}

}  // namespace

Names names_of(Rules /*tag*/) {
  static constexpr std::array<std::string_view, 2> names{"classic", "modern"};
  return names;
}

void Setup::describe(Fields& fields) {
  fields.optional("rules", rules);
  fields.optional("gap", gap, between(30, 500));
  if (fields.reading() || players > 1) fields.optional("players", players, between(1, most_birds));
  fields.sparse("practice", practice);
}

std::string Setup::contest() const {
  std::string name = gap ? format("modern-{}", *gap) : "modern";
  if (rules == Rules::classic) name = format("classic-{}", gap.value_or(usual_classic_gap));
  if (players > 1) name += format("-{}-birds", players);
  return practice ? name + "-practice" : name;
}

Setup standard_setup(std::optional<int> classic_gap) {
  Setup setup;
  setup.rules = classic_gap ? Rules::classic : Rules::modern;
  setup.gap = classic_gap;
  return setup;
}

void Flight::flap(Rules rules) {
  if (rules == Rules::classic) {
    rise_ticks = classic_rise_ticks;
    sink = 1;
  } else {
    velocity = -modern_lift;
  }
}

void Flight::fly(Rules rules) {
  if (rules == Rules::modern) {
    velocity = std::min(velocity + modern_gravity, modern_terminal_velocity);
  } else if (rise_ticks > 0) {
    --rise_ticks;
    velocity = -classic_rise;
  } else {
    velocity = sink * sink;
    if (sink < classic_deepest_sink) sink += 0.03;
  }
  y += velocity;
}

void Flight::describe(Fields& fields) {
  fields.required("y", y);
  fields.required("velocity", velocity);
  fields.required("rise_ticks", rise_ticks);
  fields.required("sink", sink);
}

void Pipe::describe(Fields& fields) {
  fields.required("x", x);
  fields.required("gap_top", gap_top);
  fields.required("gap_bottom", gap_bottom);
}

bool touches(Rules rules, const Rect& bird, const Pipe& pipe) {
  if (pipe.x >= bird.right() || pipe.x + pipe_width <= bird.x) return false;
  const auto hits = [&](const Rect& wall) {
    return bird.overlaps(wall) && (rules == Rules::classic || body_overlaps(bird, wall));
  };
  return hits(pipe.upper()) || hits(pipe.lower());
}

}  // namespace quarters::flap

#include "games/flap/sim/sim.hpp"

#include "core/format.hpp"
#include "games/flap/sim/course.hpp"

namespace quarters::flap {
namespace {

// A bird that has not flapped starts to fall when the ground has moved this far.
constexpr double longest_hover = 200;

void show_bird(Fields& fields, const Sight& sight) {
  fields.object("bird", [&] {
    fields.show("x", bird_start.x);
    fields.show("y", sight.y);
    fields.show("width", bird_start.width);
    fields.show("height", bird_start.height);
    fields.show("velocity", sight.velocity);
  });
}

}  // namespace

Names names_of(Verb /*tag*/) {
  static constexpr std::array<std::string_view, 1> names{"flap"};
  return names;
}

void Bird::describe(Fields& fields) {
  fields.required("flight", flight);
  fields.required("hovering", hovering);
  fields.required("score", score);
  fields.required("crashed_at", crashed_at);
}

void State::describe(Fields& fields) {
  fields.required("status", status);
  fields.required("birds", birds);
  fields.required("pipes", pipes);
  fields.required("pipes_made", pipes_made);
  fields.required("pipes_passed", pipes_passed);
  fields.required("travelled", travelled);
  fields.required("random", random);
}

Sim::Sim(const Setup& setup) : setup_(setup) { restart(setup.seed); }

void Sim::restart(std::int64_t seed) {
  setup_.seed = seed;
  state_ = {.birds = std::move(state_.birds), .pipes = std::move(state_.pipes), .random = Random(seed)};
  state_.birds.assign(static_cast<std::size_t>(setup_.players), {});
  state_.pipes.clear();
  add_pipe();
}

void Sim::add_pipe() {
  state_.pipes.push_back(next_pipe(setup_, state_.pipes, state_.pipes_made++, state_.random));
}

void Sim::apply(int player, const Command& /*command*/, Report<Event>& report) {
  Bird& bird = state_.birds[static_cast<std::size_t>(player)];
  if (bird.crashed_at) return report.refuse(player, format("the bird of player {} is down", player));
  state_.status = Status::playing;
  bird.hovering = false;
  bird.flight.flap(setup_.rules);
  report.events.push_back({Event::Kind::flapped, player});
}

// Returns whether it is still in the air.
bool Sim::fly(Bird& bird) const {
  bird.score = state_.pipes_passed;
  bird.hovering = bird.hovering && state_.travelled < longest_hover;
  if (!bird.hovering) bird.flight.fly(setup_.rules);
  const Rect box = bird.flight.box();
  // At most one pipe that has been passed is still in the list.
  const Pipe& next = state_.pipes[state_.pipes[0].is_passed() ? 1 : 0];
  if (!leaves_field(box) && !touches(setup_.rules, box, next)) return true;
  bird.crashed_at = state_.travelled;
  bird.flight.y = std::clamp(box.y, 0.0, field_size.y - box.height);
  return false;
}

void Sim::step(Report<Event>& report) {
  if (state_.status != Status::playing) return;
  const double speed = speed_after(state_.pipes_passed);
  state_.travelled += speed;
  for (Pipe& pipe : state_.pipes) {
    const bool was_passed = pipe.is_passed();
    pipe.x -= speed;
    if (was_passed || !pipe.is_passed()) continue;
    ++state_.pipes_passed;
    report.events.push_back({Event::Kind::scored});
  }
  if (state_.pipes.front().x + pipe_width < 0) state_.pipes.erase(state_.pipes.begin());
  if (state_.pipes.back().x <= field_size.x) add_pipe();

  bool any_flies = false;
  for (int player = 0; player < setup_.players; ++player) {
    Bird& bird = state_.birds[static_cast<std::size_t>(player)];
    if (bird.crashed_at) continue;
    if (fly(bird)) {
      any_flies = true;
    } else {
      report.events.push_back({Event::Kind::crashed, player});
    }
  }
  if (!any_flies) state_.status = Status::lost;
}

Result Sim::result_among_several(int seat) const {
  const Sight own = sight(seat);
  return {own.status, own.score, state_.status == Status::lost, false};
}

std::optional<int> Sim::winner() const {
  if (setup_.players == 1 || state_.status != Status::lost) return std::nullopt;
  const auto fell_last = [&](const Bird& bird) { return bird.crashed_at == state_.travelled; };
  const std::vector<Bird>& birds = state_.birds;
  if (std::count_if(birds.begin(), birds.end(), fell_last) > 1) return std::nullopt;
  return static_cast<int>(std::find_if(birds.begin(), birds.end(), fell_last) - birds.begin());
}

Sight Sim::sight(int player) const {
  const Bird& bird = state_.birds[static_cast<std::size_t>(player)];
  const Status status = !bird.crashed_at ? state_.status : winner() == player ? Status::won : Status::lost;
  return {status, bird.score, bird.flight.y, bird.flight.velocity, state_.pipes};
}

void Sim::show(Fields& fields, ViewRequest request) const {
  show_bird(fields, sight(request.player.value_or(0)));
  if (setup_.players > 1) {
    int player = 0;
    fields.show_each("players", state_.birds, [&](const Bird& /*bird*/) {
      const Sight seen = sight(player++);
      fields.show("status", seen.status);
      fields.show("score", seen.score);
      show_bird(fields, seen);
    });
  }
  fields.show("speed", speed_after(state_.pipes_passed));
  fields.show_each("pipes", state_.pipes, [&](const Pipe& pipe) {
    fields.show("x", pipe.x);
    fields.show("width", pipe_width);
    fields.show("gap_top", pipe.gap_top);
    fields.show("gap_bottom", pipe.gap_bottom);
  });
}

}  // namespace quarters::flap

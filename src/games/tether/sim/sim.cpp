#include "games/tether/sim/sim.hpp"

#include <utility>

namespace quarters::tether {
namespace {

// A letter for each square of 4 pixels: '#' if a fixed shape has a solid pixel in it.
std::vector<std::string> wall_rows(const Course& course) {
  constexpr int side = 4;
  const Cell pixels = cell_at(course.field().size());
  std::vector rows(static_cast<std::size_t>((pixels.y + side - 1) / side),
                   std::string(static_cast<std::size_t>((pixels.x + side - 1) / side), '.'));
  for (int y = 0; y < pixels.y; ++y) {
    for (int x = 0; x < pixels.x; ++x) {
      if (course.fixed().solid({x, y}))
        rows[static_cast<std::size_t>(y / side)][static_cast<std::size_t>(x / side)] = '#';
    }
  }
  return rows;
}

}  // namespace

Names names_of(Verb /*tag*/) {
  static constexpr std::array<std::string_view, 1> names{"point"};
  return names;
}

void Command::describe(Fields& fields) {
  fields.required("x", at.x, between(-1e9, 1e9));
  fields.required("y", at.y, between(-1e9, 1e9));
}

void State::describe(Fields& fields) {
  fields.required("status", status);
  fields.required("string", string);
  fields.required("ticks", ticks);
  fields.required("touching", touching);
  fields.sparse("touched_at", touched_at);
  fields.sparse("keys_held", keys_held);
  fields.sparse("checkpoint", checkpoint);
  fields.sparse("resting", resting);
}

Sim::Sim(const Setup& setup) : shared_(std::make_shared<const Shared>(Shared{setup, Course(setup)})) {
  check_playable(setup, course());
  state_.string.assign(static_cast<std::size_t>(setup.length), setup.start.at);
}

Result Sim::result(int /*seat*/) const {
  const bool won = state_.status == Status::won;
  return {state_.status, state_.ticks, won || state_.status == Status::lost, won && !level().practice};
}

void Sim::apply(int /*player*/, const Command& command, Report<Event>& report) {
  const auto may_go_on = [&] {
    if (work_in_this_tick_ <= most_work_in_a_tick) return true;
    report.refusals.emplace_back().reason = "the string can move no further in this tick";
    return false;
  };
  if (!may_go_on()) return;
  Moment moment = course().moment(state_.ticks, state_.keys_held);
  // Placing a body costs about as much as this many points.
  work_in_this_tick_ += 64 * std::ssize(moment.bodies);
  if (state_.status == Status::ready) {
    state_.status = Status::playing;
    report.events.push_back({Event::Kind::began, level().start.at});
    if (!arrive(level().start.at, moment, report)) return;
  }
  walker_.walk(state_.string, command.at, course().field(), [&](const String& string) {
    state_.resting = false;
    const std::optional<Touch> touch = course().touch(string, moment);
    work_in_this_tick_ += std::ssize(string) + std::exchange(moment.tries, 0);
    return meet(touch, report) && arrive(string.front(), moment, report) && may_go_on();
  });
  go_back_if_spared(report);
}

void Sim::step(Report<Event>& report) {
  work_in_this_tick_ = 0;
  if (state_.status == Status::ready) return;
  ++state_.ticks;
  if (state_.status != Status::playing || state_.resting || course().bodies().empty()) return;
  std::optional<Touch> touch = course().touch_during(state_.string, state_.ticks, state_.keys_held);
  // In practice a touch lasts until the string is clear of everything.
  if (!touch && state_.touching)
    touch = course().touch(state_.string, course().moment(state_.ticks, state_.keys_held));
  meet(touch, report);
  go_back_if_spared(report);
}

bool Sim::meet(std::optional<Touch> touch, Report<Event>& report) {
  if (touch && !state_.touching) {
    state_.touched_at = touch->at;
    report.events.push_back({Event::Kind::touched, touch->at});
  }
  state_.touching = touch.has_value();
  if (state_.touching && !level().practice) state_.status = Status::lost;
  return state_.status == Status::playing;
}

bool Sim::arrive(Vec2 head, Moment& moment, Report<Event>& report) {
  const auto is_within = [&](Vec2 place, double radius) {
    return length_squared(place - head) <= radius * radius;
  };
  for (const DoorKey& key : level().keys) {
    if (has_key(state_.keys_held, key.door) || !is_within(key.at, marker_radius)) continue;
    state_.keys_held |= 1 << key.door;
    moment = course().moment(state_.ticks, state_.keys_held);
    report.events.push_back({Event::Kind::took_key, key.at});
  }

  const std::vector<Spot>& checkpoints = level().checkpoints;
  const auto reached = std::find_if(checkpoints.begin(), checkpoints.end(),
                                    [&](const Spot& spot) { return is_within(spot.at, marker_radius); });
  if (const auto index = static_cast<int>(reached - checkpoints.begin());
      reached != checkpoints.end() && state_.checkpoint != index) {
    state_.checkpoint = index;
    report.events.push_back({Event::Kind::reached_checkpoint, reached->at});
  }

  if (!is_within(level().goal.at, level().goal.radius)) return true;
  state_.status = Status::won;
  report.events.push_back({Event::Kind::won, level().goal.at});
  return false;
}

void Sim::go_back_if_spared(Report<Event>& report) {
  if (state_.status != Status::lost || !state_.checkpoint) return;
  const Vec2 place = level().checkpoints[static_cast<std::size_t>(*state_.checkpoint)].at;
  std::fill(state_.string.begin(), state_.string.end(), place);
  state_.status = Status::playing;
  state_.touching = false;
  state_.resting = true;
  report.events.push_back({Event::Kind::sent_back, place});
}

void Sim::show(Fields& fields, ViewRequest request) const {
  if (request.first) {
    fields.show("goal", level().goal);
    fields.show("walls", wall_rows(course()));
  }
  fields.show("string", state_.string);
  fields.show("touching", state_.touching);
  fields.show("touched_at", state_.touched_at);
  fields.show("checkpoint", state_.checkpoint);
  std::vector<int> open_doors;
  for (int door = 1; door <= door_count; ++door) {
    if (has_key(state_.keys_held, door)) open_doors.push_back(door);
  }
  fields.show("keys", open_doors);

  std::vector<std::size_t> moving;
  for (std::size_t i = 0; i < level().shapes.size(); ++i) {
    if (level().shapes[i].moves()) moving.push_back(i);
  }
  fields.show_each("moving", moving, [&](std::size_t index) {
    const Shape& shape = level().shapes[index];
    const Pose pose = pose_at(shape, state_.ticks);
    fields.show("shape", index);
    fields.show("x", pose.origin.x);
    fields.show("y", pose.origin.y);
    fields.show("angle", shape.angle + shape.spin * state_.ticks / ticks_per_second);
    fields.show("scale", pose.scale);
  });
}

}  // namespace quarters::tether

#include "games/flap/sim/sim.hpp"

namespace quarters::flap {
namespace {

// How far a gap may lie from the last one. The bot's tests show that these can be flown at full speed.
constexpr int classic_reach = 140;
constexpr int modern_reach_up = 150;
constexpr int modern_reach_down = 190;
// A modern gap leaves this much pipe above and below it.
constexpr int modern_margin = 40;

int gap_height(const Setup& setup, int pipe_index) {
  return setup.gap.value_or(setup.rules == Rules::classic ? 100 : std::max(140 - pipe_index, 105));
}

}  // namespace

Names names_of(Verb /*tag*/) {
  static constexpr std::array<std::string_view, 1> names{"flap"};
  return names;
}

void State::describe(Fields& fields) {
  fields.required("status", status);
  fields.required("bird", bird);
  fields.required("pipes", pipes);
  fields.required("pipes_made", pipes_made);
  fields.required("score", score);
  fields.required("travelled", travelled);
  fields.required("random", random);
}

Sim::Sim(const Setup& setup) : setup_(setup), state_{.random = Random(setup.seed)} { add_pipe(); }

void Sim::add_pipe() {
  const bool classic = setup_.rules == Rules::classic;
  const int height = gap_height(setup_, state_.pipes_made++);
  const int lowest_top = static_cast<int>(field_size.y) - modern_margin - height;
  int highest = classic ? 50 : modern_margin;
  int lowest = classic ? std::min(300, lowest_top) : lowest_top;
  double x = first_pipe_x;
  if (!state_.pipes.empty()) {
    const Pipe& last = state_.pipes.back();
    highest = std::max(highest, last.gap_top - (classic ? classic_reach : modern_reach_up));
    lowest = std::min(lowest, last.gap_top + (classic ? classic_reach : modern_reach_down));
    x = last.x + pipe_spacing;
  }
  const int top = state_.random.between(highest, lowest);
  state_.pipes.push_back({x, top, top + height});
}

void Sim::apply(int /*player*/, const Command& /*command*/, Report<Event>& report) {
  state_.status = Status::playing;
  state_.bird.flap(setup_.rules);
  report.events.push_back(Event::flapped);
}

void Sim::step(Report<Event>& report) {
  if (state_.status != Status::playing) return;
  state_.bird.fly(setup_.rules);
  const Rect bird = state_.bird.box();
  const double speed = speed_after(state_.score);
  state_.travelled += speed;

  bool crashed = leaves_field(bird);
  for (Pipe& pipe : state_.pipes) {
    pipe.x -= speed;
    crashed = crashed || touches(setup_.rules, bird, pipe);
    if (!pipe.passed && pipe.x + pipe_width < bird.x) {
      pipe.passed = true;
      ++state_.score;
      report.events.push_back(Event::scored);
    }
  }
  if (state_.pipes.front().x + pipe_width < 0) state_.pipes.erase(state_.pipes.begin());
  if (state_.pipes.back().x <= field_size.x) add_pipe();

  if (crashed) {
    state_.status = Status::lost;
    state_.bird.y = std::clamp(bird.y, 0.0, field_size.y - bird.height);
    report.events.push_back(Event::crashed);
  }
}

void Sim::show(Fields& fields, ViewRequest /*request*/) const {
  fields.object("bird", [&] {
    const Rect box = state_.bird.box();
    fields.show("x", box.x);
    fields.show("y", box.y);
    fields.show("width", box.width);
    fields.show("height", box.height);
    fields.show("velocity", state_.bird.velocity);
  });
  fields.show("speed", speed_after(state_.score));
  fields.show_each("pipes", state_.pipes, [&](const Pipe& pipe) {
    fields.show("x", pipe.x);
    fields.show("width", pipe_width);
    fields.show("gap_top", pipe.gap_top);
    fields.show("gap_bottom", pipe.gap_bottom);
  });
}

}  // namespace quarters::flap

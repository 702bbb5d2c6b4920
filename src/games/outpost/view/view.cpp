#include "games/outpost/view/view.hpp"

#include "cabinet/scorekeeper.hpp"
#include "games/outpost/hud/calls.hpp"
#include "games/outpost/hud/ghost.hpp"
#include "games/outpost/hud/goals.hpp"
#include "games/outpost/hud/reticle.hpp"
#include "games/outpost/hud/routes.hpp"
#include "games/outpost/lobby/campaign.hpp"
#include "games/outpost/view/epilogue.hpp"
#include "games/outpost/view/keys.hpp"
#include "games/outpost/view/memory.hpp"

namespace quarters::outpost {
namespace {

// A big battle is a game of formations of fighters, and nothing more ever comes into it.
void count_armies(const Setup& setup, Viewpoint& viewpoint) {
  if (setup.formations.empty()) return;
  for (const script::Trigger& trigger :
       setup.mission ? std::span(setup.mission->triggers) : std::span<const script::Trigger>()) {
    const auto is_an_order = [](const script::Action& action) { return action.deed == script::Deed::order; };
    if (!std::all_of(trigger.then.begin(), trigger.then.end(), is_an_order)) return;
  }
  std::vector<int> armies(setup.players.size());
  for (const ThingSetup& thing : setup.things) {
    if (!thing.kind->is_unit() || thing.kind->builds) return;
    ++armies[thing.player];
    viewpoint.has_shelters = viewpoint.has_shelters || thing.kind->carries > 0;
  }
  viewpoint.armies = std::move(armies);
}

Viewpoint viewpoint_for(const OutpostRun& run, const ViewContext& context) {
  Viewpoint viewpoint{.sim = run.sim(), .seat = context.seats.front(), .run = &run};
  if (context.role == quarters::Role::player) {
    viewpoint.eyes = viewpoint.seat;
    viewpoint.commands = run.source_of(viewpoint.seat) == Source::person;
  }
  count_armies(run.setup(), viewpoint);
  return viewpoint;
}

}  // namespace

View::View(OutpostRun& run, const ViewContext& context)
    : run_(run), sim_(run.sim()), context_(context), viewpoint_(viewpoint_for(run, context)) {
  stage_.look_through(viewpoint_.eyes);
  run.listen([this](const Event& event) {
    stage_.hear(event);
    notices_.hear(event);
    commander_.hear(event);
    hud_.hear(event);
    mission_camera_.hear(event);
  });
}

void View::resize(const Rect& area) {
  const bool first = camera_.area().empty();
  camera_.resize(area, is_poster() ? area : hud_.clear_part_of(area));
  if (is_poster()) {
    camera_.fit(std::max(13.0, 9.5 * area.width / std::max(1.0, area.height)));
  } else if (first) {
    // A small screen starts further out, so that the minerals are in sight.
    const double side = std::min(area.width, area.height);
    camera_.zoom(side < 480 ? -3 : side < 620 ? -1 : 0, area.centre());
    shortcuts_.next_base();
    if (viewpoint_.is_at_a_battle()) camera_.show_all();
    // This is a guess, until the first input shows otherwise.
    pointer_state_.is_finger = side < 480 || context_.texts.is_touch();
  }
  if (!is_camera_automatic_) return;
  auto_camera_.watch();
  auto_camera_.cut();
}

bool View::input(const ui::Input& input) {
  const Vec2 before = camera_.centre();
  const bool is_press =
      input.kind == ui::Input::Kind::key_down || input.kind == ui::Input::Kind::pointer_down;
  if (is_press && !hud_.is_briefing()) mission_camera_.interrupt();
  const bool used = pass_on(input);
  if (camera_.centre() != before) is_camera_automatic_ = false;
  stage_.look_through(viewpoint_.eyes);
  return used;
}

bool View::pass_on(const ui::Input& input) {
  if (input.kind == ui::Input::Kind::focus_lost) release();
  if (guide_) return read_guide(*guide_, input);
  if (input.is_pointer() || input.kind == ui::Input::Kind::pointer_leave) {
    pointer_.input(input);
    return true;
  }
  if (hud_.is_briefing()) return hud_.input(input);
  // The card has the first claim on a letter.
  return scrolling_.input(input) || press_queue_key(input) || press_card_key(input) ||
         shortcuts_.input(input) || press_other_key(input);
}

void View::open_guide() {
  release();
  const Things things = selection_.things();
  const Thing* first = things.empty() ? nullptr : things.front();
  const bool is_owned = first && first->player != nobody;
  guide_.emplace(sim_.state().rules, context_.texts, context_.sounds,
                 sim_.livery(is_owned ? first->player : viewpoint_.side()), viewpoint_.faction());
  if (first) guide_->turn_to(first->kind);
}

bool View::read_guide(Guide& guide, const ui::Input& input) {
  guide.input(input);
  if (guide.is_closed() || input.presses(guide_key)) guide_.reset();
  // The shell may still pause.
  return !input.presses(ui::Key::p) && !input.presses(ui::Key::pad_start);
}

std::vector<const ui::Surface*> View::widgets() const {
  if (guide_) return {&guide_->surface()};
  return hud_.surfaces();
}

bool View::press_queue_key(const ui::Input& input) {
  const bool lifts = input.kind == ui::Input::Kind::key_up;
  if (input.key != queue_key || !viewpoint_.commands || !(lifts || input.presses(queue_key))) return false;
  pointer_state_.holds_queue_key = !lifts;
  pointer_state_.shift = pointer_state_.shifts(input);
  if (!pointer_state_.shift) commander_.end_queueing();
  return true;
}

bool View::press_card_key(const ui::Input& input) {
  if (input.cancels())
    return hud_.close_drawer() || std::exchange(pointer_state_.is_pinging, false) || commander_.back_out() ||
           std::exchange(pointer_state_.latched, false);
  if (input.kind == ui::Input::Kind::key_down && !pointer_state_.shifts(input)) commander_.end_queueing();
  for (const Option& option : commander_.card()) {
    if (!option.answers(input)) continue;
    commander_.choose(option, pointer_state_.shifts(input));
    return true;
  }
  return false;
}

bool View::press_other_key(const ui::Input& input) {
  using ui::Key;
  const bool plays = viewpoint_.commands;
  if (input.presses(guide_key)) {
    open_guide();
  } else if (input.presses(ping_key) && pointer_.can_ping()) {
    pointer_.ping_here();
  } else if (input.presses(Key::v)) {
    shows_paths_ = !shows_paths_;
  } else if (input.presses(Key::l)) {
    shows_all_health_ = !shows_all_health_;
  } else if (plays && !run_.is_in_room() &&
             (input.presses(Key::left_bracket) || input.presses(Key::right_bracket))) {
    game_speed_.set_notch(game_speed_.notch() + (input.key == Key::left_bracket ? -1 : 1));
  } else if (!plays && input.presses(Key::tab)) {
    viewpoint_.next_eyes();
  } else if (!plays && input.presses(Key::f)) {
    is_camera_automatic_ = !is_camera_automatic_;
  } else {
    return false;
  }
  context_.sounds.play(ui::press_sound);
  return true;
}

void View::release() {
  pointer_.release();
  scrolling_.release();
  pointer_state_.holds_queue_key = false;
  hud_.input({.kind = ui::Input::Kind::focus_lost});
}

void View::jumped() {
  stage_.forget();
  commander_.forget_delayed();
  notices_.forget();
  hud_.jumped();
  auto_camera_.forget();
  mission_camera_.forget();
  if (is_camera_automatic_) auto_camera_.watch();
}

void View::before_tick() {
  if (is_camera_automatic_) auto_camera_.watch();
  // A score that was made at less than the usual speed is marked.
  const std::int64_t slowest = run_.note(slowed_note);
  if (const int percent = round_to_int(100 * game_speed_.speed()); percent < (slowest > 0 ? slowest : 100))
    run_.set_note(slowed_note, percent);
  selection_.prune();
  stage_.watch();
  notices_.watch();
  hud_.watch();
}

void View::animate(double seconds) {
  animated_ = true;
  pointer_.animate(seconds);
  shortcuts_.animate(seconds);
  if (scrolling_.animate(seconds, pointer_.free_point())) is_camera_automatic_ = false;
  if (is_camera_automatic_) auto_camera_.animate(seconds);
  mission_camera_.animate(seconds, pointer_.is_pressed() || commander_.pending());
  stage_.animate(seconds * game_speed_.speed());
  notices_.animate(seconds);
  hud_.animate(seconds);
  if (run_.over() && run_.is_in_room() && viewpoint_.commands && !std::exchange(has_kept_result_, true))
    keep_win_in_room(run_.setup(), run_.result(viewpoint_.seat), context_.storage);
}

void View::draw(gfx::Canvas& canvas, double blend) {
  viewpoint_.frame = ++frames_;
  draw_frame(canvas, blend);
  viewpoint_.frame = 0;
}

void View::draw_frame(gfx::Canvas& canvas, double blend) {
  const auto scope = canvas.scope();
  canvas.clip(camera_.area());
  const std::optional<Aim> aim = pointer_.aim();
  const Things units = aim && aim->thing ? selection_.units() : Things();
  is_on_enemy_ = !units.empty() && verb_for(*units.front(), aim->thing) == Verb::attack;
  draw_world(canvas, run_.over() ? 1 : blend, aim);
  if (is_poster()) return;
  if (run_.over()) guide_.reset();
  if (guide_) {
    canvas.rect(camera_.area(), ui::night.faded(0.96));
    // The shell has its pause button in the corner, and a replay's controls at the foot.
    return guide_->draw(canvas, camera_.area(), {52, viewpoint_.commands ? 0.0 : 90.0});
  }
  const std::optional<Option> pending = commander_.pending();
  if (pending && pending->kind) draw_ghost(canvas, controls_, kind_of(*pending->kind), aim);
  if (pending && pending->ability) draw_reticle(canvas, controls_, **pending->ability, aim, blend);
  draw_team_pings(canvas, controls_);
  pointer_.draw(canvas);
  hud_.draw(canvas, camera_.area());
}

void View::draw_world(gfx::Canvas& canvas, double blend, const std::optional<Aim>& aim) {
  const auto scope = canvas.scope();
  camera_.apply(canvas);
  // No frame need follow one that is paused or over, or an audience's first, which may be a screenshot.
  // A big battle opens on its whole field, which would take seconds to come out of its sketch.
  const bool snapshot = frames_ == 1 && (!viewpoint_.commands || viewpoint_.is_at_a_battle());
  stage_.draw(canvas, {.blend = blend,
                       .still = !std::exchange(animated_, false) || run_.over() || snapshot,
                       .signs = !is_poster(),
                       .highlights = {selection_.ids(), aim && aim->thing ? aim->thing->id : 0,
                                      shows_all_health_, commander_.delayed()},
                       .underlay =
                           [&] {
                             if (shows_paths_) draw_paths(canvas, viewpoint_, selection_, blend);
                           },
                       .distance = is_poster() ? 1 : camera_.distance(),
                       .has_only_units = viewpoint_.is_at_a_battle()});
  if (is_poster()) return;
  draw_orders(canvas, legs_of(viewpoint_, selection_, blend), camera_.distance());
  if (viewpoint_.known().knows_mission()) draw_beacons(canvas, sim_);
}

host::Cursor View::cursor() const {
  if (guide_) return guide_->surface().pointing() ? host::Cursor::hand : host::Cursor::arrow;
  if (hud_.pointing()) return host::Cursor::hand;
  return commander_.pending() || is_on_enemy_ || pointer_state_.is_pinging ? host::Cursor::crosshair
                                                                           : host::Cursor::arrow;
}

std::vector<quarters::Control> View::controls() const {
  if (!viewpoint_.commands) return controls_of_audience(controls_.is_touch());
  if (controls_.is_touch()) return controls_by_touch();
  std::vector<quarters::Control> list = controls_by_mouse();
  if (pointer_.can_ping()) list.push_back({"outpost.caps.ping", "outpost.control.ping"});
  return list;
}

std::string View::memory() const { return memory_of(controls_); }

void View::recall(std::string_view memory) {
  recall_memory(memory, controls_);
  is_camera_automatic_ = false;
}

Epilogue View::epilogue() const {
  Epilogue epilogue = epilogue_of(run_, viewpoint_.seat, context_.texts, debrief_);
  if (viewpoint_.is_at_a_battle()) tell_of_battle(epilogue, run_.setup(), viewpoint_, context_.texts);
  return epilogue;
}

}  // namespace quarters::outpost

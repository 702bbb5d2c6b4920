#include "games/outpost/view/pointer.hpp"

#include "games/outpost/control/picking.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"

namespace quarters::outpost {
namespace {

using ui::Button;

constexpr double box_press_seconds = 0.35;
constexpr double double_tap_seconds = 0.35;

}  // namespace

void Pointer::input(const ui::Input& input) {
  using What = ui::Input::Kind;
  PointerState& pointer = controls_.pointer;
  if (input.kind == What::pointer_leave) {
    hud_.input(input);
    // A mouse that is dragged out of the window still reports its release.
    if (pointer.is_finger || drag_ == Drag::none) release();
    return;
  }
  const Vec2 before = point_.value_or(input.at);
  point_ = input.at;
  // Two fingers arrive as the middle button.
  if (input.touch || input.presses(Button::left) || input.presses(Button::right))
    pointer.is_finger = input.touch;
  if (input.kind == What::pointer_move && drag_ == Drag::none) pointer.is_finger = input.touch;
  pointer.shift = pointer.shifts(input);
  if (input.kind != What::pointer_move) pointer.is_down = input.kind == What::pointer_down;
  if (input.kind == What::pointer_down) pointer.seconds = 0;
  if (!pointer.shift) controls_.commander.end_queueing();

  if (drag_ == Drag::none && hud_.input(input)) return;
  if (input.kind == What::pointer_down) press(input);
  if (input.kind == What::pointer_move) move(before, input.at);
  if (input.releases(pressed_.button)) lift(input);
}

void Pointer::release() {
  drag_ = Drag::none;
  point_.reset();
  controls_.pointer.is_down = false;
}

void Pointer::press(const ui::Input& input) {
  Commander& commander = controls_.commander;
  drag_ = Drag::none;
  pressed_ = input;
  anchor_ = controls_.camera.place_at(input.at);

  // A tap that only means to put the drawer away must not send the selection there.
  if (!hud_.covers(input.at) && hud_.close_drawer() && input.touch) return;
  if (ping(input) || (input.button == Button::right && commander.back_out())) return;
  if (hud_.covers(input.at)) {
    if (hud_.panel().minimap().area().contains(input.at)) press_minimap(input);
  } else if (input.button == Button::middle) {
    drag_ = Drag::map;
  } else if (input.button == Button::right) {
    commander.order(order_at(anchor_));
  } else if (commander.pending() && !input.touch) {
    commander.aim_pending(order_at(anchor_));
  } else {
    drag_ = Drag::undecided;
    const Thing* thing = thing_at(controls_.viewpoint, anchor_, slack());
    pressed_on_ = thing ? thing->id : 0;
  }
}

bool Pointer::ping(const ui::Input& input) {
  if (input.button == Button::middle) return false;
  const bool is_armed = std::exchange(controls_.pointer.is_pinging, false);
  if (input.button != Button::left) return is_armed;
  if (!(is_armed || input.alt) || !can_ping()) return false;
  if (const std::optional<Vec2> place = place_under(input.at)) controls_.commander.ping(*place);
  return true;
}

bool Pointer::can_ping() const { return controls_.viewpoint.commands && controls_.notices.has_teammates(); }

void Pointer::ping_here() {
  const std::optional<Vec2> place = point_ ? place_under(*point_) : std::nullopt;
  controls_.commander.ping(place.value_or(controls_.camera.centre()));
}

std::optional<Vec2> Pointer::place_under(Vec2 point) const {
  const Minimap& minimap = hud_.panel().minimap();
  if (minimap.area().contains(point)) return minimap.place_at(point);
  return hud_.covers(point) ? std::nullopt : std::optional(controls_.camera.place_at(point));
}

void Pointer::press_minimap(const ui::Input& input) {
  const Aim aim{hud_.panel().minimap().place_at(input.at), nullptr, controls_.pointer.shift};
  const std::optional<Option> pending = controls_.commander.pending();
  if (input.button == Button::right) {
    controls_.commander.order(aim);
  } else if (pending && !pending->kind && !pending->needs_thing()) {
    controls_.commander.aim_pending(aim);
  } else {
    drag_ = Drag::minimap;
    controls_.camera.show(aim.place);
  }
}

void Pointer::move(Vec2 from, Vec2 to) {
  Camera& camera = controls_.camera;
  if (drag_ == Drag::undecided && distance(pressed_.at, to) > (pressed_.touch ? 10 : 5)) {
    drag_ = !pressed_.touch ? Drag::box : is_on_ghost(anchor_) ? Drag::ghost : Drag::map;
    from = pressed_.at;
  }
  if (drag_ == Drag::map) camera.scroll(from - to);
  if (drag_ == Drag::minimap) camera.show(hud_.panel().minimap().place_at(to));
  if (const std::optional<Vec2> ghost = controls_.commander.proposal(); ghost && drag_ == Drag::ghost)
    controls_.commander.propose(*ghost + camera.place_at(to) - camera.place_at(from));
}

void Pointer::animate(double seconds) {
  PointerState& pointer = controls_.pointer;
  clock_ += seconds;
  if (pointer.is_down) pointer.seconds += seconds;
  const bool held = drag_ == Drag::undecided && pressed_.touch && pointer.seconds > box_press_seconds;
  if (!held) return;
  const std::optional<Option> pending = controls_.commander.pending();
  drag_ = !pending ? Drag::box : pending->ability ? Drag::reticle : drag_;
}

void Pointer::lift(const ui::Input& input) {
  const Drag drag = std::exchange(drag_, Drag::none);
  const Vec2 place = controls_.camera.place_at(input.at);
  // Lifting the finger over the panel is the way to think better of it.
  if (drag == Drag::reticle && !hud_.covers(input.at)) controls_.commander.aim_pending(order_at(place));
  if (drag != Drag::box && drag != Drag::undecided) return;
  const Thing* thing = controls_.viewpoint.known().find(pressed_on_);
  if (drag == Drag::box && distance(anchor_, place) > 0.25) {
    if (controls_.selection.pick_within(Rect::between(anchor_, place), controls_.pointer.shift))
      controls_.context.sounds.play(controls_.viewpoint.voice().select);
  } else if (pressed_.touch) {
    tap(place);
  } else if (thing) {
    click(*thing);
  } else if (!input.shift && !controls_.pointer.holds_queue_key) {
    controls_.selection.clear();
    controls_.pointer.latched = false;
  }
}

void Pointer::tap(Vec2 place) {
  Commander& commander = controls_.commander;
  if (const std::optional<Option> pending = commander.pending()) {
    if (!pending->kind) return commander.aim_pending(order_at(place));
    if (!is_on_ghost(place)) return commander.propose(place);
    return commander.aim_pending({commander.proposal().value_or(place), nullptr, controls_.pointer.shift});
  }
  // With one button, our own things are selected, unless they are there to be worked at or entered.
  const Thing* thing = controls_.viewpoint.known().find(pressed_on_);
  const Things units = controls_.selection.units();
  const Things buildings = controls_.selection.buildings();
  const auto has_business = [&](const Thing* unit) {
    const Verb verb = verb_for(*unit, thing);
    if (verb == Verb::enter) return has_room_for(controls_.sim().world(), *thing, unit->row());
    return verb == Verb::gather || (verb == Verb::repair && !thing->done);
  };
  const bool is_pick = thing && thing->player == controls_.viewpoint.seat &&
                       std::none_of(units.begin(), units.end(), has_business);
  const bool rallies =
      std::any_of(buildings.begin(), buildings.end(), [](auto* one) { return one->row().trains; });
  if (!is_pick && (!units.empty() || rallies)) {
    commander.order({place, thing, controls_.pointer.shift});
  } else if (thing) {
    click(*thing);
  } else {
    controls_.selection.clear();
  }
}

void Pointer::click(const Thing& thing) {
  const bool again =
      thing.id == last_clicked_ &&
      (pressed_.touch ? clock_ - last_clicked_when_ < double_tap_seconds : pressed_.clicks >= 2);
  last_clicked_ = thing.id;
  last_clicked_when_ = clock_;
  if (again || pressed_.control) {
    controls_.selection.pick_all_like(thing, controls_.camera.sight(), controls_.pointer.shift);
  } else {
    controls_.selection.pick(thing, controls_.pointer.shift);
  }
  controls_.context.sounds.play(controls_.viewpoint.voice().select);
}

bool Pointer::is_on_ghost(Vec2 place) const {
  const std::optional<Option> pending = controls_.commander.pending();
  const std::optional<Vec2> ghost = controls_.commander.proposal();
  return ghost && pending && pending->kind &&
         controls_.sim().site_of(controls_.viewpoint.seat, *pending->kind, *ghost).contains(place);
}

Aim Pointer::order_at(Vec2 place) const {
  const auto is_meant = [this](const Thing& thing) { return controls_.commander.is_meant_for(thing); };
  return {place, target_at(controls_.viewpoint, place, slack(), is_meant), controls_.pointer.shift};
}

double Pointer::slack() const {
  const double units = controls_.pointer.is_finger ? 8 : controls_.camera.distance() > 1 ? 3 : 0;
  return units / controls_.camera.units_a_tile();
}

std::optional<Vec2> Pointer::free_point() const {
  const bool is_free = !controls_.pointer.is_finger && drag_ != Drag::map && drag_ != Drag::minimap;
  return is_free && !hud_.is_briefing() ? point_ : std::nullopt;
}

std::optional<Aim> Pointer::aim() const {
  if (controls_.pointer.is_finger) {
    if (point_ && (drag_ == Drag::reticle || drag_ == Drag::undecided)) {
      const std::optional<Option> pending = controls_.commander.pending();
      if (pending && pending->ability) return order_at(controls_.camera.place_at(*point_));
    }
    const std::optional<Vec2> ghost = controls_.commander.proposal();
    return ghost ? std::optional(Aim{*ghost, nullptr, controls_.pointer.shift}) : std::nullopt;
  }
  const bool dragging = drag_ != Drag::none && drag_ != Drag::undecided;
  if (!point_ || dragging || hud_.covers(*point_)) return std::nullopt;
  const Vec2 place = controls_.camera.place_at(*point_);
  if (controls_.commander.pending()) return order_at(place);
  return Aim{place, thing_at(controls_.viewpoint, place), controls_.pointer.shift};
}

void Pointer::draw(gfx::Canvas& canvas) const {
  if (drag_ != Drag::box || !point_) return;
  const Vec2 corner = controls_.camera.point_of(anchor_);
  // The ring shows that holding a finger down has begun a box.
  if (pressed_.touch) canvas.ring(square_round(corner, 30), {2, friend_color.faded(0.6)});
  const Rect box = Rect::between(corner, *point_).grown(1);
  canvas.rect(box, friend_color.faded(0.12));
  canvas.round_frame(box, 1, {1.5, friend_color});
}

}  // namespace quarters::outpost

#include "games/outpost/view/pointer.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/stage/sounds.hpp"

namespace quarters::outpost {
namespace {

using ui::Button;

constexpr double long_press_seconds = 0.35;
constexpr double double_tap_seconds = 0.35;

}  // namespace

void Pointer::input(const ui::Input& input) {
  using What = ui::Input::Kind;
  if (input.kind == What::pointer_leave) {
    parts_.panel.input(input);
    // A mouse that is dragged out of the window still reports its release.
    if (touch_ || drag_ == Drag::none) release();
    return;
  }
  const Vec2 before = point_.value_or(input.at);
  point_ = input.at;
  touch_ = input.touch;
  if (drag_ == Drag::none && parts_.panel.input(input)) return;
  if (input.kind == What::pointer_down) press(input);
  if (input.kind == What::pointer_move) move(before, input.at);
  if (input.releases(pressed_.button)) lift(input);
}

void Pointer::release() {
  drag_ = Drag::none;
  point_.reset();
}

void Pointer::press(const ui::Input& input) {
  Commander& commander = parts_.commander;
  drag_ = Drag::none;
  pressed_ = input;
  pressed_when_ = clock_;
  anchor_ = parts_.camera.place_at(input.at);

  if (input.button == Button::right && commander.pending()) {
    commander.drop_pending();
  } else if (parts_.panel.area().contains(input.at)) {
    if (parts_.minimap.area().contains(input.at)) press_minimap(input);
  } else if (input.button == Button::middle) {
    drag_ = Drag::map;
  } else if (input.button == Button::right) {
    commander.order({anchor_, target_at(parts_.sim, anchor_), input.shift});
  } else if (commander.pending() && !input.touch) {
    commander.aim_pending({anchor_, target_at(parts_.sim, anchor_), input.shift});
  } else {
    drag_ = Drag::undecided;
    const Thing* thing = aim_at(input.at).thing;
    pressed_on_ = thing ? thing->id : 0;
  }
}

void Pointer::press_minimap(const ui::Input& input) {
  const Aim aim{parts_.minimap.place_at(input.at), nullptr, input.shift};
  const std::optional<Option> pending = parts_.commander.pending();
  if (input.button == Button::right) {
    parts_.commander.order(aim);
  } else if (pending && pending->verb == Verb::attack) {
    parts_.commander.aim_pending(aim);
  } else {
    drag_ = Drag::minimap;
    parts_.camera.look_at(aim.place);
  }
}

void Pointer::move(Vec2 from, Vec2 to) {
  if (drag_ == Drag::undecided && distance(pressed_.at, to) > (touch_ ? 10 : 5)) {
    drag_ = touch_ ? Drag::map : Drag::box;
    from = pressed_.at;
  }
  if (drag_ == Drag::map) parts_.camera.scroll(from - to);
  if (drag_ == Drag::minimap) parts_.camera.look_at(parts_.minimap.place_at(to));
}

void Pointer::animate(double seconds) {
  clock_ += seconds;
  const bool held = drag_ == Drag::undecided && touch_ && clock_ - pressed_when_ > long_press_seconds;
  if (held && !parts_.commander.pending()) drag_ = Drag::box;
}

void Pointer::lift(const ui::Input& input) {
  const Drag drag = std::exchange(drag_, Drag::none);
  if (drag != Drag::box && drag != Drag::undecided) return;
  const Vec2 place = parts_.camera.place_at(input.at);
  const Thing* thing = parts_.sim.find(pressed_on_);
  if (drag == Drag::box && distance(anchor_, place) > 0.25) {
    if (parts_.selection.pick_within(Rect::between(anchor_, place), input.shift)) selected();
  } else if (touch_) {
    tap({place, thing});
  } else if (thing) {
    click(*thing, input.shift);
  } else if (!input.shift) {
    parts_.selection.clear();
  }
}

void Pointer::tap(const Aim& aim) {
  if (parts_.commander.pending()) {
    parts_.commander.aim_pending(aim);
    return;
  }
  // With one button, the viewer's own finished things are selected, and all else is ordered at.
  const Thing* building = parts_.selection.building();
  const bool has_units = !parts_.selection.units().empty();
  const bool own = aim.thing && aim.thing->player == viewer && (aim.thing->done || !has_units);
  if (!own && (has_units || (building && trains_units(building->kind)))) {
    parts_.commander.order(aim);
  } else if (aim.thing) {
    click(*aim.thing, false);
  } else {
    parts_.selection.clear();
  }
}

void Pointer::click(const Thing& thing, bool adding) {
  const bool again = thing.id == last_clicked_ &&
                     (touch_ ? clock_ - last_clicked_when_ < double_tap_seconds : pressed_.clicks >= 2);
  last_clicked_ = thing.id;
  last_clicked_when_ = clock_;
  if (again || pressed_.control) {
    parts_.selection.pick_all_like(thing, parts_.camera.sight(), adding);
  } else {
    parts_.selection.pick(thing, adding);
  }
  selected();
}

void Pointer::selected() {
  parts_.commander.drop_pending();
  parts_.sounds.play(sounds::select);
}

Aim Pointer::aim_at(Vec2 point) const {
  const Vec2 place = parts_.camera.place_at(point);
  return {place, thing_at(parts_.sim, place, touch_ ? 0.2 : 0)};
}

std::optional<Vec2> Pointer::free_point() const {
  return touch_ || drag_ == Drag::map || drag_ == Drag::minimap ? std::nullopt : point_;
}

std::optional<Aim> Pointer::aim() const {
  const bool dragging = drag_ != Drag::none && drag_ != Drag::undecided;
  if (!point_ || dragging || parts_.panel.area().contains(*point_)) return std::nullopt;
  return aim_at(*point_);
}

void Pointer::draw(gfx::Canvas& canvas) const {
  if (drag_ != Drag::box || !point_) return;
  const Vec2 corner = parts_.camera.point_of(anchor_);
  // It tells a finger that holding has begun a box.
  if (touch_) canvas.ring(square_round(corner, 30), {2, friend_color.faded(0.6)});
  const Rect box = Rect::between(corner, *point_).grown(1);
  canvas.rect(box, friend_color.faded(0.12));
  canvas.round_frame(box, 1, {1.5, friend_color});
}

}  // namespace quarters::outpost

#include "ui/surface.hpp"

#include <utility>

namespace quarters::ui {
namespace {

void collect_targets(const Widget& widget, std::vector<const Widget*>& targets) {
  if (widget.action) targets.push_back(&widget);
  for (const Widget& child : widget.children) collect_targets(child, targets);
}

void move_up(Widget& widget, double by) {
  widget.area.y -= by;
  for (Widget& child : widget.children) move_up(child, by);
}

void slide(const Widget& slider, double level) {
  // A copy, since it may replace the tree.
  const auto on_slide = slider.on_slide;
  on_slide(saturate(level));
}

// The nearest target that lies wholly beyond `from`; being in line with it counts for more than being close.
const Widget* neighbour(const std::vector<const Widget*>& targets, const Rect& from, Vec2 heading) {
  const Widget* best = nullptr;
  double best_cost = 0;
  for (const Widget* target : targets) {
    const Vec2 offset = target->area.nearest_to(from.centre()) - from.centre();
    const double ahead = dot(offset, heading) - std::abs(dot(from.size() / 2, heading));
    const double cost = ahead + 3 * std::abs(cross(offset, heading));
    if (!target->reachable || ahead < -1 || (best && cost >= best_cost)) continue;
    best = target;
    best_cost = cost;
  }
  return best;
}

}  // namespace

void Surface::show(Widget root, const Rect& area, gfx::Canvas& canvas) {
  root_ = std::move(root);
  lay_out(root_, area, canvas);
  pixels_per_unit_ = canvas.pixels_per_unit();
  targets_.clear();
  collect_targets(root_, targets_);
  if (typing_ && !find(typing_->id())) typing_.reset();
  if (keys_ == Keys::navigate && !find(focus_) && !targets_.empty()) focus_ = targets_.front()->id;
  place_in_view(area);
  if (overflow_ == 0) return draw(root_, canvas);

  const auto scope = canvas.scope();
  canvas.clip(area);
  draw(root_, canvas);
  const double share = area.height / root_.area.height;
  canvas.round_rect({area.right() - 6, area.y + scrolled_ * share, 4, area.height * share}, 2,
                    ink.faded(0.45));
}

void Surface::place_in_view(const Rect& area) {
  overflow_ = root_.area.height - area.height;
  const Widget* focused = std::exchange(follows_focus_, false) ? find(focus_) : nullptr;
  if (focused) {
    // The margin is enough to show a heading above the first widget.
    const double top = focused->area.y - std::min(100.0, area.height / 3);
    const double bottom = focused->area.bottom() + 30;
    scrolled_ = std::min(std::max(scrolled_, bottom - area.bottom()), top - area.y);
  }
  scrolled_ = std::clamp(scrolled_, 0.0, overflow_);
  if (scrolled_ > 0) move_up(root_, scrolled_);
}

bool Surface::scroll(const Input& input) {
  if (input.kind == Input::Kind::wheel) {
    scrolled_ += 60 * input.wheel;
    return true;
  }
  const Widget* pressed = find(pressed_);
  if (input.presses(Button::left)) {
    grip_ = input.at.y;
    is_scrolling_ = false;
  } else if (input.kind == Input::Kind::pointer_move && grip_ && !(pressed && pressed->on_slide)) {
    is_scrolling_ = is_scrolling_ || std::abs(input.at.y - *grip_) > 10;
    if (!is_scrolling_) return false;
    scrolled_ += *std::exchange(grip_, input.at.y) - input.at.y;
    pressed_.clear();
    return true;
  } else if (input.kind == Input::Kind::pointer_up || input.kind == Input::Kind::pointer_leave) {
    grip_.reset();
    return std::exchange(is_scrolling_, false);
  }
  return false;
}

void Surface::clear() {
  typing_.reset();
  root_ = {};
  targets_.clear();
  focus_.clear();
  pressed_.clear();
  pointing_ = false;
  scrolled_ = 0;
  grip_.reset();
}

const Widget* Surface::find(std::string_view id) const {
  const auto found =
      std::find_if(targets_.begin(), targets_.end(), [&](const Widget* target) { return target->id == id; });
  return found == targets_.end() ? nullptr : *found;
}

void Surface::draw(const Widget& widget, gfx::Canvas& canvas) const {
  const bool focused = widget.action && widget.id == focus_;
  if (widget.painter)
    widget.painter(canvas, canvas.snapped(widget.area), {focused, focused && widget.id == pressed_});

  const gfx::Align align = widget.style.align;
  const double across = align == gfx::Align::left ? 0 : align == gfx::Align::centre ? 0.5 : 1;
  const double step = widget.style.size * line_height;
  Vec2 at{mix(widget.area.x + widget.inset.x, widget.area.right() - widget.inset.x, across),
          widget.area.centre().y - step * (static_cast<double>(widget.lines.size()) - 1) / 2};
  {
    const auto scope = canvas.scope();
    if (!widget.wraps) canvas.clip(widget.area.grown(widget.inset.x > 0 ? -2 : 1));
    if (typing_ && widget.id == typing_->id()) return typing_->draw(canvas, widget);
    // A paragraph stays where it was typed.
    if (widget.on_text && widget.wraps) at.y = widget.area.y + widget.inset.y + step / 2;
    for (const std::string& line : widget.lines) {
      canvas.text(line, at, widget.style);
      at.y += step;
    }
  }
  for (const Widget& child : widget.children) draw(child, canvas);
}

bool Surface::input(const Input& input) {
  // Of several fingers, the last to land works the widgets.
  if (input.kind == Input::Kind::pointer_down) finger_ = input.finger;
  if (input.touch && input.is_pointer() && input.finger != finger_ && !pressed_.empty()) return false;
  if (typing_ && type(input)) return true;
  if (overflow_ > 0 && scroll(input)) return true;
  if (input.is_pointer()) return point(input);
  if (input.kind == Input::Kind::pointer_leave || input.kind == Input::Kind::focus_lost) {
    pressed_.clear();
    pointing_ = false;
    if (keys_ == Keys::ignore) focus_.clear();
  }
  return input.is_key() && keys_ == Keys::navigate && navigate(input);
}

bool Surface::type(const Input& input) {
  const Widget* field = find(typing_->id());
  if (input.is_pointer() && field && field->area.contains(input.at)) {
    typing_->input(input);
    return true;
  }
  if (input.kind == Input::Kind::pointer_down || input.kind == Input::Kind::focus_lost ||
      input.is_shortcut(Key::s)) {
    finish_typing();
    return false;
  }

  if (input.cancels()) {
    typing_.reset();
  } else if (input.presses(Key::enter) || input.presses(Key::keypad_enter) || input.presses(Key::pad_south)) {
    finish_typing();
  } else if (input.presses(Key::tab) && field) {
    const Widget& next =
        *after(field, input.shift, [](const Widget& widget) { return widget.on_text != nullptr; });
    finish_typing();
    if (&next != field) press(next);
  } else {
    typing_->input(input);
  }
  return true;
}

void Surface::finish_typing() {
  const Action deliver = typing_->delivery();
  typing_.reset();
  deliver();
}

const Widget* Surface::after(const Widget* widget, bool backwards, bool (*suits)(const Widget&)) const {
  auto index =
      static_cast<std::size_t>(std::find(targets_.begin(), targets_.end(), widget) - targets_.begin());
  do {
    index = (index + (backwards ? targets_.size() - 1 : 1)) % targets_.size();
  } while (!suits(*targets_[index]) && targets_[index] != widget);
  return targets_[index];
}

bool Surface::point(const Input& input) {
  const auto top = std::find_if(targets_.rbegin(), targets_.rend(),
                                [&](const Widget* target) { return target->area.contains(input.at); });
  const Widget* under = top == targets_.rend() ? nullptr : *top;
  pointing_ = under != nullptr;
  if (under) {
    focus_ = under->id;
  } else if (keys_ == Keys::ignore) {
    focus_.clear();
  }

  if (input.presses(Button::left))
    pressed_ = under && (under->takes_double_click || input.clicks == 1) ? under->id : "";
  if (const Widget* held = find(pressed_); held && held->on_slide) {
    focus_ = held->id;
    if (input.releases(Button::left)) pressed_.clear();
    slide(*held,
          (input.at.x - held->area.x - held->inset.x) / std::max(held->area.width - 2 * held->inset.x, 1.0));
    return true;
  }
  if (!input.releases(Button::left)) return under && input.is_press();
  // Only a press that began on the widget counts, so one that began in a game presses nothing.
  const std::string began_on = std::exchange(pressed_, {});
  if (under && under->id == began_on) press(*under);
  return !began_on.empty();
}

bool Surface::navigate(const Input& input) {
  const Widget* focused = find(focus_);
  if (!focused) return false;
  if (const double way = heading_of(input.key).x; way != 0 && focused->on_slide) {
    sounds_.play(focus_sound);
    slide(*focused, focused->level + way * focused->level_step);
  } else if (input.confirms()) {
    press(*focused);
  } else if (input.key == Key::tab && !input.alt && !input.control) {
    move_focus(after(focused, input.shift, [](const Widget& widget) { return widget.reachable; }));
  } else if (const Vec2 heading = heading_of(input.key); heading != Vec2{}) {
    move_focus(neighbour(targets_, focused->area, heading));
  } else {
    return false;
  }
  return true;
}

void Surface::move_focus(const Widget* to) {
  if (!to) return;
  set_focus(to->id);
  sounds_.play(focus_sound);
}

void Surface::press(const Widget& widget) {
  if (widget.on_text) {
    focus_ = widget.id;
    typing_.emplace(*text_entry_, widget, pixels_per_unit_);
    return;
  }
  sounds_.play(press_sound);
  // A copy, since the action may replace the tree.
  const Action action = widget.action;
  action();
}

}  // namespace quarters::ui

#include "ui/typing.hpp"

#include <utility>

#include "core/text.hpp"

namespace quarters::ui {
namespace {

constexpr gfx::Color selection_color = gfx::rgb(0x4a5fd0);

}  // namespace

Typing::Typing(host::TextEntry& entry, const Widget& field, double pixels_per_unit)
    : entry_(entry),
      id_(field.id),
      original_(field.text),
      on_text_(field.on_text),
      text_(code_points(field.text)),
      caret_(text_.size()),
      // One key must not wipe out a paragraph.
      all_selected_(!field.wraps),
      is_paragraph_(field.wraps),
      line_step_(field.style.size * line_height) {
  entry_.begin_typing(field.text, field.area.scaled(pixels_per_unit), field.style.size * pixels_per_unit);
}

void Typing::input(const Input& input) {
  if (input.kind == Input::Kind::retyped) all_selected_ = true;
  if (input.kind == Input::Kind::retyped || input.kind == Input::Kind::typed) insert(input.text);
  if (input.is_key()) press(input);
  if (input.presses(Button::left)) move_caret_near(input.at);
}

void Typing::move_caret_near(Vec2 place) {
  if (places_.empty()) return;
  const auto cost = [place](Vec2 at) { return std::abs(at.x - place.x) + 1000 * std::abs(at.y - place.y); };
  const auto nearest =
      std::min_element(places_.begin(), places_.end(), [&](Vec2 a, Vec2 b) { return cost(a) < cost(b); });
  caret_ = std::min(static_cast<std::size_t>(nearest - places_.begin()), text_.size());
  all_selected_ = false;
}

void Typing::insert(const std::string& text) {
  const std::size_t longest = is_paragraph_ ? 2000 : 200;
  if (std::exchange(all_selected_, false)) {
    text_.clear();
    caret_ = 0;
  }
  for (const char32_t character : code_points(text)) {
    if (character >= U' ' && text_.size() < longest) text_.insert(caret_++, 1, character);
  }
}

void Typing::press(const Input& input) {
  const Key key = input.key;
  if (input.is_shortcut(Key::a)) {
    all_selected_ = true;
  } else if (key == Key::backspace || key == Key::del) {
    if (all_selected_) return insert("");
    if (key == Key::del) text_.erase(caret_, 1);
    if (key == Key::backspace && caret_ > 0) text_.erase(--caret_, 1);
  } else if (key == Key::left || key == Key::home) {
    caret_ = std::exchange(all_selected_, false) || key == Key::home || caret_ == 0 ? 0 : caret_ - 1;
  } else if (key == Key::right || key == Key::end) {
    caret_ = std::exchange(all_selected_, false) || key == Key::end ? text_.size()
                                                                    : std::min(caret_ + 1, text_.size());
  } else if (caret_ < places_.size() && heading_of(key).y != 0) {
    move_caret_near(places_[caret_] + heading_of(key) * line_step_);
  }
}

void Typing::draw_paragraph(gfx::Canvas& canvas, const Rect& room, const gfx::TextStyle& style) const {
  const auto scope = canvas.scope();
  canvas.clip(room.grown(2));
  const std::vector<std::string> lines = canvas.typeface().wrap(utf8_of(text_), room.width / style.size);
  // The spaces at which lines break count as the end of the line before.
  places_.clear();
  Vec2 at{room.x, room.y + line_step_ / 2};
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::u32string line = code_points(lines[index]);
    const std::size_t first = std::min(text_.find(line, places_.size()), text_.size());
    places_.resize(first, at);
    at = {room.x, room.y + line_step_ * (static_cast<double>(index) + 0.5)};
    for (std::size_t letter = 0; letter < line.size(); ++letter) {
      places_.push_back(at);
      at.x += style.size * canvas.typeface().advance(line[letter], line[letter + 1]);
    }
  }
  for (; places_.size() <= text_.size(); at.x += style.size * canvas.typeface().advance(U' '))
    places_.push_back(at);

  const double top = places_[caret_].y - line_step_ / 2 - room.y;
  scrolled_ = std::min(std::max(scrolled_, top + line_step_ - room.height), top);
  for (Vec2& place : places_) place.y -= scrolled_;
  at = {room.x, room.y + line_step_ / 2 - scrolled_};
  for (const std::string& line : lines) {
    if (all_selected_)
      canvas.rect({at.x, at.y - line_step_ / 2, canvas.text_width(line, style.size), line_step_},
                  selection_color);
    canvas.text(line, at, style);
    at.y += line_step_;
  }
  canvas.rect(Rect::around(places_[caret_], {1.5, line_step_}), ink);
}

void Typing::draw(gfx::Canvas& canvas, const Widget& field) const {
  const gfx::TextStyle& style = field.style;
  const Rect room = Rect::around(field.area.centre(), field.area.size() - field.inset * 2);
  if (is_paragraph_) return draw_paragraph(canvas, room, style);
  Vec2 left{room.x, room.centre().y};
  const std::string text = utf8_of(text_);
  const double caret = canvas.text_width(utf8_of(text_.substr(0, caret_)), style.size);
  left.x -= std::max(caret - room.width, 0.0);
  const double top = left.y - style.size * 0.65;
  if (all_selected_)
    canvas.rect({left.x, top, canvas.text_width(text, style.size), style.size * 1.3}, selection_color);
  canvas.text(text, left, style);
  canvas.rect({left.x + caret, top, 1.5, style.size * 1.3}, ink);
}

Action Typing::delivery() const {
  return [on_text = on_text_, text = utf8_of(text_), original = original_] {
    if (text != original) on_text(text);
  };
}

}  // namespace quarters::ui

#include "ui/typing.hpp"

#include <utility>

#include "core/text.hpp"

namespace quarters::ui {

Typing::Typing(host::TextEntry& entry, const Widget& field, double pixels_per_unit)
    : entry_(entry),
      id_(field.id),
      original_(field.text),
      on_text_(field.on_text),
      text_(code_points(field.text)),
      caret_(text_.size()) {
  entry_.begin_typing(field.text, field.area.scaled(pixels_per_unit), field.style.size * pixels_per_unit);
}

void Typing::input(const Input& input) {
  if (input.kind == Input::Kind::retyped) all_selected_ = true;
  if (input.kind == Input::Kind::retyped || input.kind == Input::Kind::typed) insert(input.text);
  if (input.is_key()) press(input);
}

void Typing::insert(const std::string& text) {
  constexpr std::size_t longest = 200;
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
  }
}

void Typing::draw(gfx::Canvas& canvas, Vec2 left, double width, const gfx::TextStyle& style) const {
  const std::string text = utf8_of(text_);
  const double caret = canvas.text_width(utf8_of(text_.substr(0, caret_)), style.size);
  left.x -= std::max(caret - width, 0.0);
  const double top = left.y - style.size * 0.65;
  if (all_selected_)
    canvas.rect({left.x, top, canvas.text_width(text, style.size), style.size * 1.3}, gfx::rgb(0x4a5fd0));
  canvas.text(text, left, style);
  canvas.rect({left.x + caret, top, 1.5, style.size * 1.3}, ink);
}

Action Typing::delivery() const {
  return [on_text = on_text_, text = utf8_of(text_), original = original_] {
    if (text != original) on_text(text);
  };
}

}  // namespace quarters::ui

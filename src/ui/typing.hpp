#pragma once

#include "ui/input.hpp"
#include "ui/widget.hpp"

namespace quarters::ui {

// A text field while it is open. A line begins with all its text selected. One that wraps takes a paragraph,
// and begins with the caret at its end; the pointer and the arrows up and down move the caret too.
class Typing {
 public:
  Typing(host::TextEntry& entry, const Widget& field, double pixels_per_unit);
  Typing(const Typing&) = delete;
  Typing& operator=(const Typing&) = delete;
  ~Typing() { entry_.end_typing(); }

  const std::string& id() const { return id_; }
  void input(const Input& input);
  void draw(gfx::Canvas& canvas, const Widget& field) const;
  // Hands the text to the field, if it has changed.
  Action delivery() const;

 private:
  void press(const Input& input);
  void insert(const std::string& text);
  void move_caret_near(Vec2 place);
  void draw_paragraph(gfx::Canvas& canvas, const Rect& room, const gfx::TextStyle& style) const;

  host::TextEntry& entry_;
  std::string id_;
  std::string original_;
  std::function<void(const std::string&)> on_text_;
  std::u32string text_;
  std::size_t caret_;
  bool all_selected_ = true;
  bool is_paragraph_;
  double line_step_;
  // Of a paragraph as it was last drawn: each place where the caret can be, and the lines scrolled away.
  mutable std::vector<Vec2> places_;
  mutable double scrolled_ = 0;
};

}  // namespace quarters::ui

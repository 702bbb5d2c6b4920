#pragma once

#include "ui/input.hpp"
#include "ui/widget.hpp"

namespace quarters::ui {

// A text field while it is open. It begins with all its text selected.
class Typing {
 public:
  Typing(host::TextEntry& entry, const Widget& field, double pixels_per_unit);
  Typing(const Typing&) = delete;
  Typing& operator=(const Typing&) = delete;
  ~Typing() { entry_.end_typing(); }

  const std::string& id() const { return id_; }
  void input(const Input& input);
  void draw(gfx::Canvas& canvas, Vec2 left, double width, const gfx::TextStyle& style) const;
  // Hands the text to the field, if it has changed.
  Action delivery() const;

 private:
  void press(const Input& input);
  void insert(const std::string& text);

  host::TextEntry& entry_;
  std::string id_;
  std::string original_;
  std::function<void(const std::string&)> on_text_;
  std::u32string text_;
  std::size_t caret_;
  bool all_selected_ = true;
};

}  // namespace quarters::ui

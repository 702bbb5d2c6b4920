#pragma once

#include "core/fields.hpp"
#include "ui/texts.hpp"
#include "ui/widget.hpp"

namespace quarters::ui {

// Takes a decimal comma too, and the full-width forms that a Chinese input method types.
std::optional<double> parse_number(const std::string& typed);
// Six digits fit a field, but a larger number keeps all of its whole part.
std::string number_text(double value);

// A small button for an editor's bars and panels; a lit one shows something that is on or chosen.
Widget tool_button(std::string id, std::string text, bool lit, Action action);

Widget tick_box(std::string id, std::string text, bool value, Action action);

// A text field that a screen reader calls by `name`, even while it is empty.
Widget named_field(std::string id, const std::string& name, std::string text,
                   std::function<void(const std::string&)> on_text);

// Builds a property panel. Each property is named by a key of the text table, which is also its id, and
// they fill rows two at a time.
class Properties {
 public:
  Properties(const Texts& texts, std::function<void(std::string)> complain)
      : texts_(texts), complain_(std::move(complain)) {}

  void heading(std::string text);
  void note(std::string text);
  void text(std::string_view key, std::string value, std::function<void(const std::string&)> set);
  // What is not a number within the limits gets a complaint and changes nothing.
  void number(std::string_view key, double value, Limits limits, std::function<void(double)> set);
  void toggle(std::string_view key, bool value, std::function<void(bool)> set);
  void button(std::string_view key, Action action) { button(key, texts_(key), std::move(action)); }
  void button(std::string_view id, std::string text, Action action);
  // Any widget, on a row of its own.
  void add_whole(Widget widget);
  // The next property starts a new row.
  void end_row() { row_is_open_ = false; }

  Widget take() { return std::move(panel_); }

 private:
  void add_half(Widget widget);

  const Texts& texts_;
  std::function<void(std::string)> complain_;
  Widget panel_ = column().gap(6);
  bool row_is_open_ = false;
};

}  // namespace quarters::ui

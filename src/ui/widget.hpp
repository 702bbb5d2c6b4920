#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/look.hpp"

namespace quarters::ui {

// The distance between lines of text, in ems.
inline constexpr double line_height = 1.35;
// The distance between the cells of a grid.
inline constexpr double cell_gap = 8;

// How a widget is being pointed at.
struct Attention {
  bool focused = false;
  bool pressed = false;
};

using Painter = std::function<void(gfx::Canvas& canvas, const Rect& area, Attention attention)>;
using Action = std::function<void()>;

// A screen describes itself as a tree of these, anew for each frame. A Surface lays the tree out, draws
// it, and works it by pointer, keys and pad.
struct Widget {
  enum class Flow { column, row };

  // Keeps the focus on a widget from one frame to the next. Every widget with an action has one.
  std::string id;
  std::string text;
  // What a screen reader says for it, where that is not its own and its children's text.
  std::string spoken;
  gfx::TextStyle style{.color = ink};
  Painter painter;
  Action action;
  // Makes it a text field. It is called when the user has changed the text and is done.
  std::function<void(const std::string&)> on_text;
  // Makes it a slider. It gets the pointer's place along it, from 0 to 1, or `level` moved a step by a key.
  std::function<void(double)> on_slide;
  double level = 0;
  double level_step = 0.05;
  // A root with this set scrolls, and does not shrink, if it is taller than its room.
  bool scrolls = false;
  // Whether text that is too wide is broken into lines. If not, it shrinks a little, and then ends in "…".
  bool wraps = true;
  // Whether keys and pads can move the focus to it.
  bool reachable = true;
  // Whether the second press of a double click works it.
  bool takes_double_click = true;

  std::vector<Widget> children;
  Flow flow = Flow::column;
  double spacing = 0;
  Vec2 inset;
  Vec2 least;
  // The widget's share of the room that is left over along its parent's flow.
  double growth = 0;

  // Set by the layout.
  Rect area;
  std::vector<std::string> lines;

  Widget gap(double between) && { return spacing = between, std::move(*this); }
  Widget padding(double x, double y) && { return inset = {x, y}, std::move(*this); }
  Widget width(double units) && { return least.x = units, std::move(*this); }
  Widget height(double units) && { return least.y = units, std::move(*this); }
  Widget grow(double share = 1) && { return growth = share, std::move(*this); }
  Widget color(gfx::Color of_text) && { return style.color = of_text, std::move(*this); }
  Widget align(gfx::Align side) && { return style.align = side, std::move(*this); }
  Widget centred() && { return std::move(*this).align(gfx::Align::centre); }
  Widget painted(Painter behind) && { return painter = std::move(behind), std::move(*this); }
  Widget on_press(std::string name, Action does) && {
    return id = std::move(name), action = std::move(does), std::move(*this);
  }

  Widget text_size(double size) && { return style.size = size, std::move(*this); }
  Widget named(std::string words) && { return spoken = std::move(words), std::move(*this); }
  Widget one_line() && { return wraps = false, std::move(*this); }
  // Keeps the focus off a widget that is only a second way to do what another does.
  Widget pointer_only() && { return reachable = false, std::move(*this); }

  // Makes a button that deletes or replaces something ignore the second press of a double click.
  Widget deliberate() && { return takes_double_click = false, std::move(*this); }
  void add(Widget child) { children.push_back(std::move(child)); }
};

Widget column(std::vector<Widget> children = {});
Widget row(std::vector<Widget> children = {});
// Rows of that many equal cells, which together are `width` wide.
Widget grid(std::vector<Widget> cells, int columns, double width);
// Takes up the room that is left over.
Widget spacer();
// Wraps to the width that it is given.
Widget label(std::string text, double size = 16);
Widget picture(Painter painter);

// The child at its own size in the middle of the room. As a root, it scrolls.
Widget in_the_middle(Widget child);
// The child on a raised panel.
Widget panel(Widget child);

Widget button(std::string id, std::string text, Action action);
// Filled with a colour: the one that most people want, or the one that is switched on.
Widget bright_button(std::string id, std::string text, gfx::Color color, Action action);
// Bright while it is the one that is chosen.
Widget option_button(std::string id, std::string text, bool is_chosen, gfx::Color color, Action action);
Widget text_field(std::string id, std::string text, std::function<void(const std::string&)> on_text);
Widget slider(std::string id, double level, gfx::Color color, std::function<void(double)> on_slide);
// The faces of the two, for buttons with other contents.
void paint_button(gfx::Canvas& canvas, const Rect& area, Attention attention);
Painter bright_face(gfx::Color color);

// Gives every widget its `area` and `lines`. A root that scrolls may come out taller than the area.
void lay_out(Widget& root, const Rect& area, gfx::Canvas& canvas);

}  // namespace quarters::ui

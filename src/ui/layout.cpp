#include "core/text.hpp"
#include "ui/widget.hpp"

namespace quarters::ui {
namespace {

double gaps_of(const Widget& widget) {
  return widget.children.empty() ? 0 : widget.spacing * static_cast<double>(widget.children.size() - 1);
}

// The width that it would like: no line wrapped, unless it was given a width.
double natural_width(const Widget& widget, gfx::Canvas& canvas) {
  if (widget.least.x > 0) return widget.least.x;
  const bool is_row = widget.flow == Widget::Flow::row;
  double width = is_row ? gaps_of(widget) : 0;
  for (const Widget& child : widget.children) {
    const double wanted = natural_width(child, canvas);
    width = is_row ? width + wanted : std::max(width, wanted);
  }
  if (widget.children.empty())
    width = canvas.text_width(widget.text, widget.style.size, widget.style.tabular);
  return width + 2 * widget.inset.x;
}

// Shares out a length. Widgets that grow take what is left; when there is too little, all shrink alike.
void share_out(Widget& parent, double room, double Rect::*extent) {
  double wanted = 0;
  double growth = 0;
  for (const Widget& child : parent.children) {
    wanted += child.area.*extent;
    growth += child.growth;
  }
  room = std::max(room - gaps_of(parent), 0.0);
  for (Widget& child : parent.children) {
    if (wanted > room) {
      child.area.*extent *= room / wanted;
    } else if (growth > 0) {
      child.area.*extent += (room - wanted) * child.growth / growth;
    }
  }
}

// A text that does not fit may shrink to this share of its size.
constexpr double smallest_share = 0.8;

// Wraps the text, and shrinks it if that keeps a word whole.
std::vector<std::string> fit_on_lines(Widget& widget, double room, gfx::Canvas& canvas) {
  double& size = widget.style.size;
  std::vector<std::string> lines = canvas.typeface().wrap(widget.text, room / size);
  if (lines.size() < 2) return lines;
  double share = 1;
  for (const std::string_view word : split_words(widget.text)) {
    // Chinese has no spaces, and breaks anywhere.
    if (code_points(word).size() < word.size()) continue;
    const double wanted = room / canvas.text_width(word, size);
    if (wanted >= smallest_share) share = std::min(share, wanted);
  }
  if (share == 1) return lines;
  size *= share;
  return canvas.typeface().wrap(widget.text, room / size);
}

std::string fit_on_one_line(Widget& widget, double room, gfx::Canvas& canvas) {
  gfx::TextStyle& style = widget.style;
  // The padding may be for an icon on the left, and need not be kept on the right.
  if (style.align == gfx::Align::left) room += std::max(widget.inset.x - 3, 0.0);
  const double wanted = canvas.text_width(widget.text, style.size, style.tabular);
  if (wanted <= room + 0.01) return widget.text;
  // A field keeps its size, since that is the size at which one types in it.
  if (!widget.on_text) style.size *= std::max(room / wanted, smallest_share);
  if (!widget.on_text && room / wanted >= smallest_share) return widget.text;

  std::u32string kept;
  double left = room / style.size - canvas.typeface().advance(U'…');
  for (const char32_t character : code_points(widget.text)) {
    if ((left -= canvas.typeface().advance(character)) < 0) break;
    kept += character;
  }
  return utf8_of(kept + U'…');
}

// Widths go down the tree, and the heights that follow from them come back up.
void set_widths(Widget& widget, gfx::Canvas& canvas) {
  const double inner = widget.area.width - 2 * widget.inset.x;
  const bool is_row = widget.flow == Widget::Flow::row;
  for (Widget& child : widget.children) child.area.width = is_row ? natural_width(child, canvas) : inner;
  if (is_row) share_out(widget, inner, &Rect::width);

  double height = is_row ? 0 : gaps_of(widget);
  for (Widget& child : widget.children) {
    set_widths(child, canvas);
    height = is_row ? std::max(height, child.area.height) : height + child.area.height;
  }
  if (widget.children.empty()) {
    widget.lines = widget.wraps ? fit_on_lines(widget, inner, canvas)
                                : std::vector{fit_on_one_line(widget, inner, canvas)};
    height = static_cast<double>(widget.lines.size()) * widget.style.size * line_height;
  }
  widget.area.height = std::max(height + 2 * widget.inset.y, widget.least.y);
}

void set_places(Widget& widget) {
  const double inner = widget.area.height - 2 * widget.inset.y;
  const bool is_row = widget.flow == Widget::Flow::row;
  if (!is_row) share_out(widget, inner, &Rect::height);
  Vec2 next = widget.area.top_left() + widget.inset;
  for (Widget& child : widget.children) {
    child.area = {next.x, next.y, child.area.width, is_row ? inner : child.area.height};
    set_places(child);
    next += is_row ? Vec2{child.area.width + widget.spacing, 0} : Vec2{0, child.area.height + widget.spacing};
  }
}

}  // namespace

void lay_out(Widget& root, const Rect& area, gfx::Canvas& canvas) {
  root.area = area;
  set_widths(root, canvas);
  if (!root.scrolls || root.area.height < area.height) root.area = area;
  set_places(root);
}

}  // namespace quarters::ui

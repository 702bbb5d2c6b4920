#pragma once

#include "core/text.hpp"
#include "shell/app.hpp"

namespace quarters::test {

// Finds what cannot be read in a drawing: by eye, or by a screen reader.
class Legibility {
 public:
  Legibility(const shell::App& app, const gfx::DrawList& drawing, const std::vector<gfx::DrawnText>& texts)
      : drawing_(drawing), screen_(Rect::between({}, Vec2{1.0 * drawing.width, 1.0 * drawing.height})) {
    std::vector<const ui::Surface*> surfaces = app.top().more_widgets();
    if (app.top().widgets()) surfaces.push_back(app.top().widgets());
    const Rect room = screen_.scaled(1 / app.pixels_per_unit());
    for (const ui::Surface* surface : surfaces) {
      const ui::Widget& root = surface->root();
      scrolls_ = scrolls_ || root.scrolls;
      look_at(root, root.scrolls ? Rect{room.x, -1e6, room.width, 2e6} : room);
    }
    look_at(texts);
  }

  std::vector<std::string> faults;

 private:
  static bool has_a_word(const std::string& text) {
    const std::u32string points = code_points(text);
    return std::any_of(points.begin(), points.end(), [](char32_t point) {
      return point >= 0x3400 || (point < 128 && std::isalnum(static_cast<int>(point)) != 0);
    });
  }

  static bool is_named(const ui::Widget& widget) {
    if (widget.on_text || !widget.spoken.empty()) return has_a_word(widget.spoken);
    return has_a_word(widget.text) || std::any_of(widget.children.begin(), widget.children.end(), is_named);
  }

  static bool breaks_a_word(const ui::Widget& widget) {
    for (std::size_t i = 1; i < widget.lines.size(); ++i) {
      const std::string& before = widget.lines[i - 1];
      const std::string& after = widget.lines[i];
      const auto is_letter = [](unsigned char letter) { return std::isalnum(letter) != 0; };
      if (!before.empty() && !after.empty() && is_letter(before.back()) && is_letter(after.front()) &&
          widget.text.find(before + after) != std::string::npos)
        return true;
    }
    return false;
  }

  void look_at(const ui::Widget& widget, const Rect& room) {
    if (widget.action && widget.reachable && !is_named(widget)) faults.push_back("no name: " + widget.id);
    if (widget.action && !room.contains(widget.area.centre())) faults.push_back("off screen: " + widget.id);
    if (!widget.text.empty() && !widget.lines.empty() && !widget.on_text) {
      const double height = static_cast<double>(widget.lines.size()) * widget.style.size;
      if ((!widget.wraps && widget.lines.front() != widget.text) || breaks_a_word(widget) ||
          height > widget.area.height + 1)
        faults.push_back("does not fit: " + widget.text);
    }
    for (const ui::Widget& child : widget.children) look_at(child, room);
  }

  // Whether a panel, or the shade behind one, has been drawn over it.
  bool is_behind_a_panel(const gfx::DrawnText& text) const {
    for (const gfx::Batch& batch : drawing_.batches) {
      const auto first = static_cast<std::size_t>(batch.first_index);
      const std::size_t end = first + static_cast<std::size_t>(batch.index_count);
      for (std::size_t i = std::max(first, text.next_index); i < end; i += 3) {
        const auto corner = [&](std::size_t k) { return drawing_.vertices[drawing_.indices[i + k]]; };
        if (corner(0).color.a < 75 || corner(1).color.a < 75 || corner(2).color.a < 75) continue;
        const Vec2 a{corner(0).x, corner(0).y};
        const Vec2 b{corner(1).x, corner(1).y};
        const Vec2 c{corner(2).x, corner(2).y};
        const double turn = cross(b - a, c - a);
        if (std::abs(turn) < 16'000) continue;
        for (const double share : {0.0, 0.5, 1.0}) {
          const Vec2 at{text.letters.x + share * text.letters.width, text.letters.centre().y};
          if (batch.clip.area().contains(at) && cross(b - a, at - a) * turn >= 0 &&
              cross(c - b, at - b) * turn >= 0 && cross(a - c, at - c) * turn >= 0)
            return true;
        }
      }
    }
    return false;
  }

  void look_at(const std::vector<gfx::DrawnText>& texts) {
    const auto is_in_sight = [&](const gfx::DrawnText& text) {
      return text.opacity > 0.3 && !text.letters.intersection(text.clip).empty();
    };
    for (auto text = texts.begin(); text != texts.end(); ++text) {
      if (!is_in_sight(*text)) continue;
      const Rect seen = text->letters.intersection(text->clip);
      const bool is_cut =
          seen.width < text->letters.width - 1.5 || (!scrolls_ && seen.height < text->letters.height - 1.5);
      if (is_cut && !is_behind_a_panel(*text)) faults.push_back("cut: " + text->line);
      for (auto later = text + 1; later != texts.end(); ++later) {
        const Rect both = seen.intersection(later->letters.intersection(later->clip));
        // The same words twice are a shadow or a glow.
        if (is_in_sight(*later) && later->line != text->line && both.width > 1.5 && both.height > 1.5 &&
            !is_behind_a_panel(*text))
          faults.push_back(format("overlap: {} / {}", text->line, later->line));
      }
    }
  }

  const gfx::DrawList& drawing_;
  Rect screen_;
  bool scrolls_ = false;
};

}  // namespace quarters::test

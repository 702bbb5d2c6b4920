#include "games/blocks/editor/palette.hpp"

#include "games/blocks/art/cells.hpp"
#include "ui/editing/properties.hpp"

namespace quarters::blocks {
namespace {

struct PaintChoice {
  char paint;
  ui::Key key;
  char cap;
  // The name is empty for a piece's colour.
  std::string_view name;
};

constexpr std::array<PaintChoice, 11> paint_choices{{{Well::garbage, ui::Key::g, 'G', "rubbish"},
                                                     {Brush::any_piece, ui::Key::a, 'A', "piece"},
                                                     {Brush::whole_row, ui::Key::r, 'R', "row"},
                                                     {Well::empty, ui::Key::e, 'E', "erase"},
                                                     {'I', ui::Key::digit1, '1', ""},
                                                     {'J', ui::Key::digit2, '2', ""},
                                                     {'L', ui::Key::digit3, '3', ""},
                                                     {'O', ui::Key::digit4, '4', ""},
                                                     {'S', ui::Key::digit5, '5', ""},
                                                     {'T', ui::Key::digit6, '6', ""},
                                                     {'Z', ui::Key::digit7, '7', ""}}};

void draw_paint_icon(gfx::Canvas& canvas, const Theme& theme, char paint, Vec2 centre, gfx::Color ink) {
  const Rect box = canvas.snapped(Rect::around(centre, {20, 20}));
  if (paint == Brush::any_piece) {
    draw_piece_at(canvas, theme, Kind::t, centre, 9);
  } else if (paint == Brush::whole_row) {
    for (const double x : {-14.0, -5.0, 13.0})
      draw_cell(canvas, theme, canvas.snapped(Rect::around(centre + Vec2{x, 0}, {9, 9})), Well::garbage);
  } else if (paint == Well::empty) {
    canvas.round_frame(box.grown(-1), 3, {1.5, ink});
    canvas.line(centre + Vec2{-4, -4}, centre + Vec2{4, 4}, {1.5, ink});
    canvas.line(centre + Vec2{-4, 4}, centre + Vec2{4, -4}, {1.5, ink});
  } else {
    draw_cell(canvas, theme, box, paint);
  }
}

ui::Widget paint_choice_button(const PaintChoice& choice, Brush& brush, const Theme& theme,
                               const ui::Texts& texts) {
  const std::string letter(1, choice.paint);
  const std::string caption =
      choice.name.empty() ? letter : texts(format("blocks.editor.paint.{}", choice.name));
  ui::Widget button =
      ui::tool_button("paint " + (choice.name.empty() ? letter : std::string(choice.name)), "",
                      brush.paint() == choice.paint, [&brush, choice] { brush.choose(choice.paint); })
          .named(caption)
          .width(1)
          .height(56)
          .grow();
  button.painter = [face = button.painter, ink = button.style.color, &theme, choice, caption,
                    has_key = !texts.is_touch()](gfx::Canvas& canvas, const Rect& area,
                                                 ui::Attention attention) {
    face(canvas, area, attention);
    draw_paint_icon(canvas, theme, choice.paint, area.centre() - Vec2{0, 8}, ink);
    canvas.text(caption, {area.centre().x, area.centre().y + 14},
                {.size = 11.5, .color = ink, .align = gfx::Align::centre});
    if (!has_key) return;
    canvas.text(std::string(1, choice.cap), {area.right() - 4, area.y + 8},
                {.size = 9, .color = ink.faded(0.55), .align = gfx::Align::right});
  };
  return button;
}

}  // namespace

ui::Widget brush_palette(Brush& brush, const Theme& theme, const ui::Texts& texts) {
  ui::Widget palette = ui::column().gap(4);
  for (std::size_t index = 0; index < paint_choices.size(); index += 2) {
    const auto button_at = [&](std::size_t at) {
      return at < paint_choices.size() ? paint_choice_button(paint_choices[at], brush, theme, texts)
                                       : ui::spacer().width(1);
    };
    if (index == 4) palette.add(ui::label(texts("blocks.editor.colours"), 12).color(ui::dim_ink).height(24));
    palette.add(ui::row({button_at(index), button_at(index + 1)}).gap(4));
  }
  return palette;
}

ui::Widget piece_button(std::string id, Kind kind, const Theme& theme, bool lit, ui::Action action) {
  ui::Widget button =
      ui::tool_button(std::move(id), "", lit, std::move(action)).padding(0, 0).width(1).grow();
  button.painter = [face = button.painter, &theme, kind](gfx::Canvas& canvas, const Rect& area,
                                                         ui::Attention attention) {
    face(canvas, area, attention);
    draw_piece_at(canvas, theme, kind, area.centre(),
                  whole_cell_size(canvas, std::min(area.width / 4.7, 10.0)));
  };
  return button;
}

std::optional<char> paint_for(const ui::Input& input) {
  for (const PaintChoice& choice : paint_choices) {
    if (input.presses(choice.key)) return choice.paint;
  }
  return std::nullopt;
}

std::string help_for(char paint) {
  return format("blocks.editor.help.{}", paint == Brush::any_piece   ? "piece"
                                         : paint == Brush::whole_row ? "row"
                                         : paint == Well::empty      ? "erase"
                                                                     : "paint");
}

}  // namespace quarters::blocks

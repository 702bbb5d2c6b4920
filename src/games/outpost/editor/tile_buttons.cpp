#include "games/outpost/editor/tile_buttons.hpp"

#include "games/outpost/art/portraits.hpp"
#include "games/outpost/sim/setup.hpp"
#include "ui/editing/properties.hpp"

namespace quarters::outpost::editor {

ui::Widget picture_tile(const std::string& id, bool lit, double height, Face face, ui::Action action,
                        std::string caption) {
  constexpr double caption_height = 15;
  ui::Widget button = ui::tool_button(id, "", lit, std::move(action))
                          .named(caption)
                          .padding(0, 0)
                          .width(1)
                          .height(height)
                          .grow();
  button.painter = [plate = button.painter, ink = button.style.color, face = std::move(face),
                    caption = std::move(caption)](gfx::Canvas& canvas, const Rect& area,
                                                  ui::Attention attention) {
    plate(canvas, area, attention);
    Rect room = area.grown(-3);
    if (!caption.empty()) {
      room.height -= caption_height - 2;
      canvas.text(caption, {area.centre().x, area.bottom() - caption_height / 2 - 1},
                  {.size = 11.5, .color = ink, .align = gfx::Align::centre});
    }
    face(canvas, room, ink);
  };
  return button;
}

ui::Widget text_tile(const std::string& id, const std::string& text, bool lit, ui::Action action) {
  return ui::tool_button(id, text, lit, std::move(action))
      .text_size(12)
      .padding(2, 0)
      .width(1)
      .height(26)
      .grow();
}

Face portrait_face(const Kind& kind, int livery) {
  return [id = kind.id, owner = kind.is_neutral() ? nobody : livery](
             gfx::Canvas& canvas, const Rect& area, gfx::Color) { draw_portrait(canvas, id, owner, area); };
}

void add_rows(ui::Widget& column, std::vector<ui::Widget> buttons, std::size_t across) {
  while (buttons.size() % across != 0) buttons.push_back(ui::spacer().width(1));
  for (std::size_t index = 0; index < buttons.size(); ++index) {
    if (index % across == 0) column.add(ui::row().gap(across > 4 ? 2 : 4));
    column.children.back().add(std::move(buttons[index]));
  }
}

}  // namespace quarters::outpost::editor

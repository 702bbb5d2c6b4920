#pragma once

#include "core/text.hpp"
#include "shell/together/stay.hpp"

namespace quarters::shell {

inline constexpr const char* chat_field = "chat";

// The last lines that were said, over a field for the next. It goes to those seats, or to everyone if there
// are none.
inline ui::Widget chat_box(const ui::Texts& texts, Stay& stay, std::size_t rows, std::vector<int> seats = {},
                           const ui::Action& after = {}) {
  constexpr double size = 14;
  ui::Widget said = ui::column({ui::spacer()});
  const std::deque<Stay::Line>& lines = stay.lines();
  for (std::size_t index = lines.size() - std::min(rows, lines.size()); index < lines.size(); ++index)
    said.add(ui::label(lines[index].text, size).color(lines[index].is_notice ? ui::gold : ui::ink));
  // It has its room from the start, so that a new line moves no button.
  ui::Widget box = ui::column({std::move(said)
                                   .padding(8, 5)
                                   .height(static_cast<double>(rows) * size * ui::line_height + 10)
                                   .grow()
                                   .painted([](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
                                     canvas.round_rect(area, 9, ui::ink.faded(0.05));
                                   })})
                       .gap(6);
  const auto say = [&stay, seats = std::move(seats), after](const std::string& text) {
    stay.guest().send(rooms::Chat{utf8_of(code_points(text).substr(0, rooms::longest_chat)), seats});
    if (after) after();
  };
  const std::string name = texts("together.chat");
  box.add(ui::row({ui::label(name, 14).color(ui::dim_ink),
                   ui::text_field(chat_field, "", say).named(name).height(36).grow()})
              .gap(10));
  return box;
}

}  // namespace quarters::shell

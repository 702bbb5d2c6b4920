#include "shell/notice.hpp"

#include "ui/widget.hpp"

namespace quarters::shell {

void Notice::show(std::string message) {
  message_ = std::move(message);
  seconds_left_ = 2.5 + static_cast<double>(message_.size()) / 18;
}

void Notice::animate(double seconds) {
  seconds_left_ -= seconds;
  if (seconds_left_ <= 0) message_.clear();
}

void Notice::draw(gfx::Canvas& canvas, const Rect& screen) const {
  if (message_.empty()) return;
  constexpr double size = 15;
  const double width = std::min(canvas.text_width(message_, size) + 1, std::min(screen.width - 60, 640.0));
  const std::vector<std::string> lines = canvas.typeface().wrap(message_, width / size);
  const double step = size * ui::line_height;
  const double height = step * static_cast<double>(lines.size());
  const Rect text{screen.centre().x - width / 2, screen.bottom() - height - 84, width, height};

  const auto scope = canvas.scope();
  canvas.fade(seconds_left_ / 0.3);
  ui::draw_panel(canvas, text.grown(14), 12);
  canvas.round_frame(text.grown(14), 12, {1.5, ui::gold});
  for (std::size_t i = 0; i < lines.size(); ++i)
    canvas.text(lines[i], {text.x, text.y + step * (static_cast<double>(i) + 0.5)},
                {.size = size, .color = ui::ink});
}

}  // namespace quarters::shell

#include "games/blocks/view/callouts.hpp"

#include "games/blocks/view/panels.hpp"

namespace quarters::blocks {

void Callouts::hear(const Event& event, const Player& player, const ui::Texts& texts) {
  if (event.type == Event::Type::scored) {
    words_ = callout_of(event.clear, event.piece.rules, texts);
    points_ = "+" + ui::grouped_digits(event.points);
    is_spin_ = event.clear.spin != Spin::none && !event.clear.empties_well;
    is_big_ = event.clear.is_difficult() || event.clear.empties_well;
    age_ = 0;
  } else if (event.type == Event::Type::levelled) {
    (words_.headline.empty() ? words_.headline : words_.details.emplace_back()) =
        texts("blocks.level_is", player.level);
  } else if (event.type == Event::Type::swept) {
    announce(texts("blocks.fresh_start"));
  }
}

void Callouts::announce(std::string headline) {
  *this = {};
  words_.headline = std::move(headline);
  age_ = 0;
}

void Callouts::draw(gfx::Canvas& canvas, const Theme& theme, const Rect& area, double size,
                    const Comfort& comfort) const {
  const double seconds = is_big_ ? 1.7 : 1.1;
  if (age_ > seconds) return;
  const auto scope = canvas.scope();
  canvas.fade(smoothstep(seconds, seconds - 0.3, age_));
  // The lines slide up into place. They keep their size, since glyphs are baked for each.
  double y = area.y + (comfort.less_motion ? 0 : 0.7 * size * std::exp(-age_ * 16));
  const auto line = [&](const std::string& text, double height, gfx::Color color) {
    if (text.empty()) return;
    height = std::max(height * size, 11.0);
    draw_fitted(canvas, text, {area.centre().x, y + height * 0.65}, area.width,
                {.size = height, .color = color, .outline = height * 0.09, .outline_color = theme.well});
    y += height * 1.3;
  };
  const gfx::Color spin_color = gfx::mix(theme.cell('T').color, theme.text, 0.3);
  line(words_.headline, is_big_ ? 1.25 : 0.95,
       is_spin_  ? spin_color
       : is_big_ ? theme.highlight
                 : theme.text);
  for (const std::string& detail : words_.details) line(detail, 0.7, theme.highlight);
  line(points_, 0.65, theme.text);
}

}  // namespace quarters::blocks

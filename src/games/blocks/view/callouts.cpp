#include "games/blocks/view/callouts.hpp"

#include "games/blocks/view/panels.hpp"

namespace quarters::blocks {
namespace {

struct CalloutLine {
  std::string text;
  gfx::TextStyle style;
};

void draw_in_a_row(gfx::Canvas& canvas, std::vector<CalloutLine> lines, const Rect& area) {
  const double gap = 0.45 * area.height;
  double width = -gap;
  for (CalloutLine& line : lines) {
    line.style.size = std::min(line.style.size, 0.85 * area.height);
    width += canvas.text_width(line.text, line.style.size) + gap;
  }
  const double scale = std::min(area.width / width, 1.0);
  Vec2 at = area.centre() - Vec2{scale * width / 2, 0};
  for (CalloutLine& line : lines) {
    line.style.size *= scale;
    at.x += canvas.text(line.text, at, line.style) + scale * gap;
  }
}

// A line that would have to shrink much is broken at its last space.
void draw_in_a_column(gfx::Canvas& canvas, const std::vector<CalloutLine>& lines, const Rect& area) {
  constexpr double leading = 1.25;
  std::vector<CalloutLine> broken;
  double height = 0;
  for (const CalloutLine& line : lines) {
    const std::size_t space = line.text.rfind(' ');
    const bool breaks =
        space != std::string::npos && canvas.text_width(line.text, line.style.size) > 1.3 * area.width;
    std::vector parts{breaks ? line.text.substr(0, space) : line.text};
    if (breaks) parts.push_back(line.text.substr(space + 1));
    gfx::TextStyle style = line.style;
    for (const std::string& part : parts)
      style.size = std::min(style.size, area.width / canvas.text_width(part, 1));
    for (std::string& part : parts) {
      broken.push_back({std::move(part), style});
      height += leading * style.size;
    }
  }
  double y = area.y;
  for (CalloutLine& line : broken) {
    line.style.size *= std::min(area.height / height, 1.0);
    draw_fitted(canvas, line.text, {area.centre().x, y + leading * line.style.size / 2}, area.width,
                line.style);
    y += leading * line.style.size;
  }
}

}  // namespace

void Callouts::hear(const Event& event, const Player& player, bool is_fight, const ui::Texts& texts) {
  using Type = Event::Type;
  if (is_proclaimed_ && age_ < 1.5) return;
  if (event.type == Type::scored) {
    announce("");
    words_ = callout_of(event.clear, event.piece.rules, texts);
    if (!is_fight) gain_ = "+" + ui::grouped_digits(event.points);
    if (event.clear.spin != Spin::none && !event.clear.empties_well) spun_ = event.clear.kind;
    is_big_ = event.clear.is_difficult() || event.clear.empties_well;
  } else if (event.type == Type::sent || event.type == Type::cancelled) {
    if (age_ > 0) announce("");
    gain_ = texts(event.type == Type::sent ? "blocks.rows_sent" : "blocks.rows_cancelled", event.rows);
  } else if (event.type == Type::levelled) {
    // A level that the clock has brought comes with no clear.
    if (!is_showing()) announce("");
    (words_.headline.empty() ? words_.headline : words_.details.emplace_back()) =
        texts("blocks.level_is", player.level);
  } else if (event.type == Type::swept) {
    announce(texts("blocks.fresh_start"));
  }
}

void Callouts::announce(std::string headline) {
  *this = {};
  words_.headline = std::move(headline);
  age_ = 0;
}

void Callouts::proclaim(std::string headline) {
  announce(std::move(headline));
  is_big_ = true;
  is_proclaimed_ = true;
}

void Callouts::draw(gfx::Canvas& canvas, const Theme& theme, const Rect& area, double size,
                    const Comfort& comfort) const {
  if (!is_showing()) return;
  std::vector<CalloutLine> lines;
  const auto add = [&](const std::string& text, double height, gfx::Color color) {
    if (!text.empty()) lines.push_back({text, {.size = std::max(height * size, 12.0), .color = color}});
  };
  add(words_.headline, is_big_ ? 1.25 : 0.95,
      spun_     ? gfx::mix(theme.cell(letter_of(*spun_)).color, theme.text, 0.3)
      : is_big_ ? theme.highlight
                : theme.text);
  for (const std::string& detail : words_.details) add(detail, 0.7, theme.highlight);
  add(gain_, 0.65, theme.text);

  const auto scope = canvas.scope();
  canvas.fade(smoothstep(seconds(), seconds() - 0.3, age_));
  if (area.height < 2 * size) return draw_in_a_row(canvas, std::move(lines), area);
  // The lines slide up into place. They keep their size, since glyphs are baked for each.
  const double slide = 0.5 * size;
  draw_in_a_column(canvas, lines,
                   {area.x, area.y + (comfort.less_motion ? 0 : slide * std::exp(-age_ * 16)), area.width,
                    area.height - slide});
}

}  // namespace quarters::blocks

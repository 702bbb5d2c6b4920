#include "platform/terminal/panel.hpp"

namespace quarters::terminal {
namespace {

constexpr int margin = 3;

std::string repeated(std::string_view text, int count) {
  std::string all;
  for (; count > 0; --count) all += text;
  return all;
}

int inner_width(const TextScreen& screen, const Panel& panel) {
  int width = std::max({panel.about ? 32 : 22, screen.width_of(panel.title), screen.width_of(panel.banner)});
  for (const std::vector<Stat>* list : {&panel.facts, &panel.choices}) {
    for (const Stat& line : *list)
      width = std::max(width, screen.width_of(line.name) + 2 + screen.width_of(line.value));
  }
  return std::min(width, screen.size().x - 2 * margin);
}

void draw_box(TextScreen& screen, Cell corner, Cell size, const Pen& pen) {
  screen.write(corner, "╭" + repeated("─", size.x - 2) + "╮", pen);
  for (int y = 1; y < size.y - 1; ++y)
    screen.write(corner + Cell{0, y}, "│" + repeated(" ", size.x - 2) + "│", pen);
  screen.write(corner + Cell{0, size.y - 1}, "╰" + repeated("─", size.x - 2) + "╯", pen);
}

}  // namespace

void draw_panel(TextScreen& screen, const Panel& panel, const TerminalColors& colors) {
  const Pen plain{colors.text, colors.paper};
  const Pen dim{colors.dim_text, colors.paper};
  const Pen bright{colors.highlight, colors.paper, true};
  const int width = inner_width(screen, panel);
  const int facts = static_cast<int>(panel.facts.size());
  const int count = static_cast<int>(panel.choices.size());
  const int other_rows =
      4 + (panel.banner.empty() ? 0 : 1) + (facts > 0 ? facts + 1 : 0) + (panel.about ? 3 : 0);
  const int shown = std::min(count, std::max(screen.size().y - 2 - other_rows, 1));
  const Cell size{width + 2 * margin, other_rows + shown};
  const Cell corner{(screen.size().x - size.x) / 2, std::max((screen.size().y - size.y) / 2, 0)};
  draw_box(screen, corner, size, dim);

  const int middle = corner.x + size.x / 2;
  const int left = corner.x + margin;
  int y = corner.y + 1;
  const auto write_pair = [&](const Stat& line, const Pen& name, const Pen& value) {
    const int value_width = screen.width_of(line.value);
    const std::vector<std::string> cut = screen.wrap(line.name, width - value_width - 1);
    if (!cut.empty()) screen.write({left, y}, cut.front(), name);
    screen.write({left + width - value_width, y++}, line.value, value);
  };

  screen.write_centred({middle, y++}, panel.title, {colors.text, colors.paper, true});
  if (!panel.banner.empty()) screen.write_centred({middle, y++}, panel.banner, bright);
  ++y;
  for (const Stat& fact : panel.facts) write_pair(fact, dim, plain);
  if (facts > 0) ++y;

  const int first = std::clamp(static_cast<int>(panel.chosen) - shown / 2, 0, count - shown);
  if (first > 0) screen.write({middle, y - 1}, "↑", dim);
  for (int index = first; index < first + shown; ++index) {
    const auto at = static_cast<std::size_t>(index);
    const Pen lit{colors.highlight, colors.paper, false, true};
    if (at == panel.chosen) screen.write({left - 2, y}, "›" + repeated(" ", width + 3), lit);
    write_pair(panel.choices[at], at == panel.chosen ? lit : plain, at == panel.chosen ? lit : dim);
  }
  if (first + shown < count) screen.write({middle, y}, "↓", dim);

  const std::vector<std::string> about = screen.wrap(panel.about.value_or(""), width);
  for (std::size_t line = 0; line < std::min<std::size_t>(about.size(), 2); ++line)
    screen.write_centred({middle, ++y}, about[line], dim);
}

}  // namespace quarters::terminal

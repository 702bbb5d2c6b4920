#include "platform/terminal/panel.hpp"

#include "cabinet/cabinet.hpp"

namespace quarters::terminal {
namespace {

constexpr int margin = 3;

std::string repeated(std::string_view text, int count) {
  std::string all;
  for (; count > 0; --count) all += text;
  return all;
}

struct TableLine {
  std::string text;
  bool is_own = false;
};

// The headings, and then the rows. Columns that do not fit are left out.
std::vector<TableLine> lines_of(const TextScreen& screen, const Leaderboard& board) {
  if (board.rows.empty()) return {};
  std::vector<Leaderboard::Row> rows = board.rows;
  rows.insert(rows.begin(), {board.headings});
  std::vector<TableLine> lines(rows.size());
  for (std::size_t column = 0; column < board.headings.size(); ++column) {
    int width = 0;
    for (const Leaderboard::Row& row : rows) width = std::max(width, screen.width_of(row.cells[column]));
    const int gap = column == 0 ? 0 : 2;
    if (screen.width_of(lines[0].text) + gap + width > screen.size().x - 2 * margin) break;
    for (std::size_t index = 0; index < rows.size(); ++index) {
      const std::string& cell = rows[index].cells[column];
      const std::string padding = repeated(" ", width - screen.width_of(cell));
      lines[index].text += repeated(" ", gap) + (column == 1 ? cell + padding : padding + cell);
      lines[index].is_own = rows[index].is_own;
    }
  }
  return lines;
}

void shorten(std::vector<TableLine>& table, int rows) {
  for (int index = static_cast<int>(table.size()) - 1; index > 1 && std::ssize(table) > rows; --index) {
    if (!table[static_cast<std::size_t>(index)].is_own) table.erase(table.begin() + index);
  }
}

int inner_width(const TextScreen& screen, const Panel& panel, const std::vector<TableLine>& table) {
  int width = std::max({panel.about || !panel.remarks.empty() ? 32 : 22, screen.width_of(panel.title),
                        screen.width_of(panel.banner), table.empty() ? 0 : screen.width_of(table[0].text)});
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

Panel results_panel(const ui::Texts& texts, const Run& run, const Epilogue& epilogue) {
  const Result result = run.result(featured_seat(run));
  Panel panel{.title = epilogue.title,
              .remarks = epilogue.remarks,
              .leaderboard = epilogue.leaderboard,
              .facts = epilogue.stats};
  if (panel.title.empty()) panel.title = texts(result.status == Status::won ? "play.won" : "play.lost");
  if (!epilogue.verdict.empty()) panel.title += " · " + epilogue.verdict;
  const GameInfo& info = run.info();
  panel.facts.insert(panel.facts.begin(),
                     {texts(info.timed || info.scores_seconds ? "score.time" : "score.points"),
                      score_text(info, result.score)});
  return panel;
}

void draw_message(TextScreen& screen, const std::string& message, const TerminalColors& colors) {
  const Cell size = screen.size();
  const std::vector<std::string> lines = screen.wrap(message, size.x);
  int y = std::max(size.y - static_cast<int>(lines.size()), 0) / 2;
  for (const std::string& line : lines)
    screen.write_centred({size.x / 2, y++}, line, {colors.text, colors.paper});
}

void draw_panel(TextScreen& screen, const Panel& panel, const TerminalColors& colors) {
  const Pen plain{colors.text, colors.paper};
  const Pen dim{colors.dim_text, colors.paper};
  const Pen bright{colors.highlight, colors.paper, true};
  std::vector<TableLine> table = lines_of(screen, panel.leaderboard);
  const int width = inner_width(screen, panel, table);
  std::vector<std::string> remarks;
  for (const std::string& remark : panel.remarks) {
    for (const std::string& line : screen.wrap(remark, width)) remarks.push_back(line);
  }
  const int count = static_cast<int>(panel.choices.size());
  const int fixed_rows =
      4 + (panel.banner.empty() ? 0 : 1) + static_cast<int>(remarks.size()) + (panel.about ? 3 : 0);
  const int spare_rows = screen.size().y - fixed_rows - count;
  shorten(table, spare_rows);
  const int table_rows = static_cast<int>(table.size());
  const bool has_facts = table.empty() || table_rows + std::ssize(panel.facts) < spare_rows;
  const int facts = has_facts ? static_cast<int>(panel.facts.size()) : 0;
  const int other_rows = fixed_rows + table_rows + (facts > 0 ? facts + 1 : 0);
  const int shown = std::min(count, std::max(screen.size().y - (table.empty() ? 2 : 0) - other_rows, 1));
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
  for (const std::string& line : remarks) screen.write_centred({middle, y++}, line, dim);
  for (const TableLine& line : table)
    screen.write({left, y++}, line.text, &line == table.data() ? dim : line.is_own ? bright : plain);
  ++y;
  for (const Stat& fact : std::span(panel.facts).first(static_cast<std::size_t>(facts)))
    write_pair(fact, dim, plain);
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

#include "games/blocks/terminal/rivals.hpp"

#include "games/blocks/play/danger.hpp"

namespace quarters::blocks {
namespace {

// A character is a column wide and two rows high. Beside the walls there is a gap, and under them the name.
constexpr Cell small_well_size{Well::width + 3, Well::height / 2 + 1};
constexpr int name_columns = 11;

int count_of(const TextRivals& rivals) {
  return rivals.run.players() - static_cast<int>(rivals.spotlight.seats().size());
}

// How many small wells stand in a row; 0 if they do not all fit.
int wells_across(const TextRivals& rivals, Cell room) {
  const int rows = std::min((room.y - 1) / small_well_size.y, count_of(rivals));
  const int across = rows > 0 ? (count_of(rivals) + rows - 1) / rows : 0;
  return across * small_well_size.x <= room.x ? across : 0;
}

class RivalPainter {
 public:
  RivalPainter(TextScreen& screen, const TextRivals& rivals, int seat)
      : screen_(screen),
        rivals_(rivals),
        theme_(rivals.theme),
        sim_(rivals.run.sim()),
        seat_(seat),
        player_(sim_.player(seat)) {}

  void draw_well(Cell corner) const {
    constexpr int rows = small_well_size.y - 1;
    for (int row = 0; row < rows; ++row) {
      const Cell left = corner + Cell{0, row};
      const bool is_threatened = !is_out() && 2 * (rows - 1 - row) < player_.incoming_rows();
      screen_.write(left, is_threatened ? "!" : "│",
                    is_threatened ? Pen{theme_.danger, theme_.backdrop, true} : frame_pen());
      screen_.write(left + Cell{Well::width + 1, 0}, "│", frame_pen());
      for (int x = 0; x < Well::width; ++x) {
        const char upper = letter_at({x, 2 * row});
        const char lower = letter_at({x, 2 * row + 1});
        const bool has_upper = upper != Well::empty;
        const bool has_lower = lower != Well::empty;
        screen_.write(
            left + Cell{x + 1, 0},
            has_upper   ? (has_lower ? "█" : "▀")
            : has_lower ? "▄"
                        : " ",
            {is_out() ? theme_.empty.color : theme_.cell(has_upper ? upper : lower).color, theme_.well});
      }
    }
    const Cell middle = corner + Cell{Well::width / 2 + 1, rows / 2};
    if (const std::string words = place(); !words.empty())
      screen_.write_centred(middle, words, {theme_.text, theme_.well, true});
    if (const std::string words = wins(); !words.empty())
      screen_.write_centred({middle.x, corner.y + 1}, words, {theme_.highlight, theme_.well});
    draw_name(corner + Cell{0, rows});
  }

  // The bar is the stack, and then the garbage on its way in.
  void draw_line(Cell at) const {
    constexpr int bar = Well::height / 2;
    draw_name(at);
    at.x += name_columns + 2;
    screen_.write(at + Cell{bar + 2, 0}, wins(), {theme_.highlight, theme_.backdrop});
    if (const std::string words = place(); !words.empty())
      return screen_.write(at, words, {theme_.dim_text, theme_.backdrop});
    const int height = Well::height - player_.well.skyline();
    for (int step = 0; step < bar; ++step) {
      const bool is_stack = 2 * step < height;
      const bool is_threat = !is_stack && 2 * step < height + player_.incoming_rows();
      screen_.write(at + Cell{step, 0},
                    is_stack    ? "█"
                    : is_threat ? "!"
                                : "·",
                    is_threat ? Pen{theme_.danger, theme_.backdrop, true} : frame_pen());
    }
  }

 private:
  bool is_out() const { return player_.status == Status::lost; }
  Pen frame_pen() const {
    return {is_in_danger(player_, sim_.setup().rules) ? theme_.danger : theme_.dim_text, theme_.backdrop};
  }

  char letter_at(Cell cell) const {
    if (player_.piece) {
      const Cells cells = player_.piece->cells();
      if (std::find(cells.begin(), cells.end(), cell) != cells.end()) return letter_of(player_.piece->kind);
    }
    return player_.well.at(cell);
  }

  std::string place() const {
    const int place = standing_in(sim_, seat_).place;
    return place > 0 ? rivals_.texts("blocks.place_is", place) : "";
  }

  std::string wins() const {
    const int wins = standing_in(sim_, seat_).wins;
    return sim_.setup().rounds > 1 && wins > 0 ? format("{}/{}", wins, sim_.setup().rounds) : "";
  }

  // A target has a mark before its name, and an attacker's name is reversed.
  void draw_name(Cell at) const {
    bool is_target = false;
    bool attacks_us = false;
    for (const int own : rivals_.spotlight.seats()) {
      is_target = is_target || (target_of(sim_, own) == seat_ && !is_out());
      attacks_us =
          attacks_us || (target_of(sim_, seat_) == own && sim_.player(own).status == Status::playing);
    }
    if (is_target) screen_.write(at, "»", {theme_.highlight, theme_.backdrop, true});
    const gfx::Color ink = attacks_us  ? theme_.danger
                           : is_target ? theme_.highlight
                           : is_out()  ? theme_.dim_text
                                       : theme_.text;
    const std::vector<std::string> lines = screen_.wrap(rivals_.wording.name(seat_), name_columns);
    if (!lines.empty())
      screen_.write(at + Cell{1, 0}, lines.front(), {ink, theme_.backdrop, is_target, attacks_us});
  }

  TextScreen& screen_;
  const TextRivals& rivals_;
  const Theme& theme_;
  const Sim& sim_;
  int seat_;
  const Player& player_;
};

}  // namespace

int TextRivals::width_in(Cell room) const {
  return std::max(wells_across(*this, room) * small_well_size.x, least_width);
}

int TextRivals::height_in(Cell room) const {
  const int across = wells_across(*this, room);
  return across > 0 ? 1 + (count_of(*this) + across - 1) / across * small_well_size.y : 2 + count_of(*this);
}

void TextRivals::draw(TextScreen& screen, Cell corner, Cell room) const {
  std::string heading =
      format("{} {}/{}", texts("blocks.boards_left"), boards_left(run.sim()), run.players());
  for (const int seat : spotlight.seats()) append_part(heading, wording.aim(seat));
  screen.write(corner, heading, {theme.dim_text, theme.backdrop});

  const int across = wells_across(*this, room);
  int index = 0;
  for (int seat = 0; seat < run.players(); ++seat) {
    if (spotlight.shows(seat)) continue;
    const RivalPainter painter(screen, *this, seat);
    if (across > 0)
      painter.draw_well(corner +
                        Cell{index % across * small_well_size.x, 1 + index / across * small_well_size.y});
    else
      painter.draw_line(corner + Cell{0, 2 + index});
    ++index;
  }
}

}  // namespace quarters::blocks

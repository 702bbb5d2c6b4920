#include "learning/blocks/stacking.hpp"

#include <cstring>

namespace quarters::learning::for_blocks {
namespace {

// Pieces appear in the rows above the well.
constexpr int first_row = -4;
constexpr int rows_shown = Well::height - first_row;
constexpr std::size_t previews_shown = 5;

// For each row, a byte for each cell. It is padded so that one vector can read any of them.
constexpr std::size_t vector_bytes = 16;
constexpr auto row_cells = [] {
  std::array<std::uint8_t, Well::full_bits * Well::width + vector_bytes> all{};
  for (std::size_t bits = 0; bits <= Well::full_bits; ++bits) {
    for (std::size_t x = 0; x < Well::width; ++x) all[bits * Well::width + x] = bits >> x & 1;
  }
  return all;
}();

// From 1, by the letter.
constexpr auto piece_numbers = [] {
  std::array<std::uint8_t, 128> numbers{};
  for (const char letter : kind_letters)
    numbers[static_cast<unsigned char>(letter)] = static_cast<std::uint8_t>(kind_of(letter)) + 1;
  return numbers;
}();

void show_well(const Player& player, std::uint8_t* cells) {
  // What is copied beyond a row is covered by the next.
#pragma GCC unroll 24
  for (int y = first_row; y < Well::height; ++y) {
    std::memcpy(cells + (y - first_row) * Well::width, &row_cells[player.well.bits(y) * Well::width],
                y + 1 < Well::height ? vector_bytes : Well::width);
  }
  if (!player.piece) return;
  for (const Cell cell : player.piece->cells()) {
    if (cell.y >= first_row) cells[(cell.y - first_row) * Well::width + cell.x] = 2;
  }
}

const Player& rival_of(const Sim& sim, int seat) {
  const std::optional<Fight>& fight = sim.player(seat).fight;
  return sim.player(fight ? fight->target : 1 - seat);
}

Picture::Color color_of(char letter) {
  constexpr std::array<Picture::Color, 8> colors{0x7b8196, 0x25cdeb, 0x3f6cf5, 0xff8d24,
                                                 0xf7d038, 0x43cf5c, 0xb055e8, 0xf0454f};
  return colors[piece_numbers[static_cast<unsigned char>(letter)]];
}

// A board takes this many cells: its hold, its well and its previews.
constexpr Vec2 board_size{Well::width + 12, rows_shown + 1};

void paint_board(Picture& picture, const Player& player, Vec2 corner) {
  const auto paint = [&](Cell cell, Picture::Color color) {
    picture.fill(square_of(cell).moved(corner).grown(-0.04), color);
  };
  const auto paint_piece = [&](const Piece& piece) {
    for (const Cell cell : piece.cells()) paint(cell, color_of(letter_of(piece.kind)));
  };
  for (int y = first_row; y < Well::height; ++y) {
    for (int x = 0; x < Well::width; ++x) {
      const char letter = player.well.at({x, y});
      if (y >= 0 || letter != Well::empty) paint({x, y}, letter == Well::empty ? 0x1d2135 : color_of(letter));
    }
  }
  if (player.piece) paint_piece(*player.piece);
  if (player.hold) paint_piece({*player.hold, {-4, 1}});
  int y = -2;
  for (const char letter : player.next.substr(0, previews_shown))
    paint_piece({kind_of(letter), {Well::width + 2, y += 3}});
  const double incoming = std::min(player.incoming_rows(), Well::height);
  picture.fill(Rect{-0.5, Well::height - incoming, 0.4, incoming}.moved(corner), 0xff3b30);
}

}  // namespace

std::vector<Array> Stacking::arrays() const {
  std::vector all{Array::of<std::uint8_t>("board", {rows_shown, Well::width}, 0, 2),
                  Array::of<std::uint8_t>("pieces", {2 + previews_shown}, 0, kind_letters.size()),
                  Array::of<std::uint8_t>("state", {6}, 0, 255)};
  if (is_versus_) all.push_back(Array::of<std::uint8_t>("opponent", {rows_shown, Well::width}, 0, 2));
  return all;
}

void Stacking::show(const Sim& sim, int seat, bool can_hold, const Row& row) const {
  const Player& player = sim.player(seat);
  show_well(player, row.observation<std::uint8_t>(0));

  auto* pieces = row.observation<std::uint8_t>(1);
  pieces[0] = player.piece ? static_cast<std::uint8_t>(player.piece->kind) + 1 : 0;
  pieces[1] = player.hold ? static_cast<std::uint8_t>(*player.hold) + 1 : 0;
  for (std::size_t place = 0; place < previews_shown; ++place)
    pieces[2 + place] =
        place < player.next.size() ? piece_numbers[static_cast<unsigned char>(player.next[place])] : 0;

  auto* state = row.observation<std::uint8_t>(2);
  const auto tell = [&](auto... numbers) {
    ((*state++ = static_cast<std::uint8_t>(std::min(numbers, 255))), ...);
  };
  tell(can_hold ? 1 : 0, player.piece ? player.piece->turns : 0, player.incoming_rows(), player.streak.combo,
       player.streak.difficult, player.level);
  if (is_versus_) show_well(rival_of(sim, seat), row.observation<std::uint8_t>(3));
}

bool Stacking::ran_out_of_time(const Sim& sim) {
  const int seconds = sim.setup().setting(Setting::seconds);
  return seconds > 0 && sim.state().ticks >= seconds * blocks::ticks_per_second;
}

Picture Stacking::picture(const Sim& sim, int seat) const {
  constexpr Vec2 well_corner{6, -first_row};
  Picture picture({board_size.x * (is_versus_ ? 2 : 1), board_size.y}, 16, 0x0e1020);
  paint_board(picture, sim.player(seat), well_corner);
  if (is_versus_) paint_board(picture, rival_of(sim, seat), well_corner + Vec2{board_size.x, 0});
  return picture;
}

}  // namespace quarters::learning::for_blocks

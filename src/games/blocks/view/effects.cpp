#include "games/blocks/view/effects.hpp"

#include "games/blocks/art/cells.hpp"
#include "games/blocks/art/scenery.hpp"

namespace quarters::blocks {
namespace {

using Shape = gfx::Burst::Shape;

gfx::Color color_of(const Piece& piece, const Theme& theme) {
  return theme.cell(letter_of(piece.kind)).color;
}

}  // namespace

void Effects::hear(const Event& event, const Theme& theme) {
  using Type = Event::Type;
  switch (event.type) {
    case Type::turned:
      if (event.clear.spin == Spin::none) return;
      wedge_ = {event, 0};
      return burst(centre_of(event.piece.centre), {.shape = Shape::spark,
                                                   .color = gfx::lighter(color_of(event.piece, theme), 0.4),
                                                   .count = 14,
                                                   .speed = 12,
                                                   .size = 0.12,
                                                   .seconds = 0.4});
    case Type::dropped: jolt(0.1 + 0.008 * event.rows); [[fallthrough]];
    case Type::landed: lock_ = {event, 0}; return;
    case Type::scored: return shatter(event, theme);
    case Type::rose: rise_ = {event, 0}; return jolt(-0.15 - 0.05 * std::min(event.rows, 8));
    case Type::swept: triumph_ = {event, 0}; return;
    case Type::won: return celebrate(theme);
    case Type::lost: return jolt(0.6);
    default: return;
  }
}

void Effects::burst(Vec2 at, const gfx::Burst& kind) {
  if (!comfort_->less_motion) particles_.burst(at, kind);
}

void Effects::shatter(const Event& event, const Theme& theme) {
  if (event.full_rows.empty()) return;
  clear_ = {event, 0};
  // The cells that locked have moved.
  if (event.piece.rules == Rules::modern) lock_ = {};
  const bool is_big = event.clear.is_difficult();
  if (is_big) jolt(0.45);
  for (const FullRow& row : event.full_rows) {
    for (int x = 0; x < Well::width; ++x) {
      burst(centre_of({x, row.y}), {.shape = Shape::chip,
                                    .color = theme.cell(row.letters[static_cast<std::size_t>(x)]).color,
                                    .count = is_big ? 3 : 2,
                                    .speed = is_big ? 17.0 : 11.0,
                                    .size = 0.24,
                                    .seconds = 0.8,
                                    .heading = -90 + 14 * (x - 4.5),
                                    .spread = 45,
                                    .gravity = 24});
    }
  }
  if (event.clear.empties_well) celebrate(theme);
}

void Effects::celebrate(const Theme& theme) {
  triumph_.age = 0;
  for (const CellLook& look : theme.pieces) {
    for (const double side : {-1.0, 1.0}) {
      burst({Well::width * (1 + side) / 2, Well::height}, {.shape = Shape::chip,
                                                           .color = look.color,
                                                           .count = 8,
                                                           .speed = 48,
                                                           .size = 0.3,
                                                           .seconds = 2.2,
                                                           .heading = -90 - 14 * side,
                                                           .spread = 16,
                                                           .gravity = 12});
    }
  }
}

void Effects::jolt(double cells) {
  jolt_ = cells;
  since_jolt_ = 0;
}

double Effects::shake() const {
  if (comfort_->less_motion) return 0;
  return jolt_ * std::sin(std::min(since_jolt_ * 24, 6.283)) * std::exp(-since_jolt_ * 12);
}

void Effects::animate(double seconds) {
  particles_.animate(seconds);
  since_jolt_ += seconds;
  for (Recent* recent : {&lock_, &clear_, &wedge_, &rise_, &triumph_}) recent->age += seconds;
}

void Effects::draw_lock(gfx::Canvas& canvas, const Theme& theme) const {
  const double strength = lock_.left(0.19);
  if (strength == 0) return;
  const gfx::Color color = color_of(lock_.event.piece, theme);
  const Cells cells = lock_.event.piece.cells();
  for (const Cell cell : cells) {
    // Garbage that rose with the lock has carried the piece up.
    const Rect area = square_of(cell).moved({0, rise_.age == lock_.age ? -1.0 * rise_.event.rows : 0});
    canvas.rect(area, gfx::white.faded(0.65 * strength * flash()));
    if (std::find(cells.begin(), cells.end(), cell - Cell{0, 1}) != cells.end()) continue;
    const double trail = std::min<double>(lock_.event.rows, std::max(area.y, 0.0)) * strength;
    canvas.rect({area.x, area.y - trail, 1, trail}, {color.faded(0), color.faded(0.4 * strength * flash())});
  }
}

// Each row is a bar of light that thins as it sweeps out past the walls.
void Effects::draw_clear(gfx::Canvas& canvas, const Theme& theme) const {
  const double strength = clear_.left(0.28);
  if (strength == 0) return;
  const gfx::Color light = theme.is_light() ? gfx::lighter(theme.highlight, 0.6) : gfx::white;
  for (const FullRow& row : clear_.event.full_rows) {
    const Vec2 middle{Well::width / 2.0, row.y + 0.5};
    const Vec2 size{Well::width + 2.5 * (1 - strength * strength), strength * strength};
    canvas.round_rect(Rect::around(middle, size).grown(0.2), 0.5,
                      theme.highlight.faded(0.4 * strength * flash()), 0.8);
    canvas.rect(Rect::around(middle, size), light.faded(std::sqrt(strength) * flash()));
  }
}

void Effects::draw(gfx::Canvas& canvas, const Theme& theme) const {
  if (const double strength = triumph_.left(0.9); strength > 0)
    canvas.rect(well_area, {theme.highlight.faded(0), theme.highlight.faded(0.45 * strength * flash())});
  if (const double strength = rise_.left(0.3); strength > 0) {
    const double rows = std::min(rise_.event.rows, Well::height);
    canvas.rect({0, Well::height - rows, Well::width, rows}, theme.danger.faded(0.6 * strength * flash()));
  }
  if (const double strength = wedge_.left(0.35); strength > 0) {
    const double width = 5 - 3.5 * strength * strength;
    canvas.ring(Rect::around(centre_of(wedge_.event.piece.centre), {width, width}),
                {0.16 * strength, theme.text.faded(0.8 * strength)});
  }
  draw_lock(canvas, theme);
  draw_clear(canvas, theme);
  particles_.draw(canvas);
}

}  // namespace quarters::blocks

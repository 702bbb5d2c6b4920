#include "games/blocks/view/well_view.hpp"

#include "games/blocks/art/cells.hpp"
#include "games/blocks/play/danger.hpp"
#include "games/blocks/view/panels.hpp"

namespace quarters::blocks {
namespace {

constexpr double greying_seconds = 0.6;

void draw_cross(gfx::Canvas& canvas, Cell cell, gfx::Color color) {
  for (const Vec2 arm : {Vec2{0.2, 0.2}, Vec2{0.2, -0.2}})
    canvas.line(centre_of(cell) - arm, centre_of(cell) + arm, {0.11, color});
}

}  // namespace

WellView::WellView(const BlocksRun& run, int seat, const Controller& controller, const ViewContext& context)
    : run_(run),
      seat_(seat),
      controller_(controller),
      context_(context),
      effects_(context.comfort),
      danger_(is_in_danger(player(), run_.setup().rules) ? 1 : 0),
      since_loss_(player().status == Status::lost ? greying_seconds : 0) {}

void WellView::hear(const Event& event) {
  effects_.hear(event, theme());
  callouts_.hear(event, player(), context_.texts);
  if (event.type == Event::Type::levelled) since_level_ = 0;
}

void WellView::animate(double seconds) {
  effects_.animate(seconds);
  callouts_.animate(seconds);
  danger_ = saturate(danger_ + (is_in_danger(player(), run_.setup().rules) ? 3 : -3) * seconds);
  since_level_ += seconds;
  if (player().status == Status::lost) since_loss_ += seconds;
}

gfx::Color WellView::accent() const {
  // The second seat is two colours on, to tell the wells apart.
  const int step = player().level + 2 * seat_;
  const gfx::Color calm =
      gfx::mix(theme().frame(std::max(step - 1, 1)), theme().frame(step), saturate(since_level_));
  return gfx::mix(calm, theme().danger, danger_);
}

void WellView::draw(gfx::Canvas& canvas, const SeatLayout& layout, double blend,
                    const std::function<void()>& backdrop) const {
  if (layout.well.empty()) return;
  draw_plates(canvas, layout);
  const auto in_cells = [&](const auto& draw) {
    const auto scope = canvas.scope();
    canvas.translate(canvas.snapped(layout.well.top_left() + Vec2{0, effects_.shake() * layout.cell()}));
    canvas.scale(layout.cell());
    draw();
  };
  in_cells([&] { draw_empty_well(canvas, theme(), accent()); });
  backdrop();
  in_cells([&] {
    draw_cells(canvas, blend);
    effects_.draw(canvas, theme());
  });
  if (!layout.callouts.empty())
    callouts_.draw(canvas, theme(), layout.callouts, layout.cell(), context_.comfort);
  // Nothing ever hides the piece in play.
  if (const std::optional<Piece>& piece = player().piece) in_cells([&] { draw_falling(canvas, *piece); });
}

void WellView::draw_plates(gfx::Canvas& canvas, const SeatLayout& layout) const {
  const ui::Texts& texts = context_.texts;
  const Setup& setup = run_.setup();
  const bool has_words = context_.role != Role::poster;
  const double cell = layout.cell();
  const Panels panels(canvas, theme(), cell);
  panels.hold(layout.hold, has_words ? texts("blocks.hold") : "", player());
  panels.next(layout.next, has_words ? texts("blocks.next") : "", player(), setup.rules);
  if (!has_words) return;

  panels.figures(layout.figures, readouts_of(run_, seat_, texts));
  std::string caption =
      setup.players() == 1 ? caption_of(setup, texts) : seat_name(setup, context_.seats, seat_, texts);
  if (!setup.daily.empty()) append_part(caption, texts("daily.of", setup.daily));
  if (const int chain = player().streak.difficult - 1; chain > 0 && setup.rules == Rules::modern)
    append_part(caption, texts("blocks.chain_of", chain));
  panels.note({layout.well.x, layout.well.bottom() + 0.4 * cell, layout.well.width, cell}, caption,
              theme().text);
}

void WellView::draw_cells(gfx::Canvas& canvas, double blend) const {
  const Well& well = player().well;
  draw_finish_line(canvas);
  draw_stack(
      canvas, theme(), well,
      since_loss_ > 0 ? ceil_to_int(Well::height * saturate(since_loss_ / greying_seconds)) : Well::top);
  draw_incoming(canvas);

  // Under classic rules full rows blink, and are then swept away from the middle.
  const double blinked = blink_ticks - player().blink_ticks_left + blend;
  const double light = context_.comfort.fewer_flashes ? 0.3 : 0.6 + 0.35 * std::cos(blinked * 1.05);
  for (int y = 0; y < Well::height && player().blink_ticks_left > 0; ++y) {
    if (!well.is_full(y)) continue;
    const Vec2 middle{Well::width / 2.0, y + 0.5};
    canvas.rect(Rect::around(middle, {Well::width, 1}), gfx::white.faded(light));
    canvas.rect(Rect::around(middle, {Well::width * saturate(2 * blinked / blink_ticks - 1), 1}),
                theme().well);
  }

  // The cells that the next piece needs, when they are about to be taken.
  if (danger_ > 0 && !player().next.empty()) {
    for (const Cell cell : Piece::appearing(kind_of(player().next.front()), run_.setup().rules).cells())
      draw_cross(canvas, cell, theme().danger.faded(danger_));
  }
}

void WellView::draw_falling(gfx::Canvas& canvas, const Piece& piece) const {
  draw_ghost(canvas, theme(), player().well, piece);
  if (const std::optional<Piece>& hint = controller_.hint()) {
    draw_outline(canvas, *hint, theme().highlight, 0.12);
    for (const Cell cell : hint->cells()) canvas.circle(centre_of(cell), 0.14, theme().highlight);
  }
  draw_piece(canvas, theme(), piece);
  // The piece pales as its lock delay runs out.
  const double rested =
      1.0 * player().flight.ticks_at_rest / std::max(pace_of(run_.setup(), player().level).lock_ticks, 1);
  if (rested == 0) return;
  for (const Cell cell : piece.cells()) canvas.rect(square_of(cell), gfx::white.faded(0.45 * rested));
}

// Filling the well up to it wins.
void WellView::draw_finish_line(gfx::Canvas& canvas) const {
  const int left = run_.setup().lines_to_win().value_or(0) - player().lines;
  if (left <= 0 || left >= Well::height) return;
  constexpr double square = 0.125;
  for (int index = 0; index * square < Well::width; ++index) {
    canvas.rect({index * square, Well::height - left - (index % 2) * square, square, square},
                theme().highlight.faded(0.7));
  }
}

// A notch for each row that will rise, up the left wall.
void WellView::draw_incoming(gfx::Canvas& canvas) const {
  const int rows = std::min(player().incoming_rows(), Well::height);
  if (rows == 0) return;
  canvas.round_rect({-0.75, 1.0 * Well::height - rows, 0.6, 1.0 * rows}, 0.3, theme().danger.faded(0.5), 0.7);
  for (int row = 1; row <= rows; ++row) {
    canvas.round_rect({-0.66, Well::height - row + 0.06, 0.38, 0.88}, 0.1,
                      {gfx::lighter(theme().danger, 0.3), theme().danger});
  }
}

}  // namespace quarters::blocks

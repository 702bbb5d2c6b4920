#include "games/blocks/view/well_view.hpp"

#include <utility>

#include "games/blocks/art/cells.hpp"
#include "games/blocks/art/small_well.hpp"
#include "games/blocks/play/danger.hpp"
#include "games/blocks/view/drill_view.hpp"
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
  if (event.type == Event::Type::restarted) {
    effects_ = Effects(context_.comfort);
    danger_ = 0;
    since_loss_ = 0;
    callouts_.announce(context_.texts("blocks.go"));
  }
  effects_.hear(event, theme());
  const Mode mode = run_.setup().mode;
  callouts_.hear(event, player(), mode == Mode::versus || mode == Mode::survival, context_.texts);
  if (event.type == Event::Type::levelled) since_level_ = 0;
}

void WellView::animate(double seconds) {
  effects_.animate(seconds);
  callouts_.animate(seconds);
  danger_ = saturate(danger_ + (is_in_danger(player(), run_.setup().rules) ? 3 : -3) * seconds);
  since_level_ += seconds;
  if (player().status == Status::lost) since_loss_ += seconds;
  if (const Heat heat = heat_of(run_.sim()); heat > std::exchange(heat_, heat)) proclaim(wording().heat());
  if (run_.setup().mode != Mode::master) return;
  if (const int grade = grade_of(player().score); grade > std::exchange(grade_, grade))
    proclaim(context_.texts("blocks.grade_is", grade_name(grade)));
}

gfx::Color WellView::accent() const {
  // Each seat is two colours on, to tell the wells apart.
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
  if (run_.setup().is_match() && context_.role != Role::poster) draw_notice(canvas, layout);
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
  panels.next(layout.next, has_words ? texts("blocks.next") : "", player(), setup.setting(Setting::previews));
  if (!has_words) return;

  panels.figures(layout.figures, readouts_of(run_, seat_, texts));
  if (layout.caption != layout.callouts || !callouts_.is_showing()) draw_caption(canvas, layout);
  if (layout.aim.empty()) return;
  const Sim& sim = run_.sim();
  panels.figure(layout.standing,
                {texts("blocks.boards_left"), format("{} / {}", boards_left(sim), sim.players())},
                theme().text);
  const std::optional<int> target = target_of(sim, seat_);
  panels.aim(layout.aim, {texts("blocks.aim"), wording().aim(seat_)}, target ? wording().name(*target) : "");
}

void WellView::draw_caption(gfx::Canvas& canvas, const SeatLayout& layout) const {
  const ui::Texts& texts = context_.texts;
  const Setup& setup = run_.setup();
  const Standing standing = standing_in(run_.sim(), seat_);
  std::string caption = setup.players() == 1 ? caption_of(setup, texts) : wording().name(seat_);
  const bool is_own = std::find(context_.seats.begin(), context_.seats.end(), seat_) != context_.seats.end();
  if (is_crowd(setup) && !is_own) caption = texts("blocks.watching", caption);
  if (!setup.daily.empty()) append_part(caption, texts("daily.of", setup.daily));
  if (is_crowd(setup) && standing.knockouts > 0)
    append_part(caption, texts("blocks.knockouts_of", standing.knockouts));
  if (const int chain = player().streak.difficult - 1; chain > 0 && setup.rules == Rules::modern)
    append_part(caption, texts("blocks.chain_of", chain));

  Rect room = layout.caption;
  if (setup.rounds > 1) {
    const double width = std::clamp(0.8 * setup.rounds, 2.0, 4.0) * layout.cell();
    room.width -= width + 0.5 * layout.cell();
    draw_wins(canvas, theme(), standing.wins, setup.rounds,
              Rect::around({room.right() + width / 2, room.centre().y}, {width, 0.8 * layout.cell()}));
  }
  Panels(canvas, theme(), layout.cell()).note(room, caption, theme().text);
}

// It lies on the well, but only when nothing is being played there.
void WellView::draw_notice(gfx::Canvas& canvas, const SeatLayout& layout) const {
  const Callout notice = wording().notice(seat_);
  if (notice.headline.empty()) return;
  const double cell = layout.cell();
  const double size = std::max(0.8 * cell, 12.0);
  const double width = layout.well.width - cell;
  std::vector<std::string> lines;
  for (const std::string& detail : notice.details) {
    for (std::string& line : canvas.typeface().wrap(detail, width / size)) lines.push_back(std::move(line));
  }
  const Rect band{layout.well.x, layout.well.y + 5.5 * cell, layout.well.width,
                  3.2 * cell + 1.5 * size * static_cast<double>(lines.size())};
  canvas.rect(band, theme().well.faded(0.85));
  Vec2 at{band.centre().x, band.y + 1.5 * cell};
  draw_fitted(
      canvas, notice.headline, at, width,
      {.size = 1.5 * cell, .color = player().status == Status::lost ? theme().text : theme().highlight});
  at.y += 0.6 * cell;
  for (const std::string& line : lines) {
    at.y += 1.5 * size;
    draw_fitted(canvas, line, at, width, {.size = size, .color = theme().text, .tabular = true});
  }
}

void WellView::draw_cells(gfx::Canvas& canvas, double blend) const {
  const Well& well = player().well;
  draw_finish_line(canvas);
  if (const std::optional<Coach>& coach = controller_.coach())
    draw_drill_cells(canvas, theme(), player(), *coach);
  draw_stack(
      canvas, theme(), well,
      since_loss_ > 0 ? ceil_to_int(Well::height * saturate(since_loss_ / greying_seconds)) : Well::top);
  if (player().status == Status::playing)
    draw_garbage_meter(canvas, theme(), player(), run_.tick(), run_.setup().setting(Setting::cap));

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

}  // namespace quarters::blocks

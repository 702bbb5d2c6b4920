#include "games/blocks/view/view.hpp"

#include "games/blocks/play/bindings.hpp"
#include "games/blocks/view/cells.hpp"

namespace quarters::blocks {
namespace {

constexpr Rect well_area{0, 0, Well::width, Well::height};

// What has to fit on screen, in cells from the well's top left.
constexpr Rect wide_stage{-7.5, -1.2, 25, 22.2};
constexpr Rect narrow_stage{-0.5, -1.2, 15.2, 22.2};
constexpr Rect poster_stage{-0.6, -0.6, 11.2, 21.2};

void draw_card(gfx::Canvas& canvas, const Rect& area) {
  canvas.round_rect(area, 0.4, gfx::rgb(0x08071a).faded(0.72));
  canvas.round_frame(area, 0.4, {0.04, gfx::white.faded(0.16)});
}

}  // namespace

View::View(BlocksRun& run, const ViewContext& context)
    : run_(run),
      context_(context),
      handling_(run, context),
      effects_(context),
      help_(context.sounds, ui::Surface::Keys::ignore),
      shown_score_(static_cast<double>(state().score)) {
  run_.listen([this](const Event& event) {
    handling_.hear(event);
    effects_.hear(event, state());
  });
}

void View::resize(const Rect& area) { area_ = area; }

void View::animate(double seconds) {
  time_ += seconds;
  handling_.animate(seconds);
  shown_score_ = mix(static_cast<double>(state().score), shown_score_, std::exp(-16 * seconds));
  effects_.animate(seconds);
}

gfx::Color View::level_color() const {
  constexpr std::string_view by_level = "TJISLZ";
  return color_of(by_level[static_cast<std::size_t>(state().level - 1) % by_level.size()]);
}

void View::draw(gfx::Canvas& canvas, double blend) {
  draw_backdrop(canvas);

  const Rect stage = context_.role == Role::poster ? poster_stage : is_wide() ? wide_stage : narrow_stage;
  // A whole number of pixels to a cell keeps every cell alike.
  const double pixels = ui::fitted(stage.size(), area_).width / stage.width * canvas.pixels_per_unit();
  cell_size_ = std::max(std::floor(pixels), 1.0) / canvas.pixels_per_unit();
  const Vec2 origin = canvas.snapped(area_.centre() - stage.centre() * cell_size_);
  {
    const auto in_cells = canvas.scope();
    canvas.translate(origin);
    canvas.scale(cell_size_);
    if (context_.role != Role::poster) draw_figures(canvas);
    canvas.translate(canvas.snapped(Vec2{0, effects_.shake()}));
    draw_well(canvas);
    draw_stack(canvas, blend);
    effects_.draw(canvas);
  }

  if (context_.role == Role::poster || !is_wide()) return;
  const double size = std::clamp(cell_size_ * 0.45, 10.0, 15.0);
  const Rect beside{origin.x - 7.2 * cell_size_, origin.y, 6.4 * cell_size_, Well::height * cell_size_};
  help_.show(
      ui::column({ui::spacer(), controls_list(context_.texts, controls_of(run_.setup()), canvas, size)}),
      beside, canvas);
}

void View::draw_backdrop(gfx::Canvas& canvas) const {
  const gfx::Color color = level_color();
  canvas.rect(area_, {gfx::mix(ui::night, color, 0.06), gfx::mix(ui::night, color, 0.26)});
  canvas.glow({area_.centre().x, area_.bottom()}, area_.height, color.faded(0.25));

  // Pieces drift down far behind the well.
  Random random;
  for (int i = 0; i < 18; ++i) {
    const double depth = random.real(0.4, 1);
    const double fall = std::fmod(random.real() + time_ * depth * 0.012, 1);
    const auto scope = canvas.scope();
    canvas.translate(
        {area_.x + area_.width * (i + random.real()) / 18, area_.y + area_.height * (1.3 * fall - 0.15)});
    canvas.rotate(random.real(0, 360) + time_ * random.real(-5, 5));
    canvas.scale(area_.height * 0.04 * depth);
    const Piece piece{static_cast<Kind>(i % 7)};
    for (const Cell cell : piece.cells()) {
      canvas.round_rect(Rect::around(corner_of(cell), {0.9, 0.9}), 0.14,
                        gfx::lighter(color, 0.4).faded(0.07 * depth));
    }
  }
}

void View::draw_well(gfx::Canvas& canvas) const {
  const gfx::Color color = level_color();
  canvas.round_rect(well_area.grown(0.5), 0.8, color.faded(0.4), 1.4);
  canvas.round_rect(well_area.grown(0.28), 0.42, {gfx::lighter(color, 0.45), color});
  canvas.round_rect(well_area.grown(0.16), 0.3, {gfx::rgb(0x070614), gfx::rgb(0x110e28)});

  const double hair = 1 / canvas.pixels_per_unit();
  const gfx::Color grid = gfx::white.faded(0.05);
  for (int x = 1; x < Well::width; ++x) canvas.rect({static_cast<double>(x), 0, hair, Well::height}, grid);
  for (int y = 1; y < Well::height; ++y) canvas.rect({0, static_cast<double>(y), Well::width, hair}, grid);
}

void View::draw_stack(gfx::Canvas& canvas, double blend) const {
  const Well& well = state().well;
  const double blinked = blink_ticks - state().blink_ticks_left + blend;
  for (int y = -1; y < Well::height; ++y) {
    const bool blinks = state().blink_ticks_left > 0 && well.is_full(y);
    const bool is_grey = effects_.greyed() * Well::height > y + 1;
    for (int x = 0; x < Well::width; ++x) {
      const char letter = well.at({x, y});
      if (letter == Well::empty) continue;
      const Rect area = Rect::around(centre_of({x, y}), {1, 1});
      // The sweep runs from the middle outward in the second half of the blink.
      const double left = blinks ? saturate(blink_ticks - 4 + std::abs(x - 4.5) - blinked) : 1;
      draw_cell(canvas, area, is_grey ? '#' : letter, gfx::white.faded(left));
      if (blinks) canvas.rect(area, gfx::white.faded(left * (0.6 + 0.35 * std::cos(blinked * 1.05))));
    }
  }

  if (!state().piece) return;
  const char letter = letter_of(state().piece->kind);
  for (const Cell cell : state().piece->cells())
    canvas.glow(centre_of(cell), 1.5, color_of(letter).faded(0.22));
  for (const Cell cell : state().piece->cells())
    draw_cell(canvas, Rect::around(centre_of(cell), {1, 1}), letter);
}

void View::draw_figures(gfx::Canvas& canvas) const {
  const ui::Texts& texts = context_.texts;
  const double width = is_wide() ? 5.6 : 3.7;
  const double right = Well::width + (is_wide() ? 1.1 : 0.7);
  const auto heading = [&](const Rect& card, std::string_view key) {
    draw_card(canvas, card);
    canvas.text(texts(key), {card.centre().x, card.y + 0.65},
                {.size = 0.52, .color = ui::dim_ink, .align = gfx::Align::centre});
  };
  const auto figure = [&](Vec2 corner, std::string_view key, std::int64_t value, gfx::Color color = ui::ink) {
    const Rect card{corner.x, corner.y, width, 2.7};
    heading(card, key);
    const std::string digits = ui::grouped_digits(value);
    const double size = std::min(1.1, (width - 0.5) / canvas.text_width(digits, 1, true));
    canvas.text(digits, {card.centre().x, card.y + 1.75},
                {.size = size, .color = color, .align = gfx::Align::centre, .tabular = true});
  };

  const Rect next{right, -0.25, width, 4.4};
  heading(next, "blocks.next");
  draw_piece_at(canvas, kind_of(state().next.empty() ? 'I' : state().next[0]), next.centre() + Vec2{0, 0.45},
                is_wide() ? 1 : 0.75);
  figure({right, 4.6}, "blocks.level", state().level);
  figure({right, 7.75}, "blocks.lines", state().lines);
  const Rect track{right + 0.5, 7.0, width - 1, 0.12};
  canvas.round_rect(track, 0.1, gfx::white.faded(0.12));
  canvas.round_rect(
      {track.x, track.y, track.width * (state().lines % lines_per_level) / lines_per_level, track.height},
      0.1, gfx::lighter(level_color(), 0.3));

  const Vec2 scores = is_wide() ? Vec2{-1.1 - width, -0.25} : Vec2{right, 10.9};
  figure(scores, "score.points", std::llround(shown_score_));
  if (context_.best)
    figure(scores + Vec2{0, 3.15}, "score.best",
           std::max(*context_.best, run_.result().counts ? state().score : 0), ui::gold);
}

Epilogue View::epilogue() const {
  return {
      .stats = {{context_.texts("blocks.lines"), std::to_string(state().lines)},
                {context_.texts("blocks.level"), std::to_string(state().level)},
                {context_.texts("score.time"), ui::stopwatch_text(run_.tick(), Sim::info.ticks_per_second)}}};
}

}  // namespace quarters::blocks

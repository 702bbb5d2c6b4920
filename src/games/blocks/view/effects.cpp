#include "games/blocks/view/effects.hpp"

#include "games/blocks/view/cells.hpp"
#include "ui/look.hpp"

namespace quarters::blocks {
namespace {

using audio::Wave;

const audio::Sound shift_sound{{.wave = Wave::square, .pitch = 520, .seconds = 0.025, .volume = 0.07}};
const audio::Sound turn_sound{
    {.wave = Wave::triangle, .pitch = 620, .to_pitch = 900, .seconds = 0.06, .volume = 0.16}};
const audio::Sound land_sound{{.pitch = 190, .to_pitch = 110, .seconds = 0.09, .volume = 0.35}};
const audio::Sound drop_sound{
    {.pitch = 170, .to_pitch = 55, .seconds = 0.16, .volume = 0.55},
    {.wave = Wave::noise, .pitch = 3000, .to_pitch = 400, .seconds = 0.09, .volume = 0.3}};
const audio::Sound clear_sound{
    {.wave = Wave::noise, .pitch = 900, .to_pitch = 6000, .seconds = 0.25, .volume = 0.14, .attack = 0.05},
    {.wave = Wave::square, .pitch = 523, .seconds = 0.14, .volume = 0.14},
    {.wave = Wave::square, .pitch = 659, .seconds = 0.14, .volume = 0.14, .delay = 0.06},
    {.wave = Wave::square, .pitch = 784, .seconds = 0.35, .volume = 0.14, .delay = 0.12}};
const audio::Sound level_sound{
    {.wave = Wave::triangle, .pitch = 880, .seconds = 0.15, .volume = 0.22, .delay = 0.25},
    {.wave = Wave::triangle, .pitch = 1319, .seconds = 0.5, .volume = 0.22, .delay = 0.36}};
const audio::Sound loss_sound{
    {.wave = Wave::saw, .pitch = 330, .to_pitch = 60, .seconds = 0.9, .volume = 0.25}};

}  // namespace

void Effects::hear(const Event& event, const Player& state) {
  const host::Playback from_piece{.pan = (event.piece.centre.x - 4.5) / 12};
  switch (event.type) {
    case Event::Type::shifted: return context_.sounds.play(shift_sound, from_piece);
    case Event::Type::turned: return context_.sounds.play(turn_sound, from_piece);
    case Event::Type::dropped:
      shake_ = 0.12 + 0.012 * event.rows;
      since_drop_ = 0;
      [[fallthrough]];
    case Event::Type::landed:
      lock_ = event;
      since_lock_ = 0;
      return context_.sounds.play(event.type == Event::Type::dropped ? drop_sound : land_sound, from_piece);
    case Event::Type::scored:
      headline_ = event.rows > 1 ? context_.texts(format("blocks.cleared_{}", std::min(event.rows, 4))) : "";
      points_ = "+" + ui::grouped_digits(event.points);
      since_words_ = 0;
      for (int y = Well::height - 1; y >= 0; --y) {
        if (!state.well.is_full(y)) continue;
        words_y_ = std::max(y - 1.5, 4.0);
        for (int x = 0; x < Well::width; ++x) {
          particles_.burst(centre_of({x, y}), {.shape = gfx::Burst::Shape::chip,
                                               .color = gfx::lighter(color_of(state.well.at({x, y})), 0.3),
                                               .count = 3,
                                               .speed = 12,
                                               .size = 0.24,
                                               .seconds = 1,
                                               .heading = -90,
                                               .spread = 80,
                                               .gravity = 26});
        }
      }
      return context_.sounds.play(clear_sound, {.pitch = 1 + (std::min(event.rows, 4) - 1) / 6.0});
    case Event::Type::levelled:
      headline_ = context_.texts("blocks.level_is", state.level);
      return context_.sounds.play(level_sound);
    case Event::Type::lost: has_lost_ = true; return context_.sounds.play(loss_sound);
    default: return;
  }
}

void Effects::animate(double seconds) {
  particles_.animate(seconds);
  since_lock_ += seconds;
  since_drop_ += seconds;
  since_words_ += seconds;
  if (has_lost_) since_loss_ += seconds;
}

void Effects::draw_lock(gfx::Canvas& canvas) const {
  const double strength = saturate(1 - since_lock_ / 0.19);
  if (strength == 0) return;
  const auto scope = canvas.scope();
  canvas.blend(gfx::Blend::add);
  const gfx::Color color = color_of(letter_of(lock_.piece.kind));
  const Cells cells = lock_.piece.cells();
  for (const Cell cell : cells) {
    const Vec2 corner = corner_of(cell);
    canvas.rect({corner.x, corner.y, 1, 1}, gfx::white.faded(0.65 * strength));
    if (std::find(cells.begin(), cells.end(), cell - Cell{0, 1}) != cells.end()) continue;
    const double trail = std::min<double>(lock_.rows, cell.y) * strength;
    canvas.rect({corner.x + 0.06, corner.y - trail, 0.88, trail},
                {color.faded(0), color.faded(0.4 * strength)});
  }
}

void Effects::draw_words(gfx::Canvas& canvas) const {
  if (since_words_ > 1.1 || context_.role == Role::poster) return;
  const auto scope = canvas.scope();
  canvas.fade(smoothstep(1.1, 0.8, since_words_));
  const Vec2 at{Well::width / 2.0, words_y_ - 1.2 * std::sqrt(since_words_)};
  gfx::TextStyle style{
      .size = 0.85, .align = gfx::Align::centre, .outline = 0.06, .outline_color = ui::night};
  canvas.text(points_, at, style);
  style.size = 1.25;
  style.color = ui::gold;
  canvas.text(headline_, at - Vec2{0, 1.2}, style);
}

void Effects::draw(gfx::Canvas& canvas) const {
  draw_lock(canvas);
  particles_.draw(canvas);
  draw_words(canvas);
}

}  // namespace quarters::blocks

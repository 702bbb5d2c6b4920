#include "cabinet/slowed_mark.hpp"
#include "games/flap/view/controls.hpp"
#include "games/flap/view/view.hpp"
#include "ui/look.hpp"

// What the view draws over the world. It is in the screen's units, so it stays readable when the field is
// small.
namespace quarters::flap {
namespace {

double draw_words(gfx::Canvas& canvas, std::string_view words, Vec2 centre, double size,
                  gfx::Color color = gfx::white) {
  return canvas.text(words, centre,
                     {.size = size,
                      .color = color,
                      .align = gfx::Align::centre,
                      .outline = size / 16 + 0.6,
                      .outline_color = line_color});
}

void draw_centred_caps(gfx::Canvas& canvas, const std::string& caps, Vec2 centre, double size) {
  ui::draw_key_caps(canvas, caps, centre - Vec2{ui::key_caps_width(canvas, caps, size) / 2, 0}, size);
}

void draw_portrait(gfx::Canvas& canvas, const Plumage& plumage, Vec2 centre, double scale, bool dazed) {
  const auto scope = canvas.scope();
  canvas.translate(centre);
  canvas.scale(scale);
  draw_bird(canvas, plumage, {.dazed = dazed});
}

double score_y(const Rect& screen) { return screen.y + (screen.height < 500 ? 36 : 64); }

}  // namespace

void View::draw_score(gfx::Canvas& canvas) const {
  if (state().status == Status::ready || (run_.over() && !can_rewind())) return;
  // Sizes are whole and few, since each is baked.
  const double pop = context_.comfort.less_motion ? 0 : 4 * std::ceil(3 * saturate(1 - since_score_ / 0.16));
  draw_words(canvas, std::to_string(state().pipes_passed), {area_.centre().x, score_y(area_)},
             (area_.height < 500 ? 42 : 62) + pop, beats_best() ? ui::gold : gfx::white);
}

void View::draw_cheer(gfx::Canvas& canvas) const {
  if (cheers_.empty() || run_.over()) return;
  const Cheer& cheer = cheers_.front();
  const double arrived = smoothstep(0, 0.15, cheer_seconds_);
  const double rise = context_.comfort.less_motion ? 0 : 10 * (1 - arrived);
  const bool has_picture = cheer.medal != nullptr || cheer.bird != nullptr;
  // Where there is room, it keeps off the pipes.
  const double beyond_pipes = on_screen({first_pipe_x, 0}).x;
  const bool is_beside = area_.right() - beyond_pipes > 200;
  const double x =
      is_beside ? std::min(mix(beyond_pipes, area_.right(), 0.5), area_.right() - 150) : area_.centre().x;
  const Vec2 at{x + (has_picture ? 20 : 0), score_y(area_) + (is_beside ? 0 : 52) + rise};
  const auto scope = canvas.scope();
  canvas.fade(arrived * smoothstep(cheer_length, cheer_length - 0.25, cheer_seconds_));
  const Vec2 picture = at - Vec2{draw_words(canvas, cheer.words, at, 24, cheer.color) / 2 + 26, 0};
  if (cheer.medal) draw_medal(canvas, *cheer.medal, picture, 17, true);
  if (cheer.bird) draw_portrait(canvas, *cheer.bird, picture, 1.1, false);
}

void View::draw_prompt(gfx::Canvas& canvas) const {
  const ui::Texts& texts = context_.texts;
  const Vec2 low = on_screen({field_size.x / 2, 420});
  if (can_rewind() && run_.over())
    draw_words(canvas, texts("flap.go_back"), on_screen({field_size.x / 2, 200}), 22);
  if (state().status != Status::ready || context_.role != Role::player) return;

  draw_words(canvas, texts("flap.ready"), on_screen({field_size.x / 2, 170}), 44, ui::gold);
  if (!shares_the_screen()) draw_centred_caps(canvas, texts("flap.caps"), low - Vec2{0, 8}, 15);
  draw_words(canvas, texts(shares_the_screen() ? "flap.how_together" : "flap.how"), low + Vec2{0, 28}, 18);
  if (can_rewind()) draw_words(canvas, texts("flap.how_arcs"), low + Vec2{0, 54}, 15);
}

void View::draw_footing(gfx::Canvas& canvas) const {
  const ui::Texts& texts = context_.texts;
  const double soil = on_screen({0, field_size.y + 19}).y;
  const Vec2 at{area_.centre().x, std::min(mix(soil, area_.bottom(), 0.5), soil + 36)};
  std::string words;
  if (run_.setup().practice) {
    words = texts("flap.practice");
  } else if (const Run* ghost = context_.ghost; ghost && ghost->over()) {
    words = texts("flap.ghost_fell", ghost->result().score);
  } else if (context_.best && is_for_a_best()) {
    words = texts("score.best_is", std::max<std::int64_t>(*context_.best, state().pipes_passed));
    const bool is_this_run = state().pipes_passed > *context_.best;
    words = with_slowed_mark(texts, words, is_this_run ? run_.note(slowed_note) > 0 : was_best_slowed_);
  }
  draw_words(canvas, words, at, 17);
}

void View::draw_players(gfx::Canvas& canvas) const {
  // Each lies in the column of the screen that flaps its bird.
  const double column = area_.width / run_.players();
  const double y = area_.bottom() - (area_.height > area_.width ? 110 : 23);
  for (std::size_t player = 0; player < state().birds.size(); ++player) {
    const Bird& bird = state().birds[player];
    const Rect plate = Rect::around({area_.x + column * (static_cast<double>(player) + 0.5), y}, {92, 38});
    canvas.round_rect(plate, 19, line_color.faded(bird.crashed_at ? 0.45 : 0.8));
    const std::vector<int>& seats = context_.seats;
    const auto person = static_cast<std::size_t>(
        std::find(seats.begin(), seats.end(), static_cast<int>(player)) - seats.begin());
    const bool is_own = person < seats.size();
    if (is_own && seats.size() < state().birds.size()) canvas.round_frame(plate, 19, {2.5, ui::gold});
    draw_portrait(canvas, world_.plumage(player), {plate.x + 40, y + 1}, 0.8, bird.crashed_at.has_value());
    draw_words(canvas, std::to_string(player + 1), {plate.x + 15, y}, 15);
    const Vec2 right{plate.right() - 21, y};
    if (bird.crashed_at || !is_own || !shares_the_screen()) {
      draw_words(canvas, std::to_string(bird.score), right, 17, bird.crashed_at ? ui::gold : gfx::white);
    } else if (context_.texts.is_touch()) {
      canvas.circle(right, 5, gfx::white);
      canvas.arc(right, 10, 0, 360, {1.5, gfx::white.faded(0.6)});
    } else {
      draw_centred_caps(canvas, context_.texts(bird_controls[person].caps), right, 13);
    }
  }
}

void View::draw_rewind_button(gfx::Canvas& canvas) const {
  const Rect button = rewind_button();
  canvas.round_rect(button, 18, line_color.faded(rewinder_.rewinds() ? 0.95 : 0.7));
  const Vec2 middle = button.centre() - Vec2{1, 11};
  for (const double tip : {-14, 0}) {
    canvas.polygon(std::array{middle + Vec2{tip, 0}, middle + Vec2{tip + 14, -9}, middle + Vec2{tip + 14, 9}},
                   rewinder_.rewinds() ? ui::gold : gfx::white);
  }
  draw_centred_caps(canvas, context_.texts(rewind_control.caps), button.centre() + Vec2{0, 15}, 11);
}

}  // namespace quarters::flap

#include "games/flap/view/view.hpp"

#include "games/flap/art/land.hpp"
#include "games/flap/view/controls.hpp"
#include "games/flap/view/sounds.hpp"
#include "ui/look.hpp"

namespace quarters::flap {
namespace {

// The field and the least ground under it.
constexpr Vec2 world_size{field_size.x, field_size.y + 64};
// A flap this soon after a crash was meant to prevent it.
constexpr double late_flap_seconds = 0.3;

}  // namespace

View::View(FlapRun& run, const ViewContext& context) : run_(run), context_(context), world_(run, context_) {
  run_.listen([this](Event event) {
    world_.hear(event);
    if (event.kind == Event::Kind::scored) scored();
  });
}

void View::resize(const Rect& area) {
  area_ = area;
  const Rect world = ui::fitted(world_size, area);
  scale_ = world.width / world_size.x;
  // On a tall screen the ground gets most of the spare room, and the thumbs with it.
  origin_ = {world.x, mix(area.y, world.y, 0.8)};
}

bool View::is_for_a_best() const {
  return context_.role == Role::player && run_.unaided() && run_.setup().is_for_a_best();
}

bool View::earns(const Species& species) const {
  return is_for_a_best() && run_.contest() == species.course().contest() &&
         context_.best.value_or(0) < species.score && species.score <= state().pipes_passed;
}

Rect View::rewind_button() const {
  const double side = 64;
  const double above_players = run_.players() > 1 && area_.width >= area_.height ? 40 : 0;
  return {area_.x + 14, area_.bottom() - side - 14 - above_players, side, side};
}

bool View::rewind_input(const ui::Input& input) {
  using Kind = ui::Input::Kind;
  const bool is_key = is_rewind_key(input.key);
  const bool lifts = input.kind == Kind::pointer_up || input.kind == Kind::pointer_leave;
  if ((lifts && input.finger == rewinding_finger_) || (is_key && input.kind == Kind::key_up))
    rewinder_.hold(false);

  if ((is_key && input.presses(input.key)) ||
      (input.kind == Kind::pointer_down && rewind_button().contains(input.at))) {
    rewinder_.hold(true);
    rewinding_finger_ = input.finger;
  } else if (!flapper(input, run_.players(), context_.seats, area_)) {
    return false;
  } else if (run_.over() && since_end_ > late_flap_seconds) {
    rewinder_.go_back_a_little();
  } else {
    return rewinder_.rewinds();
  }
  context_.sounds.play(rewind_sound);
  return true;
}

bool View::input(const ui::Input& input) {
  if (context_.role != Role::player) return false;
  if (can_rewind() && rewind_input(input)) return true;
  const std::optional<int> player = flapper(input, run_.players(), context_.seats, area_);
  if (player && !state().birds[static_cast<std::size_t>(*player)].crashed_at) run_.give({}, *player);
  return player.has_value();
}

void View::scored() {
  const ui::Texts& texts = context_.texts;
  const int score = state().pipes_passed;
  since_score_ = 0;
  if (beats_best() && context_.best == score - 1) {
    cheers_.push_back({texts("score.new_best"), ui::gold});
    context_.sounds.play(new_best_sound);
    world_.celebrate();
  }
  for (const Medal& medal : medals) {
    if (medal.score != score || !run_.setup().is_for_a_best()) continue;
    cheers_.push_back({texts(medal.name), gfx::lighter(medal.color, 0.3), &medal});
    context_.sounds.play(medal_sound);
  }
  for (const Species& species : aviary()) {
    if (species.score == score && earns(species))
      cheers_.push_back(
          {texts("flap.new_bird_is", texts(species.name())), gfx::white, nullptr, &species.plumage});
  }
  if (score % pipes_in_a_land == 0) cheers_.push_back({texts(land_of(score).name), gfx::white});
}

void View::jumped() {
  world_.jumped();
  cheers_.clear();
  cheer_seconds_ = 0;
}

void View::before_tick() {
  world_.before_tick();
  if (can_rewind()) rewinder_.before_tick(run_);
}

void View::animate(double seconds) {
  if (rewinder_.animate(run_, seconds)) jumped();
  world_.animate(seconds);
  since_score_ += seconds;
  since_end_ = run_.over() ? since_end_ + seconds : 0;
  if (cheers_.empty()) return;
  cheer_seconds_ += seconds;
  if (cheer_seconds_ < cheer_length) return;
  cheers_.erase(cheers_.begin());
  cheer_seconds_ = 0;
}

void View::draw(gfx::Canvas& canvas, double blend) {
  {
    const auto in_field = canvas.scope();
    canvas.translate(origin_);
    canvas.scale(scale_);
    world_.draw(canvas, blend);
  }
  if (context_.role == Role::poster) return;
  if (rewinder_.speed() < 1) canvas.rect(area_, gfx::rgb(0x2a1f66).faded(0.25 * (1 - rewinder_.speed())));
  draw_score(canvas);
  draw_cheer(canvas);
  draw_prompt(canvas);
  run_.players() > 1 ? draw_players(canvas) : draw_footing(canvas);
  if (can_rewind()) draw_rewind_button(canvas);
}

std::vector<Control> View::controls() const {
  return controls_for(run_.setup(), context_.seats, context_.texts.is_touch());
}

Epilogue View::epilogue() const {
  const ui::Texts& texts = context_.texts;
  Epilogue epilogue{.keep_clear = on_screen({bird_start.x, field_size.y})};
  if (run_.players() > 1) {
    const std::optional<int> winner = run_.sim().winner();
    epilogue.title = winner ? texts("flap.wins", *winner + 1) : texts("flap.tie");
    for (std::size_t player = 0; player < state().birds.size(); ++player)
      epilogue.stats.push_back(
          {texts(bird_controls[player].action), std::to_string(state().birds[player].score)});
    return epilogue;
  }

  epilogue.retry_takes_press = true;
  if (run_.setup().practice) return epilogue;
  const int score = state().pipes_passed;
  for (const Medal& medal : medals) {
    if (score >= medal.score) epilogue.title = texts(medal.name);
  }
  epilogue.emblem = [score](gfx::Canvas& canvas, const Rect& area) {
    Vec2 at{area.centre().x - 78, area.y + 20};
    for (const Medal& medal : medals) {
      draw_medal(canvas, medal, at, 18, score >= medal.score);
      at.x += 52;
    }
  };
  for (const Species& species : aviary()) {
    if (earns(species)) epilogue.stats.push_back({texts("flap.new_bird"), texts(species.name())});
  }
  return epilogue;
}

}  // namespace quarters::flap

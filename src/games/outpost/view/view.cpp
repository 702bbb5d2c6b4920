#include "games/outpost/view/view.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/view/ghost.hpp"
#include "games/outpost/view/routes.hpp"
#include "games/outpost/view/symbols.hpp"

namespace quarters::outpost {

View::View(OutpostRun& run, const ViewContext& context)
    : run_(run),
      sim_(run.sim()),
      context_(context),
      camera_(corner_of({sim_.terrain().width(), sim_.terrain().height()})),
      directed_(context.role != quarters::Role::player) {
  if (context.role == quarters::Role::player) stage_.look_through(viewer);
  run.listen([this](const Event& event) {
    stage_.hear(event);
    notices_.hear(event);
    commander_.hear(event);
    if (event.what == Happening::died) last_death_ = event.at;
  });
}

void View::resize(const Rect& area) {
  const bool first = camera_.area().empty();
  camera_.resize(area, is_poster() ? 0 : Panel::width_in(area));
  if (is_poster()) {
    camera_.fit(std::max(13.0, 9.5 * area.width / std::max(1.0, area.height)));
  } else if (first) {
    // A small screen starts further out, so that the minerals are in sight.
    const double side = std::min(area.width, area.height);
    camera_.zoom(side < 480 ? -2 : side < 620 ? -1 : 0, area.centre());
    go_home();
  }
  if (!directed_) return;
  director_.watch();
  director_.cut();
}

void View::go_home() {
  camera_.look_at(home_of(sim_));
  // On an upright phone the panel reaches the middle, so the base goes below it.
  const Rect area = camera_.area();
  if (Panel::width_in(area) > 0.4 * area.width) camera_.scroll({0, -0.17 * area.height});
}

bool View::input(const ui::Input& input) {
  const Vec2 before = camera_.centre();
  const bool used = pass_on(input);
  if (camera_.centre() != before) directed_ = false;
  return used;
}

bool View::pass_on(const ui::Input& input) {
  if (input.kind == ui::Input::Kind::focus_lost) release();
  if (input.is_pointer() || input.kind == ui::Input::Kind::pointer_leave) {
    if (!hints_.input(input)) pointer_.input(input);
    return true;
  }
  return scrolling_.input(input) || press_key(input);
}

bool View::press_key(const ui::Input& input) {
  if (input.cancels() && commander_.pending()) {
    commander_.drop_pending();
    return true;
  }
  if (input.presses(ui::Key::space) || input.presses(ui::Key::home)) {
    const std::optional<Notices::Alarm>& alarm = notices_.alarm();
    if (alarm && input.key == ui::Key::space) {
      camera_.look_at(alarm->place);
    } else {
      go_home();
    }
    return true;
  }
  if (input.presses(ui::Key::v)) {
    shows_routes_ = !shows_routes_;
    context_.sounds.play(ui::press_sound);
    return true;
  }
  for (const Option& option : commander_.card()) {
    if (!input.presses(option.key())) continue;
    commander_.choose(option);
    return true;
  }
  return false;
}

void View::release() {
  pointer_.release();
  scrolling_.release();
  panel_.input({.kind = ui::Input::Kind::focus_lost});
}

void View::before_tick() {
  if (directed_) director_.watch();
  stage_.watch();
  notices_.watch();
  hints_.watch();
}

void View::animate(double seconds) {
  animated_ = true;
  pointer_.animate(seconds);
  if (scrolling_.animate(seconds, pointer_.free_point())) directed_ = false;
  if (directed_) director_.animate(seconds);
  stage_.animate(seconds);
  notices_.animate(seconds);
}

void View::draw(gfx::Canvas& canvas, double blend) {
  const Rect area = camera_.area();
  const auto scope = canvas.scope();
  canvas.clip(area);
  draw_world(canvas, run_.over() ? 1 : blend);
  if (is_poster()) return;

  const Rect inner = area.grown(-14);
  const std::optional<Option> pending = commander_.pending();
  if (pending) draw_pending(canvas, *pending, inner);
  pointer_.draw(canvas);
  panel_.draw(canvas, area);

  const bool hinting = context_.role == quarters::Role::player && !pending && !run_.over();
  const bool low = panel_.area().bottom() > area.bottom() - 70;
  const double beside_panel = panel_.area().x - 8 - inner.x;
  if (hinting) {
    hints_.draw(canvas, {inner.x, inner.y, low ? beside_panel : inner.width, inner.height},
                pointer_.by_touch());
  } else {
    hints_.hide();
  }

  // Between the pause button and the panel if there is room, and otherwise under them.
  const double side = Panel::width_in(area);
  const Rect between{area.x + side, inner.y, area.width - 2 * side, inner.height};
  const Rect beside{inner.x, area.y + 64, beside_panel, inner.height};
  const Rect under{inner.x, panel_.area().bottom() + 10, inner.width, inner.height};
  notices_.draw(canvas, between.width > 400 ? between : beside.width > 300 ? beside : under);
}

void View::draw_world(gfx::Canvas& canvas, double blend) {
  const auto scope = canvas.scope();
  camera_.apply(canvas);
  const std::optional<Aim> aim = pointer_.by_touch() ? std::nullopt : pointer_.aim();
  // No frame need follow one that is paused or over, or an audience's first, which may be a screenshot.
  const bool snapshot = !std::exchange(drawn_, true) && context_.role != quarters::Role::player;
  stage_.draw(canvas, {.blend = blend,
                       .still = !std::exchange(animated_, false) || run_.over() || snapshot,
                       .signs = !is_poster(),
                       .highlights = {selection_.ids(), aim && aim->thing ? aim->thing->id : 0},
                       .underlay = [&] {
                         if (shows_routes_) draw_routes(canvas, sim_.state(), selection_, blend);
                       }});
}

void View::draw_pending(gfx::Canvas& canvas, const Option& pending, const Rect& foot) const {
  const bool builds = pending.verb == Verb::build;
  if (const std::optional<Aim> aim = pointer_.aim(); aim && builds) {
    draw_ghost(canvas, camera_, sim_, context_.texts, kind_of(pending.kind), aim->place);
  }
  const std::string key =
      format("outpost.prompt.{}{}", builds ? "build" : "attack", pointer_.by_touch() ? "_touch" : "");
  draw_tag(canvas, context_.texts(key), {foot.centre().x, foot.bottom()}, foot,
           builds ? work_color : foe_color);
}

host::Cursor View::cursor() const {
  if (panel_.surface().pointing()) return host::Cursor::hand;
  const std::optional<Aim> aim = pointer_.aim();
  const bool on_enemy = aim && aim->thing && aim->thing->is_enemy_of(viewer) && !selection_.units().empty();
  return commander_.pending() || on_enemy ? host::Cursor::crosshair : host::Cursor::arrow;
}

Epilogue View::epilogue() const {
  const ui::Texts& texts = context_.texts;
  const Player& player = sim_.player(viewer);
  // The results leave the last explosion in sight.
  const bool seen = last_death_ && camera_.sight().contains(*last_death_);
  const int seconds = run_.tick() / game_info.ticks_per_second;
  return {.title = texts(run_.result().status == Status::won ? "outpost.end.won" : "outpost.end.lost"),
          .stats = {{texts("outpost.end.mined"), ui::grouped_digits(player.mined)},
                    {texts("outpost.end.destroyed"), ui::grouped_digits(player.destroyed)},
                    {texts("score.time"), format("{}:{:02}", seconds / 60, seconds % 60)}},
          .keep_clear = seen ? std::optional(camera_.point_of(*last_death_)) : std::nullopt};
}

}  // namespace quarters::outpost

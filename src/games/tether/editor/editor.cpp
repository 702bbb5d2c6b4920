#include "games/tether/editor/editor.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/file_kind.hpp"
#include "core/timing.hpp"
#include "games/tether/art/palette.hpp"
#include "games/tether/bot/bot.hpp"
#include "games/tether/editor/edits.hpp"
#include "games/tether/editor/inspector.hpp"
#include "games/tether/editor/palette.hpp"
#include "games/tether/editor/tracing.hpp"
#include "runner/run_of.hpp"

namespace quarters::tether {
namespace {

constexpr double closest_zoom = 12;

}  // namespace

std::unique_ptr<Screen> open_editor(AppServices& services, const host::File* file) {
  auto editor = std::make_unique<Editor>(services);
  editor->begin(file);
  return editor;
}

Editor::Editor(AppServices& services)
    : EditorScreen(services, starter_named(Sim::info.name), draft_, closest_zoom),
      scenery_(world_colors.front()) {}

bool Editor::receive(const host::File& file) {
  if (kind_of_file(file.bytes) != FileKind::picture) return EditorScreen::receive(file);
  try {
    add_image(file);
  } catch (const InputError& error) {
    throw error.inside(file.name);
  }
  return true;
}

void Editor::add_image(const host::File& file) {
  const std::shared_ptr<const Stencil> stencil = Stencil::from_png(traced_mask(PictureFile(file.bytes)));
  const Vec2 pixels = corner_of(stencil->pixels);
  const double scale = std::min(1.0, ui::fitted(pixels, world().scaled(0.6)).width / pixels.x);
  close_dialog();
  toolbox_.choose(Tool::select);
  draft_.change(edits::add({.kind = ShapeKind::image,
                            .centre = Snap{}.place(world().nearest_to(camera().centre())),
                            .size = pixels * scale,
                            .stencil = stencil}));
}

bool Editor::edit(const ui::Input& input) {
  if (!input.is_pointer()) return input.is_key() && press_key(input);
  // A finger is less exact than a mouse.
  toolbox_.point(input, (input.touch ? 2 : 1) / camera().zoom());
  if (shows_string_) trail(input.at);
  return true;
}

bool Editor::press_key(const ui::Input& input) {
  using ui::Key;
  if (input.cancels()) {
    if (toolbox_.interrupt() || draft_.take_back_corners()) return true;
    const bool had_any = toolbox_.tool() != Tool::select || !draft_.selection().empty();
    toolbox_.choose(Tool::select);
    draft_.selection().clear();
    return had_any;
  }
  if (is_dragging()) return false;

  if (const auto tool = tool_for(input)) {
    toolbox_.choose(*tool);
  } else if (input.presses(Key::enter) || input.presses(Key::keypad_enter)) {
    toolbox_.finish();
  } else if (input.presses(Key::del) || input.presses(Key::backspace)) {
    draft_.corners().empty() ? draft_.change(edits::remove()) : draft_.undo();
  } else if (const Vec2 heading = ui::heading_of(input.key); heading != Vec2{}) {
    draft_.change(edits::move(heading * (input.shift ? 10 : 1)));
  } else if (input.presses(Key::left_bracket)) {
    draft_.change(edits::reorder(input.shift ? edits::Layer::bottom : edits::Layer::lower));
  } else if (input.presses(Key::right_bracket)) {
    draft_.change(edits::reorder(input.shift ? edits::Layer::top : edits::Layer::higher));
  } else {
    return use_clipboard(input);
  }
  return true;
}

bool Editor::use_clipboard(const ui::Input& input) {
  using ui::Key;
  if (input.is_shortcut(Key::a)) {
    toolbox_.choose(Tool::select);
    draft_.selection() = all_items(draft_.level());
  } else if (input.is_shortcut(Key::c) || input.is_shortcut(Key::x)) {
    if (!draft_.selection().empty()) clip_ = edits::copy_of(draft_.level(), draft_.selection());
    if (input.key == Key::x) draft_.change(edits::remove());
  } else if (input.is_shortcut(Key::v)) {
    // The first thing copied lands under the pointer, and the rest keep their places round it.
    const Vec2 first = place_of(clip_, *all_items(clip_).begin());
    toolbox_.choose(Tool::select);
    draft_.change(edits::paste(clip_, Snap{toolbox_.snaps}.place(world().nearest_to(input.at)) - first));
  } else if (input.is_shortcut(Key::d)) {
    draft_.change(edits::duplicate());
  } else {
    return false;
  }
  return true;
}

void Editor::trail(Vec2 pointer) {
  const Vec2 target = world().nearest_to(pointer);
  const auto length = static_cast<std::size_t>(draft_.level().length);
  if (live_string_.size() != length || world().nearest_to(live_string_.front()) != live_string_.front())
    live_string_.assign(length, target);
  walker_.walk(live_string_, target, world());
}

void Editor::follow_draft() {
  // In the middle of a drag, only the live string needs the masks.
  if ((draft_.is_previewing() && !shows_string_) ||
      std::exchange(revision_, draft_.revision()) == draft_.revision())
    return;
  const Setup& level = draft_.level();
  if (solver_ && level.contest() != checked_contest_) solver_.reset();
  problem_.reset();
  try {
    // Taken out first, since an update that fails leaves it half done.
    std::optional<Course> course = std::exchange(course_, std::nullopt);
    course ? course->update(level) : static_cast<void>(course.emplace(level));
    course_ = std::move(course);
    check_playable(level, *course_);
  } catch (const InputError& error) {
    problem_ = error.phrase();
  }
}

void Editor::check() {
  interrupt();
  toolbox_.finish();
  follow_draft();
  if (is_checking()) return solver_.reset();
  if (problem_) return services().show_error(*problem_);
  solver_.emplace(Sim(draft_.level()));
  checked_contest_ = draft_.level().contest();
}

bool Editor::plays_motion() const {
  const std::vector<Shape>& shapes = draft_.level().shapes;
  return shows_motion_ &&
         std::any_of(shapes.begin(), shapes.end(), [](const Shape& shape) { return shape.moves(); });
}

void Editor::animate(double seconds) {
  if (plays_motion()) motion_ticks_ += seconds * ticks_per_second;
  follow_draft();
  if (!is_checking() || draft_.is_previewing()) return;

  // For at most half of the time that has passed, so that the screen keeps answering.
  const double until = seconds_now() + std::min(seconds / 2, 0.012);
  while (seconds > 0.002 && is_checking() && seconds_now() < until) solver_->work();
  if (attempt()->verdict != Attempt::Verdict::solved) return;
  draft_.change([&](Setup& level, Selection&) {
    level.medals = medals_for(static_cast<int>(attempt()->route.size()));
  });
}

ui::Widget Editor::palette() {
  return tool_palette(texts(), toolbox_,
                      [this] { services().host().desk.choose_file(".png,.jpg,.jpeg,.gif"); });
}

void Editor::list_properties(ui::Properties& properties) { inspect(properties, texts(), draft_, toolbox_); }

std::vector<ui::Widget> Editor::switches() {
  const auto toggle = [this](const std::string& key, bool& on) {
    return ui::tool_button(key, texts()(key), on, [this, &on] {
      on = !on;
      live_string_.clear();
      if (&on == &shows_motion_) motion_ticks_ = 0;
    });
  };
  return {toggle("tether.editor.snap", toolbox_.snaps), toggle("tether.editor.motion", shows_motion_),
          toggle("tether.editor.string", shows_string_),
          ui::tool_button("tether.editor.check",
                          texts()(is_checking() ? "tether.editor.stop" : "tether.editor.check"),
                          is_checking(), [this] { check(); })
              .width(62)};
}

EditorScreen::Status Editor::status() {
  if (problem_) return {texts()(*problem_), true};
  if (!solver_) return {texts()(format("tether.help.{}", name_of(toolbox_.tool())))};
  switch (attempt()->verdict) {
    case Attempt::Verdict::searching: return {texts()("tether.check.searching")};
    case Attempt::Verdict::solved:
      return {
          texts()("tether.check.solved",
                  ui::stopwatch_text(static_cast<std::int64_t>(attempt()->route.size()), ticks_per_second))};
    case Attempt::Verdict::sealed_off: return {texts()("tether.check.sealed_off"), true};
    case Attempt::Verdict::gave_up: break;
  }
  return {texts()("tether.check.gave_up"), true};
}

void Editor::draw_attempt(gfx::Canvas& canvas, double unit) const {
  Contour line{draft_.level().start.at};
  for (const Vec2 point : attempt()->route) {
    if (distance(point, line.back()) >= 4) line.push_back(point);
  }
  const bool is_solved = attempt()->verdict == Attempt::Verdict::solved;
  canvas.polyline(line, {2.5 * unit, is_solved ? goal_color : gfx::white.faded(0.7)});
  if (is_solved || !attempt()->stuck_at) return;
  const Vec2 stuck = *attempt()->stuck_at;
  canvas.arc(stuck, 14 * unit, 0, 360, {2 * unit, gfx::white});
  canvas.text("?", stuck, {.size = 20 * unit, .align = gfx::Align::centre, .outline = 2 * unit});
}

void Editor::draw_world(gfx::Canvas& canvas) {
  follow_draft();
  const double unit = 1 / camera().zoom();
  // Shapes are dragged where the file puts them, so they stand there meanwhile.
  const std::optional<double> ticks =
      plays_motion() && !is_dragging() ? std::optional(motion_ticks_) : std::nullopt;
  scenery_.draw(canvas, draft_.level(), {.ticks = ticks});
  canvas.circle(draft_.level().start.at, 3, string_color);
  toolbox_.shown_ticks = ticks;
  if (solver_) draw_attempt(canvas, unit);

  live_touches_ = shows_string_ && course_ && course_->touch(live_string_, course_->moment(ticks, 0));
  if (shows_string_ && !live_string_.empty()) draw_string(canvas, live_string_, live_touches_);
  toolbox_.draw(canvas, unit);
}

}  // namespace quarters::tether

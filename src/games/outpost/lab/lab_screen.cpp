#include "games/outpost/lab/lab_screen.hpp"

namespace quarters::outpost::lab {
namespace {

// In tiles.
constexpr double pointer_reach = 0.9;
constexpr double finger_reach = 2.5;

std::string key_of(nav::Method method) { return format("outpost.method.{}", quarters::name_of(method)); }

}  // namespace

std::unique_ptr<Screen> open_lab(AppServices& services) { return std::make_unique<LabScreen>(services); }

LabScreen::LabScreen(AppServices& services)
    : services_(services), surface_(services.sounds()), layout_(ready_scenes()[0].make()) {
  surface_.set_focus("play");
}

void LabScreen::input(const ui::Input& input) {
  if (point(input) || press_key(input) || surface_.input(input)) return;
  if (input.cancels()) services_.pop();
}

bool LabScreen::point(const ui::Input& input) {
  using What = ui::Input::Kind;
  if (input.kind == What::focus_lost || input.kind == What::pointer_leave) {
    brush_.lift();
    hovered_place_.reset();
  }
  if (!input.is_pointer()) return false;
  const Vec2 place = board_.place_at(input.at);
  const bool is_over_board = board_.area().contains(input.at);
  hovered_place_ = is_over_board && !input.touch ? std::optional(place) : std::nullopt;
  const bool presses = input.kind == What::pointer_down && is_over_board;
  if (!presses && !brush_.is_down()) return false;

  if (input.kind == What::pointer_up) {
    brush_.lift();
  } else if (presses ? brush_.press(layout_, place, input.touch ? finger_reach : pointer_reach,
                                    input.button == ui::Button::right)
                     : brush_.drag(layout_, place)) {
    if (!trial_is_stale_) services_.sounds().play(ui::focus_sound);
    scene_.reset();
    trial_is_stale_ = true;
  }
  return true;
}

bool LabScreen::press_key(const ui::Input& input) {
  using ui::Key;
  const auto holds = [&](Key key) {
    return input.presses(key) || (input.kind == ui::Input::Kind::key_repeat && input.key == key);
  };
  const int digit = static_cast<int>(input.key) - static_cast<int>(Key::digit1);
  if (holds(Key::right) || holds(Key::pad_right_shoulder)) {
    tell(&Story::step_on);
  } else if (holds(Key::left) || holds(Key::pad_left_shoulder)) {
    tell(&Story::step_back);
  } else if (input.presses(Key::space)) {
    tell(&Story::toggle_play);
  } else if (digit >= 0 && digit < static_cast<int>(methods.size()) && input.presses(input.key)) {
    feature(methods[digit]);
  } else {
    return false;
  }
  services_.sounds().play(ui::focus_sound);
  return true;
}

void LabScreen::load_scene(std::size_t index) {
  layout_ = ready_scenes()[index].make();
  scene_ = index;
  try_again();
}

void LabScreen::try_again() {
  comparison_ = Comparison(layout_);
  story_ = Story(comparison_.steps());
  trial_is_stale_ = false;
}

void LabScreen::feature(nav::Method method) {
  featured_ = method;
  story_.finish();
}

void LabScreen::tell(void (Story::*how)()) {
  if (trial_is_stale_) try_again();
  if (!comparison_.found_a_way()) return;
  featured_ = nav::Method::crossing;
  (story_.*how)();
}

host::Cursor LabScreen::cursor() const {
  if (!hovered_place_) return host::Cursor::arrow;
  return Brush::is_on_an_end(layout_, *hovered_place_, pointer_reach) ? host::Cursor::hand
                                                                      : host::Cursor::crosshair;
}

std::string LabScreen::caption() const {
  const ui::Texts& texts = services_.texts();
  if (!comparison_.found_a_way()) return texts("outpost.lab.cut_off");
  if (featured_ != nav::Method::crossing) return texts(key_of(featured_) + ".about");
  const nav::CrossingSteps& steps = comparison_.steps();
  const int item = story_.beat().item;
  switch (story_.beat().step) {
    case Story::Step::line: return texts("outpost.lab.line");
    case Story::Step::entry: return texts("outpost.lab.entry", item + 1, steps.detours.size());
    case Story::Step::walks: return texts("outpost.lab.walks");
    case Story::Step::exit: return texts("outpost.lab.exit", steps.detours[item].walks[0].size() - 1);
    case Story::Step::waypoints: return texts("outpost.lab.waypoints", steps.waypoints.size());
    case Story::Step::drop: return texts("outpost.lab.drop");
    case Story::Step::taut: break;
  }
  return texts("outpost.lab.taut", steps.kept.size(), steps.waypoints.size());
}

ui::Widget LabScreen::small_button(std::string id, std::string text, bool lit, ui::Action action) const {
  ui::Widget button = ui::option_button(std::move(id), std::move(text), lit, color_of(nav::Method::crossing),
                                        std::move(action));
  button.style.size = is_roomy() ? 15 : 13;
  return std::move(button).height(44).padding(is_roomy() ? 16 : 9, 0);
}

ui::Widget LabScreen::header() {
  const ui::Texts& texts = services_.texts();
  ui::Widget scenes = ui::row().gap(6);
  for (std::size_t index = 0; index < ready_scenes().size(); ++index) {
    const std::string name(ready_scenes()[index].name);
    scenes.add(small_button(name, texts(name), scene_ == index, [this, index] { load_scene(index); }).grow());
  }
  ui::Widget top =
      ui::row({small_button("back", texts("menu.back"), false, [this] { services_.pop(); }),
               ui::label(texts("outpost.lab.title"), is_roomy() ? 26 : 19),
               ui::label(texts("outpost.lab.hint"), is_roomy() ? 14 : 11).color(ui::dim_ink).width(1).grow()})
          .gap(is_roomy() ? 18 : 10);
  if (is_upright()) return ui::column({std::move(top), std::move(scenes)}).gap(8);
  top.add(std::move(scenes));
  return top;
}

ui::Widget LabScreen::card(nav::Method method) {
  const ui::Texts& texts = services_.texts();
  const Comparison::Outcome& outcome = comparison_.of(method);
  const gfx::Color color = color_of(method);
  const double size = is_roomy() ? 14 : 12;
  const auto figure = [&](std::string_view key, std::string value) {
    return ui::row(
        {ui::label(texts(key), size).color(ui::dim_ink).grow(), ui::label(std::move(value), size)});
  };
  const double length = nav::length_of(outcome.path);
  const double of_grid = 100 * length / nav::length_of(comparison_.of(nav::Method::grid).path);
  const bool found = comparison_.found_a_way();
  ui::Widget words =
      ui::column(
          {ui::spacer(), ui::label(texts(key_of(method)), is_roomy() ? 20 : 15).color(color),
           figure("outpost.lab.length", found ? format("{:.2f}", length) : texts("outpost.lab.no_way")),
           figure("outpost.lab.of_grid", found ? format("{:.1f}%", of_grid) : "-"),
           figure("outpost.lab.time", texts("outpost.lab.micros", format("{:.1f}", outcome.micros))),
           ui::spacer()})
          .gap(is_roomy() ? 4 : 0);
  ui::Widget preview = ui::picture([this, method](gfx::Canvas& canvas, const Rect& room, ui::Attention) {
    const Board small(room.grown(-3));
    small.draw_ground(canvas, layout_.grid);
    small.draw_path(canvas, comparison_.of(method).path, color_of(method));
    small.draw_ends(canvas, layout_);
  });
  const auto paint = [color, lit = method == featured_](gfx::Canvas& canvas, const Rect& area,
                                                        ui::Attention attention) {
    canvas.round_rect(area, 12, gfx::lighter(ui::slate, attention.focused ? 0.1 : 0.03));
    canvas.round_frame(area, 12,
                       {lit ? 2.0 : 1.0, lit ? color : gfx::white.faded(attention.focused ? 0.6 : 0.1)});
  };
  ui::Widget body =
      is_upright()
          ? ui::column({std::move(preview).height(area_.width * 0.18), std::move(words)})
          : ui::row({std::move(preview).width(1).grow(1.6), std::move(words).width(108).grow(0.2)}).height(1);
  return std::move(body)
      .gap(is_roomy() ? 12 : 6)
      .padding(is_roomy() ? 12 : 7, is_roomy() ? 10 : 5)
      .width(1)
      .grow()
      .painted(paint)
      .on_press(key_of(method), [this, method] { feature(method); });
}

ui::Widget LabScreen::step_bar() {
  const ui::Texts& texts = services_.texts();
  const double width = is_roomy() ? 46 : 44;
  ui::Widget buttons =
      ui::row({small_button("step_back", "←", false, [this] { tell(&Story::step_back); })
                   .named(texts("outpost.lab.step_back"))
                   .width(width)
                   .grow(),
               small_button("play", texts(story_.playing() ? "outpost.lab.pause" : "outpost.lab.play"), true,
                            [this] { tell(&Story::toggle_play); })
                   .width(3 * width)
                   .grow(),
               small_button("step_on", "→", false, [this] { tell(&Story::step_on); })
                   .named(texts("outpost.lab.step_on"))
                   .width(width)
                   .grow()})
          .gap(6);
  ui::Widget words = ui::row().gap(12).height(44).grow();
  if (featured_ == nav::Method::crossing && comparison_.found_a_way()) {
    words.add(ui::label(format("{} / {}", story_.index() + 1, story_.size()), 14)
                  .color(ui::dim_ink)
                  .centred()
                  .width(54));
  }
  words.add(ui::label(caption(), is_roomy() ? 16 : 13).width(1).grow());
  if (is_upright()) return ui::column({std::move(words).height(54), std::move(buttons)}).gap(4);
  return ui::row({std::move(buttons), std::move(words).width(1)}).gap(12);
}

void LabScreen::draw_board(gfx::Canvas& canvas, const Rect& room) {
  board_ = Board(room.grown(-3));
  board_.draw_ground(canvas, layout_.grid);
  for (const nav::Method method : methods) {
    if (method == featured_ || story_.beat().step != Story::Step::taut) continue;
    board_.draw_other_path(canvas, comparison_.of(method).path, color_of(method));
  }
  if (featured_ == nav::Method::crossing && comparison_.found_a_way()) {
    board_.draw_story(canvas, layout_, comparison_, story_);
  } else {
    board_.draw_path(canvas, comparison_.of(featured_).path, color_of(featured_));
  }
  if (hovered_place_) board_.draw_cursor(canvas, cell_at(*hovered_place_));
  board_.draw_ends(canvas, layout_);
}

void LabScreen::draw(gfx::Canvas& canvas) {
  if (trial_is_stale_) try_again();
  const double gap = is_roomy() ? 14 : 8;
  ui::Widget board =
      ui::picture([this](gfx::Canvas& on, const Rect& room, ui::Attention) { draw_board(on, room); });
  ui::Widget cards = (is_upright() ? ui::row() : ui::column()).gap(gap);
  for (const nav::Method method : methods) cards.add(card(method));

  ui::Widget page = ui::column({header()}).gap(gap).padding(1.4 * gap, 1.2 * gap);
  if (is_upright()) {
    page.add(std::move(board).grow());
    page.add(std::move(cards));
  } else {
    page.add(
        ui::row({std::move(board).width(1).grow(2.42), std::move(cards).width(1).grow()}).gap(gap).grow());
  }
  page.add(step_bar());
  ui::draw_hall(canvas, area_);
  surface_.show(std::move(page), area_, canvas);
}

}  // namespace quarters::outpost::lab

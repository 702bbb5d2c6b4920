#include "cabinet/editor_screen.hpp"

#include "core/error.hpp"

namespace quarters {
namespace {

constexpr double bar_height = 46;
constexpr double palette_width = 132;
constexpr double panel_width = 252;
constexpr double status_height = 30;

void paint_bar(gfx::Canvas& canvas, const Rect& area, ui::Attention /*attention*/) {
  canvas.rect(area, gfx::darker(ui::slate, 0.18));
  canvas.round_frame(area, 0, {1, gfx::white.faded(0.07)});
}

}  // namespace

EditorScreen::EditorScreen(Arcade& arcade, const Starter& game, ui::Document& document, double closest_zoom)
    : arcade_(arcade),
      game_name_(game.info.name),
      document_(document),
      workbench_(arcade.host(), arcade.texts(), game, document,
                 [&arcade](std::string message) { arcade.notify(std::move(message)); }),
      camera_(closest_zoom),
      bars_(arcade.sounds(), ui::Surface::Keys::ignore),
      dialog_surface_(arcade.sounds()) {
  bars_.type_with(arcade.host().text_entry);
}

void EditorScreen::begin(const host::File* file) { workbench_.begin(file); }

void EditorScreen::resize(const Rect& area) {
  area_ = area;
  viewport_ = Rect::between(area.top_left() + Vec2{palette_width, bar_height},
                            area.bottom_right() - Vec2{panel_width, status_height});
  camera_.follow(viewport_, world());
}

bool EditorScreen::receive(const host::File& file) {
  interrupt();
  bars_.clear();
  workbench_.open(file);
  camera_.fit();
  return true;
}

void EditorScreen::input(const ui::Input& input) {
  if (input.is_pointer()) pointer_ = input.at;
  if (dialog_) {
    const bool cancels = !dialog_surface_.input(input) && input.cancels();
    if (cancels || dialog_->is_done()) dialog_.reset();
    return;
  }
  if (input.kind == ui::Input::Kind::focus_lost && is_dragging()) interrupt();
  if (!is_dragging() && (bars_.input(input) || shortcut(input))) return;
  if (camera_.input(input) || (input.kind == ui::Input::Kind::pointer_down && !viewport_.contains(input.at)))
    return;

  ui::Input in_world = input;
  in_world.at = camera_.to_world(pointer_);
  if (!edit(in_world) && input.cancels()) arcade_.pop();
}

bool EditorScreen::shortcut(const ui::Input& input) {
  using ui::Key;
  const bool redoes = input.is_shortcut(Key::y) || (input.is_shortcut(Key::z) && input.shift);
  const char* id = redoes                      ? "editor.redo"
                   : input.is_shortcut(Key::z) ? "editor.undo"
                   : input.is_shortcut(Key::s) ? "editor.save"
                   : input.is_shortcut(Key::o) ? "editor.open"
                   : input.presses(Key::tab)   ? "editor.play"
                                               : "";
  const ui::Widget* button = bars_.find(id);
  if (button) button->action();
  return button != nullptr;
}

void EditorScreen::share() try {
  arcade_.share(workbench_.playable_text(), workbench_.file_name());
} catch (const InputError& error) {
  arcade_.notify(error.what());
}

void EditorScreen::try_out() try {
  arcade_.try_out(workbench_.playable_text(), document_.title());
} catch (const InputError& error) {
  arcade_.notify(error.what());
}

ui::Widget EditorScreen::top_bar() {
  ui::Widget bar = ui::row().gap(5).padding(8, 8).height(bar_height).painted(paint_bar);
  const auto add = [&](const std::string& key, ui::Action action, bool can_act = true) {
    const auto act = [this, action = std::move(action)] {
      interrupt();
      action();
    };
    bar.add(
        ui::tool_button(key, texts()(key), false, act).color(can_act ? ui::ink : ui::dim_ink.faded(0.45)));
  };
  const auto part = [&] { bar.add(ui::column().width(6)); };

  add("menu.back", [this] { arcade_.pop(); });
  part();
  add("editor.new", [this] {
    workbench_.open_blank();
    camera_.fit();
  });
  add(game_name_ + ".editor.shelf", [this] {
    dialog_.emplace(workbench_, texts(), texts()(game_name_ + ".editor.shelf"));
    dialog_surface_.clear();
    camera_.fit();
  });
  add("editor.save", [this] { workbench_.save(); });
  add("editor.open", [this] { arcade_.host().desk.choose_file(document_.endings()); });
  add("editor.share", [this] { share(); });
  part();
  add(
      "editor.undo", [this] { document_.history.undo(); }, document_.history.can_undo());
  add(
      "editor.redo", [this] { document_.history.redo(); }, document_.history.can_redo());
  bar.add(ui::spacer());
  for (ui::Widget& widget : switches()) bar.add(std::move(widget));
  part();
  add("editor.play", [this] { try_out(); });
  bar.children.back() =
      std::move(bar.children.back()).color(ui::night).padding(14, 0).painted(ui::bright_face(ui::gold));
  return bar;
}

ui::Widget EditorScreen::side_panel() {
  ui::Properties properties(texts(), [this](std::string complaint) { arcade_.notify(std::move(complaint)); });
  list_properties(properties);
  return properties.take().padding(12, 8).width(panel_width).painted(paint_bar);
}

void EditorScreen::draw(gfx::Canvas& canvas) {
  camera_.follow(viewport_, world());
  canvas.rect(area_, ui::night);
  {
    const auto scope = canvas.scope();
    camera_.enter(canvas);
    draw_world(canvas);
  }

  const Status now = status();
  ui::Widget status_line = ui::row(
      {ui::label(now.text, 13).one_line().color(now.is_warning ? ui::gold : ui::dim_ink).width(1).grow(),
       ui::label(texts()(workbench_.is_saved() ? "editor.is_saved" : "editor.is_unsaved"), 13)
           .color(ui::dim_ink)});
  ui::Widget middle =
      ui::row({palette().padding(8, 8).width(palette_width).painted(paint_bar), ui::spacer(), side_panel()});
  middle.least.y = viewport_.height;
  bars_.show(
      ui::column({top_bar(), std::move(middle),
                  std::move(status_line).gap(16).padding(12, 0).height(status_height).painted(paint_bar)}),
      area_, canvas);

  if (!dialog_) return;
  canvas.rect(area_, ui::night.faded(0.7));
  dialog_surface_.show(ui::in_the_middle(dialog_->panel()), area_, canvas);
}

host::Cursor EditorScreen::cursor() const {
  return !dialog_ && viewport_.contains(pointer_) ? world_cursor() : host::Cursor::arrow;
}

}  // namespace quarters

#include "cabinet/editor_screen.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace quarters {
namespace {

constexpr double bar_height = 46;
constexpr double palette_width = 132;
constexpr double panel_width = 252;
constexpr double own_sheet_width = 460;
constexpr double status_height = 30;
constexpr Vec2 least_roomy_size{1100, 640};
// A finger that has moved less than this has not yet begun a drag.
constexpr double touch_slop = 6;

}  // namespace

EditorScreen::EditorScreen(AppServices& services, const Starter& game, ui::Document& document,
                           double closest_zoom)
    : services_(services),
      game_name_(game.info.name),
      document_(document),
      workbench_(
          services.host(), services.texts(), game, document,
          [&services](std::string message) { services.notify(std::move(message)); },
          [&services] { return services.now(); }),
      camera_(closest_zoom),
      bars_(services.sounds(), ui::Surface::Keys::ignore),
      dialog_surface_(services.sounds()),
      sheet_surface_(services.sounds(), ui::Surface::Keys::ignore),
      own_surface_(services.sounds()) {
  own_surface_.type_with(services.host().text_entry);
  sheet_surface_.type_with(services.host().text_entry);
  bars_.type_with(services.host().text_entry);
  dialog_surface_.type_with(services.host().text_entry);
}

void EditorScreen::begin(const host::File* file) { workbench_.begin(file); }

void EditorScreen::appear() {
  if (dialog_) dialog_->appear();
}

bool EditorScreen::is_compact() const {
  return std::round(area_.width) < least_roomy_size.x || std::round(area_.height) < least_roomy_size.y;
}

void EditorScreen::resize(const Rect& area) {
  area_ = area;
  // The compact layout finds its viewport as it is drawn.
  viewport_ = area;
  if (!is_compact()) {
    if (!shows_own_sheet()) open_sheet(Sheet::none);
    viewport_ = roomy_viewport();
  }
  camera_.follow(viewport_, world());
}

Rect EditorScreen::roomy_viewport() const {
  return Rect::between(
      area_.top_left() + Vec2{shows_own_sheet() ? 0 : palette_width, bar_height},
      area_.bottom_right() - Vec2{shows_own_sheet() ? own_sheet_width : panel_width, status_height});
}

bool EditorScreen::receive(const host::File& file) {
  interrupt();
  bars_.clear();
  open_dialog(nullptr);
  open_sheet(Sheet::none);
  workbench_.open(file);
  camera_.fit();
  return true;
}

const ui::Surface* EditorScreen::widgets() const {
  if (dialog_) return &dialog_surface_;
  return shows_own_sheet() ? &own_surface_ : sheet_ != Sheet::none ? &sheet_surface_ : &bars_;
}

std::vector<const ui::Surface*> EditorScreen::more_widgets() const {
  if (dialog_ || sheet_ == Sheet::none) return {};
  return {&bars_};
}

ui::Dialog::Context EditorScreen::dialog_context() {
  return {workbench_, texts(), dialog_surface_, texts()(game_name_ + ".editor.shelf")};
}

void EditorScreen::open_dialog(std::unique_ptr<ui::Dialog> dialog) {
  dialog_surface_.clear();
  dialog_ = std::move(dialog);
  starts_typing_ = false;
}

bool EditorScreen::close_dialog() {
  if (!dialog_ && sheet_ == Sheet::none) return false;
  dialog_ ? open_dialog(nullptr) : open_sheet(Sheet::none);
  return true;
}

void EditorScreen::dialog_input(const ui::Input& input) {
  const bool is_used = dialog_surface_.input(input);
  const bool undoes = input.is_shortcut(ui::Key::z) || input.is_shortcut(ui::Key::y);
  if (!is_used && undoes && dialog_->takes_undo()) shortcut(input);
  const bool cancels = !is_used && input.cancels();
  if (!cancels && !dialog_->is_done()) return;
  open_dialog(nullptr);
  awaits_fresh_click_ = input.is_pointer();
}

void EditorScreen::input(const ui::Input& input) {
  using Kind = ui::Input::Kind;
  if (input.is_pointer()) {
    pointer_ = input.at;
    is_finger_ = input.touch;
  }
  if (dialog_) return dialog_input(input);
  if (input.kind == Kind::pointer_down) {
    awaits_fresh_click_ = awaits_fresh_click_ && input.clicks > 1;
    if (awaits_fresh_click_ && viewport_.contains(input.at)) return;
  }
  // A mouse may drag on beyond the window, but a finger that has left has been taken away.
  if (input.kind == Kind::focus_lost || (input.kind == Kind::pointer_leave && is_finger_)) {
    waiting_touch_.reset();
    camera_.let_go();
    if (is_dragging()) interrupt();
  }
  if (input.is_key() && !sheet_surface().is_typing() && !bars_.is_typing() && take_key(input)) return;
  const bool world_has_pointer = is_dragging() || waiting_touch_ || camera_.is_held();
  if (!world_has_pointer &&
      ((sheet_ != Sheet::none && sheet_input(input)) || bars_.input(input) || shortcut(input)))
    return;
  if (camera_.input(input) || (input.kind == Kind::pointer_down && !viewport_.contains(input.at))) return;
  world_input(input);
}

void EditorScreen::world_input(const ui::Input& input) {
  if (input.touch && input.presses(ui::Button::left)) {
    waiting_touch_ = input;
    return;
  }
  if (waiting_touch_ && input.is_pointer()) {
    const ui::Input press = *waiting_touch_;
    if (input.kind == ui::Input::Kind::pointer_move && distance(input.at, press.at) < touch_slop) return;
    waiting_touch_.reset();
    // A finger does not hover, so it first gets the move that a mouse would have made.
    pass_on({.kind = ui::Input::Kind::pointer_move, .touch = true}, press.at);
    pass_on(press, press.at);
    if (distance(input.at, press.at) < touch_slop) pointer_ = press.at;
  }
  if (!pass_on(input, pointer_) && input.cancels()) services_.pop();
}

bool EditorScreen::pass_on(ui::Input input, Vec2 on_screen) {
  input.at = camera_.to_world(on_screen);
  return edit(input);
}

bool EditorScreen::shortcut(const ui::Input& input) {
  using ui::Key;
  const bool redoes = input.is_shortcut(Key::y) || (input.is_shortcut(Key::z) && input.shift);
  const Command saving = input.shift ? Command::save_as : Command::save;
  const std::optional<Command> command = redoes                      ? Command::redo
                                         : input.is_shortcut(Key::z) ? Command::undo
                                         : input.is_shortcut(Key::s) ? saving
                                         : input.is_shortcut(Key::o) ? Command::open
                                         : input.presses(Key::tab)   ? Command::play
                                                                     : std::optional<Command>();
  if (command) obey(*command);
  return command.has_value();
}

void EditorScreen::obey(Command command) try {
  interrupt();
  if (sheet_ == Sheet::file) open_sheet(Sheet::none);
  switch (command) {
    case Command::back: return services_.pop();
    case Command::blank: workbench_.open_blank(); return camera_.fit();
    case Command::shelf:
      open_dialog(ui::shelf_dialog(dialog_context(), [this] { services_.show_bin(); }));
      return camera_.fit();
    case Command::save:
      if (!workbench_.is_file_changed()) return workbench_.save();
      return open_dialog(ui::changed_file_dialog(dialog_context(), document_.title()));
    case Command::save_as:
      open_dialog(ui::save_as_dialog(dialog_context(), document_.title()));
      // A phone brings up its keyboard only for a tap on the field.
      starts_typing_ = !is_touched();
      return;
    case Command::open: return services_.host().desk.choose_file(document_.endings());
    case Command::share: return services_.share(workbench_.playable_text(), workbench_.file_name());
    case Command::undo: return document_.undo();
    case Command::redo: return document_.redo();
    case Command::play:
      if (prepare_to_play()) play();
      return;
  }
} catch (const InputError& error) {
  services_.show_error(error.phrase());
}

ui::Widget EditorScreen::command_button(Command command) {
  constexpr std::array keys{"menu.back",   "editor.new",   ".editor.shelf", "editor.save", "editor.save_as",
                            "editor.open", "editor.share", "editor.undo",   "editor.redo", "editor.play"};
  const std::string key =
      (command == Command::shelf ? game_name_ : "") + keys[static_cast<std::size_t>(command)];
  ui::Widget button = ui::tool_button(key, texts()(key), false, [this, command] { obey(command); });
  if (command == Command::play)
    return std::move(button).color(ui::night).padding(14, 0).painted(ui::bright_face(ui::gold));
  const bool is_idle = (command == Command::undo && !document_.can_undo()) ||
                       (command == Command::redo && !document_.can_redo());
  return std::move(button).color(is_idle ? ui::dim_ink.faded(0.45) : ui::ink);
}

ui::Widget EditorScreen::properties() {
  ui::Properties list(texts(), [this](std::string complaint) { services_.notify(std::move(complaint)); });
  list_properties(list);
  return list.take();
}

std::string EditorScreen::saved_text() const {
  return texts()(workbench_.is_saved() ? "editor.is_saved" : "editor.is_unsaved");
}

void EditorScreen::paint_bar(gfx::Canvas& canvas, const Rect& area, ui::Attention /*attention*/) {
  canvas.rect(area, gfx::darker(ui::slate, 0.18));
  canvas.round_frame(area, 0, {1, gfx::white.faded(0.07)});
}

std::string EditorScreen::fitted_lines(const std::string& text, double size, Vec2 room, gfx::Canvas& canvas) {
  const auto most = static_cast<std::size_t>(room.y / (size * ui::line_height));
  std::u32string points = code_points(text);
  std::string shown = text;
  while (points.size() > 4 && canvas.typeface().wrap(shown, room.x / size).size() > most) {
    points.resize(points.size() - 4);
    shown = utf8_of(points) + "…";
  }
  return shown;
}

ui::Widget EditorScreen::top_bar() {
  const ui::Widget parting = ui::column().width(6);
  ui::Widget bar = ui::row({command_button(Command::back), parting, command_button(Command::blank),
                            command_button(Command::shelf), command_button(Command::save),
                            command_button(Command::save_as), command_button(Command::open),
                            command_button(Command::share), parting, command_button(Command::undo),
                            command_button(Command::redo), ui::spacer()});
  for (ui::Widget& widget : switches()) bar.add(std::move(widget));
  bar.add(parting);
  bar.add(command_button(Command::play));
  return std::move(bar).gap(5).padding(8, 8).height(bar_height).painted(paint_bar);
}

void EditorScreen::show_world(gfx::Canvas& canvas) {
  camera_.follow(viewport_, world(), is_compact() ? 8 : 26);
  const auto scope = canvas.scope();
  camera_.enter(canvas);
  draw_world(canvas);
}

void EditorScreen::show_roomy(gfx::Canvas& canvas) {
  viewport_ = roomy_viewport();
  show_world(canvas);
  const Status now = status();
  // What is too long for one line gets two small ones.
  const double room = area_.width - canvas.text_width(saved_text(), 13) - 42;
  const double size = canvas.text_width(now.text, 13) <= room ? 13 : 11;
  ui::Widget status_line =
      ui::row({ui::label(fitted_lines(now.text, size, {room, status_height}, canvas), size)
                   .color(now.is_warning ? ui::gold : ui::dim_ink)
                   .width(1)
                   .grow(),
               ui::label(saved_text(), 13).color(ui::dim_ink)});
  ui::Widget middle = ui::row();
  if (shows_own_sheet()) {
    show_sheet({viewport_.right(), viewport_.y, own_sheet_width, viewport_.height}, canvas);
  } else {
    middle = ui::row({palette().padding(8, 8).width(palette_width).painted(paint_bar), ui::spacer(),
                      properties().padding(12, 8).width(panel_width).painted(paint_bar)});
  }
  middle.least.y = viewport_.height;
  bars_.show(
      ui::column({top_bar(), std::move(middle),
                  std::move(status_line).gap(16).padding(12, 0).height(status_height).painted(paint_bar)}),
      area_, canvas);
}

void EditorScreen::draw(gfx::Canvas& canvas) {
  canvas.rect(area_, ui::night);
  is_compact() ? show_compact(canvas) : show_roomy(canvas);
  if (!dialog_) return;
  canvas.rect(area_, ui::night.faded(0.7));
  dialog_surface_.show(ui::in_the_middle(dialog_->panel(area_.width)), area_, canvas);
  if (std::exchange(starts_typing_, false)) dialog_surface_.input({.key = ui::Key::enter});
}

host::Cursor EditorScreen::cursor() const {
  return !dialog_ && viewport_.contains(pointer_) ? world_cursor() : host::Cursor::arrow;
}

}  // namespace quarters

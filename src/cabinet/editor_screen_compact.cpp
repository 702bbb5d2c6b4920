// The editor's frame in a small window or on a phone: one bar, the tools in a tray, and a sheet for the rest.

#include "cabinet/editor_screen.hpp"
#include "ui/editing/fingers.hpp"

namespace quarters {
namespace {

constexpr double edge = 6;
constexpr double upright_bar_height = ui::finger_size + 2 * edge;
constexpr double sideways_bar_width = 72;
constexpr double sideways_sheet_width = 360;
constexpr double help_height = 52;
// A phone stays upright when its keyboard takes half of the screen.
constexpr double widest_upright = 600;
constexpr double help_size = 11.5;

}  // namespace

bool EditorScreen::is_upright() const { return area_.width < widest_upright || area_.height > area_.width; }

void EditorScreen::open_sheet(Sheet sheet) {
  sheet_surface().input({.kind = ui::Input::Kind::focus_lost});
  sheet_surface().clear();
  sheet_ = sheet;
  sheet_area_ = {};
  sheet_has_press_ = false;
}

bool EditorScreen::sheet_input(const ui::Input& input) {
  using Kind = ui::Input::Kind;
  if (input.kind == Kind::pointer_down) sheet_has_press_ = sheet_area_.contains(input.at);
  const bool has_place = input.is_pointer() || input.kind == Kind::wheel;
  if (has_place && !sheet_has_press_ && !sheet_area_.contains(input.at)) {
    // What is scrolled out of sight must not be pressed.
    sheet_surface().input({.kind = input.is_press() ? Kind::focus_lost : Kind::pointer_leave});
    return false;
  }
  if (input.kind == Kind::pointer_up || input.kind == Kind::pointer_leave) sheet_has_press_ = false;
  if (input.key == ui::Key::tab && !sheet_surface().is_typing()) return false;
  if (sheet_surface().input(input)) return true;
  if (input.cancels()) open_sheet(Sheet::none);
  return input.cancels() || input.kind == Kind::pointer_down;
}

ui::Widget EditorScreen::compact_bar() {
  const auto sheet_button = [this](const std::string& key, Sheet sheet) {
    return ui::tool_button(key, texts()(key), sheet_ == sheet, [this, sheet] {
      interrupt();
      open_sheet(sheet_ == sheet ? Sheet::none : sheet);
    });
  };
  ui::Widget play = command_button(Command::play);
  play.text = texts()("editor.play.short");
  ui::Widget bar =
      is_upright() ? ui::row().height(upright_bar_height) : ui::column().width(sideways_bar_width);
  bar.children = {command_button(Command::back),
                  sheet_button("editor.more", Sheet::file),
                  command_button(Command::undo),
                  command_button(Command::redo),
                  sheet_button("editor.details", Sheet::details),
                  std::move(play)};
  for (ui::Widget& button : bar.children)
    button = std::move(button).padding(1, 0).width(1).height(ui::finger_size).grow();
  return std::move(bar).gap(4).padding(edge, edge).painted(paint_bar);
}

ui::Widget EditorScreen::file_sheet() {
  const auto rows_of_three = [](std::vector<ui::Widget> buttons, ui::Widget& list) {
    for (std::size_t index = 0; index < buttons.size(); ++index) {
      if (index % 3 == 0) list.add(ui::row().gap(6));
      list.children.back().add(std::move(buttons[index]).padding(2, 0).width(1).grow());
    }
  };
  ui::Widget list = ui::column({ui::label(saved_text(), 13).color(ui::dim_ink).height(24)}).gap(6);
  rows_of_three(
      {command_button(Command::save), command_button(Command::save_as), command_button(Command::share),
       command_button(Command::shelf), command_button(Command::blank), command_button(Command::open)},
      list);
  list.add(ui::column().height(6));
  rows_of_three(switches(), list);
  if (is_touched()) list.add(ui::label(texts()("editor.fingers"), 13).color(ui::dim_ink));
  return list;
}

void EditorScreen::show_sheet(const Rect& room, gfx::Canvas& canvas) {
  ui::Widget content = ui::column().gap(12).padding(12, 10);
  if (shows_own_sheet()) {
    content.add(own_sheet(room.width - 2 * content.inset.x));
  } else {
    content.add(sheet_ == Sheet::file ? file_sheet() : properties());
    content.add(
        ui::tool_button("editor.done", texts()("editor.done"), false, [this] { open_sheet(Sheet::none); }));
  }
  if (is_compact() || is_touched()) content = ui::for_fingers(std::move(content), room.width);
  content.scrolls = true;

  sheet_area_ = room;
  if (is_compact() && is_upright()) {
    // No taller than it needs.
    ui::lay_out(content, {room.x, room.y, room.width, 0}, canvas);
    sheet_area_.height = std::min(room.height, content.area.height);
  }
  paint_bar(canvas, sheet_area_, {});
  sheet_surface().show(std::move(content), sheet_area_, canvas);
}

void EditorScreen::show_compact(gfx::Canvas& canvas) {
  const bool upright = is_upright();
  Rect room =
      Rect::between(area_.top_left() + (upright ? Vec2{0, upright_bar_height} : Vec2{sideways_bar_width, 0}),
                    area_.bottom_right());
  // Upright, the sheet hangs from the bar, clear of a phone's keyboard, and the tray is under the thumb.
  ui::Widget tray = ui::column();
  if (sheet_ != Sheet::none && upright) {
    const double share = shows_own_sheet() ? 0.65 : 0.55;
    show_sheet({room.x, room.y, room.width,
                std::max(room.height * share, std::min(room.height - help_height, 320.0))},
               canvas);
    room = Rect::between({room.x, sheet_area_.bottom()}, room.bottom_right());
  } else if (sheet_ != Sheet::none) {
    room.width -= std::min(sideways_sheet_width, room.width * 0.6);
    tray.least.x = area_.right() - room.right();
    show_sheet({room.right(), room.y, tray.least.x, room.height}, canvas);
  } else if (shows_tools_) {
    ui::ToolGrid tools(palette(), canvas);
    ui::Widget grid = upright ? std::move(tools).as_wide_as(room.width - 2 * edge)
                              : std::move(tools).as_tall_as(room.height - 2 * edge);
    const Vec2 size = grid.least + Vec2{2 * edge, 2 * edge};
    tray = ui::column({std::move(grid)}).padding(edge, edge).width(size.x).painted(paint_bar);
    (upright ? room.height : room.width) -= upright ? size.y : size.x;
  }
  viewport_ = {room.x, room.y, room.width, std::max(room.height - help_height, 0.0)};
  show_world(canvas);

  const Status now = status();
  ui::Widget help =
      ui::row({ui::column().width(4),
               ui::label(fitted_lines(now.text, help_size, {room.width - 80, help_height}, canvas), help_size)
                   .color(now.is_warning ? ui::gold : ui::dim_ink)
                   .width(1)
                   .grow()})
          .gap(edge)
          .padding(2, 2)
          .height(help_height)
          .painted(paint_bar);
  if (sheet_ == Sheet::none) {
    help.add(ui::tool_button("editor.tools", texts()("editor.tools"), shows_tools_,
                             [this] { shows_tools_ = !shows_tools_; })
                 .padding(1, 0)
                 .width(56));
  }
  bars_.show(upright ? ui::column({compact_bar(), ui::spacer(), std::move(help), std::move(tray)})
                     : ui::row({compact_bar(), ui::column({ui::spacer(), std::move(help)}).width(1).grow(),
                                std::move(tray)}),
             area_, canvas);
}

}  // namespace quarters

#include "games/blocks/editor/editor.hpp"

#include "core/error.hpp"
#include "games/blocks/art/cells.hpp"
#include "games/blocks/art/scenery.hpp"
#include "games/blocks/editor/palette.hpp"
#include "games/blocks/play/blocks_run.hpp"
#include "games/blocks/position/position.hpp"

namespace quarters::blocks {
namespace {

constexpr double closest_cell_size = 72;
constexpr Rect hold_plate{10.6, 0, 3.2, 3};
constexpr Rect queue_plate{10.6, 3.4, 3.2, 16.6};
constexpr std::size_t queue_shown = 8;

Rect queue_slot(std::size_t index) {
  return {queue_plate.x, queue_plate.y + 1 + 1.8 * static_cast<double>(index), queue_plate.width, 1.8};
}

std::optional<std::size_t> queued_at(Vec2 place, const Setup& setup) {
  for (std::size_t index = 0; index < std::min(setup.queue.size(), queue_shown); ++index) {
    if (queue_slot(index).contains(place)) return index;
  }
  return std::nullopt;
}

}  // namespace

std::unique_ptr<Screen> open_board_editor(AppServices& services, const host::File* file) {
  return std::make_unique<BoardEditor>(services, file);
}

BoardEditor::BoardEditor(AppServices& services, const host::File* file)
    : EditorScreen(services, starter_named(Sim::info.name), draft_, closest_cell_size),
      theme_(chosen_theme(services.host().storage, services.theme())) {
  begin(file);
}

void BoardEditor::appear() {
  EditorScreen::appear();
  theme_ = chosen_theme(services().host().storage, services().theme());
}

Rect BoardEditor::world() const { return well_area.united(queue_plate).grown(0.3); }

void BoardEditor::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    services().show_error(error.phrase());
  }
}

void BoardEditor::change(const std::function<void(Setup&)>& edit) {
  const bool was_puzzle = setup().mode == Mode::puzzle;
  attempt([&] { draft_.change(edit); });
  if (was_puzzle && setup().queue.empty()) services().notify(texts()("blocks.editor.puzzle_needs_queue"));
}

void BoardEditor::add_to_queue(char letter) {
  if (setup().queue.size() < longest_queue) change([letter](Setup& changed) { changed.queue += letter; });
}

void BoardEditor::take_from_queue(std::size_t index) {
  if (index < setup().queue.size()) change([index](Setup& changed) { changed.queue.erase(index, 1); });
}

void BoardEditor::hold(std::optional<Kind> kind) {
  if (setup().rules == Rules::modern) change([kind](Setup& changed) { changed.hold = kind; });
}

void BoardEditor::shift(Cell by) {
  change([by](Setup& changed) { shift_board(changed.board, by); });
}

void BoardEditor::copy_fumen() {
  attempt([&] {
    services().host().desk.copy(write_fumen(setup()));
    services().notify(texts()("blocks.editor.copied"));
  });
}

void BoardEditor::turn_page(int by) {
  const auto pages = static_cast<int>(draft_.pages());
  // Past a page that does not fit.
  for (int page = static_cast<int>(draft_.page()) + by; page >= 0 && page < pages; page += by) {
    attempt([&] { draft_.turn_to(static_cast<std::size_t>(page)); });
    if (draft_.page() == static_cast<std::size_t>(page)) return;
  }
}

bool BoardEditor::edit(const ui::Input& input) {
  if (input.kind == ui::Input::Kind::pointer_leave) hover_.reset();
  if (input.is_pointer()) return point(input), true;
  if (input.cancels() && is_dragging()) return interrupt(), true;
  return input.is_key() && !is_dragging() && press_key(input);
}

void BoardEditor::point(const ui::Input& input) {
  hover_ = input.touch || !camera().viewport().contains(pointer()) ? std::nullopt : std::optional(input.at);
  if (!input.presses(ui::Button::left)) {
    brush_.drag(input.at);
    if (input.releases(ui::Button::left)) brush_.lift();
  } else if (const auto queued = queued_at(input.at, setup())) {
    take_from_queue(*queued);
  } else if (hold_plate.contains(input.at)) {
    hold(std::nullopt);
  } else {
    brush_.press(input.at);
  }
}

bool BoardEditor::press_key(const ui::Input& input) {
  using ui::Key;
  const char letter = static_cast<char>('A' + static_cast<int>(input.key) - static_cast<int>(Key::a));
  const bool is_piece = input.key <= Key::z && kind_letters.find(letter) != std::string_view::npos;
  if (input.is_shortcut(Key::c)) {
    copy_fumen();
  } else if (input.is_shortcut(Key::v)) {
    services().host().desk.paste();
  } else if (const std::optional<char> paint = paint_for(input)) {
    brush_.choose(*paint);
  } else if (is_piece && input.presses(input.key)) {
    input.shift ? hold(kind_of(letter)) : add_to_queue(letter);
  } else if (input.key == Key::backspace) {
    take_from_queue(setup().queue.size() - 1);
  } else if (input.presses(Key::m)) {
    change(mirror_position);
  } else if (input.key == Key::page_up || input.key == Key::page_down) {
    turn_page(input.key == Key::page_up ? -1 : 1);
  } else if (const Vec2 heading = ui::heading_of(input.key); heading != Vec2{}) {
    shift(cell_at(heading));
  } else {
    return false;
  }
  return true;
}

ui::Widget BoardEditor::palette() { return brush_palette(brush_, theme_, texts()); }

std::vector<ui::Widget> BoardEditor::switches() {
  const auto button = [&](const std::string& key, ui::Action action) {
    return ui::tool_button(key, texts()(key), false, std::move(action));
  };
  return {button("blocks.editor.paste", [this] { services().host().desk.paste(); }),
          button("blocks.editor.copy", [this] { copy_fumen(); })};
}

EditorScreen::Status BoardEditor::status() {
  if (hover_ && (queued_at(*hover_, setup()) || (setup().hold && hold_plate.contains(*hover_))))
    return {texts()("blocks.editor.help.remove")};
  const auto is_full = [](const std::string& row) { return row.find(Well::empty) == std::string::npos; };
  if (Sim(setup()).result().over) return {texts()("blocks.editor.no_room"), true};
  if (std::any_of(setup().board.begin(), setup().board.end(), is_full))
    return {texts()("blocks.editor.full_row"), true};
  return {texts()(help_for(brush_.paint()))};
}

host::Cursor BoardEditor::world_cursor() const {
  if (hover_ && queued_at(*hover_, setup())) return host::Cursor::hand;
  return hover_ && well_area.contains(*hover_) ? host::Cursor::crosshair : host::Cursor::arrow;
}

void BoardEditor::draw_pieces(gfx::Canvas& canvas) const {
  constexpr double small_cell = 0.66;
  const gfx::TextStyle caption{.size = 0.52, .color = theme_.dim_text, .align = gfx::Align::centre};
  const auto draw_titled = [&](const Rect& plate, std::string_view key) {
    draw_plate(canvas, theme_, plate);
    canvas.text(texts()(key), {plate.centre().x, plate.y + 0.6}, caption);
  };
  if (setup().rules == Rules::modern) draw_titled(hold_plate, "blocks.hold");
  if (setup().hold)
    draw_piece_at(canvas, theme_, *setup().hold, hold_plate.centre() + Vec2{0, 0.4}, small_cell);

  draw_titled(queue_plate, "blocks.editor.queue");
  const std::string& queue = setup().queue;
  const std::size_t shown = std::min(queue.size(), queue_shown);
  for (std::size_t index = 0; index < shown; ++index) {
    if (hover_ && queue_slot(index).contains(*hover_))
      canvas.round_rect(queue_slot(index).grown(-0.08), 0.3, theme_.danger.faded(0.3));
    draw_piece_at(canvas, theme_, kind_of(queue[index]), queue_slot(index).centre(), small_cell);
  }
  const Vec2 after{queue_plate.centre().x, queue_slot(shown).y + 0.6};
  if (queue.size() > shown) {
    canvas.text(format("+{}", queue.size() - shown), after, caption);
  } else if (setup().mode != Mode::puzzle) {
    gfx::TextStyle faint = caption;
    faint.size = 0.44;
    faint.color = caption.color.faded(0.7);
    canvas.text(texts()(queue.empty() ? "blocks.editor.random" : "blocks.editor.then_random"), after, faint);
  }
}

void BoardEditor::draw_world(gfx::Canvas& canvas) {
  canvas.rect(canvas.visible(), theme_.backdrop);
  draw_empty_well(canvas, theme_, theme_.frame(setup().level));
  draw_stack(canvas, theme_, Well(setup().board));
  for (const Cell cell : brush_.loose_cells())
    canvas.round_frame(square_of(cell).grown(-0.06), 0.12, {0.09, theme_.highlight});
  draw_pieces(canvas);

  if (!hover_ || !well_area.contains(*hover_)) return;
  const Cell cell = cell_at(*hover_);
  if (brush_.paint() == Brush::whole_row)
    canvas.rect({0, 1.0 * cell.y, Well::width, 1}, theme_.text.faded(0.14));
  canvas.round_frame(square_of(cell), 0.12, {0.07, theme_.text});
}

}  // namespace quarters::blocks

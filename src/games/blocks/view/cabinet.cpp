#include "games/blocks/view/cabinet.hpp"

#include "games/blocks/art/cells.hpp"
#include "games/blocks/editor/editor.hpp"
#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/play/bindings.hpp"
#include "games/blocks/play/rule_wording.hpp"
#include "games/blocks/play/wording.hpp"
#include "games/blocks/position/position.hpp"
#include "games/blocks/review/review_screen.hpp"
#include "games/blocks/tools/fumen_tool.hpp"
#include "games/blocks/tools/perft.hpp"
#include "games/blocks/view/view.hpp"

#ifndef __EMSCRIPTEN__
#include "games/blocks/terminal/terminal_view.hpp"
#endif

namespace quarters::blocks {
namespace {

const Setup& setup_of(const Run& run) { return static_cast<const BlocksRun&>(run).setup(); }

bool is_under_custom_rules(const Run& run) {
  const Setup& setup = setup_of(run);
  return is_plain(setup.mode) && setup.mode != Mode::puzzle && has_custom_rules(setup);
}

std::unique_ptr<Screen> show_rules(AppServices& services, const Run& run) {
  return rules_screen(services, setup_of(run));
}

// The stack in its well, and beside it the first pieces.
ui::Painter puzzle_painter(const Run& run, host::Storage& storage) {
  constexpr std::size_t fewest_rows = 8;
  std::vector<std::string> rows = setup_of(run).board;
  rows.insert(rows.begin(), std::max(fewest_rows, rows.size() + 1) - rows.size(),
              std::string(Well::width, '.'));
  return [rows, queue = setup_of(run).queue.substr(0, 4), theme = chosen_theme(storage)](
             gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    const auto height = static_cast<double>(rows.size());
    const double cell =
        whole_cell_size(canvas, std::min(area.width / (Well::width + 4), (area.height - 6) / height));
    const double piece_cell = std::min(area.width / 24, area.height / 14);
    const Rect well = canvas.snapped(
        Rect::around(area.centre() - Vec2{2.6 * piece_cell, 0}, Vec2{Well::width, height} * cell));
    canvas.round_rect(well.grown(2), 4, theme.well);
    canvas.round_frame(well.grown(2), 4, {1.5, theme.frame(1).faded(0.7)});
    draw_rows_in(canvas, theme, rows, well.grown(0.01));
    Vec2 at{well.right() + 3 * piece_cell + 2, well.y + 1.3 * piece_cell};
    for (const char letter : queue) {
      draw_piece_at(canvas, theme, kind_of(letter), at, piece_cell);
      at.y += 3 * piece_cell;
    }
  };
}

Seating seating_of(const Run& run) {
  Seating seating{.can_grow = true};
  if (!setup_of(run).is_match()) return seating;
  for (int strength = 1; strength <= strongest; ++strength)
    seating.computers.push_back(format("blocks.strength.{}", strength));
  for (const int strength : setup_of(run).seats) seating.seats.push_back({strength});
  return seating;
}

std::string reseated(const Run& run, const std::vector<Seating::Seat>& seats) {
  Setup setup = setup_of(run);
  setup.seats.clear();
  for (const Seating::Seat& seat : seats) setup.seats.push_back(seat.control);
  return write_setup<Sim>(setup);
}

}  // namespace

Cabinet cabinet() {
  return {
      .starter = starter_named(Sim::info.name),
      .make_view = view_of<BlocksRun, View>,
      .color = violet,
      .controls = controls_of({}, std::array{0}, 0),
      .entries = {{"blocks.modes", modes_screen},
                  {"editor.entry",
                   [](AppServices& services) { return open_board_editor(services, nullptr); }}},
      .tools = {perft_tool(), fumen_tool()},
      .edit = open_board_editor,
      .imported = imported_position,
      .bindings = {{"blocks.left", ui::Key::left},
                   {"blocks.right", ui::Key::right},
                   {"blocks.down", ui::Key::down},
                   {"blocks.drop", ui::Key::space},
                   {"blocks.turn", ui::Key::up},
                   {"blocks.cw", ui::Key::x},
                   {"blocks.ccw", ui::Key::z},
                   {"blocks.flip", ui::Key::v},
                   {"blocks.hold", ui::Key::c},
                   {"blocks.next_target", ui::Key::e},
                   {"blocks.next_aim", ui::Key::f},
                   {"blocks.undo", ui::Key::u},
                   {"blocks.hint", ui::Key::h},
                   {"blocks.drill.skip", ui::Key::n},
                   {"blocks.theme", ui::Key::t}},
      .pause_entries = {{"blocks.handling", handling_screen}, {"blocks.themes", themes_screen}},
      .run_entries = {review_entry(), {"blocks.menu.rules", is_under_custom_rules, show_rules}},
      .caption =
          [](const Run& run, const ui::Texts& texts) {
            return caption_of(setup_of(run), texts, run.is_in_room() ? "" : run.name_in(1));
          },
      .races = [](const Run& run) { return setup_of(run).timed(); },
      .daily = [](std::int64_t /*seed*/) { return std::string(R"({"game": "blocks", "mode": "sprint"})"); },
      .picture = puzzle_painter,
      .check_theme = [](std::string_view name, host::Storage& storage) { load_theme(name, storage); },
      .seating = seating_of,
      .reseat = reseated,
      .giving_up = "forfeit",
#ifndef __EMSCRIPTEN__
      .make_terminal_view = make_terminal_view,
#endif
  };
}

}  // namespace quarters::blocks

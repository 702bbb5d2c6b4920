#include "games/outpost/editor/editor.hpp"

#include "games/outpost/art/projection.hpp"
#include "games/outpost/editor/drawing.hpp"
#include "games/outpost/editor/rules_dialog.hpp"
#include "games/outpost/editor/toolbox.hpp"
#include "games/outpost/words/titles.hpp"

namespace quarters::outpost::editor {
namespace {

constexpr double closest_zoom = 64;
// In tiles. Filling the screen with a smaller map would have its pictures baked at an enormous size.
constexpr double least_world_side = 16;
// Reviewing a larger map would make a stroke stutter, so it waits for a pause.
constexpr int most_tiles_reviewed_at_once = 160 * 160;
constexpr double pause_seconds = 0.4;
constexpr int rehearsal_milliseconds = 30;

}  // namespace

Editor::Editor(AppServices& services, const Starter& game, const host::File* file)
    : EditorScreen(services, game, map_, closest_zoom),
      active_(map_, [&services](std::string_view key) { services.notify(services.texts()(key)); }),
      sheet_(services, game, map_, own_surface(), [this](bool shows) { show_mission(shows); }) {
  map_.on_load = [this] { sheet_.forget(); };
  map_.on_paint = [this](const Rect& tiles, bool slopes) { backdrop_.touch(tiles, slopes); };
  map_.on_new_rules = [this] { active_.follow_rules(); };
  map_.on_new_land = [this] {
    backdrop_.start_afresh();
    active_.deselect();
    active_.follow_players();
    review_.reset();
    warnings_.clear();
    walks_.clear();
  };
  begin(file);
}

Editor::~Editor() {
  // Closing the window takes no focus from a field, and its words belong in the draft.
  if (own_surface().is_typing()) own_surface().input({.kind = ui::Input::Kind::focus_lost});
  active_.let_go();
  if (is_unreviewed()) map_.on_change();
}

Rect Editor::world() const {
  const Rect land = map_.bounds();
  return on_stage(land.united(Rect::around(land.centre(), {least_world_side, least_world_side})));
}

void Editor::review() {
  if (is_unreviewed()) map_.on_change();
  reviewed_ = map_.revision();
  review_.emplace(map_, shows_walks_);
  is_drawn_ = false;
  while (review_ && is_small()) go_on_reviewing();
}

bool Editor::is_small() const { return map_.size().x * map_.size().y <= most_tiles_reviewed_at_once; }

void Editor::go_on_reviewing() {
  if (!review_ || !review_->step()) return;
  warnings_ = std::move(review_->warnings);
  walks_ = std::move(review_->walks);
  walks_edition_ = fresh_edition();
  review_.reset();
}

void Editor::animate(double seconds) {
  if (is_unreviewed()) review_.reset();
  if (review_ && !is_dragging() && std::exchange(is_drawn_, false)) go_on_reviewing();
  quiet_seconds_ = is_unreviewed() && !is_dragging() ? quiet_seconds_ + seconds : 0;
  if (is_unreviewed() && !is_dragging() && (is_small() || quiet_seconds_ >= pause_seconds)) review();
  // The browser's Back, or a file that is dropped, shuts the sheet too.
  if (!shows_own_sheet()) {
    sheet_.markers().stop();
    sheet_.rehearsal().cancel();
  }
  // Input animates too, and a moving pointer must not hold up the frame.
  if (sheet_.is_busy() && std::exchange(is_drawn_, false)) sheet_.rehearsal().prepare(rehearsal_milliseconds);
}

void Editor::interrupt() {
  active_.let_go();
  sheet_.markers().let_go();
  if (is_unreviewed()) review();
}

bool Editor::prepare_to_play() {
  // A mission's triggers may bring the player's units later.
  if (map_.setup().mission) return true;
  const std::vector<PlayerSetup>& seats = map_.setup().players;
  const auto human = std::find_if(seats.begin(), seats.end(),
                                  [](const PlayerSetup& seat) { return seat.control == Control::human; });
  const int player = human == seats.end() ? 0 : static_cast<int>(human - seats.begin());
  if (std::any_of(map_.things().begin(), map_.things().end(),
                  [player](const ThingSetup& thing) { return thing.player == player; }))
    return true;
  active_.take_start(player);
  services().notify(texts()("outpost.editor.needs_start", player + 1));
  return false;
}

void Editor::show_mission(bool shows) {
  if (shows == shows_own_sheet()) return;
  interrupt();
  active_.deselect();
  sheet_.markers().cursor = off_stage(camera().centre());
  show_own_sheet(shows);
}

bool Editor::take_key(const ui::Input& input) {
  Markers& markers = sheet_.markers();
  sheet_.follow();
  if (shows_own_sheet() && markers.key(input, 1 / camera().zoom())) {
    if (!camera().viewport().contains(camera().to_screen(on_stage(markers.cursor))))
      camera().look_at(on_stage(markers.cursor));
    return true;
  }
  if (is_dragging()) return false;
  if (input.presses(ui::Key::g)) {
    show_mission(!shows_own_sheet());
  } else if (input.presses(ui::Key::tab) && input.shift) {
    interrupt();
    if (prepare_to_play()) sheet_.go_on();
  } else {
    return shows_own_sheet() && input.cancels() && sheet_.back();
  }
  return true;
}

bool Editor::edit(const ui::Input& input) {
  if (input.kind == ui::Input::Kind::focus_lost) interrupt();
  ui::Input in_tiles = input;
  in_tiles.at = off_stage(input.at);
  if (shows_own_sheet()) {
    if (input.cancels()) interrupt();
    if (input.is_pointer() && !sheet_.is_busy()) sheet_.markers().point(in_tiles, 1 / camera().zoom());
    return true;
  }
  // The minimap may have been put away while it was held.
  if (input.kind == ui::Input::Kind::pointer_up) is_minimap_held_ = false;
  if (is_minimap_held_ && input.kind == ui::Input::Kind::pointer_move) look_through_minimap();
  if (const Vec2 heading = ui::heading_of(input.key); input.is_key() && heading != Vec2{}) {
    camera().look_at(camera().centre() + heading * (60 / camera().zoom()));
    return true;
  }
  if (input.presses(ui::Key::m) && !is_dragging()) {
    edit_rules();
    return true;
  }
  return active_.input(in_tiles);
}

// It opens on the kind that is selected or in hand.
void Editor::edit_rules() {
  const bool stamps = active_.tool() == Tool::stamp && active_.stamp.form == Stamp::Form::thing;
  std::string kind = stamps ? active_.stamp.kind->name : "";
  for (const ThingSetup& thing : map_.things()) {
    if (const auto& selection = active_.selection(); selection && selection->holds(thing))
      kind = thing.kind->name;
  }
  open_dialog(rules_dialog(dialog_context(), map_, kind,
                           [this](std::string message) { services().notify(std::move(message)); }));
}

ui::Widget Editor::palette() {
  return toolbox(
      active_, map_, texts(), page_, [this] { edit_rules(); }, [this] { show_mission(true); });
}

std::vector<ui::Widget> Editor::switches() {
  const auto button = [&](const std::string& name, bool lit, ui::Action action) {
    return ui::tool_button("outpost.editor.tip." + name, texts()("outpost.editor." + name), lit,
                           std::move(action));
  };
  const auto press = [this](ui::Key key) { return [this, key] { camera().input({.key = key}); }; };
  return {button("out", false, press(ui::Key::minus)).width(30).named(texts()("outpost.editor.tip.out")),
          button("in", false, press(ui::Key::equal)).width(30).named(texts()("outpost.editor.tip.in")),
          button("whole", false, press(ui::Key::home)),
          button("grid", shows_grid_, [this] { shows_grid_ = !shows_grid_; }),
          button("walks", shows_walks_, [this] {
            shows_walks_ = !shows_walks_;
            review();
          })};
}

Editor::Status Editor::status() {
  if (pointed_at() == "outpost.editor.team") return {texts()("outpost.editor.tip.team")};
  if (pointed_at() == "outpost.editor.faction") return {texts()("outpost.editor.tip.faction")};
  if (pointed_at() == "outpost.editor.renew") return {texts()("outpost.editor.old_rules")};
  if (pointed_at().starts_with("outpost.editor.tip.")) return {texts()(pointed_at())};
  // A kind's picture has no caption.
  if (const ui::Widget* option = own_surface().find(pointed_at());
      option && pointed_at().find('=') != std::string::npos)
    return {option->spoken.empty() ? option->text : option->spoken};
  for (const Kind& kind : map_.rules().kinds) {
    if (pointed_at() == "outpost.kind." + kind.name)
      return {title_of(texts(), kind.id) + "    " + about(texts(), kind.id)};
  }
  const Cell tile = cell_at(shows_own_sheet() ? sheet_.markers().cursor : active_.place());
  const std::string help = texts()(shows_own_sheet() ? sheet_.markers().help() : help_key(active_));
  if (!map_.contains(tile) || !camera().viewport().contains(pointer())) return {help};
  std::string line = format("{}, {}    ", tile.x, tile.y);
  for (const Walk& walk : walks_) {
    const std::optional<double> tiles = walk.tiles_to(tile);
    line += texts()("outpost.editor.walk", walk.player() + 1,
                    tiles ? std::to_string(round_to_int(*tiles)) : "-") +
            "    ";
  }
  return {walks_.empty() ? line + help : line};
}

void Editor::draw_world(gfx::Canvas& canvas) {
  const double unit = 1 / camera().zoom();
  backdrop_.draw(canvas, is_dragging() || is_unreviewed() || review_);
  canvas.round_frame(on_stage(map_.bounds()).grown(unit), 0, {unit, ui::dim_ink.faded(0.6)});
  if (!walks_.empty()) draw_walks(canvas, map_, walks_, walks_edition_, unit);
  if (shows_grid_) draw_grid(canvas, map_, unit);
  draw_symmetry(canvas, map_, active_.symmetry, unit);
  draw_things(canvas, map_, unit);
  for (const Warning& warning : warnings_) {
    if (warning.fault != Warning::Fault::no_start && !shows_own_sheet())
      draw_warning(canvas, warning.place, unit);
  }
  is_drawn_ = true;
  sheet_.follow();
  sheet_.markers().draw(canvas, unit, shows_own_sheet());
  if (shows_own_sheet()) return sheet_.draw_last_test(canvas, unit);
  if (const auto& selection = active_.selection()) draw_selection(canvas, selection->tiles, unit);
  // A finger that has been lifted points at nothing.
  const bool hovers = !is_touched() && camera().viewport().contains(pointer());
  if (is_dragging() || hovers) draw_preview(canvas, map_, active_, unit);
}

}  // namespace quarters::outpost::editor

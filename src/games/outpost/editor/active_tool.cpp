#include "games/outpost/editor/active_tool.hpp"

#include "games/outpost/editor/painting.hpp"
#include "games/outpost/editor/terracing.hpp"

namespace quarters::outpost::editor {

bool ActiveTool::input(const ui::Input& input) {
  if (!input.is_pointer()) return input.is_key() && key(input);
  const Cell from = cell_at(place_);
  place_ = input.at;
  if (input.presses(ui::Button::left)) {
    press();
  } else if (grip_) {
    drag(from);
    if (input.releases(ui::Button::left)) release();
  }
  return true;
}

bool ActiveTool::key(const ui::Input& input) {
  using ui::Key;
  if (input.cancels()) {
    if (!grip_ && !selection_ && tool_ != Tool::paste) return false;
    let_go();
    deselect();
    if (tool_ == Tool::paste) take(Tool::select);
    return true;
  }
  if (grip_) return false;
  static constexpr std::array<std::pair<Key, Tool>, 7> tools{{{Key::b, Tool::brush},
                                                              {Key::a, Tool::ramp},
                                                              {Key::l, Tool::line},
                                                              {Key::r, Tool::rectangle},
                                                              {Key::f, Tool::fill},
                                                              {Key::e, Tool::erase},
                                                              {Key::s, Tool::select}}};
  const auto keyed =
      std::find_if(tools.begin(), tools.end(), [&](const auto& one) { return input.presses(one.first); });
  if (keyed != tools.end()) {
    take(keyed->second);
  } else if (input.presses(Key::left_bracket) || input.presses(Key::right_bracket)) {
    const auto now = std::find(brush_widths.begin(), brush_widths.end(), width) - brush_widths.begin();
    width = brush_widths[std::clamp<std::ptrdiff_t>(now + (input.key == Key::left_bracket ? -1 : 1), 0,
                                                    brush_widths.size() - 1)];
  } else if (input.key >= Key::digit1 && input.key <= Key::digit3 && input.presses(input.key)) {
    take_paint(static_cast<char>(lowest_level + static_cast<int>(input.key) - static_cast<int>(Key::digit1)));
  } else if (input.presses(Key::c)) {
    lays_cliffs = !lays_cliffs;
  } else if (input.presses(Key::t)) {
    stamp.turn();
  } else if (input.is_shortcut(Key::a)) {
    take(Tool::select);
    selection_ = Region{map_.bounds()};
  } else if (input.is_shortcut(Key::c)) {
    copy();
  } else if (input.is_shortcut(Key::x)) {
    cut();
  } else if (input.is_shortcut(Key::v)) {
    take(Tool::paste);
  } else if (input.presses(Key::del) || input.presses(Key::backspace)) {
    delete_selection();
  } else {
    return false;
  }
  return true;
}

void ActiveTool::take(Tool tool) {
  if (tool == Tool::paste && !can_paste()) return;
  tool_ = tool;
  if (tool != Tool::select) deselect();
  if (tool != Tool::stamp) stamp.player = chosen_player_;
}

void ActiveTool::take_stamp(Stamp::Form form, const std::string& kind) {
  take(Tool::stamp);
  follow_rules();
  const Kind* named = rules_->kind_named(kind);
  stamp = {form, (named ? *named : rules_->source_of(Resource::minerals)).id,
           form == Stamp::Form::start ? first_player_without_base(map_) % most_players : chosen_player_};
}

void ActiveTool::take_start(int player) {
  take_stamp(Stamp::Form::start);
  stamp.player = player;
}

void ActiveTool::take_paint(char paint) {
  letter = paint;
  if (!paints()) take(Tool::brush);
}

void ActiveTool::follow_rules() {
  const Kind* kind = map_.rules().kind_named(stamp.kind->name);
  if (!kind && tool_ == Tool::stamp) take(Tool::select);
  stamp.kind = (kind ? *kind : map_.rules().source_of(Resource::minerals)).id;
  rules_ = map_.setup().shared_rules();
}

void ActiveTool::follow_players() {
  if (chosen_player_ >= map_.players()) chosen_player_ = 0;
  const bool holds_start = tool_ == Tool::stamp && stamp.form == Stamp::Form::start;
  stamp.player = holds_start ? first_player_without_base(map_) % most_players : chosen_player_;
}

void ActiveTool::let_go() {
  map_.roll_back();
  grip_.reset();
  lifted_.reset();
  old_heights_.clear();
}

Rect ActiveTool::dragged() const {
  const Cell here = cell_at(place_);
  return square_of(grip_.value_or(here)).united(square_of(here)).intersection(map_.bounds());
}

void ActiveTool::press() {
  grip_ = cell_at(place_);
  if (tool_ == Tool::select) {
    if (!selection_ || !selection_->tiles.contains(place_)) selection_ = thing_under(map_, place_);
    if (selection_) lifted_ = copy_of(map_, *selection_);
  }
  if (paints() && is_level(letter) && lays_cliffs) old_heights_ = map_.setup().heights;
  drag(*grip_);
}

void ActiveTool::drag(Cell from) {
  if (tool_ == Tool::brush) Brush(map_, symmetry, letter).line(from, cell_at(place_), width);
  if (tool_ == Tool::erase) erase_things(map_, symmetry, from, cell_at(place_), width);
}

void ActiveTool::release() {
  const Cell here = cell_at(place_);
  const Cell began = grip_.value_or(here);
  Brush brush(map_, symmetry, letter);
  if (tool_ == Tool::line) brush.line(began, here, width);
  if (tool_ == Tool::rectangle) brush.rectangle(dragged());
  if (tool_ == Tool::fill) brush.fill(here);
  if (!old_heights_.empty()) lay_cliffs(map_, old_heights_);
  if (tool_ == Tool::ramp) put_ramp(began, here);
  if (tool_ == Tool::stamp) put_stamp();
  if (const Clip* clip = carried()) {
    drop(*clip);
  } else if (tool_ == Tool::select && here != began && !dragged().empty()) {
    selection_ = Region{dragged()};
  }
  map_.commit();
  let_go();
}

void ActiveTool::put_ramp(Cell from, Cell to) {
  if (!cut_ramp(map_, symmetry, from, to, width)) complain_("outpost.editor.no_cliff");
}

void ActiveTool::put_stamp() {
  const std::size_t before = map_.things().size();
  const int left_out = put_down(map_, stamp, place_, symmetry);
  if (left_out > 0)
    complain_(map_.things().size() == before ? "outpost.editor.no_room" : "outpost.editor.left_out");
  if (stamp.form == Stamp::Form::start && map_.things().size() > before)
    stamp.player = first_player_without_base(map_) % most_players;
}

const Clip* ActiveTool::carried() const {
  const std::optional<Clip>& clip = tool_ == Tool::paste ? clipboard_ : lifted_;
  return clip ? &*clip : nullptr;
}

Vec2 ActiveTool::carried_by() const {
  const Rect from = carried()->from.tiles;
  const Cell held = lifted_ && grip_ ? *grip_ : cell_at(from.centre());
  // The region stays on the map, so that a move never loses a part.
  const Vec2 room = map_.bounds().size() - from.size();
  return Rect::between({}, room).nearest_to(from.top_left() + corner_of(cell_at(place_) - held)) -
         from.top_left();
}

void ActiveTool::drop(const Clip& clip) {
  const Vec2 offset = carried_by();
  if (lifted_ && offset == Vec2{}) return;
  if (lifted_) clear(map_, clip.from);
  if (!paste(map_, clip, offset)) {
    if (!clip.from.has_land) {
      map_.roll_back();
      return complain_("outpost.editor.no_room");
    }
    complain_("outpost.editor.left_out");
  }
  selection_ = Region{clip.from.tiles.moved(offset).intersection(map_.bounds()), clip.from.has_land};
  tool_ = Tool::select;
}

void ActiveTool::copy() {
  if (selection_) clipboard_ = copy_of(map_, *selection_);
}

void ActiveTool::cut() {
  copy();
  delete_selection();
}

void ActiveTool::delete_selection() {
  if (selection_) clear(map_, *selection_);
  map_.commit();
  deselect();
}

void ActiveTool::change_selected(const std::function<bool(ThingSetup&)>& change) {
  for (std::size_t index = 0; selection_ && index < map_.things().size(); ++index) {
    ThingSetup thing = map_.things()[index];
    if (selection_->holds(thing) && change(thing)) map_.replace(index, thing);
  }
  map_.commit();
}

}  // namespace quarters::outpost::editor

#include "games/outpost/editor/mission/markers.hpp"

#include "games/outpost/editor/mission/sentences.hpp"

namespace quarters::outpost::editor {
namespace {

// In units of the screen.
constexpr double marker_reach = 14;
// Of an area that is made with a click.
constexpr double usual_area_side = 6;

Node figures_node(const Rect& box) {
  return box.size() == Vec2{} ? Node::list_of({box.x, box.y})
                              : Node::list_of({box.x, box.y, box.width, box.height});
}

}  // namespace

void Markers::pick(Pick what, std::string path) {
  pick_ = what;
  path_ = std::move(path);
}

void Markers::stop() {
  let_go();
  pick_ = Pick::nothing;
}

void Markers::let_go() {
  grip_.reset();
  held_.reset();
  anchor_.reset();
}

std::string Markers::open_item() const {
  std::string item = start_of(open_, 2);
  return index_in(item) >= 0 && script_[item] ? item : "";
}

std::string Markers::lit_item() const {
  const bool is_on_a_card = focus == start_of(focus, 2) && index_in(focus) >= 0 && script_[focus];
  return open_item().empty() && is_on_a_card ? focus : open_item();
}

std::string Markers::open_tag() const {
  const std::string item = pick_ == Pick::things ? path_ : open_item();
  return item.starts_with("tags") ? script_[item]["name"].text : "";
}

std::string Markers::help() const {
  const bool picks_things = pick_ == Pick::things || !open_tag().empty();
  return path_to("outpost.script.help", picks_things                 ? "things"
                                        : pick_ == Pick::point       ? "point"
                                        : pick_ == Pick::area        ? "area"
                                        : open_.starts_with("areas") ? "areas"
                                                                     : "drag");
}

std::vector<Markers::Marker> Markers::markers(bool is_sheet_open) const {
  const std::string item = is_sheet_open ? lit_item() : "";
  const std::string listed = is_sheet_open && open_item().empty() ? start_of(open_, 1) : "";
  std::vector<Marker> found;
  std::vector<std::string> lit_areas;
  // The mission's areas come after its goals and triggers.
  for (const Entry& entry : script_.entries()) {
    if (entry.slot->form != Slot::Form::place && entry.slot->form != Slot::Form::box) continue;
    const bool is_lit = !item.empty() && is_within(entry.path, item);
    if (is_lit && entry.value.is_text()) lit_areas.push_back(entry.value.text);
    const std::optional<Rect> box = entry.value.is_list() ? script_.figures_of(entry.value) : std::nullopt;
    if (!box) continue;
    const Node& part = script_[parent_of(entry.path)];
    const std::string& name = part["name"].text;
    if (!name.empty()) {
      const bool is_named =
          entry.slot->id == "box!" && std::count(lit_areas.begin(), lit_areas.end(), name) > 0;
      found.push_back({entry.path, *box, name, is_lit || is_named});
    } else if (is_lit) {
      const bool is_its_place = part["do"] && entry.slot->key() == "at";
      found.push_back(
          {entry.path, *box,
           is_its_place ? script_text(script_, "do", part["do"].text) : label_of(script_, *entry.slot),
           true});
    } else if (is_within(entry.path, listed)) {
      const std::string owner = start_of(entry.path, 2);
      found.push_back(
          {entry.path, *box, listed == "goals" ? "" : std::to_string(index_in(owner) + 1), false});
    }
  }
  std::stable_partition(found.begin(), found.end(), [](const Marker& marker) { return marker.is_lit; });
  return found;
}

Rect Markers::tile_near(Vec2 place) const {
  return square_of(cell_at(script_.map().bounds().grown(-0.5).nearest_to(place)));
}

Rect Markers::dragged() const { return tile_near(grip_.value_or(cursor)).united(tile_near(cursor)); }

Rect Markers::carried(const Marker& marker) const {
  const Rect land = script_.map().bounds();
  const Vec2 by = corner_of(cell_at(cursor - grip_.value_or(cursor) + Vec2{0.5, 0.5}));
  if (by == Vec2{}) return marker.box;
  if (anchor_) {
    const Rect box = Rect::between(*anchor_, land.nearest_to(marker.box.centre() * 2 - *anchor_ + by));
    return {box.x, box.y, std::max(box.width, 1.0), std::max(box.height, 1.0)};
  }
  const Rect room = marker.is_point() ? land.grown(-0.5) : Rect::between({}, land.size() - marker.box.size());
  return marker.box.moved(room.nearest_to(marker.box.top_left() + by) - marker.box.top_left());
}

void Markers::point(const ui::Input& input, double unit) {
  cursor = input.at;
  if (input.presses(ui::Button::left)) press(unit);
  if (input.releases(ui::Button::left) && grip_) release(unit);
}

bool Markers::key(const ui::Input& input, double unit) {
  if (pick_ == Pick::nothing) return false;
  if (input.cancels()) {
    stop();
  } else if (input.confirms()) {
    const bool is_first_corner = pick_ == Pick::area && !grip_;
    if (!grip_) press(unit);
    if (!is_first_corner) release(unit);
  } else if (const Vec2 heading = ui::heading_of(input.key); heading != Vec2{}) {
    const Rect room = script_.map().bounds().grown(-0.5);
    cursor = room.nearest_to(centre_of(cell_at(cursor)) + heading * (input.shift ? 5 : 1));
  } else {
    return false;
  }
  return true;
}

// A point or a corner is taken before the inside of a box, and a small box before a large one.
void Markers::press(double unit) {
  grip_ = cursor;
  if (pick_ != Pick::nothing || open_.starts_with("tags")) return;
  double least = 1e18;
  for (const Marker& marker : markers(true)) {
    const Rect& box = marker.box;
    const Vec2 corner{cursor.x < box.centre().x ? box.x : box.right(),
                      cursor.y < box.centre().y ? box.y : box.bottom()};
    const double away = distance(corner, cursor);
    const bool is_at_corner = away < marker_reach * unit &&
                              (marker.is_point() || (marker.is_lit && away < distance(box.centre(), cursor)));
    const double cost = is_at_corner ? away : 1e6 + box.width * box.height;
    if ((!is_at_corner && !box.contains(cursor)) || cost >= least) continue;
    least = cost;
    held_ = marker;
    anchor_ = is_at_corner && !marker.is_point() ? std::optional(box.centre() * 2 - corner) : std::nullopt;
  }
}

void Markers::release(double unit) {
  if (held_) {
    const Rect box = carried(*held_);
    if (box != held_->box) script_.set(held_->path, figures_node(box));
    // Moving an area must not close the trigger that is being written.
    const bool is_of_open_item = held_->is_lit && !open_item().empty();
    if (!is_of_open_item && (box == held_->box || open_item().empty() || open_.starts_with("areas")))
      open_ = parent_of(held_->path);
  } else if (pick_ == Pick::point) {
    script_.set(path_, figures_node(Rect::around(tile_near(cursor).centre(), {})));
  } else if (pick_ == Pick::area || (open_.starts_with("areas") && dragged().size() != Vec2{1, 1})) {
    make_area();
  } else if (pick_ == Pick::things || open_.starts_with("tags")) {
    tag_things(unit);
  }
  script_.commit();
  let_go();
  if (pick_ != Pick::things) stop();
}

void Markers::make_area() {
  Rect box = dragged();
  if (box.size() == Vec2{1, 1})
    box =
        Rect::around(box.top_left(), {usual_area_side, usual_area_side}).intersection(script_.map().bounds());
  if (pick_ == Pick::area && path_.ends_with(".box")) return script_.set(path_, figures_node(box));
  const std::string area = script_.add("areas");
  script_.set(path_to(area, "box"), figures_node(box));
  if (pick_ == Pick::area && !path_.empty()) return script_.set(path_, Node(script_.name_of(area)));
  open_ = area;
}

// A click switches one thing's tag, and a box tags all that players own in it.
void Markers::tag_things(double unit) {
  const std::string tag = open_tag();
  const std::vector<ThingSetup>& things = script_.map().things();
  const bool is_click = distance(grip_.value_or(cursor), cursor) < marker_reach * unit / 2;
  std::size_t nearest = things.size();
  double least = marker_reach * unit;
  for (std::size_t index = 0; index < things.size(); ++index) {
    const ThingSetup& thing = things[index];
    if (!is_click && !tag.empty() && thing.player != nobody && dragged().contains(thing.position))
      script_.tag_thing(index, tag);
    // A refinery is listed after its geyser, and lies over it.
    const double away = distance(tiles_of(thing).nearest_to(cursor), cursor);
    if (away > least) continue;
    least = away;
    nearest = index;
  }
  if (!is_click || nearest == things.size()) return;
  const std::string had = things[nearest].tag;
  if (!tag.empty()) return script_.tag_thing(nearest, had == tag ? "" : tag);
  if (!had.empty()) open_ = script_.item_named("tags", had);
}

}  // namespace quarters::outpost::editor

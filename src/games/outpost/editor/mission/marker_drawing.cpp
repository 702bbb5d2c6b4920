// How a mission's markers look on the map.

#include "games/outpost/art/projection.hpp"
#include "games/outpost/editor/drawing.hpp"
#include "games/outpost/editor/mission/markers.hpp"
#include "ui/look.hpp"

namespace quarters::outpost::editor {
namespace {

constexpr gfx::Color marker_color = gfx::rgb(0x6fe3ff);
constexpr gfx::Color tag_color = gfx::rgb(0xff8fe0);

// It stands on the place. One that would hide another, or be cut off, is left out.
void draw_label(gfx::Canvas& canvas, const std::string& text, Vec2 foot, gfx::Color color, double unit,
                std::vector<Rect>& labels) {
  const double size = 12 * unit;
  const Rect plate =
      Rect::around(foot - Vec2{0, 11 * unit}, {canvas.text_width(text, size) + 12 * unit, 18 * unit});
  if (text.empty() || !canvas.visible().contains(plate.top_left()) ||
      !canvas.visible().contains(plate.bottom_right()) ||
      std::any_of(labels.begin(), labels.end(), [&](const Rect& other) { return other.overlaps(plate); }))
    return;
  labels.push_back(plate);
  canvas.round_rect(plate, 6 * unit, ui::night.faded(0.85));
  canvas.text(text, plate.centre(), {.size = size, .color = color, .align = gfx::Align::centre});
}

void draw_dot(gfx::Canvas& canvas, Vec2 at, double radius, gfx::Color color) {
  canvas.circle(at, radius * 1.4, ui::night);
  canvas.circle(at, radius, color);
}

}  // namespace

void Markers::draw_tags(gfx::Canvas& canvas, double unit, std::vector<Rect>& labels) const {
  const std::string item = lit_item();
  std::vector<std::string> lit{open_tag(), item.starts_with("tags") ? script_[item]["name"].text : ""};
  for (const Entry& entry : script_.entries()) {
    if (entry.slot->linked_list() == "tags" && is_within(entry.path, item)) lit.push_back(entry.value.text);
  }
  std::vector<const ThingSetup*> labelled;
  for (const ThingSetup& thing : script_.map().things()) {
    const bool is_lit = std::count(lit.begin(), lit.end(), thing.tag) > 0;
    if (thing.tag.empty() || (!is_lit && !open_.starts_with("tags"))) continue;
    const Rect ring = on_stage(tiles_of(thing)).grown(3 * unit);
    canvas.ring(ring, {2 * unit, is_lit ? ui::gold : tag_color});
    // A crowd has one label, over the first of it.
    const auto is_of_its_crowd = [&](const ThingSetup* other) {
      return other->tag == thing.tag && distance(other->position, thing.position) < 70 * unit;
    };
    if (canvas.visible().overlaps(ring) && std::none_of(labelled.begin(), labelled.end(), is_of_its_crowd))
      labelled.push_back(&thing);
  }
  for (const ThingSetup* thing : labelled) {
    const bool is_lit = std::count(lit.begin(), lit.end(), thing->tag) > 0;
    const Rect tiles = on_stage(tiles_of(*thing));
    draw_label(canvas, thing->tag, {tiles.centre().x, tiles.y - 0.5 - 4 * unit},
               is_lit ? ui::gold : tag_color, unit, labels);
  }
}

// From where the open trigger brings units in to where it sends them.
void Markers::draw_ways(gfx::Canvas& canvas, double unit) const {
  for (const Node& action : script_[lit_item()]["then"].items()) {
    const std::optional<Rect> from = script_.figures_of(action["at"]);
    const std::optional<Rect> to = script_.figures_of(action["to"]);
    if (!from || !to) continue;
    const Vec2 start = on_stage(from->centre());
    const Vec2 way = normalized(on_stage(to->centre()) - start) * unit;
    const Vec2 tip = on_stage(to->centre()) - way * 8;
    canvas.line(start, tip - way * 8, {2 * unit, ui::gold.faded(0.8)});
    canvas.polygon(
        std::array{tip, tip - way * 13 + perpendicular(way) * 6, tip - way * 13 - perpendicular(way) * 6},
        ui::gold);
  }
}

void Markers::draw(gfx::Canvas& canvas, double unit, bool is_sheet_open) const {
  std::vector<Marker> all = markers(is_sheet_open);
  if (is_sheet_open) draw_ways(canvas, unit);
  // The lit ones, which come first, are drawn last.
  for (std::size_t index = all.size(); index-- > 0;) {
    Marker& marker = all[index];
    if (held_ && held_->path == marker.path) marker.box = carried(marker);
    const gfx::Color color = marker.is_lit ? ui::gold : marker_color.faded(is_sheet_open ? 1 : 0.6);
    const Rect box = on_stage(marker.box);
    if (marker.is_point()) {
      draw_dot(canvas, box.top_left(), (marker.is_lit ? 5.5 : 4) * unit, color);
      continue;
    }
    // Triggers' own boxes may lie in heaps, whose tints would hide the land.
    if (marker.is_lit || marker.path.starts_with("areas"))
      canvas.rect(box, color.faded(marker.is_lit ? 0.22 : 0.13));
    canvas.round_frame(box, 0, {3.5 * unit, ui::night.faded(0.45)});
    canvas.round_frame(box, 0, {1.6 * unit, color});
    for (const Vec2 corner :
         {box.top_left(), box.bottom_right(), {box.x, box.bottom()}, {box.right(), box.y}}) {
      if (marker.is_lit) draw_dot(canvas, corner, 3.5 * unit, color);
    }
  }
  std::vector<Rect> labels;
  for (const Marker& marker : all) {
    const Rect box = on_stage(marker.box);
    draw_label(canvas, marker.label, {box.centre().x, box.y - (marker.is_point() ? 7 : 1) * unit},
               marker.is_lit ? ui::gold : marker_color, unit, labels);
  }
  if (!is_sheet_open) return;
  draw_tags(canvas, unit, labels);
  if (pick_ == Pick::point)
    return draw_dot(canvas, on_stage(tile_near(cursor).centre()), 5.5 * unit, gfx::white);
  if (pick_ != Pick::nothing || (grip_ && !held_ && (open_.starts_with("areas") || !open_tag().empty())))
    draw_selection(canvas, dragged(), unit);
}

}  // namespace quarters::outpost::editor

#include "games/tether/editor/inspector.hpp"

#include "games/tether/editor/edits.hpp"

namespace quarters::tether {
namespace {

class Inspector {
 public:
  Inspector(ui::Properties& properties, const ui::Texts& texts, Draft& draft)
      : list_(properties), texts_(texts), draft_(draft) {}

  void level(Toolbox& toolbox) {
    const Setup& now = draft_.level();
    list_.heading(texts_("tether.editor.level"));
    list_.text("editor.name", now.name, [&draft = draft_](const std::string& name) { draft.rename(name); });
    whole_number("tether.editor.width", &Setup::width, between(shortest_side, longest_side));
    whole_number("tether.editor.height", &Setup::height, between(shortest_side, longest_side));
    whole_number("tether.editor.length", &Setup::length, between(1, longest_string));
    list_.toggle("tether.practice", now.practice,
                 on_level<bool>([](Setup& level, bool on) { level.practice = on; }));
    const auto time = [](int ticks) { return ui::stopwatch_text(ticks, ticks_per_second); };
    list_.note(now.medals ? texts_("tether.editor.medals", time(now.medals->gold), time(now.medals->silver),
                                   time(now.medals->bronze))
                          : texts_("tether.editor.no_medals"));

    list_.heading(texts_("tether.editor.brushes"));
    list_.number("tether.tool.draw", toolbox.draw_thickness, between(1, 400),
                 [&toolbox](double size) { toolbox.draw_thickness = size; });
    list_.number("tether.tool.carve", toolbox.carve_thickness, between(1, 400),
                 [&toolbox](double size) { toolbox.carve_thickness = size; });
    list_.button("tether.editor.fill", [&draft = draft_, &toolbox] {
      toolbox.choose(Tool::carve);
      draft.change(edits::fill_field());
    });
    list_.note(texts_("tether.editor.fill_help"));
    if (texts_.is_touch()) return list_.note(texts_("editor.fingers"));
    list_.heading(texts_("tether.editor.keys"));
    list_.note(texts_("tether.editor.keys_help"));
  }

  void marker(Item item) {
    constexpr std::array keys{"", "tether.tool.checkpoint", "tether.tool.key", "tether.editor.goal",
                              "tether.editor.start"};
    list_.heading(texts_(keys[static_cast<std::size_t>(item.type)]));
    place(item);
    if (item.type == Item::Type::goal) {
      list_.number("tether.editor.radius", draft_.level().goal.radius, between(1, longest_side),
                   on_level<double>([](Setup& level, double radius) { level.goal.radius = radius; }));
    } else if (item.type == Item::Type::key) {
      list_.number("tether.editor.door", draft_.level().keys[item.index].door, between(1, door_count),
                   on_level<double>([item](Setup& level, double door) {
                     level.keys[item.index].door = round_to_int(door);
                   }));
      list_.note(texts_("tether.editor.key_help"));
    }
    if (item.type == Item::Type::key || item.type == Item::Type::checkpoint) actions(false);
  }

  void shape(Item item) {
    const Shape& now = draft_.level().shapes[item.index];

    list_.heading(texts_(now.kind == ShapeKind::stroke ? "tether.editor.stroke"
                                                       : format("tether.tool.{}", name_of(now.kind))));
    place(item);
    if (now.kind == ShapeKind::stroke)
      number("tether.editor.thickness", now, size_limits, [](Shape& s) -> double& { return s.thickness; });
    if (!now.has_points()) {
      number("tether.editor.width", now, size_limits, [](Shape& s) -> double& { return s.size.x; });
      number("tether.editor.height", now, size_limits, [](Shape& s) -> double& { return s.size.y; });
    }
    number("tether.editor.angle", now, between(-360, 360), [](Shape& s) -> double& { return s.angle; });
    hole(now.hole);
    if (!now.hole) motion(now);
    actions(true);
  }

  void several() {
    const Selection& selection = draft_.selection();
    list_.heading(texts_("tether.editor.selected", selection.size()));
    const bool has_shapes = selection.begin()->is_shape();
    if (has_shapes) hole(draft_.level().shapes[selection.begin()->index].hole);
    actions(has_shapes);
  }

 private:
  template <class Value>
  std::function<void(const Value&)> on_level(std::function<void(Setup&, const Value&)> set) {
    return [&draft = draft_, set = std::move(set)](const Value& value) {
      draft.change([&](Setup& level, Selection&) { set(level, value); });
    };
  }

  template <class Value>
  std::function<void(Value)> on_shapes(std::function<void(Shape&, Value)> set) {
    return [&draft = draft_, set = std::move(set)](Value value) {
      draft.change(edits::reshape([&](Shape& shape) { set(shape, value); }));
    };
  }

  void whole_number(std::string_view key, int Setup::*field, Limits limits) {
    list_.number(key, draft_.level().*field, limits, on_level<double>([field](Setup& level, double value) {
                   level.*field = round_to_int(value);
                 }));
  }

  void number(std::string_view key, const Shape& now, Limits limits, double& (*field)(Shape&)) {
    list_.number(key, field(for_writing(now)), limits,
                 on_shapes<double>([field](Shape& shape, double value) { field(shape) = value; }));
  }

  void place(Item item) {
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
      list_.number(axis == &Vec2::x ? "tether.editor.x" : "tether.editor.y",
                   place_of(draft_.level(), item).*axis, place_limits,
                   on_level<double>(
                       [item, axis](Setup& level, double value) { place_of(level, item).*axis = value; }));
    }
  }

  void hole(bool is_hole) {
    list_.toggle("tether.editor.hole", is_hole, on_shapes<bool>([](Shape& shape, bool on) {
                   shape.hole = on;
                   if (!on) return;
                   shape.spin = 0;
                   shape.door = 0;
                   shape.slide.reset();
                   shape.pulse.reset();
                 }));
  }

  void motion(const Shape& now) {
    list_.heading(texts_("tether.editor.behaviour"));
    number("tether.editor.spin", now, spin_limits, [](Shape& s) -> double& { return s.spin; });
    list_.number("tether.editor.door", now.door, between(0, door_count),
                 on_shapes<double>([](Shape& shape, double door) { shape.door = round_to_int(door); }));

    list_.toggle("tether.editor.slide", now.slide.has_value(), on_shapes<bool>([](Shape& shape, bool on) {
                   shape.slide = on ? std::optional(Slide{}) : std::nullopt;
                 }));
    if (now.slide) {
      list_.toggle("tether.editor.loop", now.slide->loop,
                   on_shapes<bool>([](Shape& shape, bool on) { shape.slide->loop = on; }));
      number("tether.editor.slide_seconds", now, period_limits,
             [](Shape& s) -> double& { return s.slide->seconds; });
      number("tether.editor.slide_phase", now, between(0, 1),
             [](Shape& s) -> double& { return s.slide->phase; });
    }
    list_.end_row();
    list_.toggle("tether.editor.pulse", now.pulse.has_value(), on_shapes<bool>([](Shape& shape, bool on) {
                   shape.pulse = on ? std::optional(Pulse{}) : std::nullopt;
                 }));
    if (now.pulse) {
      number("tether.editor.scale", now, pulse_limits, [](Shape& s) -> double& { return s.pulse->scale; });
      number("tether.editor.pulse_seconds", now, period_limits,
             [](Shape& s) -> double& { return s.pulse->seconds; });
      number("tether.editor.pulse_phase", now, between(0, 1),
             [](Shape& s) -> double& { return s.pulse->phase; });
    }
  }

  void actions(bool can_reorder) {
    const auto button = [&](std::string_view key, Draft::Edit edit) {
      list_.button(key, [&draft = draft_, edit = std::move(edit)] { draft.change(edit); });
    };
    list_.heading(texts_("tether.editor.arrange"));
    if (can_reorder) {
      button("tether.editor.lower", edits::reorder(edits::Layer::lower));
      button("tether.editor.higher", edits::reorder(edits::Layer::higher));
      button("tether.editor.bottom", edits::reorder(edits::Layer::bottom));
      button("tether.editor.top", edits::reorder(edits::Layer::top));
    }
    button("editor.duplicate", edits::duplicate());
    button("editor.delete", edits::remove());
  }

  ui::Properties& list_;
  const ui::Texts& texts_;
  Draft& draft_;
};

}  // namespace

void inspect(ui::Properties& properties, const ui::Texts& texts, Draft& draft, Toolbox& toolbox) {
  Inspector inspector(properties, texts, draft);
  if (draft.selection().empty() || toolbox.tool() == Tool::draw || toolbox.tool() == Tool::carve)
    return inspector.level(toolbox);
  const std::optional<Item> item = draft.selection().only();
  if (!item) return inspector.several();
  item->is_shape() ? inspector.shape(*item) : inspector.marker(*item);
}

}  // namespace quarters::tether

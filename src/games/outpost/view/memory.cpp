#include "games/outpost/view/memory.hpp"

#include "core/setup_file.hpp"

namespace quarters::outpost {
namespace {

struct Memory {
  // The control groups, indexed by their digits.
  std::array<std::vector<int>, Shortcuts::groups> groups;
  Shortcuts::Marks marks;
  std::vector<int> selection;
  Vec2 camera;
  // Units of the screen for a tile.
  double zoom = 1;
  double speed = 1;

  void describe(Fields& fields) {
    constexpr Limits ids = between(1, most_ids).sized(0, most_things);
    int version = 1;
    describe_version(fields, "version", version, 1);
    fields.optional("groups", groups, ids);
    fields.optional("marks", marks, any_place);
    fields.optional("selection", selection, ids);
    fields.required("camera", camera, any_place);
    fields.required("zoom", zoom, between(1, 1000));
    fields.optional("speed", speed, between(GameSpeed::speeds.front(), GameSpeed::speeds.back()));
  }
};

Things known_among(const std::vector<int>& ids, const Viewpoint& viewpoint) {
  const Knowledge known = viewpoint.known();
  Things things;
  for (const int id : ids) {
    if (const Thing* thing = known.find(id)) things.push_back(thing);
  }
  return things;
}

}  // namespace

std::string memory_of(const Controls& controls) {
  Memory memory{.marks = controls.shortcuts.marks(),
                .selection = ids_of(controls.selection.things()),
                .camera = controls.camera.centre(),
                .zoom = controls.camera.units_a_tile(),
                .speed = controls.game_speed.speed()};
  for (int number = 0; number < Shortcuts::groups; ++number)
    memory.groups[number] = ids_of(controls.shortcuts.group(number));
  return to_json(memory);
}

void recall_memory(std::string_view text, const Controls& controls) {
  const auto memory = from_json<Memory>(text, "view");
  for (int number = 0; number < Shortcuts::groups; ++number)
    controls.shortcuts.set_group(number, known_among(memory.groups[number], controls.viewpoint));
  controls.shortcuts.set_marks(memory.marks);
  controls.selection.clear();
  controls.selection.take(known_among(memory.selection, controls.viewpoint), false);
  controls.selection.prune();
  controls.camera.set_zoom(memory.zoom);
  controls.camera.look_at(memory.camera);
  controls.game_speed.set_speed(memory.speed);
}

}  // namespace quarters::outpost

// How a map holds a mission that may be half made.

#include "core/error_rows.hpp"
#include "core/setup_file.hpp"
#include "games/outpost/editor/map.hpp"
#include "games/outpost/editor/mission/slots.hpp"

namespace quarters::outpost::editor {

std::string text_with_mission(Setup setup, const Node& mission) {
  setup.mission.reset();
  const auto members = [&](Fields& fields) {
    describe_setup(fields, game_info, setup);
    if (mission) fields.object("mission", [&] { show_json(fields, mission_for_file(mission).json()); });
  };
  return write_json(members, JsonLayout::rows);
}

void Map::read_mission() try {
  mission_error_.reset();
  setup_.mission.reset();
  if (!mission_) return;
  read_json(mission_for_file(mission_).json(), "mission", [this](Fields& fields) {
    fields.use(rules());
    Mission& read = setup_.mission.emplace();
    read.describe(fields);
    if (read.players_needed() > players())
      fields.fail(errors::mission_no_player(read.players_needed() - 1, players() - 1));
  });
} catch (const InputError& error) {
  mission_error_ = error.phrase();
  Mission& bare = setup_.mission.emplace();
  for (const Node& tag : mission_["tags"].items()) bare.tags.push_back(tag["name"].text);
}

void Map::set_mission(const Node& mission) {
  if (!open_.mission) open_.mission = {mission_, {}};
  mission_ = open_.mission->after = mission;
}

}  // namespace quarters::outpost::editor

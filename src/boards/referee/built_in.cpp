#include "boards/referee/built_in.hpp"

#include <algorithm>

#include "core/setup_file.hpp"
#include "games/outpost/sim/sim.hpp"
#include "games/outpost/sim/starts.hpp"

namespace quarters::boards {
namespace {

bool is_skirmish_on(outpost::Setup map, const outpost::Setup& sent) {
  if (sent.terrain != map.terrain || sent.heights != map.heights || sent.players.size() > map.players.size())
    return false;
  std::erase_if(map.things,
                [&](const outpost::ThingSetup& thing) { return thing.player >= std::ssize(sent.players); });
  map.players = sent.players;
  outpost::swap_starts(map, 0);
  return std::is_permutation(map.things.begin(), map.things.end(), sent.things.begin(), sent.things.end());
}

}  // namespace

bool is_built_in_outpost(std::string_view setup) {
  const outpost::Setup sent = read_setup<outpost::Sim>(setup, "setup");
  const auto is_any = [](const std::vector<std::string_view>& names, auto is_it) {
    return std::any_of(names.begin(), names.end(), is_it);
  };
  if (!sent.mission && sent.mod().empty()) {
    return is_any(outpost::built_in_maps(),
                  [&](std::string_view name) { return is_skirmish_on(outpost::built_in_map(name), sent); });
  }
  const std::string play = sent.play_hash();
  return is_any(outpost::built_in_missions(),
                [&](std::string_view name) { return outpost::built_in_mission(name).play_hash() == play; }) ||
         is_any(outpost::built_in_mods(),
                [&](std::string_view name) { return outpost::built_in_mod(name).play_hash() == play; });
}

}  // namespace quarters::boards

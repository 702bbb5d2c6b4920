#include "shell/games.hpp"

#include "games/blocks/view/cabinet.hpp"
#include "games/flap/view/cabinet.hpp"
#include "games/outpost/view/cabinet.hpp"
#include "games/tether/view/cabinet.hpp"

namespace quarters::shell {

std::span<const Cabinet> cabinets() {
  static const std::vector<Cabinet> all{
      outpost::cabinet(),
      tether::cabinet(),
      blocks::cabinet(),
      flap::cabinet(),
  };
  return all;
}

const Cabinet& cabinet_of(const Run& run) {
  return *std::find_if(cabinets().begin(), cabinets().end(),
                       [&](const Cabinet& cabinet) { return cabinet.starter.info.name == run.info().name; });
}

}  // namespace quarters::shell

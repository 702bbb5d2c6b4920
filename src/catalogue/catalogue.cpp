#include "catalogue/catalogue.hpp"

#include "games/blocks/bot/bot.hpp"
#include "games/flap/bot/bot.hpp"
#include "games/outpost/bot/bot.hpp"
#include "games/tether/bot/bot.hpp"
#include "runner/run_of.hpp"

namespace quarters {

std::span<const Starter> starters() {
  static const std::array all{
      starter_of<RunOf<outpost::Sim, outpost::Bot>>(),
      starter_of<RunOf<tether::Sim, tether::Bot>>(),
      starter_of<RunOf<blocks::Sim, blocks::Bot>>(),
      starter_of<RunOf<flap::Sim, flap::Bot>>(),
  };
  return all;
}

const Starter& starter_named(std::string_view game) {
  for (const Starter& starter : starters()) {
    if (starter.info.name == game) return starter;
  }
  throw std::logic_error("no game named " + std::string(game));
}

}  // namespace quarters

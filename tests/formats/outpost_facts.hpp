#pragma once

#include "core/format.hpp"
#include "games/outpost/sim/sim.hpp"

namespace quarters::test {

// A game's results, things and orders, one to a line. Nothing in it is worked out from outpost's table, so
// an old save must give the same lines under any balance. The .txt files of 1/outpost are version 1's
// answers.
inline std::string facts_of(const outpost::Sim& sim) {
  using namespace outpost;
  const State& state = sim.state();
  std::string facts =
      format("tick {}, over {}, winner {}\n", state.tick, state.over, state.winner.value_or(-1));
  for (int seat = 0; seat < sim.players(); ++seat) {
    const Player& player = sim.player(seat);
    facts += format("player {} {}: score {}, minerals {}, gas {}, killed {}, lost {}", seat,
                    name_of(sim.status_of(seat)), player.score(), player.minerals, player.gas,
                    player.units_killed, player.units_lost);
    for (const UpgradeId upgrade : player.researched) facts += ", has " + upgrade_of(upgrade).name;
    facts += "\n";
  }
  for (const ShownGoal& shown : sim.goals())
    facts += format("goal {} {}\n", shown.goal->name, name_of(shown.status));
  for (const Message& message : state.messages)
    facts += format("said at {}: {}\n", message.tick, sim.said(message).text.en);
  for (const Thing& thing : state.things) {
    facts += format("{} {} of {} at ({:.3f}, {:.3f}), hp {}", thing.row().name, thing.id, thing.player,
                    thing.position.x, thing.position.y, thing.hp);
    if (thing.amount != 0) facts += format(", amount {}", thing.amount);
    if (thing.carrying != 0) facts += format(", carrying {}", thing.carrying);
    if (thing.deployed) facts += ", deployed";
    if (!thing.done) facts += ", unfinished";
    if (thing.foe != 0) facts += format(", foe {}", thing.foe);
    for (const int passenger : thing.hold->passengers) facts += format(", holds {}", passenger);
    for (const KindId kind : thing.works->queue) facts += ", trains " + kind_of(kind).name;
    if (thing.works->research) facts += ", researches " + upgrade_of(thing.works->research->upgrade).name;
    if (thing.works->rally)
      facts += format(", rallies at ({}, {})", thing.works->rally->place.x, thing.works->rally->place.y);
    facts += "\n";
    for (const Order& order : thing.orders) {
      facts += format("  {} {} at ({:.3f}, {:.3f})\n", name_of(order.verb),
                      order.verb == Verb::build ? kind_of(order.kind).name : std::to_string(order.target),
                      order.place.x, order.place.y);
    }
  }
  return facts;
}

}  // namespace quarters::test

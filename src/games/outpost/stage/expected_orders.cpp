#include "games/outpost/stage/expected_orders.hpp"

namespace quarters::outpost {

std::vector<Order> expected_orders(const Thing& unit, std::span<const Command> delayed) {
  std::vector<Order> orders = unit.orders;
  for (const Command& command : delayed) {
    if (std::find(command.units.begin(), command.units.end(), unit.id) == command.units.end()) continue;
    if (!command.queue) orders.clear();
    Order& order = orders.emplace_back(Order{command.verb, command.target.value_or(0), command.place});
    order.kind = command.kind;
  }
  return orders;
}

}  // namespace quarters::outpost

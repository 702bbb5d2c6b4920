#include "games/outpost/sim/movement/patience.hpp"

#include "games/outpost/sim/movement/marching.hpp"

namespace quarters::outpost {
namespace {

constexpr double least_headway = 0.25;
constexpr int most_detours = 2;

void take_stock(Order& order, int aim, double left) {
  std::optional<Patience>& patience = order.patience;
  if (!patience || patience->aim != aim) {
    patience = Patience{aim, left};
  } else if (left < patience->least - least_headway) {
    *patience = {aim, left, 0, patience->detours};
  } else {
    patience->seconds = std::min(patience->seconds + 1, patience_on_the_way);
  }
}

bool has_waited(const Thing& unit, int aim, int seconds) {
  if (unit.orders.empty()) return false;
  const std::optional<Patience>& patience = unit.orders[0].patience;
  return patience && patience->aim == aim && patience->seconds >= seconds;
}

}  // namespace

bool waits_in_vain(const World& world, Thing& unit, int aim, double left) {
  if (takes_stock(world, unit)) take_stock(unit.orders[0], aim, left);
  return has_waited(unit, aim, patience_in_waiting);
}

bool walks_in_vain(const World& world, Thing& unit, int aim, double more) {
  if (takes_stock(world, unit) && !unit.route.points.empty())
    take_stock(unit.orders[0], aim, length_from(unit.position, route_ahead(world.state(), unit)) + more);
  return has_waited(unit, aim, patience_on_the_way);
}

bool is_out_of_patience(const Thing& unit) { return has_waited(unit, 0, patience_on_the_way); }

void excuse_detour(Thing& unit) {
  if (unit.orders.empty()) return;
  std::optional<Patience>& patience = unit.orders[0].patience;
  if (!patience || patience->detours >= most_detours) return;
  ++patience->detours;
  patience->least = Patience::most;
}

void renew_patience(Thing& unit) {
  if (!unit.orders.empty()) unit.orders[0].patience.reset();
}

}  // namespace quarters::outpost

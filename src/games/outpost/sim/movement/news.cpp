#include "games/outpost/sim/movement/news.hpp"

#include <set>

#include "games/outpost/sim/movement/marching.hpp"

namespace quarters::outpost {
namespace {

bool is_cut(const Ground& ground, const nav::Path& path, const News& news) {
  for (std::size_t index = 1; index < path.size(); ++index) {
    const Rect leg = Rect::between(path[index - 1], path[index]).grown(2);
    const auto is_near = [&](const Rect& area) { return leg.overlaps(area); };
    if (std::any_of(news.closed.begin(), news.closed.end(), is_near) &&
        !ground.passes(path[index - 1], path[index]))
      return true;
  }
  return false;
}

bool may_be_bettered(const nav::Path& path, const News& news) {
  const double now = nav::length_of(path);
  return std::any_of(news.opened.begin(), news.opened.end(), [&](const Rect& area) {
    const auto to_area = [&](Vec2 end) { return distance(end, area.nearest_to(end)); };
    const double least =
        std::max(to_area(path.front()) + to_area(path.back()), distance(path.front(), path.back()));
    return least < now - 1;
  });
}

void review_route(const Ground& ground, Thing& unit, const News& news) {
  std::vector<Vec2>& points = unit.route.points;
  if (points.empty()) return;
  nav::Path path = points;
  path.push_back(unit.position);
  const bool falls_short = points.front() != unit.route.wanted;
  if (is_cut(ground, path, news)) {
    points.clear();
    if (!unit.orders.empty()) unit.orders[0].patience.reset();
  } else if (!news.opened.empty() && (falls_short || may_be_bettered(path, news))) {
    points.clear();
  }
}

bool is_outdated(const Ground& ground, const March& march, const Part& part, const News& news) {
  const auto holds_place = [&](const Rect& area) { return area.contains(march.place); };
  if ((march.falls_short && !news.opened.empty()) ||
      std::any_of(news.closed.begin(), news.closed.end(), holds_place))
    return true;
  const Column* column = column_of(march, part);
  if (!column) return false;
  nav::Path path{column->from};
  for (int leg = 0; leg < column->legs(); ++leg) path.push_back(column->end_of(leg));
  return is_cut(ground.slimmed(0.6), path, news) || may_be_bettered(path, news);
}

void heed(World& world, const News& news) {
  // A march and one of its columns.
  std::set<std::pair<int, int>> reviewed;
  for (Thing& unit : world.state().things) {
    if ((unit.friends & news.players) == 0 || (unit.orders.empty() && unit.route.points.empty()) ||
        unit.row().flies)
      continue;
    const Ground ground = world.ground_known_to(unit);
    review_route(ground, unit, news);
    for (Order& order : unit.orders) {
      if (order.seal == Order::no_seal || !news.opened.empty()) order.seal = 0;
      March* march = march_of(world.state(), order);
      if (march && march->is_planned && order.part && reviewed.emplace(march->id, order.part->column).second)
        march->is_planned = !is_outdated(ground, *march, *order.part, news);
    }
  }
}

}  // namespace

void spread_news(World& world) {
  for (const News& news : world.learn_the_ground()) heed(world, news);
}

}  // namespace quarters::outpost

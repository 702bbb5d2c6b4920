#include "games/outpost/hud/routes.hpp"

#include "games/outpost/control/commander.hpp"
#include "games/outpost/hud/symbols.hpp"
#include "games/outpost/sim/movement/marching.hpp"

namespace quarters::outpost {
namespace {

// An army's routes lie on top of each other, so a sample shows as much as all.
Things sample_of(const Viewpoint& viewpoint, const Selection& selection, std::size_t most) {
  const auto thinned = [](const Things& all, std::size_t to) {
    Things sample;
    for (std::size_t index = 0; index < all.size(); index += 1 + all.size() / to)
      sample.push_back(all[index]);
    return sample;
  };
  Things units = thinned(selection.things(), 500);
  std::erase_if(units,
                [&](const Thing* unit) { return unit->orders.empty() || !viewpoint.may_inspect(*unit); });
  return thinned(units, most);
}

bool has_place(const Order& order) {
  if (order.verb == Verb::use) return order.ability->needs_aim();
  return order.verb != Verb::stop && order.verb != Verb::hold && order.verb != Verb::deploy &&
         order.verb != Verb::undeploy;
}

}  // namespace

std::vector<Leg> legs_of(const Viewpoint& viewpoint, const Selection& selection, double blend) {
  std::vector<Leg> legs;
  const auto add = [&](const Leg& leg) {
    const auto is_same = [&](const Leg& other) { return other.from == leg.from && other.to == leg.to; };
    if (std::none_of(legs.begin(), legs.end(), is_same)) legs.push_back(leg);
  };
  for (const Thing* unit : sample_of(viewpoint, selection, 16)) {
    const Vec2 start = mix(unit->previous, unit->position, blend);
    Vec2 from = start;
    for (const Order& order : unit->orders) {
      // Work that it is in the middle of needs no pointing out.
      const bool is_at_it =
          unit->orders.size() == 1 && (order.verb == Verb::gather || unit->activity != Activity::walking);
      if (is_at_it && order.verb != Verb::patrol) continue;
      const Thing* target = viewpoint.known().find(order.target);
      const Vec2 to = target ? target->position : has_place(order) ? order.place : from;
      add({from, to, order.verb, from == start});
      if (order.back) add({to, *order.back, order.verb});
      from = to;
    }
  }
  return legs;
}

void draw_orders(gfx::Canvas& canvas, const std::vector<Leg>& legs, double enlargement) {
  const auto firsts = std::count_if(legs.begin(), legs.end(), [](const Leg& leg) { return leg.is_first; });
  for (const Leg& leg : legs) {
    const double strength = !leg.is_first ? 0.9 : firsts > 3 ? 0.35 : 0.7;
    canvas.line(on_stage(leg.from), on_stage(leg.to), {0.1 * enlargement, soot.faded(0.35 * strength)});
    canvas.line(on_stage(leg.from), on_stage(leg.to),
                {0.05 * enlargement, color_of(leg.verb).faded(strength)});
  }
  std::vector<Vec2> marked;
  for (const Leg& leg : legs) {
    if (std::find(marked.begin(), marked.end(), leg.to) != marked.end()) continue;
    marked.push_back(leg.to);
    canvas.circle(on_stage(leg.to), 0.24 * enlargement, soot.faded(0.7));
    draw_verb_sign(canvas, leg.verb, on_stage(leg.to), 0.16 * enlargement);
  }
}

void draw_paths(gfx::Canvas& canvas, const Viewpoint& viewpoint, const Selection& selection, double blend) {
  const Things units = sample_of(viewpoint, selection, 64);
  const gfx::Color color = friend_color.faded(units.size() > 12 ? 0.5 : 0.9);
  for (const Thing* unit : units) {
    const nav::Path points = route_ahead(viewpoint.sim.state(), *unit);
    Vec2 from = on_stage(mix(unit->previous, unit->position, blend));
    for (const Vec2 point : points) {
      const Vec2 to = on_stage(point);
      canvas.line(from, to, {0.11, soot.faded(0.25)});
      canvas.line(from, to, {0.05, color});
      canvas.oval(on_stage(square_round(point, 0.1)), color);
      from = to;
    }
    if (!points.empty()) canvas.ring(on_stage(square_round(points.back(), 0.28)), {0.05, color});
  }
}

}  // namespace quarters::outpost

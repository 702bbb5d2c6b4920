#include "games/tether/bot/route.hpp"

#include "games/tether/sim/string.hpp"

namespace quarters::tether {

Route evened(const Route& route) {
  Route even{route.front()};
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Vec2 from = even.back().at;
    const double gap = distance(from, route[i].at);
    if (gap < 1 && !route[i].pinned) continue;
    const int parts = ceil_to_int(gap / 3);
    for (int part = 1; part < parts; ++part)
      even.push_back({mix(from, route[i].at, static_cast<double>(part) / parts), route[i].keys_held});
    even.push_back(route[i]);
  }
  return even;
}

Vec2 aim_along(const Route& route, std::size_t& next, Vec2 head) {
  // The head takes whole steps only, so this far gives it full speed however the target is rounded.
  constexpr double lead = head_speed + 0.5;
  for (; next < route.size(); ++next) {
    const Vec2 way = route[next].at - head;
    if (length(way) >= lead) return to_half_pixels(head + normalized(way) * lead);
    const Vec2 target = to_half_pixels(route[next].at);
    if (route[next].pinned && distance(head, target) >= 1) return target;
  }
  return head;
}

}  // namespace quarters::tether

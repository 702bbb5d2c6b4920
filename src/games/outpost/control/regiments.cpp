#include "games/outpost/control/regiments.hpp"

namespace quarters::outpost {
namespace {

struct Soldier {
  Vec2 at;
  int id;
};

// It halves them across their longer side until each part is small enough. A part's place is its middle.
void divide(std::span<Soldier> soldiers, std::vector<Regiment>& regiments) {
  Rect bounds = Rect::around(soldiers.front().at, {});
  Vec2 sum;
  for (const Soldier& soldier : soldiers) {
    bounds = bounds.including(soldier.at);
    sum += soldier.at;
  }
  if (soldiers.size() <= largest_regiment) {
    Regiment& regiment =
        regiments.emplace_back(Regiment{.place = sum / static_cast<double>(soldiers.size())});
    for (const Soldier& soldier : soldiers) regiment.units.push_back(soldier.id);
    return std::sort(regiment.units.begin(), regiment.units.end());
  }
  const double Vec2::*along = bounds.width > bounds.height ? &Vec2::x : &Vec2::y;
  const std::size_t half = soldiers.size() / 2;
  std::nth_element(soldiers.begin(), soldiers.begin() + static_cast<std::ptrdiff_t>(half), soldiers.end(),
                   [along](const Soldier& a, const Soldier& b) {
                     return std::pair(a.at.*along, a.id) < std::pair(b.at.*along, b.id);
                   });
  divide(soldiers.first(half), regiments);
  divide(soldiers.subspan(half), regiments);
}

}  // namespace

std::vector<Regiment> regiments_of(const Sim& sim, const std::vector<int>& ids, Vec2 place) {
  std::vector<Soldier> soldiers;
  soldiers.reserve(ids.size());
  for (const int id : ids) soldiers.push_back({sim.find(id)->position, id});
  std::vector<Regiment> regiments;
  divide(soldiers, regiments);

  const auto count = static_cast<double>(regiments.size());
  Vec2 middle;
  for (const Regiment& regiment : regiments) middle += regiment.place / count;
  double spread = 0;
  for (const Regiment& regiment : regiments) spread += length_squared(regiment.place - middle) / count;
  // That of a line which is five times as wide as it is deep.
  const double tidy = 0.45 * static_cast<double>(ids.size());
  const double closing = spread > tidy ? std::sqrt(tidy / spread) : 1;
  for (Regiment& regiment : regiments) regiment.place = place + (regiment.place - middle) * closing;
  return regiments;
}

}  // namespace quarters::outpost

#include "games/outpost/stage/crowd.hpp"

#include <numeric>

#include "games/outpost/art/guise.hpp"
#include "games/outpost/art/palette.hpp"

namespace quarters::outpost::staging {
namespace {

constexpr double seconds_of_the_fallen = 60;

Miniatures::Frame miniature_frame(const Thing& unit, const Kind& kind, double time) {
  if (unit.deployed) return Miniatures::deployed;
  if (unit.activity == Activity::standing) return Miniatures::standing;
  if (unit.activity != Activity::walking) return Miniatures::acting;
  const int step = static_cast<int>(1.6 * time * kind.speed + 0.37 * unit.id);
  return step % 2 == 0 ? Miniatures::left_foot : Miniatures::right_foot;
}

}  // namespace

void Crowd::add_fallen(const Event& death, int livery) {
  constexpr std::size_t most = 4000;
  const Kind& kind = *death.kind;
  if (!kind.is_unit() || (kind.weapon && kind.weapon->bursts)) return;
  if (fallen_.size() == most) fallen_.pop_front();
  fallen_.push_back({&kind, livery, death.thing % 3 * 3, death.at, clock_});
}

void Crowd::animate(double seconds) {
  clock_ += seconds;
  while (!fallen_.empty() && clock_ - fallen_.front().since > seconds_of_the_fallen) fallen_.pop_front();
}

gfx::Stamp Crowd::put(gfx::Stamp stamp, Cell pixel, gfx::Color tint) const {
  stamp.x = static_cast<float>(pixel.x) + stamp.x * miniatures_.stretch();
  stamp.y = static_cast<float>(pixel.y) + stamp.y * miniatures_.stretch();
  stamp.tint = tint;
  return stamp;
}

void Crowd::gather_fallen(const Rect& sight) {
  std::array<gfx::Color, most_players> stains;
  for (int livery = 0; livery < most_players; ++livery)
    stains[livery] = gfx::mix(team_color(livery), gfx::rgb(0x382828), 0.75).faded(0.4);
  for (const Fallen& body : fallen_) {
    if (!sight.contains(body.place)) continue;
    const bool is_stain = miniatures_.are_pips();
    gfx::Color tint = is_stain ? stains[body.livery] : gfx::Color{0xb8, 0xa4, 0x94, 150};
    if (const double left = body.since + seconds_of_the_fallen - clock_; left < 10)
      tint = tint.faded(left / 10);
    on_ground_.push_back(put(is_stain
                                 ? miniatures_.spot()
                                 : miniatures_.of(*body.kind, body.livery, body.facing, Miniatures::fallen),
                             pixel_of(body.place), tint));
  }
}

void Crowd::add_health(const Thing& unit, Cell top) {
  const double share = (unit.hp + unit.shield) / (unit.row().hp + unit.row().shield);
  gfx::Stamp bar = put(miniatures_.strip(), top - Cell{round_to_int(0.4 * scale_.x), 0}, soot);
  bars_.push_back(bar);
  bar.width = static_cast<std::uint16_t>(ceil_to_int(saturate(share) * bar.width));
  bar.tint = health_color(share);
  bars_.push_back(bar);
}

void Crowd::gather(gfx::Canvas& canvas, const Scene& scene, BakeBudget budget) {
  miniatures_.begin_frame(canvas, scene.sim.ruleset(), budget);
  origin_ = canvas.to_pixels({});
  scale_ = on_stage(Vec2{1, 1}) * canvas.pixels_per_unit();
  for (std::vector<gfx::Stamp>* stamps : {&on_ground_, &walkers_, &flyers_, &bars_}) stamps->clear();
  rows_.clear();
  const Rect sight = scene.sight.grown(3.5);
  gather_fallen(sight);

  const bool has_bars = !miniatures_.are_pips();
  const gfx::Color selected_tint = friend_color.faded(has_bars ? 0.55 : 0.4);
  auto selected = scene.highlights.selected.begin();
  for (const Thing& unit : scene.sim.things()) {
    const Kind& kind = unit.row();
    if (!kind.is_unit() || unit.inside != 0 || !sight.contains(unit.position) || !scene.known.sees(unit))
      continue;
    const Cell pixel = pixel_of(mix(unit.previous, unit.position, scene.blend));
    const bool may_be_cloaked =
        kind.cloaked || unit.deployed || (!kind.abilities.empty() && unit.powers.may_hold_any());
    const gfx::Stamp stamp =
        put(miniatures_.of(kind, scene.sim.livery(unit.player), unit.facing,
                           miniature_frame(unit, kind, scene.time)),
            pixel, may_be_cloaked && unit.is_cloaked() ? gfx::white.faded(0.55) : gfx::white);
    (kind.flies ? flyers_ : walkers_).push_back(stamp);
    if (!kind.flies) rows_.push_back(pixel.y);

    while (selected != scene.highlights.selected.end() && *selected < unit.id) ++selected;
    const bool is_selected = selected != scene.highlights.selected.end() && *selected == unit.id;
    if (is_selected || unit.id == scene.highlights.pointed_at)
      on_ground_.push_back(put(miniatures_.spot(), pixel, is_selected ? selected_tint : gfx::white));
    if (has_bars && (scene.highlights.all_health || (is_selected && unit.hp < kind.hp)))
      add_health(unit, {pixel.x, static_cast<int>(stamp.y)});
  }
  if (!miniatures_.are_pips()) sort_walkers();
}

// From far to near, by counting.
void Crowd::sort_walkers() {
  if (rows_.empty()) return;
  const auto [lowest, highest] = std::minmax_element(rows_.begin(), rows_.end());
  const int first = *lowest;
  std::vector<int> before(*highest - first + 2);
  for (const int row : rows_) ++before[row - first + 1];
  std::partial_sum(before.begin(), before.end(), before.begin());
  sorted_.resize(walkers_.size());
  for (std::size_t index = 0; index < rows_.size(); ++index)
    sorted_[before[rows_[index] - first]++] = walkers_[index];
  walkers_.swap(sorted_);
}

}  // namespace quarters::outpost::staging

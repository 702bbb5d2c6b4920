#include "games/outpost/stage/effects.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/stage/gunfire.hpp"
#include "games/outpost/stage/sounds.hpp"

namespace quarters::outpost {
namespace {

constexpr double marker_seconds = 0.55;
constexpr double number_seconds = 1.1;
// How far off screen, in tiles, something may happen and still be seen or heard.
constexpr double wings = 8;

Rect ground_of(const Kind& kind, Vec2 place) {
  return on_stage(kind.is_unit() ? square_round(place, kind.radius)
                                 : Rect::around(place, corner_of(kind.tiles)));
}

}  // namespace

void Effects::hear(const Event& event, std::optional<int> eyes) {
  const Knowledge known = sim_.known_to(eyes);
  const bool is_shot = event.what == Happening::shot;
  // Of what comes out of the fog, only a shot is shown where it lands.
  const bool is_ours = !eyes || (event.player != nobody && sim_.player(*eyes).is_friend_of(event.player));
  const bool is_seen = is_ours || known.is_visible(cell_at(event.at));
  if (!known.notices(event) || (!is_seen && !is_shot)) return;
  if (event.what == Happening::died && !kind_of(event.kind).is_resource()) wrecks_.add(event);

  const Rect sight = sight_();
  if (!sight.grown(wings).contains(event.at) && !(is_shot && sight.grown(wings).contains(event.to))) return;
  const audio::Sound* sound = is_shot ? &staging::show_shot(fireworks_, sim_, event, is_seen)
                                      : show(event, event.player == eyes.value_or(seat_));
  if (!sound) return;
  using Weight = staging::WorldSounds::Weight;
  const bool weighty = sound == &sounds::explosion || sound == &sounds::siege;
  const bool at_target = is_shot && (!is_seen || (!sight.contains(event.at) && sight.contains(event.to)));
  world_sounds_.play(*sound, at_target ? event.to : event.at, sight,
                     weighty ? Weight::weighty : Weight::slight);
}

const audio::Sound* Effects::show(const Event& event, bool is_own) {
  const Rect ground = ground_of(kind_of(event.kind), event.at);
  const bool is_gas = event.resource == Resource::gas;
  switch (event.what) {
    case Happening::died: return show_death(event);
    case Happening::mined: return is_gas ? &sounds::hiss : &sounds::chip;
    case Happening::delivered:
      if (!is_own) return nullptr;
      numbers_.push_back({on_stage(event.at, 1.2), event.amount, is_gas ? gas_color : crystal_color});
      return &sounds::delivery;
    case Happening::broke_ground: fireworks_.dust_round(ground, 22); return &sounds::ground_broken;
    case Happening::finished: fireworks_.dust_round(ground, 22); [[fallthrough]];
    case Happening::researched:
    case Happening::trained:
    case Happening::spawned:
    case Happening::handed_over:
      fireworks_.wave(ground.centre(), 0.5 + 0.7 * ground.width,
                      gfx::lighter(team_color(sim_.livery(event.player)), 0.4), 0.6);
      return nullptr;
    case Happening::healed: fireworks_.rising_cross(on_stage(event.to, 0.8)); return &sounds::healing;
    case Happening::deploying:
    case Happening::undeploying: return &sounds::servo;
    case Happening::deployed: fireworks_.dust_round(ground.grown(0.15), 10); return &sounds::clamp;
    case Happening::entered:
    case Happening::unloaded: return &sounds::hatch;
    default: return nullptr;
  }
}

const audio::Sound* Effects::show_death(const Event& death) {
  const Kind& kind = kind_of(death.kind);
  const Rect ground = ground_of(kind, death.at);
  const Vec2 centre = on_stage(death.at, 0.35);
  const gfx::Color color = team_color(sim_.livery(death.player));
  if (kind.is_resource()) {
    fireworks_.debris(centre, color, 14, 1.1);
    return &sounds::chip;
  }
  if (kind.infantry) {
    fireworks_.debris(centre, color, 4, 0.6);
    fireworks_.puff(ground.centre(), 0.3, staging::dust_color.faded(0.6), 0.3);
    return &sounds::fall;
  }
  if (kind.is_unit()) {
    fireworks_.scorch(ground.centre(), 2.2 * kind.radius);
    for (int i = 1; i <= 5; ++i)
      fireworks_.puff(centre, 0.45, staging::dark_smoke.faded(0.6 - 0.07 * i), 0.4 * i);
    fireworks_.blast(centre, kind.builds ? 0.45 : 0.75);
    fireworks_.debris(centre, color, 8, 1.3);
    return &sounds::wreck;
  }
  fireworks_.scorch(ground.centre(), 0.8 * ground.width);
  fireworks_.wave(ground.centre(), 1.2 * ground.width, gfx::lighter(staging::dust_color, 0.5), 0.6);
  fireworks_.dust_round(ground, 18);
  const auto somewhere = [&] { return centre + fireworks_.scatter(ground.size() * 0.4); };
  for (int i = 0; i < 12; ++i)
    fireworks_.puff(somewhere(), 0.9, staging::dark_smoke.faded(0.6 - 0.03 * i), 0.6 + 0.3 * i);
  for (int i = 0; i < 2 * kind.tiles.x; ++i) fireworks_.blast(somewhere(), 0.85, 0.08 * i);
  fireworks_.blast(centre, 0.45 * ground.width);
  for (const gfx::Color piece : {color, staging::pale_smoke})
    fireworks_.debris(centre, piece, 16, 0.9 * ground.width);
  return &sounds::explosion;
}

void Effects::watch(std::optional<int> eyes) {
  wrecks_.watch();
  const Knowledge known = sim_.known_to(eyes);
  const Rect sight = sight_();
  const int tick = sim_.state().tick;
  for (const Thing& unit : sim_.things()) {
    if ((tick + unit.id) % 4 != 0 || unit.inside != 0 || !sight.contains(unit.position) || !known.sees(unit))
      continue;
    if (unit.activity == Activity::mining) {
      fireworks_.sparks(staging::muzzle_point(unit, unit.position), gfx::rgb(0xe8fcff), 2, 0.5);
    } else if (unit.activity == Activity::building) {
      const Vec2 torch = staging::muzzle_point(unit, unit.position);
      fireworks_.sparks(torch, staging::spark_color, 5, 0.8);
      fireworks_.flash(torch, 0.7, gfx::rgb(0x9cd0ff).faded(0.7), 0.14);
      if ((tick + unit.id) % 28 == 0) world_sounds_.play(sounds::weld, unit.position, sight);
    } else if (unit.activity == Activity::walking && is_bulky(unit.row())) {
      fireworks_.trail(on_stage(unit.position - normalized(unit.position - unit.previous) * 0.5));
    }
  }
}

void Effects::mark(Vec2 place, Vec2 size, gfx::Color color) {
  constexpr std::size_t most = 200;
  if (markers_.size() < most) markers_.push_back({on_stage(Rect::around(place, size)), color});
}

void Effects::animate(double seconds) {
  world_sounds_.animate(seconds);
  fireworks_.animate(seconds);
  wrecks_.animate(seconds);
  for (Marker& marker : markers_) marker.age += seconds;
  for (Number& number : numbers_) number.age += seconds;
  std::erase_if(markers_, [](const Marker& marker) { return marker.age >= marker_seconds; });
  std::erase_if(numbers_, [](const Number& number) { return number.age >= number_seconds; });
}

void Effects::draw_marks(gfx::Canvas& canvas) const {
  for (const Marker& marker : markers_) {
    const double along = marker.age / marker_seconds;
    const double closed = comfort_.less_motion ? 0.15 : 0.55 * along;
    for (const double lag : {0.0, 0.3}) {
      canvas.ring(Rect::around(marker.oval.centre(), marker.oval.size() * (1.15 - closed - lag)),
                  {0.06, marker.color.faded(smoothstep(1, 0.6, along))});
    }
  }
}

void Effects::draw_numbers(gfx::Canvas& canvas) const {
  for (const Number& number : numbers_) {
    const double along = number.age / number_seconds;
    const auto scope = canvas.scope();
    canvas.fade(smoothstep(1, 0.6, along));
    canvas.text("+" + std::to_string(number.amount),
                number.at - Vec2{0, comfort_.less_motion ? 0.3 : 0.6 * std::sqrt(along)},
                {.size = 0.32,
                 .color = number.color,
                 .align = gfx::Align::centre,
                 .outline = 0.03,
                 .outline_color = soot});
  }
}

}  // namespace quarters::outpost

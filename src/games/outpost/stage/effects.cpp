#include "games/outpost/stage/effects.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/stage/afar.hpp"
#include "games/outpost/stage/deaths.hpp"
#include "games/outpost/stage/gunfire.hpp"
#include "games/outpost/stage/nature.hpp"
#include "games/outpost/stage/sounds.hpp"
#include "games/outpost/stage/spells.hpp"

namespace quarters::outpost {
namespace {

constexpr double marker_seconds = 0.55;
constexpr double number_seconds = 1.1;
// How far off screen, in tiles, something may happen and still be seen or heard.
constexpr double wings = 8;

using staging::Nature;

// It goes from one place to another, and either may be out of sight.
bool is_aimed(const Event& event) {
  return event.what == Happening::shot || event.what == Happening::chained || event.what == Happening::used;
}

bool is_weighty(const Event& event, const audio::Sound& sound) {
  if (event.what == Happening::died)
    return !kind_of(event.kind).is_unit() && !kind_of(event.kind).is_resource();
  return event.what == Happening::used || &sound == &sounds::siege;
}

const audio::Sound* by_nature(const Kind& kind, const audio::Sound* built, const audio::Sound* living,
                              const audio::Sound* radiant) {
  const Nature nature = staging::nature_of(kind);
  return nature == Nature::living ? living : nature == Nature::radiant ? radiant : built;
}

}  // namespace

void Effects::hear(const Event& event, std::optional<int> eyes) {
  const Knowledge known = sim_.known_to(eyes);
  if (!known.notices(event)) return;
  Event at_source = event;
  at_source.to = event.at;
  // Of what comes out of the fog, only what is aimed is shown where it lands.
  const bool is_seen = known.notices(at_source);
  if (!is_seen && !is_aimed(event)) return;
  if (event.what == Happening::died) wrecks_.add(event, roll_call_.find(event.thing));

  const Rect sight = sight_();
  if (!sight.grown(wings).contains(event.at) && !(is_aimed(event) && sight.grown(wings).contains(event.to)))
    return;
  const bool is_of_the_fight = event.what == Happening::shot || event.what == Happening::chained ||
                               event.what == Happening::healed ||
                               (event.what == Happening::died && event.kind->is_unit());
  if (is_of_the_fight && !fireworks_.has_room(event.what == Happening::died)) return;
  if (is_of_the_fight && distance_ > staging::furthest_fine_effects) {
    if (const audio::Sound* heard = is_seen ? staging::show_from_afar(fireworks_, event, distance_) : nullptr)
      world_sounds_.play(*heard, event.at, sight);
    return;
  }
  const bool is_ours = !eyes || (event.player != nobody && sim_.player(*eyes).is_friend_of(event.player));
  const audio::Sound* sound =
      is_aimed(event)
          ? show_aimed(event, is_seen, is_ours || event.at == event.to || known.is_visible(cell_at(event.to)))
          : show(event, event.player == eyes.value_or(seat_));
  if (!sound) return;
  using Weight = staging::WorldSounds::Weight;
  const bool at_target =
      is_aimed(event) && (!is_seen || (!sight.contains(event.at) && sight.contains(event.to)));
  world_sounds_.play(*sound, at_target ? event.to : event.at, sight,
                     is_weighty(event, *sound) ? Weight::weighty : Weight::slight);
}

const audio::Sound* Effects::show_aimed(const Event& event, bool source_is_seen, bool end_is_seen) {
  const staging::RollCall::Stance* stance = roll_call_.find(event.other);
  const Kind* target = stance ? stance->kind : nullptr;
  if (event.what == Happening::shot)
    return &staging::show_shot(fireworks_, sim_, event, source_is_seen, target);
  if (event.what == Happening::chained) {
    staging::show_link(fireworks_, event, source_is_seen, target);
    return nullptr;
  }
  if (event.ability && end_is_seen)
    return &staging::show_use(fireworks_, event, **event.ability, source_is_seen, target);
  // Where an enemy has aimed in the fog, and with what, is its secret.
  fireworks_.shine(Dab::glow, staging::body_point(&kind_of(event.kind), event.at), {0.6, 0.8},
                   staging::energy_color, 0.4);
  return nullptr;
}

const audio::Sound* Effects::show(const Event& event, bool is_own) {
  const Kind& kind = kind_of(event.kind);
  const Rect ground = staging::ground_of(kind, event.at);
  const bool is_gas = event.resource == Resource::gas;
  switch (event.what) {
    case Happening::died:
      return &staging::show_death(fireworks_, event, team_color(sim_.livery(event.player)));
    case Happening::mined: return is_gas ? &sounds::hiss : &sounds::chip;
    case Happening::delivered:
      if (!is_own) return nullptr;
      numbers_.push_back({on_stage(event.at, 1.2), event.amount, is_gas ? gas_color : crystal_color});
      return &sounds::delivery;
    case Happening::broke_ground:
    case Happening::finished:
    case Happening::trained: return show_growth(event);
    case Happening::researched:
    case Happening::spawned:
    case Happening::handed_over:
      fireworks_.wave(ground.centre(), 0.5 + 0.7 * ground.width,
                      gfx::lighter(team_color(sim_.livery(event.player)), 0.4), 0.6);
      return nullptr;
    case Happening::healed:
      if (kind.heals && kind.heals->shields) return &sounds::shield;
      fireworks_.rising_cross(on_stage(event.to, 0.8));
      return &sounds::healing;
    case Happening::deploying:
    case Happening::undeploying:
      if (staging::nature_of(kind) == Nature::living)
        fireworks_.debris(ground.centre(), staging::earth_color, 10, 0.9);
      return by_nature(kind, &sounds::servo, &sounds::digging, &sounds::assemble);
    case Happening::deployed:
      fireworks_.dust_round(ground.grown(0.15), 10);
      return by_nature(kind, &sounds::clamp, &sounds::thud, &sounds::clamp);
    case Happening::entered:
    case Happening::unloaded:
      if (const auto* shelter = roll_call_.find(event.other); shelter && shelter->kind->flies)
        fireworks_.beam(ground.centre(), staging::body_point(shelter->kind, event.to), 0.3,
                        gfx::white.faded(0.4), 0.3);
      return by_nature(kind, &sounds::hatch, &sounds::gulp, &sounds::leap);
    case Happening::struck:
      fireworks_.slash(staging::body_point(&kind, event.at), fireworks_.scatter({1, 1}), 0.36, foe_color);
      fireworks_.sparks(staging::body_point(&kind, event.at), gfx::white, 3, 0.5);
      return &sounds::thud;
    case Happening::switched_off: return &sounds::reappear;
    case Happening::promoted:
      fireworks_.shine(Dab::star, staging::body_point(&kind, event.at) - Vec2{0, 0.9}, {0.3, 0.3}, work_color,
                       1.2, 1.8);
      fireworks_.wave(ground.centre(), 1.6, work_color, 0.7);
      return &sounds::promoted;
    default: return nullptr;
  }
}

const audio::Sound* Effects::show_growth(const Event& event) {
  const Kind& kind = kind_of(event.kind);
  const Rect ground = staging::ground_of(kind, event.at);
  const Vec2 body = staging::body_point(&kind, event.at);
  const Nature nature = staging::nature_of(kind);
  if (nature == Nature::living) {
    fireworks_.splat(body, staging::sap_color, kind.is_unit() ? 4 : 12, 0.3 + 0.6 * ground.width);
    fireworks_.debris(body,
                      event.what == Happening::broke_ground ? staging::earth_color : staging::thorn_color, 7,
                      0.3 + 0.6 * ground.width);
  } else if (nature == Nature::radiant) {
    fireworks_.shine(Dab::rune, ground.centre(), ground.size() * 0.6, staging::radiance, 0.7, 1.5);
    fireworks_.shine(Dab::glow, body - Vec2{0, 0.5}, {0.7 * ground.width, 1.3 + 0.2 * ground.width},
                     staging::radiance, 0.6, 0.7);
    fireworks_.motes(ground, staging::radiance, round_to_int(7 * ground.width), 1.5);
  } else if (!kind.is_unit()) {
    fireworks_.dust_round(ground, 22);
  }
  if (event.what == Happening::broke_ground)
    return by_nature(kind, &sounds::ground_broken, &sounds::sprout, &sounds::assemble);
  fireworks_.wave(ground.centre(), 0.5 + 0.7 * ground.width,
                  gfx::lighter(team_color(sim_.livery(event.player)), 0.4), 0.6);
  return kind.is_unit() ? by_nature(kind, nullptr, &sounds::hatching, &sounds::summon) : nullptr;
}

void Effects::watch(std::optional<int> eyes) {
  if (distance_ > 1) return roll_call_.forget();
  const Knowledge known = sim_.known_to(eyes);
  const Rect sight = sight_();
  const auto shows = [&](const Thing& thing) {
    return thing.inside == 0 && sight.contains(thing.position) && known.sees(thing);
  };
  roll_call_.take(sim_, [&](const Thing& thing) {
    if (shows(thing)) show_shield_hit(thing, sight);
  });
  for (const Thing& unit : sim_.things()) {
    if ((sim_.state().tick + unit.id) % 4 == 0 && shows(unit)) show_activity(unit, sight);
  }
}

void Effects::show_shield_hit(const Thing& thing, const Rect& sight) {
  const Rect shape = silhouette(thing.row(), thing.position);
  const bool breaks = thing.shield <= 0;
  fireworks_.shine(Dab::bubble, shape.centre(), shape.size() * 0.58 + Vec2{0.1, 0.05},
                   staging::shield_color.faded(thing.row().is_unit() ? 0.8 : 0.4), 0.28, breaks ? 1.4 : 1);
  if (breaks) fireworks_.debris(shape.centre(), staging::shield_color, 5, 0.9);
  world_sounds_.play(sounds::shield, thing.position, sight);
}

void Effects::show_activity(const Thing& unit, const Rect& sight) {
  const Kind& kind = unit.row();
  if (unit.activity == Activity::mining) {
    fireworks_.sparks(staging::muzzle_point(unit, unit.position), gfx::rgb(0xe8fcff), 2, 0.5);
  } else if (unit.activity == Activity::building && staging::nature_of(kind) == Nature::built) {
    const Vec2 torch = staging::muzzle_point(unit, unit.position);
    fireworks_.sparks(torch, staging::spark_color, 5, 0.8);
    fireworks_.flash(torch, 0.7, gfx::rgb(0x9cd0ff).faded(0.7), 0.14);
    if ((sim_.state().tick + unit.id) % 28 == 0) world_sounds_.play(sounds::weld, unit.position, sight);
  } else if (unit.activity == Activity::walking && !kind.flies && !unit.on_field &&
             (kind.radius > 0.5 || (kind.machine && is_bulky(kind)))) {
    fireworks_.trail(on_stage(unit.position - normalized(unit.position - unit.previous) * 0.5));
  }
}

void Effects::forget() {
  animate(1000);
  roll_call_.forget();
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
      canvas.ring(
          Rect::around(marker.oval.centre(), marker.oval.size() * (distance_ * (1.15 - closed - lag))),
          {0.06 * distance_, marker.color.faded(smoothstep(1, 0.6, along))});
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

#include "games/outpost/stage/effects.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/stage/sounds.hpp"

namespace quarters::outpost {
namespace {

using Shape = gfx::Burst::Shape;

constexpr gfx::Color flame = gfx::rgb(0xffd060);
constexpr gfx::Color ember = gfx::rgb(0xe0481c);
constexpr gfx::Color smoke = gfx::rgb(0x302a34);
constexpr gfx::Color ash = gfx::rgb(0x8c8490);
constexpr gfx::Color dust = gfx::rgb(0xdcc09c);

Vec2 muzzle_of(const Thing& unit) {
  return on_stage(unit.position) + art::projected(art::muzzle(unit.row().name, unit.facing));
}

}  // namespace

Vec2 Effects::scatter(Vec2 reach) {
  return Vec2{random_.real(-reach.x, reach.x), random_.real(-reach.y, reach.y)};
}

void Effects::play_at(const audio::Sound& sound, Vec2 place) {
  // A volley would otherwise add up to one deafening shot.
  double& quiet_until = quiet_until_[&sound];
  if (clock_ < quiet_until) return;
  quiet_until = clock_ + 0.07;
  const double pan = (place.x - sight_().centre().x) / std::max(1.0, sight_().width);
  sounds_.play(sound, {.pan = std::clamp(pan * 1.4, -1.0, 1.0), .pitch = random_.real(0.92, 1.08)});
}

void Effects::spark(Vec2 at, gfx::Color color, int count) {
  particles_.burst(at, {Shape::spark, color, count, 4, 0.05, 0.45, -90, 85, 9});
  flashes_.add({at, 0.36, color}, 0.12);
}

void Effects::hear(const Event& event) {
  const Kind& kind = kind_of(event.kind);
  if (event.what == Happening::died && !kind.is_resource()) {
    wrecks_.add({{.kind = event.kind,
                  .livery = sim_.livery(event.player),
                  .pose = {.gait = art::Gait::dying, .frame = 3},
                  .wrecked = true},
                 event.at},
                kind.is_unit() ? 12 : 40);
  }
  if (!in_sight(event.at)) return;
  switch (event.what) {
    default: break;
    case Happening::shot: shoot(event); break;
    case Happening::died: destroy(event); break;
    case Happening::mined: play_at(sounds::chip, event.at); break;
    case Happening::delivered:
      if (event.player != viewer) break;
      numbers_.add({on_stage(event.at, 1.2), kind.load}, 1.1);
      play_at(sounds::delivery, event.at);
      break;
    case Happening::broke_ground: play_at(sounds::ground_broken, event.at); [[fallthrough]];
    case Happening::finished: raise_dust(kind, event.at); break;
    case Happening::trained:
      flashes_.add({on_stage(event.at, 0.4), 1, team_color(sim_.livery(event.player))}, 0.5);
      break;
    case Happening::refused: break;
  }
}

void Effects::shoot(const Event& shot) {
  const Thing* shooter = sim_.find(shot.thing);
  if (!shooter) return;
  const Vec2 from = muzzle_of(*shooter);
  const std::optional<Weapon>& weapon = shooter->row().weapon;
  if (weapon && weapon->range < 1) {
    spark(from, flame, 5);
    play_at(sounds::drill, shot.at);
    return;
  }
  // A building is hit on its near wall, not in its middle.
  const Thing* target = sim_.find(shot.other);
  const bool wall = target && !target->row().is_unit();
  const Vec2 place = wall ? target->box().grown(-0.45).nearest_to(shot.at) : shot.to;
  const Vec2 to = on_stage(place, 0.5) + scatter(wall ? Vec2{0.3, 0.3} : Vec2{0.12, 0.15});
  tracers_.add({from, to}, 0.14);
  flashes_.add({from, 0.6, flame}, 0.12);
  spark(to, flame, 4);
  puffs_.add({from, {0.1, -0.3}, 0.14, gfx::white.faded(0.35), dust.faded(0.2)}, 0.5);
  play_at(sounds::shot, shot.at);
}

void Effects::destroy(const Event& death) {
  const Kind& kind = kind_of(death.kind);
  const Vec2 centre = on_stage(death.at, 0.35);
  if (kind.is_resource()) {
    particles_.burst(centre, {Shape::chip, crystal_color, 16, 3.5, 0.11, 0.8, -90, 80, 8});
    return;
  }
  const double size = kind.is_unit() ? 0.45 : kind.tiles.x * 0.27;
  const Vec2 reach = kind.is_unit() ? Vec2{0.18, 0.18} : on_stage(corner_of(kind.tiles)) * 0.38;
  const int balls = kind.is_unit() ? 5 : 26;
  const auto delay_of = [balls](int ball) { return std::max(0, ball - balls / 3) * 0.03; };
  for (int i = 0; i < balls; ++i) {
    puffs_.add(
        {centre + scatter(reach), {0.5 * size, -1.6 * size}, size * 0.8, smoke.faded(0.6), ash.faded(0.25)},
        1 + size, delay_of(i));
  }
  // Each ball of fire is a bright core in a darker skin, which keeps it apart from its neighbours.
  for (int i = 0; i < balls; ++i) {
    const Vec2 at = centre + scatter(reach);
    const Vec2 drift = (at - centre) * 0.4 - Vec2{0, 0.6 * size};
    const double radius = size * random_.real(0.4, 0.75);
    const double seconds = 0.35 + 0.35 * size;
    puffs_.add({at, drift, radius, ember, smoke, 0.25}, seconds * 1.3, delay_of(i));
    puffs_.add({at - Vec2{0, 0.12 * radius}, drift, radius * 0.72, gfx::lighter(flame, 0.4), ember, 0.5},
               seconds, delay_of(i));
  }
  flashes_.add({centre, size * 3.5, flame}, 0.25);
  particles_.burst(centre, {Shape::spark, flame, balls * 3, 4 + 6 * size, 0.06, 0.8, -90, 120, 7});
  for (const gfx::Color color : {team_color(sim_.livery(death.player)), smoke}) {
    particles_.burst(centre,
                     {Shape::chip, color, balls + 2, 3 + 5 * size, 0.08 + 0.1 * size, 0.9, -90, 70, 10});
  }
  play_at(kind.is_unit() ? sounds::fall : sounds::explosion, death.at);
}

void Effects::raise_dust(const Kind& kind, Vec2 place) {
  const Rect site = on_stage(Rect::around(place, corner_of(kind.tiles)));
  for (int i = 0; i < 26; ++i) {
    const Vec2 outwards = normalized(scatter({1, 1}));
    puffs_.add({site.nearest_to(site.centre() + outwards * site.width * 0.65), outwards * 0.5, 0.42,
                dust.faded(0.6), dust.faded(0.3)},
               random_.real(0.6, 1.1));
  }
}

void Effects::smoulder(const Thing& building) {
  const double damage = 1 - building.hp / building.row().hp;
  // Each building keeps its own few sores.
  Random sores(building.id);
  for (const double threshold : {0.35, 0.55, 0.75}) {
    if (damage < threshold) return;
    const Vec2 offset{sores.real(-0.33, 0.33) * building.box().width,
                      sores.real(-0.2, 0.25) * building.box().height};
    const Vec2 at = on_stage(building.position + offset, 0.7) + scatter({0.1, 0.05});
    puffs_.add({at, Vec2{0.7, -1.7} + scatter({0.25, 0.2}), 0.42, smoke.faded(0.55), ash.faded(0.3)}, 1.7);
    for (int i = 0; i < 3; ++i) {
      puffs_.add({at + scatter({0.1, 0.04}), {0.05, -0.6}, 0.12, gfx::lighter(flame, 0.3), ember, 0.35}, 0.45,
                 0.055 * i);
    }
    flashes_.add({at, 0.55, ember.faded(0.6)}, 0.3);
  }
}

void Effects::watch() {
  for (const Thing& thing : sim_.things()) {
    if ((sim_.state().tick + thing.id) % 4 != 0 || !in_sight(thing.position)) continue;
    if (thing.activity == Activity::mining) spark(muzzle_of(thing), gfx::rgb(0xe8fcff), 3);
    if (thing.activity == Activity::building) spark(muzzle_of(thing), flame, 3);
    if (thing.row().is_building() && thing.done) smoulder(thing);
  }
}

void Effects::mark(Vec2 place, Vec2 size, gfx::Color color) {
  markers_.add({on_stage(Rect::around(place, size)), color}, 0.55);
}

void Effects::animate(double seconds) {
  clock_ += seconds;
  particles_.animate(seconds);
  puffs_.age(seconds);
  flashes_.age(seconds);
  tracers_.age(seconds);
  markers_.age(seconds);
  numbers_.age(seconds);
  wrecks_.age(seconds);
}

void Effects::draw_on_ground(gfx::Canvas& canvas) const {
  wrecks_.each([&](const Wreck& wreck, double along) {
    if (!in_sight(wreck.place)) return;
    const auto scope = canvas.scope();
    canvas.fade(smoothstep(1, 0.75, along));
    const Vec2 size = corner_of(kind_of(wreck.look.kind).tiles) * 0.8 + Vec2{0.8, 0.8};
    canvas.oval(on_stage(Rect::around(wreck.place, size)), soot.faded(0.45), size.y * 0.45);
    draw_shadow(canvas, wreck.look, wreck.place);
    draw_body(canvas, wreck.look, wreck.place, gfx::rgb(0xc8bcb8));
  });
}

void Effects::draw_in_air(gfx::Canvas& canvas) const {
  puffs_.each([&](const Puff& puff, double along) {
    const double radius = puff.radius * (0.45 + 0.75 * std::sqrt(along));
    canvas.oval(square_round(puff.at + puff.drift * along, radius),
                gfx::mix(puff.from, puff.to, along).faded(smoothstep(1, 0.35, along)),
                radius * puff.softness);
  });
  particles_.draw(canvas);
  markers_.each([&](const Marker& marker, double along) {
    for (const double lag : {0.0, 0.3}) {
      const Rect oval = Rect::around(marker.oval.centre(), marker.oval.size() * (1.15 - 0.55 * along - lag));
      canvas.ring(oval, {0.06, marker.color.faded(smoothstep(1, 0.6, along))});
    }
  });

  const auto scope = canvas.scope();
  canvas.blend(gfx::Blend::add);
  flashes_.each([&](const Flash& flash, double along) {
    canvas.glow(flash.at, flash.radius, flash.color.faded(0.7 * (1 - along)));
  });
  tracers_.each([&](const Tracer& tracer, double along) {
    const Vec2 head = mix(tracer.from, tracer.to, saturate(0.45 + along));
    canvas.line(mix(tracer.from, tracer.to, along * 0.9), head, {0.045, flame.faded(0.9 - 0.4 * along)});
    const Vec2 ahead = normalized(tracer.to - tracer.from) * (0.5 * (1 - along));
    const Vec2 waist = tracer.from + ahead * 0.3;
    const Vec2 aside = perpendicular(ahead) * 0.24;
    canvas.polygon(std::array{tracer.from, waist + aside, tracer.from + ahead, waist - aside},
                   gfx::rgb(0xfff0b0));
  });
}

void Effects::draw_numbers(gfx::Canvas& canvas) const {
  numbers_.each([&](const Number& number, double along) {
    const auto scope = canvas.scope();
    canvas.fade(smoothstep(1, 0.6, along));
    canvas.text("+" + std::to_string(number.amount), number.at - Vec2{0, 0.6 * std::sqrt(along)},
                {.size = 0.32,
                 .color = crystal_color,
                 .align = gfx::Align::centre,
                 .outline = 0.03,
                 .outline_color = soot});
  });
}

}  // namespace quarters::outpost

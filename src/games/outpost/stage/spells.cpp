#include "games/outpost/stage/spells.hpp"

#include "core/trig.hpp"
#include "games/outpost/art/noise.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/stage/deaths.hpp"
#include "games/outpost/stage/gunfire.hpp"
#include "games/outpost/stage/nature.hpp"
#include "games/outpost/stage/sounds.hpp"

namespace quarters::outpost::staging {
namespace {

enum class Spell { leap, scan, jam, mend, stun, cloak, snare, blaze, salvo, boost };

constexpr gfx::Color boost_color = gfx::rgb(0xff4830);

Spell spell_of(const Ability& ability) {
  const Effect effect = ability.effect.value_or(Effect{});
  if (ability.leaps) return Spell::leap;
  if (ability.reveals) return Spell::scan;
  if (ability.drains > 0) return Spell::jam;
  if (ability.heals > 0) return Spell::mend;
  if (effect.stuns) return Spell::stun;
  if (effect.cloaks) return Spell::cloak;
  if (effect.speed < 1 || effect.fire_rate < 1 || effect.armour < 0) return Spell::snare;
  if (ability.damage > 0) return ability.radius > 0 ? Spell::blaze : Spell::salvo;
  return Spell::boost;
}

struct SpellStyle {
  gfx::Color color;
  const audio::Sound* sound;
};

const SpellStyle& style_of(Spell spell) {
  static constexpr std::array<SpellStyle, 10> styles{{{radiance, &sounds::leap},
                                                      {gfx::rgb(0x80ffd8), &sounds::scan},
                                                      {gfx::rgb(0x70b0ff), &sounds::jam},
                                                      {healing_color, &sounds::healing},
                                                      {gfx::rgb(0xc8e8ff), &sounds::stillness},
                                                      {gfx::rgb(0xb8d8f0), &sounds::vanish},
                                                      {acid_color, &sounds::creak},
                                                      {gfx::rgb(0xffc850), &sounds::blaze},
                                                      {fire_light, &sounds::siege},
                                                      {boost_color, &sounds::hurry}}};
  return styles[static_cast<std::size_t>(spell)];
}

// What goes from the user to the place.
void throw_spell(Fireworks& fireworks, const Kind& user, Spell spell, Vec2 from, Vec2 to) {
  const gfx::Color color = style_of(spell).color;
  if (spell == Spell::scan) return fireworks.shine(Dab::ring, from, {0.4, 0.3}, color, 0.7, 4);
  if (spell == Spell::leap) {
    fireworks.shine(Dab::glow, from, {0.5, 0.9}, color, 0.4, 0.4);
    return fireworks.beam(from, to, 0.2, color.faded(0.5), 0.25);
  }
  switch (nature_of(user)) {
    case Nature::living: return fireworks.glob(from, to, 0.17, color, 0.15 * distance(from, to));
    case Nature::radiant: return fireworks.beam(from, to, 0.08, color, 0.3);
    default:
      fireworks.muzzle_flash(from, to, spell == Spell::salvo ? 0.9 : 0.3);
      for (int i = 0; i < (spell == Spell::salvo ? 5 : 1); ++i)
        fireworks.missile(from + fireworks.scatter({0.1 * i, 0.06 * i}), to, 0.6 - 0.25 * i, flight_seconds,
                          0.05 * i);
  }
}

// `ground` is under `to`.
void land_spell(Fireworks& fireworks, Spell spell, Vec2 to, const Rect& ground) {
  const gfx::Color color = style_of(spell).color;
  const Vec2 radii = ground.size() / 2;
  const auto somewhere = [&] { return to + fireworks.scatter(radii * 0.7); };
  switch (spell) {
    case Spell::salvo:
      for (int i = 0; i < 5; ++i) fireworks.blast(somewhere(), 0.65, flight_seconds + 0.05 * i);
      return;
    case Spell::jam:
      fireworks.shine(Dab::bubble, to, radii * 0.5, color, 0.55, 2.2, flight_seconds);
      for (int i = 0; i < 10; ++i) {
        const Vec2 start = somewhere();
        fireworks.beam(start, start + fireworks.scatter({0.7, 0.5}), 0.06, color, 0.15,
                       flight_seconds + 0.04 * i);
      }
      break;
    case Spell::mend:
      for (int i = 0; i < 5; ++i) fireworks.rising_cross(somewhere());
      [[fallthrough]];
    case Spell::leap:
    case Spell::stun:
    case Spell::cloak:
      fireworks.shine(Dab::glow, to, {0.6, 0.9}, color.faded(0.8), 0.45);
      fireworks.motes(Rect::around(to, {0.8, 0.8}), color, 6, 0.7);
      break;
    default: break;
  }
  fireworks.wave(ground.centre(), std::max(0.8, 1.1 * radii.x), color, 0.45);
}

// The visit gets the part of the stage under each zone that is seen, its spell and its opacity.
template <class Visit>
void each_zone(const Scene& scene, Visit visit) {
  for (const Zone& zone : scene.sim.state().zones) {
    const Ability& ability = *zone.ability;
    const Rect area = square_round(zone.centre, ability.radius);
    if (!scene.known.sees(zone) || !area.overlaps(scene.sight.grown(2))) continue;
    const double left = zone.until - scene.time;
    visit(on_stage(area), spell_of(ability), saturate(std::min(left / 8, (ability.lasts - left + 1) / 6)));
  }
}

// Places that fill an oval evenly.
Vec2 seed_place(const Rect& oval, int index, int count) {
  const Vec2 way = direction(137.5 * index) * std::sqrt((index + 0.5) / count) * 0.45;
  return oval.centre() + Vec2{way.x * oval.width, way.y * oval.height};
}

int seeds_in(const Rect& oval) { return std::clamp(round_to_int(1.1 * oval.width * oval.width), 3, 60); }

void draw_sweep(gfx::Canvas& canvas, const Rect& oval, double degrees, gfx::Color color) {
  const auto rim = [&](int step) {
    return oval.centre() + on_stage(direction(degrees - 6 * step) * (oval.width / 2));
  };
  const auto tint = [&](int step) { return color.faded(0.24 * (1 - step / 10.0)); };
  for (int step = 0; step < 10; ++step)
    canvas.quad({oval.centre(), oval.centre(), rim(step), rim(step + 1)},
                {tint(step), tint(step), tint(step), tint(step + 1)});
}

}  // namespace

const audio::Sound& show_use(Fireworks& fireworks, const Event& use, const Ability& ability,
                             bool user_is_seen, const Kind* target) {
  const Kind& user = kind_of(use.kind);
  const Spell spell = spell_of(ability);
  const Kind* struck = ability.leaps || !ability.needs_aim() ? &user : target;
  const Vec2 to = body_point(struck, use.to);
  if (user_is_seen && ability.needs_aim()) throw_spell(fireworks, user, spell, body_point(&user, use.at), to);
  land_spell(fireworks, spell, to,
             struck && ability.radius == 0 ? ground_of(*struck, use.to)
                                           : on_stage(square_round(use.to, ability.radius)));
  return *style_of(spell).sound;
}

void draw_zones_on_ground(gfx::Canvas& canvas, const Dabs& dabs, const Scene& scene) {
  const double time = scene.comfort.less_motion ? 0 : scene.time;
  each_zone(scene, [&](const Rect& oval, Spell spell, double opacity) {
    const gfx::Color color = style_of(spell).color.faded(opacity);
    canvas.ring(oval, {0.05, color.faded(0.7)});
    if (spell == Spell::scan) return draw_sweep(canvas, oval, 5 * time, color);
    if (spell != Spell::snare)
      return dabs.draw(Dab::rune, oval.centre(), oval.size() * 0.58, color.faded(0.8));
    canvas.oval(oval, gfx::rgb(0x38401c).faded(0.45 * opacity), 0.3);
    for (int i = 0; i < seeds_in(oval); ++i) {
      dabs.draw(
          Dab::briar, seed_place(oval, i, seeds_in(oval)), opacity * (0.42 + 0.2 * art::chance(i, 0, 0)),
          i % 3 == 0 ? gfx::darker(acid_color, 0.25) : briar_color, 77 * i + 12 * std::sin(0.1 * time + i));
    }
  });
}

void draw_zones_in_air(const Dabs& dabs, const Scene& scene) {
  each_zone(scene, [&](const Rect& oval, Spell spell, double opacity) {
    if (spell == Spell::scan || spell == Spell::snare) return;
    const gfx::Color color = style_of(spell).color.faded(opacity);
    const bool is_calm = scene.comfort.less_motion || scene.comfort.fewer_flashes;
    dabs.draw(Dab::glow, oval.centre() - Vec2{0, 0.3}, oval.size() * 0.65, color.faded(0.4));
    for (int i = 0; i < seeds_in(oval); ++i) {
      const double along = std::fmod((is_calm ? 0 : scene.time / 13) + art::chance(i, 1, 0), 1);
      const Vec2 foot = seed_place(oval, i, seeds_in(oval));
      const double strength = 4 * along * (1 - along);
      dabs.draw(Dab::streak, foot - Vec2{0, 1.1}, {1.2, 0.16}, color.faded(0.7 * strength), 90);
      dabs.draw(Dab::streak, foot - Vec2{0, 0.8}, {0.9, 0.05}, gfx::white.faded(opacity * strength), 90);
      dabs.draw(Dab::glint, foot, 0.4 * strength, gfx::lighter(color, 0.6));
    }
  });
}

void draw_spells_on(const Dabs& dabs, const Scene& scene, const Figure& figure) {
  const Thing& thing = *figure.thing;
  for (const Timer& timer : thing.powers->effects) {
    const Spell spell = spell_of(*timer.ability);
    if (spell == Spell::cloak) continue;
    const Rect shape = silhouette(thing.row(), figure.place);
    const double radius = std::max(shape.width, shape.height) / 2;
    const gfx::Color color = style_of(spell).color;
    if (spell == Spell::stun) {
      dabs.draw(Dab::bubble, shape.centre(), 1.3 * radius, color);
      dabs.draw(Dab::rune, shape.centre(), 1.35 * radius, radiance.faded(0.8),
                scene.comfort.less_motion ? 0 : scene.time);
    } else if (spell == Spell::snare) {
      dabs.draw(Dab::briar, on_stage(figure.place, figure.lift + 0.15), Vec2{0.55, 0.38} * shape.width,
                gfx::darker(color, 0.15));
    } else {
      const double along = scene.comfort.less_motion ? 0.5 : std::fmod(scene.time / 12 + 0.37 * thing.id, 1);
      dabs.draw(Dab::glow, shape.centre(), 1.3 * radius, color.faded(0.35));
      dabs.draw(Dab::crescent, shape.centre() - Vec2{0, radius * (along - 0.3)}, 0.7 * radius,
                spark_color.faded(4 * along * (1 - along)), -90);
    }
  }
}

}  // namespace quarters::outpost::staging

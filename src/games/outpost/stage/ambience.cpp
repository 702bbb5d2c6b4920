#include "games/outpost/stage/ambience.hpp"

#include "core/trig.hpp"
#include "games/outpost/art/noise.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/sim/fog/sight.hpp"
#include "games/outpost/stage/gunfire.hpp"
#include "games/outpost/stage/nature.hpp"
#include "games/outpost/stage/spells.hpp"

namespace quarters::outpost::staging {
namespace {

struct Plume {
  Dab dab;
  gfx::Color color;
  double radius;
  double height;
  // That a puff takes to rise.
  double ticks;
  int puffs;
};

constexpr Plume vapour{Dab::wisp, gas_color.faded(0.6), 0.85, 1.9, 80, 8};
constexpr Plume exhaust{Dab::smoke, gfx::rgb(0xe4e0e4).faded(0.6), 0.42, 1.3, 50, 7};
constexpr Plume fumes{Dab::smoke, gfx::rgb(0xc4f0b0).faded(0.55), 0.42, 1.3, 56, 7};
constexpr Plume fire_smoke{Dab::smoke, dark_smoke.faded(0.75), 0.62, 2.1, 52, 9};
constexpr Plume engine_smoke{Dab::smoke, dark_smoke.faded(0.6), 0.27, 0.8, 26, 4};
constexpr Plume spores{Dab::wisp, spore_color.faded(0.55), 0.5, 1.2, 70, 5};
constexpr Plume specks{Dab::glint, radiance, 0.22, 1.7, 44, 5};
constexpr Plume grit{Dab::wisp, dust_color.faded(0.6), 0.55, 0.7, 70, 4};

// Smoke drifts slowly for those who want less motion.
double drift_time(const Scene& scene) { return scene.comfort.less_motion ? scene.time / 3 : scene.time; }

// About 1.
double flicker(const Scene& scene, int seed) {
  if (scene.comfort.fewer_flashes) return 1;
  return 1 + 0.12 * std::sin(scene.time * 0.9 + seed * 2.1) + 0.08 * std::sin(scene.time * 1.7 + seed);
}

void draw_plume(const Dabs& dabs, const Plume& plume, Vec2 foot, double time, int seed) {
  const double emitted = time / plume.ticks * plume.puffs + art::chance(seed, 0, 0);
  for (int i = plume.puffs - 1; i >= 0; --i) {
    const int puff = floor_to_int(emitted) - i;
    const double along = (emitted - puff) / plume.puffs;
    const double sway = art::chance(seed, puff, 1) - 0.5;
    dabs.draw(plume.dab, foot + Vec2{0.4 * along + 0.3 * sway, -1} * (along * plume.height),
              plume.radius * (0.3 + 0.9 * along),
              plume.color.faded(smoothstep(0, 0.1, along) * smoothstep(1, 0.2, along)), 70 * sway);
  }
}

// A building or an obstacle has up to four wounds, each in a place of its own. The visit gets a wound's foot
// and its seed.
template <class Visit>
void each_wound(const Figure& figure, Visit visit) {
  const Thing& thing = *figure.thing;
  if (thing.row().is_resource() || figure.remembered) return;
  constexpr std::array<Vec2, 4> places{{{-0.22, -0.12}, {0.25, 0.08}, {0.06, -0.22}, {-0.12, 0.26}}};
  // One that is being built has not had all its hit points yet.
  const double damage = thing.built() - thing.hp / thing.row().hp;
  for (int wound = 0; wound < 4 && damage > 0.3 + 0.16 * wound; ++wound) {
    const Vec2 share = places[(wound + thing.id) % 4];
    visit(on_stage(thing.position + Vec2{share.x * thing.box().width, share.y * thing.box().height}, 0.65),
          thing.id * 4 + wound);
  }
}

void draw_fire(const Dabs& dabs, const Scene& scene, Vec2 foot, int seed) {
  const double time = drift_time(scene);
  dabs.draw(Dab::scorch, foot, {0.6, 0.42}, soot.faded(0.85));
  draw_plume(dabs, fire_smoke, foot - Vec2{0, 0.4}, time, seed);
  for (const int tongue : {-1, 1, 0}) {
    const double height = (tongue == 0 ? 0.46 : 0.31) * flicker(scene, seed + tongue);
    const double lean = 8 * std::sin(time * 0.45 + seed + 2 * tongue) + 12 * tongue;
    dabs.draw(Dab::flame, foot + Vec2{0.14 * tongue, 0.12} + direction(lean - 90) * height,
              {tongue == 0 ? 0.24 : 0.17, height}, gfx::white, lean);
  }
}

void draw_wound(const Dabs& dabs, const Scene& scene, Nature nature, Vec2 foot, int seed) {
  if (nature == Nature::built) return draw_fire(dabs, scene, foot, seed);
  const double time = drift_time(scene);
  dabs.draw(Dab::scorch, foot, {0.66, 0.48}, soot.faded(nature == Nature::stone ? 0.35 : 0.9));
  draw_plume(dabs,
             nature == Nature::living    ? spores
             : nature == Nature::radiant ? specks
                                         : grit,
             foot, time, seed);
  if (nature == Nature::radiant) {
    for (const double turn : {-50.0, 20.0, 75.0})
      dabs.draw(Dab::glint, foot, Vec2{0.5, 0.14} * flicker(scene, seed), radiance, turn + 23 * seed);
  } else if (nature == Nature::living) {
    dabs.draw(Dab::scorch, foot, {0.42, 0.3}, gfx::rgb(0xf08820));
    for (const int drip : {-1, 0, 1}) {
      const double along = std::fmod(time / 34 + art::chance(seed, drip, 2), 1);
      dabs.draw(Dab::drop, foot + Vec2{0.13 * drip, 0.6 * along * along}, {0.06, 0.07 + 0.05 * along},
                sap_color.faded(smoothstep(1, 0.8, along)));
    }
  }
}

// A site that goes up with nobody at it shows that it is at work.
void draw_rising(const Dabs& dabs, const Scene& scene, const Thing& site, Nature nature) {
  if (nature == Nature::built) return;
  for (const int side : {-1, 0, 1}) {
    draw_plume(dabs, nature == Nature::living ? spores : specks,
               on_stage(site.position + Vec2{0.25 * side * site.box().width, 0.2}, 0.5), drift_time(scene),
               3 * site.id + side);
  }
}

// Of the units in sight that hold a tower, one of the viewer's team comes first.
const Thing* holder_of(const Scene& scene, const Thing& tower) {
  const Thing* holder = nullptr;
  for (const Figure& figure : scene.figures) {
    if (holds(*figure.thing, tower) && (!holder || figure.thing->is_friend_of(scene.side)))
      holder = figure.thing;
  }
  return holder;
}

void draw_lantern(const Dabs& dabs, const Scene& scene, const Thing& tower) {
  const Thing* holder = holder_of(scene, tower);
  if (!holder) return;
  const gfx::Color color = gfx::lighter(team_color(scene.sim.livery(holder->player)), 0.3);
  const Vec2 lamp = on_stage(tower.position) +
                    art::projected(fittings_of(tower.row()).mount.value_or(art::Vec3{0, 0, 1.5}));
  dabs.draw(Dab::ring, on_stage(tower.position), on_stage(Vec2{2.1, 2.1}), color.faded(0.45));
  for (const double turn : {0.0, 180.0}) {
    const Vec2 ray = on_stage(direction(turn + (scene.comfort.less_motion ? 0 : 2.5 * scene.time))) * 1.5;
    dabs.draw(Dab::streak, lamp + ray * 0.9, {length(ray), 0.24}, color.faded(0.6),
              gfx::degrees_of(ray) + 180);
  }
  dabs.draw(Dab::glow, lamp, 0.8, color);
  dabs.draw(Dab::glint, lamp, 0.5, gfx::white);
}

void draw_beam(const Dabs& dabs, const Scene& scene, const Figure& medic) {
  const Thing* patient = scene.known.find(medic.thing->foe);
  if (!patient) return;
  const Vec2 from = muzzle_point(*medic.thing, medic.place);
  const Vec2 to = body_point(&patient->row(), scene.place_of(*patient));
  const gfx::Color color =
      medic.thing->row().heals.value_or(Healing{}).shields ? shield_color : healing_color;
  const double half = distance(from, to) / 2 + 0.1;
  const double degrees = gfx::degrees_of(to - from);
  dabs.draw(Dab::glow, to, 0.55, color.faded(0.45));
  for (const double turn : {0.0, 180.0}) {
    dabs.draw(Dab::streak, mix(from, to, 0.5), {half, 0.09 * flicker(scene, medic.thing->id)},
              color.faded(0.55), degrees + turn);
    dabs.draw(Dab::streak, mix(from, to, 0.5), {half, 0.028}, gfx::white, degrees + turn);
  }
  dabs.draw(Dab::glint, mix(from, to, std::fmod(drift_time(scene) / 9 + medic.thing->id * 0.3, 1)), 0.17,
            gfx::white);
}

bool is_venting(const Thing& thing) { return thing.amount > 0 && thing.row().yields == Resource::gas; }

}  // namespace

void draw_ground_ambience(gfx::Canvas& canvas, const Dabs& dabs, const Scene& scene) {
  for (const Figure& figure : scene.figures) {
    const Thing& thing = *figure.thing;
    if (thing.row().is_building()) {
      if (nature_of(thing.row()) == Nature::living) continue;
      canvas.round_rect(on_stage(thing.box().grown(0.12)), 0.4, gfx::rgb(0x3c2830).faded(0.4), 0.5);
    } else if (thing.row().is_resource() && thing.amount > 0) {
      const double pulse = 0.5 + 0.1 * std::sin(drift_time(scene) * 0.08 + thing.id * 2);
      const Rect glow = on_stage(thing.box().grown(0.9));
      dabs.draw(Dab::glow, glow.centre(), glow.size() / 2,
                gfx::rgb(is_venting(thing) ? 0x48c050 : 0x2496e8).faded(pulse));
    }
  }
}

void draw_air_ambience(const Dabs& dabs, const Scene& scene) {
  const double time = drift_time(scene);
  for (const Figure& figure : scene.figures) {
    const Thing& thing = *figure.thing;
    const Kind& kind = thing.row();
    if (kind.is_unit() || figure.remembered) continue;
    if (is_venting(thing)) draw_plume(dabs, vapour, on_stage(figure.place, 0.4), time, thing.id);
    if (kind.role == Role::tower) draw_lantern(dabs, scene, thing);
    const Nature nature = nature_of(kind);
    each_wound(figure, [&](Vec2 foot, int seed) { draw_wound(dabs, scene, nature, foot, seed); });
    if (!kind.is_building()) continue;
    if (!thing.done) draw_rising(dabs, scene, thing, nature);
    const std::optional<art::Vec3> chimney = fittings_of(kind).chimney;
    if (chimney && figure.is_working())
      draw_plume(dabs,
                 kind.stands_on            ? fumes
                 : nature == Nature::built ? exhaust
                                           : specks,
                 on_stage(figure.place) + art::projected(*chimney), time, thing.id);
  }
}

void draw_unit_ambience(const Dabs& dabs, const Scene& scene) {
  for (const Figure& figure : scene.figures) {
    const Thing& thing = *figure.thing;
    if (figure.remembered) continue;
    if (thing.activity == Activity::healing) draw_beam(dabs, scene, figure);
    if (thing.row().machine && thing.hp < 0.4 * thing.row().hp)
      draw_plume(dabs, engine_smoke, on_stage(figure.place, figure.lift + 0.55), drift_time(scene), thing.id);
    if (thing.powers.may_hold_any()) draw_spells_on(dabs, scene, figure);
  }
}

void draw_light_ambience(const Dabs& dabs, const Scene& scene) {
  for (const Figure& figure : scene.figures) {
    const Thing& thing = *figure.thing;
    const Kind& kind = thing.row();
    if (!kind.is_building()) continue;
    const Nature nature = nature_of(kind);
    each_wound(figure, [&](Vec2 foot, int seed) {
      if (nature == Nature::built)
        dabs.draw(Dab::glow, foot - Vec2{0, 0.1}, flicker(scene, seed), gfx::rgb(0xff7828).faded(0.4));
    });
    const std::optional<art::Vec3> lamp = fittings_of(kind).lamp;
    if (!lamp || !figure.is_working()) continue;
    const double pulse =
        scene.comfort.fewer_flashes ? 0.45 : 0.45 + 0.15 * std::sin(scene.time * 0.2 + thing.id);
    const gfx::Color color = kind.stands_on ? gas_color : nature == Nature::radiant ? radiance : fire_light;
    dabs.draw(Dab::glow, on_stage(figure.place) + art::projected(*lamp), {0.85, 0.65}, color.faded(pulse));
  }
}

}  // namespace quarters::outpost::staging

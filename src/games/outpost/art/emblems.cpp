#include "games/outpost/art/emblems.hpp"

#include "games/outpost/art/pioneers/parts.hpp"
#include "games/outpost/art/placing.hpp"
#include "games/outpost/art/vigil/parts.hpp"

// Each emblem is modelled lying on its back, about a tile across, with its top to the north.
namespace quarters::outpost::art {
namespace signs {
namespace {

using vigil::enamel;
using vigil::gilt;
using vigil::porcelain;
using vigil::radiance;
using vigil::shimmer;

constexpr Material ivory{light_of(0xf4e6c4), 0.6F};
constexpr Material flesh{light_of(0xd05878), 0.8F, Pattern::mottled};
constexpr Material wood{light_of(0xa8703c), 0.2F, Pattern::mottled};
constexpr Material sap{light_of(0x9cdc38), 0.9F, Pattern::plain, 0.15F};
constexpr Material vine{light_of(0x4ca850), 0.5F};

// It points north from the origin.
Model arrowhead(double size, const Material& material) {
  return Model().plate({}, {{0, -size}, {0.8 * size, 0}, {-0.8 * size, 0}}, 0.08, material);
}

// Three streaks trail to the west.
Model streaks(const Material& material) {
  Model model;
  for (int i = 0; i < 3; ++i)
    model.petal({-0.08 - 0.04 * i, 0.2 * i - 0.1, 0}, {-0.52, 0.2 * i - 0.1, 0}, 0.045, material);
  return model;
}

Model rays(int count, double from, double to, double width, const Material& material) {
  return Model().petal({0, -from, 0}, {0, -to, 0}, width, material).repeat(count);
}

Model rounds() {
  Model model;
  for (const double x : {-0.29, 0.0, 0.29}) {
    const double height = x == 0 ? 0.72 : 0.54;
    model.cylinder({x, 0, 0}, 0.14, 0.06, paint::brass, 14)
        .cylinder({x, 0, 0}, 0.125, height, paint::brass, 14)
        .cylinder({x, 0, height - 0.16}, 0.13, 0.1, paint::team, 14)
        .lathe({x, 0, height}, {{0.115, 0}, {0.1, 0.14}, {0.06, 0.28}, {0, 0.38}}, paint::orange, 14);
  }
  return model.move({0, 0, -0.5}).pitch(-43);
}

// A square over a diamond makes its outline.
Model plate(double width, double height, const Material& material) {
  return Model()
      .box({}, {width * 0.707, width * 0.707, height}, material, 0.02)
      .turn(45)
      .move({0, 0.14, 0})
      .box({0, 0.14 - width * 0.3, 0}, {width, width * 0.62, height}, material, 0.02);
}

Model shield() {
  return plate(0.8, 0.06, paint::hull)
      .add(plate(0.64, 0.09, paint::team).move({0, -0.015, 0}))
      .add(pioneers::chevrons(paint::hull).scale(0.62).move({0, 0.06, 0.09}));
}

Model braced_tank() {
  return unit_model("tank", {.facing = 2, .deployed = deploying_steps}).scale(0.6).pitch(-43);
}

Model syringe() {
  return Model()
      .rod({0, -0.18, 0}, {0, 0.26, 0}, 0.14, paint::red_lamp)
      .rod({0, -0.26, 0}, {0, -0.16, 0}, 0.15, paint::hull)
      .rod({0, 0.18, 0}, {0, 0.3, 0}, 0.15, paint::team)
      .cone({0, -0.26, 0}, {0, -0.66, 0}, 0.04, 0.012, paint::hull)
      .box({0, 0.32, 0}, {0.46, 0.06, 0.08}, paint::hull)
      .rod({0, 0.3, 0}, {0, 0.52, 0}, 0.045, paint::steel)
      .box({0, 0.52, 0}, {0.3, 0.06, 0.08}, paint::hull)
      .turn(45);
}

Model long_barrel() {
  return Model()
      .rod({0, 0.5, 0}, {0, -0.1, 0}, 0.065, paint::hull)
      .rod({0, 0.58, 0}, {0, 0.3, 0}, 0.12, paint::team)
      .rod({0, 0, 0}, {0, -0.12, 0}, 0.1, paint::steel)
      .add(rays(4, 0.27, 0.06, 0.04, paint::yellow)
               .hoop({}, 0.19, {0.03, 0.03}, paint::yellow)
               .turn(45)
               .move({0, -0.36, 0}))
      .turn(45);
}

Model riveted_plates() {
  Model model;
  for (int i = 0; i < 3; ++i) {
    model.add(Model()
                  .sphere({0.21, 0.21, 0.07}, 0.045, paint::hull)
                  .repeat(4)
                  .box({}, {0.6, 0.6, 0.07}, std::array{paint::hazard, paint::steel, paint::team}[i], 0.04)
                  .move({0.15 * (i - 1), 0.15 * (i - 1), 0.08 * i}));
  }
  return model;
}

Model jaws() {
  return Model()
      .petal({0.24, -0.32, 0.05}, {0.19, 0.22, 0.1}, 0.1, ivory)
      .petal({0.07, -0.38, 0.05}, {0.06, -0.1, 0.1}, 0.06, ivory)
      .petal({0.35, 0.26, 0.05}, {0.4, -0.08, 0.1}, 0.07, ivory)
      .petal({0.07, 0.42, 0.05}, {0.06, 0.16, 0.1}, 0.06, ivory)
      .mirror()
      .add(Model().crescent({0, 0.1, 0}, 0.5, {0.1, 0.1}, 75, flesh).repeat(2));
}

Model bark_scales() {
  Model model = rays(8, 0.3, 0.54, 0.07, ivory);
  model.ellipsoid({}, {0.38, 0.42, 0.08}, paint::team);
  for (const Vec2 at : {Vec2{0, 0}, {-0.14, -0.16}, {0.14, -0.16}, {0, -0.36}})
    model.petal({at.x, at.y, 0.1 - 0.2 * at.y}, {at.x * 1.4, at.y + 0.42, 0.16 - 0.2 * at.y}, 0.14, wood);
  return model;
}

Model burrowing() {
  Model model =
      arrowhead(0.32, sap).box({0, 0.16, 0}, {0.2, 0.36, 0.08}, sap).turn(180).move({0, -0.12, 0.2});
  for (int i = 0; i < 5; ++i)
    model.boulder({0.19 * (i - 2), 0.36 - 0.02 * (i - 2) * (i - 2), 0}, {0.32, 0.3, 0.18}, wood, i);
  return model;
}

Model swift_leg() {
  return streaks(sap)
      .cone({-0.12, -0.32, 0}, {0.34, -0.28, 0}, 0.14, 0.08, flesh)
      .sphere({-0.12, -0.32, 0}, 0.15, paint::team)
      .sphere({0.34, -0.28, 0}, 0.1, wood)
      .cone({0.34, -0.28, 0}, {0.12, 0.2, 0}, 0.095, 0.055, flesh)
      .sphere({0.12, 0.2, 0}, 0.075, wood)
      .cone({0.12, 0.2, 0}, {0.42, 0.46, 0}, 0.07, 0, ivory);
}

Model spittle() {
  return Model()
      .sphere({0, -0.3, 0}, 0.22, sap)
      .cone({0, -0.24, 0}, {0, 0.3, 0}, 0.21, 0.01, sap)
      .sphere({0, 0.48, 0}, 0.075, sap)
      .add(Model().petal({0.22, 0, 0}, {0.14, 0.5, 0}, 0.05, paint::team).mirror())
      .turn(45);
}

Model burning_glass() {
  return Model()
      .petal({0.2, 0.2, 0}, {0, -0.45, 0}, 0.05, radiance)
      .mirror()
      .ellipsoid({0, 0.26, 0}, {0.34, 0.16, 0.12}, enamel)
      .add(Model().hoop({}, 0.36, {0.05, 0.05}, gilt).stretch({1, 0.55, 1}).move({0, 0.26, 0}))
      .add(rays(4, 0, 0.24, 0.05, radiance).move({0, -0.38, 0}))
      .turn(45);
}

Model glazed_kite() {
  const std::vector<Vec2> kite{{0.36, -0.3}, {0.3, 0.16}, {0, 0.5}, {-0.3, 0.16}, {-0.36, -0.3}, {0, -0.48}};
  return Model()
      .plate({}, kite, 0.05, gilt)
      .add(Model().plate({}, kite, 0.12, porcelain).scale(0.84))
      .add(rays(4, 0, 0.3, 0.08, enamel).move({0, -0.03, 0.12}));
}

Model twin_gems() {
  const std::vector<Vec2> diamond{{0, -0.46}, {0.25, 0}, {0, 0.46}, {-0.25, 0}};
  return Model()
      .plate({-0.25, 0, 0}, diamond, 0.04, paint::team_dark)
      .plate({0, 0, 0.05}, diamond, 0.04, shimmer)
      .plate({0.25, 0, 0.1}, diamond, 0.08, porcelain);
}

Model wing() {
  Model model;
  for (int i = 0; i < 5; ++i)
    model.petal({0, 0, 0.02 * i}, outwards(5 - 18 * i, 0.55 + 0.06 * i, 0.02 * i), 0.1,
                i % 2 == 0 ? porcelain : enamel);
  return model.sphere({}, 0.13, gilt).scale(1.2);
}

Model well() {
  return Model()
      .hoop({}, 0.43, {0.055, 0.05}, porcelain)
      .hoop({}, 0.29, {0.05, 0.05}, enamel)
      .sphere({}, 0.18, shimmer)
      .add(rays(4, 0.36, 0.6, 0.07, gilt).turn(45).move({0, 0, 0.05}));
}

Model haste() {
  return pioneers::chevrons(paint::yellow).stretch({1.1, 1.3, 5}).turn(-90).move({-0.1, 0, 0});
}

Model eye() {
  return Model()
      .ellipsoid({}, {0.46, 0.25, 0.05}, paint::hull)
      .cylinder({}, 0.21, 0.07, paint::team)
      .cylinder({}, 0.1, 0.09, paint::rubber);
}

Model closed_eye() { return eye().rod({-0.38, 0.38, 0.14}, {0.38, -0.38, 0.14}, 0.055, paint::orange); }

Model bolt() {
  return Model()
      .plate({}, {{0.18, -0.54}, {0.05, 0.08}, {-0.26, 0.08}}, 0.08, paint::cold_lamp)
      .add(Model().crescent({}, 0.4, {0.055, 0.05}, 58, paint::team).turn(105))
      .repeat(2);
}

Model blast() {
  return rays(9, 0, 0.36, 0.09, paint::orange)
      .add(rays(9, 0, 0.24, 0.07, paint::warm_lamp).turn(20).move({0, 0, 0.05}))
      .move({0, -0.24, 0})
      .cone({0, 0.5, 0.1}, {0, 0, 0.1}, 0.17, 0.12, paint::steel)
      .rod({0, 0.06, 0.1}, {0, -0.04, 0.1}, 0.16, paint::hull)
      .sphere({0, 0.44, 0.1}, 0.19, paint::team)
      .turn(45);
}

Model scope() {
  return Model()
      .cylinder({}, 0.44, 0.02, paint::visor)
      .hoop({}, 0.45, {0.045, 0.06}, paint::hull)
      .hoop({0, 0, 0.02}, 0.24, {0.02, 0.02}, paint::green_lamp)
      .plate({}, {{0, 0}, {0.04, -0.41}, {0.22, -0.36}, {0.36, -0.22}}, 0.05, paint::green_lamp)
      .sphere({-0.18, 0.18, 0.04}, 0.065, paint::red_lamp);
}

Model knot() {
  return Model()
      .hoop({}, 0.22, {0.05, 0.05}, vine)
      .add(rays(7, 0.22, 0.37, 0.04, ivory))
      .pitch(18)
      .move({0, -0.18, 0})
      .repeat(3);
}

Model sprout() {
  return rays(4, 0, 0.5, 0.17, sap).add(rays(4, 0, 0.32, 0.08, vine).turn(45)).sphere({}, 0.12, flesh);
}

Model leap() {
  return Model()
      .crescent({0, 0.06, 0}, 0.33, {0.08, 0.05}, 95, radiance)
      .add(arrowhead(0.26, radiance).turn(168).move({0.3, -0.04, 0}))
      .ellipsoid({-0.3, 0.34, 0}, {0.15, 0.09, 0.03}, paint::team_dark)
      .ellipsoid({0.3, 0.34, 0}, {0.2, 0.12, 0.03}, porcelain);
}

Model sun() {
  return rays(8, 0.2, 0.54, 0.075, gilt)
      .add(rays(8, 0.2, 0.42, 0.05, radiance).turn(22.5))
      .sphere({}, 0.21, paint::warm_lamp);
}

Model hourglass() {
  return Model()
      .cone({0, 0.38, 0}, {}, 0.23, 0.03, shimmer)
      .box({0, 0.42, 0}, {0.66, 0.11, 0.24}, gilt, 0.03)
      .rod({0.28, -0.4, 0.1}, {0.28, 0.4, 0.1}, 0.035, porcelain)
      .repeat(2);
}

struct Sign {
  std::string_view name;
  Model (*model)();
};

constexpr auto all = std::to_array<Sign>({
    {"weapons", rounds},
    {"armour", shield},
    {"deploy", braced_tank},
    {"adrenaline", syringe},
    {"long_barrels", long_barrel},
    {"plating", riveted_plates},
    {"fangs", jaws},
    {"bark", bark_scales},
    {"burrow", burrowing},
    {"swift_legs", swift_leg},
    {"long_spit", spittle},
    {"focus", burning_glass},
    {"glaze", glazed_kite},
    {"phase", twin_gems},
    {"fervour", wing},
    {"deep_wells", well},
    {"sprint", haste},
    {"camouflage", closed_eye},
    {"jam", bolt},
    {"broadside", blast},
    {"scan", scope},
    {"tangle", knot},
    {"mend", sprout},
    {"step", leap},
    {"flare", sun},
    {"still", hourglass},
    {"sight", eye},
});

const Sign* find(std::string_view name) {
  for (const Sign& sign : all) {
    if (sign.name == name) return &sign;
  }
  return nullptr;
}

}  // namespace
}  // namespace signs

bool has_emblem(std::string_view name) { return signs::find(name) != nullptr; }

Model emblem_model(std::string_view name) {
  const signs::Sign* sign = signs::find(name);
  Model model = sign ? sign->model() : signs::sun();
  return model.pitch(43).move({0, 0, 0.8});
}

}  // namespace quarters::outpost::art

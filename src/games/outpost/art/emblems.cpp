#include "games/outpost/art/models.hpp"
#include "games/outpost/art/pioneers/parts.hpp"

namespace quarters::outpost::art {
namespace {

Model rounds() {
  Model model;
  for (const double x : {-0.29, 0.0, 0.29}) {
    const double height = x == 0 ? 0.72 : 0.54;
    model.cylinder({x, 0, 0}, 0.14, 0.06, paint::brass, 14)
        .cylinder({x, 0, 0}, 0.125, height, paint::brass, 14)
        .cylinder({x, 0, height - 0.16}, 0.13, 0.1, paint::team, 14)
        .lathe({x, 0, height}, {{0.115, 0}, {0.1, 0.14}, {0.06, 0.28}, {0, 0.38}}, paint::orange, 14);
  }
  return model;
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
      .add(pioneers::chevrons(paint::hull).scale(0.62).move({0, 0.06, 0.09}))
      .pitch(48)
      .move({0, 0, 0.5});
}

}  // namespace

Model emblem_model(Emblem emblem) {
  if (emblem == Emblem::weapons) return rounds();
  if (emblem == Emblem::armour) return shield();
  return unit_model("tank", {.facing = 2, .deployed = deploying_steps}).scale(0.6);
}

}  // namespace quarters::outpost::art

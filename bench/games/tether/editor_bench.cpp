#include <benchmark/benchmark.h>

#include "games/tether/editor/editor.hpp"
#include "support/desk_user.hpp"

namespace quarters::tether {
namespace {

// A pointer event and the whole frame's draw list at 1280 x 720, with one shape of 200 in hand.
// The argument switches the live string on.
void tether_editor_drag(benchmark::State& state) {
  Setup level{.start = {{5, 5}}};
  Random random;
  for (int i = 0; i < 200; ++i) {
    level.shapes.push_back({.kind = static_cast<ShapeKind>(i % 3),
                            .centre = {random.real(40, 560), random.real(40, 360)},
                            .angle = random.real(0, 90),
                            .size = {random.real(10, 40), random.real(10, 40)}});
  }
  level.shapes.back() = {.kind = ShapeKind::star, .centre = {300, 200}};

  test::DeskUser user;
  const host::File file{"level", write_setup<Sim>(level)};
  user.app->push(open_editor(*user.app, &file));
  user.frame();
  user.click("tether.editor.snap");
  if (state.range(0) != 0) user.click("tether.editor.string");
  const auto& editor = dynamic_cast<const Editor&>(user.app->top());
  const Vec2 grip = editor.camera().to_screen({300, 200});
  user.send({.kind = ui::Input::Kind::pointer_down, .at = grip});

  double turned = 0;
  for ([[maybe_unused]] const auto frame : state) {
    turned += 0.05;
    user.move(grip + Vec2{std::sin(turned), 1 - std::cos(turned)} * 100);
  }
  if (editor.draft().level() == level) state.SkipWithError("the shape did not move");
}
BENCHMARK(tether_editor_drag)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace quarters::tether

#include "games/flap/view/cabinet.hpp"

#include "games/flap/view/controls.hpp"
#include "games/flap/view/screens.hpp"
#include "games/flap/view/view.hpp"

namespace quarters::flap {
namespace {

const Setup& setup_of(const Run& run) { return static_cast<const FlapRun&>(run).setup(); }

std::string caption(const Run& run, const ui::Texts& texts) {
  const Setup& setup = setup_of(run);
  std::string words = rules_text(setup, texts);
  if (setup.players > 1) words = texts("flap.with_birds", words, setup.players);
  return setup.practice ? texts("flap.in_practice", words) : words;
}

std::vector<Binding> bindings() {
  std::vector<Binding> keys{{flap_control.action, ui::Key::space}, {rewind_control.action, ui::Key::left}};
  for (std::size_t player = 0; player < bird_keys.size(); ++player)
    keys.push_back({bird_controls[player].action, bird_keys[player]});
  return keys;
}

}  // namespace

Cabinet cabinet() {
  return {.starter = starter_named(Sim::info.name),
          .make_view = view_of<FlapRun, View>,
          .color = game_color,
          .controls = {flap_control},
          .entries = {{"flap.modes", modes_screen}, {"flap.birds", aviary_screen}},
          .bindings = bindings(),
          .caption = caption,
          .races = [](const Run& run) { return setup_of(run).is_for_a_best(); },
          .daily = [](std::int64_t /*seed*/) -> std::string { return R"({"game": "flap"})"; }};
}

}  // namespace quarters::flap

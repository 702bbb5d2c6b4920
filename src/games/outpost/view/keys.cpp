#include "games/outpost/view/keys.hpp"

namespace quarters::outpost {

std::vector<quarters::Control> controls_by_mouse() {
  return {
      {"outpost.caps.select", "outpost.control.select"}, {"outpost.caps.order", "outpost.control.order"},
      {"outpost.caps.queue", "outpost.control.shift"},   {"outpost.caps.groups", "outpost.control.groups"},
      {"outpost.caps.idle", "outpost.tool.idle"},        {"outpost.caps.army", "outpost.tool.army"},
      {"outpost.caps.alert", "outpost.control.alert"},   {"outpost.caps.scroll", "outpost.control.scroll"},
      {"outpost.caps.speed", "outpost.control.speed"},   {"outpost.caps.L", "outpost.control.health"},
      {"outpost.caps.V", "outpost.control.paths"},       {"outpost.caps.guide", "outpost.guide"}};
}

std::vector<quarters::Control> controls_by_touch() {
  return {{"outpost.touch.tap", "outpost.control.tap"},
          {"outpost.touch.double", "outpost.control.kind"},
          {"outpost.touch.hold", "outpost.control.select"},
          {"outpost.tool.queue_label", "outpost.control.shift"},
          {"outpost.touch.drag", "outpost.control.scroll"},
          {"outpost.touch.pinch", "outpost.control.zoom"},
          {"outpost.touch.hold_key", "outpost.control.explain"}};
}

std::vector<quarters::Control> controls_of_audience(bool by_touch) {
  if (by_touch) {
    return {{"outpost.touch.hold", "outpost.control.select"},
            {"outpost.touch.drag", "outpost.control.scroll"},
            {"outpost.touch.pinch", "outpost.control.zoom"},
            {"outpost.touch.scoreboard", "outpost.control.eyes"}};
  }
  return {{"outpost.caps.select", "outpost.control.select"},
          {"outpost.caps.scroll", "outpost.control.scroll"},
          {"outpost.caps.eyes", "outpost.control.eyes"},
          {"outpost.caps.F", "outpost.control.follow"}};
}

std::vector<Binding> key_bindings() {
  using ui::Key;
  return {{"outpost.verb.attack", Key::a},
          {"outpost.verb.move", Key::m},
          {"outpost.verb.stop", Key::s},
          {"outpost.verb.hold", Key::h},
          {"outpost.verb.patrol", Key::q},
          {"outpost.verb.build", Key::b},
          {"outpost.verb.gather", Key::g},
          {"outpost.verb.repair", Key::r},
          {"outpost.verb.deploy", Key::d},
          {"outpost.verb.unload", Key::u},
          {"outpost.verb.heal", Key::t},
          {"outpost.verb.enter", Key::e},
          {"outpost.verb.rally", Key::y},
          {"outpost.verb.cancel", Key::x},
          {"outpost.verb.drop", Key::o},
          {"outpost.control.worker", Key::w},
          {"outpost.control.ability", Key::f},
          {"outpost.control.card", Key::i},
          {"outpost.control.card", Key::k},
          {"outpost.control.more_card", Key::j},
          {"outpost.control.more_card", Key::n},
          {"outpost.guide", guide_key},
          {"outpost.tool.queue", queue_key},
          {"outpost.tool.idle", Key::f1},
          {"outpost.tool.army", Key::f2},
          {"outpost.control.alert", Key::space},
          {"outpost.control.ping", ping_key},
          {"outpost.tool.home", Key::backspace},
          {"outpost.control.centre", Key::c},
          {"outpost.control.health", Key::l},
          {"outpost.control.paths", Key::v},
          {"outpost.control.left", Key::left},
          {"outpost.control.right", Key::right},
          {"outpost.control.up", Key::up},
          {"outpost.control.down", Key::down},
          {"outpost.control.slower", Key::left_bracket},
          {"outpost.control.faster", Key::right_bracket}};
}

}  // namespace quarters::outpost

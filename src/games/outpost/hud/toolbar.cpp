#include "games/outpost/hud/toolbar.hpp"

#include "games/outpost/art/portraits.hpp"
#include "games/outpost/hud/symbols.hpp"
#include "games/outpost/hud/trim.hpp"

namespace quarters::outpost {
namespace {

using Face = std::function<void(gfx::Canvas&, const Rect&)>;

constexpr double tool_gap = 3;
constexpr double word_key_width = 104;
constexpr gfx::Color give_up_color = gfx::lighter(ui::alarm, 0.3);

// `spoken` is also what a mouse is told when it rests on the key.
ui::Widget tool_key(std::string id, std::string spoken, Face face, ui::Action action, bool is_lit = false) {
  return ui::picture([face = std::move(face), is_lit](gfx::Canvas& canvas, const Rect& area,
                                                      ui::Attention attention) {
           canvas.round_rect(area.grown(1), 8, soot.faded(0.6));
           paint_key(canvas, area, attention, is_lit);
           face(canvas, area);
         })
      .named(std::move(spoken))
      .on_press(std::move(id), std::move(action));
}

Face sign_face(Sign sign, gfx::Color color = ui::ink) {
  return [=](gfx::Canvas& canvas, const Rect& area) { draw_sign(canvas, sign, area.centre(), 10, color); };
}

// The first of the things, or else the faction's kind for the job in grey, and how many there are.
Face head_count(const Viewpoint& viewpoint, const Things& things, Job otherwise, std::string cap) {
  const Kind* kind = things.empty() ? viewpoint.sim.ruleset().kind_for(viewpoint.faction(), otherwise)
                                    : &things.front()->row();
  return [kind, count = things.size(), livery = viewpoint.own_livery(), cap = std::move(cap)](
             gfx::Canvas& canvas, const Rect& area) {
    if (kind)
      draw_portrait(canvas, kind->id, livery, area.grown(-5), count > 0 ? gfx::white : gfx::rgb(0x57536a));
    if (count > 0) paint_count(canvas, area.moved({0, 3}), count);
    if (!cap.empty()) paint_cap(canvas, area, cap);
  };
}

// The sign with its name under it.
Face labelled_face(Sign sign, std::string label, std::string cap) {
  return [sign, label = std::move(label), cap = std::move(cap)](gfx::Canvas& canvas, const Rect& area) {
    draw_sign(canvas, sign, area.centre() + Vec2{cap.empty() ? 0.0 : 4.0, -6}, 9, ui::ink);
    fit_text(canvas, label, {area.centre().x, area.bottom() - 9}, area.width - 6,
             {.size = 10.5, .color = ui::ink, .align = gfx::Align::centre});
    if (!cap.empty()) paint_cap(canvas, area, cap);
  };
}

ui::Widget word_key(std::string id, std::string text, ui::Action action) {
  return ui::label(std::move(text), 14)
      .centred()
      .width(word_key_width)
      .height(Layout::target)
      .painted([](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
        canvas.round_rect(area.grown(1), 8, soot.faded(0.6));
        paint_key(canvas, area, attention, false);
      })
      .on_press(std::move(id), std::move(action));
}

std::string speed_text(double speed) { return format("{:g}×", speed); }

}  // namespace

ui::Widget Toolbar::keys(double width) {
  if (page_ == Page::question) return question();
  const int columns = std::max(1, floor_to_int((width + tool_gap) / (Layout::target + tool_gap)));
  ui::Widget rows = in_rows(page_ == Page::drawer ? speeds() : shortcuts(), columns,
                            {Layout::target, Layout::target}, tool_gap);
  if (page_ == Page::drawer) {
    const double taken =
        static_cast<double>(rows.children.back().children.size()) * (Layout::target + tool_gap);
    if (taken + word_key_width > width) rows.add(ui::row());
    rows.children.back().add(word_key("give_up", controls_.texts()("outpost.tool.give_up"), [this] {
                               page_ = Page::question;
                             }).color(give_up_color));
  }
  // The toolbar grows upwards, so that the first row stays where it is.
  std::reverse(rows.children.begin(), rows.children.end());
  return rows;
}

std::vector<ui::Widget> Toolbar::shortcuts() {
  const ui::Texts& texts = controls_.texts();
  const Sim& sim = controls_.sim();
  Shortcuts& quick = controls_.shortcuts;
  PointerState& pointer = controls_.pointer;
  const auto cap = [&](std::string_view key) { return pointer.is_finger ? "" : texts(key); };
  const bool has_speeds = !controls_.viewpoint.is_in_room();
  const auto paint_time = [&sim, has_speeds, speed = controls_.game_speed.speed()](gfx::Canvas& canvas,
                                                                                   const Rect& area) {
    fit_text(canvas, ui::clock_text(sim.state().tick / game_info.ticks_per_second),
             area.centre() - Vec2{0, has_speeds ? 8.0 : 0.0}, 40,
             {.size = 12, .color = ui::ink, .align = gfx::Align::centre, .tabular = true});
    if (!has_speeds) return;
    canvas.text(speed_text(speed), area.centre() + Vec2{0, 9},
                {.size = 12, .color = speed == 1 ? ui::dim_ink : work_color, .align = gfx::Align::centre});
  };
  const bool is_alarmed = controls_.notices.has_new_attack();

  std::vector<ui::Widget> keys{
      tool_key("speed", texts(has_speeds ? "outpost.tool.speed" : "outpost.tool.give_up"), paint_time,
               [this, has_speeds] { page_ = has_speeds ? Page::drawer : Page::question; }),
      tool_key(
          "home", texts(is_alarmed ? "outpost.tool.alert" : "outpost.tool.home"),
          is_alarmed ? sign_face(Sign::alert, foe_color) : sign_face(Sign::home),
          [&quick, is_alarmed] { is_alarmed ? quick.jump_to_alert() : quick.next_base(); }, is_alarmed),
      tool_key("idle", texts("outpost.tool.idle"),
               head_count(controls_.viewpoint,
                          controls_.viewpoint.is_at_a_battle() ? Things() : quick.idle_workers(), Job::worker,
                          cap("outpost.caps.idle")),
               [&] { quick.select_idle(pointer.shift || pointer.holds_long()); }),
      tool_key("army", texts("outpost.tool.army"),
               head_count(controls_.viewpoint, quick.army(), Job::soldier, cap("outpost.caps.army")),
               [&] { quick.select_army(); })};
  // A big battle has no workers.
  if (controls_.viewpoint.is_at_a_battle()) keys.erase(keys.begin() + 2);
  const auto latch = [this] {
    controls_.pointer.latched = !controls_.pointer.latched;
    if (controls_.pointer.latched)
      controls_.notices.post(controls_.texts()("outpost.notice.latched"), work_color, 3);
  };
  keys.push_back(
      tool_key("queue", texts("outpost.tool.queue"),
               labelled_face(Sign::queue, texts("outpost.tool.queue_label"), cap("outpost.caps.Z")), latch,
               pointer.latched || pointer.holds_queue_key));
  if (controls_.notices.has_teammates()) {
    const auto arm = [this] {
      controls_.pointer.is_pinging = !controls_.pointer.is_pinging;
      if (controls_.pointer.is_pinging)
        controls_.notices.post(controls_.texts()("outpost.notice.pinging"), work_color, 3);
    };
    keys.push_back(
        tool_key("ping", texts("outpost.tool.ping"), sign_face(Sign::ping), arm, pointer.is_pinging));
  }
  if (pointer.is_finger) {
    const bool is_idle = controls_.selection.ids().empty();
    keys.push_back(tool_key("deselect", texts("outpost.tool.deselect"),
                            sign_face(Sign::cross, ui::ink.faded(is_idle ? 0.3 : 1)), [this] {
                              controls_.selection.clear();
                              controls_.pointer.latched = false;
                            }));
  }
  add_groups(keys);
  return keys;
}

void Toolbar::add_groups(std::vector<ui::Widget>& keys) const {
  Shortcuts& quick = controls_.shortcuts;
  const PointerState& pointer = controls_.pointer;
  std::optional<int> spare;
  bool is_grouped = false;
  for (int place = 1; place <= Shortcuts::groups; ++place) {
    const int number = place % Shortcuts::groups;
    const Things members = quick.group(number);
    if (members.empty()) {
      spare = spare.value_or(number);
      continue;
    }
    const bool is_selected = ids_of(members) == controls_.selection.ids();
    is_grouped = is_grouped || is_selected;
    const auto press = [&quick, &pointer, number] {
      pointer.holds_long() || pointer.shift ? quick.assign(number, !pointer.holds_long())
                                            : quick.recall(number);
    };
    keys.push_back(tool_key(format("group.{}", number), controls_.texts()("outpost.tool.group", number),
                            head_count(controls_.viewpoint, members, Job::none, std::to_string(number)),
                            press, is_selected));
  }
  const bool has_ours = !controls_.selection.units().empty() || !controls_.selection.buildings().empty();
  if (!spare || is_grouped || !has_ours) return;
  keys.push_back(tool_key("group.new", controls_.texts()("outpost.tool.new_group", *spare),
                          sign_face(Sign::plus, ui::dim_ink),
                          [&quick, number = *spare] { quick.assign(number, false); }));
}

std::vector<ui::Widget> Toolbar::speeds() {
  const ui::Texts& texts = controls_.texts();
  std::vector<ui::Widget> keys;
  for (int notch = 0; notch < std::ssize(GameSpeed::speeds); ++notch) {
    const std::string text = speed_text(GameSpeed::speeds[notch]);
    const auto paint = [text](gfx::Canvas& canvas, const Rect& area) {
      canvas.text(text, area.centre(), {.size = 13, .color = ui::ink, .align = gfx::Align::centre});
    };
    const auto choose = [this, notch] {
      controls_.game_speed.set_notch(notch);
      page_ = Page::shortcuts;
    };
    keys.push_back(tool_key(format("speed.{}", notch), texts("outpost.tool.speed_of", text), paint, choose,
                            notch == controls_.game_speed.notch()));
  }
  return keys;
}

ui::Widget Toolbar::question() {
  const ui::Texts& texts = controls_.texts();
  const auto give_up = [this] { controls_.commander.press({.verb = Verb::surrender}); };
  ui::Widget answers =
      ui::row({word_key("play_on", texts("outpost.tool.play_on"), [this] { page_ = Page::shortcuts; }),
               word_key("really_give_up", texts("outpost.tool.give_up"), give_up)
                   .color(give_up_color)
                   .deliberate()})
          .gap(6);
  ui::Widget sheet =
      ui::column({ui::label(texts("outpost.tool.really_give_up"), 15).centred(), std::move(answers)})
          .gap(8)
          .padding(10, 10)
          .painted(sheet_face(foe_color));
  sheet.id = "question";
  return ui::column({ui::row({std::move(sheet)})});
}

}  // namespace quarters::outpost

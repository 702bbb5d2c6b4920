#include "games/outpost/hud/hud.hpp"

#include "games/outpost/control/wording.hpp"
#include "games/outpost/hud/goals.hpp"
#include "games/outpost/hud/symbols.hpp"
#include "games/outpost/hud/trim.hpp"

namespace quarters::outpost {
namespace {

// Wider than the edge at which the mouse scrolls the map.
constexpr double hud_margin = 8;
constexpr double widest_banner = 660;
constexpr int briefing_seconds = 30;

ui::Widget sign_button(std::string id, std::string spoken, Sign sign, gfx::Color color, ui::Action action) {
  return ui::picture([=](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
           draw_sign(canvas, sign, area.centre(), sign == Sign::tick ? 11 : 8,
                     attention.focused ? ui::ink : color);
         })
      .width(Layout::target)
      .height(Layout::target)
      .named(std::move(spoken))
      .on_press(std::move(id), std::move(action));
}

// A mission is hashed with its texts, and every save holds a copy. So its lines that name the mouse stay as
// they are, and the text table, where they are listed, has their words for touch.
std::string line_of(const Controls& controls, const script::Text& said) {
  const ui::Texts& texts = controls.texts();
  for (const auto& [key, row] : texts.rows_under("outpost.line.")) {
    if (row.front() == said.en) return texts(controls.key_for_pointer(key));
  }
  return words_of(texts, said);
}

}  // namespace

Hud::Hud(const Controls& controls, const Land& land)
    : controls_(controls),
      panel_(controls, land),
      is_briefing_(controls.viewpoint.commands && !controls.viewpoint.is_in_room() &&
                   controls.viewpoint.known().knows_mission() && controls.sim().state().tick == 0 &&
                   !controls.sim().mission().briefing.empty()) {}

Rect Hud::clear_part_of(const Rect& screen) const {
  Rect clear = Layout{screen}.beside_panel();
  if (controls_.viewpoint.commands) clear.height -= Layout::target + hud_margin;
  return clear;
}

bool Hud::input(const ui::Input& input) {
  if (is_briefing_) return briefing_.input(input);
  bool used = false;
  for (ui::Surface* surface : surfaces_) used = surface->input(input) || used;
  // A finger that has been lifted points at nothing.
  if (input.touch && input.kind == ui::Input::Kind::pointer_up) {
    for (ui::Surface* surface : surfaces_) surface->set_focus("");
  }
  return used;
}

void Hud::animate(double seconds) {
  // A prompt hides the message, which then waits.
  if (!is_briefing_ && !controls_.commander.pending()) radio_.animate(seconds);
}

bool Hud::covers(Vec2 point) const {
  const ui::Widget* question = tools_.find("question");
  return is_briefing_ || panel_.area().contains(point) || pointing() ||
         (question && question->area.contains(point)) ||
         (controls_.pointer.is_finger && banner_.root().area.contains(point));
}

bool Hud::pointing() const {
  return std::any_of(surfaces_.begin(), surfaces_.end(),
                     [](const ui::Surface* one) { return one->pointing(); });
}

std::vector<const ui::Surface*> Hud::surfaces() const {
  if (is_briefing_) return {&briefing_};
  return {surfaces_.begin(), surfaces_.end()};
}

const ui::Widget* Hud::find(std::string_view id) const {
  for (const ui::Surface* surface : surfaces_) {
    if (const ui::Widget* found = surface->find(id)) return found;
  }
  return nullptr;
}

void Hud::draw(gfx::Canvas& canvas, const Rect& screen) {
  const Layout layout{screen};
  is_briefing_ = is_briefing_ && controls_.sim().state().tick == 0;
  if (is_briefing_) {
    canvas.rect(screen, ui::night.faded(0.5));
    return briefing_.show(
        briefing(controls_.sim(), controls_.texts(), screen, [this] { is_briefing_ = false; }), screen,
        canvas);
  }
  briefing_.clear();
  panel_.draw(canvas, layout);
  draw_goals(canvas, layout);

  Rect room = (layout.is_roomy() ? screen : layout.beside_panel()).grown(-hud_margin);
  // An audience has the shell's caption at the foot.
  if (!controls_.viewpoint.commands) room.height -= 30;
  // On a phone held sideways, a tooltip takes the place of the banner and the notices.
  const bool gives_way = !layout.is_roomy() && !layout.is_across() && panel_.explained();
  if (controls_.sim().status_of(controls_.viewpoint.seat) == Status::playing ||
      !controls_.viewpoint.commands) {
    draw_toolbar(canvas, room);
    gives_way ? banner_.clear() : draw_banner(canvas, room, layout.is_roomy() ? 15 : 13);
  } else {
    tools_.clear();
    banner_.clear();
  }
  for (const Notices::Line& line : controls_.notices.lines()) {
    if (gives_way) break;
    const auto scope = canvas.scope();
    canvas.fade(line.seconds_left / 0.4);
    draw_tag(canvas, line.text, {room.centre().x, room.bottom()}, room, line.color);
    room.height -= 32;
  }
  panel_.draw_tooltip(canvas, layout);
}

void Hud::draw_goals(gfx::Canvas& canvas, const Layout& layout) {
  const bool is_roomy = layout.is_roomy();
  ui::Widget list = goal_list(controls_.sim(), controls_.texts(), is_roomy ? 14 : 12, is_roomy ? 2 : 0);
  if (!controls_.viewpoint.known().knows_mission()) return goals_.clear();
  // A room does not wait for anyone to read it.
  const Sim& sim = controls_.sim();
  if (controls_.viewpoint.is_in_room() && !sim.mission().briefing.empty() &&
      sim.state().tick < briefing_seconds * game_info.ticks_per_second)
    list.children.insert(list.children.begin(),
                         ui::label(words_of(controls_.texts(), sim.mission().briefing), is_roomy ? 13 : 11)
                             .color(ui::dim_ink));
  if (list.children.empty()) return goals_.clear();
  if (are_goals_folded_) list = ui::label(controls_.texts()("outpost.goals"), 14).color(work_color).centred();
  const auto fold = [this] {
    are_goals_folded_ = !are_goals_folded_;
    if (!are_goals_folded_ && !radio_.current()) radio_.repeat_last();
  };
  ui::Widget sheet = ui::column({ui::spacer(), std::move(list), ui::spacer()})
                         .gap(0)
                         .padding(10, 7)
                         .height(Layout::target)
                         .painted(sheet_face(work_color.faded(0.5)))
                         .on_press("goals", fold);
  const Vec2 corner = layout.is_across() ? Vec2{layout.screen.x + hud_margin, panel_.area().bottom() + 6}
                                         : layout.screen.top_left() + Vec2{60, hud_margin};
  const double width = are_goals_folded_ ? 72 : is_roomy ? 330 : 296;
  const Rect area{corner.x, corner.y, width, height_of(sheet, width, canvas)};
  goals_.show(std::move(sheet), area, canvas);
}

void Hud::draw_toolbar(gfx::Canvas& canvas, Rect& room) {
  if (!controls_.viewpoint.commands) return;
  ui::Widget keys = toolbar_.keys(room.width);
  const double height = height_of(keys, room.width, canvas);
  tools_.show(std::move(keys), {room.x, room.bottom() - height, room.width, height}, canvas);
  const double top = room.bottom() - height - 6;
  // On a wide screen a banner fits beside a short toolbar.
  const double reach = tools_.root().children.front().children.back().area.right();
  if (height > Layout::target || reach > room.centre().x - widest_banner / 2) room.height = top - room.y;
  const ui::Widget* key = tools_.find(tools_.focus());
  if (!key || key->spoken.empty() || (controls_.pointer.is_finger && !controls_.pointer.holds_long())) return;
  draw_tag(canvas, key->spoken, {key->area.centre().x, top - 14}, room, ui::dim_ink);
  if (controls_.pointer.is_finger) room.height -= 32;
}

ui::Widget Hud::prompt_buttons() {
  Commander& commander = controls_.commander;
  ui::Widget buttons = ui::row();
  if (const std::optional<Vec2> place = commander.proposal()) {
    buttons.add(sign_button("confirm", controls_.texts()("outpost.tool.confirm"), Sign::tick, friend_color,
                            [this, place] {
                              controls_.commander.aim_pending({*place, nullptr, controls_.pointer.shift});
                            }));
  }
  buttons.add(sign_button("never_mind", controls_.texts()("outpost.verb.cancel"), Sign::cross, ui::dim_ink,
                          [&commander] { commander.back_out(); }));
  return buttons;
}

void Hud::draw_banner(gfx::Canvas& canvas, Rect& room, double size) {
  const ui::Texts& texts = controls_.texts();
  std::string speaker;
  std::string words;
  ui::Widget buttons;
  gfx::Color rim = crystal_color;
  if (const std::optional<Option> pending = controls_.commander.pending()) {
    words = controls_.commander.proposal() ? texts("outpost.prompt.confirm") : prompt_for(texts, *pending);
    buttons = prompt_buttons();
    rim = color_of(pending->verb);
  } else if (const script::Action* message = radio_.current();
             message && controls_.viewpoint.known().knows_mission()) {
    speaker = words_of(texts, message->speaker);
    words = line_of(controls_, message->text);
    buttons = sign_button(
        "next_message", texts(radio_.has_more() ? "outpost.tool.next_message" : "outpost.tool.close"),
        radio_.has_more() ? Sign::tick : Sign::cross, ui::dim_ink, [this] { radio_.next(); });
  } else if (const std::string hint = hints_.words(); !hint.empty()) {
    words = hint;
    buttons = sign_button("no_hints", texts("outpost.tool.no_hints"), Sign::cross, ui::dim_ink,
                          [this] { hints_.put_away(); });
  } else {
    return banner_.clear();
  }

  ui::Widget text = ui::column().padding(0, 7).width(1).grow();
  if (!speaker.empty()) text.add(ui::label(speaker, size - 1).color(outpost_color));
  text.add(ui::label(words, size).grow());
  const double trimmings =
      16 + Layout::target * static_cast<double>(std::max<std::size_t>(1, buttons.children.size()));
  const double longest_line = std::max(canvas.text_width(words, size), canvas.text_width(speaker, size));
  const double width = std::min({longest_line + trimmings, room.width, widest_banner});
  ui::Widget sheet =
      ui::row({ui::row().width(13), std::move(text), std::move(buttons)}).painted(sheet_face(rim));
  const double height = height_of(sheet, width, canvas);
  banner_.show(std::move(sheet), {room.centre().x - width / 2, room.bottom() - height, width, height},
               canvas);
  room.height -= height + 6;
}

}  // namespace quarters::outpost

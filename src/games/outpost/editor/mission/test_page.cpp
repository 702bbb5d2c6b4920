// The sheet's page for tests.

#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/editor/mission/sentences.hpp"
#include "games/outpost/editor/mission/sheet.hpp"
#include "ui/editing/properties.hpp"

namespace quarters::outpost::editor {
namespace {

// A test of a trigger begins this long before it fired.
constexpr int lead_in_ticks = 3 * game_info.ticks_per_second;
constexpr int latest_start_seconds = 3600;

std::string clock_at(int tick) { return ui::clock_text(tick / game_info.ticks_per_second); }

}  // namespace

std::string MissionSheet::go_on_text() const {
  return script_.texts()("outpost.script.test_from", clock_at(rehearsal_.from));
}

std::string MissionSheet::firings_text(const Node& trigger) const {
  const Firings firings = rehearsal_.firings_of(trigger);
  if (firings.count == 0) return "";
  return script_.texts()(firings.count == 1 ? "outpost.script.fired_once" : "outpost.script.fired",
                         clock_at(firings.last_tick), firings.count);
}

void MissionSheet::add_trigger_tests(ui::Widget& column, const Node& trigger) {
  const auto fire = [this, serial = trigger.serial] { test(rehearsal_.from, rehearsal_.stand_in, serial); };
  ui::Widget row = ui::row({chip("fire", script_.texts()("outpost.script.fire_at", clock_at(rehearsal_.from)),
                                 false, fire)})
                       .gap(4);
  if (const Firings firings = rehearsal_.firings_of(trigger); firings.count > 0) {
    const int tick = std::max(firings.last_tick - lead_in_ticks, 0);
    row.add(chip("before", script_.texts()("outpost.script.before", clock_at(tick)), false,
                 [this, tick] { test(tick, Rehearsal::StandIn::last_test); }));
  }
  column.add(labelled(text("key.test"), std::move(row)));
}

void MissionSheet::add_test_page(ui::Widget& column) {
  const ui::Texts& texts = script_.texts();
  const Sim* last = rehearsal_.last();
  const Slot& difficulty = slot_named("difficulty");
  const std::string chosen =
      rehearsal_.difficulty.empty() ? difficulty.or_usual(script_["difficulty"]).text : rehearsal_.difficulty;
  ui::Widget levels = ui::row().gap(4);
  for (const std::string_view name : names_of(Difficulty{})) {
    levels.add(chip(path_to("test", name), value_text(script_, difficulty, Node(name)), name == chosen,
                    [this, name] { rehearsal_.difficulty = name; }));
  }
  if (script_.map().mission()) column.add(labelled(label_of(script_, difficulty), std::move(levels)));
  column.add(tick_box(texts, "test.fog", text("lifts_fog"), rehearsal_.lifts_fog,
                      [this] { rehearsal_.lifts_fog = !rehearsal_.lifts_fog; }));

  const auto take_time = [this](const std::string& typed) {
    const double seconds = parse_figure(typed).value_or(-1);
    if (seconds < 0 || seconds > latest_start_seconds) return services_.notify(text("bad_time"));
    rehearsal_.from = round_to_int(seconds * game_info.ticks_per_second);
  };
  ui::Widget time =
      ui::row({ui::named_field("test.from", text("from"), clock_at(rehearsal_.from), take_time).width(68)})
          .gap(6);
  if (const int ticks = last ? last->state().tick : 0; ticks > 0) {
    time.add(ui::slider("test.slider", 1.0 * rehearsal_.from / ticks, heading_color,
                        [this, ticks](double share) { rehearsal_.from = round_to_int(share * ticks); })
                 .named(text("from"))
                 .width(1)
                 .height(28)
                 .grow());
  }
  column.add(labelled(text("from"), std::move(time)));

  ui::Widget stand_ins = ui::row().gap(4);
  for (int index = last ? 0 : 1; index <= static_cast<int>(Rehearsal::StandIn::nobody); ++index) {
    const auto who = static_cast<Rehearsal::StandIn>(index);
    stand_ins.add(chip(path_to("test.stand_in", index), text(path_to("stand_in", index)),
                       who == rehearsal_.stand_in, [this, who] { rehearsal_.stand_in = who; }));
  }
  column.add(labelled(text("stand_in"), std::move(stand_ins)));
  column.add(ui::bright_button("test.go", go_on_text(), ui::gold, [this] { go_on(); }).height(36));
  if (last) add_last_test(column, *last);
}

void MissionSheet::add_last_test(ui::Widget& column, const Sim& last) {
  const ui::Texts& texts = script_.texts();
  const State& state = last.state();
  const Status status = last.status_of(0);
  const char* ending = status == Status::won ? "won" : status == Status::lost ? "lost" : "left";
  column.add(ui::label(texts(path_to("outpost.script.last", ending), clock_at(state.tick)), 13)
                 .color(heading_color)
                 .padding(0, 5));
  const auto add_line = [&](const char* key, const std::string& name, const std::string& value) {
    column.add(ui::label(texts("outpost.script.fault", texts(key, name), value), 13));
  };
  for (std::size_t index = 0; index < state.goals.size(); ++index)
    add_line("outpost.script.title.goals", last.mission().goals[index].name,
             text("is", name_of(state.goals[index])));
  for (std::size_t index = 0; index < state.variables.size(); ++index)
    add_line("outpost.script.title.variables", last.mission().variables[index].name,
             std::to_string(state.variables[index]));

  std::map<int, int> in_time;
  const Node& triggers = script_["triggers"];
  for (int index = 0; index < triggers.size(); ++index) {
    if (const Firings firings = rehearsal_.firings_of(triggers[index]); firings.count > 0)
      in_time[firings.last_tick * 256 + index] = index;
  }
  for (const auto& [order, index] : in_time) {
    const std::string item = path_to("triggers", index);
    column.add(link("fired " + item,
                    texts("outpost.script.fault", item_title(script_, item), firings_text(script_[item])),
                    item));
  }
}

void MissionSheet::draw_last_test(gfx::Canvas& canvas, double unit) const {
  const Sim* last = open_ == "test" ? rehearsal_.last() : nullptr;
  if (!last) return;
  for (const Thing& thing : last->things()) {
    if (thing.player == nobody) continue;
    const double radius = (thing.row().is_unit() ? 3 : 5) * unit;
    canvas.circle(on_stage(thing.position), radius + unit, gfx::white);
    canvas.circle(on_stage(thing.position), radius, team_color(last->livery(thing.player)));
  }
}

}  // namespace quarters::outpost::editor

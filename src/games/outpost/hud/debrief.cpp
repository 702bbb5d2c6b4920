#include "games/outpost/hud/debrief.hpp"

#include "games/outpost/art/portraits.hpp"
#include "games/outpost/control/wording.hpp"
#include "games/outpost/hud/charts.hpp"
#include "games/outpost/hud/trim.hpp"

namespace quarters::outpost {
namespace {

constexpr int lines_a_page = 12;
constexpr double caption_height = 20;
constexpr gfx::TextStyle caption_style{.size = 10.5, .color = ui::dim_ink};

void paint_sheet(gfx::Canvas& canvas, const Rect& area, ui::Attention /*attention*/) {
  canvas.round_rect(area, 8, soot.faded(0.5));
}

ui::Widget small_button(std::string id, std::string text, bool is_chosen, ui::Action action) {
  return ui::option_button(std::move(id), std::move(text), is_chosen, ui::dim_ink, std::move(action))
      .text_size(13)
      .padding(4, 0)
      .one_line()
      .width(44);
}

// A bar for each span of the game. One that reaches `full` a second, or the player's most, fills the area.
void draw_strip(gfx::Canvas& canvas, const Rect& area, const std::vector<Tally>& spans, int Tally::*figure,
                double full, gfx::Color color) {
  const auto rate_of = [&](const Tally& span) { return 1.0 * (span.*figure) / std::max(span.seconds, 1); };
  for (const Tally& span : spans) full = std::max(full, rate_of(span));
  canvas.rect(canvas.snapped(Rect{area.x, area.bottom(), area.width, 1}), ui::ink.faded(0.2));
  const double width = area.width / std::max(1.0, static_cast<double>(spans.size()));
  double x = area.x;
  for (const Tally& span : spans) {
    const double height = span.*figure > 0 ? std::max(1.0, area.height * rate_of(span) / full) : 0;
    canvas.rect({x, area.bottom() - height, width, height}, color);
    x += width;
  }
}

class Debrief {
 public:
  Debrief(DebriefPage& page, const Viewpoint& viewpoint, const ui::Texts& texts)
      : page_(page), viewpoint_(viewpoint), sim_(viewpoint.sim), texts_(texts) {}

  ui::Widget habits() const {
    const int players = sim_.players();
    ui::Widget table = ui::column({ui::row().height(30).gap(8)}).padding(8, 4).painted(paint_sheet);
    table.children[0].add(ui::row().width(1).grow(1.2));
    for (const char* key : headings)
      table.children[0].add(ui::label(texts_(key), 10.5).color(ui::dim_ink).width(1).grow());
    for (int player = 0; player < players; ++player) table.add(habits_of(player).height(26).grow());
    if (const std::string note = late_start(); !note.empty())
      table.add(ui::label(note, 10.5).color(ui::dim_ink).centred());
    if (players > 4) return table;
    const auto chart = [viewpoint = viewpoint_, &texts = texts_](gfx::Canvas& canvas, const Rect& area,
                                                                 ui::Attention) {
      draw_commands_chart(canvas, area, viewpoint, texts);
    };
    return ui::column({std::move(table).grow(0.15 * players), ui::picture(chart).height(110).grow()}).gap(6);
  }

  ui::Widget build_orders() const {
    const int columns = std::min(sim_.players(), 2);
    int pages = 1;
    for (int column = 0; column < columns; ++column) {
      const auto lines = static_cast<int>(sim_.player(player_in(column)).habits.build_order.size());
      pages = std::max(pages, (lines + lines_a_page - 1) / lines_a_page);
    }
    const int shown = std::min(page_.page, pages - 1);
    const auto arrow = [&](const char* sign, const char* key, int by) {
      const auto turn = [&page = page_, to = (shown + by + pages) % pages] { page.page = to; };
      return small_button(key, sign, false, turn)
          .named(texts_(key, shown + 1, pages))
          .color(ui::ink.faded(pages > 1 ? 1 : 0.3));
    };
    ui::Widget top = ui::row({arrow("←", "outpost.debrief.earlier", -1)}).gap(4);
    ui::Widget lists = ui::row().gap(4).grow();
    for (int column = 0; column < columns; ++column) {
      top.add(heading_of(column).width(1).grow());
      lists.add(build_order_of(player_in(column), shown * lines_a_page).width(1).grow());
    }
    top.add(arrow("→", "outpost.debrief.later", 1));
    return ui::column({std::move(top), std::move(lists)}).gap(4);
  }

 private:
  static constexpr std::array headings{"outpost.chart.commands", "outpost.debrief.idle",
                                       "outpost.debrief.short"};

  // An older save, or a replay of one, has no figures for its beginning.
  std::string late_start() const {
    int counted = 0;
    for (const Player& player : sim_.state().players)
      counted = std::max(counted, player.habits.total().seconds);
    const int missed = sim_.state().tick / game_info.ticks_per_second - counted;
    return missed > 1 ? texts_("outpost.debrief.counted_from", ui::clock_text(missed)) : "";
  }

  ui::Widget habits_of(int player) const {
    const Habits& habits = sim_.player(player).habits;
    const Tally total = habits.total();
    const std::string name = name_of_player(texts_, viewpoint_, player);
    const auto paint_name = [&sim = sim_, player, name](gfx::Canvas& canvas, const Rect& area,
                                                        ui::Attention) {
      draw_player_badge(canvas, sim, player, {area.x + 7, area.centre().y});
      fit_text(canvas, name, {area.x + 18, area.centre().y}, area.width - 18, {.size = 12, .color = ui::ink});
    };
    const std::array figures{std::to_string(round_to_int(60.0 * total.commands / std::max(total.seconds, 1))),
                             ui::clock_text(total.idle), ui::clock_text(total.short_of_supply)};
    constexpr std::array parts{&Tally::commands, &Tally::idle, &Tally::short_of_supply};
    const std::array colors{line_color(sim_, player), work_color, foe_color};
    ui::Widget row = ui::row({ui::picture(paint_name).width(1).grow(1.2)}).gap(8);
    row.spoken = name;
    for (std::size_t index = 0; index < parts.size(); ++index) {
      const std::string figure = total.seconds > 0 ? figures[index] : "?";
      const auto paint = [&habits, figure, part = parts[index], color = colors[index]](
                             gfx::Canvas& canvas, const Rect& area, ui::Attention) {
        canvas.text(figure, {area.x, area.y + 9}, {.size = 13, .color = ui::ink, .tabular = true});
        draw_strip(canvas, {area.x, area.y + 17, area.width, area.height - 21}, habits.spans, part,
                   part == &Tally::idle ? 3 : 1, color);
      };
      row.add(ui::picture(paint).width(1).grow());
      row.spoken += format(", {} {}", texts_(headings[index]), figure);
    }
    return row;
  }

  // The seat's own comes first, beside its first enemy's.
  int player_in(int column) const {
    int first = viewpoint_.seat;
    for (int tries = 0; column > 0 && tries < sim_.players() - 1; ++tries) {
      first = (first + 1) % sim_.players();
      if (!viewpoint_.own_player().is_friend_of(first)) break;
    }
    return (first + page_.steps[column]) % sim_.players();
  }

  ui::Widget heading_of(int column) const {
    const int player = player_in(column);
    const std::string name = format("{} · {}", name_of_player(texts_, viewpoint_, player),
                                    title_of_faction(texts_, sim_.faction_of(player)));
    ui::Widget heading = sim_.players() > 2 ? small_button(format("build_order.{}", column), name, false,
                                                           [&page = page_, column] { ++page.steps[column]; })
                                            : ui::label(name, 13).one_line().centred();
    return std::move(heading).color(gfx::lighter(line_color(sim_, player), 0.2));
  }

  std::string title_in(const Player& player, const Purchase& line) const {
    if (!line.upgrade)
      return title_of(texts_, line.kind) + (line.count > 1 ? format(" ×{}", line.count) : "");
    int level = 0;
    for (const Purchase& each : player.habits.build_order)
      level += &each <= &line && each.upgrade == line.upgrade ? 1 : 0;
    return name_of(texts_, *line.upgrade, level);
  }

  ui::Widget build_order_of(int index, int first) const {
    const Player& player = sim_.player(index);
    const auto paint_captions = [&texts = texts_](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
      canvas.text(texts("outpost.debrief.columns"), {area.x, area.centre().y}, caption_style);
    };
    ui::Widget list =
        ui::column({ui::picture(paint_captions).height(caption_height)}).padding(6, 2).painted(paint_sheet);
    for (int place = first; place < first + lines_a_page; ++place) {
      const bool is_there = place < std::ssize(player.habits.build_order);
      list.add((is_there ? line_of(index, player.habits.build_order[place]) : ui::row()).height(18).grow());
    }
    return list;
  }

  ui::Widget line_of(int player, const Purchase& line) const {
    const std::string time = ui::clock_text(line.tick / game_info.ticks_per_second);
    const std::string title = title_in(sim_.player(player), line);
    const auto paint = [=, livery = sim_.livery(player)](gfx::Canvas& canvas, const Rect& area,
                                                         ui::Attention) {
      const double y = area.centre().y;
      constexpr gfx::TextStyle figure{
          .size = 10.5, .color = ui::dim_ink, .align = gfx::Align::right, .tabular = true};
      canvas.text(time, {area.x + 28, y}, figure);
      canvas.text(std::to_string(line.supply), {area.x + 50, y}, figure);
      const double side = std::min(area.height, 24.0);
      const Rect face = Rect::around({area.x + 54 + side / 2, y}, {side, side});
      line.upgrade ? draw_upgrade(canvas, *line.upgrade, livery, face)
                   : draw_portrait(canvas, line.kind, livery, face);
      const gfx::Color color = line.upgrade ? work_color : line.kind->is_unit() ? ui::dim_ink : ui::ink;
      fit_text(canvas, title, {face.right() + 3, y}, area.right() - face.right() - 3,
               {.size = 12, .color = color});
    };
    return ui::picture(paint).named(
        texts_("outpost.debrief.line", name_of_player(texts_, viewpoint_, player), time, line.supply, title));
  }

  DebriefPage& page_;
  const Viewpoint& viewpoint_;
  const Sim& sim_;
  const ui::Texts& texts_;
};

}  // namespace

ui::Widget debrief(DebriefPage& page, const Setup& setup, const Viewpoint& viewpoint,
                   const ui::Texts& texts) {
  using Tab = DebriefPage::Tab;
  constexpr std::array names{"outpost.debrief.graphs", "outpost.debrief.habits",
                             "outpost.debrief.build_order"};
  ui::Widget tabs = ui::row().gap(4);
  for (const Tab tab : {Tab::graphs, Tab::habits, Tab::build_order}) {
    const char* name = names[static_cast<std::size_t>(tab)];
    tabs.add(small_button(name, texts(name), page.tab == tab, [&page, tab] { page.tab = tab; }).grow());
  }
  const auto graphs = [&setup, viewpoint, &texts](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    draw_charts(canvas, area, setup, viewpoint, texts);
  };
  const Debrief parts(page, viewpoint, texts);
  ui::Widget body = page.tab == Tab::graphs   ? ui::picture(graphs)
                    : page.tab == Tab::habits ? parts.habits()
                                              : parts.build_orders();
  // Every tab is as tall as the tallest, so that nothing jumps.
  return ui::column({std::move(tabs), std::move(body).height(288).grow()}).gap(6);
}

}  // namespace quarters::outpost

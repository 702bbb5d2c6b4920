#include "games/outpost/editor/toolbox.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/editor/icons.hpp"
#include "games/outpost/editor/kind_pages.hpp"
#include "games/outpost/editor/tile_buttons.hpp"
#include "games/outpost/words/titles.hpp"

namespace quarters::outpost::editor {
namespace {

constexpr double spacing = 4;

std::string key_of(Tool tool) {
  static constexpr std::array names{"brush", "line",  "rectangle", "fill",   "ramp",
                                    "stamp", "erase", "select",    "pasting"};
  return format("outpost.editor.tip.{}", names[static_cast<std::size_t>(tool)]);
}

// A screen reader says its caption, or else its tip.
ui::Widget tile_button(const ui::Texts& texts, const std::string& id, bool lit, double height, Face face,
                       ui::Action action, const std::string& caption = "") {
  return picture_tile(id, lit, height, std::move(face), std::move(action), caption)
      .named(caption.empty() && texts.has(id) ? texts(id) : caption);
}

template <class Subject>
Face icon_of(Subject subject) {
  return [subject](gfx::Canvas& canvas, const Rect& area, gfx::Color ink) {
    const auto scope = canvas.scope();
    canvas.translate(area.centre());
    draw_icon(canvas, subject, ink);
  };
}

ui::Widget button_for(Tool tool, ActiveTool& active, const ui::Texts& texts,
                      const std::string& caption = "") {
  return tile_button(
      texts, key_of(tool), active.tool() == tool, caption.empty() ? 28 : 44, icon_of(tool),
      [&active, tool] { active.take(tool); }, caption);
}

std::vector<ui::Widget> paint_buttons(std::initializer_list<std::pair<char, std::string>> paints,
                                      ActiveTool& active, const ui::Texts& texts) {
  std::vector<ui::Widget> buttons;
  for (const auto& paint : paints) {
    const char letter = paint.first;
    const auto face = [letter](gfx::Canvas& canvas, const Rect& area, gfx::Color) {
      draw_swatch(canvas, letter, area);
    };
    buttons.push_back(tile_button(
        texts, "outpost.editor.tip." + paint.second, active.paints() && active.letter == letter, 44, face,
        [&active, letter] { active.take_paint(letter); }, texts("outpost.editor." + paint.second)));
  }
  return buttons;
}

std::vector<ui::Widget> width_buttons(ActiveTool& active, const ui::Texts& texts) {
  std::vector<ui::Widget> buttons;
  for (const int width : brush_widths) {
    const auto face = [width](gfx::Canvas& canvas, const Rect& area, gfx::Color ink) {
      canvas.circle(area.centre(), 1.2 + width * 0.48, ink);
    };
    buttons.push_back(tile_button(texts, format("outpost.editor.tip.width{}", width), active.width == width,
                                  26, face, [&active, width] { active.width = width; }));
  }
  return buttons;
}

void add_land_page(ui::Widget& box, ActiveTool& active, const Map& map, const ui::Texts& texts) {
  const auto part = [&] { box.add(ui::column().height(3)); };
  const auto stamp_button = [&](const std::string& name, Stamp::Form form, const Kind* kind) {
    const Kind& shown = kind ? *kind : map.rules().source_of(Resource::minerals);
    return tile_button(
        texts, "outpost.editor.tip." + name, active.tool() == Tool::stamp && active.stamp.form == form, 52,
        portrait_face(shown, map.livery(active.stamp.player)), [&active, form] { active.take_stamp(form); },
        texts("outpost.editor." + name));
  };
  add_rows(box,
           {stamp_button("start", Stamp::Form::start, map.starter(active.stamp.player, Job::base)),
            stamp_button("field", Stamp::Form::mineral_line, nullptr)},
           2);
  part();
  add_rows(box,
           paint_buttons({{ground_letter, "ground"}, {'@', "rock"}, {'T', "trees"}, {'W', "water"}}, active,
                         texts),
           2);
  part();
  std::vector<ui::Widget> heights =
      paint_buttons({{'0', "low"}, {'1', "middle"}, {'2', "high"}}, active, texts);
  heights.push_back(button_for(Tool::ramp, active, texts, texts("outpost.editor.ramp")));
  add_rows(box, std::move(heights), 2);
  add_rows(box,
           {text_tile("outpost.editor.tip.cliffs", texts("outpost.editor.cliffs"), active.lays_cliffs,
                      [&active] { active.lays_cliffs = !active.lays_cliffs; })},
           1);
  part();
  std::vector<ui::Widget> shapes;
  for (const Tool tool : {Tool::brush, Tool::line, Tool::rectangle, Tool::fill})
    shapes.push_back(button_for(tool, active, texts));
  add_rows(box, std::move(shapes), 4);
  add_rows(box, width_buttons(active, texts), brush_widths.size());
}

void add_kind_page(ui::Widget& box, const KindPage& page, ActiveTool& active, const Map& map,
                   const ui::Texts& texts) {
  std::vector<ui::Widget> buttons;
  for (const Kind* kind : page.kinds) {
    const bool lit = active.tool() == Tool::stamp && active.stamp.form == Stamp::Form::thing &&
                     active.stamp.kind == kind->id;
    buttons.push_back(
        picture_tile("outpost.kind." + kind->name, lit, 36,
                     portrait_face(*kind, map.livery(active.stamp.player)),
                     [&active, name = kind->name] { active.take_stamp(Stamp::Form::thing, name); })
            .named(title_of(texts, kind->id)));
  }
  add_rows(box, std::move(buttons), 3);
}

}  // namespace

ui::Widget toolbox(ActiveTool& active, const Map& map, const ui::Texts& texts, std::string& page,
                   ui::Action edit_rules, ui::Action edit_mission) {
  const std::vector<KindPage> pages = kind_pages(map.rules(), texts);
  const auto open =
      std::find_if(pages.begin(), pages.end(), [&](const KindPage& one) { return one.id == page; });
  std::vector<ui::Widget> tabs{text_tile("outpost.editor.tip.land", texts("outpost.editor.land"),
                                         open == pages.end(), [&page] { page.clear(); })};
  for (const KindPage& one : pages)
    tabs.push_back(text_tile(one.id, one.title, one.id == page, [&page, id = one.id] { page = id; }));
  tabs.push_back(
      text_tile("outpost.editor.tip.rules", texts("outpost.editor.rules") + "…", false, std::move(edit_rules))
          .color(ui::gold));

  ui::Widget box = ui::column().gap(spacing);
  add_rows(box, std::move(tabs), 2);
  add_rows(box,
           {text_tile("outpost.editor.tip.mission", texts("outpost.script.mission") + "…", false,
                      std::move(edit_mission))
                .color(ui::gold)},
           1);
  box.add(ui::column().height(3));
  add_rows(box,
           {button_for(Tool::select, active, texts, texts("outpost.editor.select")),
            button_for(Tool::erase, active, texts, texts("outpost.editor.erase"))},
           2);
  open == pages.end() ? add_land_page(box, active, map, texts)
                      : add_kind_page(box, *open, active, map, texts);
  return box;
}

ui::Widget symmetry_buttons(ActiveTool& active, const ui::Texts& texts) {
  ui::Widget row = ui::row().gap(spacing);
  for (int index = 0; index <= static_cast<int>(Symmetry::quarter_turn); ++index) {
    const auto symmetry = static_cast<Symmetry>(index);
    row.add(tile_button(texts, format("outpost.editor.tip.symmetry{}", index), active.symmetry == symmetry,
                        30, icon_of(symmetry), [&active, symmetry] { active.symmetry = symmetry; }));
  }
  return row;
}

ui::Widget player_buttons(ActiveTool& active, const Map& map, const ui::Texts& texts) {
  ui::Widget row = ui::row().gap(2);
  for (int player = 0; player < most_players; ++player) {
    const auto face = [player, color = team_color(map.livery(player)), is_in = player < map.players()](
                          gfx::Canvas& canvas, const Rect& area, gfx::Color) {
      canvas.round_rect(area, 5, gfx::darker(gfx::lighter(color, 0.15), is_in ? 0 : 0.62));
      canvas.text(std::to_string(player + 1), area.centre(),
                  {.size = 13, .color = is_in ? ui::night : ui::ink, .align = gfx::Align::centre});
    };
    const auto choose = [&active, player] {
      active.choose_player(player);
      active.change_selected([player](ThingSetup& thing) {
        return thing.player != nobody && std::exchange(thing.player, player) != player;
      });
    };
    row.add(tile_button(texts, format("player{}", player), active.stamp.player == player, 28, face, choose)
                .named(texts("outpost.editor.player", player + 1)));
  }
  return row;
}

std::string help_key(const ActiveTool& active) {
  if (active.tool() == Tool::brush && is_level(active.letter)) return "outpost.editor.tip.heights";
  if (active.tool() != Tool::stamp || active.stamp.form == Stamp::Form::thing) return key_of(active.tool());
  return active.stamp.form == Stamp::Form::start ? "outpost.editor.tip.start" : "outpost.editor.tip.field";
}

}  // namespace quarters::outpost::editor

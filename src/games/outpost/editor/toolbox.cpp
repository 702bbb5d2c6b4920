#include "games/outpost/editor/toolbox.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/portraits.hpp"
#include "games/outpost/editor/icons.hpp"
#include "ui/editing/properties.hpp"

namespace quarters::outpost::editor {
namespace {

using Face = std::function<void(gfx::Canvas& canvas, const Rect& area, gfx::Color ink)>;

constexpr double spacing = 4;
constexpr double caption_height = 15;

std::string key_of(Tool tool) {
  static constexpr std::array names{"brush", "line",  "rectangle", "fill",
                                    "stamp", "erase", "select",    "pasting"};
  return format("outpost.editor.tip.{}", names[static_cast<std::size_t>(tool)]);
}

// A screen reader says its caption, or else its tip.
ui::Widget tile_button(const ui::Texts& texts, const std::string& id, bool lit, double height, Face face,
                       ui::Action action, std::string caption = "") {
  ui::Widget button = ui::tool_button(id, "", lit, std::move(action))
                          .named(caption.empty() && texts.has(id) ? texts(id) : caption)
                          .padding(0, 0)
                          .width(1)
                          .height(height)
                          .grow();
  button.painter = [plate = button.painter, ink = button.style.color, face = std::move(face),
                    caption = std::move(caption)](gfx::Canvas& canvas, const Rect& area,
                                                  ui::Attention attention) {
    plate(canvas, area, attention);
    Rect room = area.grown(-3);
    if (!caption.empty()) {
      room.height -= caption_height - 2;
      canvas.text(caption, {area.centre().x, area.bottom() - caption_height / 2 - 1},
                  {.size = 11.5, .color = ink, .align = gfx::Align::centre});
    }
    face(canvas, room, ink);
  };
  return button;
}

template <class Subject>
Face icon_of(Subject subject) {
  return [subject](gfx::Canvas& canvas, const Rect& area, gfx::Color ink) {
    const auto scope = canvas.scope();
    canvas.translate(area.centre());
    draw_icon(canvas, subject, ink);
  };
}

Face portrait_of(KindId kind, int livery) {
  return [kind, owner = kind_of(kind).is_resource() ? nobody : livery](
             gfx::Canvas& canvas, const Rect& area, gfx::Color) { draw_portrait(canvas, kind, owner, area); };
}

void add_rows(ui::Widget& column, std::vector<ui::Widget> buttons, std::size_t across) {
  while (buttons.size() % across != 0) buttons.push_back(ui::spacer().width(1));
  for (std::size_t index = 0; index < buttons.size(); ++index) {
    if (index % across == 0) column.add(ui::row().gap(across > 4 ? 2 : spacing));
    column.children.back().add(std::move(buttons[index]));
  }
}

std::vector<ui::Widget> land_buttons(ActiveTool& active, const ui::Texts& texts) {
  static constexpr std::array<std::pair<char, const char*>, 4> lands{
      {{ground_letter, "ground"}, {'@', "rock"}, {'T', "trees"}, {'W', "water"}}};
  std::vector<ui::Widget> buttons;
  for (const auto& land : lands) {
    const char letter = land.first;
    const auto face = [letter](gfx::Canvas& canvas, const Rect& area, gfx::Color) {
      draw_swatch(canvas, letter, area);
    };
    const auto choose = [&active, letter] {
      active.letter = letter;
      if (!active.paints()) active.take(Tool::brush);
    };
    buttons.push_back(tile_button(texts, format("outpost.editor.tip.{}", land.second),
                                  active.paints() && active.letter == letter, 50, face, choose,
                                  texts(format("outpost.editor.{}", land.second))));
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

}  // namespace

ui::Widget toolbox(ActiveTool& active, const Map& map, const ui::Texts& texts) {
  const auto tool_button = [&](Tool tool, const std::string& caption = "") {
    return tile_button(
        texts, key_of(tool), active.tool() == tool, caption.empty() ? 28 : 44, icon_of(tool),
        [&active, tool] { active.take(tool); }, caption);
  };
  const auto stamp_button = [&](const std::string& id, Stamp::Form form, KindId kind,
                                const std::string& caption = "") {
    const auto choose = [&active, form, kind] { active.take_stamp(form, kind); };
    const bool lit = active.tool() == Tool::stamp && active.stamp.form == form && active.stamp.kind == kind;
    return tile_button(texts, id, lit, caption.empty() ? 34 : 52,
                       portrait_of(kind, map.livery(active.stamp.player)), choose, caption);
  };
  std::vector<ui::Widget> kinds;
  for (const Kind& kind : map.setup().rules().kinds)
    kinds.push_back(stamp_button("outpost.kind." + kind.name, Stamp::Form::thing, kind.id));

  ui::Widget box = ui::column().gap(spacing);
  const auto heading = [&](std::string_view key) {
    box.add(ui::label(texts(key), 12).color(ui::dim_ink).height(20));
  };
  add_rows(box,
           {tool_button(Tool::select, texts("outpost.editor.select")),
            tool_button(Tool::erase, texts("outpost.editor.erase"))},
           2);
  heading("outpost.editor.land");
  add_rows(box, land_buttons(active, texts), 2);
  add_rows(box,
           {tool_button(Tool::brush), tool_button(Tool::line), tool_button(Tool::rectangle),
            tool_button(Tool::fill)},
           4);
  add_rows(box, width_buttons(active, texts), brush_widths.size());
  heading("outpost.editor.things");
  add_rows(box,
           {stamp_button("outpost.editor.tip.start", Stamp::Form::start,
                         map.setup().rules().kind_named("headquarters")->id, texts("outpost.editor.start")),
            stamp_button("outpost.editor.tip.field", Stamp::Form::mineral_line,
                         map.setup().rules().kind_named("minerals")->id, texts("outpost.editor.field"))},
           2);
  add_rows(box, std::move(kinds), 3);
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
  if (active.tool() != Tool::stamp || active.stamp.form == Stamp::Form::thing) return key_of(active.tool());
  return active.stamp.form == Stamp::Form::start ? "outpost.editor.tip.start" : "outpost.editor.tip.field";
}

}  // namespace quarters::outpost::editor

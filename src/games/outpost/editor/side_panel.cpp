#include "core/error.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/editor/editor.hpp"
#include "games/outpost/editor/map_file.hpp"
#include "games/outpost/editor/toolbox.hpp"
#include "games/outpost/words/titles.hpp"

namespace quarters::outpost::editor {
namespace {

constexpr double minimap_height = 124;
constexpr std::size_t warnings_shown = 3;
constexpr double warning_zoom = 18;

std::string wording_of(const Warning& warning, const ui::Texts& texts) {
  static constexpr std::array names{"no_start",    "cut_off", "walled_in",   "narrow",
                                    "no_minerals", "no_room", "out_of_reach"};
  return texts(format("outpost.editor.warning.{}", names[static_cast<std::size_t>(warning.fault)]),
               warning.player + 1);
}

}  // namespace

void Editor::look_through_minimap() {
  const Vec2 offset = minimap_area_.nearest_to(pointer()) - minimap_area_.top_left();
  camera().look_at(on_stage(offset * (map_.size().x / minimap_area_.width)));
}

ui::Widget Editor::minimap() {
  const auto paint = [this](gfx::Canvas& canvas, const Rect& room, ui::Attention attention) {
    is_minimap_held_ = attention.pressed;
    minimap_area_ = ui::fitted(map_.bounds().size(), room);
    const auto shrunk = [&](const Rect& tiles) {
      return tiles.scaled(minimap_area_.width / map_.size().x).moved(minimap_area_.top_left());
    };
    canvas.round_rect(room, 6, ui::night);
    canvas.sprite(backdrop_.overview(canvas.atlas()), minimap_area_);
    for (const ThingSetup& thing : map_.things())
      canvas.rect(shrunk(tiles_of(thing)).grown(is_base(thing) ? 1.5 : 0.4),
                  blip_color(*thing.kind, map_.livery(thing.player)));
    const Rect viewport = camera().viewport();
    const Rect sight = Rect::between(off_stage(camera().to_world(viewport.top_left())),
                                     off_stage(camera().to_world(viewport.bottom_right())));
    canvas.round_frame(shrunk(sight).intersection(minimap_area_), 1, {1.3, gfx::white.faded(0.9)});
  };
  return ui::picture(paint)
      .height(minimap_height)
      .named(texts()("outpost.editor.minimap"))
      .on_press("outpost.editor.tip.minimap", [this] { look_through_minimap(); });
}

void Editor::list_properties(ui::Properties& properties) {
  properties.add_whole(minimap());
  properties.note(texts()("outpost.editor.symmetry"));
  properties.add_whole(symmetry_buttons(active_, texts()));
  properties.note(texts()("outpost.editor.owner"));
  properties.add_whole(player_buttons(active_, map_, texts()));
  if (const auto& selection = active_.selection()) {
    list_selection(properties, *selection);
  } else {
    if (active_.stamp.player < map_.players()) list_player(properties, active_.stamp.player);
    list_map(properties);
    list_tool(properties);
  }
  list_warnings(properties);
}

void Editor::change_heading(const std::function<void(Map::Heading&)>& change) {
  Map::Heading heading = map_.heading();
  change(heading);
  map_.set_heading(std::move(heading));
  map_.commit();
}

void Editor::list_player(ui::Properties& properties, int player) {
  const PlayerSetup& seat = map_.setup().players[player];
  const auto set = [this, player](auto field, auto value) {
    change_heading([&](Map::Heading& heading) { heading.players[player].*field = value; });
  };
  const Names controls = names_of(Control{});
  const auto control = static_cast<std::size_t>(seat.control);
  const auto next = static_cast<Control>((control + 1) % controls.size());
  properties.button(format("outpost.editor.control.{}", controls[control]),
                    [=] { set(&PlayerSetup::control, next); });
  list_faction(properties, player);
  properties.number("outpost.editor.bank", seat.minerals, between(0, most_in_the_bank),
                    [=](double minerals) { set(&PlayerSetup::minerals, round_to_int(minerals)); });
  properties.number("outpost.editor.gas", seat.gas, between(0, most_in_the_bank),
                    [=](double gas) { set(&PlayerSetup::gas, round_to_int(gas)); });
  properties.number("outpost.editor.team", seat.team.value_or(0), between(0, most_players),
                    [=](double typed) {
                      const int team = round_to_int(typed);
                      set(&PlayerSetup::team, team == 0 ? std::nullopt : std::optional(team));
                    });
}

void Editor::list_faction(ui::Properties& properties, int player) {
  std::vector<std::string> factions = map_.rules().factions;
  if (factions.size() < 2) return;
  factions.emplace_back(random_faction);
  const std::string& own = map_.setup().faction_of(player);
  const auto index =
      static_cast<std::size_t>(std::find(factions.begin(), factions.end(), own) - factions.begin());
  const auto step = [this, player, next = factions[(index + 1) % factions.size()]] {
    map_.set_faction(player, next);
    map_.commit();
  };
  const std::string title =
      own == random_faction ? texts()("outpost.editor.any_faction") : title_of_faction(texts(), own);
  properties.button("outpost.editor.faction", title, step);
}

void Editor::list_map(ui::Properties& properties) {
  properties.text("editor.name", map_.title(), [this](const std::string& name) { map_.rename(name); });
  const Limits side = between(1, most_tiles_a_side);
  properties.number("outpost.editor.width", map_.size().x, side, [this](double tiles) {
    map_.resize({round_to_int(tiles), map_.size().y});
  });
  properties.number("outpost.editor.height", map_.size().y, side, [this](double tiles) {
    map_.resize({map_.size().x, round_to_int(tiles)});
  });
  properties.number("outpost.editor.players", map_.players(), between(1, most_players), [this](double count) {
    map_.set_players(round_to_int(count));
    map_.commit();
    active_.follow_players();
  });
  if (map_.setup().version == game_info.version) return;
  properties.button("outpost.editor.renew", [this] {
    try {
      map_.set_rules(game_info.version, map_.setup().mod());
    } catch (const InputError& error) {
      services().show_error(error.phrase());
    }
  });
}

void Editor::list_tool(ui::Properties& properties) {
  const Stamp& stamp = active_.stamp;
  const Kind& kind = kind_of(stamp.kind);
  const bool stamps = active_.tool() == Tool::stamp;
  if (stamps && kind.is_resource()) {
    properties.number("outpost.editor.amount", stamp.amount.value_or(kind.amount),
                      between(1, most_in_the_bank),
                      [this](double amount) { active_.stamp.amount = round_to_int(amount); });
  } else {
    properties.button("outpost.editor.export_map", [this] {
      services().host().desk.export_file(ui::file_stem(map_.title()) + ".map",
                                         exported_map(map_.setup().terrain));
    });
  }
  // On a touch screen these buttons stand in for keys.
  if (!is_touched()) return;
  if (stamps && stamp.form != Stamp::Form::thing)
    properties.button("outpost.editor.turn", [this] { active_.stamp.turn(); });
  if (active_.can_paste()) properties.button("outpost.editor.paste", [this] { active_.take(Tool::paste); });
}

void Editor::list_selection(ui::Properties& properties, const Region& selection) {
  const std::vector<ThingSetup> things = copy_of(map_, {selection.tiles, false}).things;
  properties.heading(selection.has_land || things.empty()
                         ? texts()("outpost.editor.selection", selection.tiles.width, selection.tiles.height)
                         : title_of(texts(), things.front().kind));
  const auto resource = std::find_if(things.begin(), things.end(),
                                     [](const ThingSetup& thing) { return thing.kind->is_resource(); });
  if (resource != things.end()) {
    properties.number("outpost.editor.amount", resource->amount, between(1, most_in_the_bank),
                      [this, kind = resource->kind](double typed) {
                        const int amount = round_to_int(typed);
                        active_.change_selected([amount, kind](ThingSetup& thing) {
                          return thing.kind == kind && std::exchange(thing.amount, amount) != amount;
                        });
                      });
    properties.end_row();
  } else if (!things.empty()) {
    const ThingSetup& first = things.front();
    properties.number("outpost.editor.hp", first.hp.value_or(first.kind->hp), between(1, first.kind->hp),
                      [this, kind = first.kind](double typed) {
                        const std::optional<double> hp =
                            typed < kind->hp ? std::optional(typed) : std::nullopt;
                        active_.change_selected([hp, kind](ThingSetup& thing) {
                          return thing.kind == kind && std::exchange(thing.hp, hp) != hp;
                        });
                      });
    properties.end_row();
  }
  properties.button("outpost.editor.copy", [this] { active_.copy(); });
  properties.button("outpost.editor.cut", [this] { active_.cut(); });
  properties.button("editor.delete", [this] { active_.delete_selection(); });
  properties.button("editor.duplicate", [this] {
    active_.copy();
    active_.take(Tool::paste);
  });
}

void Editor::list_warnings(ui::Properties& properties) {
  ui::Widget of_mission = ui::row().gap(4);
  if (sheet_.has_faults()) of_mission.add(sheet_.verdict().text_size(12));
  if (sheet_.rehearsal().last())
    of_mission.add(chip("go_on", sheet_.go_on_text(), false, [this] { sheet_.go_on(); }).text_size(12));
  if (!of_mission.children.empty()) properties.add_whole(std::move(of_mission));
  if (warnings_.empty() && map_.mission_error()) return;
  properties.heading(warnings_.empty() ? texts()("outpost.editor.all_clear")
                                       : texts()("outpost.editor.warnings", warnings_.size()));
  if (first_warning_ >= warnings_.size()) first_warning_ = 0;
  const std::size_t end = std::min(warnings_.size(), first_warning_ + warnings_shown);
  ui::Widget list = ui::column().gap(3);
  for (std::size_t index = first_warning_; index < end; ++index) {
    const auto jump = [this, warning = warnings_[index]] {
      if (warning.fault != Warning::Fault::no_start)
        return camera().close_in(on_stage(warning.place), warning_zoom);
      active_.take_start(warning.player);
    };
    list.add(ui::tool_button(format("warning{}", index), wording_of(warnings_[index], texts()), false, jump)
                 .color(ui::gold)
                 .align(gfx::Align::left)
                 .height(26));
  }
  if (warnings_.size() > warnings_shown)
    list.add(ui::tool_button("more_warnings", texts()("outpost.editor.more"), false, [this, end] {
               first_warning_ = end;
             }).height(22));
  properties.add_whole(std::move(list));
}

}  // namespace quarters::outpost::editor

#include "games/blocks/editor/editor.hpp"
#include "games/blocks/editor/palette.hpp"
#include "games/blocks/editor/typed_queue.hpp"
#include "games/blocks/play/rule_wording.hpp"
#include "games/blocks/play/wording.hpp"
#include "games/blocks/position/position.hpp"

namespace quarters::blocks {
namespace {

ui::Widget equal_button(std::string id, std::string text, bool lit, ui::Action action) {
  return ui::tool_button(std::move(id), std::move(text), lit, std::move(action))
      .text_size(12)
      .padding(1, 0)
      .width(1)
      .grow();
}

}  // namespace

void BoardEditor::list_properties(ui::Properties& properties) {
  properties.text("editor.name", setup().name, [this](const std::string& name) {
    change([&](Setup& changed) { changed.name = position_name(name); });
  });
  if (draft_.pages() > 1) list_pages(properties);
  list_pieces(properties);

  properties.heading(texts()("blocks.editor.board"));
  const auto arrow = [this](const std::string& way, std::string sign, Cell by) {
    return equal_button("shift " + way, std::move(sign), false, [this, by] { shift(by); })
        .text_size(14)
        .named(texts()("blocks.editor.shift." + way));
  };
  const auto edit_button = [this](const std::string& key, void (*does)(Setup&)) {
    return equal_button(key, texts()(key), false, [this, does] { change(does); }).grow(1.6);
  };
  properties.add_whole(
      ui::row({arrow("left", "←", {-1, 0}), arrow("right", "→", {1, 0}), arrow("up", "↑", {0, -1}),
               arrow("down", "↓", {0, 1}), edit_button("blocks.editor.mirror", mirror_position),
               edit_button("blocks.editor.clear", [](Setup& changed) { changed.board.clear(); })})
          .gap(3));
  list_rules(properties);
  if (setup().mode == Mode::puzzle) list_goal(properties);
}

void BoardEditor::list_pages(ui::Properties& properties) {
  const auto turner = [this](const std::string& key, std::string sign, int by) {
    return ui::tool_button(key, std::move(sign), false, [this, by] { turn_page(by); })
        .width(44)
        .named(texts()(key));
  };
  properties.add_whole(
      ui::row({turner("blocks.editor.page_before", "←", -1),
               ui::label(texts()("editor.page", draft_.page() + 1, draft_.pages()), 13).centred().grow(),
               turner("blocks.editor.page_after", "→", 1)}));
}

void BoardEditor::list_pieces(ui::Properties& properties) {
  properties.text("blocks.editor.queue", setup().queue, [this](const std::string& typed) {
    change([&](Setup& changed) { changed.queue = typed_queue(typed); });
  });
  ui::Widget adders = ui::row().gap(3);
  ui::Widget holders = ui::row().gap(3);
  for (const char letter : kind_letters) {
    const Kind kind = kind_of(letter);
    const bool is_held = setup().hold == kind;
    adders.add(piece_button(format("queue {}", letter), kind, theme_, false, [this, letter] {
                 add_to_queue(letter);
               }).named(texts()("blocks.editor.add_piece", letter)));
    holders.add(piece_button(format("hold {}", letter), kind, theme_, is_held, [this, kind, is_held] {
                  hold(is_held ? std::nullopt : std::optional(kind));
                }).named(texts()("blocks.editor.hold_piece", letter)));
  }
  properties.add_whole(std::move(adders));
  properties.button("blocks.editor.remove_last", [this] { take_from_queue(setup().queue.size() - 1); });
  properties.button("blocks.editor.new_seed", [this] {
    change([&](Setup& changed) { changed.seed = services().fresh_seeding().fallback; });
    services().notify(texts()("blocks.editor.seed_is", setup().seed));
  });
  if (!setup().is_on(Setting::hold)) return;
  properties.note(texts()("blocks.hold"));
  properties.add_whole(std::move(holders));
}

void BoardEditor::list_rules(ui::Properties& properties) {
  constexpr std::size_t across = 3;
  properties.heading(texts()("blocks.editor.played_as"));
  ui::Widget modes = ui::column().gap(3);
  for (std::size_t index = 0; index < plain_modes.size(); ++index) {
    const Mode mode = plain_modes[index];
    if (index % across == 0) modes.add(ui::row().gap(3));
    modes.children.back().add(
        equal_button(format("mode {}", name_of(mode)), mode_name(mode, texts()), setup().mode == mode,
                     [this, mode] {
                       if (mode == Mode::puzzle && setup().queue.empty())
                         return services().notify(texts()("blocks.editor.puzzle_needs_queue"));
                       if (mode == Mode::master && setup().rules == Rules::classic)
                         return services().notify(texts()("blocks.menu.modern_only"));
                       change([mode](Setup& changed) { changed.mode = mode; });
                     })
            .text_size(11.5)
            .padding(2, 0));
  }
  properties.add_whole(std::move(modes));
  properties.toggle("blocks.rules.classic", setup().rules == Rules::classic, [this](bool is_classic) {
    change([&](Setup& changed) { changed.rules = is_classic ? Rules::classic : Rules::modern; });
  });
  properties.number("blocks.level", setup().level, level_limits, [this](double level) {
    change([&](Setup& changed) { changed.level = round_to_int(level); });
  });
  if (setup().mode == Mode::versus) list_match(properties);
  if (const std::string changes = changes_text(setup(), texts()); !changes.empty()) {
    properties.note(changes);
    properties.button("blocks.menu.usual_rules",
                      [this] { change([](Setup& changed) { changed.custom = {}; }); });
  }
}

void BoardEditor::list_match(ui::Properties& properties) {
  properties.number("blocks.menu.boards", setup().players(), between(2, most_boards), [this](double boards) {
    change([&](Setup& changed) { set_boards(changed, round_to_int(boards)); });
  });
  properties.number("blocks.menu.rounds", setup().rounds, between(1, most_rounds), [this](double rounds) {
    change([&](Setup& changed) { changed.rounds = round_to_int(rounds); });
  });
  properties.note(texts()("blocks.editor.opponent"));
  properties.button(format("blocks.strength.{}", setup().seats[1]), [this] {
    change([](Setup& changed) { set_opponent(changed, (changed.seats[1] + 1) % (strongest + 1)); });
  });
}

void BoardEditor::list_goal(ui::Properties& properties) {
  const Goal& goal = setup().goal;
  const auto count = [&](std::string_view key, int Goal::*part) {
    properties.number(key, goal.*part, goal_limits, [this, part](double typed) {
      change([&](Setup& changed) { changed.goal.*part = round_to_int(typed); });
    });
  };
  properties.heading(texts()("blocks.goal"));
  properties.toggle("blocks.editor.empty", goal.empty, [this](bool empty) {
    change([&](Setup& changed) { changed.goal.empty = empty; });
    if (setup().goal.empty != empty) services().notify(texts()("blocks.editor.needs_goal"));
  });
  count("blocks.lines", &Goal::lines);
  if (setup().rules == Rules::modern && setup().setting(Setting::spins) != static_cast<int>(Spins::none)) {
    constexpr std::array kinds{"blocks.editor.any_spin", "blocks.mini_0", "blocks.spin_1", "blocks.spin_2",
                               "blocks.spin_3"};
    const std::size_t kind = goal.spin ? static_cast<std::size_t>(*goal.spin) + 1 : 0;
    properties.button(kinds[kind], [this, kind, is_last = kind + 1 == kinds.size()] {
      change([&](Setup& changed) {
        changed.goal.spin = is_last ? std::nullopt : std::optional(static_cast<SpinKind>(kind));
      });
    });
    count("blocks.spins", &Goal::spins);
  }
  properties.note(goal_text(goal, texts()));
}

}  // namespace quarters::blocks

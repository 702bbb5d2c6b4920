#include "games/blocks/terminal/menu.hpp"

#include "games/blocks/play/puzzles.hpp"
#include "games/blocks/play/rule_wording.hpp"
#include "games/blocks/play/versus_choices.hpp"
#include "games/blocks/play/wording.hpp"
#include "games/blocks/position/position.hpp"
#include "games/blocks/sim/sim.hpp"
#include "games/blocks/terminal/drill_text.hpp"
#include "runner/scores.hpp"

namespace quarters::blocks {
namespace {

// The running game without its position. A match keeps its seats and its version.
Setup rules_now(const Setup& now) {
  Setup setup = rules_in(now);
  if (setup.mode == now.mode && !now.is_set_position()) setup.name = now.name;
  if (now.mode == Mode::versus) {
    setup.seats = now.seats;
    setup.version = now.version;
  }
  return setup;
}

std::vector<TerminalChoice> puzzle_choices(const ui::Texts& texts, host::Storage& storage) {
  std::vector<TerminalChoice> choices;
  for (const Puzzle& puzzle : puzzles()) {
    const bool is_solved = Scores(storage).best(Sim::info, puzzle.setup.contest()).has_value();
    choices.push_back({format("{:2} {}{}", puzzle.number, puzzle.name(texts), is_solved ? " ★" : ""),
                       goal_text(puzzle.setup.goal, texts), std::string(puzzle.file)});
  }
  return choices;
}

// Each choice starts a match that differs from this one in one thing.
std::vector<TerminalChoice> versus_choices(const Setup& match, const ui::Texts& texts,
                                           host::Storage& storage) {
  std::vector<TerminalChoice> choices;
  for (int step = 1; step <= strongest + 1; ++step) {
    const int strength = step % (strongest + 1);
    Setup setup = match;
    set_opponent(setup, strength);
    const bool is_beaten = Scores(storage).best(Sim::info, setup.contest()).has_value();
    choices.push_back({texts(format("blocks.strength.{}", strength)) + (is_beaten ? " ★" : ""),
                       opponent_about(strength, texts), unseeded_text(setup)});
  }

  const auto add_counts = [&](const std::string& key, int now, std::initializer_list<int> counts,
                              void (*set)(Setup&, int)) {
    TerminalChoice menu{texts("blocks.menu.pair", texts(key), now), texts(key + ".help")};
    for (const int count : counts) {
      Setup setup = match;
      set(setup, count);
      menu.choices.push_back({std::to_string(count), menu.about, unseeded_text(setup)});
    }
    choices.push_back(std::move(menu));
  };
  add_counts("blocks.menu.boards", match.players(), {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16},
             set_boards);
  add_counts("blocks.menu.rounds", match.rounds, {1, 2, 3, 4, 5, 7, 10, 15},
             [](Setup& setup, int rounds) { setup.rounds = rounds; });

  TerminalChoice rules{texts("blocks.menu.rules"),
                       match.name.empty() ? rules_summary(match, texts) : match.name};
  const auto add_rules = [&](const std::string& name, const std::string& about, Setup setup) {
    setup.seats = match.seats;
    setup.rounds = match.rounds;
    rules.choices.push_back({name, about, unseeded_text(setup)});
  };
  add_rules(texts("blocks.preset.standard"), texts("blocks.menu.usual.about"),
            VersusChoices().setup({}, Rules::modern));
  for (const RulePreset& preset : versus_presets(storage, texts))
    add_rules(preset.name, preset.about, preset.named());
  choices.push_back(std::move(rules));
  return choices;
}

// The match in play, or else the one that the window was last set to.
Setup match_to_vary(const Setup& now, Rules rules, const ui::Texts& texts, host::Storage& storage) {
  if (now.mode == Mode::versus && now.rules == rules) {
    Setup match = rules_in(now);
    match.name = rules_now(now).name;
    return match;
  }
  VersusChoices choices = VersusChoices::load(storage);
  if (rules == Rules::classic) choices.preset.clear();
  Setup match = choices.setup(versus_presets(storage, texts), rules);
  if (choices.preset.empty()) match.level = now.level;
  return match;
}

std::vector<TerminalChoice> mode_choices(const Setup& now, Rules rules, const ui::Texts& texts,
                                         host::Storage& storage) {
  std::vector<TerminalChoice> choices;
  for (const Mode mode : plain_modes) {
    if ((mode == Mode::puzzle || mode == Mode::master) && rules == Rules::classic) continue;
    Setup setup;
    setup.rules = rules;
    setup.mode = mode;
    setup.level = now.level;
    const std::string about =
        format("blocks.{}.{}.about", lengths_of(mode).empty() ? "mode" : "menu", name_of(mode));
    TerminalChoice choice{mode_name(mode, texts), texts(about), unseeded_text(setup)};
    for (const int lines : lengths_of(mode)) {
      setup.choose(Setting::lines, lines);
      choice.choices.push_back({texts("blocks.menu.lines", lines),
                                standing_text(setup, Scores(storage), texts), unseeded_text(setup)});
    }
    if (mode == Mode::puzzle) choice.choices = puzzle_choices(texts, storage);
    if (mode == Mode::versus)
      choice.choices = versus_choices(match_to_vary(now, rules, texts, storage), texts, storage);
    choices.push_back(std::move(choice));
  }
  return choices;
}

TerminalChoice preset_choices(const ui::Texts& texts, host::Storage& storage) {
  TerminalChoice menu{texts("blocks.presets"), texts("blocks.presets.in_terminal")};
  for (const RulePreset& preset : list_presets(storage, texts)) {
    if (!preset.mistake) menu.choices.push_back({preset.name, preset.about, unseeded_text(preset.named())});
  }
  return menu;
}

}  // namespace

TerminalChoice terminal_menu(const Setup& now, const ui::Texts& texts, host::Storage& storage) {
  TerminalChoice menu{.label = texts("blocks.modes"),
                      .choices = mode_choices(now, now.rules, texts, storage)};
  // Versus stays the last of the modes.
  menu.choices.insert(menu.choices.end() - 1,
                      {.label = texts("blocks.mode.drill"),
                       .about = texts("blocks.mode.drill.about"),
                       .choices = drill_choices(now.rules, Random(now.seed).next(), texts)});
  menu.choices.insert(menu.choices.end() - 1, preset_choices(texts, storage));

  const Rules other = now.rules == Rules::modern ? Rules::classic : Rules::modern;
  menu.choices.push_back({.label = texts(format("blocks.rules.{}", name_of(other))),
                          .about = texts(format("blocks.rules.{}.about", name_of(other))),
                          .choices = mode_choices(now, other, texts, storage)});

  TerminalChoice levels{.label = texts("blocks.level"), .about = texts("blocks.level_is", now.level)};
  Setup setup = rules_now(now);
  for (setup.level = 1; setup.level <= fastest_level; ++setup.level)
    levels.choices.push_back(
        {texts("blocks.level_is", setup.level), mode_name(setup.mode, texts), unseeded_text(setup)});
  menu.choices.push_back(std::move(levels));
  return menu;
}

}  // namespace quarters::blocks

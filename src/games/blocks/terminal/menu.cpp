#include "games/blocks/terminal/menu.hpp"

#include "games/blocks/play/puzzles.hpp"
#include "games/blocks/play/wording.hpp"
#include "games/blocks/sim/sim.hpp"
#include "runner/scores.hpp"

namespace quarters::blocks {
namespace {

// The setup names no seed, so that each game draws a fresh one.
std::string unseeded_setup(Rules rules, Mode mode, int level, int opponent = 2) {
  return write_json([&](Fields& fields) {
    fields.show("game", std::string(Sim::info.name));
    fields.show("rules", rules);
    fields.show("mode", mode);
    fields.show("level", level);
    if (mode == Mode::versus) fields.show("opponent", opponent);
  });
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

std::vector<TerminalChoice> opponent_choices(Rules rules, int level, const ui::Texts& texts) {
  std::vector<TerminalChoice> choices;
  for (int strength = 1; strength <= strongest; ++strength) {
    const double pace = 1.0 * Sim::info.ticks_per_second / ticks_per_piece(strength);
    choices.push_back({texts(format("blocks.strength.{}", strength)),
                       texts("blocks.strength.about", format("{:g}", pace)),
                       unseeded_setup(rules, Mode::versus, level, strength)});
  }
  choices.push_back({texts("blocks.strength.0"), texts("blocks.friend.about"),
                     unseeded_setup(rules, Mode::versus, level, 0)});
  return choices;
}

std::vector<TerminalChoice> mode_choices(Rules rules, int level, const ui::Texts& texts,
                                         host::Storage& storage) {
  std::vector<TerminalChoice> choices;
  for (std::size_t index = 0; index < names_of(Mode{}).size(); ++index) {
    const auto mode = static_cast<Mode>(index);
    if ((mode == Mode::puzzle || mode == Mode::master) && rules == Rules::classic) continue;
    TerminalChoice& choice = choices.emplace_back();
    choice = {mode_name(mode, texts), texts(format("blocks.mode.{}.about", name_of(mode))),
              unseeded_setup(rules, mode, level)};
    if (mode == Mode::puzzle) choice.choices = puzzle_choices(texts, storage);
    if (mode == Mode::versus) choice.choices = opponent_choices(rules, level, texts);
  }
  return choices;
}

}  // namespace

TerminalChoice terminal_menu(const Setup& now, const ui::Texts& texts, host::Storage& storage) {
  TerminalChoice menu{.label = texts("blocks.modes"),
                      .choices = mode_choices(now.rules, now.level, texts, storage)};

  const Rules other = now.rules == Rules::modern ? Rules::classic : Rules::modern;
  menu.choices.push_back({.label = texts(format("blocks.rules.{}", name_of(other))),
                          .about = texts(format("blocks.rules.{}.about", name_of(other))),
                          .choices = mode_choices(other, now.level, texts, storage)});

  const Mode mode = now.mode == Mode::puzzle ? Mode::endless : now.mode;
  TerminalChoice levels{.label = texts("blocks.level"), .about = texts("blocks.level_is", now.level)};
  for (int level = 1; level <= fastest_level; ++level) {
    levels.choices.push_back({texts("blocks.level_is", level), mode_name(mode, texts),
                              unseeded_setup(now.rules, mode, level, now.seats[1])});
  }
  menu.choices.push_back(std::move(levels));
  return menu;
}

}  // namespace quarters::blocks

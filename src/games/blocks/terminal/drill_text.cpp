#include "games/blocks/terminal/drill_text.hpp"

#include "games/blocks/play/drill_wording.hpp"
#include "games/blocks/training/openers.hpp"
#include "games/blocks/training/perfect_clears.hpp"

namespace quarters::blocks {

void write_advice(TextScreen& screen, const TextBoard& board, const Advice& advice) {
  const Theme& theme = board.theme;
  const Player& player = board.run.sim().player(board.seat);
  const int stack = std::min(player.well.skyline(), player.practice.value_or(Practice()).wanted.skyline());
  int row = 3 * board.zoom;
  const auto write = [&](const std::string& text, const Pen& pen) {
    for (const std::string& line : screen.wrap(text, 2 * board.zoom * Well::width)) {
      // It never hides the piece in play.
      const bool is_clear = !player.piece || std::abs(row / board.zoom - player.piece->centre.y) > 2;
      if (row < board.zoom * stack && is_clear)
        screen.write_centred({board.middle().x, board.origin.y + row}, line, pen);
      ++row;
    }
  };
  write(advice.headline, {advice.is_fault ? theme.danger : theme.highlight, theme.well, true});
  write(advice.detail, {theme.dim_text, theme.well});
  for (const Advice::Line& line : advice.keys)
    write(format("{} {}", line.cap, line.action), {theme.text, theme.well});
}

std::vector<TerminalChoice> drill_choices(Rules rules, std::int64_t seed, const ui::Texts& texts) {
  std::vector<TerminalChoice> choices;
  for (const Drill::Type type : {Drill::Type::finesse, Drill::Type::stacking}) {
    const std::string key = format("blocks.drill.{}", name_of(type));
    choices.push_back(
        {texts(key), texts(key + ".about"),
         format(R"({{"game": "blocks", "mode": "drill", "rules": "{}", "drill": {{"type": "{}"}}}})",
                name_of(rules), name_of(type))});
  }
  if (rules == Rules::classic) return choices;
  for (const Opener& opener : openers()) {
    choices.push_back({.label = drill_name(opener.setup, texts),
                       .about = texts(format("blocks.opener.{}.gives", opener.id)),
                       .make_setup = [&opener, seed] {
                         return write_setup<Sim>(OpenerMaker(opener.setup, seed).finish());
                       }});
  }
  for (int pieces = ClearMaker::fewest_pieces; pieces <= ClearMaker::most_pieces; ++pieces) {
    choices.push_back(
        {.label = format("{} · {}", texts("blocks.drill.perfect_clear"),
                         texts(format("blocks.training.clear.{}", pieces))),
         .about = texts("blocks.training.clear.about", pieces),
         .make_setup = [pieces, seed] { return write_setup<Sim>(ClearMaker(pieces, seed).finish()); }});
  }
  return choices;
}

}  // namespace quarters::blocks

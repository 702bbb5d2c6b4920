#include "games/blocks/play/wording.hpp"

#include "games/blocks/play/bindings.hpp"
#include "games/blocks/play/puzzles.hpp"

namespace quarters::blocks {
namespace {

std::string clear_name(const Clear& clear, const ui::Texts& texts) {
  if (clear.spin == Spin::full) return texts(format("blocks.spin_{}", std::min(clear.rows, 3)));
  if (clear.spin == Spin::mini) return texts(format("blocks.mini_{}", std::min(clear.rows, 2)));
  return clear.rows > 1 ? texts(format("blocks.cleared_{}", std::min(clear.rows, 4))) : "";
}

}  // namespace

void append_part(std::string& text, const std::string& part) { text += (text.empty() ? "" : " · ") + part; }

Callout callout_of(const Clear& clear, Rules rules, const ui::Texts& texts) {
  Callout callout{clear_name(clear, texts)};
  if (rules == Rules::classic) return callout;
  if (clear.empties_well) {
    if (!callout.headline.empty()) callout.details.push_back(callout.headline);
    callout.headline = texts("blocks.empty_well");
  }
  if (clear.back_to_back) callout.details.push_back(texts("blocks.back_to_back"));
  if (clear.combo > 1) callout.details.push_back(texts("blocks.combo_of", clear.combo));
  return callout;
}

std::string mode_name(Mode mode, const ui::Texts& texts) {
  return texts(format("blocks.mode.{}", name_of(mode)));
}

std::string seat_name(const Setup& setup, std::span<const int> own_seats, int seat, const ui::Texts& texts) {
  if (setup.strength_of(seat) > 0) return texts(format("blocks.strength.{}", setup.strength_of(seat)));
  const bool is_you = !is_between_friends(own_seats) && seat == own_seats.front();
  return is_you ? texts("blocks.you") : texts("blocks.player_is", seat + 1);
}

std::string caption_of(const Setup& setup, const ui::Texts& texts) {
  if (const Puzzle* puzzle = puzzle_of(setup))
    return format("{} · {}", texts("blocks.puzzle_is", puzzle->number), puzzle->name(texts));
  std::string caption = mode_name(setup.mode, texts);
  if (setup.mode == Mode::versus) append_part(caption, texts(format("blocks.strength.{}", setup.seats[1])));
  if (setup.rules == Rules::classic) append_part(caption, texts("blocks.rules.classic"));
  if (setup.level > 1) append_part(caption, texts("blocks.level_is", setup.level));
  if (!setup.name.empty()) append_part(caption, setup.name);
  return caption;
}

std::string goal_text(const Goal& goal, const ui::Texts& texts) {
  std::string text;
  if (goal.spins_needed() > 0) {
    const int rows = goal.spin ? static_cast<int>(*goal.spin) : 0;
    const std::string spin =
        clear_name({.rows = rows, .spin = goal.spin == SpinKind::mini ? Spin::mini : Spin::full}, texts);
    text = goal.spins > 1 ? format("{} × {}", spin, goal.spins) : spin;
  }
  if (goal.lines > 0)
    append_part(text, texts(goal.lines == 1 ? "blocks.goal.line" : "blocks.goal.lines", goal.lines));
  if (goal.empty) append_part(text, texts("blocks.goal.empty"));
  return text;
}

std::string ghost_text(const BlocksRun& ghost, const BlocksRun& run, const ui::Texts& texts) {
  const Player& rival = ghost.sim().player();
  if (rival.status == Status::won)
    return texts("blocks.ghost.won", ui::stopwatch_text(ghost.tick(), Sim::info.ticks_per_second));
  if (rival.status == Status::lost) return texts("blocks.ghost.lost");
  const int lead = rival.lines - run.sim().player().lines;
  if (lead == 0) return texts("blocks.ghost.even");
  return texts(lead > 0 ? "blocks.ghost.ahead" : "blocks.ghost.behind", std::abs(lead));
}

std::string theme_title(const std::string& name, const ui::Texts& texts) {
  const std::string key = "blocks.theme." + name;
  return texts.has(key) ? texts(key) : name;
}

}  // namespace quarters::blocks

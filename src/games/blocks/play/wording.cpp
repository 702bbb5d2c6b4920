#include "games/blocks/play/wording.hpp"

#include "cabinet/cabinet.hpp"
#include "games/blocks/play/bindings.hpp"
#include "games/blocks/play/drill_wording.hpp"
#include "games/blocks/play/puzzles.hpp"
#include "games/blocks/play/standings.hpp"

namespace quarters::blocks {
namespace {

std::string clear_name(const Clear& clear, const ui::Texts& texts) {
  if (clear.spin != Spin::none && clear.kind != Kind::t) {
    const std::string name =
        texts(format("blocks.other_spin_{}", std::min(clear.rows, 4)), letter_of(clear.kind));
    return clear.spin == Spin::mini ? texts("blocks.other_mini", name) : name;
  }
  if (clear.spin == Spin::full) return texts(format("blocks.spin_{}", std::min(clear.rows, 3)));
  if (clear.spin == Spin::mini) return texts(format("blocks.mini_{}", std::min(clear.rows, 2)));
  return clear.rows > 1 ? texts(format("blocks.cleared_{}", std::min(clear.rows, 4))) : "";
}

void describe_rivals(std::string& caption, const Setup& setup, const ui::Texts& texts,
                     const std::string& program) {
  if (is_crowd(setup)) append_part(caption, texts("blocks.caption.boards", setup.players()));
  if (!program.empty())
    append_part(caption, program);
  else if (std::equal(setup.seats.begin() + 2, setup.seats.end(), setup.seats.begin() + 1) &&
           (setup.seats[1] > 0 || !is_crowd(setup)))
    append_part(caption, texts(format("blocks.strength.{}", setup.seats[1])));
  if (setup.rounds > 1) append_part(caption, texts("blocks.caption.first_to", setup.rounds));
}

// A length is spelled out. The other settings would make too long a list.
void describe_changes(std::string& caption, const Setup& setup, const ui::Texts& texts) {
  bool is_custom = false;
  for (const Setting each : all_settings) {
    if (!setup.is_changed(each)) continue;
    const int value = setup.setting(each);
    if (each == Setting::lines && value > 0) {
      append_part(caption, texts(value == 1 ? "blocks.caption.line" : "blocks.caption.lines", value));
    } else if (each == Setting::seconds && value > 0) {
      append_part(caption, ui::clock_text(value));
    } else {
      is_custom = true;
    }
  }
  if (is_custom) append_part(caption, texts("blocks.caption.custom"));
}

int ghost_progress(const BlocksRun& run) {
  const Player& player = run.sim().player();
  return run.setup().digs() ? player.counts.dug : player.lines;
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
  if (clear.back_to_back)
    callout.details.push_back(clear.chain > 1 ? texts("blocks.chain_of", clear.chain)
                                              : texts("blocks.back_to_back"));
  if (clear.combo > 1) callout.details.push_back(texts("blocks.combo_of", clear.combo));
  return callout;
}

std::string mode_name(Mode mode, const ui::Texts& texts) {
  return texts(format("blocks.mode.{}", name_of(mode)));
}

std::string seat_name(const Setup& setup, std::span<const int> own_seats, int seat, const ui::Texts& texts) {
  if (const int strength = setup.strength_of(seat); strength > 0) {
    const std::string name = texts(format("blocks.strength.{}", strength));
    const bool has_namesake = std::count(setup.seats.begin(), setup.seats.end(), strength) > 1;
    return has_namesake ? format("{} {}", name, seat + 1) : name;
  }
  const bool is_you = !is_between_friends(own_seats) && seat == own_seats.front();
  return is_you ? texts("blocks.you") : texts("blocks.player_is", seat + 1);
}

std::string caption_of(const Setup& setup, const ui::Texts& texts, const std::string& program) {
  if (const Puzzle* puzzle = puzzle_of(setup))
    return format("{} · {}", texts("blocks.puzzle_is", puzzle->number), puzzle->name(texts));
  if (setup.mode == Mode::drill)
    return format("{} · {}", mode_name(setup.mode, texts), drill_name(setup, texts));
  std::string caption = mode_name(setup.mode, texts);
  if (setup.mode == Mode::versus) describe_rivals(caption, setup, texts, program);
  describe_changes(caption, setup, texts);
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

int ghost_lead(const BlocksRun& ghost, const BlocksRun& run) {
  return ghost_progress(ghost) - ghost_progress(run);
}

std::string ghost_text(const BlocksRun& ghost, const BlocksRun& run, const ui::Texts& texts) {
  const Player& rival = ghost.sim().player();
  if (rival.status == Status::won)
    return texts("blocks.ghost.won", ui::stopwatch_text(ghost.tick(), Sim::info.ticks_per_second));
  if (rival.status == Status::lost) return texts("blocks.ghost.lost");
  const int lead = ghost_lead(ghost, run);
  if (lead == 0) return texts("blocks.ghost.even");
  return texts(lead > 0 ? "blocks.ghost.ahead" : "blocks.ghost.behind", std::abs(lead));
}

std::vector<Racer> by_lead(std::vector<Racer> rivals) {
  const auto merit = [](const Racer& rival) {
    const auto& run = static_cast<const BlocksRun&>(*rival.run);
    const Status status = run.sim().player().status;
    if (status == Status::won) return std::pair(2, -run.tick());
    return std::pair(status == Status::lost ? 0 : 1, ghost_progress(run));
  };
  for (auto first = rivals.begin(); first != rivals.end(); ++first)
    std::iter_swap(first, std::max_element(first, rivals.end(), [&](const Racer& a, const Racer& b) {
                     return merit(a) < merit(b);
                   }));
  return rivals;
}

std::string racer_text(const Racer& rival, const BlocksRun& run, const ui::Texts& texts) {
  const auto& theirs = static_cast<const BlocksRun&>(*rival.run);
  const Status status = theirs.sim().player().status;
  if (status == Status::won)
    return format("{} {}", rival.name, score_text(theirs.info(), theirs.result(0).score));
  if (status == Status::lost) return texts("blocks.racer.lost", rival.name);
  const int lead = ghost_lead(theirs, run);
  return texts(lead == 0  ? "blocks.racer.even"
               : lead > 0 ? "blocks.racer.ahead"
                          : "blocks.racer.behind",
               rival.name, std::abs(lead));
}

std::string theme_title(const std::string& name, const ui::Texts& texts) {
  const std::string key = "blocks.theme." + name;
  return texts.has(key) ? texts(key) : name;
}

}  // namespace quarters::blocks

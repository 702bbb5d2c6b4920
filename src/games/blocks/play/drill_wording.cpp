#include "games/blocks/play/drill_wording.hpp"

#include "games/blocks/training/openers.hpp"

namespace quarters::blocks {
namespace {

// Rounded down, so that 100% means no fault at all.
std::string accuracy_text(const Player& player, const Practice& practice) {
  const int tried = player.counts.pieces + (practice.is_retry ? 1 : 0);
  return tried == 0 ? "–" : format("{}%", 100 * practice.clean / tried);
}

Readout share_readout(std::string name, int done, int all) {
  return {std::move(name), format("{} / {}", done, all), 1.0 * done / all};
}

}  // namespace

std::string drill_name(const Setup& setup, const ui::Texts& texts) {
  if (const Opener* opener = opener_of(setup)) return texts(format("blocks.opener.{}.name", opener->id));
  return setup.name.empty() ? texts(format("blocks.drill.{}", name_of(setup.drill.type))) : setup.name;
}

std::vector<Readout> drill_readouts(const Setup& setup, const Player& player, const ui::Texts& texts) {
  const Practice practice = player.practice.value_or(Practice());
  if (setup.drill.counts_keys()) {
    return {{texts("blocks.drill.streak"), std::to_string(practice.streak)},
            {texts("blocks.drill.accuracy"), accuracy_text(player, practice)},
            share_readout(texts("blocks.drill.pieces"), player.counts.pieces, setup.drill.pieces)};
  }
  if (setup.drill.type == Drill::Type::opener) {
    const auto pages = static_cast<int>(setup.drill.pages.size());
    return {share_readout(texts("blocks.drill.page"), std::min(practice.page + 1, pages), pages),
            {texts("blocks.drill.faults"), std::to_string(practice.faults)}};
  }
  const int pieces = static_cast<int>(setup.queue.size()) + (setup.hold ? 1 : 0);
  return {{texts("blocks.pieces_left"), std::to_string(pieces - player.counts.pieces)}};
}

Epilogue drill_epilogue(const BlocksRun& run, int seat, const ui::Texts& texts) {
  const Setup& setup = run.setup();
  const Player& player = run.sim().player(seat);
  const Practice practice = player.practice.value_or(Practice());
  const bool won = player.status == Status::won;
  const std::string time = ui::stopwatch_text(run.tick(), ticks_per_second);
  Epilogue epilogue;
  const auto add = [&](std::string_view key, std::string value) {
    epilogue.stats.push_back({texts(key), std::move(value)});
  };
  if (setup.drill.counts_keys()) {
    epilogue.title = texts("blocks.drill.accuracy");
    epilogue.verdict = accuracy_text(player, practice);
    add("blocks.drill.longest_streak", std::to_string(practice.longest_streak));
    add("blocks.drill.faults", std::to_string(practice.faults));
    add("score.time", time);
    add("blocks.pieces_a_second", format("{:.2f}", 1.0 * player.counts.pieces * ticks_per_second /
                                                       std::max(run.tick(), ticks_per_second)));
    return epilogue;
  }
  const bool is_opener = setup.drill.type == Drill::Type::opener;
  epilogue.title = texts(!won ? "blocks.not_solved" : is_opener ? "blocks.drill.built" : "blocks.solved");
  epilogue.verdict = time;
  if (is_opener) add("blocks.drill.faults", std::to_string(practice.faults));
  return epilogue;
}

}  // namespace quarters::blocks

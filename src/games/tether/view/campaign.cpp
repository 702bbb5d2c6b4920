#include "games/tether/view/campaign.hpp"

#include "core/content.hpp"
#include "core/setup_file.hpp"
#include "games/tether/sim/sim.hpp"

namespace quarters::tether {

std::optional<std::int64_t> Stage::best(const Scores& scores) const {
  return scores.best(Sim::info, contest);
}

int Stage::medals(const Scores& scores) const {
  const auto ticks = best(scores);
  return ticks && level.medals ? level.medals->earned_by(*ticks) : 0;
}

std::span<const Stage> campaign() {
  static const std::vector<Stage> stages = [] {
    constexpr std::string_view folder = "tether/";
    std::vector<Stage> list;
    for (const EmbeddedFile& file : content_under(folder)) {
      const std::string id(file.name.substr(folder.size(), 3));
      const Setup level = read_setup<Sim>(file.bytes, file.name);
      list.push_back({id, static_cast<std::size_t>(id[0] - '1'), file.bytes, level, level.contest()});
    }
    return list;
  }();
  return stages;
}

const Stage* stage_of(const Setup& level) {
  const std::string contest = level.contest();
  for (const Stage& stage : campaign()) {
    if (stage.contest == contest) return &stage;
  }
  return nullptr;
}

const Stage& next_stage(const Scores& scores) {
  for (const Stage& stage : campaign()) {
    if (!stage.best(scores)) return stage;
  }
  for (const Stage& stage : campaign()) {
    if (stage.medals(scores) < Medals::top_rank) return stage;
  }
  return campaign().front();
}

int medals_won(const Scores& scores) {
  int total = 0;
  for (const Stage& stage : campaign()) total += stage.medals(scores);
  return total;
}

std::string medals_text(int won, const ui::Texts& texts) {
  return texts("tether.medals", won, Medals::top_rank * campaign().size());
}

std::string level_name(const Setup& level, const Stage* stage, const ui::Texts& texts) {
  if (!level.daily.empty()) return texts("daily.of", level.daily);
  return stage ? stage->id + "  " + texts("tether.level." + stage->id) : level.name;
}

}  // namespace quarters::tether

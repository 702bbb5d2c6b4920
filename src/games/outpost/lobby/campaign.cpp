#include "games/outpost/lobby/campaign.hpp"

#include "games/outpost/sim/sim.hpp"

namespace quarters::outpost {

const std::vector<Chapter>& chapters() {
  static const std::vector<Chapter> all = [] {
    std::vector<Chapter> read;
    for (const std::string_view name : built_in_missions()) {
      const Setup setup = built_in_mission(name);
      read.push_back({name, setup, write_setup<Sim>(setup), setup.contest()});
    }
    return read;
  }();
  return all;
}

const Chapter* chapter_after(const Setup& setup) {
  const std::string contest = setup.contest();
  for (std::size_t index = 1; index < chapters().size(); ++index) {
    if (chapters()[index - 1].contest == contest) return &chapters()[index];
  }
  return nullptr;
}

const Chapter* next_chapter(const Scores& scores) {
  const Chapter* next = nullptr;
  for (const Chapter& chapter : chapters()) {
    if (scores.best(game_info, chapter.contest)) {
      next = nullptr;
    } else if (!next) {
      next = &chapter;
    }
  }
  return next;
}

Progress campaign_progress(AppServices& services) {
  const auto won = std::count_if(chapters().begin(), chapters().end(), [&](const Chapter& chapter) {
    return services.scores().best(game_info, chapter.contest).has_value();
  });
  const Chapter* next = next_chapter(services.scores());
  return {next ? next->text : std::string(game_info.name),
          won > 0 ? services.texts()("outpost.missions.won", won, chapters().size()) : ""};
}

}  // namespace quarters::outpost

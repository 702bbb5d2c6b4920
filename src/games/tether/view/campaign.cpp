#include "games/tether/view/campaign.hpp"

#include "core/content.hpp"
#include "core/setup_file.hpp"
#include "games/tether/sim/sim.hpp"

namespace quarters::tether {

std::optional<std::int64_t> CampaignLevel::best(const Scores& scores) const {
  return scores.best(Sim::info, contest);
}

int CampaignLevel::medals(const Scores& scores) const {
  const auto ticks = best(scores);
  return ticks && level.medals ? level.medals->earned_by(*ticks) : 0;
}

std::span<const CampaignLevel> campaign() {
  static const std::vector<CampaignLevel> levels = [] {
    constexpr std::string_view folder = "tether/";
    std::vector<CampaignLevel> list;
    for (const EmbeddedFile& file : content_under(folder)) {
      const std::string id(file.name.substr(folder.size(), 3));
      const Setup level = read_setup<Sim>(file.bytes, file.name);
      list.push_back({id, static_cast<std::size_t>(id[0] - '1'), file.bytes, level, level.contest()});
    }
    return list;
  }();
  return levels;
}

const CampaignLevel* campaign_level_of(const Setup& level) {
  const std::string contest = level.contest();
  for (const CampaignLevel& entry : campaign()) {
    if (entry.contest == contest) return &entry;
  }
  return nullptr;
}

const CampaignLevel& next_level(const Scores& scores) {
  for (const CampaignLevel& entry : campaign()) {
    if (!entry.best(scores)) return entry;
  }
  for (const CampaignLevel& entry : campaign()) {
    if (entry.medals(scores) < Medals::top_rank) return entry;
  }
  return campaign().front();
}

int medals_won(const Scores& scores) {
  int total = 0;
  for (const CampaignLevel& entry : campaign()) total += entry.medals(scores);
  return total;
}

std::string medals_text(int won, const ui::Texts& texts) {
  return texts("tether.medals", won, Medals::top_rank * campaign().size());
}

std::string level_name(const Setup& level, const CampaignLevel* entry, const ui::Texts& texts) {
  if (!level.daily.empty()) return texts("daily.of", level.daily);
  return entry ? entry->id + "  " + texts("tether.level." + entry->id) : level.name;
}

}  // namespace quarters::tether

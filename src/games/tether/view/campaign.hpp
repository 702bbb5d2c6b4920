#pragma once

#include <span>

#include "games/tether/sim/setup.hpp"
#include "runner/scores.hpp"
#include "ui/texts.hpp"

namespace quarters::tether {

// A built-in level: content/tether/<world>-<number>-<name>.json.
struct CampaignLevel {
  // Such as "2-5".
  std::string id;
  // From 0.
  std::size_t world = 0;
  std::string_view text;
  Setup level;
  std::string contest;

  std::optional<std::int64_t> best(const Scores& scores) const;
  int medals(const Scores& scores) const;
};

std::span<const CampaignLevel> campaign();

// The built-in level that plays as this one does, or null.
const CampaignLevel* campaign_level_of(const Setup& level);

// The first level that has not been won; after that, the first that lacks a medal.
const CampaignLevel& next_level(const Scores& scores);
int medals_won(const Scores& scores);
// "Medals 12 / 90"
std::string medals_text(int won, const ui::Texts& texts);
// What the player calls a level: a built-in one's number and name, the day's challenge, or its own name.
std::string level_name(const Setup& level, const CampaignLevel* entry, const ui::Texts& texts);

}  // namespace quarters::tether

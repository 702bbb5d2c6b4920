#pragma once

#include "games/outpost/words/titles.hpp"

// What the guide says, worked out from a ruleset and put in the player's language.
namespace quarters::outpost::guide {

struct Fact {
  std::string name;
  std::string value;
};
using Facts = std::vector<Fact>;

Facts figures_of(const ui::Texts& texts, const Kind& kind);
Facts figures_of(const ui::Texts& texts, const Weapon& weapon);
Facts figures_of(const ui::Texts& texts, const Ability& ability);
Facts figures_of(const ui::Texts& texts, const Upgrade& upgrade);

// Sentences on what its figures do not tell.
std::string traits_of(const ui::Texts& texts, const Ruleset& rules, const Kind& kind);
std::string traits_of(const ui::Texts& texts, const Ruleset& rules, const Weapon& weapon);

// How the faction builds, produces, heals and fights. With no faction, how the land and weapons work.
Facts ways_of(const ui::Texts& texts, const Ruleset& rules, const std::string& faction);

}  // namespace quarters::outpost::guide

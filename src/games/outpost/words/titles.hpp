#pragma once

#include "games/outpost/sim/rules/ruleset.hpp"
#include "ui/texts.hpp"

// The rows of a ruleset in the player's language. A mod's own words come first, and then the text table's.
namespace quarters::outpost {

const std::string& words_of(const ui::Texts& texts, const script::Text& text);

// A row that has no title in either goes by its name.
std::string title_of(const ui::Texts& texts, KindId kind);
std::string title_of(const ui::Texts& texts, UpgradeId upgrade);
std::string title_of(const ui::Texts& texts, AbilityId ability);
std::string title_of_faction(const ui::Texts& texts, std::string_view faction);

// A line on what it is for, or nothing. A kind with none has that of the kind that it was made from.
std::string about(const ui::Texts& texts, KindId kind);
std::string about(const ui::Texts& texts, UpgradeId upgrade);
std::string about(const ui::Texts& texts, AbilityId ability);
std::string about_faction(const ui::Texts& texts, std::string_view faction);

}  // namespace quarters::outpost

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

// The key with the faction's name after it, if the text table has such a row, and else the key.
std::string key_for_faction(const ui::Texts& texts, const std::string& key, std::string_view faction);
// The key of a text about deploying, which is worded as burrowing if it hides the unit.
std::string key_for_mode(const std::string& key, const Kind& unit);
// The research that lets the faction's units deploy.
std::optional<UpgradeId> deploying_of(const Ruleset& rules, std::string_view faction);

}  // namespace quarters::outpost

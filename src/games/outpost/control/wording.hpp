#pragma once

#include "games/outpost/control/card.hpp"
#include "games/outpost/words/titles.hpp"

// The sim's kinds, orders and refusals in the player's language.
namespace quarters::outpost {

// The name includes the level, if the upgrade has several.
std::string name_of(const ui::Texts& texts, UpgradeId upgrade, int level);
std::string name_of(const ui::Texts& texts, const Player& player, const Option& option);
// A person in a room has their own name, and any other player that of their colour.
std::string name_of_player(const ui::Texts& texts, const Viewpoint& viewpoint, int player);

std::string about(const ui::Texts& texts, const Option& option);
// Tells the player what to aim the option at.
std::string prompt_for(const ui::Texts& texts, const Option& option);
// `kind` is what was asked for.
std::string complaint(const ui::Texts& texts, const Viewpoint& viewpoint, Refusal refusal, KindId kind,
                      std::optional<AbilityId> ability = {});
std::string complaint(const ui::Texts& texts, const Viewpoint& viewpoint, const Option& option);
// A few words on what a thing is doing.
std::string doing(const ui::Texts& texts, const Viewpoint& viewpoint, const Thing& thing);
// Its cloak, and the abilities that it is under.
std::vector<std::string> conditions_of(const ui::Texts& texts, const Thing& thing);
// The thing's damage, range and armour, with what research, rank and effects have added.
std::string strengths(const ui::Texts& texts, const Sim& sim, const Thing& thing);

}  // namespace quarters::outpost

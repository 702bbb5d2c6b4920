#pragma once

#include "games/outpost/sim/rules/ruleset.hpp"
#include "ui/texts.hpp"

namespace quarters::outpost::editor {

// As many kinds as the toolbox shows at once.
struct KindPage {
  // It stays the same while the rules change round it.
  std::string id;
  std::string title;
  std::vector<const Kind*> kinds;
};

// A page for each faction and one for nobody's things, and more for any that has too many kinds.
std::vector<KindPage> kind_pages(const Ruleset& rules, const ui::Texts& texts);

}  // namespace quarters::outpost::editor

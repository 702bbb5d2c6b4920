#include "games/outpost/editor/kind_pages.hpp"

#include "games/outpost/words/titles.hpp"

namespace quarters::outpost::editor {

std::vector<KindPage> kind_pages(const Ruleset& rules, const ui::Texts& texts) {
  constexpr std::size_t kinds_a_page = 27;
  std::vector<std::string> factions = rules.factions;
  factions.emplace_back();
  std::vector<KindPage> pages;
  for (const std::string& faction : factions) {
    const std::string title =
        faction.empty() ? texts("outpost.editor.neutral") : title_of_faction(texts, faction);
    int count = 0;
    for (const Kind& kind : rules.kinds) {
      if (kind.faction != faction) continue;
      if (count == 0 || pages.back().kinds.size() == kinds_a_page) {
        ++count;
        pages.push_back(
            {format("page.{}.{}", faction, count), count == 1 ? title : format("{} {}", title, count)});
      }
      pages.back().kinds.push_back(&kind);
    }
  }
  return pages;
}

}  // namespace quarters::outpost::editor

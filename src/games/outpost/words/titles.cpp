#include "games/outpost/words/titles.hpp"

namespace quarters::outpost {
namespace {

std::string listed_or(const ui::Texts& texts, std::string_view group, std::string_view name,
                      std::string_view otherwise) {
  const std::string key = format("outpost.{}.{}", group, name);
  return texts.has(key) ? texts(key) : std::string(otherwise);
}

std::string own_or(const ui::Texts& texts, const script::Text& own, std::string otherwise) {
  if (words_of(texts, own).empty()) return otherwise;
  return words_of(texts, own);
}

std::string title_in(const ui::Texts& texts, std::string_view group, const Label& row) {
  return own_or(texts, row.title, listed_or(texts, group, row.name, row.name));
}

std::string about_in(const ui::Texts& texts, std::string_view group, const Label& row) {
  return own_or(texts, row.about, listed_or(texts, group, row.name, ""));
}

}  // namespace

const std::string& words_of(const ui::Texts& texts, const script::Text& text) {
  return text.in(texts.language() == ui::Language::zh);
}

std::string title_of(const ui::Texts& texts, KindId kind) { return title_in(texts, "kind", *kind); }

std::string title_of(const ui::Texts& texts, UpgradeId upgrade) {
  return title_in(texts, "upgrade", *upgrade);
}

std::string title_of(const ui::Texts& texts, AbilityId ability) {
  return title_in(texts, "ability", *ability);
}

std::string title_of_faction(const ui::Texts& texts, std::string_view faction) {
  return listed_or(texts, "faction", faction, faction);
}

std::string about(const ui::Texts& texts, KindId kind) {
  const std::optional<KindId> like = kind->like;
  const std::string own = about_in(texts, "about.kind", *kind);
  return own.empty() && like ? about(texts, *like) : own;
}

std::string about(const ui::Texts& texts, UpgradeId upgrade) {
  return about_in(texts, "about.upgrade", *upgrade);
}

std::string about(const ui::Texts& texts, AbilityId ability) {
  return about_in(texts, "about.ability", *ability);
}

std::string about_faction(const ui::Texts& texts, std::string_view faction) {
  return listed_or(texts, "about.faction", faction, "");
}

std::string key_for_faction(const ui::Texts& texts, const std::string& key, std::string_view faction) {
  const std::string own = format("{}.{}", key, faction);
  return texts.has(own) ? own : key;
}

std::string key_for_mode(const std::string& key, const Kind& unit) {
  return unit.deploys && unit.deploys->cloaks ? key + ".hiding" : key;
}

std::optional<UpgradeId> deploying_of(const Ruleset& rules, std::string_view faction) {
  for (const Upgrade& upgrade : rules.upgrades) {
    if (upgrade.gives == Benefit::deploying && upgrade.from->faction == faction) return upgrade.id;
  }
  return std::nullopt;
}

}  // namespace quarters::outpost

#pragma once

#include "games/blocks/sim/setup.hpp"
#include "runner/bin.hpp"
#include "ui/texts.hpp"

// Sets of rules that have a name: those under content/blocks/, and the player's own. Each is a plain setup.
namespace quarters::blocks {

inline constexpr std::size_t longest_preset_name = 40;

struct RulePreset {
  // For the player's own, this is where it is stored.
  std::string id;
  std::string name;
  std::string about;
  Setup rules;
  bool is_own = false;
  // Why it cannot be read, if so.
  std::optional<Phrase> mistake;

  // The rules under its name.
  Setup named() const;
};

// The setup without its position, seed or name, and with the player in the first seat.
Setup rules_in(const Setup& setup);
// A setup's text with no seed, so that each game draws a fresh one.
std::string unseeded_text(const Setup& setup);
// One line, cut to what a preset takes.
std::string preset_name(std::string_view typed);

// The built-in ones come first. No two of the player's own are listed under one name.
std::vector<RulePreset> list_presets(host::Storage& storage, const ui::Texts& texts);
const RulePreset* own_preset_named(std::span<const RulePreset> presets, std::string_view name);
// The name itself if none of the player's own has it, or else "name 2", "name 3" and so on.
std::string free_preset_name(std::span<const RulePreset> presets, const std::string& name);

// Each tells whether it could store.
bool add_preset(host::Storage& storage, Setup rules, const std::string& name);
// The old rules go to the bin.
bool replace_preset(host::Storage& storage, Bin bin, const RulePreset& old, Setup rules);
bool rename_preset(host::Storage& storage, const std::string& id, const std::string& name);

// Nothing if there is no sound one of that name.
std::optional<Setup> load_rules(host::Storage& storage, const std::string& file);
bool save_rules(host::Storage& storage, const std::string& file, const Setup& rules);

}  // namespace quarters::blocks
